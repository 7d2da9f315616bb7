import { type Authorship, SHEET } from "../../engine/authorship.ts";
import { canonical } from "../../engine/json.ts";
import { bold, listed, md } from "../../engine/text.ts";
import type { TextPath } from "../../engine/user-text.ts";
import { type Plain, t, type Words } from "../../engine/words.ts";
import type { Action } from "./actions.ts";
import { MOVE_LABEL, SHEET_LABEL } from "./homebrew/definitions.ts";
import { PLACE_KINDS } from "./places.ts";
import { QUESTIONS, type QuestionId } from "./questions.ts";
import { placeName } from "./screens/wording.ts";
import { STRAY_NAMES } from "./sheets/homebrew.ts";
import { SHEETS } from "./sheets/index.ts";
import type { State } from "./state.ts";
import type { View } from "./view.ts";

const CHARTED = "charted";
const DENS = "dens";
const HOMEBREW = "homebrew";

function answerSubject(question: QuestionId): string {
  return `answer.${question}`;
}

function namePlaceholder(question: QuestionId): Words {
  return QUESTIONS[question].drawsMap ? PLACE_KINDS.home.label : t`The sovereign`;
}

export const authorship: Authorship<Action, View> = {
  subjectOf(action, position) {
    switch (action.type) {
      case "join":
      case "revise":
        return SHEET;
      case "answer":
      case "correct-answer":
        return { key: answerSubject(action.question), offersOld: action.type !== "answer" };
      case "cast":
        return { key: `cast.${action.id ?? position}`, offersOld: true };
      case "chart":
        return { key: CHARTED };
      case "homebrew":
        return { key: HOMEBREW };
      default:
        return action.type === "use" ? { key: DENS } : undefined;
    }
  },
  stock: [
    ...STRAY_NAMES,
    ...SHEETS.flatMap(({ names }) => names),
    ...Object.values(QUESTIONS).flatMap(({ names }) => names?.examples ?? []),
  ],
  placeholder(action, field) {
    if (action.type === "use") return PLACE_KINDS.den.label;
    if (field !== "name") return undefined;
    if (action.type === "chart") return t`A nameless place`;
    if (action.type === "cast") return t`A nameless cat`;
    return "question" in action ? namePlaceholder(action.question) : undefined;
  },
  toRename(before, { answers, places, met }) {
    const titles = answers.flatMap((answer, at) =>
      canonical(answer) === canonical(before.answers[at]) ? [] : QUESTIONS[answer.question].title,
    );
    const renamed = places.filter(({ name }, at) => name !== before.places[at]?.name);
    const drawn = renamed.filter(({ kind }) => kind && kind !== "den");
    const added = renamed.filter((place) => !drawn.includes(place));
    const cats = met.filter(({ name }, at) => name !== before.met[at]?.name);
    return [
      titles.length > 0 &&
        md`${listed([...titles, ...drawn.map(placeName)])}, with **Correct an answer** in \`/prologue\``,
      added.length > 0 && md`${listed(added.map(placeName))}, on the \`/map\``,
      cats.length > 0 && md`${listed(cats.map(bold))}, in \`/mc\``,
    ];
  },
};

export function subjectAt({ answers, places }: Partial<State>, [list, at]: TextPath): string {
  if (list === "homebrew") return HOMEBREW;
  if (list === "answers") return answerSubject(answers?.[Number(at)]?.question ?? "map");
  const kind = places?.[Number(at)]?.kind;
  if (!kind) return CHARTED;
  return kind === "den" ? DENS : answerSubject("map");
}

/** What an erased text of homebrew becomes. Prose goes, and a label with no placeholder becomes a mark. */
function homebrewPlaceholder([, list, , ...fields]: TextPath): Plain | undefined {
  if (fields[0] === "name") return list === "sheets" ? SHEET_LABEL : MOVE_LABEL;
  return ["text", "filled", "empty"].includes(fields.at(-1) ?? "") ? "" : undefined;
}

/** What an erased text of the city becomes. A place that has a kind goes by it. */
export function placeholder(
  { answers, places }: Partial<State>,
  path: TextPath,
): Plain | undefined {
  const [list, at, field] = path;
  if (list === "homebrew") return homebrewPlaceholder(path);
  if (field !== "name") return "";
  if (list === "answers") return namePlaceholder(answers?.[Number(at)]?.question ?? "map");
  return places?.[Number(at)]?.kind ? "" : t`A nameless place`;
}
