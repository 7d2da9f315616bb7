/** Where play stands, in few enough words that the news above it stays in view on a phone. */

import { dice } from "../../../engine/dice.ts";
import type { Page } from "../../../engine/page.ts";
import { NO_HOST } from "../../../engine/seats.ts";
import {
  bold,
  counted,
  joined,
  lines,
  listed,
  type Markdown,
  md,
  nameOf,
  paragraphs,
} from "../../../engine/text.ts";
import { SEATS } from "../content.ts";
import { isInHarmsWay } from "../rules/desk.ts";
import { marked } from "../rules/effects.ts";
import { fateOf } from "../rules/fate.ts";
import { tracksOf } from "../rules/kit.ts";
import { openQuestions } from "../rules/prologue.ts";
import { holdOn } from "../rules/roll.ts";
import { sheetNamed } from "../sheets/index.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";
import { boxLabel } from "./wording.ts";

/** How many cats who have gone get a line each on the closing board. */
const DEPARTED_IN_FULL = 8;

export function board(view: View): Page {
  const footnote = view.host === NO_HOST ? undefined : `MC: ${nameOf(view.host)}`;
  const page = { lobby: lobbyBoard, playing: playBoard, over: closingBoard }[view.stage](view);
  return { ...page, footnote };
}

function lobbyBoard(view: View): Page {
  return {
    title: "Cats in the Gray City: the Prologue",
    text: paragraphs(lobbyText(view), lines(...view.cats.map(castLine))),
  };
}

function lobbyText(view: View): Markdown {
  if (view.cats.length < SEATS.min) {
    return md`Free cats, a feline court and an endless city. ${SEATS.min} to ${SEATS.max} players **Join** as cats, and the MC plays everyone else.`;
  }
  const open = openQuestions(view).length;
  if (open === 0) return md`The city is made. The MC begins when the cats are ready.`;
  return md`We make the city by turns: ${counted(open, "question")} to go. The MC may begin early, and leave the rest to chance.`;
}

function playBoard(view: View): Page {
  const { scene, scenes, cats, bereaved } = view;
  const between = scenes > 0 ? "Between scenes" : "The story begins";
  return {
    title: scene ? `Scene ${scenes}${scene.title && `: ${scene.title}`}` : between,
    text: lines(
      hint(view),
      ...cats.map((cat) => catLine(view, cat)),
      ...bereaved.map((player) => md`🕯️ ${nameOf(player)} may take a new sheet.`),
    ),
  };
}

function hint({ scene, cats }: View): string | undefined {
  if (cats.length === 0) return "The story needs a cat. Press to join.";
  if (!scene) return "Pools refill with the next scene.";
  return cats.every(({ fresh }) => fresh)
    ? "Play in chat. When something is at stake, make a move."
    : undefined;
}

/** A cat's dice and marked boxes, and whatever bears on its next move. The rest is on its sheet. */
function catLine(view: View, cat: Cat): Markdown {
  return joined(" · ", [
    md`${sheetNamed(cat.sheet).icon} ${bold(cat)} (${nameOf(cat.player)})`,
    view.scene && dice(cat.pool),
    cat.hidden > 0 && `${cat.hidden} hidden`,
    ...tracksOf(cat).map(
      (track) =>
        marked(cat, track) > 0 && `${track.name} ${marked(cat, track)}/${track.boxes.length}`,
    ),
    isInHarmsWay(cat) && "in harm's way",
    cat.edge,
    holdOn(view, cat) && "must wait",
  ]);
}

function castLine(cat: Cat): Markdown {
  const { icon, name } = sheetNamed(cat.sheet);
  return md`${icon} ${bold(cat)}, the ${name} (${nameOf(cat.player)})`;
}

function closingBoard({ scenes, cats, kept, begun = 0 }: View): Page {
  const departed = kept.filter(({ id }) => id > begun).map(({ character }) => character);
  return {
    title: "The end",
    text: paragraphs(
      lines(md`A story in ${counted(scenes, "scene")}.`, ...cats.map(castLine)),
      departed.length > 0 && lines(md`**Gone before the end**`, departedText(departed)),
    ),
  };
}

/** A long story loses many cats, and then only their names fit. */
function departedText(departed: readonly Cat[]): Markdown {
  if (departed.length > DEPARTED_IN_FULL) return listed(departed.map(({ name }) => name));
  return lines(
    ...departed.map((cat) => {
      const box = fateOf(cat);
      return md`${castLine(cat)}${box && md`: ${boxLabel(cat, box)}`}`;
    }),
  );
}
