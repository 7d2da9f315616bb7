import { present } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import type { Steps } from "../../../engine/follow.ts";
import { JOIN } from "../../../engine/game.ts";
import { t } from "../../../engine/words.ts";

import type { Effect } from "../model/effect.ts";
import type { TableSteps } from "../model/feature.ts";
import type { Participant, RequestContext } from "../model/request.ts";
import { STEP } from "../model/step-ids.ts";
import { otherTables } from "./context.ts";
import { extraSeatSteps } from "./extra-seats.ts";
import { morePanel, nextStep, openNow, questionsFor } from "./navigation.ts";
import { stepInSeat } from "./seat-flows.ts";
import { tableStep } from "./table-step.ts";

/** The ids of the table's steps, and of the game's in an extra seat. */
const NOT_OWN = /^t\.|~/;

/** Everything that a caller may do now: the game's steps, then the table's. */
export function stepsFor(context: RequestContext): Step<Effect>[] {
  const { services, participant } = context;
  const offers = services.features.flatMap((feature) =>
    present([
      participant && feature.steps?.(context, participant),
      feature.stepsAnywhere?.(context),
    ]),
  );
  const stepsIn = (place: keyof TableSteps): Step<Effect>[] =>
    present(offers.flatMap((offer) => offer[place] ?? []));
  const [options, buttons] = [stepsIn("options"), stepsIn("buttons")];
  const ofFeatures = [...options, ...buttons, ...stepsIn("linked")];
  if (!participant) return ofFeatures;

  const own = ownSteps(context, participant);
  const questions = questionsFor(participant);
  const playable = [...questions, ...openNow(participant, [...own, ...buttons])];
  const steps: Step<Effect>[] = [
    ...questions,
    ...own,
    ...extraSeatSteps(participant, (acting) => ownSteps(context, acting)),
    ...ofFeatures,
    tableStep(STEP.more, t`More`, () => morePanel(participant, playable, options)),
    nextStep(
      participant,
      () => own,
      (): Step<Effect>[] => steps,
    ),
  ];
  return steps;
}

/** Finds what `stepsFor` lists. Most presses stay among the game's steps, and never list the table's. */
export function stepFinder(context: RequestContext): Steps<Effect> {
  const { participant } = context;
  if (!participant) return stepsFor(context);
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
