/** Beginning with whoever has turned up. */

import type { Maybe } from "../../../engine/controls.ts";
import { button, goto, link, panel } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { JOIN } from "../../../engine/game.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { hostOf, isGuided } from "../../../engine/seats.ts";
import type { Markdown } from "../../../engine/text.ts";
import { lines, md } from "../../../engine/text.ts";
import { plural, t } from "../../../engine/words.ts";
import { gameSteps, isTurn, nextSteps } from "../../core/board/board.ts";
import type { Effect, Intent } from "../../core/model/effect.ts";
import { atTable } from "../../core/model/effect.ts";
import type { Changes } from "../../core/model/operation.ts";
import { invoke } from "../../core/model/operation.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { Table } from "../../core/model/table.ts";
import { forbid } from "../../core/reducer/context.ts";
import { guardAddStandIn, seatsLacking } from "../../core/reducer/stand-ins.ts";
import { seatHolders } from "../../core/reducer/state.ts";
import { isRemote, whereabouts } from "../../core/request/access.ts";
import { tableOperation } from "../../core/request/operations.ts";
import type { Next } from "../../core/request/table-step.ts";
import { guardHost, tableStep } from "../../core/request/table-step.ts";
import type { Submission } from "../../core/storage/commit.ts";
import { commit, prepare } from "../../core/storage/commit.ts";
import { beginAction, guardGuidedStart, isStoryOpen } from "../prep/index.ts";

/** Any but `ALWAYS`, so that its panel is closed once play has begun. */
const PROMPT = 1;

/** Seats as many stand-ins as the game lacks players, and begins. */
export const BEGIN = tableOperation(
  "begin",
  (context, participant, _: undefined, interactionId): Changes => {
    const { services } = context;
    const { game, player, members } = participant;
    forbid(guardBegin(context, participant));
    const actor = { player, moderator: false };
    let { table } = participant;
    const play = (submission: Omit<Submission, "actor">): void => {
      table = commit(services, table, prepare(services, table, { actor, ...submission }));
    };
    for (let lacking = seatsLacking(game, table.match.state); lacking > 0; lacking--)
      play({ action: { type: "add-stand-in" } });
    play({ action: beginAction(services, table), interactionId, members });
    return { table };
  },
);

/** Whether the host has to be a player, unless someone else is. */
function needsPlayer({ game, match: { state } }: Table): boolean {
  return (game.seats.hostPlays || isGuided(state)) && seatHolders(game, state).length === 0;
}

function guardBegin(context: RequestContext, participant: Participant): Markdown | undefined {
  const { table } = participant;
  if (isRemote(context)) return whereabouts(context.services, table);
  if (table.match.state.stage !== "lobby") return md`Play has begun already.`;
  return (
    guardHost(participant) ??
    (needsPlayer(table) ? md`Someone has to play. Press **Join** first.` : undefined) ??
    guardGuidedStart(context.services, table)
  );
}

/** Whether the game's own Begin would be refused, and this one is needed. */
function isNeeded({ game, match: { state } }: Table): boolean {
  return (
    state.stage === "lobby" &&
    (isGuided(state) || (!!game.standIns && seatsLacking(game, state) > 0))
  );
}

/** What `/game begin` comes to. */
export function beginning(participant: Participant, withStandIns: boolean): Intent {
  const { game, table, view } = participant;
  if (!isNeeded(table)) return game.commands.begin(view);
  return withStandIns || seatsLacking(game, table.match.state) === 0
    ? invoke(BEGIN, undefined)
    : goto(STEP.begin);
}

export function beginStep(participant: Participant): Maybe<Step<Effect>> {
  const { table, player } = participant;
  return (
    isNeeded(table) &&
    tableStep(STEP.begin, t`Begin`, () => beginPanel(table, player), guardHost(participant), "blue")
  );
}

/** The host's next step, once they have a story and a seat and the game asks nothing of them. */
export function beginQuestion(table: Table, player: PlayerId): Step<Effect>[] {
  const {
    game,
    match: { state },
  } = table;
  if (player !== hostOf(state) || !isNeeded(table) || needsPlayer(table) || isStoryOpen(table))
    return [];
  const comesFirst = (step: Step<Effect>): boolean =>
    isTurn(step) || (step.id === JOIN && !step.disabledReason);
  if (gameSteps(table, player).some(comesFirst)) return [];
  return [
    {
      id: "t.ready",
      prompt: PROMPT,
      label: t`Begin`,
      tone: "green",
      place: "next",
      due: seatsLacking(game, state) === 0,
      timely: isGuided(state) || game.seats.hostPlays,
      open: () => beginPanel(table, player),
    },
  ];
}

function beginPanel(table: Table, host: PlayerId): Next {
  const {
    game,
    match: { state },
  } = table;
  const lacking = seatsLacking(game, state);
  const page =
    lacking > 0
      ? {
          title: t`Is anyone else coming?`,
          text: lines(
            md`This game needs ${plural(lacking, "# more player", "# more players")}. If friends are on their way, wait for them to press **Join**.`,
            md`If not, I can fill in. A friend who comes later can take over a stand-in's character.`,
          ),
        }
      : { title: t`Ready to begin?`, text: md`Let everyone who is playing join before you begin.` };
  const label =
    lacking > 0 ? t`Begin with ${plural(lacking, "a stand-in", "# stand-ins")}` : t`Begin`;
  return panel(page, [
    button("begin", label, "green", () => invoke(BEGIN, undefined), { basis: lacking }),
    isGuided(state) &&
      !guardAddStandIn(game, table.match) &&
      button("add", t`Add a stand-in`, "blue", () => atTable({ type: "add-stand-in" })),
    link(STEP.guide),
    ...nextSteps(gameSteps(table, host)).map(({ id }) => link(id)),
    link(STEP.more),
  ]);
}

export function lobbyText(table: Table): Markdown {
  const {
    game,
    match: { state },
  } = table;
  const isShort = state.stage === "lobby" && game.standIns && seatsLacking(game, state) > 0;
  return isShort && !isGuided(state)
    ? md`-# 🤖 Too few of you? Stand-ins can fill the empty seats.`
    : md``;
}
