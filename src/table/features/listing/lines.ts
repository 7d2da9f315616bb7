/** A game in a few words. These name people themselves, since a list is of many tables. */

import { button, panel } from "../../../engine/controls.ts";
import type { Goto } from "../../../engine/flow.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { hostOf, NO_HOST, ownerOf } from "../../../engine/seats.ts";
import type { Markdown } from "../../../engine/text.ts";
import { clip, clipped, joined, lines, listed, md, timestamp } from "../../../engine/text.ts";
import { tidy } from "../../../engine/user-text.ts";
import type { Plain } from "../../../engine/words.ts";
import { t } from "../../../engine/words.ts";
import { boardOf, tableQuestions } from "../../core/board/board.ts";
import { invoke } from "../../core/model/operation.ts";
import type { RequestContext } from "../../core/model/request.ts";
import { valueAt } from "../../core/model/setting.ts";
import type { Table } from "../../core/model/table.ts";
import { nameAt, playerOf } from "../../core/model/table.ts";
import { isDue } from "../../core/reducer/absence.ts";
import { seatHolders, without } from "../../core/reducer/state.ts";
import type { Next } from "../../core/request/table-step.ts";
import { mayRecover, purgeTime, RECOVER_GAME } from "../deletion/index.ts";
import { PITCH } from "../meeting/index.ts";
import { openCalls } from "../turns/index.ts";

const NAME_SHOWN = 24;
const MOST_NAMED = 3;
/** With ten of them, escaped, a page still fits one embed. */
export const PITCH_SHOWN = 60;

/** Where a game stands. It gives nothing of its story away. */
export function standing(table: Table): Markdown {
  const {
    match: { state, tableState },
    row,
  } = table;
  const { meeting, adjourned, pause } = tableState;
  if (row.deletedAt !== null)
    return md`deleted, and kept until ${timestamp(purgeTime(table), "f")}`;
  if (state.stage === "over") return md`finished ${timestamp(row.playedAt, "R")}`;
  if (state.stage === "lobby")
    return meeting ? md`starts ${timestamp(meeting, "f")}` : md`in the lobby`;
  if (meeting) return md`meets ${timestamp(meeting, "f")}`;
  if (pause) return md`paused`;
  return adjourned ? md`adjourned` : md`played ${timestamp(row.playedAt, "R")}`;
}

export function peopleLine(table: Table): Markdown {
  const {
    game,
    match: { state },
  } = table;
  const name = (player: PlayerId): Plain => clipped(nameAt(table, player), NAME_SHOWN);
  const players = without(seatHolders(game, state), hostOf(state)).map(name);
  return joined(" · ", [
    hostOf(state) === NO_HOST ? md`Nobody hosts it` : md`Hosted by ${name(hostOf(state))}`,
    players.length > 0 && md`Players: ${listed(players)}`,
  ]);
}

/** Its characters, or else its pitch, to tell it from another. It is only for those who may read the game. */
export function reminderOf(table: Table): string {
  const names = table.game.rules.characters(table.match.state).map(({ name }) => name);
  return (
    names.slice(0, MOST_NAMED).join(", ") ||
    clip(tidy(valueAt(table, PITCH)?.text ?? ""), PITCH_SHOWN)
  );
}

export function isWaitingFor(table: Table, userId: string): boolean {
  const { row, match } = table;
  if (row.deletedAt !== null || match.state.stage === "over") return false;
  const player = playerOf(table, userId);
  if (row.channelLost)
    return player === hostOf(match.state) || tableQuestions(table, player ?? "").some(isDue);
  const isAsked = [...boardOf(table).waits, ...openCalls(table)].some(
    (each) => ownerOf(each.player) === player,
  );
  return isAsked && !match.tableState.adjourned;
}

/** A deleted game's panel. It shows only what its line did. */
export function deletedPanel(context: RequestContext, table: Table, again: Goto): Next {
  const isAllowed = mayRecover(context, table);
  const text = lines(
    peopleLine(table),
    md`It was deleted, and is erased for good ${timestamp(purgeTime(table), "R")}.`,
    !isAllowed && md`Until then anyone who has hosted it, or a moderator, can bring it back.`,
  );
  return panel({ title: table.game.title, text }, [
    isAllowed &&
      button("recover", t`Bring back the deleted game`, "green", () =>
        invoke(RECOVER_GAME, { id: table.row.id }, again),
      ),
  ]);
}
