import { debtsTo } from "../../table/debts.ts";
import type { Table } from "../../table/table.ts";
import type { Answer } from "../answer.ts";
import { type Message, wordsOnly } from "../message.ts";
import { troubleOf } from "../trouble.ts";
import { type Bulletin, bulletinFor, type Edition } from "./bulletin.ts";
import { Channel } from "./channel.ts";
import { BOARD, type BoardNote, boardNote, digestOf, putNote } from "./notes.ts";
import type { Round } from "./round.ts";

/** Brings a table's channel up to date, through `answer` where it can. */
export async function sendBoard(
  round: Round,
  table: Table,
  answer: Answer | undefined,
): Promise<void> {
  const { store } = round.venue;
  const { key, id } = table.row;
  const debts = debtsTo(round.venue, key);
  const upTo = debts.at(-1)?.id;
  if (upTo === undefined) return;

  const live = boardNote(store, key);
  const bulletin = bulletinFor(table, debts, live);
  const channel = new Channel(
    round,
    table,
    answer,
    debts.some(({ anonymous }) => anonymous),
  );
  const record = (messageId: string, { note }: Edition): void =>
    store.jot(() => {
      putNote(store, key, BOARD, { ...note, messageId });
      store.mail.paid(key, "board", upTo);
    });

  if (live && !bulletin.isNew && (await edited(channel, live, bulletin.edit))) {
    record(live.messageId, bulletin.edit);
    return;
  }

  // A press on the old board retires it for free. Otherwise the new one goes first.
  const isPressed = live !== undefined && channel.wasPressed(live.messageId);
  if (isPressed) await retire(round, channel, live);
  const nonce = (part: number | string): string => digestOf(id, debts[0]?.id, upTo, part);
  record(...(await post(channel, bulletin, nonce)));
  if (live && !isPressed) await retire(round, channel, live);
}

/** False if the message can't take the edit, so that a new one must stand in. */
async function edited(
  channel: Channel,
  live: BoardNote,
  { body, note }: Edition,
): Promise<boolean> {
  if (note.digest === live.digest) return true;
  try {
    await channel.edit(live.messageId, { body });
    return true;
  } catch (error) {
    if (["uneditable", "automod", "forbidden"].includes(troubleOf(error))) return false;
    throw error;
  }
}

async function post(
  channel: Channel,
  bulletin: Bulletin,
  nonce: (part: number | string) => string,
): Promise<[string, Edition]> {
  try {
    for (const [part, words] of bulletin.overflow.entries())
      await channel.post(wordsOnly(words), nonce(part));
    return [
      await channel.post(bulletin.post.body, nonce("board"), bulletin.picture),
      bulletin.post,
    ];
  } catch (error) {
    if (troubleOf(error) !== "automod") throw error;
    const censored = bulletin.censored();
    return [await channel.post(censored.body, nonce("censored")), censored];
  }
}

/** Takes the board and its controls off an old message. If that fails they only answer as outdated. */
async function retire(
  { log }: Round,
  channel: Channel,
  { messageId, remnant }: BoardNote,
): Promise<void> {
  const message: Message = { body: wordsOnly(remnant) };
  await channel
    .edit(messageId, message)
    .catch((error: unknown) => log.debug({ err: error }, "An old board was left as it was"));
}
