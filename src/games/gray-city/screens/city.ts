/** The Prologue and the map. */

import {
  act,
  button,
  confirm,
  form,
  goto,
  link,
  menu,
  multiMenu,
  panel,
  textField,
} from "../../../engine/controls.ts";
import type { Option } from "../../../engine/flow.ts";
import type { Page } from "../../../engine/page.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { bold, bullets, joined, lines, type Markdown, md } from "../../../engine/text.ts";
import { inContext, plainJoined, t } from "../../../engine/words.ts";
import { LIMITS } from "../content.ts";
import { LANDMARKS, PLACE_KINDS } from "../places.ts";
import { factsOf, QUESTION_IDS, QUESTIONS, type QuestionId } from "../questions.ts";
import {
  answerTo,
  guardAnswer,
  guardBegin,
  guardCorrect,
  openQuestions,
} from "../rules/prologue.ts";
import type { Answer } from "../state.ts";
import type { View } from "../view.ts";
import { type Next, type Step, step } from "./step.ts";
import { mapPicture, placeLine, placeName, storyField } from "./wording.ts";

export const PROLOGUE = "prologue";
export const MAP = "map";
const CORRECT = "correct";

export function citySteps(view: View): Step[] {
  const lookUp = { prompt: ALWAYS, tone: "grey" } as const;
  return [
    {
      id: PROLOGUE,
      ...lookUp,
      label: t`The city`,
      place: "board",
      open: () => panel(prologuePage(view), [link("answer"), link(MAP), link(CORRECT)]),
    },
    step(CORRECT, guardCorrect(view, view.viewer), {
      label: t`Correct an answer`,
      ...lookUp,
      place: "link",
      open: () => correctionPanel(view),
    }),
    { id: MAP, ...lookUp, label: t`Map`, place: "link", open: () => mapPanel(view) },
  ];
}

export function lobbySteps(view: View): Step[] {
  const isReady = openQuestions(view).length === 0;
  const early = {
    title: t`Begin now?`,
    text: md`Chance will answer the rest of the Prologue, and choose any bond that is still open.`,
  };
  return [
    step("answer", guardAnswer(view, view.viewer), {
      prompt: view.prompt,
      label: t`Answer a question`,
      tone: "green",
      place: "next",
      due: true,
      open: () => questionPanel(view),
    }),
    step("begin", guardBegin(view, view.viewer), {
      prompt: ALWAYS,
      label: t`Begin`,
      tone: isReady ? "green" : "blue",
      place: isReady ? "next" : "menu",
      due: isReady,
      open: () => {
        const begin = act({ type: "begin" }, goto("start-scene"));
        return isReady
          ? begin
          : panel(early, [button("yes", t`Begin now`, "blue", () => begin), link("desk")]);
      },
    }),
  ];
}

/** An answer's name and picks, on one line. */
export function answerLine({ question, name, picks }: Answer): Markdown {
  return joined(" · ", [name !== "" && bold({ name }), ...factsOf(question, picks)]);
}

function prologuePage(view: View): Page {
  return {
    title: t`The Gray City`,
    sections: QUESTION_IDS.map((id) => {
      const answer = answerTo(view, id);
      const { title, ask } = QUESTIONS[id];
      return {
        heading: title,
        text: answer
          ? lines(
              QUESTIONS[id].drawsMap ? landmarks(view) : answerLine(answer),
              answer.story && md`“${answer.story}”`,
            )
          : md`*Still open:* ${ask}`,
      };
    }),
  };
}

/** The places that the Prologue put on the map, by the names that they were given. */
function landmarks({ places }: View): Markdown {
  return bullets(places.filter(({ kind }) => kind && kind !== "den").map(placeLine));
}

function questionOption(id: QuestionId): Option {
  return { value: id, label: QUESTIONS[id].title, description: QUESTIONS[id].ask };
}

function questionPanel(view: View): Next {
  const page = {
    title: t`Your turn in the Prologue`,
    text: md`Settle one thing about the city. Chance can do it for you, or you can choose a question and answer it yourself.`,
  };
  return panel(page, [
    button("chance", t`Let chance answer`, "green", () => act({ type: "answer-by-chance" })),
    button("own", t`Answer it myself`, "blue", () => ownQuestionPanel(view)),
    link("begin"),
  ]);
}

