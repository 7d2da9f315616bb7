import { lines, type Markdown, md, moment, quoted } from "../../../engine/text.ts";
import { plural } from "../../../engine/words.ts";
import { valueAt } from "../../core/model/setting.ts";
import type { Table } from "../../core/model/table.ts";
import { peoplesSeats } from "../../core/reducer/state.ts";
import { PITCH } from "./pitch.ts";

/** The table's plans, for the top of its board. */
export function plansText(table: Table): Markdown {
  const {
    game,
    match: { state, tableState },
  } = table;
  const pitch = valueAt(table, PITCH);
  const { meeting, adjourned, seatLimit } = tableState;
  const isLobby = state.stage === "lobby";
  return lines(
    isLobby && pitch && quoted(pitch.text),
    adjourned && meeting === undefined && md`🌙 Adjourned`,
    meeting !== undefined &&
      (isLobby ? md`📅 Starts ${moment(meeting)}` : md`📅 Next meeting: ${moment(meeting)}`),
    isLobby &&
      seatLimit !== undefined &&
      md`🪑 Limited to ${plural(seatLimit, "# seat", "# seats")}, with ${plural(seatLimit - peoplesSeats(game, state).length, "# free", "# free")}`,
  );
}
