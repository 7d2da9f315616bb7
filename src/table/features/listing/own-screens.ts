/** `/tables`: one's own games, and each one's panel. */

import {
  button,
  draft,
  drafted,
  goto,
  link,
  menu,
  panel,
  present,
} from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import type { Markdown } from "../../../engine/text.ts";
import {
  joined,
  lines,
  md,
  moment,
  paragraphs,
  timestamp,
  verbatim,
} from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Effect } from "../../core/model/effect.ts";
import { visit } from "../../core/model/effect.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { Table } from "../../core/model/table.ts";
import { playerOf } from "../../core/model/table.ts";
import { listedFor } from "../../core/reducer/state.ts";
import { isHere, mayRead, placeOf, whereabouts } from "../../core/request/access.ts";
import { pageOf } from "../../core/request/paging.ts";
import type { Next } from "../../core/request/table-step.ts";
import { tableStep } from "../../core/request/table-step.ts";
import { reachableChannel } from "../../core/storage/channels.ts";
import { readTableIfSound } from "../../core/storage/tables.ts";
import { graceEnd } from "../deletion/index.ts";
import { freeSeatsText } from "./free-seats.ts";
import { deletedPanel, isWaitingFor, peopleLine, reminderOf, standing } from "./lines.ts";

export function tablesStep(context: RequestContext): Step<Effect> {
  return tableStep(STEP.tables, t`My tables`, () =>
    draft("0", (page) => tablesPanel(context, page)),
  );
}

function tablesPanel(context: RequestContext, page: string): Next {
  const { services, caller } = context;
  const { store } = services;
  const { items, skipped, footnote, controls } = pageOf(
    store.listings.ofPerson(caller.userId),
    page,
  );
  const own = items
    .flatMap((key) => readTableIfSound(services, store.tables.evenIfDeleted(key)) ?? [])
    .filter((table) =>
      listedFor(table.game, table.match).includes(playerOf(table, caller.userId) ?? ""),
    )
    .map((table, at) => ({ table, number: skipped + at + 1 }));
  const text = paragraphs(
    lines(...own.map(({ table, number }) => ownLine(context, table, number))),
    own.length === 0 &&
      !footnote &&
      md`You are in no game just now. \`/game start\` opens one, in a server's channel.`,
    skipped === 0 && freeSeatsText(context),
  );
  return panel({ title: t`Your tables`, text, footnote }, [
    menu(
      "game",
      t`Read, export or carry on a game`,
      own,
      ({ table, number }) => ({
        value: table.row.id,
        label: `${number}. ${table.game.title}`,
        description: (isShown(context, table) && reminderOf(table)) || undefined,
      }),
      ({ table }) =>
        table.row.deletedAt === null
          ? visit(table.row.id, goto(STEP.game, drafted(page)))
          : deletedPanel(context, table, goto(STEP.tables)),
    ),
    ...controls,
  ]);
}

function isShown(context: RequestContext, table: Table): boolean {
  return table.row.deletedAt === null && mayRead(context, table);
}

function ownLine(context: RequestContext, table: Table, number: number): Markdown {
  const end = graceEnd(context.services.store, table.row.guildId);
  const reminder = isShown(context, table) && reminderOf(table);
  return lines(
    joined(" · ", [
      joined(" ", [
        verbatim(`**${number}.**`),
        !end && isWaitingFor(table, context.caller.userId)
          ? md`⏳ **Waiting for you**`
          : table.game.title,
      ]),
      end
        ? md`⚠️ I was removed from its server, so it is erased on ${timestamp(end, "f")}`
        : placeOf(context, table),
      !end && isWaitingFor(table, context.caller.userId) && table.game.title,
      !end && standing(table),
    ]),
    !!reminder && md`-# ${reminder}`,
  );
}

/** One game, wherever the caller is. Its draft is the page of the list that led to it. */
export function gameStep(context: RequestContext, participant: Participant): Step<Effect> {
  return tableStep(STEP.game, t`Show the game`, () =>
    draft("0", (page) => gamePanel(context, participant, page)),
  );
}

function gamePanel(
  { services, caller }: RequestContext,
  { game, table }: Participant,
  page: string,
): Next {
  const { store } = services;
  const { row, match } = table;
  const isOver = match.state.stage === "over";
  const end = graceEnd(store, row.guildId);
  // Whatever can be done at the table is left to its own menus.
  const isCutOff = !reachableChannel(store, row);
  const text = paragraphs(
    lines(
      isHere(table, caller) ? md`This game is in this channel.` : whereabouts(services, table),
      !!end && md`Unless I am invited back, it is erased for good on ${moment(end)}.`,
    ),
    lines(standing(table), peopleLine(table), reminderOf(table)),
    isOver &&
      !caller.guildId &&
      game.sequel &&
      md`-# For a sequel, use \`/tables\` in the channel where it is to be played.`,
  );
  const steps = present([
    isCutOff && STEP.accept,
    !end && !isHere(table, caller) && STEP.move,
    STEP.recap,
    STEP.export,
    STEP.sequel,
    isOver && store.log.lastSnapshot(row.key) && STEP.undo,
    ...(isCutOff ? [STEP.reclaim, STEP.handOver, STEP.leave, STEP.end] : []),
    (isCutOff || isOver) && STEP.delete,
  ]);
  return panel({ title: game.title, text }, [
    ...steps.map(link),
    button("all", t`My tables`, "grey", () => goto(STEP.tables, drafted(page))),
  ]);
}
