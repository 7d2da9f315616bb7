/** The hand, and the cards that can be played from it. The same panel is kept in each player's DMs. */

import { act, button, goto, link, panel, present, refuse } from "../../../engine/controls.ts";
import type { Button, Tone } from "../../../engine/flow.ts";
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
import { DM_HAND, ELECTION, ENTRANCE, HAND, OPEN_CONFLICT, SCENE } from "./ids.ts";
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

export function handSteps(view: View): Step[] {
  const common = { prompt: ALWAYS, label: t`My hand`, tone: "grey" } as const;
  return [
    {
      id: HAND,
      ...common,
      place: view.stage === "playing" ? "board" : "link",
      open: () => handPanel(view, false),
    },
    { id: DM_HAND, ...common, place: "link", open: () => handPanel(view, true) },
  ];
}

/** The hand, with whatever it can be played on. Each edit of a DM is a call, so it follows less. */
function handPanel(view: View, isDm: boolean): Next {
  const { secrets, refusals, phase, viewer = "" } = view;
  if (!secrets) return refused({ why: "not-seated" });
  if (secrets.hand.length === 0) return refuse(md`Cards are dealt when the host begins the game.`);
  if (view.stage === "over") return panel(handPage(view, md`This game is over.`));
  if (!refusals.bid) return goto("bid");
  if (!refusals.world) return goto("world");
  if (!refusals.swap) return goto("swap");
  const hesitates = phase.name === "scene" && phase.hesitating.includes(viewer);
  return panel(handPage(view, md`Black cards count up and red cards count down.`), [
    !isDm && link(ELECTION),
    !isDm && link(hesitates ? ENTRANCE : SCENE),
  ]);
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
 * A button for each card that may be bid, but for one that is sealed. A key names a place among the
 * cards and the deal they came from, never the card.
 */
export function cardButtons(
  deal: Prompt,
  bids: readonly Bid[],
  sealed: Bid | undefined,
  action: (bid: Bid) => Action,
  tone: Tone = sealed ? "grey" : "green",
): Button<Action>[] {
  return bids.flatMap((bid, at) =>
    bid.card === sealed?.card && bid.extra === sealed.extra
      ? []
      : button<Action>(`${deal}.${at}`, bidLabel(bid), tone, () => act(action(bid))),
  );
}

export function asBid(card: Card): Bid {
  return { card, extra: false };
}

export function bidStep(view: View, prompt: Prompt, question: Markdown): Step {
  const bidding = view.secrets?.bidding;
  return step(view, "bid", {
    // A bid that is reopened is a new question.
    prompt: bidding?.prompt ?? prompt,
    label: bidding?.sealed ? t`Change my bid` : inContext("verb: play a sealed card")`Bid`,
    tone: bidding?.sealed ? "grey" : "green",
    place: "next",
    due: !bidding?.sealed,
    timely: true,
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
    extras.length > 0 && t`Your A class drew two extra cards, for this bid only.`,
  );
  const offer = limited
    ? { heading: t`Your C class leaves you these`, cards: playable }
    : { heading: t`Extras`, cards: extras };
  return panel(handPage(view, text, offer), [
    ...cardButtons(prompt, bidsOf(bidding), sealed, (bid) => ({ type: "bid", ...bid })),
    ...["propose", ELECTION, "own-class", "withdraw", OPEN_CONFLICT].map(link),
  ]);
}

export function worldStep(view: View, prompt: Prompt, question: Markdown): Step {
  const world = view.secrets?.world;
  return step(view, "world", {
    prompt,
    label: t`The world's cards`,
    tone: world?.bid ? "grey" : "green",
    place: "next",
    due: !world?.bid,
    timely: true,
    open: () => {
      const { cards = [], bid, prompt: deal = prompt } = world ?? {};
      const text = lines(
        question,
        bid
          ? md`🔒 The world plays **${cardLabel(bid)}**. You can change it until the reveal.`
          : md`**Tap the card that the world plays.** A low one goes easy on the kittens.`,
      );
      const title = t`The world's cards`;
      return panel({ ...handPage(view, text, { heading: title, cards }), title }, [
        ...cardButtons(deal, cards.map(asBid), bid && asBid(bid), ({ card }) => ({
          type: "world",
          card,
        })),
        link(OPEN_CONFLICT),
      ]);
    },
  });
}
