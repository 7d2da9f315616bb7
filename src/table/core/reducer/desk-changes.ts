/** What can be done to a desk. */

import { z } from "zod";
import { CastPortrait } from "../../../engine/desk-index.ts";
import type { Game } from "../../../engine/game.ts";
import { PREP_LIMITS, type PrepEntry } from "../../../engine/prep.ts";
import { userText } from "../../../engine/user-text.ts";
import { t } from "../../../engine/words.ts";
import { entrySchema } from "./desk-kinds.ts";

export type PrepChange =
  /** An entry with an id takes that one's place, and if it is `untold`, goes back off stage. */
  | {
      type: "put";
      entries: {
        id?: number | undefined;
        untold?: boolean | undefined;
        /** Some of its words went when their writer was erased. */
        erased?: boolean | undefined;
        entry: PrepEntry;
      }[];
    }
  | { type: "drop"; id: number }
  /** It holds all that the table is told, so a record replays without the desk's words. */
  | {
      type: "reveal";
      id: number;
      kind: string;
      name: string;
      text?: string | undefined;
      portrait?: CastPortrait | undefined;
    };

const schemas = new WeakMap<Game, z.ZodType<PrepChange>>();

export function changeSchema(game: Game): z.ZodType<PrepChange> {
  const schema =
    schemas.get(game) ??
    z.discriminatedUnion("type", [
      z.object({
        type: z.literal("put"),
        entries: z
          .array(
            z.object({
              id: z.int().optional(),
              untold: z.boolean().optional(),
              erased: z.boolean().optional(),
              entry: entrySchema(game),
            }),
          )
          .min(1),
      }),
      z.object({ type: z.literal("drop"), id: z.int() }),
      z.object({
        type: z.literal("reveal"),
        id: z.int(),
        kind: z.string(),
        name: userText(t`A name`, PREP_LIMITS.name),
        text: userText(t`That text`, PREP_LIMITS.text, { blank: true, multiline: true }).optional(),
        portrait: CastPortrait.optional(),
      }),
    ]);
  schemas.set(game, schema);
  return schema;
}

const SEALED: PrepEntry = { kind: "note", name: "[private]" };

/** The same change with nothing of its entries left, not even their kinds or numbers. */
export function sealed(change: PrepChange): PrepChange {
  if (change.type !== "put") return change;
  return { ...change, entries: change.entries.map((each) => ({ ...each, entry: SEALED })) };
}
