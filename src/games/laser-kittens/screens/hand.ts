/** The hand, and the cards that can be played from it. The same panel is kept in each player's DMs. */

import { act, button, goto, link, panel, present, refuse } from "../../../engine/controls.ts";
import type { Button } from "../../../engine/flow.ts";
import type { Page, Section } from "../../../engine/page.ts";
import type { CardRow } from "../../../engine/picture.ts";
import { ALWAYS, type Prompt } from "../../../engine/seats.ts";
import { lines, type Markdown, md } from "../../../engine/text.ts";
import { inContext, plainJoined, t, type Words } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import { type Card, worth } from "../cards.ts";
import { HAND_SIZE } from "../content.ts";
import type { Bid } from "../state.ts";
import type { Secrets, View } from "../view.ts";
import { ELECTION, HAND, OPEN_CONFLICT } from "./ids.ts";
import { type Next, refused, type Step, step } from "./step.ts";
import { cardLabel, cardList, faceOf, laserLine, ownKitten } from "./wording.ts";

interface Offer {
  readonly heading: Words;
  readonly cards: readonly Card[];
}

/** The hand and laser, under any other cards that are on offer. */
export function handPage(view: View, text: Markdown, offer?: Offer): Page {
  const kitten = ownKitten(view);
  if (!kitten || !view.secrets) throw new Error("Only a seated player has a hand");
  const piles = present([
    offer?.cards.length ? offer : undefined,
    { heading: inContext("of cards")`Hand`, cards: view.secrets.hand },
  ]);
  const sections: Section[] = [
    ...piles.map(({ heading, cards }) => ({ heading, text: md`${cardList(cards)}` })),
    { heading: t`Laser: ${kitten.cry}`, text: md`${laserLine(kitten)}` },
  ];
  const rows: CardRow[] = [
    ...piles.map(({ heading, cards }) => ({
      label: heading,
      cards: cards.map((card) => ({ face: faceOf(card) })),
    })),
    { label: t`Laser`, cards: kitten.laser.map(({ card }) => ({ face: faceOf(card) })) },
  ].map((row) => ({ ...row, ifEmpty: t`No cards` }));
  const alt = plainJoined(" ", [
    ...piles.map(({ heading, cards }) => t`${heading}: ${cardList(cards)}.`),
    t`Laser: ${laserLine(kitten)}.`,
  ]);
  return {
    title: t`Your cards: ${kitten.name}`,
    text,
    sections,
    picture: { kind: "cards", rows, alt },
  };
}

export function handStep(view: View): Step {
  return {
    id: HAND,
    prompt: ALWAYS,
    label: t`My hand`,
    tone: "grey",
    place: view.stage === "playing" ? "board" : "link",
    open: () => {
      if (!view.secrets) return refused({ why: "not-seated" });
      if (view.secrets.hand.length === 0)
        return refuse(md`Cards are dealt when the host begins the game.`);
      if (view.stage === "over") return panel(handPage(view, md`This game is over.`));
      if (!view.refusals.bid) return goto("bid");
      if (!view.refusals.world) return goto("world");
      if (!view.refusals.swap) return goto("swap");
      return panel(handPage(view, md`Black cards count up and red cards count down.`));
    },
  };
}

/** Every bid open to the viewer, best first. */
export function bidsOf({ playable, extras }: NonNullable<Secrets["bidding"]>): Bid[] {
  return [
    ...playable.map((card) => ({ card, extra: false })),
    ...extras.map((card) => ({ card, extra: true })),
  ].sort((a, b) => worth(b.card) - worth(a.card));
}

export function bidLabel({ card, extra }: Bid): Words {
  return extra ? t`${cardLabel(card)} extra` : t`${cardLabel(card)}`;
}

/**
 * A button for each card that may be bid. A key names a place among the cards and the deal they
 * came from, never the card. The sealed card keeps its place, so that a second tap can't land on
 * the next.
 */
function cardButtons(
  deal: Prompt,
  bids: readonly Bid[],
  sealed: Bid | undefined,
  action: (bid: Bid) => Action,
): Button<Action>[] {
  return bids.map((bid, at) =>
    button(
      `${deal}.${at}`,
      bidLabel(bid),
      sealed ? "grey" : "green",
      () => act(action(bid), goto(HAND)),
      {
        disabled: bid.card === sealed?.card && bid.extra === sealed.extra,
      },
    ),
  );
}

export function bidStep(view: View, prompt: Prompt, question: Markdown): Step {
  const bidding = view.secrets?.bidding;
  return step(view, "bid", {
    prompt,
    label: inContext("verb: play a sealed card")`Bid`,
    tone: "green",
    place: "next",
    due: !bidding?.sealed,
    open: () => (bidding ? bidPanel(view, bidding, question) : goto(HAND)),
  });
}

function bidPanel(view: View, bidding: NonNullable<Secrets["bidding"]>, question: Markdown): Next {
  const { prompt, playable, extras, sealed } = bidding;
  const limited = playable.length < HAND_SIZE;
  const text = lines(
    question,
    sealed
      ? md`🔒 You have sealed **${bidLabel(sealed)}**. You can change it until the reveal.`
      : md`**Tap a card to bid it.** Nobody sees it until the reveal.`,
    extras.length > 0 && t`Your A class drew two extras. They go after this bid, played or not.`,
  );
  const offer = limited
    ? { heading: t`Your C class leaves you these`, cards: playable }
    : { heading: t`Extras`, cards: extras };
  return panel(handPage(view, text, offer), [
    ...cardButtons(prompt, bidsOf(bidding), sealed, (bid) => ({ type: "bid", ...bid })),
    link(view.phase.name === "election" ? ELECTION : OPEN_CONFLICT),
    link("swap"),
  ]);
}

export function worldStep(view: View, prompt: Prompt, question: Markdown): Step {
  const world = view.secrets?.world;
  return step(view, "world", {
    prompt,
    label: inContext("verb: play a sealed card")`Bid`,
    tone: "green",
    place: "next",
    due: !world?.bid,
    open: () => {
      const { cards = [], bid, prompt: deal = prompt } = world ?? {};
      const text = lines(
        question,
        bid
          ? md`🔒 The world plays **${cardLabel(bid)}**. You can change it until the reveal.`
          : md`**Tap the card that the world plays.** A low one goes easy on the kittens.`,
      );
      const asBid = (card: Card): Bid => ({ card, extra: false });
      return panel(handPage(view, text, { heading: t`The world's cards`, cards }), [
        ...cardButtons(deal, cards.map(asBid), bid && asBid(bid), ({ card }) => ({
          type: "world",
          card,
        })),
        link(OPEN_CONFLICT),
      ]);
    },
  });
}
