/** Every table of a server, for its managers. It shows who plays and when, and nothing of any story. */

import { button, draft, drafted, goto, link, menu, panel } from "../../../engine/controls.ts";
import type { Goto, Step } from "../../../engine/flow.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { hostOf } from "../../../engine/seats.ts";
import type { Markdown } from "../../../engine/text.ts";
import { joined, lines, md, nameOf, timestamp, verbatim } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Effect } from "../../core/model/effect.ts";
import type { Notice } from "../../core/model/notice.ts";
import { newsItem, wordless } from "../../core/model/notice.ts";
import type { Changes } from "../../core/model/operation.ts";
import { invoke, operation } from "../../core/model/operation.ts";
import type { RequestContext } from "../../core/model/request.ts";
import type { Services } from "../../core/model/services.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { Table } from "../../core/model/table.ts";
import { nameAt } from "../../core/model/table.ts";
import type { ActionOf } from "../../core/reducer/actions.ts";
import { forbid, refuseWith } from "../../core/reducer/context.ts";
import { seatHolders } from "../../core/reducer/state.ts";
import { placeOf } from "../../core/request/access.ts";
import { participantAt } from "../../core/request/context.ts";
import { pageOf } from "../../core/request/paging.ts";
import { BEING_ERASED } from "../../core/request/perform.ts";
import { OUT_OF_DATE } from "../../core/request/refusals.ts";
import type { Next } from "../../core/request/table-step.ts";
import { tableStep } from "../../core/request/table-step.ts";
import { commit, prepare } from "../../core/storage/commit.ts";
import { enqueue } from "../../core/storage/outbox.ts";
import { readTableIfSound } from "../../core/storage/tables.ts";
import { guardManager } from "../server/index.ts";
import { deletedPanel, peopleLine, standing } from "./lines.ts";

const RECENT_PASSAGES = 20;

type Moderation = ActionOf<"end-now" | "offer-host">;

export const MODERATE = operation("moderate", moderate);

export const MODERATED: Notice<{ by: PlayerId }> = {
  type: "moderated",
  news: ({ by }) => ({ text: md`-# ${nameOf(by)} did that, as one of this server's managers.` }),
  erase: wordless,
};

function moderate(
  { services, caller }: RequestContext,
  { id, action }: { id: string; action: Moderation },
  interactionId: string,
): Changes {
  forbid(guardManager(caller));
  const before = readTableIfSound(services, services.store.tables.byId(id));
  if (!before || before.row.guildId !== caller.guildId) refuseWith(OUT_OF_DATE);
  if (services.locked.has(before.row.key)) refuseWith(BEING_ERASED);
  const { player, members } = participantAt(before, caller);
  const actor = { player, moderator: true };
  const table = commit(
    services,
    before,
    prepare(services, before, { actor, action, members, interactionId }),
  );
  enqueue(services, table, { events: [newsItem(MODERATED, { by: player })], actor: player });
  const receipt =
    action.type === "end-now"
      ? md`🏁 That game is ended.`
      : md`🔑 ${nameAt(table, action.player)} is asked to be its ${table.game.hostTitle}, and can answer at the table or in \`/tables\`.`;
  return { table: undefined, receipt, staleDms: [table] };
}

export function serverTablesStep(context: RequestContext): Step<Effect> {
  return tableStep(
    STEP.serverTables,
    t`All tables`,
    () => draft("0", (page) => listPanel(context, page)),
    guardManager(context.caller),
  );
}

function listPanel(context: RequestContext, page: string): Next {
  const { services, caller } = context;
  const { store } = services;
  const { items, skipped, footnote, controls } = pageOf(
    store.listings.ofGuild(caller.guildId ?? ""),
    page,
  );
  const shown = items
    .flatMap((key) => readTableIfSound(services, store.tables.evenIfDeleted(key)) ?? [])
    .map((table, at) => ({ table, number: skipped + at + 1 }));
  const again = goto(STEP.serverTables, drafted(page));
  const text = lines(
    ...shown.map(({ table, number }) =>
      lines(
        joined(" ", [verbatim(`**${number}.**`), headline(context, table)]),
        md`-# ${details(services, table)}`,
      ),
    ),
    items.length === 0 && md`No game has been opened in this server.`,
  );
  return panel({ title: t`This server's tables`, text, footnote }, [
    menu(
      "game",
      t`End, hand over or bring back a game`,
      shown.filter(
        ({ table }) => table.row.deletedAt !== null || table.match.state.stage !== "over",
      ),
      ({ table, number }) => ({
        value: table.row.id,
        label: `${number}. ${table.game.title}`,
        description:
          table.row.deletedAt === null ? nameAt(table, hostOf(table.match.state)) : t`Deleted`,
      }),
      ({ table }) =>
        table.row.deletedAt === null
          ? tablePanel(context, table, again)
          : deletedPanel(context, table, again),
    ),
    ...controls,
    link(STEP.server),
  ]);
}

function headline(context: RequestContext, table: Table): Markdown {
  const { stage } = table.match.state;
  const stages = { lobby: md`in the lobby`, playing: md`in play`, over: md`finished` };
  return joined(" · ", [
    table.game.title,
    placeOf(context, table),
    table.row.deletedAt === null ? stages[stage] : standing(table),
  ]);
}

function details({ store }: Services, table: Table): Markdown {
  const { key, playedAt } = table.row;
  // When someone whispered is a secret of theirs.
  const spokenAt =
    store.passages.recent(key, RECENT_PASSAGES).findLast(({ kind }) => kind !== "whisper")?.at ?? 0;
  return joined(" · ", [
    peopleLine(table),
    md`Last active ${timestamp(Math.max(playedAt, spokenAt), "R")}`,
  ]);
}

function tablePanel(context: RequestContext, table: Table, again: Goto): Next {
  const {
    game,
    row,
    match: { state, tableState },
  } = table;
  const act = (action: Moderation): Next => invoke(MODERATE, { id: row.id, action }, again);
  const offered = tableState.offer?.player;
  const text = lines(
    headline(context, table),
    details(context.services, table),
    offered && md`It is on offer to ${nameAt(table, offered)}.`,
  );
  const ending = {
    title: t`End the game now?`,
    text: lines(
      headline(context, table),
      md`Play stops where it is, with no closing scene. The journal is kept.`,
    ),
  };
  return panel({ title: game.title, text }, [
    menu(
      "host",
      t`Offer it to another host`,
      seatHolders(game, state).filter((player) => player !== hostOf(state) && player !== offered),
      (player) => ({ value: player, label: nameAt(table, player) }),
      (player) => act({ type: "offer-host", player }),
    ),
    button("end", t`End the game now`, "red", () =>
      panel(ending, [button("yes", t`End it`, "red", () => act({ type: "end-now" }))]),
    ),
  ]);
}
