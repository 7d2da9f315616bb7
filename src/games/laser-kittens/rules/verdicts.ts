import { refuseIf } from "../../../engine/guards.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { sorted, without } from "../cards.ts";
import type { GuardResult } from "../refusals.ts";
import type { Judgement, Narration, Scene, State, Verdicts } from "../state.ts";
import type { RuleContext } from "./context.ts";
import { discard, draw } from "./deck.ts";
import { openElection } from "./election.ts";
import {
  except,
  guardCaptain,
  guardPhase,
  guardPlaying,
  guardSeated,
  kittenOf,
  phaseOf,
  who,
} from "./lookup.ts";

/**
 * Opens the verdicts. The Captain draws a card for every player in the game, but judges only those
 * in the scene.
 */
export function openVerdicts(
  state: State,
  { captain, entered }: Scene | Narration,
  context: RuleContext,
): void {
  state.phase = {
    name: "verdicts",
    prompt: context.prompt,
    captain,
    drawn: sorted(draw(state, state.kittens.length, context)),
    unjudged: entered,
    judged: [],
  };
}

export function guardJudge(state: State, player: PlayerId): GuardResult {
  return guardPhase(state, "verdicts") ?? guardCaptain(state, player);
}

export function judgeAll(
  state: State,
  { judgements }: ActionOf<"verdicts">,
  context: RuleContext,
): void {
  context.forbid(guardJudge(state, context.actor));
  for (const judgement of judgements) judge(state, judgement, context);
  context.forbid(refuseIf(phaseOf(state, "verdicts").unjudged.length > 0, "verdict-missing"));
}

export function judge(
  state: State,
  { player, verdict, gift }: Judgement,
  context: RuleContext,
): void {
  context.forbid(guardJudge(state, context.actor));
  const verdicts = phaseOf(state, "verdicts");
  context.forbid(refuseIf(!verdicts.unjudged.includes(player), "not-to-judge"));
  if (gift) {
    if (!verdicts.drawn.includes(gift))
      context.refuse({ why: "not-playable", playable: verdicts.drawn });
    verdicts.drawn = without(verdicts.drawn, gift);
  }
  verdicts.unjudged = except(verdicts.unjudged, player);
  verdicts.judged.push({ player, verdict, gift });
  verdicts.prompt = context.prompt;
}

/**
 * Closes the verdicts. The gifts go out together, and the next election opens without waiting for
 * the swaps.
 */
export function closeVerdicts(
  state: State,
  { drawn, judged }: Verdicts,
  context: RuleContext,
): void {
  discard(state, ...drawn);
  for (const { player, gift } of judged) {
    if (gift) kittenOf(state, player).gift = { card: gift, prompt: context.prompt };
  }
  const verdicts = judged.map(({ player, verdict, gift }) => ({
    who: who(state, player),
    verdict,
    gift: gift !== undefined,
  }));
  if (verdicts.length > 0) context.emit({ type: "judged", verdicts });
  openElection(state, context);
}

export function guardSwap(state: State, player: PlayerId): GuardResult {
  return (
    guardSeated(state, player) ??
    refuseIf(!kittenOf(state, player).gift, "no-gift") ??
    guardPlaying(state)
  );
}

/** Swaps a gift into the laser, as it must be. It lies the same way up as the card it replaces. */
export function swap(state: State, slotIndex: number, context: RuleContext): void {
  context.forbid(guardSwap(state, context.actor));
  const kitten = kittenOf(state, context.actor);
  const slot = kitten.laser[slotIndex];
  if (!slot || !kitten.gift) context.refuse({ why: "no-gift" });
  discard(state, slot.card);
  slot.card = kitten.gift.card;
  delete kitten.gift;
  context.emit({
    type: "swapped",
    who: who(state, context.actor),
    shown: slot.up ? slot.card : undefined,
  });
}
