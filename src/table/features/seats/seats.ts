import { button, menu, panel, present, refuse } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { playersOf } from "../../../engine/game.ts";
import { ownerOf, type PlayerId } from "../../../engine/seats.ts";
import { md, nameOf } from "../../../engine/text.ts";
import { inContext, t } from "../../../engine/words.ts";
import { boardOf } from "../../core/board/board.ts";
import { roleName } from "../../core/board/seat-names.ts";
import { atTable, type Effect } from "../../core/model/effect.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { NO_SEAT } from "../../core/reducer/context.ts";
import { rolesOf, seatsOf } from "../../core/reducer/state.ts";
import {
  choosePlayer,
  guardAuthority,
  guardNotOver,
  type Next,
  personOption,
  tableStep,
} from "../../core/request/table-step.ts";
import { toWordsOf } from "../book/index.ts";
import { leaveAsWhoever } from "./extra-seats.ts";

export function seatSteps(context: RequestContext, participant: Participant): Step<Effect>[] {
  const { game, table, player } = participant;
  const players = playersOf(game, table.match.state);
  const own = seatsOf(game, table.match.state, player);
  const forHost = guardNotOver(participant) ?? guardAuthority(context, participant);
  const forPlayer = guardNotOver(participant) ?? (own.length > 0 ? undefined : NO_SEAT);
  const { kicked } = table.match.tableState;

  const kick = (): Next =>
    choosePlayer(
      participant,
      { title: t`Free a seat` },
      players.filter((seat) => !own.includes(seat)),
      (seat) => kickPanel(participant, seat),
    );
  const invite = (): Next =>
    choosePlayer(
      participant,
      { title: t`Let someone back in`, text: md`\`/game invite\` invites anyone.` },
      kicked.slice(-MOST_LISTED),
      (other) => atTable({ type: "invite", player: other }),
    );
  const leave = (): Next =>
    own.length > 1
      ? leaveAsWhoever(participant)
      : panel(
          {
            title: t`Leave the game`,
            text: md`Your character is kept, and \`/join\` brings it back. To keep your seat too, set yourself away in \`/preferences\`.`,
          },
          [
            button("yes", inContext("give up one's seat")`Leave`, "blue", () =>
              atTable({ type: "leave" }),
            ),
          ],
        );

  return present([
    tableStep(STEP.skip, t`Move on without someone`, () => skipPanel(participant), forHost),
    tableStep(STEP.kick, t`Free a seat`, kick, forHost),
    kicked.length > 0 && tableStep(STEP.door, t`Let someone back in`, invite, forHost),
    tableStep(STEP.leave, t`Leave the game`, leave, forPlayer),
  ]);
}

const MOST_LISTED = 25;

function kickPanel({ game, table }: Participant, seat: PlayerId): Next {
  const player = ownerOf(seat);
  const hasOthers = rolesOf(game, table.match.state, player).length > 1;
  const text = hasOthers
    ? md`**${roleName(table, seat)}** is kept, and ${nameOf(player)} takes no further seat until invited. \`/game kick\` frees all of their seats.`
    : md`They stay out until they are invited. Their character is kept.`;
  return panel({ title: t`${nameOf(player)}'s seat`, text }, [
    button("yes", t`Free the seat`, "blue", () =>
      atTable(
        { type: "kick", player, ...(hasOthers && { seat }) },
        hasOthers ? undefined : toWordsOf(player),
      ),
    ),
  ]);
}

function skipPanel(participant: Participant): Next {
  const waits = boardOf(participant.table).skippable;
  const firsts = waits.filter(
    (wait, at) => waits.findIndex(({ player }) => player === wait.player) === at,
  );
  if (firsts.length === 0)
    return refuse(
      md`Play is not waiting for anyone in particular. \`/game status\` shows the next step.`,
    );
  const page = {
    title: t`Move on without someone`,
    text: md`They pass where they can, and otherwise chance chooses for them. They keep their seat.`,
  };
  return panel(page, [
    menu(
      "who",
      t`Choose a player`,
      firsts,
      // The value names the question, so that an old menu can't skip a later one.
      ({ player, question }) => ({
        ...personOption(participant)(player),
        value: `${player}.${question.split(":").at(-1)}`,
      }),
      ({ player }) => atTable({ type: "skip", player }),
    ),
  ]);
}
