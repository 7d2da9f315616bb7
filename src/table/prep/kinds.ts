/** The kinds of entry on a game's desk, and the schema of each. */
import { z } from "zod";
import { CastPortrait } from "../../engine/desk-index.ts";
import type { Game } from "../../engine/game.ts";
import { isSameName } from "../../engine/names.ts";
import { PREP_LIMITS, type PrepEntry, type PrepKind } from "../../engine/prep.ts";
import { userText } from "../../engine/user-text.ts";

const NOTES = { label: "Notes, for you alone", example: "The key is under the flowerpot" };

export const HOOK: PrepKind = {
  id: "hook",
  key: "hook",
  label: "Hook",
  heading: "Hook",
  icon: "📖",
  use: "reading",
  isSingle: true,
  name: { label: "The adventure's title", example: "The Case of the Missing Moon" },
  text: { label: "How it starts, to be read out", example: "The moon did not come up last night" },
  secret: { label: "What is really going on, for you alone", example: "A magpie has it" },
};

const SCENE: PrepKind = {
  id: "scene",
  key: "scenes",
  label: "Planned scene",
  heading: "Scenes",
  icon: "🎬",
  use: "scene",
  name: { label: "Title", example: "Up on the rooftops" },
  text: { label: "Its opening, to be read out", example: "The tiles are wet, and something hums" },
  secret: NOTES,
};

const ENDING: PrepKind = {
  id: "ending",
  key: "ending",
  label: "Ending",
  heading: "Ending",
  icon: "🌙",
  use: "reading",
  isSingle: true,
  name: { label: "Title", example: "Home by breakfast" },
  text: { label: "How it ends, to be read out", example: "The moon rises, a little dented" },
  secret: NOTES,
};

export const CAST: PrepKind = {
  id: "cast",
  key: "cast",
  label: "Cast member",
  heading: "Cast",
  icon: "🎭",
  use: "reveal",
  name: { label: "Name", example: "Mrs. Okra", limit: 32 },
  text: { label: "Their public face", example: "Runs the bakery, and smells of it" },
  secret: { label: "Their secret", example: "She has always understood cats" },
  fields: { portrait: CastPortrait.optional().describe("How they are drawn.") },
};

const NOTE: PrepKind = {
  id: "note",
  key: "notes",
  label: "Note",
  heading: "Notes",
  icon: "📝",
  use: "note",
  name: { label: "Title", example: "If they go to the harbour" },
  text: NOTES,
};

/** In the order of a pack, and of the desk. */
export function kindsOf({ prep }: Game): readonly PrepKind[] {
  return [HOOK, SCENE, ENDING, CAST, ...(prep?.kinds ?? []), NOTE];
}

export function kindNamed(game: Game, id: string): PrepKind {
  return kindsOf(game).find((kind) => kind.id === id) ?? NOTE;
}

/** One takes the other's place on a desk. */
export function isSameEntry(game: Game, one: PrepEntry, other: PrepEntry): boolean {
  if (one.kind !== other.kind) return false;
  return kindNamed(game, one.kind).isSingle === true || isSameName(one.name, other.name);
}

/** An entry without its kind, as a pack has it. */
export function fieldsSchema(kind: PrepKind): z.ZodObject {
  const prose = (what: string, limit: number): z.ZodOptional =>
    userText(what, limit, { blank: true, isPrivate: true, multiline: true }).optional();
  const name = userText("A name", kind.name.limit ?? PREP_LIMITS.name, { isPrivate: true });
  const { text, secret } = kind;
  return z
    .strictObject({
      name: kind.isSingle ? name.default(String(kind.label)) : name,
      ...(text && {
        text: prose("That text", text.limit ?? PREP_LIMITS.text).describe(String(text.label)),
      }),
      ...(secret && {
        secret: prose("A secret", PREP_LIMITS.secret).describe(String(secret.label)),
      }),
      ...kind.fields,
    })
    .superRefine((entry, context) => {
      const message =
        context.issues.length === 0 && kind.problem?.({ kind: kind.id, ...entry } as PrepEntry);
      if (message) context.addIssue({ code: "custom", message: String(message) });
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
