/** All that the practice table reads into the bot's messages. It knows no game. */
import { ButtonStyle } from "discord-api-types/v10";
import { type Button, buttonsOf, embedText, type Message } from "../loopback/index.ts";

/** The newest public message with controls. */
export function liveMessage(messages: readonly Message[]): Message | undefined {
  return messages.findLast(({ onlyFor, components }) => !onlyFor && components.length > 0);
}

/** Play waits for exactly those whom the live message's content mentions. */
export function awaitedIn(live: Message | undefined): string[] {
  return [...(live?.content ?? "").matchAll(/<@!?(\d+)>/g)].flatMap(([, id]) => id ?? []);
}

export function textOf({ content, embeds }: Message): string {
  return [content, ...embeds.flatMap(embedText)].join("\n");
}

/** The expected next steps. */
export function greens(message: Message): Button[] {
  return buttonsOf(message).filter((it) => it.style === ButtonStyle.Success && !it.disabled);
}

/** Other ways to move play on. */
export function blues(message: Message): Button[] {
  return buttonsOf(message).filter((it) => it.style === ButtonStyle.Primary && !it.disabled);
}

export function isBegin({ label }: Button): boolean {
  return /^\W*Begin\b/.test(label ?? "");
}
