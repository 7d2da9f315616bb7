import { createHash } from "node:crypto";
import * as z from "zod";
import { canonical } from "../../engine/json.ts";
import { PlayerId } from "../../engine/seats.ts";

export const RECORD_NAME = "clowder-record";
export const RECORD_VERSION = 2;

/** How long after a game's end anyone's export gives its seed. */
export const SEED_WAIT_HOURS = 24;

const Hex = z.string().regex(/^[0-9a-f]{64}$/);
const Typed = z.looseObject({ type: z.string() });

/** Until the seed is out, an entry has no `action` or `draws`, and only its public events. */
export const RecordEntry = z.object({
  position: z.int().nonnegative(),
  at: z.string(),
  actor: PlayerId.nullable(),
  deed: z.string(),
  moderator: z.boolean().optional(),
  rules: z.int().optional(),
  action: Typed.optional(),
  draws: z
    .array(
      z.tuple([
        z
          .int()
          .min(1)
          .max(2 ** 32),
        z.int(),
      ]),
    )
    .optional(),
  events: z.array(
    z.object({ by: z.enum(["table", "game"]), to: PlayerId.optional(), event: Typed }),
  ),
  check: z.string(),
});
export type RecordEntry = z.infer<typeof RecordEntry>;

export const GameRecord = z.object({
  format: z.literal(RECORD_NAME),
  version: z.literal([1, RECORD_VERSION]),
  game: z.string().max(100),
  stage: z.string(),
  seedHash: Hex,
  seed: Hex.optional(),
  /** Someone's words were erased in such a way that the actions no longer replay. */
  redacted: z.boolean(),
  players: z.record(PlayerId, z.string()),
  /** Entries in the whole game. A long one is split over several files. */
  length: z.int().positive(),
  seal: z.string(),
  entries: z.array(RecordEntry),
});
export type GameRecord = z.infer<typeof GameRecord>;

/** A record whose entries need not all be in memory. They can be gone through more than once. */
export type LongRecord = Omit<GameRecord, "entries"> & { readonly entries: Iterable<RecordEntry> };

/** Chains each entry to the one before, so that an edit shows even where a replay would allow it. */
export function checkOf(previous: string, entry: Omit<RecordEntry, "check">): string {
  return digest(previous, { ...entry, check: undefined });
}

/** Ends the chain with the record's other fields, so that it can't be renamed or cut short unseen. */
export function sealOf({ entries, ...header }: Omit<GameRecord, "seal">): string {
  return digest(entries.at(-1)?.check ?? "", { ...header, seal: undefined });
}

function digest(previous: string, content: unknown): string {
  return createHash("sha256")
    .update(previous)
    .update(canonical(content))
    .digest("hex")
    .slice(0, 16);
}
