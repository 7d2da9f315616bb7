/** Finds what would leave a host stranded in a pack's plan. */

import type { Game } from "../../../engine/game.ts";
import { isSameName } from "../../../engine/names.ts";
import type { PrepEntry } from "../../../engine/prep.ts";
import { type Plain, t } from "../../../engine/words.ts";
import { kindNamed, SCENE } from "../../core/reducer/desk-kinds.ts";
import { countersIn, lookUp, mapReferences, type Target, wayFrom, waysOn } from "./script.ts";

export interface Flaw {
  readonly entry: PrepEntry;
  /** Within the entry. */
  readonly path: readonly (string | number)[];
  readonly problem: Plain;
}

const UNKNOWN: Record<Target, (name: string) => Plain> = {
  cast: (name) => t`This pack has nobody and nothing called “${name}” to bring on.`,
  counter: (name) => t`This pack has no counter called “${name}”.`,
  scene: (name) => t`This pack has no scene or ending called “${name}”.`,
};

export function flawsIn(game: Game, entries: readonly PrepEntry[]): Flaw[] {
  const flaws: Flaw[] = [];
  for (const entry of entries)
    mapReferences(game, entry, (name, target, path) => {
      const found = lookUp(game, entries, target, name);
      if (!found) flaws.push({ entry, path, problem: UNKNOWN[target](name) });
      else if (
        path.at(-1) === "against" &&
        !game.prep?.kinds.some(({ id, isTrouble }) => isTrouble && id === found.kind)
      )
        flaws.push({ entry, path, problem: t`A roll can be against only a foe or a Disaster.` });
      return name;
    });
  for (const entry of entries)
    for (const [field, kind] of Object.entries(kindNamed(game, entry.kind).refersTo ?? {})) {
      const name = entry[field];
      if (
        typeof name === "string" &&
        name &&
        !entries.some((other) => other.kind === kind && isSameName(other.name, name))
      )
        flaws.push({
          entry,
          path: [field],
          problem: t`This pack has nothing of that kind called “${name}”.`,
        });
    }
  return flaws.length > 0 ? flaws : deadEnds(game, entries);
}

function deadEnds(game: Game, entries: readonly PrepEntry[]): Flaw[] {
  const scenes = entries.filter(({ kind }) => kind === SCENE.id);
  const ways = new Map(scenes.map((scene) => [scene, waysOn(game, entries, scene)]));
  const reached = new Set(scenes.slice(0, 1));
  for (const scene of reached) {
    const byCounters = countersIn(game, entries, scene).flatMap(
      (it) => wayFrom(game, entries, it) ?? [],
    );
    for (const next of [...(ways.get(scene) ?? []), ...byCounters]) reached.add(next);
  }
  // A counter may never fill, so a scene has to lead to the end without one.
  const leadsOut = (scene: PrepEntry): boolean => {
    const ahead = new Set([scene]);
    for (const each of ahead) for (const next of ways.get(each) ?? []) ahead.add(next);
    return [...ahead].some((each) => !ways.get(each)?.length);
  };
  return scenes.flatMap((entry): Flaw[] => {
    if (!reached.has(entry))
      return [
        {
          entry,
          path: ["name"],
          problem: t`No scene leads to this one. Name it in another's “next”.`,
        },
      ];
    return leadsOut(entry)
      ? []
      : [
          {
            entry,
            path: ["next"],
            problem: t`From here the scenes go round in a circle. Give one of them a “next” that leads on to the ending.`,
          },
        ];
  });
}
