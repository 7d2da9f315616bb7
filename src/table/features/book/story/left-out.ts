import type { Markdown } from "../../../../engine/text.ts";
import { listed, md } from "../../../../engine/text.ts";
import { plural, t } from "../../../../engine/words.ts";
import type { Table } from "../../../core/model/table.ts";
import { isWoven } from "../chat-settings.ts";

/** How many of a channel's messages are not in its story, by why. */
export type LeftOut = Partial<Record<keyof typeof REASONS | "unwoven", number>>;

const REASONS = {
  early: (count: number) => t`${count} from before the story began`,
  aside: (count: number) => t`${count} out of character`,
  optedOut: (count: number) => t`${count} by players whose chat is kept out`,
  onlooker: (count: number) => t`${count} by onlookers or bots`,
  unknownName: (count: number) => t`${count} proxied under a name that is not in the cast`,
  wordless: (count: number) => t`${count} with nothing that a book can show`,
};

export function leftOutText(table: Table, leftOut: LeftOut): Markdown | undefined {
  const { unwoven } = leftOut;
  if (unwoven) {
    return table.application.hasMessageContent
      ? md`It lacks ${plural(unwoven, "# chat message", "# chat messages")} by the players, since this table does not weave in chat. The ${table.game.hostTitle} can turn that on in \`/game book\`, even now.`
      : md`It lacks ${plural(unwoven, "# chat message", "# chat messages")} by the players, since this bot's owner has not switched on Message Content. Once they do, the ${table.game.hostTitle} can weave chat in, with \`/game book\`.`;
  }
  const counts = Object.entries(REASONS).flatMap(([reason, words]) => {
    const count = leftOut[reason as keyof typeof REASONS];
    return count ? words(count) : [];
  });
  return isWoven(table) && counts.length > 0
    ? md`Chat messages that are left out: ${listed(counts)}.`
    : undefined;
}
