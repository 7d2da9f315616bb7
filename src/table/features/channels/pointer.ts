import type { Screen } from "../../../engine/screen.ts";
import { lines, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { tableButton } from "../../core/board/board.ts";
import type { Services } from "../../core/model/services.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { Table } from "../../core/model/table.ts";
import { channelLink } from "../../core/model/table.ts";
import { CHANNEL_LOSS_REASONS } from "../../core/request/access.ts";

/** Answers each person by what they may know. */
export const WHERE_NOW = tableButton(STEP.game, t`Where is it now?`);

/** What is left in a channel that a game has left. It names the new one only if everyone can see that. */
export function pointerScreen({ channels }: Services, table: Table): Screen {
  const { game, row, settings } = table;
  const { channelId, channelLost } = row;
  const isPublic = !settings.privateThread && channels.isPublic(channelId, settings.parentId);
  const moved = isPublic
    ? md`🧳 The game of **${game.title}** has moved to ${channelLink(table)}.`
    : md`🧳 The game of **${game.title}** has moved to another channel.`;
  const waits = lines(
    channelLost === "idle" && CHANNEL_LOSS_REASONS.idle,
    md`🧳 A game of **${game.title}** is waiting for a channel. Its ${game.hostTitle} can carry it on from \`/tables\`.`,
  );
  return { text: channelLost ? waits : moved, controls: [WHERE_NOW] };
}
