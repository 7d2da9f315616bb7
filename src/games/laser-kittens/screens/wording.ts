import { present } from "../../../engine/controls.ts";
import type { CardRow } from "../../../engine/picture.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { bold, joined, listed, type Markdown, md, nameOf } from "../../../engine/text.ts";
import { type Card, rankOf, suitOf, total, worth } from "../cards.ts";
import { CLASSES, type Class, gradeIn, type Sheet } from "../content.ts";
import type { Who } from "../events.ts";
import { type Verdict, WORLD } from "../state.ts";
import type { BidderView, ConflictView, KittenView, SlotView, View } from "../view.ts";

export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value).replace("-", "−");
}

/** `7♠ (+7)`, so that colour never carries the value alone. */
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

export function slotLabel({ card, up }: SlotView): string {
  if (!card) return "face down";
  return up ? cardLabel(card) : `${cardLabel(card)} face down`;
}

/** "7♠ (+7) · 2♥ (−2) and 3 face down: +5 showing". */
export function laserLine({ laser }: KittenView): string {
  const known = laser.filter(({ card }) => card);
  const hidden = laser.length - known.length;
  if (known.length === 0) return `${hidden} cards face down`;
  const sum = signed(total(known.flatMap(({ card }) => card ?? [])));
  const cards = known.map(slotLabel).join(" · ");
  return hidden > 0
    ? `${cards} and ${hidden} face down: ${sum} showing`
    : `${cards}: ${sum} in all`;
}

/** What everyone can see of a laser. */
export function laserBrief({ laser }: KittenView): string {
  const up = laser.flatMap(({ card, up }) => (up && card ? [card] : []));
  if (up.length === 0) return "laser all face down";
  return `laser ${up.map(cardLabel).join(" ")}, ${laser.length - up.length} face down`;
}

export const CLASS_LABELS: Record<Class, string> = {
  physics: "Physics",
  "political-science": "Political Science",
  "film-studies": "Film Studies",
  astronomy: "Astronomy",
  health: "Health",
};

/** "Physics A". */
export function classLine({ subject, grade }: BidderView): string {
  return subject ? `${CLASS_LABELS[subject]} ${grade}` : "no class";
}

/** Who is in a conflict, on which side, and whether they have sealed a card. */
export function bidderLines(view: View, { bidders, world }: ConflictView): Markdown[] {
  const bidderLine = (bidder: BidderView): Markdown => {
    const { player, side, subject, sealed } = bidder;
    const helped = side === WORLD ? "the world" : kittenOf(view, side).name;
    return md`${bold(kittenOf(view, player))}${side !== player && `, helping ${helped}`}${subject && ` · ${classLine(bidder)}`}${sealed && " · sealed"}`;
  };
  return present([
    ...bidders.map(bidderLine),
    world && md`**The world**${world === "sealed" && " · sealed"}`,
  ]);
}

export const VERDICT_WORDS: Record<Verdict, string> = {
  mature: "mature and responsible",
  impulsive: "immature and impulsive",
};

/** A conflict can be called with no goal. */
export function goalOf({ goal }: { readonly goal: string }): string {
  return goal || "Get their way";
}

export function gradesLine(sheet: Sheet): Markdown {
  return joined(
    " · ",
    CLASSES.map((subject) => md`${CLASS_LABELS[subject]} **${gradeIn(sheet, subject)}**`),
  );
}

export const GRADE_EFFECTS = {
  A: "draw 2 extra cards to choose from",
  B: "choose from your hand",
  C: "choose from a random 3 of your hand",
} as const;
