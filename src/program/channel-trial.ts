/** `doctor --channel`: what Discord itself makes of Clowder's messages. */
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { DiscordAPIError, RateLimitError } from "@discordjs/rest";
import { Routes } from "discord-api-types/v10";
import type { Api } from "../discord/rest/api.ts";
import { type ErrorKind, errorKind, isErrorKind, waitAskedBy } from "../discord/rest/errors.ts";
import { SAMPLES, type Trial } from "./samples.ts";
import { counted, Failure } from "./terminal.ts";

type Check = (what: string, look: () => Promise<string>) => Promise<void>;

const PATIENCE_MS = 30_000;
/** How long the samples stay for someone at a terminal, since only eyes can check an avatar. */
const LOOK_SECONDS = 15;
const ADVICE: Partial<Record<ErrorKind, string>> = {
  forbidden: " Check the bot's permissions there. In a private thread, mention it to add it.",
  "channel-gone": " With Developer Mode on, a channel's menu has Copy Channel ID.",
  locked: " Unlock the thread.",
};

export async function tryChannel(api: Api, channelId: string, check: Check): Promise<void> {
  let isThere = false;
  await check("Channel", async () => {
    await inPlainWords(() => api.get(Routes.channel(channelId)));
    isThere = true;
    return `the bot can see ${channelId}.`;
  });
  if (!isThere) return;

  const removals: (() => Promise<unknown>)[] = [];
  const trial: Omit<Trial, "remark"> = {
    api,
    channelId,
    afterwards: (remove) => void removals.push(remove),
    async post(message) {
      const nonce = randomBytes(8).toString("hex");
      const { id } = await patiently(() => api.post(channelId, message, nonce));
      removals.push(() => api.remove(channelId, id));
      return id;
    },
  };
  try {
    for (const { name, send } of SAMPLES)
      await check(name, async () => {
        const said = ["Discord took it."];
        await inPlainWords(() => send({ ...trial, remark: (sentence) => said.push(sentence) }));
        return said.join(" ");
      });
    if (process.stdout.isTTY) {
      await check(
        "Your turn",
        async () => `look at the channel in the next ${LOOK_SECONDS} seconds.`,
      );
      await sleep(LOOK_SECONDS * 1000);
    }
  } finally {
    await check("Tidying up", () => removeAll(removals));
  }
}

async function removeAll(removals: readonly (() => Promise<unknown>)[]): Promise<string> {
  let left = 0;
  for (const remove of removals.toReversed())
    await patiently(remove).catch((error: unknown) => {
      if (!isErrorKind(error, "message-gone")) left++;
    });
  if (left > 0)
    throw new Failure(`${counted(left, "sample")} could not be removed. Do it by hand.`);
  return "every sample is removed.";
}

async function inPlainWords(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof RateLimitError)
      throw new Failure("Discord asks the bot to wait. Try later.");
    if (!(error instanceof DiscordAPIError)) throw error;
    const said = error.message.replace(/\s+/g, " ").replace(/\.$/, "");
    throw new Failure(
      `Discord refused it with ${error.code}: ${said}.${ADVICE[errorKind(error)] ?? ""}`,
    );
  }
}

/**
 * Makes a request, and waits out one rate limit. A channel takes about five messages in five seconds,
 * and the samples come faster.
 */
async function patiently<T>(request: () => Promise<T>): Promise<T> {
  try {
    return await request();
  } catch (error) {
    if (!(error instanceof RateLimitError) || waitAskedBy(error) > PATIENCE_MS) throw error;
    await sleep(waitAskedBy(error));
    return request();
  }
}
