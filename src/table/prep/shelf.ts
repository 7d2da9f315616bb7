/** The packs that a host can start from: those that ship, and their own earlier tables' desks. */

import { basename } from "node:path";
import type { Option } from "../../engine/flow.ts";
import type { Game } from "../../engine/game.ts";
import type { Language } from "../../engine/language.ts";
import { shippedWords, t, Words } from "../../engine/words.ts";
import type { RequestContext } from "../request/context.ts";
import { memberOf, readTableIfSound } from "../storage/table.ts";
import { Wording } from "../story/wording.ts";
import { adventuresOf, translated } from "./adventures.ts";
import { deskOf, preparationOf } from "./desk.ts";
import { HOOK } from "./kinds.ts";
import { type Pack, titleOf } from "./pack-format.ts";

export interface ShelvedPack extends Option {
  readonly game: Game;
  /** A shipped adventure comes in this language. */
  read(language?: Language): Pack;
}

const MOST_EARLIER = 15;

export function adventuresFor(game: Game): ShelvedPack[] {
  return adventuresOf(game).map(({ file, pack }) => ({
    value: basename(file, ".yaml"),
    label: shippedWords(titleOf(pack)),
    description: t`A ready-made adventure`,
    game,
    read(language) {
      const reading = translated(pack, language);
      return "pack" in reading ? reading.pack : { ...pack, isUntranslated: true };
    },
  }));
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
    const day = new Words((language) => {
      const wording = new Wording(table, timeZone, language);
      return wording.day(row.playedAt) + wording.zoneMark;
    });
    return {
      value: `t.${row.id}`,
      label: hook ? t`${hook.entry.name} (yours, ${day})` : t`Your preparation of ${day}`,
      description: t`From an earlier table of yours`,
      game,
      read: () => ({ game, entries: preparationOf(services, table) }),
    };
  });
}

export function shelfOf(context: RequestContext, game: Game, except = -1): ShelvedPack[] {
  return [...adventuresFor(game), ...earlierPacks(context, game, except)];
}
