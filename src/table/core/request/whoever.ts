/** A command from someone with several seats, or about them, has to find the seat that it means. */

import { goto } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { type Address, goTo } from "../../../engine/follow.ts";
import { type CommandIntent, type GameTypes, playersOf } from "../../../engine/game.ts";
import { canonical } from "../../../engine/json.ts";
import { onlyTheHost } from "../../../engine/seating.ts";
import { type BaseView, isExtraSeat, type PlayerId } from "../../../engine/seats.ts";
import type { Markdown } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";

import { gameSteps } from "../board/board.ts";
import { roleName } from "../board/seat-names.ts";
import { type Effect, type Intent, oneOf, type Question, tableActionOf } from "../model/effect.ts";
import { inSeat, isRunner, type Participant, type RequestContext } from "../model/request.ts";
import { Refused } from "../reducer/context.ts";
import { rolesOf, seatsOf } from "../reducer/state.ts";
import { prepare } from "../storage/commit.ts";
import { isRemote } from "./access.ts";
import { WHO_ACTS } from "./extra-seats.ts";
import { notNow } from "./refusals.ts";
import { hasExtraSeat, intentInSeat } from "./seat-flows.ts";
import { stepsFor } from "./steps.ts";

type Choice = Question["choices"][number];

/** What a command means from one view. `seatOf` turns a person whom it names into a seat. */
type Meaning = (view: BaseView, seatOf: (person: PlayerId) => PlayerId) => CommandIntent<GameTypes>;

/** Reads a command as each of the caller's roles, and asks which if more than one could do it. */
export function forWhoever(
  context: RequestContext,
  participant: Participant,
  read: Meaning,
): Intent {
  const { game, table, view, player } = participant;
  const { state } = table.match;
  const asTyped = (): Intent => read(view, (person) => person);
  if (!playersOf(game, state).some(isExtraSeat)) return asTyped();

  const steps = stepsFor(context);
  const notHost = onlyTheHost(game.hostTitle, state.host).english;
  const choices: Choice[] = [];
  let refused: Intent | undefined;
  for (const role of rolesOf(game, state, player)) {
    const open = readings(inSeat(participant, role), read).filter(({ intent }) => {
      const reason = whyNot(context, participant, steps, intent);
      // That a character is not the host is no help to the host who plays it.
      if (reason && (!refused || reason.english !== notHost)) refused = intent;
      return !reason;
    });
    const intent = oneOf(t`For whom?`, open);
    if (intent) choices.push({ label: roleName(table, role), intent });
  }
  return (
    oneOf(WHO_ACTS, isOneLookup(steps, choices) ? choices.slice(-1) : choices) ??
    refused ??
    asTyped()
  );
}

/** A command's readings: one for each seat of the person whom it names. */
function readings(acting: Participant, read: Meaning): Choice[] {
  const { game, table, view } = acting;
  let named: PlayerId[] = [];
  const asTyped = read(view, (person) => {
    named = seatsOf(game, table.match.state, person);
    return person;
  });
  if (named.length === 0) return [{ label: "", intent: intentInSeat(acting, asTyped) }];
  return named.map((seat) => ({
    label: roleName(table, seat),
    intent: intentInSeat(
      acting,
      read(view, () => seat),
    ),
  }));
}

/** Tries an intent, and saves nothing. */
function whyNot(
  context: RequestContext,
  { table, player }: Participant,
  steps: readonly Step<Effect>[],
  intent: Intent,
): Markdown | undefined {
  const stop = intent.kind === "goto" ? goTo(steps, intent)?.stop : intent;
  if (!stop) return notNow(context);
  if (stop.kind === "refuse") return stop.reason;
  const action = stop.kind === "act" && tableActionOf(stop.action);
  if (!action) return undefined;
  try {
    prepare(context.services, table, {
      actor: { player, moderator: context.caller.moderator },
      action,
    });
    return undefined;
  } catch (error) {
    if (error instanceof Refused) return error.reason;
    throw error;
  }
}

/** Every choice would only look up the same page. */
function isOneLookup(steps: readonly Step<Effect>[], choices: readonly Choice[]): boolean {
  const pages = choices.map(({ intent }) => {
    if (intent.kind !== "goto" || steps.find(({ id }) => id === intent.step)?.place !== "board")
      return undefined;
    const stop = goTo(steps, intent)?.stop;
    return stop?.kind === "panel" ? canonical(stop.page) : undefined;
  });
  return pages.every((page) => page !== undefined && page === pages[0]);
}

/** Asks a host who also plays who is looking, since a board's look-up shows a host their secrets. */
export function hostsLookup(context: RequestContext, { step }: Address): Intent | undefined {
  const { participant } = context;
  if (!participant || !isRunner(participant) || !hasExtraSeat(participant) || isRemote(context))
    return undefined;
  const isLookup = gameSteps(participant.table, undefined).some(
    ({ id, place }) => id === step && place === "board",
  );
  return isLookup ? forWhoever(context, participant, () => goto(step)) : undefined;
}
