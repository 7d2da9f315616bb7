/** What the caller is told when something has gone wrong. */

import { joined, type Markdown, md } from "../../engine/text.ts";
import type { ErrorKind } from "../rest/errors.ts";
import type { Failure } from "../rest/tasks.ts";

/** The words for an interaction that could not be answered. Discord's own trouble gets none. */
export function apology({ kind, reference }: Failure, saved: boolean): Markdown | undefined {
  if (kind === "storage" && !saved) {
    return md`I can't save just now, so nothing has changed and the game is safe. Try again in a moment. If it keeps happening, whoever runs the bot should check its disk (log reference \`${reference}\`).`;
  }
  if (kind !== "defect") return undefined;
  const state = saved
    ? md`Your action was saved, and \`/game status\` shows the table.`
    : md`Nothing has changed.`;
  return joined(" ", [
    md`Sorry, something went wrong on my side.`,
    state,
    md`Whoever runs the bot can find it in the log as \`${reference}\`.`,
  ]);
}

const UNDELIVERED: Partial<Record<ErrorKind, Markdown>> = {
  forbidden: md`That is saved, but I can't post in the game's channel. Ask a moderator to give me **View Channel**, **Send Messages** (in a thread, **Send Messages in Threads**) and **Embed Links** there. The next move in that channel catches everyone up.`,
  locked: md`That is saved, but the game's thread is locked. Ask a moderator to unlock it. The next move there catches everyone up.`,
  transient: md`That is saved, but Discord isn't taking my messages just now. I will keep trying, so there is no need to do it again.`,
  "channel-gone": md`That is saved, but the game's channel has been deleted. The game waits for its host to use \`/game move\` in another.`,
};

export const ADD_ME = md`This thread is private, so I can't post the game's news here until I am added to it. Mention me in a message here (type @ and my name), and that adds me.`;

/** The words for an action that is saved, but that the channel could not be shown. */
export function undelivered(failure: Failure, isShutOut: boolean): Markdown | undefined {
  if (isShutOut)
    return md`That is saved, but I can't post in the game's private thread until I am added to it. Mention me in a message there (type @ and my name), and I will catch everyone up.`;
  return UNDELIVERED[failure.kind] ?? apology(failure, true);
}
