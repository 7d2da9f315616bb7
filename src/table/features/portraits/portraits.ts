/** A cast member's portrait: what the game says of them, under what has been chosen for them. */

import { createHash } from "node:crypto";
import * as z from "zod";
import { type CastMember, idsOf } from "../../../engine/cast.ts";
import { castOf } from "../../../engine/game.ts";
import { fingerprint, tryParseJson } from "../../../engine/json.ts";
import { folded } from "../../../engine/names.ts";
import type { Page } from "../../../engine/page.ts";
import {
  COATS,
  EARS,
  EYES,
  FACES,
  type Face,
  isEmblem,
  type Looks,
  MARKINGS,
  type Portrait,
} from "../../../engine/portrait.ts";
import { hostOf, isExtraSeat, type PlayerId } from "../../../engine/seats.ts";
import type { PortraitRow } from "../../../store/portraits.ts";
import type { Services } from "../../core/model/services.ts";
import { languageAt, type Table } from "../../core/model/table.ts";
import { aboutOf } from "../prep/index.ts";
import { looksIn } from "./description.ts";
import { faceIn } from "./faces.ts";

const ChosenLooks = z.object({
  face: z.enum(FACES).nullish(),
  coat: z.enum(COATS).optional(),
  markings: z.enum(MARKINGS).optional(),
  eyes: z.enum(EYES).optional(),
  ears: z.enum(EARS).optional(),
});

/** Nobody gets the stranger looks by chance. */
const EVERYDAY = {
  coat: COATS,
  markings: ["tabby", "tuxedo", "plain", "calico", "patch", "blaze", "spots"],
  eyes: ["green", "gold", "blue", "copper"],
  ears: ["pointed", "tall", "round", "folded", "tufted"],
} as const;

export const NO_UPLOAD = { upload: null, framing: null, emoji: null } as const;

/** What has been chosen for a drawing. */
export interface Choices extends Partial<Looks> {
  readonly face?: Face | undefined;
}

export function chosenLooks(stored: PortraitRow | undefined): Choices {
  const { face, ...looks } = tryParseJson(ChosenLooks, stored?.looks) ?? {};
  // Earlier versions stored no face, and drew a cat for anyone who was given looks.
  if (face === undefined && Object.keys(looks).length > 0) return { face: "cat", ...looks };
  return face ? { face, ...looks } : looks;
}

/** Choices as they are stored. */
export function storedLooks({ face, ...looks }: Choices): string {
  return JSON.stringify({ face: face ?? null, ...looks });
}

/** Looks that stay the same for as long as the member's id does. */
function looksByChance(tableId: string, { id, player, likeness }: CastMember): Looks {
  const hashOf = (text: string): Buffer => createHash("sha256").update(text).digest();
  const own = hashOf(`${tableId} ${id}`);
  // Players' first characters take coats in turn, so that a small avatar tells them apart.
  const coat =
    id === player && !isExtraSeat(id)
      ? hashOf(tableId).readUInt8(0) + Number(id.slice(1))
      : own.readUInt8(0);
  const from = { ...EVERYDAY, ...likeness.suits };
  const pick = <T>(list: readonly T[], at: number): T => list[at % list.length] as T;
  return {
    coat: pick(from.coat, coat),
    markings: pick(from.markings, own.readUInt8(1)),
    eyes: pick(from.eyes, own.readUInt8(2)),
    ears: pick(from.ears, own.readUInt8(3)),
  };
}

/** A member's portrait, for `portraitPng` to draw. `member` comes from `castOf`, or `narratorIn`. */
export function portraitOf(services: Services, table: Table, member: CastMember): Portrait {
  const { row } = table;
  const stored = storedPortrait(services, table, member);
  const chosen = chosenLooks(stored);
  const about = aboutOf(services, table, member) ?? "";
  const described = looksIn(about, languageAt(table));
  const byChance = looksByChance(row.id, member);
  const { figure, isGuess, details = {} } = member.likeness;
  const face = chosen.face ?? (isGuess ? faceIn(member.name, about, languageAt(table)) : undefined);
  return {
    // A cat keeps its build.
    figure: face === "cat" && !isEmblem(figure) ? figure : (face ?? figure),
    details,
    looks: {
      coat: chosen.coat ?? described.coat ?? byChance.coat,
      markings: chosen.markings ?? described.markings ?? byChance.markings,
      eyes: chosen.eyes ?? described.eyes ?? byChance.eyes,
      ears: chosen.ears ?? described.ears ?? byChance.ears,
    },
    upload: stored?.upload ?? undefined,
    framing: stored?.framing ?? undefined,
  };
}

export function castMemberAt(
  { game, match }: Table,
  viewer: PlayerId,
  subject: NonNullable<Page["portrait"]>,
): CastMember | undefined {
  return castOf(game, match.state, viewer).find(({ id, role, player }) =>
    "id" in subject ? id === subject.id : role === "playing" && player === subject.player,
  );
}

/** Where the portrait of one whom an undo has unmade waits for them to come on again. */
function parkedId({ name }: CastMember): string {
  return `was.${fingerprint(folded(name), 9)}`;
}

export function storedPortrait(
  { store }: Services,
  { row }: Table,
  member: CastMember,
): PortraitRow | undefined {
  const ids = [...idsOf(member), ...(member.role === "supporting" ? [parkedId(member)] : [])];
  return ids.flatMap((id) => store.portraits.get(row.key, id) ?? [])[0];
}

/** Files under its name the portrait of a foe that an undo has unmade, since the next foe will have its id. */
export function parkUnmadePortraits({ store }: Services, before: Table, after: Table): void {
  const castAt = ({ game, match: { state } }: Table): CastMember[] =>
    castOf(game, state, hostOf(state));
  const left = new Set(castAt(after).map(({ id }) => id));
  for (const member of castAt(before)) {
    const stored = !left.has(member.id) && store.portraits.get(before.row.key, member.id);
    if (!stored) continue;
    store.portraits.drop(before.row.key, member.id);
    store.portraits.put({ ...stored, castId: parkedId(member) });
  }
}
