import type { Language } from "../../engine/language.ts";
import type { Screen } from "../../engine/screen.ts";
import { md } from "../../engine/text.ts";
import type { RequestContext } from "../../table/core/model/request.ts";
import type { Table } from "../../table/core/model/table.ts";
import type { RenderContext } from "../render/context.ts";
import { toBodies, wordsOnly } from "../render/message.ts";
import { withoutThumbnail, withThumbnail } from "../render/thumbnail.ts";
import type { Message, MessageHandle } from "../rest/message.ts";
import type { Tasks } from "../rest/tasks.ts";

/** Several if a screen is long and in plain text. The last has its controls. */
export type Messages = readonly [Message, ...Message[]];

/** A screen's messages on show. A long one in plain text begins in those `above`. */
export interface Posted {
  readonly handle: MessageHandle;
  readonly above: readonly MessageHandle[];
}

/** A private screen's messages, with its portrait if pictures may be shown. */
export async function messagesFor(
  { services, participant }: RequestContext,
  screen: Screen,
  render: RenderContext,
  { pictured, tasks }: { pictured: Table | undefined; tasks: Tasks },
): Promise<Messages> {
  const { above, body } = toBodies(screen, render);
  const subject = !screen.picture && screen.page?.portrait;
  const portrait =
    subject &&
    pictured &&
    participant &&
    (await withThumbnail(
      body,
      subject,
      { services, table: pictured, viewer: participant.player },
      render.language,
    ).catch((error: unknown) => void tasks.report(error, "A portrait could not be drawn")));
  const last: Message = portrait
    ? { ...portrait, bare: withoutThumbnail(portrait.body, render) }
    : { body, uploads: [] };
  const [first = last, ...rest] = [...above.map((part) => ({ body: part, uploads: [] })), last];
  return [first, ...rest];
}

/** Sends a screen's messages in order. The first may be on show already. */
export async function sendAll(
  sender: { tell(message: Message): Promise<MessageHandle> },
  [first, ...rest]: Messages,
  begun?: MessageHandle,
): Promise<Posted> {
  const above: MessageHandle[] = [];
  let handle = begun ?? (await sender.tell(first));
  for (const message of rest) {
    above.push(handle);
    handle = await sender.tell(message);
  }
  return { handle, above };
}

export const RESTING = md`-# I will bring you your next turn.`;

/** What is left of a panel that later ones are replies to. */
export function restingLine(language: Language): Message {
  return { body: wordsOnly(RESTING.in(language)), uploads: [] };
}
