import type { Page, Section } from "../../../engine/page.ts";
import {
  bold,
  counted,
  joined,
  lines,
  listed,
  type Markdown,
  md,
  nameOf,
} from "../../../engine/text.ts";
import { SEATS } from "../content.ts";
import { QUESTION_IDS } from "../questions.ts";
import { successesIn } from "../rules/assign.ts";
import { isInHarmsWay } from "../rules/desk.ts";
import { marked } from "../rules/effects.ts";
import { statusesOf, tracksOf } from "../rules/kit.ts";
import { catIf } from "../rules/lookup.ts";
import { answerTo, openQuestions, teller } from "../rules/prologue.ts";
import { isRipe } from "../rules/scene.ts";
import { openingUses } from "../rules/uses.ts";
import { sheetNamed } from "../sheets/index.ts";
import type { Cat } from "../state.ts";
import type { View } from "../view.ts";
import { answerLine } from "./city.ts";
import { boxesOf, placeName, statusLabel, successes } from "./wording.ts";

/** In a scene the board follows every roll, so it says less of the city. */
const PLACES_ON_BOARD = { inScene: 4, otherwise: 7 };

export function board(view: View): Page {
  const { stage, scene, scenes, cats, bereaved } = view;
  const sections = [
    {
      heading: "Cats",
      text: lines(
        ...cats.map((cat) => (stage !== "playing" ? lobbyLine(view, cat) : catLines(view, cat))),
        ...bereaved.map((player) => md`🕯️ ${nameOf(player)} may take a new sheet.`),
      ),
    },
    citySection(view),
  ];
  const footnote = `MC: ${nameOf(view.host)}`;
  if (stage === "lobby")
    return {
      title: "Cats in the Gray City: the Prologue",
      text: lobbyText(view),
      sections,
      footnote,
    };
  if (stage === "over")
    return {
      title: "The end",
      text: md`A story in ${counted(scenes, "scene")}.`,
      sections,
      footnote,
    };
  if (!scene) {
    const text =
      cats.length > 0
        ? md`The MC sets the next scene, and every pool refills.`
        : md`The story needs a cat. Press to join.`;
    return { title: scenes > 0 ? "Between scenes" : "The story begins", text, sections, footnote };
  }
  const text = isRipe(view)
    ? md`Enough cats are out of dice: the MC may end the scene at any time.`
    : md`Say in chat what your cat does. When something is at stake, **Make a move**.`;
  return { title: `Scene ${scenes}${scene.title && `: ${scene.title}`}`, text, sections, footnote };
}

function lobbyText(view: View): Markdown {
  if (view.cats.length < SEATS.min) {
    return md`Free cats, a feline court and an endless city. ${SEATS.min} to ${SEATS.max} players **Join** as cats, and the MC plays everyone else.`;
  }
  const open = openQuestions(view).length;
  if (open === 0) return md`The city is made. The MC presses **Begin** when the cats are ready.`;
  return md`We make the city by turns: ${open} of ${QUESTION_IDS.length} questions to go, and ${nameOf(teller(view))} answers next. The MC may **Begin** early, and leave the rest to chance.`;
}

function lobbyLine(view: View, cat: Cat): Markdown {
  const { icon, name, bond } = sheetNamed(cat.sheet);
  const partner = catIf(view, cat.bond);
  return md`${icon} ${bold(cat)}, the ${name} (${nameOf(cat.player)})${partner && md` · ${bond.name}: ${partner.name}`}`;
}

/** A cat's dice, and beneath them whatever the table should keep in mind. */
export function catLines(view: View, cat: Cat): Markdown {
  const { roll, aim, edge } = cat;
  const waiting = openingUses(view, cat).map(({ part }) => part.label);
  const head = joined(" · ", [
    md`${sheetNamed(cat.sheet).icon} ${bold(cat)} (${nameOf(cat.player)})`,
    view.scene && `🎲 ${cat.pool}`,
    cat.hidden > 0 && `${cat.hidden} hidden`,
  ]);
  const notes = joined(" · ", [
    roll && `${successes(successesIn(roll.faces))} to assign`,
    aim && md`“${aim}”`,
    isInHarmsWay(cat) && "⚠️ in harm's way",
    edge,
    ...tracksOf(cat).map(
      (track) =>
        marked(cat, track) > 0 && `${boxesOf(cat, track)} ${track.boxes[marked(cat, track) - 1]}`,
    ),
    ...statusesOf(view, cat).map((held) => !held.part.standing && statusLabel(held)),
    waiting.length > 0 && md`before moving: ${listed(waiting)}`,
  ]);
  return lines(head, notes.markdown !== "" && md`↳ ${notes}`);
}

function citySection(view: View): Section {
  const sovereign = answerTo(view, "sovereign");
  const menace = answerTo(view, "menace");
  const places = view.places
    .slice(0, PLACES_ON_BOARD[view.scene ? "inScene" : "otherwise"])
    .map(placeName);
  const more = view.places.length - places.length;
  return {
    heading: "The city",
    text: lines(
      sovereign && md`👑 ${view.scene ? bold(sovereign) : answerLine(sovereign)}`,
      menace && md`👁️ The menace: ${answerLine(menace)}`,
      places.length > 0 && md`🗺️ ${joined(" · ", [...places, more > 0 && `${more} more`])}`,
    ),
  };
}
