import * as z from "zod";
import type { PlayerId } from "../../../engine/seats.ts";
import type { LoggedEvent } from "../reducer/events.ts";

/** An event from the log, or the data of a `Notice`. */
export type NewsItem =
  LoggedEvent | { readonly by: "bot"; readonly event: { readonly type: string } };

/** Only its frame is checked, since it was made from checked events a moment ago. */
export const NewsItem = z.custom<NewsItem>(
  (item) => typeof Object(Object(item).event).type === "string",
);

/** A line or whisper to send or change. It names its passage, so that words that are edited or erased meanwhile never go out. */
export const SpeechItem = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("say"), passage: z.int(), byWebhook: z.boolean() }),
  z.object({ kind: z.literal("whisper"), passage: z.int() }),
  // The interaction that asked for a change is told if Discord refuses it.
  z.object({ kind: z.literal("edit"), passage: z.int(), interactionId: z.string() }),
  z.object({
    kind: z.literal("remove"),
    channelId: z.string().optional(),
    messageId: z.string(),
    webhookId: z.string().nullable(),
    interactionId: z.string(),
  }),
]);

export type SpeechItem = z.infer<typeof SpeechItem>;

/**
 * Something that a table's channel has yet to be shown.
 * Any item but speech means that the board may be out of date. The board itself is drawn on delivery, so
 * several items cost one message.
 */
export interface OutboxItem {
  readonly events: readonly NewsItem[];
  /** Who caused it, and so needs no ping. */
  readonly actor?: PlayerId | undefined;
  /** It must not be sent as anyone's reply, since Discord would show whose. */
  readonly anonymous?: boolean | undefined;
  /** Post the board afresh, under words that go when the board does. */
  readonly repost?: "status" | "reminder" | "nudge" | undefined;
  /** To be pinged even though they have been before. */
  readonly remind?: readonly PlayerId[] | undefined;
  /** It is a message of its own, with no news. */
  readonly speech?: SpeechItem | undefined;
}
