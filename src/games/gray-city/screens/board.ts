/** Where play stands, in few enough words that the news above it stays in view on a phone. */

import { dice } from "../../../engine/dice.ts";
import type { Page } from "../../../engine/page.ts";
import { isGuided, NO_HOST } from "../../../engine/seats.ts";
import {
  bold,
  joined,
  lines,
  listed,
  type Markdown,
  md,
  nameOf,
  paragraphs,
} from "../../../engine/text.ts";
import { COLON, inContext, plainJoined, plural, t, type Words } from "../../../engine/words.ts";
import { SEATS, STORY_SCENES, TITLE } from "../content.ts";
import { awaitsRuling, isAnswered } from "../rules/asking.ts";
import { marked } from "../rules/effects.ts";
import { fateOf } from "../rules/fate.ts";
import { tracksOf } from "../rules/kit.ts";
import { isInHarmsWay } from "../rules/mc.ts";
import { openQuestions } from "../rules/prologue.ts";
import { holdOn } from "../rules/roll.ts";
import { hasRunItsCourse } from "../rules/scene.ts";
import { sheetOf } from "../sheets/index.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";
import { boxLabel, hiddenDice, trackCount } from "./wording.ts";

/** How many cats who have gone get a line each on the closing board. */
const DEPARTED_IN_FULL = 8;

export function board(view: View): Page {
  const footnote = view.host === NO_HOST ? undefined : t`MC: ${nameOf(view.host)}`;
  const page = { lobby: lobbyBoard, playing: playBoard, over: closingBoard }[view.stage](view);
  return { ...page, footnote };
}

function lobbyBoard(view: View): Page {
  return {
    title: t`${TITLE}: the Prologue`,
    text: paragraphs(
      lobbyText(view),
      lines(md`MC: ${nameOf(view.host)}`, ...view.cats.map(castLine)),
    ),
  };
}

function lobbyText(view: View): Markdown {
  if (view.cats.length < SEATS.min) {
    return md`Free cats, a feline court and an endless city. ${SEATS.min} to ${SEATS.max} players **Join** as cats, and the MC plays everyone else.`;
  }
  const open = openQuestions(view).length;
  if (isGuided(view))
    return open === 0
      ? md`The city is made. Press **Begin** when the cats are ready.`
      : md`We make the city by turns: ${plural(open, "# question", "# questions")} to go. **Begin** leaves the rest to chance.`;
  if (open === 0) return md`The city is made. The MC begins when the cats are ready.`;
  return md`We make the city by turns: ${plural(open, "# question", "# questions")} to go. The MC may begin early, and leave the rest to chance.`;
}

function playBoard(view: View): Page {
  const { scene, scenes, cats, bereaved } = view;
  const between = scenes > 0 ? t`Between scenes` : t`The story begins`;
  return {
    title: scene ? plainJoined(COLON, [t`Scene ${scenes}`, scene.title]) : between,
    text: lines(
      hint(view),
      ...cats.map((cat) => catLine(view, cat)),
      ...bereaved.map((player) => md`🕯️ ${nameOf(player)} may take a new sheet.`),
    ),
  };
}

function hint(view: View): Words | undefined {
  const { scene, scenes, cats } = view;
  if (cats.length === 0) return t`The story needs a cat. Press to join.`;
  if (isGuided(view)) return undefined;
  if (hasRunItsCourse(view)) return t`The MC may end the story here, or play another scene.`;
  if (!scene)
    return scenes > 0
      ? t`That was scene ${scenes} of about ${STORY_SCENES}. Pools refill with the next.`
      : t`Pools refill with the next scene.`;
  return cats.every(({ fresh }) => fresh)
    ? t`Tell the story. When something is at stake, make a move.`
    : undefined;
}

/** A cat's dice and marked boxes, and whatever bears on its next move. The rest is on its sheet. */
function catLine(view: View, cat: Cat): Markdown {
  return joined(" · ", [
    md`${sheetOf(cat).icon} ${bold(cat)} (${nameOf(cat.player)})`,
    view.scene && dice(cat.pool),
    cat.hidden > 0 && hiddenDice(cat),
    ...tracksOf(cat).map((track) => marked(cat, track) > 0 && trackCount(cat, track)),
    isInHarmsWay(cat) && t`in harm's way`,
    cat.edge && { advantage: t`advantage`, disadvantage: t`disadvantage` }[cat.edge],
    isAnswered(cat) && !cat.harmsWay && !cat.edge && t`safe, even odds`,
    awaitsRuling(cat) && inContext("said of a cat")`asks the MC`,
    holdOn(view, cat) && inContext("said of a cat")`must wait`,
  ]);
}

export function castLine(cat: Cat): Markdown {
  const sheet = sheetOf(cat);
  return md`${sheet.icon} ${bold(cat)}, the ${sheet.name} (${nameOf(cat.player)})`;
}

function closingBoard({ scenes, cats, kept, begun = 0 }: View): Page {
  const departed = kept.filter(({ id }) => id > begun).map(({ character }) => character);
  return {
    title: t`The end`,
    text: paragraphs(
      lines(md`A story in ${plural(scenes, "# scene", "# scenes")}.`, ...cats.map(castLine)),
      departed.length > 0 && lines(md`**Gone before the end**`, departedText(departed)),
    ),
  };
}

/** The cats who have gone. A long story loses many cats, and then only their names fit. */
function departedText(departed: readonly Cat[]): Markdown {
  if (departed.length > DEPARTED_IN_FULL) return listed(departed.map(({ name }) => name));
  return lines(
    ...departed.map((cat) => {
      const box = fateOf(cat);
      return md`${castLine(cat)}${box && md`: ${boxLabel(cat, box)}`}`;
    }),
  );
}
