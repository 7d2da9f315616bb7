/** The moments when cards are turned over. */

import type { News } from "../../../engine/page.ts";
import { SCENE_RUNNER } from "../../../engine/page.ts";
import type { CardRow, Picture } from "../../../engine/picture.ts";
import { isStandIn, type PlayerId } from "../../../engine/seats.ts";
import { bold, bullets, joined, lines, type Markdown, md } from "../../../engine/text.ts";
import { type Plain, plainJoined, t, type Words } from "../../../engine/words.ts";
import type { Card } from "../cards.ts";
import type { EventOf, Play, Side, Trigger, Who } from "../events.ts";
import { type Shot, shotOf } from "../rules/laser.ts";
import { cardLabel, cardList, faceOf, signed, withPlayer } from "./wording.ts";

/** One conflict is open at a time, so all of them can share a topic. */
export const CONFLICT_TOPIC = "conflict";

interface Shown {
  readonly name: Plain;
  readonly card: Card;
  readonly marked: boolean;
}

function pictureOf(label: Words, shown: readonly Shown[]): Picture {
  const cards: CardRow["cards"] = shown.map(({ name, card, marked }) => ({
    face: faceOf(card),
    caption: name,
    marked,
  }));
  const alt = plainJoined(
    ", ",
    shown.map(({ name, card }) => t`${name}: ${cardLabel(card)}`),
  );
  return { kind: "cards", alt: t`${label}. ${alt}`, rows: [{ label, cards }] };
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
      t`Bids for Captain`,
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

/** Who tells of a kitten's bad luck: the Captain, or in place of a stand-in, the kitten's player. */
function tellerOfMishap(kitten: Who, captain: Who): PlayerId {
  return isStandIn(captain.player) ? kitten.player : SCENE_RUNNER;
}

export function conflictNews(event: EventOf<"conflict-revealed">): News {
  const { goal, sides, world, captain, initiator } = event;
  const team = (lead: Markdown, plays: readonly Play[]): Markdown => {
    const helpers = joined(", ", plays.map(playLine));
    return plays.length > 0 ? md`${lead}, with ${helpers}` : lead;
  };
  const sideLine = ({ lead, plays }: Side): Markdown =>
    team(
      joined("", plays.filter(({ who }) => who.player === lead.player).map(playLine)),
      plays.filter(({ who }) => who.player !== lead.player),
    );
  const outcome = ({ lead, result }: Side): Markdown | false => {
    if (result === "win")
      return isStandIn(lead.player)
        ? md`✅ ${bold(lead)} wins.`
        : md`✅ ${withPlayer(lead)} wins, and narrates.`;
    if (!world) return false;
    if (result === "tie") return md`🟰 ${bold(lead)} ties with the world.`;
    if (!isStandIn(captain.player))
      return md`❌ ${bold(lead)} fails. The Captain, ${withPlayer(captain)}, narrates.`;
    return isStandIn(lead.player)
      ? md`❌ ${bold(lead)} fails.`
      : md`❌ ${withPlayer(lead)} fails, and narrates.`;
  };

  const tied = sides.some(({ result }) => result === "tie");

  return {
    text: lines(
      goal ? md`🃏 **Reveal:** “${goal}”` : md`🃏 **Reveal**`,
      bullets([
        ...sides.map(sideLine),
        world && team(md`The world ${cardLabel(world.card)}`, world.helpers),
      ]),
      ...sides.map(outcome),
      tied && md`🦋 A tie brings a distraction. ${withPlayer(initiator)} chooses it.`,
    ),
    picture: pictureOf(t`The reveal`, [
      ...sides.flatMap(({ plays, result }) =>
        plays.map(({ who, card }) => ({ name: who.name, card, marked: result === "win" })),
      ),
      ...(world ? [{ who: { name: t`The world` }, card: world.card }, ...world.helpers] : []).map(
        ({ who, card }) => ({
          name: who.name,
          card,
          marked: sides.every(({ result }) => result === "lose"),
        }),
      ),
    ]),

    narrators: sides.flatMap(({ lead, result }) => {
      if (result === "win") return [lead.player];
      return result === "lose" && world ? [tellerOfMishap(lead, captain)] : [];
    }),
    topic: CONFLICT_TOPIC,
    reveals: true,
  };
}

const TRIGGERS: Record<Trigger, (kitten: Markdown, cry: string) => Markdown> = {
  choice: (kitten, cry) => md`${kitten} fires their laser: **${cry}** *pew pew pew pew*`,
  captain: (kitten, cry) =>
    md`${kitten} loses control as the Captain sets off their laser: **${cry}** *pew pew pew pew*`,
  "scene-end": (kitten, cry) =>
    md`${kitten} can hold their laser no longer: **${cry}** *pew pew pew pew*`,
};

export function firingLine({ who, cry, trigger }: EventOf<"fired">): Markdown {
  return TRIGGERS[trigger](bold(who), cry);
}

type ByShot<T> = Record<Shot["outcome"], Record<Shot["size"], T>>;

export const SHOTS: ByShot<Words> = {
  win: { small: t`a small win`, big: t`a big win`, huge: t`a huge win` },
  backfire: { small: t`a small backfire`, big: t`a big backfire`, huge: t`a huge backfire` },
};

const NARRATIONS: ByShot<(narrator: Markdown) => Markdown> = {
  win: {
    small: (kitten) => md`${kitten} narrates a neat little trick.`,
    big: (kitten) => md`${kitten} narrates something marvellous.`,
    huge: (kitten) => md`${kitten} narrates the stuff of legend.`,
  },
  backfire: {
    small: (captain) => md`The Captain, ${captain}, narrates a small mishap.`,
    big: (captain) => md`The Captain, ${captain}, narrates real trouble.`,
    huge: (captain) => md`The Captain, ${captain}, narrates a catastrophe.`,
  },
};

export function laserNews(event: EventOf<"fired">): News {
  const { who, cards, trigger, captain } = event;
  const { total, outcome, size } = shotOf(cards);
  // A stand-in narrates nothing, so its part falls to the other of the two.
  const isOwners = outcome === "win" ? !isStandIn(who.player) : isStandIn(captain.player);
  const narrator = isOwners ? who : captain;
  const narration =
    outcome === "backfire" && isOwners
      ? md`${withPlayer(who)} narrates what goes wrong.`
      : NARRATIONS[outcome][size](withPlayer(narrator));
  const result = SHOTS[outcome][size];
  const unaimed = outcome === "win" && trigger !== "choice";
  return {
    text: lines(
      md`⚡ ${firingLine(event)}`,
      cardList(cards),
      joined(" ", [
        md`**Total ${signed(total)}: ${result}!**`,
        !isStandIn(narrator.player) && narration,
      ]),
      unaimed && t`It was not aimed, so it may be a lucky accident, or fizz out harmlessly.`,
    ),
    picture: {
      kind: "cards",
      alt: t`The laser of ${who.name}: ${cardList(cards)}. Total ${signed(total)}.`,
      rows: [
        {
          label: t`Laser: ${signed(total)}`,
          ifEmpty: t`No cards`,
          cards: cards.map((card) => ({ face: faceOf(card) })),
        },
      ],
    },
    narrators: [isOwners ? who.player : SCENE_RUNNER],
    opens: true,
    reveals: true,
  };
}
