/** Every sheet, and their parts by id. Another sheet is one file and one entry in this list. */
import { type Homebrew, NO_HOMEBREW } from "../homebrew/definitions.ts";
import type { Cat } from "../state.ts";
import { acroCat } from "./acro-cat.ts";
import { bruiser } from "./bruiser.ts";
import { dandy } from "./dandy.ts";
import { gremlin } from "./gremlin.ts";
import { homebrewMove, homebrewSheet, homebrewStatus, isHomebrew } from "./homebrew.ts";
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
export const traitNamed = finder(TRAITS);
const ourSpecial = finder(SPECIALS);
const ourStatus = finder([FELL_SHORT, ...SHEETS.flatMap(statusesOf)]);
const ourClaim = finder(CLAIMS);
const anySlot = finder(SLOTS);
const anyUse = finder(USES);

/** A cat, or an event's note of one, with its copy of any homebrew that it has. */
export type Bearer = Pick<Cat, "sheet" | "homebrew">;

/** Our sheets, and then a table's own. */
export function sheetsWith({ sheets, moves }: Homebrew = NO_HOMEBREW): Sheet[] {
  return [...SHEETS, ...sheets.map((sheet) => homebrewSheet(sheet, moves))];
}

export function sheetOf({ sheet, homebrew = NO_HOMEBREW }: Bearer): Sheet {
  const written = homebrew.sheets.find(({ id }) => id === sheet);
  return written ? homebrewSheet(written, homebrew.moves) : sheetNamed(sheet);
}

export function specialNamed({ homebrew }: Bearer, id: string): Special {
  const written = homebrew?.moves.find((move) => move.id === id);
  return written ? homebrewMove(written) : ourSpecial(id);
}

export function movesOf(cat: Cat): Special[] {
  return cat.moves.map((id) => specialNamed(cat, id));
}

export function statusNamed(id: string): Status {
  return isHomebrew(id) ? homebrewStatus(id) : ourStatus(id);
}

/** A cat's sheet, its bond and its homebrew moves. */
function traitsBorneBy(bearer: Bearer): Trait[] {
  const sheet = sheetOf(bearer);
  return [sheet, sheet.bond, ...(bearer.homebrew?.moves.map(homebrewMove) ?? [])];
}

export function claimNamed(bearer: Bearer, id: string): Claim {
  if (!isHomebrew(id)) return ourClaim(id);
  return finder(traitsBorneBy(bearer).flatMap(({ claims = [] }) => claims))(id);
}

/**
 * The slot with an id. Sheets word their goal, harm and healing differently, so a cat's own sheet
 * comes first.
 */
export function slotNamed(bearer: Bearer, id: string): Slot {
  return sheetOf(bearer).slots.find((slot) => slot.id === id) ?? anySlot(id);
}

export function abilityNamed(bearer: Bearer, id: string): Use {
  if (isHomebrew(id)) return finder(traitsBorneBy(bearer).flatMap(({ uses = [] }) => uses))(id);
  return sheetOf(bearer).uses?.find((use) => use.id === id) ?? anyUse(id);
}

export function trackIf(bearer: Bearer, id: string): Track | undefined {
  const own = sheetOf(bearer).slots.flatMap(({ track }) => track ?? []);
  return [...own, ...TRACKS].find((track) => track.id === id);
}
