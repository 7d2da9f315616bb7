/** What the guide does by itself: all that the scene card says, up to the players' next choice. */

import type { Chance } from "../../../engine/chance.ts";
import { usualAnswer } from "../../../engine/green.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { GUIDE, isBot, isGuided, isStandIn, ownerOf } from "../../../engine/seats.ts";
import { gameSteps, gameView } from "../../core/board/board.ts";
import { tableActionOf } from "../../core/model/effect.ts";
import type { BotMove, Committed } from "../../core/model/feature.ts";
import type { Services } from "../../core/model/services.ts";
import type { Table } from "../../core/model/table.ts";
import type { ActionOf, TableAction } from "../../core/reducer/actions.ts";
import { HOOK } from "../../core/reducer/desk-kinds.ts";
import { hostsSlots } from "../../core/reducer/slots.ts";
import { standInsAt } from "../../core/reducer/state.ts";
import type { Next } from "../../core/request/table-step.ts";
import type { Card, Cue } from "../prep/index.ts";
import { askFor, cardOf, complicationSteps, cueOf, openRolls } from "../prep/index.ts";
import { sceneRunner } from "../turns/index.ts";

/** The card of whoever runs the game. Only its offers may be shown to anyone else. */
export function runnersCard(services: Services, table: Table): Card {
  const { game, members, match } = table;
  const player = match.state.host;
  return cardOf(services, {
    table,
    game,
    player,
    view: gameView(table, player),
    members: [...members],
  });
}

/** The people who take turns to choose. */
export function choosers({ game, match: { state, tableState } }: Table): { player: PlayerId }[] {
  const here = game.rules
    .characters(state)
    .filter(({ player }) => !isBot(player) && !tableState.away.includes(player));
  return [...new Set(here.map(({ player }) => ownerOf(player)))].map((player) => ({ player }));
}

/** The logged action that one of the card's buttons comes to. */
export function actionIn(flow: Next | undefined): ActionOf<"play" | "prep"> | undefined {
  const action = flow?.kind === "act" ? tableActionOf(flow.action) : undefined;
  return action?.type === "play" || action?.type === "prep" ? action : undefined;
}

export function* guideMoves(
  services: Services,
  table: Table,
  run: readonly Committed[],
  chance: Chance,
): Generator<BotMove> {
  const { state } = table.match;
  const actions = isGuided(state) ? guidesActions(services, table, run, chance) : [];
  for (const action of actions) if (action) yield { by: GUIDE, action };
  if (!isGuided(state) && state.desk) yield* settingTheScene(services, table);
}

function* guidesActions(
  services: Services,
  table: Table,
  run: readonly Committed[],
  chance: Chance,
): Generator<TableAction | undefined> {
  const {
    game,
    match: { state },
  } = table;
  // Its turn in the set-up comes among the players' own.
  if (choosers(table).length === 0 && state.stage === "lobby") return;
  const view = gameView(table, GUIDE);
  const answer = game.prep?.direction?.guidance?.answer?.(view);
  if (answer) yield tableActionOf(answer);
  const participant = { table, game, player: GUIDE, view, members: [] };
  const usual = usualAnswer(
    [...gameSteps(table, GUIDE), ...complicationSteps({ services }, participant)],
    chance,
  );
  if (usual) yield tableActionOf(usual);
  if (state.stage !== "playing" || game.prep?.direction?.pace(view) === "busy") return;

  const card = runnersCard(services, table);
  yield complicationAfter(run, card, chance);
  const cue = cueOf(card);
  if (!isChoice(card, cue)) yield actionIn(cue.buttons[0]?.next());
  else if (cue.kind === "roll") yield standInsTurn(table, card);
}

/** One of the scene's unused complications, if a mishap has yet to get its own. */
function complicationAfter(
  run: readonly Committed[],
  { direction, plan, script, isPast }: Card,
  chance: Chance,
): TableAction | undefined {
  const mishap = run.findLastIndex(({ events }) =>
    events.some(({ by, event }) => by === "game" && direction.guidance?.isMishap?.(event)),
  );
  const isAnswered = run.slice(mishap + 1).some(({ actor }) => actor.player === GUIDE);
  if (mishap < 0 || isAnswered || isPast || !plan?.complications.length) return undefined;
  const complication = chance.pick(plan.complications);
  return {
    type: "prep",
    prep: { type: "tell", id: plan.at, text: script.complications[complication], complication },
  };
}

/** Whether a cue is the players' to answer. The guide opens the first scene unasked. */
function isChoice({ at }: Card, { kind }: Cue): boolean {
  return (
    kind === "roll" ||
    kind === "free" ||
    kind === "finish" ||
    (kind === "leave" && at !== undefined)
  );
}

/** Once each person has chosen a roll, a stand-in has the next, if it is one for a single player. */
function standInsTurn(table: Table, card: Card): TableAction | undefined {
  const {
    game,
    match: {
      state,
      tableState: { lent = [] },
    },
  } = table;
  const { chooser, tries = [] } = card.plan ?? {};
  const people = choosers(table);
  const isRoundDone =
    people.length > 0 && people.every(({ player }) => player.localeCompare(chooser ?? "") <= 0);
  if (tries.length === 0 || isBot(chooser) || !isRoundDone) return undefined;
  const seats = [...standInsAt(game, state), ...lent];
  // The last roll of a scene is a person's.
  const [first, second] = openRolls(card);
  const action = first && second && actionIn(askFor(card, first.nth, seats));
  const who = action?.prep?.type === "try" ? action.prep.who : [];
  return who.length === 1 && seats.includes(who[0] ?? "") ? action : undefined;
}

/** A stand-in who runs a scene takes it from the host's plan, and brings on its cast. */
function* settingTheScene(services: Services, table: Table): Generator<BotMove> {
  const by = sceneRunner(table);
  const { host, plan } = table.match.state;
  if (
    !isStandIn(by) ||
    !(plan || hostsSlots(table.match.state).some(({ kind, shown }) => kind === HOOK.id && shown))
  )
    return;
  const card = runnersCard(services, table);
  const {
    kind,
    buttons: [only, other],
  } = cueOf(card);
  const isOpening =
    kind === "leave" && (!card.at || card.isPast) && card.ways[0]?.kind.use === "scene";
  const action = (isOpening || kind === "cast") && !other && actionIn(only?.next());
  if (action) yield { by, action: { ...action, seat: host } };
}
