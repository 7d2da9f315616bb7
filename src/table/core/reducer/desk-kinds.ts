/** The kinds of entry on a game's desk, and the schema of each. */

import * as z from "zod";
import { CastPortrait } from "../../../engine/desk-index.ts";
import type { Game } from "../../../engine/game.ts";
import type { Language } from "../../../engine/language.ts";
import { memoised } from "../../../engine/memo.ts";
import { isSameName } from "../../../engine/names.ts";
import { PREP_LIMITS, type PrepEntry, type PrepKind } from "../../../engine/prep.ts";
import { issue, userText } from "../../../engine/user-text.ts";
import { inContext, inLanguage, t, type Words } from "../../../engine/words.ts";
import { COUNTER_LIMITS, CounterFields, sceneFields } from "./script-fields.ts";

const NOTES = { label: t`Notes, for you alone`, example: t`The key is under the flowerpot` };

export const HOOK: PrepKind = {
  id: "hook",
  key: "hook",
  label: inContext("an adventure's opening")`Hook`,
  heading: inContext("an adventure's opening")`Hook`,
  icon: "📖",
  use: "reading",
  isSingle: true,
  name: { label: t`The adventure's title`, example: t`The Case of the Missing Moon` },
  text: {
    label: t`How it starts, to be read out`,
    example: t`The moon did not come up last night`,
  },
  secret: { label: t`What is really going on, for you alone`, example: t`A magpie has it` },
};

export const SCENE: PrepKind = {
  id: "scene",
  key: "scenes",
  label: t`Planned scene`,
  heading: t`Scenes`,
  icon: "🎬",
  use: "scene",
  name: { label: t`Title`, example: t`Up on the rooftops` },
  text: {
    label: t`Its opening, to be read out`,
    example: t`The tiles are wet, and something hums`,
  },
  secret: NOTES,
};

export const ENDING: PrepKind = {
  id: "ending",
  key: "ending",
  label: t`Ending`,
  heading: t`Ending`,
  icon: "🌙",
  use: "reading",
  isSingle: true,
  name: { label: t`Title`, example: t`Home by breakfast` },
  text: { label: t`How it ends, to be read out`, example: t`The moon rises, a little dented` },
  secret: NOTES,
};

export const CAST: PrepKind = {
  id: "cast",
  key: "cast",
  label: t`Cast member`,
  heading: inContext("the supporting characters")`Cast`,
  icon: "🎭",
  use: "reveal",
  name: { label: t`Name`, example: t`Mrs. Okra`, limit: 32 },
  text: { label: t`Their public face`, example: t`Runs the bakery, and smells of it` },
  secret: { label: t`Their secret`, example: t`She has always understood cats` },
  fields: {
    portrait: CastPortrait.optional().describe(
      "How they are drawn. Without it, or with `stranger`, their name and text decide.",
    ),
  },
};

const NOTE: PrepKind = {
  id: "note",
  key: "notes",
  label: t`Note`,
  heading: t`Notes`,
  icon: "📝",
  use: "note",
  name: { label: t`Title`, example: t`If they go to the harbour` },
  text: NOTES,
};

export const COUNTER: PrepKind = {
  id: "counter",
  key: "counters",
  label: t`Counter`,
  heading: t`Counters`,
  icon: "⏱️",
  use: "counter",
  name: { label: t`Name`, example: t`The rising flood`, limit: COUNTER_LIMITS.name },
  text: { label: t`What is read out when it fills`, example: t`The water reaches the top stair` },
  secret: NOTES,
  fields: CounterFields.shape,
};

/** A game's kinds, in the order of a pack and of the desk. */
export const kindsOf = memoised(({ prep }: Game): readonly PrepKind[] => {
  const scene = { ...SCENE, fields: sceneFields(prep?.direction?.rolls) };
  return [HOOK, scene, ENDING, CAST, ...(prep?.kinds ?? []), COUNTER, NOTE];
});

export function kindNamed(game: Game, id: string): PrepKind {
  return kindsOf(game).find((kind) => kind.id === id) ?? NOTE;
}

/** Whether one entry takes the other's place on a desk. */
export function isSameEntry(game: Game, one: PrepEntry, other: PrepEntry): boolean {
  if (one.kind !== other.kind) return false;
  return kindNamed(game, one.kind).isSingle === true || isSameName(one.name, other.name);
}

/** Translates the name of an entry that a pack left unnamed, which is its kind's English label. */
export function withLocalName(game: Game, entry: PrepEntry, language: Language): PrepEntry {
  const { isSingle, label } = kindNamed(game, entry.kind);
  const isUnnamed = isSingle && entry.name === String(label);
  return isUnnamed ? { ...entry, name: inLanguage(label, language) } : entry;
}

/** An entry without its kind, as a pack has it. Defaults and descriptions are English, for the JSON Schema. */
export function fieldsSchema(kind: PrepKind): z.ZodObject {
  const prose = (what: Words, limit: number): z.ZodOptional =>
    userText(what, limit, { blank: true, isPrivate: true, multiline: true }).optional();
  const name = userText(t`A name`, kind.name.limit ?? PREP_LIMITS.name, { isPrivate: true });
  const { text, secret } = kind;
  return z
    .strictObject({
      name: kind.isSingle ? name.default(String(kind.label)) : name,
      ...(text && {
        text: prose(t`That text`, text.limit ?? PREP_LIMITS.text).describe(String(text.label)),
      }),
      ...(secret && {
        secret: prose(t`A secret`, PREP_LIMITS.secret).describe(String(secret.label)),
      }),
      ...kind.fields,
    })
    .superRefine((entry, context) => {
      const message =
        context.issues.length === 0 && kind.problem?.({ kind: kind.id, ...entry } as PrepEntry);
      if (message) context.addIssue({ code: "custom", message: issue(t`${message}`) });
    });
}

const schemas = new WeakMap<Game, z.ZodType<PrepEntry>>();

export function entrySchema(game: Game): z.ZodType<PrepEntry> {
  const withKind = (kind: PrepKind): z.ZodObject =>
    fieldsSchema(kind).safeExtend({ kind: z.literal(kind.id) });
  const schema =
    schemas.get(game) ??
    (z.discriminatedUnion(
      "kind",
      kindsOf(game).map(withKind) as [z.ZodObject],
    ) as z.ZodType as z.ZodType<PrepEntry>);
  schemas.set(game, schema);
  return schema;
}
