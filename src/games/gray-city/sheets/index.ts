/** Every sheet, and their parts by id. Another sheet is one file and one entry in this list. */
import { acroCat } from "./acro-cat.ts";
import { bruiser } from "./bruiser.ts";
import { dandy } from "./dandy.ts";
import { gremlin } from "./gremlin.ts";
import { magus } from "./magus.ts";
import { FELL_SHORT } from "./parts.ts";
import { shadow } from "./shadow.ts";
import type { Claim, Sheet, Slot, Special, Status, Tally, Track, Trait, Use } from "./types.ts";
import { wildcat } from "./wildcat.ts";

export const SHEETS: readonly Sheet[] = [bruiser, shadow, magus, gremlin, acroCat, dandy, wildcat];
export const SPECIALS: readonly Special[] = SHEETS.flatMap(({ moves }) => moves);

function statusesOf({ bond, statuses = [] }: Sheet): Status[] {
  return [bond.gives, ...statuses];
}

function traitsOf(sheet: Sheet): Trait[] {
  return [sheet, sheet.bond, ...sheet.moves, ...statusesOf(sheet)];
}

/** Every slot that a trait may bring, with those that its claims open. */
export function slotsIn({ slots = [], claims = [] }: Trait): Slot[] {
  return [...slots, ...claims.flatMap(({ opens }) => opens ?? [])];
}

const TRAITS = SHEETS.flatMap(traitsOf);
export const CLAIMS: readonly Claim[] = TRAITS.flatMap(({ claims = [] }) => claims);
export const USES: readonly Use[] = TRAITS.flatMap(({ uses = [] }) => uses);

const SLOTS = TRAITS.flatMap(slotsIn);
export const TRACKS: readonly Track[] = SLOTS.flatMap(({ track }) => track ?? []);
export const TALLIES: readonly Tally[] = TRAITS.flatMap(({ tallies = [] }) => tallies);

function finder<T extends { id: string }>(items: readonly T[]): (id: string) => T {
  const byId = new Map(items.map((item) => [item.id, item]));
  return (id) => {
    const item = byId.get(id);
    if (!item) throw new Error(`No sheet has a part called ${id}`);
    return item;
  };
}

export const sheetNamed = finder(SHEETS);
export const specialNamed = finder(SPECIALS);
export const statusNamed = finder([FELL_SHORT, ...SHEETS.flatMap(statusesOf)]);
export const traitNamed = finder(TRAITS);
export const claimNamed = finder(CLAIMS);
const anySlot = finder(SLOTS);
const anyUse = finder(USES);

/**
 * The slot with an id. Sheets word their goal, harm and healing differently, so a cat's own sheet
 * comes first.
 */
export function slotNamed(sheet: string, id: string): Slot {
  return sheetNamed(sheet).slots.find((slot) => slot.id === id) ?? anySlot(id);
}

export function abilityNamed(sheet: string, id: string): Use {
  return sheetNamed(sheet).uses?.find((use) => use.id === id) ?? anyUse(id);
}

export function trackIf(sheet: string, id: string): Track | undefined {
  const own = sheetNamed(sheet).slots.flatMap(({ track }) => track ?? []);
  return [...own, ...TRACKS].find((track) => track.id === id);
}
