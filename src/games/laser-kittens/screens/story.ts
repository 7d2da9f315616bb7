/** Events as the journal and the storybook tell them. */

import type { PlayerId } from "../../../engine/seats.ts";
import {
  aside,
  type Beat,
  heading,
  passing,
  prose,
  provisional,
  retitle,
  telling,
} from "../../../engine/story.ts";
import { bold, bullets, joined, lines, listed, type Markdown, md } from "../../../engine/text.ts";
import { SEMICOLON, t } from "../../../engine/words.ts";
import type { Card } from "../cards.ts";
import { HOUSE, SCHOOL } from "../content.ts";
import type { Event, EventOf, Play, Result } from "../events.ts";
import { shotOf } from "../rules/laser.ts";
import type { View } from "../view.ts";
import { housemateName } from "./cast.ts";
import { conflictNews, firingLine, laserNews, SHOTS } from "./reveals.ts";
import { cardLabel, cardList, signed, withPlayer } from "./wording.ts";

const RESULTS: Record<Result, (kitten: Markdown, cards: Markdown | undefined) => Markdown> = {
  win: (kitten, cards) => (cards ? md`${kitten} wins, on ${cards}.` : md`${kitten} wins.`),
  lose: (kitten, cards) => (cards ? md`${kitten} loses, on ${cards}.` : md`${kitten} loses.`),
  tie: (kitten, cards) => (cards ? md`${kitten} ties, on ${cards}.` : md`${kitten} ties.`),
};

export function story(event: Event, { house: sheet }: View): Beat[] | undefined {
  switch (event.type) {
    case "joined":
      return event.late ? [passing(md`${bold(event.who)} arrives at the house.`)] : [];
    case "begun":
      return [house(md`Welcome to the **${SCHOOL}**.`, event.situations)];
    case "house-rewritten":
      return [house(md`Things change at the house.`, event.situations)];
    case "proposed":
      return event.premise
        ? [provisional(md`${bold(event.who)} proposes: “${event.premise}”`)]
        : [];
    case "elected":
      return [provisional(md`${withPlayer(event.captain)} wins the bidding for Captain.`)];
    case "appointed":
      return [provisional(md`${withPlayer(event.captain)} is made Captain.`)];
    case "scene-opened":
      return [
        heading("scene", t`Scene ${event.number}`, event.premise),
        aside(md`${withPlayer(event.captain)} is Captain.`),
      ];
    case "scene-set":
      return [retitle("scene", event.premise)];
    case "entered":
      return event.flipped
        ? [aside(md`${bold(event.who)} enters, and flips ${cardLabel(event.flipped)}.`)]
        : [];
    case "conflict-revealed":
      return [conflict(event)];
    case "distracted":
      return [prose(distraction(event.distraction, sheet.npcs))];
    case "fired":
      return laser(event);
    case "judged": {
      const verdicts = event.verdicts.map(({ who, verdict }) =>
        verdict === "mature"
          ? md`${bold(who)} was mature and responsible`
          : md`${bold(who)} was immature and impulsive`,
      );
      return [aside(md`The Captain's verdicts: ${joined(SEMICOLON, verdicts)}.`)];
    }
    case "epilogue-opened":
      return [heading("chapter", t`Epilogue`), prose(md`Adoption day has come.`)];
    case "epilogue":
      return event.story
        ? [telling(event.who, event.story)]
        : [prose(md`${bold(event.who)} finds a forever home.`)];
    case "house-grew":
    case "described":
    case "reshuffled":
    case "reopened":
    case "turned-up":
    case "stepped-out":
    case "conflict-called":
    case "class-ruled":
    case "turned-away":
    case "took-over":
    case "conflict-dropped":
    case "scene-ended":
    case "swapped":
    case "last-call":
    case "played-on":
    case "finished":
      return [];
    default:
      return undefined;
  }
}

export function sceneRunnerAfter(event: Event): PlayerId | null | undefined {
  if (event.type === "scene-opened" || event.type === "appointed") return event.captain.player;
  return ["judged", "proposed", "epilogue-opened"].includes(event.type) ? null : undefined;
}

/** Someone from the house sheet comes on by name, without the notes that the sheet has on them. */
function distraction(text: string | undefined, npcs: readonly string[]): Markdown {
  if (!text) return md`A distraction!`;
  const isHousemate = npcs.includes(text) || HOUSE.npcs.some((npc) => npc.english === text);
  return isHousemate
    ? md`Just then **${housemateName(text)}** turns up, and everyone forgets what they were doing.`
    : md`A distraction! ${text}`;
}

function house(lead: Markdown, situations: readonly string[]): Beat {
  return { ...prose(lead, bullets(situations)), topic: "house" };
}

function withHelp(played: Card, helpers: readonly Play[]): Markdown {
  const helpersCards = listed(helpers.map(({ who, card }) => t`${who.name}'s ${cardLabel(card)}`));
  return helpers.length > 0
    ? md`${cardLabel(played)}, with ${helpersCards}`
    : md`${cardLabel(played)}`;
}

function conflict(event: EventOf<"conflict-revealed">): Beat {
  const { sides, world } = event;
  const text = lines(
    event.goal ? md`**“${event.goal}”**` : md`**A conflict**`,
    ...sides.map(({ lead, plays, result }) => {
      const own = plays.find(({ who }) => who.player === lead.player);
      const helpers = plays.filter((play) => play !== own);
      return RESULTS[result](bold(lead), own && withHelp(own.card, helpers));
    }),
    world && md`The world has ${withHelp(world.card, world.helpers)}.`,
  );
  const results = joined(
    " ",
    sides.map(({ lead, result }) => RESULTS[result](bold(lead), undefined)),
  );
  return aside(
    text,
    conflictNews(event).picture,
    event.goal ? md`“${event.goal}”: ${results}` : results,
  );
}

function laser(event: EventOf<"fired">): Beat[] {
  const { cards } = event;
  const { total, outcome, size } = shotOf(cards);
  const text = lines(
    md`The laser holds ${cardList(cards)}.`,
    md`**Total ${signed(total)}: ${SHOTS[outcome][size]}.**`,
  );
  return [
    prose(firingLine(event)),
    aside(text, laserNews(event).picture, md`**${SHOTS[outcome][size]}.**`),
  ];
}
