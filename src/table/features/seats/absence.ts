/** What a host can do about a player who is silent, and that player's way back. */

import type { Maybe } from "../../../engine/controls.ts";
import { button, goto, link, menu, panel, refuse } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { ALWAYS, ownerOf } from "../../../engine/seats.ts";
import { lines, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { boardOf } from "../../core/board/board.ts";
import type { Effect } from "../../core/model/effect.ts";
import { atTable } from "../../core/model/effect.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { Table } from "../../core/model/table.ts";
import { guardLend } from "../../core/reducer/absence.ts";
import { isPersonAway, seatHolders, without } from "../../core/reducer/state.ts";
import type { Next } from "../../core/request/table-step.ts";
import {
  guardAuthority,
  guardNotOver,
  personOption,
  tableStep,
} from "../../core/request/table-step.ts";

export function absenceStep(context: RequestContext, participant: Participant): Step<Effect> {
  return tableStep(
    STEP.skip,
    t`Move on without someone`,
    () => absencePanel(participant),
    guardNotOver(participant) ?? guardAuthority(context, participant),
  );
}

/** A player's two ways to step away and keep their seat. */
export function awayStep(participant: Participant): Step<Effect> {
  const {
    game,
    table: { match },
    player,
  } = participant;
  const page = {
    title: t`Step away for a while`,
    text: md`Play can go around you, or a stand-in can play your character. It spends nothing that you can't get back. Either way your seat is kept, and nothing pings you.`,
  };
  const open = (): Next =>
    panel(page, [
      button("lend", t`Let a stand-in play for me`, "blue", () => atTable({ type: "lend" })),
      !isPersonAway(game, match, player) &&
        button("away", t`I'm away`, "blue", () => atTable({ type: "away", away: true })),
    ]);
  return tableStep(
    "t.away",
    page.title,
    open,
    guardNotOver(participant) ?? guardLend(game, match, player),
  );
}

/** The first step of someone who is away. Play does not wait for it. */
export function comeBackStep({ game, match }: Table, player: PlayerId): Maybe<Step<Effect>> {
  const page = {
    title: t`You are away`,
    text: match.tableState.lent?.some((seat) => ownerOf(seat) === player)
      ? md`A stand-in plays for you, and spends nothing that you can't get back. Nothing pings you.`
      : md`Play goes around you, and nothing pings you. Your seat is kept.`,
  };
  return (
    match.tableState.away.length > 0 &&
    isPersonAway(game, match, player) && {
      id: STEP.comeBack,
      prompt: ALWAYS,
      label: t`Come back`,
      tone: "green",
      place: "next",
      open: () =>
        panel(page, [
          button("back", t`I'm back`, "green", () =>
            atTable({ type: "away", away: false }, goto(STEP.next)),
          ),
          !guardLend(game, match, player) &&
            button("lend", t`Let a stand-in play for me`, "blue", () => atTable({ type: "lend" })),
          link(STEP.more),
        ]),
    }
  );
}

function absencePanel(participant: Participant): Next {
  const { game, table, player: own } = participant;
  const waits = boardOf(table).skippable;
  const firsts = waits.filter(
    (wait, at) => waits.findIndex(({ player }) => player === wait.player) === at,
  );
  const here = without(seatHolders(game, table.match.state), own).filter(
    (player) => !isPersonAway(game, table.match, player),
  );
  if (firsts.length + here.length === 0)
    return refuse(
      md`Play is not waiting for anyone in particular. \`/game status\` shows the next step.`,
    );

  const text = lines(
    firsts.length > 0 &&
      md`**Just this once:** they pass where they can, and otherwise chance chooses for them.`,
    here.length > 0 && md`**Away:** play goes around them until they say that they are back.`,
    md`They keep their seat.`,
  );
  return panel({ title: t`Move on without someone`, text }, [
    menu(
      "who",
      t`Just this once`,
      firsts,
      // The value names the question, so that an old menu can't skip a later one.
      ({ player, question }) => ({
        ...personOption(participant)(player),
        value: `${player}.${question.split(":").at(-1)}`,
      }),
      ({ player }) => atTable({ type: "skip", player }),
    ),
    menu("away", t`Mark someone away`, here, personOption(participant), (player) =>
      atTable({ type: "mark-away", player }),
    ),
  ]);
}
