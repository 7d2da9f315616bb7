/** Opening a table, and what its lobby carries. */

import { randomBytes } from "node:crypto";
import { present } from "../../../engine/controls.ts";
import type { Game } from "../../../engine/game.ts";
import { ENGLISH, type Language } from "../../../engine/language.ts";
import { clip, type Markdown, md } from "../../../engine/text.ts";
import { tidy } from "../../../engine/user-text.ts";
import { type Outcome, operation } from "../../core/model/operation.ts";
import type { Caller, RequestContext } from "../../core/model/request.ts";
import {
  channelLink,
  DEFAULT_SETTINGS,
  type Settings,
  type Table,
} from "../../core/model/table.ts";
import type { TableAction } from "../../core/reducer/actions.ts";
import { forbid, refuseWith } from "../../core/reducer/context.ts";
import { guardSeatLimit } from "../../core/reducer/door.ts";
import { guardGuidable } from "../../core/reducer/guide.ts";
import { FIRST_HOST, openMatch } from "../../core/reducer/state.ts";
import { resolvePlayerId } from "../../core/request/context.ts";
import { permissionsAdvice } from "../../core/request/refusals.ts";
import { beginStay, channelSettings } from "../../core/storage/channels.ts";
import { commit, commitIfAccepted, prepare } from "../../core/storage/commit.ts";
import { guardOpening } from "../../core/storage/quota.ts";
import { readerOf } from "../../core/storage/reader.ts";
import { progressOf, readTable, runningIn, saveValue } from "../../core/storage/tables.ts";
import { onlyTime, PITCH, pitchOf, readCallersTime, timeQuestion } from "../meeting/index.ts";
import { guardStarter, serverSettings } from "../server/index.ts";

const THREAD_NAME_LIMIT = 100;

const NO_THREAD: Record<NonNullable<Caller["noThread"]>, Markdown> = {
  "not-here": md`A thread can be made only in a text channel. Leave \`thread\` out to play right here.`,
  "bot-lacks": md`For that I need the **Create Public Threads** and **Send Messages in Threads** permissions here. Ask a moderator, or make a thread and use \`/game start\` in it.`,
  "caller-lacks": md`For that you need the **Create Public Threads** permission here. Leave \`thread\` out to play in this channel.`,
};

export const OPEN_LOBBY = operation("open-lobby", openLobby);

function openLobby(context: RequestContext, opening: Opening, interactionId: string): Outcome {
  const { services, caller } = context;
  const { when, seats, inThread } = opening;
  const game =
    services.games.find(({ id }) => id === opening.game) ??
    refuseWith(md`I don't know that game. Choose one from the list.`);
  const language = opening.language ?? usualLanguage(context);
  const pitch = pitchOf(opening.text ?? "");
  if (opening.isGuided) forbid(guardGuidable(game));
  if (seats !== undefined) forbid(guardSeatLimit(game, seats));
  forbid(guardStarter(context) ?? guardOpening(services, caller.userId));
  const reading = when === undefined ? undefined : readCallersTime(context, when);
  if (inThread && !caller.inNewThread) {
    forbid(caller.noThread && NO_THREAD[caller.noThread]);
    const threadName = clip(
      present([game.title, pitch && tidy(pitch)]).join(": "),
      THREAD_NAME_LIMIT,
    );
    return { needsThread: threadName };
  }

  const at = reading && onlyTime(reading);
  const { door } = serverSettings(services, caller.guildId ?? "");
  const actions = present<TableAction>([
    opening.isGuided && { type: "guide", isOn: true },
    door !== "lobby" && { type: "door", door },
    seats !== undefined && { type: "seat-limit", seats },
    at !== undefined && { type: "schedule", at },
  ]);
  const actor = { player: FIRST_HOST, moderator: false };
  let table = openTable(context, game, interactionId, language);
  if (pitch) table = saveValue(services, table, PITCH, { text: pitch, by: FIRST_HOST });
  for (const action of actions) table = commitIfAccepted(services, table, { actor, action });
  return {
    table,
    receipt: inThread ? md`🧵 Your table is open in ${channelLink(table)}.` : undefined,
    question:
      when && reading && !at ? timeQuestion(context, table, "schedule", when, reading) : undefined,
  };
}

/** The language of a new table: the server's, or else the host's own. */
function usualLanguage({ services, caller }: RequestContext): Language {
  const { language } = serverSettings(services, caller.guildId ?? "");
  return language ?? readerOf(services, caller, undefined).language;
}

/** Makes the caller the host of a new table in their channel. Call it in a transaction. */
export function openTable(
  context: RequestContext,
  game: Game,
  interactionId: string,
  language: Language,
  settings: Partial<Settings> = {},
): Table {
  const { services, caller } = context;
  const { store } = services;
  const { guildId, channelId, lacking } = caller;
  if (!guildId)
    refuseWith(md`Games are played in a server. Use \`/game start\` in a channel there.`);
  const other = runningIn(services, channelId);
  if (other) {
    refuseWith(
      md`**${other.game.title}** is already being played here. \`/game status\` shows it. For a second game, use another channel, or add \`thread:True\`.`,
    );
  }
  if (lacking.length > 0) refuseWith(permissionsAdvice(lacking));

  const row = {
    id: randomBytes(5).toString("hex"),
    guildId,
    channelId,
    game: game.id,
    seed: services.newSeed(),
    calls: null,
    deletedAt: null,
    channelLost: null,
    turn: store.tables.lastTurnIn(channelId),
    settings: JSON.stringify({
      ...DEFAULT_SETTINGS,
      ...Object.fromEntries(
        services.features
          .flatMap((it) => it.settings ?? [])
          .map((it) => [it.key, it.atOpening?.(services)]),
      ),
      ...settings,
      ...channelSettings(caller),
    }),
    // Opening is itself the log's first entry, at position 0.
    ...progressOf(game, openMatch(game), -1, services.now()),
  };

  const empty = readTable(services, { ...row, key: store.tables.add(row) });
  beginStay(services, empty.row.key, caller, interactionId);
  const members = [...empty.members];
  const actor = { player: resolvePlayerId({ members }, caller), moderator: false };
  const action: TableAction = { type: "open", ...(language !== ENGLISH && { language }) };
  return commit(
    services,
    empty,
    prepare(services, empty, { actor, action, interactionId, members }),
  );
}

export interface Opening {
  readonly game: string;
  /** The pitch. */
  readonly text?: string | undefined;
  /** When it starts, as typed. */
  readonly when?: string | undefined;
  readonly seats?: number | undefined;
  readonly language?: Language | undefined;
  readonly inThread?: boolean | undefined;
  readonly isGuided?: boolean | undefined;
}
