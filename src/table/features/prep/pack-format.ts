/** A pack: one table's preparation, as a file. */

import { Document, Scalar, visit } from "yaml";
import * as z from "zod";
import type { Game } from "../../../engine/game.ts";
import type { Language } from "../../../engine/language.ts";
import type { PrepKind } from "../../../engine/prep.ts";
import { PREP_LIMITS, type PrepEntry } from "../../../engine/prep.ts";
import { tidy } from "../../../engine/user-text.ts";
import { t } from "../../../engine/words.ts";
import { fieldsSchema, kindsOf, SCENE } from "../../core/reducer/desk-kinds.ts";

export const PACK_VERSION = 2;

/**
 * `pieces` are YAML's tokens: keys, values, punctuation, comments and line breaks. `stretch` is the
 * length of any one of them. The fullest desk has fewer `lines`, even if each holds one letter.
 */
export const PACK_LIMITS = {
  bytes: 2 ** 20,
  lines: 200_000,
  pieces: 30_000,
  stretch: 30_000,
  depth: 12,
  aliases: 50,
} as const;

export interface Pack {
  readonly game: Game;
  readonly entries: readonly PrepEntry[];
  /** A shipped adventure that is in English because its translation is not a sound pack. */
  readonly isUntranslated?: boolean;
}

export function titleOf({ game, entries }: Pack): string {
  return entries.find(({ kind }) => kind === "hook")?.name ?? game.title;
}

export function packSchema(game: Game): z.ZodObject {
  const lists = kindsOf(game).map((kind) => {
    const fields = fieldsSchema(kind);
    const list = kind.isSingle ? fields : z.array(fields).max(PREP_LIMITS.entries);
    return [kind.key, list.optional().describe(String(kind.heading))] as const;
  });
  return z.strictObject({
    pack: z.int().min(1).max(PACK_VERSION).describe("The version of this format."),
    game: z.literal(game.id),
    ...Object.fromEntries(lists),
  });
}

/** A field's name as the format has it, however it was capitalised or spaced. */
export function fieldName(typed: string): string {
  return typed.toLowerCase().replace(/(?<=[a-z])[ _](?=[a-z])/g, "-");
}

/** The names of a version's fields. A text of version 1 may start a line with one that came later. */
export function fieldNamesOf(game: Game, version = PACK_VERSION): Set<string> {
  const isInFirst = ({ use, change }: PrepKind): boolean =>
    use !== "counter" && !(use === "setting" && change);
  const kinds =
    version > 1
      ? kindsOf(game)
      : kindsOf(game)
          .filter(isInFirst)
          .map((kind) => (kind.use === "scene" ? SCENE : kind));
  return new Set([
    ...kinds.flatMap((kind) => [kind.key, ...Object.keys(fieldsSchema(kind).shape)]),
    ...(version > 1 ? ["success", "failure", "success-fills", "failure-fills"] : []),
  ]);
}

/** The lines of a text that read as fields. Prose may well start one with "Name:", so only a secret is known by a capital. */
export function fieldLines(
  text: string,
  fields: ReadonlySet<string>,
): { field: string; isItem: boolean; offset: number }[] {
  return [...text.matchAll(/^[ \t]*(- +)?([\w-]+) ?(?::|(?<=secret ?)[-–—=])/gim)]
    .map(({ 1: dash, 2: typed = "", index: offset }) => ({
      field: dash || /^secret$/i.test(typed) ? fieldName(typed) : typed,
      isItem: dash !== undefined,
      offset,
    }))
    .filter(({ field }) => fields.has(field));
}

/** A pack's JSON Schema, with which editors can check one as it is typed. */
export function packJsonSchema(games: readonly Game[]): object {
  const schema = z.union(games.map(packSchema)).meta({ title: "A Clowder pack" });
  return z.toJSONSchema(schema, { io: "input", target: "draft-7" });
}

export function writePack({ game, entries }: Pack, language?: Language): string {
  const lists = kindsOf(game).flatMap(({ id, key, isSingle }) => {
    const list = entries.flatMap(({ kind, name, text, secret, ...fields }) =>
      kind === id
        ? [{ name, text: text || undefined, secret: secret || undefined, ...fields }]
        : [],
    );
    return list.length > 0 ? [[key, isSingle ? list[0] : list] as const] : [];
  });
  const document = new Document(
    { pack: PACK_VERSION, game: game.id, ...Object.fromEntries(lists) },
    { aliasDuplicateObjects: false },
  );
  // On a line of its own, such text would be taken for a field that has slipped.
  const fields = fieldNamesOf(game);
  visit(document, {
    Scalar(_, node) {
      const text = String(node.value);
      if (text.includes("\n") && fieldLines(text, fields).length > 0)
        node.type = Scalar.QUOTE_DOUBLE;
    },
  });
  const yaml = document.toString({
    blockQuote: "literal",
    lineWidth: 0,
    doubleQuotedMinMultiLineLength: Number.POSITIVE_INFINITY,
  });
  const note = t`A Clowder pack. It holds the host's secrets. /pack load brings it to a table.`;
  return `# ${tidy(note.in(language))}\n${yaml}`;
}
