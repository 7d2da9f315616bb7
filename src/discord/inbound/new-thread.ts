import { type Markdown, md } from "../../engine/text.ts";
import type { Caller } from "../../table/core/model/request.ts";
import type { Api } from "../rest/api.ts";
import { isErrorKind } from "../rest/errors.ts";

/** Makes the thread that a request asked for. It gives the caller as if in it, or why there is none. */
export async function inNewThread(
  api: Api,
  caller: Caller,
  name: string,
): Promise<Caller | Markdown> {
  try {
    const channelId = await api.createThread(caller.channelId, name);
    return { ...caller, channelId, parentId: caller.channelId, inNewThread: true, lacking: [] };
  } catch (error) {
    if (isErrorKind(error, "defect")) throw error;
    if (isErrorKind(error, "no-thread"))
      return md`This server has as many open threads as Discord allows, so no game was opened. Leave \`thread\` out to play here.`;
    return isErrorKind(error, "automod")
      ? md`This server's AutoMod blocked the thread's name, so no game was opened. Try another pitch.`
      : md`Discord would not make the thread, so no game was opened. Try again, or make a thread and use \`/game start\` in it.`;
  }
}
