/** The packs that a host can start from: those that ship, and their own earlier tables' desks. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Option } from "../../engine/flow.ts";
import type { Game } from "../../engine/game.ts";
import { shipped } from "../../root.ts";
import type { RequestContext } from "../request/context.ts";
import { memberOf, readTableIfSound } from "../storage/table.ts";
import { Wording } from "../story/wording.ts";
import { deskOf, preparationOf } from "./desk.ts";
import { HOOK } from "./kinds.ts";
import { type Pack, titleOf } from "./pack-format.ts";
import { mistakeLines, readPack } from "./pack-reader.ts";

export interface ShelvedPack extends Option {
  readonly game: Game;
  read(): Pack;
}

const MOST_EARLIER = 15;
const ADVENTURES = ["packs", "adventures"] as const;

const adventures = new WeakMap<Game, readonly ShelvedPack[]>();

/** Each is `packs/adventures/GAME/NAME.yaml`, and is read when it is first wanted. */
export function adventuresFor(game: Game): readonly ShelvedPack[] {
  const known = adventures.get(game);
  if (known) return known;
  const folder = shipped(...ADVENTURES, game.id);
  const files = existsSync(folder)
    ? readdirSync(folder).filter((name) => name.endsWith(".yaml"))
    : [];
  const found = files.sort().map((file): ShelvedPack => {
    const reading = readPack(readFileSync(join(folder, file)), [game]);
    if ("mistakes" in reading)
      throw new Error(`${file}: ${mistakeLines(reading.mistakes, 1).join(" ")}`);
    const { pack } = reading;
    return {
      value: basename(file, ".yaml"),
      label: titleOf(pack),
      description: "A ready-made adventure",
      game,
      read: () => pack,
    };
  });
  adventures.set(game, found);
  return found;
}

/** Only tables in this server that the caller hosts now, since a desk's secrets go with the post. */
function earlierPacks(
  { services, caller }: RequestContext,
  game: Game,
  except: number,
): ShelvedPack[] {
  const place = { key: except, game: game.id, guildId: caller.guildId ?? "" };
  const timeZone = services.store.people.preferences(caller.userId).timeZone || undefined;
  return services.store.tables.siblings(place, caller.userId, MOST_EARLIER).flatMap((row) => {
    const table = readTableIfSound(services, row);
    if (!table || memberOf(table, table.match.state.host)?.userId !== caller.userId) return [];
    const { state } = table.match;
    if (!state.desk?.length && !game.prep?.held?.(game.rules.view(state, state.host)).length)
      return [];
    const [hook] = deskOf(services, table, ({ kind }) => kind === HOOK.id);
    const wording = new Wording(table, timeZone);
    const day = wording.day(row.playedAt) + wording.zoneMark;
    return {
      value: `t.${row.id}`,
      label: hook ? `${hook.entry.name} (yours, ${day})` : `Your preparation of ${day}`,
      description: "From an earlier table of yours",
      game,
      read: () => ({ game, entries: preparationOf(services, table) }),
    };
  });
}

export function shelfOf(context: RequestContext, game: Game, except = -1): ShelvedPack[] {
  return [...adventuresFor(game), ...earlierPacks(context, game, except)];
}
