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
export function findBoard(messages: readonly Message[]): Message | undefined {
  return messages.findLast(({ onlyFor, components }) => !onlyFor && components.length > 0);
}

/** Play waits for exactly those whom the board's content mentions. */
export function awaitedIn(board: Message | undefined): string[] {
  return [...(board?.content ?? "").matchAll(/<@!?(\d+)>/g)].flatMap(([, id]) => id ?? []);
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

export function hasNextStep(message: Message): boolean {
  return greens(message).length + blues(message).length + menusOf(message).length > 0;
}

function labelled(pattern: RegExp): (button: Button) => boolean {
  return ({ label }) => pattern.test(label ?? "");
}

export const isJoin = labelled(/^Join$/);
export const isBegin = labelled(/^Begin$/);
export const isEnd = labelled(/(^|: )end\b/i);
export const isEndOfScene = labelled(/(^|: )end (the )?scene$/i);

export function isLobby(board: Message): boolean {
  const buttons = buttonsOf(board);
  return buttons.some(isBegin) || (greens(board).some(isJoin) && !buttons.some(isEndOfScene));
}

/** No question is open: play waits for nobody, or only for whoever may end the scene. */
export function isFreePlay(board: Message): boolean {
  const { length } = awaitedIn(board);
  const mayEnd = blues(board).some(labelled(/^End (the )?scene$/));
  return length === 0 || (length === 1 && greens(board).length <= 1 && mayEnd);
}

/** A lobby names those who have joined. */
export function isNamedIn(lobby: Message, { id, name }: Person): boolean {
  return textOf(lobby).includes(name) || awaitedIn(lobby).includes(id);
}
