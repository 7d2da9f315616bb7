/** The packs that a host can start from: those that ship, and their own earlier tables' desks. */

import { basename } from "node:path";
import type { Option } from "../../../engine/flow.ts";
import type { Game } from "../../../engine/game.ts";
import type { Language } from "../../../engine/language.ts";
import { shippedWords, t, Words } from "../../../engine/words.ts";
import type { Member } from "../../../store/tables.ts";
import { Wording } from "../../core/board/wording.ts";
import type { RequestContext } from "../../core/model/request.ts";
import type { ActionOf, TableAction } from "../../core/reducer/actions.ts";
import { HOOK } from "../../core/reducer/desk-kinds.ts";
import { preparedBy } from "../../core/reducer/state.ts";
import { mentionsAt } from "../../core/storage/mentions.ts";
import { readTableIfSound } from "../../core/storage/tables.ts";
import { authorsOf, NOBODY } from "../../history/authors.ts";
import { credited } from "../../history/credit.ts";
import { adventuresOf, translated } from "./adventures.ts";
import { deskOf, type Preparation, preparationOf } from "./desk.ts";
import { type Pack, titleOf } from "./pack-format.ts";

export interface ShelvedPack extends Option {
  readonly game: Game;
  readonly isShipped?: boolean;
  /** A shipped adventure comes in this language. */
  read(language?: Language): Pack;
  /** Says in the action that loads it who wrote its texts. It may add them to the table's people. */
  credit(action: ActionOf<"play" | "prep">, members: Member[]): TableAction;
}

const MOST_EARLIER = 15;

export function adventuresFor(game: Game): ShelvedPack[] {
  return adventuresOf(game).map(({ file, pack }) => ({
    value: basename(file, ".yaml"),
    label: shippedWords(titleOf(pack)),
    description: t`A ready-made adventure`,
    isShipped: true,
    game,
    read(language) {
      const reading = translated(pack, language);
      return "pack" in reading ? reading.pack : { ...pack, isUntranslated: true };
    },
    credit: (action) => ({ ...action, writers: { "": NOBODY } }),
  }));
}

/** The tables in this server that the caller hosts, or has left preparation at. */
function earlierPacks(
  { services, caller, mentions }: RequestContext,
  game: Game,
  except: number,
): ShelvedPack[] {
  const place = { key: except, game: game.id, guildId: caller.guildId ?? "" };
  const timeZone = services.store.people.preferences(caller.userId).timeZone || undefined;
  return services.store.tables.siblings(place, caller.userId, MOST_EARLIER).flatMap((row) => {
    const table = readTableIfSound(services, row);
    const person = table?.members.find(({ userId }) => userId === caller.userId)?.player;
    if (!table || !person) return [];
    const { state } = table.match;
    const holdsAny =
      person === state.host && game.prep?.inGame?.(game.rules.view(state, person)).length;
    if (!holdsAny && preparedBy(game, state, person).length === 0) return [];
    const [hook] = deskOf(services, table, ({ kind }) => kind === HOOK.id, person);
    const prepared = (): Preparation[] => preparationOf(services, table, person);
    const day = new Words((language) => {
      const wording = new Wording(table, timeZone, language);
      return wording.day(row.playedAt) + wording.zoneMark;
    });
    return {
      value: `t.${row.id}`,
      label: hook ? t`${hook.entry.name} (yours, ${day})` : t`Your preparation of ${day}`,
      description: t`From an earlier table of yours`,
      game,
      read: () => ({ game, entries: prepared().map(({ entry }) => entry) }),
      credit(action: ActionOf<"play" | "prep">, members: Member[]): TableAction {
        mentions?.push(...mentionsAt(services, table, action));
        const crossing = { from: table, authors: authorsOf(services, table), members };
        return credited(
          crossing,
          action,
          prepared().map(({ id }) => id),
        );
      },
    };
  });
}

export function shelfOf(context: RequestContext, game: Game, except = -1): ShelvedPack[] {
  return [...adventuresFor(game), ...earlierPacks(context, game, except)];
}
