/** What a GM can prepare: a hometown, the humans' problems, foes, Disasters and ready-made kitties. */

import * as z from "zod";
import { present } from "../../engine/controls.ts";
import { canonical } from "../../engine/json.ts";
import { isSameName } from "../../engine/names.ts";
import type { EntryForm, Prep, PrepEntry, PrepKind } from "../../engine/prep.ts";
import { bullets, lines, listed, type Markdown, md } from "../../engine/text.ts";
import { t } from "../../engine/words.ts";
import {
  type Action,
  Difficulty,
  FoeOwieLimit,
  type FoeSheet,
  ReactionText,
  Sheet,
} from "./actions.ts";
import { DIFFICULTY, LIMITS, MOST, REACTION_KINDS } from "./content.ts";
import { direction } from "./direction.ts";
import type { Event } from "./events.ts";
import { readyFoe } from "./ideas.ts";
import { allAt } from "./rules/foes.ts";
import { attributesFrom, difficultyField } from "./screens/fields.ts";
import {
  numberFields,
  reactionField,
  reactionsFrom,
  USUAL_FOE_LIMIT,
} from "./screens/foe-forms.ts";
import { attributesLine, REACTION_WORDS } from "./screens/wording.ts";
import type { FoeView, View } from "./view.ts";

type Kind = PrepKind<Action, View>;

const Rating = Difficulty.default(DIFFICULTY.typical);
const Lines = z.array(ReactionText).max(MOST.reactions).optional();
const REACTIONS = {
  hurts: Lines.describe("Reactions that give a kitty an Owie."),
  heals: Lines.describe("Reactions that heal an Owie."),
  words: Lines.describe("Reactions that are just words."),
};
const Foe = z.object({
  cute: Rating,
  cunning: Rating,
  fierce: Rating,
  "owie-limit": FoeOwieLimit.default(USUAL_FOE_LIMIT),
  ...REACTIONS,
});
const Disaster = z.object({ difficulty: Rating, ...REACTIONS });
type Reactions = Pick<z.infer<typeof Foe>, keyof typeof REACTIONS>;

function reactionsIn(lists: Reactions): FoeSheet["reactions"] {
  return REACTION_KINDS.flatMap((kind) => (lists[kind] ?? []).map((text) => ({ kind, text })));
}

function listsOf(reactions: FoeSheet["reactions"]): Reactions {
  return Object.fromEntries(
    REACTION_KINDS.map((kind) => {
      const texts = reactions.flatMap((each) => (each.kind === kind ? each.text : []));
      return [kind, texts.length > 0 ? texts : undefined];
    }),
  );
}

export function foeSheetOf(entry: PrepEntry): FoeSheet {
  const { name } = entry;
  if (entry.kind === "disaster") {
    const { difficulty, ...lists } = Disaster.parse(entry);
    return { kind: "disaster", name, difficulty, reactions: reactionsIn(lists) };
  }
  const { cute, cunning, fierce, "owie-limit": owieLimit, ...lists } = Foe.parse(entry);
  return {
    kind: "foe",
    name,
    difficulties: { cute, cunning, fierce },
    owieLimit,
    reactions: reactionsIn(lists),
  };
}

export function foeEntryOf(sheet: FoeSheet): PrepEntry {
  const numbers =
    sheet.kind === "foe"
      ? { ...sheet.difficulties, "owie-limit": sheet.owieLimit }
      : { difficulty: sheet.difficulty };
  return { kind: sheet.kind, name: sheet.name, ...numbers, ...listsOf(sheet.reactions) };
}

function foeDetails(entry: PrepEntry): Markdown {
  const sheet = foeSheetOf(entry);
  return lines(
    sheet.kind === "foe"
      ? md`🔒 ${attributesLine(sheet.difficulties)} · Owie Limit ${sheet.owieLimit}`
      : md`🔒 Difficulty ${sheet.difficulty}`,
    bullets(sheet.reactions.map(({ kind, text }) => md`${text} (${REACTION_WORDS[kind]})`)),
  );
}

function foeForms(entry: PrepEntry): EntryForm[] {
  const sheet = foeSheetOf(entry);
  return [
    {
      key: "numbers",
      title: t`Numbers`,
      fields:
        sheet.kind === "foe"
          ? numberFields(sheet)
          : [difficultyField("difficulty", t`How hard is it to deal with?`, sheet.difficulty)],
      read: (answers) =>
        sheet.kind === "foe"
          ? { ...attributesFrom(answers), "owie-limit": Number(answers.text("limit")) }
          : { difficulty: Number(answers.text("difficulty")) },
    },
    {
      key: "reactions",
      title: t`Reactions`,
      fields: REACTION_KINDS.map((kind) => reactionField(kind, sheet.reactions)),
      read: (answers) => listsOf(reactionsFrom(answers)),
    },
  ];
}