function ownQuestionPanel(view: View): Next {
  const page = {
    title: t`Your turn in the Prologue`,
    text: md`Choose a question about the city. The others can offer ideas, but the answer is yours.`,
  };
  return panel(page, [
    menu("q", t`Choose a question`, openQuestions(view), questionOption, (id) => picksPanel(id)),
  ]);
}

/** An answer that is being corrected, and the map as it stands. */
interface Earlier {
  readonly answer: Answer;
  readonly places: View["places"];
}

function correctionPanel({ answers, places }: View): Next {
  return panel({ title: t`Correct an answer`, text: md`The table is told of the change.` }, [
    menu(
      "q",
      t`Choose a question`,
      answers,
      ({ question }) => questionOption(question),
      (answer) => picksPanel(answer.question, { answer, places }),
    ),
  ]);
}

function picksPanel(id: QuestionId, earlier?: Earlier): Next {
  const { title, ask, options, picks } = QUESTIONS[id];
  return panel({ title, text: md`${ask}` }, [
    multiMenu(
      "picks",
      inContext("how many to choose from a list")`Choose ${picks}`,
      [...options.entries()],
      ([at, label]) => ({ value: String(at), label }),
      { min: picks, max: picks },
      (chosen) =>
        answerForm(
          id,
          chosen.map(([at]) => at),
          earlier,
        ),
    ),
    earlier &&
      button("words", t`Change only the words`, "grey", () =>
        answerForm(id, earlier.answer.picks, earlier),
      ),
  ]);
}

function answerForm(question: QuestionId, given: number[], earlier?: Earlier): Next {
  // The boxes for places follow the order of the list.
  const picks = given.toSorted((a, b) => a - b);
  const { title, names, story, drawsMap } = QUESTIONS[question];
  const kinds = drawsMap ? LANDMARKS.filter((_, at) => picks.includes(at)) : [];
  const places = kinds.map((kind, at) =>
    textField({
      key: `place-${at}`,
      label: PLACE_KINDS[kind].label,
      hint: t`Give it a name, if you like.`,
      limit: LIMITS.place,
      example: PLACE_NAMES[at] ?? PLACE_KINDS[kind].label,
      value: earlier?.places.find((place) => place.kind === kind)?.name,
      optional: true,
    }),
  );
  const fields = [
    names &&
      textField({
        key: "name",
        label: names.label,
        limit: LIMITS.place,
        example: names.examples[0],
        value: earlier?.answer.name,
        optional: true,
      }),
    ...places,
    {
      ...storyField(story.label, story.example),
      value: earlier?.answer.story,
      hint: plainJoined(" · ", factsOf(question, picks)),
    },
  ];
  return form(title, fields, ({ text }) =>
    act({
      type: earlier ? "correct-answer" : "answer",
      question,
      picks,
      name: text("name"),
      places: places.map(({ key }) => text(key)),
      story: text("story"),
    }),
  );
}

const PLACE_NAMES = [t`Rat's End`, t`The Hollows`, t`Number Nine`];

function mapPanel({ places, viewer, host, stage, language }: View): Next {
  if (places.length === 0 && stage === "lobby") {
    return panel({
      title: t`The map`,
      text: md`The map is drawn in the Prologue, under “${QUESTIONS.map.title}”.`,
    });
  }
  const page = {
    title: t`The map`,
    text: bullets(places.map(placeLine)),
    ...(places.length > 0 && { picture: mapPicture(places, language) }),
  };
  if (viewer !== host || stage !== "playing") return panel(page);
  const fields = [
    textField({ key: "name", label: t`Name`, limit: LIMITS.place, example: t`The Night Market` }),
    textField({
      key: "kind",
      label: t`What sort of place?`,
      limit: LIMITS.place,
      example: t`a market`,
      optional: true,
    }),
  ];
  return panel(page, [
    menu(
      "remove",
      t`Remove a place`,
      places,
      (place) => ({ value: place.id, label: placeName(place) }),
      ({ id, ...place }) =>
        confirm(
          { title: t`Take ${placeName(place)} off the map?` },
          inContext("take a place off the map")`Remove it`,
          {
            type: "unchart",
            id,
          },
        ),
    ),
    places.length < LIMITS.places &&
      button("add", t`Add a place`, "grey", () =>
        form(t`A new place`, fields, ({ text }) =>
          act({ type: "chart", name: text("name"), kind: text("kind") }, goto(MAP)),
        ),
      ),
  ]);
}
