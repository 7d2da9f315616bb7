/** Words that several screens share. */

import { present, textField } from "../../../engine/controls.ts";
import { dice } from "../../../engine/dice.ts";
import type { Option, TextField } from "../../../engine/flow.ts";
import type { Language } from "../../../engine/language.ts";
import type { MapPicture } from "../../../engine/picture.ts";
import { joined, Markdown, md, nameOf } from "../../../engine/text.ts";
import {
  filled,
  inContext,
  inLanguage,
  type Plain,
  plainJoined,
  plural,
  t,
  type Words,
} from "../../../engine/words.ts";
import { type Edge, LIMITS, SUCCESS } from "../content.ts";
import type { Box, Chosen } from "../events.ts";
import { PLACE_KINDS } from "../places.ts";
import type { OpenSlot } from "../rules/assign.ts";
import { marked, nextBox } from "../rules/effects.ts";
import type { Owned } from "../rules/kit.ts";
import type { Bearer } from "../sheets/index.ts";
import { sheetOf, trackIf } from "../sheets/index.ts";
import type { Choosing, Holder, Status, Track, Use } from "../sheets/types.ts";
import type { Cat, Place } from "../state.ts";
import { symbolOf } from "../symbols.ts";

export interface Blanks {
  readonly cat?: string;
  readonly other?: string | undefined;
  readonly choice?: Plain | undefined;
  readonly dice?: number;
}

const SAFE = {
  even: t`Safe, even odds`,
  advantage: t`Safe, advantage`,
  disadvantage: t`Safe, disadvantage`,
};
const IN_DANGER = {
  even: t`Harm's way, even odds`,
  advantage: t`Harm's way, advantage`,
  disadvantage: t`Harm's way, disadvantage`,
};

/** Fills in a sheet's phrase, as plain text. */
export function say(phrase: Plain, { cat, other, choice, dice: count = 0 }: Blanks): Words {
  const someone = t`someone`;
  return filled(phrase, {
    cat: cat ?? someone,
    other: other ?? someone,
    choice: choice ?? "…",
    dice: dice(count),
  });
}

export function blanksOf({ cat, other }: Holder): Blanks {
  return { cat: cat.name, other: other?.name };
}

/** A goal in quotation marks, if one was stated. */
export function quoted(goal: string | undefined): Markdown | undefined {
  return goal ? md`“${goal}”` : undefined;
}

/** What the MC has ruled of a move. */
export function rulingLabel(harmsWay: boolean, edge: Edge | undefined): Words {
  return (harmsWay ? IN_DANGER : SAFE)[edge ?? "even"];
}

export function hiddenDice(cat: Cat): Words {
  return inContext("hidden dice")`${plural(cat.hidden, "# hidden", "# hidden")}`;
}

export function emptySlot(slotLabel: Words): Words {
  return inContext("a slot with no die on it")`${slotLabel} (empty)`;
}

export function catOption(cat: Cat): Option {
  const { player, name } = cat;
  return {
    value: player,
    label: name,
    description: t`${sheetOf(cat).name}, played by ${nameOf(player)}`,
  };
}

export function statusLabel({ part, holder }: Owned<Status>): Words {
  return say(part.label, blanksOf(holder));
}

/**
 * A roll's faces: successes in bold, and then the misses, which are called so as well as struck
 * out.
 */
export function facesLine(faces: readonly number[]): Markdown {
  const sorted = faces.toSorted((a, b) => b - a);
  const hits = sorted.filter((face) => face >= SUCCESS).map((face) => md`**${face}**`);
  const missedFaces = sorted.slice(hits.length).map((face) => md`~~${face}~~`);
  return joined(" ", [
    ...hits,
    missedFaces.length > 0 && md`(missed: ${joined(" ", missedFaces)})`,
  ]);
}

export function trackCount(cat: Cat, track: Track): Words {
  return inContext(
    "how many of a track's boxes are marked",
  )`${track.name} ${marked(cat, track)} of ${track.boxes.length}`;
}

export function boxesOf(cat: Cat, track: Track): string {
  const count = marked(cat, track);
  return "■".repeat(count) + "□".repeat(track.boxes.length - count);
}

export function boxLabel(who: Bearer, { track, number }: Box): Words {
  return trackIf(who, track)?.boxes[number - 1] ?? t`A box`;
}

export function boxLine(who: Bearer, box: Box): Markdown {
  const boxes = trackIf(who, box.track)?.boxes;
  return boxes
    ? md`**${boxLabel(who, box)}** (box ${box.number} of ${boxes.length})`
    : md`**${boxLabel(who, box)}**`;
}

export function choiceLabel({ options }: Choosing, { option, target }: Chosen): Plain | undefined {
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
    return track.ends === "with-scene"
      ? md`☠️ **Last box of ${track.name}: ${cat.name} leaves the story for good when the scene ends, unless it is erased first.**`
      : md`☠️ **Last box of ${track.name}: ${cat.name} leaves the story for good.**`;
  });
}

export function priceOf({ cost = {}, once }: Pick<Use, "cost" | "once">): Words {
  const parts = present([
    cost.dice !== undefined && dice(cost.dice),
    cost.hidden !== undefined && t`${plural(cost.hidden, "# hidden die", "# hidden dice")}`,
    cost.box && t`a box of ${cost.box.name}`,
    once && { scene: t`once a scene`, game: t`once a game` }[once],
  ]);
  return parts.length > 0 ? plainJoined(", ", parts) : inContext("it costs nothing")`free`;
}

function kindOf({ kind, description = "" }: Omit<Place, "id">): Plain {
  return kind ? PLACE_KINDS[kind].label : description;
}

export function placeName(place: Omit<Place, "id">): Plain {
  return place.name || kindOf(place);
}

export function placeLine(place: Place): Markdown {
  const [name, kind] = [placeName(place), kindOf(place)];
  return new Markdown((language) => {
    const saysMore = kind !== "" && inLanguage(kind, language) !== inLanguage(name, language);
    return (saysMore ? md`**${name}**: ${kind}` : md`**${name}**`).in(language);
  });
}

/** The city's map. `language` is the table's, in which the MC describes places of their own. */
export function mapPicture(places: readonly Place[], language?: Language): MapPicture {
  const placeNames = plainJoined(", ", places.map(placeName));
  return {
    kind: "map",
    title: t`The Gray City`,
    alt: t`A map of the Gray City: ${placeNames}.`,
    places: places.map((place) => ({
      name: placeName(place),
      kind: kindOf(place),
      symbol: symbolOf(place, language),
    })),
  };
}

export function storyField(label: Words, example: Words): TextField {
  return textField({
    key: "story",
    label,
    example,
    limit: LIMITS.story,
    long: true,
    optional: true,
  });
}