const TROUBLE = {
  use: "reveal",
  isTrouble: true,
  change({ foes }, was, now) {
    const foe = foes.find(({ kind, name }) => kind === was?.kind && isSameName(name, was.name));
    if (!foe || !was || !now || canonical(foeSheetOf(was)) === canonical(foeSheetOf(now)))
      return undefined;
    const { name, reactions, ...sheet } = foeSheetOf(now);
    const numbers =
      sheet.kind === "foe"
        ? { difficulties: sheet.difficulties, owieLimit: sheet.owieLimit }
        : { difficulties: allAt(sheet.difficulty) };
    return { type: "edit-foe", foe: foe.id, name, reactions, ...numbers };
  },
  secret: { label: t`How to play it, for you alone`, example: t`It only wants to be asked in` },
  problem: (entry) =>
    reactionsIn(entry as Reactions).length > MOST.reactions
      ? t`A foe can have at most ${MOST.reactions} Reactions.`
      : undefined,
  details: foeDetails,
  forms: foeForms,
  action: (entry) => ({ type: "add-foe", sheet: foeSheetOf(entry) }),
} as const satisfies Partial<Kind>;

const { look, human, attributes, talents, flaw, powers } = Sheet.shape;
const Power = powers.element.shape;
const ReadyKitty = z.object({
  look: look.default(""),
  human: human.default(""),
  ...attributes.shape,
  talents,
  flaw,
  powers: z
    .array(
      z.strictObject({
        name: Power.name,
        heals: Power.heals.default(false),
        features: Power.features.default([]),
      }),
    )
    .min(1)
    .max(MOST.powers),
});

function kittySheetOf(entry: PrepEntry): Sheet {
  const { cute, cunning, fierce, ...rest } = ReadyKitty.parse(entry);
  return { name: entry.name, ...rest, attributes: { cute, cunning, fierce }, experience: 0 };
}

function kittyDetails(entry: PrepEntry): Markdown {
  const sheet = kittySheetOf(entry);
  return lines(
    sheet.look,
    attributesLine(sheet.attributes),
    md`**Talent:** ${listed(sheet.talents)}`,
    md`**Flaw:** ${sheet.flaw}`,
    md`**Magical Power:** ${listed(sheet.powers.map(({ name }) => name))}`,
    sheet.human && md`**Human:** ${sheet.human}`,
  );
}

const kinds: readonly Kind[] = [
  {
    id: "hometown",
    key: "hometown",
    label: t`Hometown`,
    heading: t`Hometown`,
    icon: "🏘️",
    use: "reveal",
    isSingle: true,
    name: { label: t`Its name`, example: t`Puddleby` },
    text: {
      label: t`What every kitty knows of it`,
      example: t`A harbour, a hill and nine bakeries`,
    },
    secret: { label: t`What is wrong there, for you alone`, example: t`The lighthouse is lonely` },
  },
  {
    id: "problem",
    key: "problems",
    label: t`A human's problem`,
    heading: t`The humans' problems`,
    icon: "💭",
    use: "reveal",
    name: { label: t`Whose problem?`, example: t`Ines can't sleep` },
    text: { label: t`What the kitties notice`, example: t`She sits up all night with the lamp on` },
    secret: { label: t`What would help, for you alone`, example: t`She misses her old room` },
  },
  {
    ...TROUBLE,
    id: "foe",
    key: "foes",
    label: t`Foe`,
    heading: t`Foes`,
    icon: "👹",
    name: { label: t`Name`, example: t`The Garden Troll`, limit: LIMITS.name },
    text: { label: t`How it makes its entrance`, example: t`The compost heap stands up` },
    fields: Foe.shape,
  },
  {
    ...TROUBLE,
    id: "disaster",
    key: "disasters",
    label: t`Disaster`,
    heading: t`Disasters`,
    icon: "🌪️",
    name: { label: t`Name`, example: t`The Toppling Bookcase`, limit: LIMITS.name },
    text: { label: t`How it strikes`, example: t`There is a long, slow creak` },
    fields: Disaster.shape,
  },
  {
    id: "kitty",
    key: "kitties",
    label: t`Ready-made kitty`,
    heading: t`Ready-made kitties`,
    icon: "🐱",
    use: "character",
    name: { label: t`Name`, example: t`Captain Whiskers`, limit: LIMITS.name },
    fields: ReadyKitty.shape,
    details: kittyDetails,
    action: (entry) => ({ type: "bring", sheet: kittySheetOf(entry), isReadyMade: true }),
  },
];

function onStage({ kind, name, secrets }: FoeView): PrepEntry | undefined {
  if (!secrets) return undefined;
  const { difficulties, owieLimit = USUAL_FOE_LIMIT, reactions } = secrets;
  const common = { name, reactions };
  return foeEntryOf(
    kind === "foe"
      ? { kind, ...common, difficulties, owieLimit }
      : { kind, ...common, difficulty: difficulties.cute },
  );
}

export const prep: Prep<View, Action, Event> = {
  kinds,
  direction,
  holdBack({ stage, language }, action) {
    if (action.type !== "add-foe" && action.type !== "ready-foe") return undefined;
    if (stage !== "lobby" && !action.hidden) return undefined;
    return foeEntryOf(action.type === "add-foe" ? action.sheet : readyFoe(action.ready, language));
  },
  inGame: ({ foes }) => present(foes.map(onStage)),
};
