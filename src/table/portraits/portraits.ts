/** A cast member's portrait: what the game says of them, under what their player has chosen. */
import { createHash } from "node:crypto";
import { z } from "zod";
import type { CastMember } from "../../engine/cast.ts";
import { COATS, EARS, EYES, type Looks, MARKINGS, type Portrait } from "../../engine/portrait.ts";
import type { Services } from "../services.ts";
import type { Table } from "../storage/table.ts";

const ChosenLooks = z.object({
  coat: z.enum(COATS).optional(),
  markings: z.enum(MARKINGS).optional(),
  eyes: z.enum(EYES).optional(),
  ears: z.enum(EARS).optional(),
});

/** Give it to `portraitPng`. `member` comes from `castOf`, or is `NARRATOR`. */
export function portraitOf(
  { store }: Pick<Services, "store">,
  { row }: Pick<Table, "row">,
  { id, likeness }: CastMember,
): Portrait {
  const stored = store.portraits.get(row.key, id);
  const chosen = ChosenLooks.parse(JSON.parse(stored?.looks ?? "{}"));
  const { figure, suits = {}, details = {} } = likeness;
  const hash = createHash("sha256").update(`${row.id} ${id}`).digest();
  const pick = <T>(from: readonly T[], at: number): T =>
    from[hash.readUInt16BE(2 * at) % from.length] as T;
  const looks: Looks = {
    coat: chosen.coat ?? pick(suits.coat ?? COATS, 0),
    markings: chosen.markings ?? pick(suits.markings ?? MARKINGS, 1),
    eyes: chosen.eyes ?? pick(suits.eyes ?? EYES, 2),
    ears: chosen.ears ?? pick(suits.ears ?? EARS, 3),
  };
  return { figure, details, looks, upload: stored?.upload ?? undefined };
}
