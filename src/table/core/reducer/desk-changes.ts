/** What can be done to a desk. */

import * as z from "zod";
import { CastPortrait } from "../../../engine/desk-index.ts";
import type { Game } from "../../../engine/game.ts";
import { PREP_LIMITS, type PrepEntry } from "../../../engine/prep.ts";
import { SCRIPT_LIMITS } from "../../../engine/script.ts";
import { PlayerId } from "../../../engine/seats.ts";
import { userText } from "../../../engine/user-text.ts";
import { t } from "../../../engine/words.ts";
import { entrySchema } from "./desk-kinds.ts";
import { COUNTER_LIMITS } from "./script-fields.ts";

export type PrepChange = z.infer<ReturnType<typeof schemaFor>>;
export type ChangeOf<Type extends PrepChange["type"]> = Extract<PrepChange, { type: Type }>;

const Id = z.int();
const Told = userText(t`That text`, PREP_LIMITS.text, { blank: true, multiline: true });
const Place = z.int().min(0).max(SCRIPT_LIMITS.rolls);

/** What the board shows of a counter. */
const Face = z.object({ name: userText(t`A name`, COUNTER_LIMITS.name), size: z.int().min(1) });

/** Sets a counter. With a face, it goes on the board. */
const Count = z.object({
  id: Id,
  value: z.int().min(0),
  face: Face.optional(),
  /** Other people's records leave its value out. */
  isSecret: z.boolean().optional(),
});
export type Count = z.infer<typeof Count>;

/** A change that tells the table something holds all that is told, so a record replays without the desk's words. */
function schemaFor(game: Game) {
  return z.discriminatedUnion("type", [
    z.object({
      type: z.literal("put"),
      entries: z
        .array(
          z.object({
            /** It takes that entry's place, and if it is `untold`, goes back off stage. */
            id: Id.optional(),
            untold: z.boolean().optional(),
            /** Some of its words went when their writer was erased. */
            erased: z.boolean().optional(),
            /** An earlier story ended without it, so the scene card does not lead to it. */
            passed: z.boolean().optional(),
            entry: entrySchema(game),
            face: Face.optional(),
          }),
        )
        .min(1),
      /** The entries that make way for them. */
      drops: z.array(Id).optional(),
    }),
    z.object({ type: z.literal("drop"), id: Id, others: z.array(Id).optional() }),
    z.object({
      type: z.literal("reveal"),
      id: Id,
      kind: z.string(),
      name: userText(t`A name`, PREP_LIMITS.name),
      text: Told.optional(),
      portrait: CastPortrait.optional(),
      /** It becomes the scene card. */
      card: z
        .object({ isScripted: z.boolean(), complications: Place, counts: z.array(Count) })
        .optional(),
    }),
    /** Goes with the game's call for one of the card's rolls. */
    z.object({ type: z.literal("try"), id: Id, roll: Place, who: z.array(PlayerId) }),
    /** Reads out some of the card's words, or with a counter's id, what follows from its filling. */
    z.object({
      type: z.literal("tell"),
      id: Id,
      text: Told.optional(),
      key: z
        .string()
        .regex(/^[a-z0-9.]{1,12}$/)
        .optional(),
      complication: Place.optional(),
      /** It is the outcome of the roll in hand, which comes to these counts. */
      counts: z.array(Count).optional(),
    }),
    Count.extend({ type: z.literal("count") }),
    z.object({ type: z.literal("stop-count"), id: Id }),
    /** Puts the scene card away, and passes over the scenes that are left. */
    z.object({ type: z.literal("close"), id: Id }),
  ]);
}

const schemas = new WeakMap<Game, z.ZodType<PrepChange>>();

export function changeSchema(game: Game): z.ZodType<PrepChange> {
  const schema = schemas.get(game) ?? schemaFor(game);
  schemas.set(game, schema);
  return schema;
}

const SEALED: PrepEntry = { kind: "note", name: "[private]" };

/** The same change with nothing of its entries left, not even their kinds or numbers. */
export function sealed(change: PrepChange): PrepChange {
  const open = (counts: readonly Count[]): Count[] => counts.filter(({ isSecret }) => !isSecret);
  switch (change.type) {
    case "put":
      return { ...change, entries: change.entries.map((each) => ({ ...each, entry: SEALED })) };
    case "reveal": {
      const { card } = change;
      return card
        ? { ...change, card: { ...card, complications: 0, counts: open(card.counts) } }
        : change;
    }
    case "tell":
      return change.counts ? { ...change, counts: open(change.counts) } : change;
    case "count":
      return change.isSecret ? { ...change, value: 0 } : change;
    default:
      return change;
  }
}
