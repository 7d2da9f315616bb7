/** Events as the journal and the storybook tell them. */

import type { Spoken } from "../../../engine/game.ts";
import type { MapPicture } from "../../../engine/picture.ts";
import {
  aside,
  type Beat,
  heading,
  passing,
  prose,
  retitle,
  telling,
} from "../../../engine/story.ts";
import { bold, bullets, joined, lines, md } from "../../../engine/text.ts";
import { plainJoined, plural, SEMICOLON, t } from "../../../engine/words.ts";
import type { Action } from "../actions.ts";
import type { Event, EventOf } from "../events.ts";
import { factsOf, QUESTIONS } from "../questions.ts";
import { successesIn } from "../rules/assign.ts";
import { abilityNamed, sheetOf, specialNamed } from "../sheets/index.ts";
import type { View } from "../view.ts";
import { rollNews, slotOutcome } from "./move-news.ts";
import { boxLabel, boxLine, choiceLabel, mapPicture, say } from "./wording.ts";

export function story(event: Event): Beat[] | undefined {
  switch (event.type) {
    case "joined": {
      const { who, late } = event;
      return late ? [passing(md`Enter ${bold(who)}, the ${sheetOf(who).name}.`)] : [];
    }
    case "bonded": {
      const { who, partner } = event;
      return [aside(md`${bold(partner)} is ${bold(who)}'s ${sheetOf(who).bond.name}.`)];
    }
    case "answered": {
      const { answer } = event;
      const { title, drawsMap } = QUESTIONS[answer.question];
      const facts = [answer.name, ...factsOf(answer.question, answer.picks)];
      return [prose(!drawsMap && md`**${title}.** ${plainJoined(". ", facts)}.`, answer.story)];
    }
    case "begun":
      return [prose(md`The story begins, in the city of **${event.sovereign}**.`)];
    case "scene-opened":
      return [heading("scene", t`Scene ${event.number}`, event.title), prose(event.story)];
    case "scene-set":
      return [retitle("scene", event.title), prose(event.story)];
    case "closed":
      return [heading("chapter", t`Epilogue`), prose(event.story)];
    case "rolled":
      return [roll(event)];
    case "assigned":
      return [outcome(event)];
    case "used":
      return [special(event)];
    case "learned":
      return [
        aside(md`${bold(event.who)} learns **${specialNamed(event.who, event.move).name}**.`),
      ];
    case "retired": {
      const { who, box, story: last } = event;
      const leaves = prose(md`${bold(who)} leaves the story: ${boxLabel(who, box)}.`);
      return last ? [leaves, telling(who, last)] : [leaves];
    }
    case "introduced":
      return [passing(md`Enter ${bold(event)}.`)];
    case "brewed":
    case "revised":
    case "dealt":
    case "scene-ended":
    case "bond-left-open":
    case "aimed":
    case "asked":
    case "called":
    case "withdrawn":
    case "ruled":
    case "cued":
    case "ran-out":
    case "stalled":
    case "grew":
    case "endangered":
    case "edged":
    case "waived":
      return [];
    default:
      return undefined;
  }
}

/** The MC's epilogue, and a cat's farewell. */
export function speechIn(action: Action): Spoken<Action> | undefined {
  if (action.type !== "close" && action.type !== "conclude" && action.type !== "retire")
    return undefined;
  return { text: action.story ?? "", rest: { type: action.type } };
}

export function map({ places, language }: View): MapPicture | undefined {
  return places.length > 0 ? mapPicture(places, language) : undefined;
}

function roll(event: EventOf<"rolled">): Beat {
  const { who, goal, faces, harmsWay } = event;
  const stated = harmsWay
    ? md`${bold(who)}, in harm's way: “${goal}”`
    : md`${bold(who)}: “${goal}”`;
  const unstated = harmsWay
    ? md`${bold(who)} makes a move, in harm's way.`
    : md`${bold(who)} makes a move.`;
  const text = lines(
    goal ? stated : unstated,
    faces.length > 0 &&
      md`${plural(successesIn(faces), "# success", "# successes")} from ${faces.toSorted((a, b) => b - a).join(", ")}.`,
  );
  return aside(text, rollNews(event).picture, goal ? stated : unstated);
}

function outcome({ who, results }: EventOf<"assigned">): Beat {
  const slots = results.map((result) => slotOutcome(who, result)).filter(({ matters }) => matters);
  return aside(
    lines(
      ...slots.map(({ label, isFilled, detail }) =>
        joined(SEMICOLON, [isFilled ? md`${label}: **yes**` : md`${label}: **no**`, detail]),
      ),
    ),
  );
}

function special(event: EventOf<"used">): Beat {
  const { who, box, texts } = event;
  const use = abilityNamed(who, event.use);
  return prose(
    say(use.news, { ...event, cat: who.name, choice: choiceLabel(use, event) }),
    box && md`That marks ${boxLine(who, box)}.`,
    bullets(texts.map((text, at) => text && md`${use.asks?.[at]?.label}: ${text}`)),
  );
}
