/** Reads format 1, which stored English in place of ids. That English is frozen: never reword it. */
import type { Upgrades } from "../../engine/game.ts";
import type { Class, ReadyId } from "./content.ts";

const CLASS_IDS = new Map<unknown, Class>([
  ["Physics", "physics"],
  ["Political Science", "political-science"],
  ["Film Studies", "film-studies"],
  ["Astronomy", "astronomy"],
  ["Health", "health"],
]);

/** The ready-made kittens by their cries, which is how format 1 and rules 1 knew them. */
export const READY_BY_CRY: ReadonlyMap<unknown, ReadyId> = new Map<unknown, ReadyId>([
  ["Dew dew dew!", "bartholomew"],
  ["Achoo achoo achoo!", "tofu"],
  ["Two two two!", "ramen"],
  ["Shoo shoo shoo!", "cheerio"],
  ["Sue sue sue!", "dumplin"],
  ["New new new!", "lutefisk"],
]);

const CLASS_FIELDS = new Set(["aClasses", "cClass", "subject"]);

/**
 * A copy with ids in place of classes' English names. The items of a list count as being in the
 * list's field.
 */
function withClassIds(stored: unknown, field = ""): unknown {
  if (Array.isArray(stored)) return stored.map((item) => withClassIds(item, field));
  if (stored && typeof stored === "object") {
    return Object.fromEntries(
      Object.entries(stored).map(([key, item]) => [key, withClassIds(item, key)]),
    );
  }
  return CLASS_FIELDS.has(field) ? (CLASS_IDS.get(stored) ?? stored) : stored;
}

function toFormat2(stored: unknown): unknown {
  const state = withClassIds(stored) as { kittens: { cry: unknown; ready?: ReadyId }[] };
  for (const kitten of state.kittens) {
    const ready = READY_BY_CRY.get(kitten.cry);
    if (ready) kitten.ready = ready;
  }
  return state;
}

export const upgrades: Upgrades = { state: [toFormat2], action: (stored) => withClassIds(stored) };
