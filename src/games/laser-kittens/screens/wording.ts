import { present } from "../../../engine/controls.ts";
import type { CardRow } from "../../../engine/picture.ts";
import { isStandIn, type PlayerId } from "../../../engine/seats.ts";
import { bold, joined, listed, type Markdown, md, nameOf } from "../../../engine/text.ts";
import {
  COLON,
  inContext,
  type Plain,
  plainJoined,
  plural,
  t,
  type Words,
} from "../../../engine/words.ts";
import { type Card, rankOf, suitOf, total, worth } from "../cards.ts";
import { CLASSES, type Class, gradeIn, type Sheet, STORY_SCENES } from "../content.ts";
import type { Who } from "../events.ts";
import { type Verdict, WORLD } from "../state.ts";
import type { BidderView, ConflictView, KittenView, SlotView, View } from "../view.ts";

export const STORY_LENGTH = t`A story runs about ${plural(STORY_SCENES, "# scene", "# scenes")}.`;

export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value).replace("-", "−");
}

/** A card with its value, as in `7♠ (+7)`, so that colour never carries the value alone. */
export function cardLabel(card: Card): string {
  return `${card} (${signed(worth(card))})`;
}

export function cardList(cards: readonly Card[]): string {
  return cards.map(cardLabel).join(" · ");
}

export function faceOf(card: Card | undefined): CardRow["cards"][number]["face"] {
  return card ? { rank: rankOf(card), suit: suitOf(card) } : "back";
}

/** A kitten with its player, for when it is the player who speaks next. */
export function withPlayer(who: Who): Markdown {
  return md`${bold(who)} (${nameOf(who.player)})`;
}

export function kittenOf(view: View, player: PlayerId): KittenView {
  const kitten = view.kittens.find((each) => each.player === player);
  if (!kitten) throw new Error(`${player} has no kitten`);
  return kitten;
}

export function ownKitten(view: View): KittenView | undefined {
  return view.kittens.find(({ player }) => player === view.viewer);
}

export function namesOf(view: View, players: readonly PlayerId[]): Markdown {
  return listed(players.map((player) => kittenOf(view, player).name));
}

/** What follows a stand-in's name on the board. */
export function standInMark(player: PlayerId): string | false {
  return isStandIn(player) && "🤖";
}

export function slotLabel({ card, up }: SlotView): Plain {
  if (!card) return t`face down`;
  return up ? cardLabel(card) : t`${cardLabel(card)} face down`;
}

/** A laser's cards and their sum: "7♠ (+7) · 2♥ (−2) and 3 face down: +5 showing". */
export function laserLine({ laser }: KittenView): Words {
  const known = laser.filter(({ card }) => card);
  const hidden = laser.length - known.length;
  if (known.length === 0) return t`${plural(hidden, "# card", "# cards")} face down`;
  const sum = signed(total(known.flatMap(({ card }) => card ?? [])));
  const cards = plainJoined(" · ", known.map(slotLabel));
  return hidden > 0
    ? t`${cards} and ${hidden} face down: ${sum} showing`
    : t`${cards}: ${sum} in all`;
}

/** What everyone can see of a laser. */
export function laserBrief({ laser }: KittenView): Words {
  const up = laser.flatMap(({ card, up }) => (up && card ? [card] : []));
  if (up.length === 0) return t`laser all face down`;
  const [cards, hidden] = [up.map(cardLabel).join(" "), laser.length - up.length];
  return t`laser ${cards}, ${hidden} face down`;
}

export const CLASS_LABELS: Record<Class, Words> = {
  physics: t`Physics`,
  "political-science": t`Political Science`,
  "film-studies": t`Film Studies`,
  astronomy: t`Astronomy`,
  health: t`Health`,
};

/** A bidder's class and grade: "Physics A". */
export function classLine({ subject, grade }: BidderView): Words {
  return subject ? t`${CLASS_LABELS[subject]} ${grade}` : t`no class`;
}

const SEALED = inContext("their card is chosen, and hidden")`sealed`;

/** Who is in a conflict, on which side, and whether they have sealed a card. */
export function bidderLines(view: View, { bidders, world }: ConflictView): Markdown[] {
  const bidderLine = (bidder: BidderView): Markdown => {
    const { player, side, subject, sealed } = bidder;
    const kitten = joined(" ", [bold(kittenOf(view, player)), standInMark(player)]);
    const who =
      side === player
        ? kitten
        : side === WORLD
          ? md`${kitten}, helping the world`
          : md`${kitten}, helping ${kittenOf(view, side).name}`;
    return joined(" · ", [who, subject && classLine(bidder), sealed && SEALED]);
  };
  return present([
    ...bidders.map(bidderLine),
    world && joined(" · ", [md`**The world**`, world === "sealed" && SEALED]),
  ]);
}

export const VERDICT_LINES: Record<Verdict, (kitten: Markdown, gift: boolean) => Markdown> = {
  mature: (kitten, gift) =>
    gift
      ? md`${kitten} was mature and responsible, and gets a card.`
      : md`${kitten} was mature and responsible.`,
  impulsive: (kitten, gift) =>
    gift
      ? md`${kitten} was immature and impulsive, and gets a card.`
      : md`${kitten} was immature and impulsive.`,
};

export function conflictTitle(goal: string): Words {
  return goal ? t`Conflict: ${goal}` : t`Conflict`;
}

/** Who is against whom, and what for if that was written. */
export function conflictLine(
  kittens: readonly Who[],
  against: Who | undefined,
  goal: string,
): Markdown {
  const callers = listed(kittens.map(bold));
  const sides = against
    ? md`⚔️ ${callers} against ${bold(against)}`
    : md`⚔️ ${callers} against the world`;
  return joined(COLON, [sides, goal && md`“${goal}”`]);
}

export function gradesLine(sheet: Sheet): Markdown {
  return joined(
    " · ",
    CLASSES.map((subject) => md`${CLASS_LABELS[subject]} **${gradeIn(sheet, subject)}**`),
  );
}

export const GRADE_EFFECTS = {
  A: t`draw 2 extra cards to choose from`,
  B: t`choose from your hand`,
  C: t`choose from a random 3 of your hand`,
} as const;
