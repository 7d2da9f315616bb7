/** A stand-in leaves the Captain's post to any person who wants it. */

import { livePlan } from "../../../engine/plan.ts";
import { isStandIn } from "../../../engine/seats.ts";
import type { Action } from "../actions.ts";
import { type Card, sorted, worth } from "../cards.ts";
import { isAskedToStand } from "../screens/pacing.ts";
import type { ElectionView } from "../view.ts";
import type { Seat } from "./seat.ts";
import { isInclined } from "./traits.ts";

export function inElection(seat: Seat, election: ElectionView): Action | undefined {
  const { view, kitten, secrets, traits } = seat;
  const { proposals, undecided, prompt } = election;
  const hand = sorted(secrets.hand);
  const [best, worst] = [hand[0], hand.at(-1)];
  if (!best || !worst) return undefined;
  // Its player stood before lending the seat.
  if (secrets.bidding) return secrets.bidding.sealed ? undefined : { type: "bid", card: worst };
  if (!isAskedToStand(view, election)) return undefined;

  const isAlone = proposals.length === 0 && undecided.length === 1;
  if (seat.isLent)
    return isAlone && !mayAnotherStand(seat, election)
      ? stand(seat, election, worst)
      : { type: "pass" };
  if (proposals.some(({ player }) => !isStandIn(player))) return { type: "pass" };
  if (isAlone) return stand(seat, election, worst);
  if (isInclined(traits.ambition, "stand", prompt, kitten.player))
    return stand(seat, election, best);
  return worth(worst) < 0 ? stand(seat, election, worst) : { type: "pass" };
}

/** Whether an election that reopened would find someone else to stand. */
function mayAnotherStand({ view, people }: Seat, { resting }: ElectionView): boolean {
  return view.kittens.some(
    ({ player }) => !resting.includes(player) && (isStandIn(player) || people.includes(player)),
  );
}

/** Proposes a line of the house sheet, unless an adventure has the next scene. */
function stand({ view, chance }: Seat, { proposals }: ElectionView, card: Card): Action {
  const { situations, npcs } = view.house;
  const used = [...view.premises, ...proposals.map(({ premise }) => premise)];
  const isFresh = (line: string): boolean => line !== "" && !used.includes(line);
  const lines = [situations.filter(isFresh), npcs.filter(isFresh), situations.filter(Boolean)].find(
    ({ length }) => length > 0,
  );
  return lines && !livePlan(view)
    ? { type: "propose", card, premise: chance.pick(lines), fromHouse: true }
    : { type: "propose", card };
}
