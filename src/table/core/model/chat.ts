/** What a message holds beside its words. */
export type Trace = "picture" | "file" | "sticker" | "forward";

/** A message in a table's channel that is not the bot's own. */
export interface ChatMessage {
  readonly id: string;
  /** None if a bot or a webhook posted it. */
  readonly userId: string | undefined;
  /** The name under which a proxy bot, such as Tupperbox or PluralKit, posted it. */
  readonly proxiedAs?: string | undefined;
  readonly at: number;
  /** As Discord's Markdown. It is empty without Message Content. */
  readonly content: string;
  readonly traces?: readonly Trace[];
}
