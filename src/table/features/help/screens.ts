import { draft, menu, panel, redraft } from "../../../engine/controls.ts";
import type { Option, Step } from "../../../engine/flow.ts";
import type { Game } from "../../../engine/game.ts";
import { ENGLISH, type Language } from "../../../engine/language.ts";
import { loose, mentions } from "../../../engine/names.ts";
import type { Page, Topic } from "../../../engine/page.ts";
import { lines, md, paragraphs } from "../../../engine/text.ts";
import { inLanguage, type Plain, t } from "../../../engine/words.ts";
import type { Effect } from "../../core/model/effect.ts";
import type { RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { typedLanguages } from "../../core/request/context.ts";
import { type Next, tableStep } from "../../core/request/table-step.ts";
import { TABLE_TOPICS } from "./topics.ts";

/** Five menus' worth. */
const MOST_LISTED = 125;

interface Entry {
  readonly key: string;
  readonly topic: Topic;
  readonly game: Game | undefined;
}

function entriesOf(topics: readonly Topic[] = [], game?: Game): Entry[] {
  const prefix = game?.id.replace(/(\w)\w*-?/g, "$1") ?? "t";
  return topics.map((topic) => {
    // Posted menus hold the key, so it is the same in every language.
    const slug = inLanguage(topic.title, ENGLISH)
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, "-")
      .slice(0, 26);
    return { key: `${prefix}.${topic.key ?? slug}`, topic, game };
  });
}

/** This table's game first, then the table's own topics, then the other games. */
function everyEntry({ services, participant }: RequestContext): Entry[] {
  const others = services.games.filter((game) => game.id !== participant?.game.id);
  return [
    ...(participant ? entriesOf(participant.game.help, participant.game) : []),
    ...entriesOf(participant?.game.tableHelp?.(participant.view), participant?.game),
    ...entriesOf(TABLE_TOPICS),
    ...others.flatMap((game) => entriesOf(game.help, game)),
  ];
}

const texts = new WeakMap<Topic, Map<Language, string>>();

/** Worked out once, since every keystroke searches every topic. */
function searchable(topic: Topic, language: Language): string {
  const known = texts.get(topic) ?? new Map<Language, string>();
  const text = known.get(language) ?? loose(topic.text.in(language).replace(/[*`\\]/g, ""));
  texts.set(topic, known.set(language, text));
  return text;
}

function labelOf({ topic, game }: Entry): Plain {
  return game ? t`${topic.title} (${game.title})` : topic.title;
}

/** Topics whose title fits what was typed, then those that only mention it, in any of the caller's languages. */
export function findTopics(context: RequestContext, typed: string): Option[] {
  const wanted = loose(typed);
  const languages = [...new Set<Language>([...typedLanguages(context), ENGLISH])];
  const entries = everyEntry(context);
  const where = (fits: (entry: Entry, language: Language) => boolean): Entry[] =>
    languages.flatMap((language) => entries.filter((entry) => fits(entry, language)));
  const found = new Set([
    ...where((entry, language) =>
      [entry.key, entry.topic.title, labelOf(entry)].some(
        (name) => loose(inLanguage(name, language)) === wanted,
      ),
    ),
    ...where(({ topic }, language) => mentions(inLanguage(topic.title, language), typed)),
    ...where(({ topic }, language) => searchable(topic, language).includes(wanted)),
    ...entries.filter(({ game }) => game && mentions(game.title, typed)),
  ]);
  return [...found].map((entry) => ({ value: entry.key, label: labelOf(entry) }));
}

export function helpStep(context: RequestContext): Step<Effect> {
  return tableStep(STEP.help, t`Rules`, () => draft("", (key) => helpPanel(context, key)));
}

function helpPanel(context: RequestContext, key: string): Next {
  const entries = everyEntry(context);
  const shown = entries.find((entry) => entry.key === key);
  const game = shown?.game ?? context.participant?.game;
  // With no game in view, each game's first topic stands for it.
  const near = entries.filter(
    (entry) => !entry.game || (game ? entry.game === game : entry.topic === entry.game.help?.[0]),
  );
  const option = (entry: Entry): Option => ({
    value: entry.key,
    label: entry.topic.title,
    description: entry.game?.title,
  });
  const entry = shown ?? (game && near[0]);
  return panel(entry ? topicPage(entry) : welcome(context), [
    menu("t", t`Read about…`, near.slice(0, MOST_LISTED), option, (next) => redraft(next.key)),
  ]);
}

function topicPage({ topic, game }: Entry): Page {
  return {
    title: topic.title,
    text: topic.text,
    sections: topic.ruling ? [{ heading: t`Our ruling`, text: topic.ruling }] : [],
    footnote: game && t`${game.title} is by ${game.credit}. This bot is unofficial.`,
  };
}

function welcome({ services }: RequestContext): Page {
  return {
    title: "Clowder",
    text: paragraphs(
      md`I run cat role-playing games. Use \`/game start\` in a channel or thread, and follow the buttons. You need not know the rules.`,
      lines(...services.games.map(({ title, credit }) => md`**${title}**, by ${credit}`)),
    ),
    footnote: t`This bot is unofficial.`,
  };
}
