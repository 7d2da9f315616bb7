/** Giving up one's own seat, and freeing another's. */

import { button, link, panel, present } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { ownerOf } from "../../../engine/seats.ts";
import { lines, md, nameOf } from "../../../engine/text.ts";
import { inContext, t } from "../../../engine/words.ts";
import { roleName } from "../../core/board/seat-names.ts";
import type { Effect } from "../../core/model/effect.ts";
import { atTable } from "../../core/model/effect.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { NO_SEAT } from "../../core/reducer/context.ts";
import { peoplesSeats, rolesOf, seatsOf } from "../../core/reducer/state.ts";
import type { Next } from "../../core/request/table-step.ts";
import {
  choosePlayer,
  guardAuthority,
  guardNotOver,
  tableStep,
} from "../../core/request/table-step.ts";
import { toWordsOf } from "../book/index.ts";
import { leaveAsWhoever } from "./extra-seats.ts";

const MOST_LISTED = 25;

export function leaveStep(participant: Participant): Step<Effect> {
  const { game, table, player } = participant;
  const own = seatsOf(game, table.match.state, player);
  const page = {
    title: t`Leave the game`,
    text: md`Your character is kept, and \`/join\` brings it back. To keep your seat too, set yourself away in \`/preferences\`.`,
  };
  const leave = (): Next =>
    own.length > 1
      ? leaveAsWhoever(participant)
      : panel(page, [
          button("yes", inContext("give up one's seat")`Leave`, "blue", () =>
            atTable({ type: "leave" }),
          ),
          link(STEP.me),
        ]);
  const refusal = guardNotOver(participant) ?? (own.length > 0 ? undefined : NO_SEAT);
  return tableStep(STEP.leave, page.title, leave, refusal);
}

export function seatSteps(context: RequestContext, participant: Participant): Step<Effect>[] {
  const { game, table, player } = participant;
  const { state, tableState } = table.match;
  const refusal = guardNotOver(participant) ?? guardAuthority(context, participant);
  const free = (): Next =>
    choosePlayer(
      participant,
      { title: t`Free a seat` },
      peoplesSeats(game, state).filter((seat) => ownerOf(seat) !== player),
      (seat) => seatPanel(participant, seat),
    );
  const invite = (): Next =>
    choosePlayer(
      participant,
      { title: t`Let someone back in`, text: md`\`/game invite\` invites anyone.` },
      tableState.kicked.slice(-MOST_LISTED),
      (other) => atTable({ type: "invite", player: other }),
    );
  return present([
    tableStep(STEP.kick, t`Free a seat`, free, refusal),
    tableState.kicked.length > 0 && tableStep(STEP.door, t`Let someone back in`, invite, refusal),
  ]);
}

function seatPanel({ game, table }: Participant, seat: PlayerId): Next {
  const player = ownerOf(seat);
  const hasOthers = rolesOf(game, table.match.state, player).length > 1;
  const which = { player, ...(hasOthers && { seat }) };
  const text = lines(
    md`**${roleName(table, seat)}** is kept, and ${nameOf(player)} can come back to a free seat at any time.`,
    hasOthers
      ? md`If you keep them out, they take no further seat until invited. \`/game kick\` frees all of their seats.`
      : md`If you keep them out, they can come back only once invited.`,
  );
  return panel({ title: t`${nameOf(player)}'s seat`, text }, [
    button("yes", t`Free the seat`, "blue", () => atTable({ type: "free-seat", ...which })),
    button("out", t`Free it, and keep them out`, "blue", () =>
      atTable({ type: "kick", ...which }, hasOthers ? undefined : toWordsOf(player)),
    ),
  ]);
}
