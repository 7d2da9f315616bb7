/** All that the practice table reads into the bot's messages. It knows no game. */
import { ButtonStyle } from "discord-api-types/v10";
import {
  type Button,
  buttonsOf,
  embedText,
  type Message,
  menusOf,
  type Person,
} from "../loopback/index.ts";

/** The newest public message with controls. */
export function liveMessage(messages: readonly Message[]): Message | undefined {
  return messages.findLast(({ onlyFor, components }) => !onlyFor && components.length > 0);
}

/** Play waits for exactly those whom the live message's content mentions. */
export function awaitedIn(live: Message | undefined): string[] {
  return [...(live?.content ?? "").matchAll(/<@!?(\d+)>/g)].flatMap(([, id]) => id ?? []);
}

function textOf({ content, embeds }: Message): string {
  return [content, ...embeds.flatMap(embedText)].join("\n");
}

export function isGreen({ style }: Button): boolean {
  return style === ButtonStyle.Success;
}

/** The expected next steps. */
export function greens(message: Message): Button[] {
  return buttonsOf(message).filter((it) => isGreen(it) && !it.disabled);
}

/** Other ways to move play on. */
export function blues(message: Message): Button[] {
  return buttonsOf(message).filter((it) => it.style === ButtonStyle.Primary && !it.disabled);
}

export function leadsOn(message: Message): boolean {
  return greens(message).length + blues(message).length + menusOf(message).length > 0;
}

function labelled(pattern: RegExp): (button: Button) => boolean {
  return ({ label }) => pattern.test(label ?? "");
}

export const isJoin = labelled(/^Join$/);
export const isBegin = labelled(/^Begin$/);
export const isEnd = labelled(/(^|: )end\b/i);
export const isEndOfScene = labelled(/(^|: )end (the )?scene$/i);

export function isLobby(live: Message): boolean {
  const buttons = buttonsOf(live);
  return buttons.some(isBegin) || (greens(live).some(isJoin) && !buttons.some(isEndOfScene));
}

/** No question is open: play waits for nobody, or only for whoever may end the scene. */
export function isFreePlay(live: Message): boolean {
  const { length } = awaitedIn(live);
  const mayEnd = blues(live).some(labelled(/^End (the )?scene$/));
  return length === 0 || (length === 1 && greens(live).length <= 1 && mayEnd);
}

/** A lobby names those who have joined. */
export function names(lobby: Message, { id, name }: Person): boolean {
  return textOf(lobby).includes(name) || awaitedIn(lobby).includes(id);
}
