/** Words that several screens share. */

import { textField } from "../../../engine/controls.ts";
import { dice } from "../../../engine/dice.ts";
import type { Option, TextField } from "../../../engine/flow.ts";
import type { MapPicture } from "../../../engine/picture.ts";
import { counted, joined, type Markdown, md, nameOf } from "../../../engine/text.ts";
import { LIMITS, SUCCESS } from "../content.ts";
import type { Box, Chosen, Who } from "../events.ts";
import { PLACE_KINDS } from "../places.ts";
import type { OpenSlot } from "../rules/assign.ts";
import { marked, nextBox } from "../rules/effects.ts";
import type { Held } from "../rules/kit.ts";
import { sheetNamed, trackIf } from "../sheets/index.ts";
import type { Choosing, Holder, Phrase, Status, Track, Use } from "../sheets/types.ts";
import type { Cat, Place } from "../state.ts";

export interface Blanks {
  readonly cat?: string;
  readonly other?: string | undefined;
  readonly choice?: string | undefined;
  readonly dice?: number;
}

/** Fills in a sheet's phrase, as plain text. */
export function say(phrase: Phrase, { cat, other, choice, dice: count = 0 }: Blanks): string {
  const words: Record<string, string | undefined> = {
    cat,
    other,
    choice,
    dice: String(dice(count)),
  };
  return phrase.replace(/\{(\w+)\}/g, (_, blank: string) => words[blank] ?? "someone");
}

export function blanksOf({ cat, other }: Holder): Blanks {
  return { cat: cat.name, other: other?.name };
}

export function successes(count: number): string {
  return counted(count, "success", "successes");
}

export function catOption({ player, name, sheet }: Cat): Option {
  return {
    value: player,
    label: name,
    description: `${sheetNamed(sheet).name}, played by ${nameOf(player)}`,
  };
}

export function statusLabel({ part, holder }: Held<Status>): string {
  return say(part.label, blanksOf(holder));
}

/** Successes in bold, failures struck out. */
export function facesLine(faces: readonly number[]): Markdown {
  const sorted = faces.toSorted((a, b) => b - a);
  return joined(
    " ",
    sorted.map((face) => (face >= SUCCESS ? md`**${face}**` : md`~~${face}~~`)),
  );
}

export function boxesOf(cat: Cat, track: Track): string {
  const count = marked(cat, track);
  return "■".repeat(count) + "□".repeat(track.boxes.length - count);
}

export function boxLabel({ sheet }: Pick<Who, "sheet">, { track, number }: Box): string {
  return trackIf(sheet, track)?.boxes[number - 1] ?? "A box";
}

export function boxLine(who: Pick<Who, "sheet">, box: Box): Markdown {
  const length = trackIf(who.sheet, box.track)?.boxes.length;
  return md`**${boxLabel(who, box)}**${length && ` (box ${box.number} of ${length})`}`;
}

export function choiceLabel({ options }: Choosing, { option, target }: Chosen): string | undefined {
  return target ?? options?.find(({ value }) => value === option)?.label;
}

/** Whether one more mark here would put the cat's life or place in the story at an end. */
export function isLastBox(cat: Cat, track: Track | undefined): boolean {
  return (
    track !== undefined && track.ends !== "never" && marked(cat, track) === track.boxes.length - 1
  );
}

export function markCost(cat: Cat, track: Track): Markdown {
  const box = nextBox(cat, track);
  return box ? md`Mark ${track.name}: ${boxLine(cat, box)}.` : md`${track.name} is already full.`;
}

/** What leaving a slot empty comes to. */
export function emptyCost({ slot, holder }: OpenSlot): Markdown {
  return joined(" ", [
    slot.empty && say(slot.empty.text, blanksOf(holder)),
    slot.track && markCost(holder.cat, slot.track),
  ]);
}

/** A line for each of these tracks on which one more mark would be the last. */
export function lastBoxWarnings(cat: Cat, tracks: readonly (Track | undefined)[]): Markdown[] {
  return tracks.flatMap((track) => {
    if (!track || !isLastBox(cat, track)) return [];
    const when = track.ends === "with-scene" && " when the scene ends, unless it is erased first";
    return md`☠️ **Last box of ${track.name}: ${cat.name} leaves the story for good${when}.**`;
  });
}

export function priceOf({ cost = {}, once }: Pick<Use, "cost" | "once">): string {
  const parts = [
    cost.dice && dice(cost.dice),
    cost.hidden && counted(cost.hidden, "hidden die", "hidden dice"),
    cost.box && `a box of ${cost.box.name}`,
    once && `once a ${once}`,
  ];
  return parts.filter(Boolean).join(", ") || "free";
}

function kindOf({ kind, description = "" }: Omit<Place, "id">): string {
  return kind ? PLACE_KINDS[kind].label : description;
}

export function placeName(place: Omit<Place, "id">): string {
  return place.name || kindOf(place);
}

export function placeLine(place: Place): Markdown {
  const [name, kind] = [placeName(place), kindOf(place)];
  return kind && kind !== name ? md`**${name}**: ${kind}` : md`**${name}**`;
}

export function mapPicture(places: readonly Place[]): MapPicture {
  return {
    kind: "map",
    title: "The Gray City",
    alt: `A map of the Gray City: ${places.map(placeName).join(", ")}.`,
    places: places.map((place) => ({
      name: placeName(place),
      kind: kindOf(place),
      symbol: place.kind && PLACE_KINDS[place.kind].symbol,
    })),
  };
}

export function storyField(label: string, example: string, optional = true): TextField {
  return textField({ key: "story", label, example, limit: LIMITS.story, long: true, optional });
}
