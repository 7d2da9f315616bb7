/** The host brings a running game to another channel or thread of its server. */

import { button, goto, panel, refuse } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import type { Markdown } from "../../../engine/text.ts";
import { lines, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Effect } from "../../core/model/effect.ts";
import type { Notice } from "../../core/model/notice.ts";
import { newsItem, wordless } from "../../core/model/notice.ts";
import type { Changes } from "../../core/model/operation.ts";
import { invoke } from "../../core/model/operation.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { valueAt } from "../../core/model/setting.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { Table } from "../../core/model/table.ts";
import { channelLink } from "../../core/model/table.ts";
import { forbid } from "../../core/reducer/context.ts";
import { participants } from "../../core/reducer/state.ts";
import { isHere } from "../../core/request/access.ts";
import { tableOperation } from "../../core/request/operations.ts";
import { permissionsAdvice } from "../../core/request/refusals.ts";
import type { Next } from "../../core/request/table-step.ts";
import { guardHost, tableStep } from "../../core/request/table-step.ts";
import {
  beginStay,
  changeRow,
  channelSettings,
  guardFreeChannel,
} from "../../core/storage/channels.ts";
import { logModeration } from "../../core/storage/moderation.ts";
import { BOARD, putSent, sentBoard } from "../../core/storage/sent-messages.ts";
import { changeSettings } from "../../core/storage/tables.ts";
import { CHAT } from "../book/index.ts";
import { guardPlace } from "../server/index.ts";
import { watch } from "../turns/index.ts";

export const MOVE_GAME = tableOperation("move-game", move);

export const MOVED: Notice = {
  type: "moved",
  news: (_, { game, match }) => ({
    text: md`🧳 This game of **${game.title}** goes on here, where it left off.`,
    pings: participants(game, match.state),
    opens: true,
  }),
  erase: wordless,
};

const HOW = md`Go to the channel or thread where you want to play, and use \`/game move\` there. Everything comes along.`;

function guardMover(participant: Participant): Markdown | undefined {
  return participant.table.match.state.stage === "over"
    ? md`That game is over. \`/game sequel\` carries it on here, and \`/tables\` has its story.`
    : guardHost(participant);
}

function guardDestination(context: RequestContext, table: Table): Markdown | undefined {
  const { caller } = context;
  if (isHere(table, caller) || !caller.guildId) return HOW;
  if (caller.guildId !== table.row.guildId) return md`A game moves only within its own server.`;
  if (caller.lacking.length > 0) return permissionsAdvice(caller.lacking);
  return guardPlace(context) ?? guardFreeChannel(context);
}

export function moveStep(context: RequestContext, participant: Participant): Step<Effect> {
  const { caller } = context;
  const { table } = participant;
  const isThere = caller.guildId === table.row.guildId && !isHere(table, caller);
  const isOffered = isThere && !guardFreeChannel(context);
  const isBack = isOffered && caller.channelId === table.row.channelId;
  const label = isOffered
    ? isBack
      ? t`Reopen it here`
      : t`Move it to this channel`
    : t`Move to another channel`;
  const open = (): Next => {
    const refusal = guardDestination(context, table);
    if (refusal === HOW) return panel({ title: label, text: HOW });
    if (refusal) return refuse(refusal);
    // Nobody new will be able to read it.
    return isBack ? invoke(MOVE_GAME, undefined) : movePanel(context, table);
  };
  const tone = isOffered && table.row.channelLost ? "green" : "grey";
  return tableStep(STEP.move, label, open, guardMover(participant), tone);
}

function movePanel({ services, caller }: RequestContext, table: Table): Next {
  const { parentId } = channelSettings(caller);
  const isPublic =
    !caller.inPrivateThread && services.channels.isPublic(caller.channelId, parentId);
  const text = lines(
    isPublic
      ? md`**Everyone in this server** can see this channel. They will be able to read the game, and to export its whole story so far.`
      : md`**Everyone who can see this channel** will be able to read the game, and to export its whole story so far. Make sure that your players can see it.`,
    valueAt(table, CHAT) &&
      md`Chat from its earlier channels stays woven into its players' books, and into any that you post.`,
    md`Hands, whispers and your preparation stay secret.`,
    !table.row.channelLost && md`I leave a pointer in ${channelLink(table)}.`,
  );
  return panel({ title: t`Move ${table.game.title} here?`, text }, [
    button("yes", t`Move it here`, "green", () => invoke(MOVE_GAME, undefined), {
      basis: isPublic,
    }),
    button("no", t`Not now`, "grey", () => goto(STEP.game)),
  ]);
}

function move(
  context: RequestContext,
  participant: Participant,
  _: undefined,
  interactionId: string,
): Changes {
  const { services, caller } = context;
  const { store } = services;
  const { row } = participant.table;
  forbid(guardMover(participant) ?? guardDestination(context, participant.table));
  const board = sentBoard(store, row.key);
  if (board) putSent(store, row.key, BOARD, { channelId: row.channelId, ...board });
  store.drafts.dropAt(row.key);
  beginStay(services, row.key, caller, interactionId);
  const { channelId } = caller;
  const turn = store.tables.lastTurnIn(channelId) + 1;
  const moved = changeRow(services, participant.table, { channelId, channelLost: null, turn });
  const table = changeSettings(services, moved, channelSettings(caller));
  watch(services, table);
  logModeration(services, table, { kind: "move", actor: caller });
  const events = [newsItem(MOVED, {})];
  return {
    table,
    news: { events, repost: "status", actor: participant.player },
    staleDms: [table],
  };
}
