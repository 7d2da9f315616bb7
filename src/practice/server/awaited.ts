/** Whom play waits for, as the bot's board shows it in any game and any language. */
import { controlsOf, type Message, type Person } from "../loopback/index.ts";

const WAITING_MARK = "⏳";
const TITLE = /^### /m;

/** The newest public message with a control that can be used. */
function findBoard(messages: readonly Message[]): Message | undefined {
  return messages.findLast(
    (message) =>
      !message.onlyFor &&
      !message.webhook &&
      controlsOf(message).some((it) => it.custom_id && !it.disabled),
  );
}

/** A board's last line, if it says whom play waits for. */
function waitingLine({ content, embeds }: Message): string | undefined {
  const line = content.split("\n").at(-1) ?? "";
  const isPlainText = embeds.length === 0 && TITLE.test(content);
  if (!isPlainText) return line.startsWith(WAITING_MARK) ? line : undefined;
  // Plain text has no marks. Calls are its last paragraph, and only the call to narrate has bold.
  const hasCalls = !TITLE.test(content.split("\n\n").at(-1) ?? "");
  return hasCalls && !line.includes("**") ? line : undefined;
}

/** The seats that a channel's board mentions or names as awaited. */
export function awaitedIn(messages: readonly Message[], seats: readonly Person[]): Person[] {
  const board = findBoard(messages);
  const line = (board && waitingLine(board)) ?? "";
  return seats.filter(({ id, name }) => line.includes(name) || line.includes(`<@${id}>`));
}
