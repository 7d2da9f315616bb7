/** Reads what scenes and counters say will happen, and follows the names in them. */

import type { Game } from "../../../engine/game.ts";
import { folded, isSameName } from "../../../engine/names.ts";
import type { PrepEntry } from "../../../engine/prep.ts";
import type { SuggestedRoll } from "../../../engine/script.ts";
import { COUNTER, ENDING, kindNamed, SCENE } from "../../core/reducer/desk-kinds.ts";

export interface Script {
  readonly brings?: readonly string[];
  readonly counters?: readonly string[];
  readonly rolls: readonly SuggestedRoll[];
  readonly complications: readonly string[];
  readonly choice?: string;
  readonly next?: readonly string[];
}

export interface CounterEntry extends PrepEntry {
  readonly size: number;
  readonly "per-player"?: number;
  readonly hidden?: boolean;
  readonly next?: string;
}

/** What a name in a script can stand for. */
export type Target = "cast" | "counter" | "scene";

export function rollsKey({ prep }: Game): string {
  return prep?.direction?.rolls?.key ?? "rolls";
}

/** The schema has checked these fields already. */
export function scriptOf(game: Game, entry: PrepEntry): Script {
  if (entry.kind !== SCENE.id) return { rolls: [], complications: [] };
  const { complications = [], ...rest } = entry as Partial<Script>;
  return { ...rest, complications, rolls: (entry[rollsKey(game)] ?? []) as SuggestedRoll[] };
}

export function sizeOf(counter: PrepEntry, players: number): number {
  const { size, "per-player": each = 0 } = counter as CounterEntry;
  return size + each * players;
}

export function isTarget(game: Game, { kind }: PrepEntry, target: Target): boolean {
  if (target === "cast") return kindNamed(game, kind).use === "reveal";
  return target === "counter" ? kind === COUNTER.id : kind === SCENE.id || kind === ENDING.id;
}

/** The entry that a name stands for. The word "ending" always finds the ending. */
export function lookUp(
  game: Game,
  entries: readonly PrepEntry[],
  target: Target,
  name: string | undefined,
): PrepEntry | undefined {
  if (name === undefined) return undefined;
  const found = entries.find(
    (entry) => isTarget(game, entry, target) && isSameName(entry.name, name),
  );
  const isEnding = target === "scene" && folded(name) === ENDING.id;
  return found ?? (isEnding ? entries.find(({ kind }) => kind === ENDING.id) : undefined);
}

type Path = readonly (string | number)[];

/** A copy of an entry with each name that it refers to put through `change`. One that it gives nothing for is left out. */
export function mapReferences(
  game: Game,
  entry: PrepEntry,
  change: (name: string, target: Target, path: Path) => string | undefined,
): PrepEntry {
  function mapped(
    holder: Readonly<Record<string, unknown>>,
    targets: Record<string, Target>,
    path: Path,
  ): object {
    const fields = Object.entries(targets).flatMap(([key, target]) => {
      const value = holder[key];
      if (typeof value === "string") return [[key, change(value, target, [...path, key])]];
      if (!Array.isArray(value)) return [];
      const names = value.flatMap((name, at) => change(name, target, [...path, key, at]) ?? []);
      return [[key, names.length > 0 || value.length === 0 ? names : undefined]];
    });
    return { ...holder, ...Object.fromEntries(fields) };
  }
  if (entry.kind === COUNTER.id) return mapped(entry, { next: "scene" }, []) as PrepEntry;
  if (entry.kind !== SCENE.id) return entry;
  const key = rollsKey(game);
  const rolls = scriptOf(game, entry).rolls.map((roll, at) =>
    mapped(roll, { against: "cast", "success-fills": "counter", "failure-fills": "counter" }, [
      key,
      at,
    ]),
  );
  const scene = mapped(entry, { brings: "cast", counters: "counter", next: "scene" }, []);
  return { ...scene, ...(rolls.length > 0 && { [key]: rolls }) } as PrepEntry;
}

/** The counters that run in a scene, with those that successes fill first. */
export function countersIn(
  game: Game,
  entries: readonly PrepEntry[],
  scene: PrepEntry,
): PrepEntry[] {
  const { rolls, counters = [] } = scriptOf(game, scene);
  const names = [
    ...rolls.map((it) => it["success-fills"]),
    ...rolls.map((it) => it["failure-fills"]),
    ...counters,
  ];
  return [...new Set(names.flatMap((name) => lookUp(game, entries, "counter", name) ?? []))];
}

/** The scenes, or the ending, that a hook or scene leads to. With none, the story ends there. */
export function waysOn(game: Game, entries: readonly PrepEntry[], from: PrepEntry): PrepEntry[] {
  const named = scriptOf(game, from).next?.flatMap(
    (name) => lookUp(game, entries, "scene", name) ?? [],
  );
  if (named?.length) return named;
  const inOrder = [SCENE, ENDING].flatMap(({ id }) => entries.filter(({ kind }) => kind === id));
  const at = inOrder.indexOf(from) + 1;
  return inOrder.slice(at, at + 1);
}

export function wayFrom(
  game: Game,
  entries: readonly PrepEntry[],
  counter: PrepEntry,
): PrepEntry | undefined {
  return lookUp(game, entries, "scene", (counter as CounterEntry).next);
}

/**
 * Who and what a scene brings on. One that does not say brings those whom its notes or opening
 * name, and the last also brings any trouble that no scene names.
 */
export function broughtBy(
  game: Game,
  entries: readonly PrepEntry[],
  scene: PrepEntry,
): PrepEntry[] {
  if (scene.kind !== SCENE.id) return [];
  const { brings, rolls } = scriptOf(game, scene);
  const names = [...(brings ?? []), ...rolls.map(({ against }) => against)];
  const listed = names.flatMap((name) => lookUp(game, entries, "cast", name) ?? []);
  const scenes = entries.filter(({ kind }) => kind === SCENE.id);
  if (brings) return [...new Set(listed)];

  const cast = entries.filter((entry) => isTarget(game, entry, "cast"));
  const named = namedIn(scene, cast);
  const isLast = scene === scenes.at(-1) && scenes.every((each) => !scriptOf(game, each).brings);
  const spare = cast.filter(
    (entry) =>
      isLast &&
      kindNamed(game, entry.kind).isTrouble &&
      scenes.every((each) => namedIn(each, [entry]).length === 0),
  );
  return [...new Set([...named, ...listed, ...spare])];
}

function wordsIn(text: string): string {
  return ` ${folded(text)
    .split(/[^\p{L}\p{N}]+/u)
    .join(" ")
    .trim()} `;
}

function namedIn({ secret = "", text = "" }: PrepEntry, cast: readonly PrepEntry[]): PrepEntry[] {
  const words = wordsIn(`${secret} ${text}`);
  const placeOf = ({ name }: PrepEntry): number => words.indexOf(wordsIn(name));
  return cast.filter((entry) => placeOf(entry) >= 0).sort((a, b) => placeOf(a) - placeOf(b));
}
