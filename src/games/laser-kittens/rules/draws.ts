/**
 * The cards that a conflict offers. What is drawn and then not played is set aside and offered
 * again, so that no ruling of the Captain's gives anyone a fresh draw.
 */

import type { PlayerId } from "../../../engine/seats.ts";
import { sorted } from "../cards.ts";
import { gradeIn, HAND_SIZE } from "../content.ts";
import type { Bid, Bidder, Conflict, Scene, State } from "../state.ts";
import type { RuleContext } from "./context.ts";
import { discard, draw } from "./deck.ts";
import { kittenOf, phaseOf } from "./lookup.ts";

const A_CLASS_EXTRAS = 2;
const C_CLASS_CHOICES = 3;
const WORLD_CHOICES = 3;

/** Gives a bidder their choice of cards: seven with an A, and a random three with a C. */
export function offerCards(state: State, bidder: Bidder, context: RuleContext): void {
  const kitten = kittenOf(state, bidder.player);
  const grade = gradeIn(kitten, bidder.subject);
  const aside = phaseOf(state, "scene").setAside?.find(({ player }) => player === bidder.player);
  const playable =
    grade === "C"
      ? (aside?.choices ?? context.chance.sample(kitten.hand, C_CLASS_CHOICES))
      : kitten.hand;
  const extras = grade === "A" ? (aside?.extras ?? draw(state, A_CLASS_EXTRAS, context)) : [];
  if (grade === "A") delete aside?.extras;
  bidder.dealt = { prompt: context.prompt, playable: sorted(playable), extras: sorted(extras) };
}

/** Offers a bidder their cards at once, unless they have an A that the Captain has not granted. */
export function openBid(
  state: State,
  conflict: Conflict,
  bidder: Bidder,
  context: RuleContext,
): void {
  const isClaim =
    gradeIn(kittenOf(state, bidder.player), bidder.subject) === "A" &&
    context.actor !== phaseOf(state, "scene").captain;
  conflict.confirmed = true;
  if (isClaim) conflict.claim = context.prompt;
  else offerCards(state, bidder, context);
}

/** Whether a bidder has sealed a card or drawn extras in this conflict. */
export function isCommitted({ committed, bid, dealt }: Bidder): boolean {
  return committed === true || bid !== undefined || (dealt?.extras.length ?? 0) > 0;
}

/** Unseals a bid, and sets aside what its class drew. */
export function setBidAside(scene: Scene, bidder: Bidder): void {
  const { player, dealt } = bidder;
  if (!dealt) return;
  const all = scene.setAside ?? [];
  const aside = all.find((each) => each.player === player) ?? { player };
  scene.setAside = [
    ...all.filter((each) => each.player !== player),
    {
      ...aside,
      ...(dealt.extras.length > 0 && { extras: dealt.extras }),
      ...(dealt.playable.length < HAND_SIZE && { choices: dealt.playable }),
    },
  ];
  if (isCommitted(bidder)) bidder.committed = true;
  delete bidder.dealt;
  delete bidder.bid;
}

export function setWorldAside(state: State, scene: Scene, conflict: Conflict): void {
  const { world, bidders } = conflict;
  if (!world) return;
  const captainsBid = bidders.find(({ player }) => player === world.seenBy)?.bid;
  // An earlier Captain has seen them, and may bid in the next conflict.
  if (world.seenBy !== scene.captain) discard(state, ...world.cards);
  else scene.worldAside = { cards: world.cards, captainsBid };
  delete conflict.world;
}

/**
 * Gives the Captain the world's three cards. Their own kitten commits first, so it meets cards that
 * they have seen only with the bid that it had sealed before.
 */
export function offerWorld(
  state: State,
  scene: Scene,
  conflict: Conflict,
  context: RuleContext,
): void {
  const own = conflict.bidders.find(({ player }) => player === scene.captain);
  if (own && !own.bid) {
    const earlier = scene.worldAside?.captainsBid;
    if (!earlier || !isOffered(own, earlier)) return;
    own.bid = earlier;
  } else if (own) discardWorldAside(state, scene);
  const cards = scene.worldAside?.cards ?? sorted(draw(state, WORLD_CHOICES, context));
  delete scene.worldAside;
  conflict.world = { prompt: context.prompt, cards, seenBy: scene.captain };
}

export function isOffered({ dealt }: Bidder, { card, extra }: Bid): boolean {
  return (extra ? dealt?.extras : dealt?.playable)?.includes(card) ?? false;
}

export function discardAside(state: State, scene: Scene, player: PlayerId): void {
  const aside = scene.setAside?.find((each) => each.player === player);
  if (!aside) return;
  discard(state, ...(aside.extras ?? []));
  scene.setAside = scene.setAside?.filter((each) => each !== aside);
}

export function discardWorldAside(state: State, scene: Scene): void {
  discard(state, ...(scene.worldAside?.cards ?? []));
  delete scene.worldAside;
}

export function discardAllAside(state: State, scene: Scene): void {
  for (const { player } of scene.setAside ?? []) discardAside(state, scene, player);
  discardWorldAside(state, scene);
}
