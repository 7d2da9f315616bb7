/** Finding the game that a command means: by its `table` option, or else in the channel. */

import { goto, present, refuse } from "../../../engine/controls.ts";
import type { Option } from "../../../engine/flow.ts";
import { intlLocale } from "../../../engine/language.ts";
import { isSameName, mentions } from "../../../engine/names.ts";
import { clip, lines, md } from "../../../engine/text.ts";
import type { Heading, WhichGames } from "../../../store/listings.ts";
import type { Intent } from "../../core/model/effect.ts";
import { visit } from "../../core/model/effect.ts";
import type { RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { Table } from "../../core/model/table.ts";
import { playerOf } from "../../core/model/table.ts";
import { listedFor } from "../../core/reducer/state.ts";
import { isOwner, mayRead } from "../../core/request/access.ts";
import { readerLanguage } from "../../core/request/context.ts";
import { noGame } from "../../core/request/refusals.ts";
import { readTableIfSound } from "../../core/storage/tables.ts";
import { reminderOf } from "./lines.ts";

/** The most games that are read for one list of suggestions, and for one channel. */
const MOST_READ = 25;

interface Candidate extends Heading {
  /** Its channel, game and latest play. Its suggestion begins with this. */
  readonly name: string;
}

function candidates(context: RequestContext, which: WhichGames): Candidate[] {
  const { services, caller } = context;
  const { store, games, channels } = services;
  const timeZone = store.people.preferences(caller.userId).timeZone ?? "UTC";
  const days = new Intl.DateTimeFormat(intlLocale(readerLanguage(context)), {
    dateStyle: "medium",
    timeZone,
  });
  return store.listings.headings(caller.userId, which).map((heading) => {
    const channel = channels.nameOf(heading.channelId);
    const title = games.find(({ id }) => id === heading.game)?.title;
    const name = present([
      channel && `#${clip(channel, 30)}`,
      title,
      days.format(heading.playedAt),
    ]).join(" · ");
    return { name, ...heading };
  });
}

/** Those of the first few that are the caller's to read, each with its whole label. */
function labelled(
  context: RequestContext,
  found: readonly Candidate[],
): { value: string; label: string }[] {
  const { services, caller } = context;
  return found.slice(0, MOST_READ).flatMap(({ key, id, name }) => {
    const table = readTableIfSound(services, services.store.tables.byKey(key));
    if (!table || !mayRead(context, table)) return [];
    if (!listedFor(table.game, table.match).includes(playerOf(table, caller.userId) ?? ""))
      return [];
    return { value: id, label: clip([name, reminderOf(table)].filter(Boolean).join(" · "), 100) };
  });
}

/** The caller's games that fit what they have typed. A character's name finds only the latest few. */
export function suggestGames(context: RequestContext, which: WhichGames, typed: string): Option[] {
  const all = candidates(context, which);
  const latest = labelled(context, all).filter(({ label }) => mentions(label, typed));
  const older = all
    .slice(MOST_READ)
    .filter(({ name, pitch }) => mentions(`${name} ${pitch ?? ""}`, typed));
  return [...latest, ...labelled(context, older.slice(0, MOST_READ - latest.length))];
}

function gamesNamed(context: RequestContext, which: WhichGames, typed: string): Option[] {
  // A client may send a suggestion's label in place of its value.
  const picked = candidates(context, "all").filter(
    ({ id, name }) => id === typed || typed.startsWith(name),
  );
  const exact = labelled(context, picked).filter(
    ({ value, label }) => value === typed || isSameName(label, typed),
  );
  return exact.length > 0 ? exact : suggestGames(context, which, typed);
}

/** The channel's latest game, passing over any lobby of other people's that never began. */
function channelsGame({ services, caller }: RequestContext): Table | undefined {
  for (const row of services.store.tables.recentIn(caller.channelId, MOST_READ)) {
    const table = readTableIfSound(services, row);
    if (!table) return undefined;
    const { state, tableState } = table.match;
    if (
      state.stage === "playing" ||
      tableState.begun !== undefined ||
      isOwner(table, caller.userId)
    )
      return table;
  }
  return undefined;
}

/** Puts a request to the game that was named, or with no name, to the channel's. */
export function atGameMeant(
  context: RequestContext,
  intent: Intent,
  typed?: string,
  which: WhichGames = "all",
): Intent {
  if (typed === undefined) {
    if (!context.caller.guildId) return goto(STEP.tables);
    const table = context.participant && channelsGame(context);
    if (table && table.row.key !== context.participant?.table.row.key)
      return visit(table.row.id, intent);
    return context.participant
      ? intent
      : refuse(
          lines(noGame(context), md`\`/tables\` finds any of your games, wherever it was played.`),
        );
  }
  const [only, other] = gamesNamed(context, which, typed);
  if (only && !other) return visit(only.value, intent);
  return refuse(
    only
      ? md`“${typed}” fits several of your games. Choose one from the list, or find it in \`/tables\`.`
      : md`“${typed}” is not among the games that you can pick here. Choose one from the list, or find it in \`/tables\`.`,
  );
}
