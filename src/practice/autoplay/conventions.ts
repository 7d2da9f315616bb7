/** All that the practice table reads into the bot's messages. It knows no game. */
import { ButtonStyle } from "discord-api-types/v10";
import {
  type Button,
  buttonsOf,
  controlsOf,
  type Message,
  menusOf,
  type Person,
  textOf,
} from "../loopback/index.ts";

/** The newest public message with a control that can be used. */
export function findBoard(messages: readonly Message[]): Message | undefined {
  return messages.findLast(
    (message) =>
      !message.onlyFor &&
      !message.webhook &&
      controlsOf(message).some((it) => it.custom_id && !it.disabled),
  );
}

/** Play waits for exactly those whom the board's content mentions. */
export function awaitedIn(board: Message | undefined): string[] {
  const ids = [...(board?.content ?? "").matchAll(/<@!?(\d+)>/g)].flatMap(([, id]) => id ?? []);
  return [...new Set(ids)];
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

/** Where a panel's only ways on cost something, as when a roll leaves no choice but a last box. */
export function lastResorts(message: Message): Button[] {
  if (greens(message).length + blues(message).length > 0) return [];
  return buttonsOf(message).filter((it) => it.style === ButtonStyle.Danger && !it.disabled);
}

/** The board's first button, which opens the presser's own next step, then the other ways on. */
export function waysOn(board: Message): Button[] {
  const first = buttonsOf(board)
    .slice(0, 1)
    .filter((it) => it.custom_id && !it.disabled && it.style !== ButtonStyle.Danger);
  return [...new Set([...first, ...greens(board), ...blues(board)])];
}

export function hasNextStep(panel: Message): boolean {
  return (
    greens(panel).length + blues(panel).length > 0 || menusOf(panel).some((it) => !it.disabled)
  );
}

function labelled(pattern: RegExp): (button: Button) => boolean {
  return ({ label }) => pattern.test(label ?? "");
}

export const isJoin = labelled(/^Join$/);
export const isBegin = labelled(/^Begin\b/);
export const isResume = labelled(/^Resume\b/);
export const isEnd = labelled(/(^|: )end\b/i);
export const isEndOfScene = labelled(/(^|: )end (the )?scene$/i);

export function isLobby(board: Message): boolean {
  const buttons = buttonsOf(board).filter((it) => !it.disabled);
  return buttons.some(isBegin) || (greens(board).some(isJoin) && !buttons.some(isEndOfScene));
}

export function isPaused(board: Message): boolean {
  const titled = board.embeds.some(({ title }) => /^\W*Play is paused/.test(title ?? ""));
  return titled || greens(board).some(isResume);
}

/** Whether a board or panel asks no question, but leaves its reader free to end the scene. */
export function offersSceneEnd(message: Message): boolean {
  return greens(message).length <= 1 && blues(message).some(labelled(/^End (the )?scene$/));
}

/** A lobby names those who have joined. */
export function isNamedIn(lobby: Message, { id, name }: Person): boolean {
  const text = textOf(lobby);
  return text.includes(name) || text.includes(id);
}
