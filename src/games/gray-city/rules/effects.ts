/** The small changes that sheets and rules make to a cat. */

import { EXPERIENCE_BOXES, LIMITS } from "../content.ts";
import type { Box } from "../events.ts";
import type { Status, Tally, Track } from "../sheets/types.ts";
import type { Cat, Place, PublicState } from "../state.ts";
import type { RuleContext } from "./context.ts";
import { who, whoInFull } from "./lookup.ts";

export function gain(cat: Cat, dice: number): number {
  const gained = Math.min(dice, LIMITS.dice - cat.pool);
  cat.pool += gained;
  return gained;
}

/** Moves as many of the dice as there are, and gives how many that was. */
export function pass(from: Cat | undefined, to: Cat | undefined, dice: number): number {
  if (!from || !to) return 0;
  const passed = gain(to, Math.min(dice, from.pool));
  from.pool -= passed;
  return passed;
}

export function hide(cat: Cat, dice: number): void {
  cat.hidden = Math.min(cat.hidden + dice, LIMITS.dice);
}

export function marked(cat: Cat, track: Pick<Track, "id">): number {
  return cat.marks[track.id] ?? 0;
}

export function isFull(cat: Cat, track: Track): boolean {
  return marked(cat, track) >= track.boxes.length;
}

/** The box that would be marked next, if there is one left. */
export function nextBox(cat: Cat, track: Track): Box | undefined {
  return isFull(cat, track) ? undefined : { track: track.id, number: marked(cat, track) + 1 };
}

export function mark(cat: Cat, track: Track): Box | undefined {
  const box = nextBox(cat, track);
  if (!box) return undefined;
  cat.marks[track.id] = box.number;
  cat.newMarks = { ...cat.newMarks, [track.id]: (cat.newMarks?.[track.id] ?? 0) + 1 };
  return box;
}

/** How many boxes of a track were marked before this scene. */
export function markedEarlier(cat: Cat, track: Track): number {
  return Math.max(marked(cat, track) - (cat.newMarks?.[track.id] ?? 0), 0);
}

/** Erases boxes of a track, the latest first. */
export function erase(cat: Cat, track: Track, count: number | "all", context: RuleContext): void {
  const before = marked(cat, track);
  const after = count === "all" ? 0 : Math.max(before - count, 0);
  if (after === before) return;
  if (cat.newMarks) cat.newMarks[track.id] = Math.max(after - markedEarlier(cat, track), 0);
  cat.marks[track.id] = after;
  const boxes = track.boxes.map((_, at) => ({ track: track.id, number: at + 1 }));
  context.emit({ type: "erased", who: whoInFull(cat), boxes: boxes.slice(after, before) });
}

export function tallied(cat: Cat, tally: Tally): number {
  return cat.tallies[tally.id] ?? tally.start;
}

export function addTo(cat: Cat, tally: Tally, change: number): void {
  cat.tallies[tally.id] = Math.min(tallied(cat, tally) + change, tally.max);
}

export function has(cat: Cat | undefined, status: Pick<Status, "id">): boolean {
  return cat?.statuses.some(({ id }) => id === status.id) ?? false;
}

export function lift(cat: Cat | undefined, status: Pick<Status, "id">): void {
  if (cat) cat.statuses = cat.statuses.filter(({ id }) => id !== status.id);
}

export function give(cat: Cat | undefined, status: Status, by?: Cat): void {
  lift(cat, status);
  cat?.statuses.push(by ? { id: status.id, by: by.player } : { id: status.id });
}

export function markExperience(cat: Cat, marks: number, context: RuleContext): void {
  cat.experience += marks;
  if (cat.experience < EXPERIENCE_BOXES) return;
  cat.experience -= EXPERIENCE_BOXES;
  cat.unlearned = Math.min(cat.unlearned + 1, LIMITS.unlearned);
  context.emit({ type: "grew", who: who(cat) });
}

export function addPlace(
  { places }: PublicState,
  place: Omit<Place, "id">,
  context: RuleContext,
): void {
  if (places.length >= LIMITS.places) context.refuse({ why: "map-full" });
  places.push({ id: `${context.prompt}-${places.length}`, ...place });
}
