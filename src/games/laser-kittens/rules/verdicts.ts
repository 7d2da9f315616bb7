import { barIf } from "../../../engine/bars.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { sorted, without } from "../cards.ts";
import type { Scene, State, Verdicts } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import { discard, draw } from "./deck.ts";
import { openElection } from "./election.ts";
import {
  barNonCaptain,
  barOutside,
  barUnseated,
  except,
  kittenOf,
  phaseOf,
  who,
} from "./lookup.ts";

/** The Captain draws a card for every player in the game, but judges only those in the scene. */
export function openVerdicts(state: State, { captain, entered }: Scene, turn: Turn): void {
  state.phase = {
    name: "verdicts",
    prompt: turn.prompt,
    captain,
    drawn: sorted(draw(state, state.kittens.length, turn)),
    unjudged: entered,
    judged: [],
  };
}

export function barJudge(state: State, player: PlayerId): Bar {
  return barOutside(state, "verdicts") ?? barNonCaptain(state, player);
}

export function judge(state: State, action: ActionOf<"judge">, turn: Turn): void {
  const { player, verdict, gift } = action;
  turn.forbid(barJudge(state, turn.actor));
  const verdicts = phaseOf(state, "verdicts");
  turn.forbid(barIf(!verdicts.unjudged.includes(player), "not-to-judge"));
  if (gift) {
    if (!verdicts.drawn.includes(gift))
      turn.refuse({ why: "not-playable", playable: verdicts.drawn });
    verdicts.drawn = without(verdicts.drawn, gift);
  }
  verdicts.unjudged = except(verdicts.unjudged, player);
  verdicts.judged.push({ player, verdict, gift });
  verdicts.prompt = turn.prompt;
}

/** The gifts go out together, and the next election opens without waiting for the swaps. */
export function closeVerdicts(state: State, { drawn, judged }: Verdicts, turn: Turn): void {
  discard(state, ...drawn);
  for (const { player, gift } of judged) {
    if (gift) kittenOf(state, player).gift = { card: gift, prompt: turn.prompt };
  }
  const verdicts = judged.map(({ player, verdict, gift }) => ({
    who: who(state, player),
    verdict,
    gift: gift !== undefined,
  }));
  if (verdicts.length > 0) turn.tell({ type: "judged", verdicts });
  openElection(state, turn);
}

export function barSwap(state: State, player: PlayerId): Bar {
  return (
    barUnseated(state, player) ??
    barIf(!kittenOf(state, player).gift, "no-gift") ??
    barOutside(state, "election", "scene", "verdicts")
  );
}

/** A gift must be swapped in, and it lies the same way up as the card it replaces. */
export function swap(state: State, slotIndex: number, turn: Turn): void {
  turn.forbid(barSwap(state, turn.actor));
  const kitten = kittenOf(state, turn.actor);
  const slot = kitten.laser[slotIndex];
  if (!slot || !kitten.gift) turn.refuse({ why: "no-gift" });
  discard(state, slot.card);
  slot.card = kitten.gift.card;
  delete kitten.gift;
  turn.tell({
    type: "swapped",
    who: who(state, turn.actor),
    shown: slot.up ? slot.card : undefined,
  });
}
