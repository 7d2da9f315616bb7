/** Whose turn it is to tell. Play never waits for a call, so calls are kept outside the log. */
import * as z from "zod";
import { tryParseJson } from "../../../engine/json.ts";
import { memoised } from "../../../engine/memo.ts";
import { isBot, ownerOf, PlayerId } from "../../../engine/seats.ts";
import type { Wait } from "../../core/board/board.ts";
import { publicNews } from "../../core/board/news.ts";
import type { Committed } from "../../core/model/feature.ts";
import type { Services } from "../../core/model/services.ts";
import type { Table } from "../../core/model/table.ts";
import { participants } from "../../core/reducer/state.ts";
import { playersMeant } from "./scene-runner.ts";

const Call = z.object({
  player: PlayerId,
  /** To tell what a result means, or to say what they do. */
  kind: z.enum(["narrate", "spotlight"]),
  /** It is their own character's moment, though they may also run the scene. */
  asSelf: z.boolean().optional(),
  /** The log position and the time at which it was made. */
  position: z.int(),
  at: z.number(),
});
export type Call = z.infer<typeof Call>;
const Calls = z.array(Call);

const storedCalls = memoised(
  ({ row }: Table): readonly Call[] => (row.calls && tryParseJson(Calls, row.calls)) || [],
);

/** The calls that still stand. Nobody is called during a pause, or once they have left. */
export function openCalls(table: Table): (Call & Wait)[] {
  const calls = storedCalls(table);
  const { state, tableState } = table.match;
  if (calls.length === 0 || state.stage === "over" || tableState.pause) return [];
  const present = participants(table.game, state);
  return calls
    .filter(({ player }) => present.includes(player))
    .map((call) => ({ ...call, question: `${call.kind}:${call.position}:${call.at}` }));
}

function withCalls({ store }: Services, table: Table, calls: readonly Call[]): Table {
  const json = calls.length > 0 ? JSON.stringify(calls) : null;
  if (json === table.row.calls) return table;
  store.tables.saveCalls(table.row.key, json);
  return { ...table, row: { ...table.row, calls: json } };
}

/** Ends any call on these players, who have spoken. */
export function answerCalls(services: Services, table: Table, players: readonly PlayerId[]): Table {
  const calls = storedCalls(table).filter(({ player }) => !players.includes(player));
  return withCalls(services, table, calls);
}

/** Gives a player the spotlight, which one has at a time. */
export function callToSpotlight(services: Services, table: Table, player: PlayerId): Table {
  return withCalls(services, table, [
    ...storedCalls(table).filter((call) => call.kind !== "spotlight" && call.player !== player),
    { player, kind: "spotlight", position: table.row.position, at: services.now() },
  ]);
}

/** Ends the calls that the latest action has overtaken, and calls the narrators of its news. */
export function updateCalls(
  services: Services,
  table: Table,
  { actor, action, events }: Committed,
): Table {
  const { position, playedAt: at } = table.row;
  const news = publicNews(
    table.game,
    events.filter(({ by }) => by === "game"),
  );
  const named = news.flatMap((each) => each.narrators ?? []).map(ownerOf);
  const narrators = new Set(playersMeant(table, named));
  const hasMovedOn = narrators.size > 0 || news.some(({ opens }) => opens);
  const isOvertaken = (call: Call): boolean => {
    if (action.type === "undo") return call.kind === "narrate" && call.position >= action.position;
    if (narrators.has(call.player) || news.some(({ chapter }) => chapter)) return true;
    if (call.kind === "narrate") return hasMovedOn;
    return action.type === "play" && actor.player === call.player;
  };
  return withCalls(services, table, [
    ...storedCalls(table).filter((call) => !isOvertaken(call)),
    ...[...narrators]
      .filter((player) => !isBot(player))
      .map(
        (player): Call => ({
          player,
          kind: "narrate",
          asSelf: named.includes(player) || undefined,
          position,
          at,
        }),
      ),
  ]);
}
