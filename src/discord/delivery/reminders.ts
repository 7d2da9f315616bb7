import type { Services } from "../../table/core/model/services.ts";
import { dueReminders, type LastWritten, remind } from "../../table/features/turns/index.ts";
import type { Api } from "../rest/api.ts";
import { isErrorKind } from "../rest/errors.ts";
import { latestMessages } from "../rest/latest-messages.ts";

/** Sends the reminders that are due, after a look at who has been writing where that matters. */
export async function sendReminders(
  services: Services,
  api: Api,
  deliver: (table: number) => void,
): Promise<void> {
  await Promise.all(
    dueReminders(services).map(async ({ key, lookIn }) => {
      remind(services, key, lookIn ? await lastWritten(api, lookIn) : new Map());
      deliver(key);
    }),
  );
}

/** When each person last wrote in a channel. It is empty if the channel can't be read. */
async function lastWritten(api: Api, channelId: string): Promise<LastWritten> {
  const messages = await latestMessages(api, channelId).catch((error: unknown) => {
    if (isErrorKind(error, "defect")) throw error;
    return [];
  });
  return new Map(
    messages
      .filter(({ author, webhook_id }) => !author.bot && !webhook_id)
      .reverse()
      .map(({ author, timestamp }) => [author.id, Date.parse(timestamp)]),
  );
}
