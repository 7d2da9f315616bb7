import { debtsTo, type Owed } from "../../table/debts.ts";
import type { Table } from "../../table/table.ts";
import type { Answer } from "../answer.ts";
import { wordsOnly } from "../message.ts";
import { isTrouble, type Trouble } from "../trouble.ts";
import { type Bulletin, bulletinFor, type Edition } from "./bulletin.ts";
import { Channel } from "./channel.ts";
import { BOARD, type BoardNote, boardNote, digestOf, putNote } from "./notes.ts";
import { retire } from "./retire.ts";
import type { Round } from "./round.ts";

/** An older board that still has its controls is left to answer as outdated. */
const MOST_SPENT = 10;

interface Delivery {
  readonly table: Table;
  readonly channel: Channel;
  readonly debts: readonly Owed[];
  readonly live: BoardNote | undefined;
  readonly isRetry: boolean;
}

/** Brings a table's channel up to date, through `answer` where it can. */
export async function sendBoard(
  round: Round,
  table: Table,
  isRetry: boolean,
  answer: Answer | undefined,
): Promise<void> {
  const { store } = round.venue;
  const { key } = table.row;
  const owed = debtsTo(round.venue, key);
  if (owed.length === 0) return;
  const live = boardNote(store, key);
  const debts = owed.filter(({ id }) => id > (live?.shown ?? 0));
  const channel = new Channel(round, table, answer);
  const record = (note: BoardNote, isPaid: boolean): void =>
    round.notebook.jot(key, () => {
      putNote(store, key, BOARD, note);
      if (isPaid) store.mail.paid(key, "board", note.shown);
    });

  const note =
    live && debts.length === 0 ? live : await publish({ table, channel, debts, live, isRetry });
  // The debts stay until the old board is seen to, so that a restart finishes the job.
  record(note, note.spent.length === 0);
  if (note.spent.length > 0) record({ ...note, spent: await retire(channel, note.spent) }, true);
}

/** The channel has yet to see something that it is owed. */
export function isBehind({ venue }: Round, table: number): boolean {
  const shown = boardNote(venue.store, table)?.shown ?? 0;
  return venue.store.mail.owed(table, "board").some(({ id }) => id > shown);
}

async function publish(delivery: Delivery): Promise<BoardNote> {
  const { table, channel, debts, live, isRetry } = delivery;
  const bulletin = bulletinFor(table, debts, live, channel.mayReply);
  const shown = debts.at(-1)?.id ?? 0;
  // A retry always posts: what the old board shows is in doubt, and a new one may be there already.
  const edition = live && !bulletin.isNew && !isRetry && (await edit(channel, live, bulletin));
  if (edition) return { ...live, ...edition.note, shown };

  // A press on the old board retires it for free. Otherwise the new one goes first.
  let old = live ? [{ messageId: live.messageId, remnant: live.remnant }] : [];
  if (live && channel.wasPressed(live.messageId)) old = await retire(channel, old).catch(() => old);
  const spent = [...(live?.spent ?? []), ...old].slice(-MOST_SPENT);
  const [messageId, { note }] = await post(delivery, bulletin);
  return { ...note, messageId, shown, spent };
}

/** Nothing if the message can't take the edit, so that a new one must stand in. */
async function edit(
  channel: Channel,
  live: BoardNote,
  bulletin: Bulletin,
  edition = bulletin.edit,
): Promise<Edition | undefined> {
  if (edition.note.digest === live.digest) return edition;
  try {
    await channel.edit(live.messageId, { body: edition.body });
    return edition;
  } catch (error) {
    if (isTrouble(error, "automod") && live.censored && !edition.note.censored)
      return edit(channel, live, bulletin, bulletin.censored());
    if (isTrouble(error, "uneditable", "message-gone", "automod", "forbidden")) return undefined;
    throw error;
  }
}

async function post(delivery: Delivery, bulletin: Bulletin): Promise<[string, Edition]> {
  const { table, channel, debts } = delivery;
  const { overflow, picture } = bulletin;
  const replyOnlyIf = whenToReply(delivery, bulletin);
  let part = 0;
  const send = async (body: Edition["body"], isLast: boolean): Promise<string> => {
    const nonce = digestOf(table.row.id, debts[0]?.id, part);
    const id = await channel.post({
      body,
      nonce,
      replyOnlyIf,
      picture: isLast ? picture : undefined,
    });
    part++;
    return id;
  };
  try {
    for (const words of overflow) await send(wordsOnly(words), false);
    return [await send(bulletin.post.body, true), bulletin.post];
  } catch (error) {
    if (!isTrouble(error, "automod")) throw error;
    const censored = bulletin.censored();
    return [await send(censored.body, false), censored];
  }
}

/** Replies come first, except where a plain post is worth its cost. */
function whenToReply({ debts, isRetry }: Delivery, { overflow }: Bulletin): Trouble[] | undefined {
  // Discord shows who caused a reply, which would point at someone for an anonymous notice.
  if (debts.some(({ anonymous }) => anonymous)) return ["forbidden"];
  // Only a plain post can be repeated without arriving twice.
  return isRetry || overflow.length > 0 ? ["forbidden", "passing"] : undefined;
}
