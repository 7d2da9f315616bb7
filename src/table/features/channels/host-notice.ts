/** What a host is told by DM when their game loses its channel, or its server. */

import type { Screen } from "../../../engine/screen.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { hostOf, NO_HOST } from "../../../engine/seats.ts";
import { joined, lines, listed, md, moment } from "../../../engine/text.ts";
import { plural, t } from "../../../engine/words.ts";
import { tableButton } from "../../core/board/board.ts";
import type { Services } from "../../core/model/services.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { Table } from "../../core/model/table.ts";
import { channelLink, memberOf } from "../../core/model/table.ts";
import { participants } from "../../core/reducer/state.ts";
import { CHANNEL_LOSS_REASONS } from "../../core/request/access.ts";
import { saveJob } from "../../core/storage/jobs.ts";
import { GRACE_DAYS, graceEnd } from "../deletion/index.ts";

const DAY = 24 * 60 * 60 * 1000;
/** How long before a server's games go their hosts are told again. */
const LAST_WARNING_DAYS = 7;

/** Saves the job of telling the hosts in each server that has removed the bot: at once, and near the end. */
export function warnOfRemovals({ store, now }: Services): void {
  for (const { guildId, at, warnings } of store.guilds.removedBy(now())) {
    const daysLeft = GRACE_DAYS - (now() - at) / DAY;
    const due = daysLeft > LAST_WARNING_DAYS ? 1 : 2;
    if (warnings >= due || daysLeft <= 0) continue;
    store.transaction(() => {
      store.guilds.noteWarnings(guildId, due);
      saveJob(store, { kind: "tell-hosts", tables: store.listings.onePerHost(guildId) });
    });
  }
}

/** The message that is due about a table as it now stands, and whom it is for. A table with no host tells its players. */
export function hostNotice(
  services: Services,
  table: Table,
): { to: PlayerId[]; screen: Screen } | undefined {
  const { store } = services;
  const {
    game,
    row,
    match: { state },
  } = table;
  const to = hostOf(state) === NO_HOST ? participants(game, state) : [hostOf(state)];
  const end = graceEnd(store, row.guildId);
  if (end) {
    const count = store.listings.hostedIn(
      row.guildId,
      memberOf(table, hostOf(state))?.userId ?? "",
    );
    const text = lines(
      md`📦 I have been removed from a server where you host ${plural(Math.max(count, 1), "# game", "# games")}.`,
      md`Unless I am invited back, its games are erased for good on ${moment(end)}. Until then you can read and export each from here, with \`/tables\`.`,
    );
    return { to, screen: { text, controls: [tableButton(STEP.tables, t`My tables`, "green")] } };
  }
  if (!row.channelLost || state.stage === "over") return undefined;
  const names = game.rules.characters(state).map(({ name }) => name);
  const text = lines(
    joined(" · ", [
      md`🧳 **${game.title}**`,
      row.channelLost !== "deleted" && channelLink(table),
      listed(names),
    ]),
    CHANNEL_LOSS_REASONS[row.channelLost],
    hostOf(state) === NO_HOST
      ? md`Nothing of it is lost. One of you can take the table, below, and give it a channel.`
      : md`Nothing of it is lost. To go on, open any free channel or thread of its server, and use \`/game move\` there.`,
  );
  return { to, screen: { text, controls: [tableButton(STEP.game, t`Show the game`)] } };
}
