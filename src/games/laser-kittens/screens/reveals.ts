/** The moments when cards are turned over. */
import type { News } from "../../../engine/page.ts";
import type { CardRow, Picture } from "../../../engine/picture.ts";
import { bold, bullets, joined, lines, type Markdown, md } from "../../../engine/text.ts";
import type { Card } from "../cards.ts";
import type { EventOf, Play, Side, Trigger } from "../events.ts";
import { type Shot, shotOf } from "../rules/laser.ts";
import { cardLabel, cardList, faceOf, goalOf, signed, withPlayer } from "./wording.ts";

interface Shown {
  readonly name: string;
  readonly card: Card;
  readonly marked: boolean;
}

function pictureOf(label: string, shown: readonly Shown[]): Picture {
  const cards: CardRow["cards"] = shown.map(({ name, card, marked }) => ({
    face: faceOf(card),
    caption: name,
    marked,
  }));
  const alt = shown.map(({ name, card }) => `${name}: ${cardLabel(card)}`).join(", ");
  return { kind: "cards", alt: `${label}. ${alt}`, rows: [{ label, cards }] };
}

function playLine({ who, card }: Play): Markdown {
  return md`${who.name} ${cardLabel(card)}`;
}

export function electionNews({ bids, cuts, captain }: EventOf<"elected">): News {
  return {
    text: lines(
      md`🃏 **Bids for Captain**`,
      bullets(bids.map(playLine)),
      ...cuts.map((cut) => md`A tie! They cut the deck: ${joined(", ", cut.map(playLine))}`),
      md`🧢 ${withPlayer(captain)} is Captain.`,
    ),
    picture: pictureOf(
      "Bids for Captain",
      bids.map(({ who, card }) => ({
        name: who.name,
        card,
        marked: who.player === captain.player,
      })),
    ),
    opens: true,
    reveals: true,
  };
}

export function conflictNews(event: EventOf<"conflict-revealed">): News {
  const { sides, world, captain, initiator } = event;
  const goal = goalOf(event);
  const team = (lead: Markdown, helpers: readonly Play[]): Markdown =>
    md`${lead}${helpers.length > 0 && md`, with ${joined(", ", helpers.map(playLine))}`}`;
  const sideLine = ({ lead, plays }: Side): Markdown =>
    team(
      joined("", plays.filter(({ who }) => who.player === lead.player).map(playLine)),
      plays.filter(({ who }) => who.player !== lead.player),
    );
  const outcome = ({ lead, result }: Side): Markdown | false => {
    if (result === "win") return md`✅ ${withPlayer(lead)} wins, and narrates.`;
    if (!world) return false;
    return result === "tie"
      ? md`🟰 ${bold(lead)} ties with the world.`
      : md`❌ ${bold(lead)} fails. The Captain, ${withPlayer(captain)}, narrates.`;
  };
  const tied = sides.some(({ result }) => result === "tie");
  const verbs = { win: "won", lose: "lost", tie: "tied" } as const;

  return {
    text: lines(
      md`🃏 **Reveal:** “${goal}”`,
      bullets([
        ...sides.map(sideLine),
        world && team(md`The world ${cardLabel(world.card)}`, world.helpers),
      ]),
      ...sides.map(outcome),
      tied && md`🦋 A tie brings a distraction. ${withPlayer(initiator)} chooses it.`,
    ),
    picture: pictureOf("The reveal", [
      ...sides.flatMap(({ plays, result }) =>
        plays.map(({ who, card }) => ({ name: who.name, card, marked: result === "win" })),
      ),
      ...(world ? [{ who: { name: "The world" }, card: world.card }, ...world.helpers] : []).map(
        ({ who, card }) => ({
          name: who.name,
          card,
          marked: sides.every(({ result }) => result === "lose"),
        }),
      ),
    ]),
    recap: md`“${goal}”: ${joined(
      ", ",
      sides.map(({ lead, result }) => `${lead.name} ${verbs[result]}`),
    )}`,
    narrators: sides.flatMap(({ lead, result }) => {
      if (result === "win") return [lead.player];
      return result === "lose" && world ? [captain.player] : [];
    }),
    // The laser's message keeps its own picture.
    opens: event.interrupted ?? false,
    reveals: true,
  };
}

export const TRIGGERS: Record<Trigger, string> = {
  choice: "fires their laser",
  captain: "loses control as the Captain sets off their laser",
  "scene-end": "can hold their laser no longer",
};

const SCALE: Record<Shot["outcome"], Record<Shot["size"], string>> = {
  win: { small: "a neat little trick", big: "something marvellous", huge: "the stuff of legend" },
  backfire: { small: "a small mishap", big: "real trouble", huge: "a catastrophe" },
};

export function laserNews({ who, cry, cards, trigger, captain }: EventOf<"fired">): News {
  const { total, outcome, size } = shotOf(cards);
  const narrator = outcome === "win" ? withPlayer(who) : md`The Captain, ${withPlayer(captain)},`;
  const unaimed = outcome === "win" && trigger !== "choice";
  return {
    text: lines(
      md`⚡ ${bold(who)} ${TRIGGERS[trigger]}: **${cry}** *pew pew pew pew*`,
      cardList(cards),
      md`**Total ${signed(total)}: a ${size} ${outcome}!** ${narrator} narrates ${SCALE[outcome][size]}.`,
      unaimed && "It was not aimed, so it may be a lucky accident, or fizz out harmlessly.",
    ),
    picture: {
      kind: "cards",
      alt: `The laser of ${who.name}: ${cardList(cards)}. Total ${signed(total)}.`,
      rows: [
        { label: `Laser: ${signed(total)}`, cards: cards.map((card) => ({ face: faceOf(card) })) },
      ],
    },
    recap: md`${who.name} fired a laser: a ${size} ${outcome}`,
    narrators: [(outcome === "win" ? who : captain).player],
    opens: true,
    reveals: true,
  };
}
