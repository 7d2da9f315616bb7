/** A pack: one table's preparation, as a file. */

import { stringify } from "yaml";
import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import type { Language } from "../../engine/language.ts";
import { PREP_LIMITS, type PrepEntry } from "../../engine/prep.ts";
import { tidy } from "../../engine/user-text.ts";
import { t } from "../../engine/words.ts";
import { fieldsSchema, kindsOf } from "./kinds.ts";

export const PACK_VERSION = 1;

/** `pieces` are YAML's tokens: keys, values, punctuation, comments and line breaks. */
export const PACK_LIMITS = { bytes: 2 ** 20, pieces: 30_000, depth: 12, aliases: 50 } as const;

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

/** For editors, which can then check a pack as it is typed. */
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
  const yaml = stringify(
    { pack: PACK_VERSION, game: game.id, ...Object.fromEntries(lists) },
    { aliasDuplicateObjects: false, blockQuote: "literal", lineWidth: 0 },
  );
  const note = t`A Clowder pack. It holds the host's secrets. /pack load brings it to a table.`;
  return `# ${tidy(note.in(language))}\n${yaml}`;
}
