import { goto, present } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import type { Steps } from "../../../engine/follow.ts";
import { JOIN } from "../../../engine/game.ts";
import { t } from "../../../engine/words.ts";
import type { Effect } from "../model/effect.ts";
import type { TableSteps } from "../model/feature.ts";
import type { Participant, RequestContext } from "../model/request.ts";
import { REMOTE_STEPS, STEP } from "../model/step-ids.ts";
import { isRemote } from "./access.ts";
import { otherTables } from "./context.ts";
import { extraSeatSteps } from "./extra-seats.ts";
import { menuStep, morePanel, nextStep, openNow, questionsFor } from "./navigation.ts";
import { stepInSeat } from "./seat-flows.ts";
import { tableStep } from "./table-step.ts";

/** The ids of the table's steps, and of the game's in an extra seat. */
const NOT_OWN = /^t\.|~/;
const PLACES = ["story", "seat", "manage", "buttons", "linked"] as const;

/** Finds the features' steps for a caller, by where they are offered. */
export function featureSteps(context: RequestContext): (place: keyof TableSteps) => Step<Effect>[] {
  const { services, participant } = context;
  const offers = services.features.flatMap((feature) =>
    present([
      participant && feature.steps?.(context, participant),
      feature.stepsAnywhere?.(context),
    ]),
  );
  return (place) => present(offers.flatMap((offer) => offer[place] ?? []));
}

/** Everything that a caller may do now: the game's steps, then the table's. */
export function stepsFor(context: RequestContext): Step<Effect>[] {
  const { participant } = context;
  const stepsIn = featureSteps(context);
  const ofFeatures = PLACES.flatMap(stepsIn);
  if (!participant) return ofFeatures;
  if (isRemote(context)) return remoteSteps(context, [...questionsFor(participant), ...ofFeatures]);

  const own = ownSteps(context, participant);
  const questions = questionsFor(participant);
  const playable = [...questions, ...openNow(participant, [...own, ...stepsIn("buttons")])];
  const steps: Step<Effect>[] = [
    ...questions,
    ...own,
    ...extraSeatSteps(participant, (acting) => ownSteps(context, acting)),
    ...ofFeatures,
    tableStep(STEP.more, t`More`, () => morePanel(participant, playable)),
    menuStep(participant, STEP.ownSeat, t`My seat`, stepsIn("seat")),
    menuStep(participant, STEP.manage, t`Manage`, stepsIn("manage")),
    nextStep(
      participant,
      () => own,
      (): Step<Effect>[] => steps,
    ),
  ];
  return steps;
}

/** What is left of a table's steps away from its channel. Its two main buttons lead to the way there. */
function remoteSteps(context: RequestContext, steps: readonly Step<Effect>[]): Step<Effect>[] {
  const anywhere = stepsFor({ ...context, participant: undefined }).map(({ id }) => id);
  return [
    ...steps.filter(({ id }) => REMOTE_STEPS.includes(id) || anywhere.includes(id)),
    ...[STEP.next, STEP.more].map((id) => tableStep(id, t`More`, () => goto(STEP.game))),
  ];
}

/** Finds what `stepsFor` lists. Most presses stay among the game's steps, and never list the table's. */
export function stepFinder(context: RequestContext): Steps<Effect> {
  const { participant } = context;
  if (!participant || isRemote(context)) return stepsFor(context);
  let listed: readonly Step<Effect>[] | undefined;
  let all: readonly Step<Effect>[] | undefined;
  const own = (id?: string): Step<Effect>[] => {
    listed ??= listedByGame(context, participant);
    return listed
      .filter((step) => id === undefined || step.id === id)
      .map((step) => fitted(context, participant, step));
  };
  const find = (id: string): readonly Step<Effect>[] => {
    if (id === STEP.next) return [nextStep(participant, own, find)];
    if (!NOT_OWN.test(id)) return own(id);
    all ??= stepsFor(context);
    return all;
  };
  return find;
}

/** The game's steps for one seat. */
export function ownSteps(context: RequestContext, participant: Participant): Step<Effect>[] {
  return listedByGame(context, participant).map((step) => fitted(context, participant, step));
}

function listedByGame(context: RequestContext, participant: Participant): readonly Step<Effect>[] {
  return participant.game.screens.steps(participant.view, () => otherTables(context, participant));
}

/** A game's step, with what the table adds to it. */
function fitted(
  context: RequestContext,
  participant: Participant,
  step: Step<Effect>,
): Step<Effect> {
  const extended = (step.id === JOIN ? context.services.features : []).reduce(
    (joining, feature) => feature.joinStep?.(context, participant, joining) ?? joining,
    step,
  );
  return stepInSeat(participant, extended);
}
