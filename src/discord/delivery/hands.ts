import type { Screen } from "../../engine/screen.ts";
import type { PlayerId } from "../../engine/seats.ts";
import { md } from "../../engine/text.ts";
import { directScreen } from "../../table/screens/board.ts";
import type { Table } from "../../table/table.ts";
import { dressingFor, type Message, toBody } from "../message.ts";
import { isTrouble } from "../trouble.ts";
import { digestOf, type HandNote, handNotes, putNote } from "./notes.ts";
import { editMessage, postMessage, type Round } from "./round.ts";

/** Brings each player's DM up to date. One that would not change is left alone. */
export async function sendHands(round: Round, table: Table, isRetry: boolean): Promise<void> {
  const { store } = round.venue;
  const { key } = table.row;
  const upTo = store.mail.owed(key, "hands").at(-1)?.id;
  if (upTo === undefined) return;
  const notes = handNotes(store, key);
  const results = await Promise.allSettled(
    table.members.map(({ player, userId }) => {
      // After an edit that may or may not have arrived, what the DM shows is unknown.
      const note = { ...notes.get(player), ...(isRetry && { digest: undefined }) };
      return userId && sendHand(round, table, player, userId, note);
    }),
  );
  for (const result of results) if (result.status === "rejected") throw result.reason;
  round.notebook.jot(key, () => store.mail.paid(key, "hands", upTo));
}

function screenFor(
  { venue }: Round,
  table: Table,
  player: PlayerId,
  userId: string,
  note: HandNote,
): Screen | undefined {
  const { guildId, channelId } = table.row;
  const place = {
    markdown: `<#${channelId}> · [Go to the table](https://discord.com/channels/${guildId}/${channelId})`,
  };
  const text = md`**${table.game.title}** in ${place}`;
  const wanted = venue.store.people.preferences(userId).dms;
  const screen = wanted ? directScreen(table, player) : undefined;
  if (screen)
    return { ...screen, text, picture: table.settings.pictures ? screen.picture : undefined };
  if (!note.messageId) return undefined;
  const why = wanted
    ? md`You hold no cards there now.`
    : md`Your DMs are off. \`/me\` turns them on.`;
  return { text: md`${text}\n${why}`, controls: [] };
}

async function sendHand(
  round: Round,
  table: Table,
  player: PlayerId,
  userId: string,
  known: HandNote,
): Promise<void> {
  const { api, illustrator, venue } = round;
  const screen = known.closed ? undefined : screenFor(round, table, player, userId, known);
  const digest = screen && digestOf(screen);
  if (!screen || digest === known.digest) return;

  const message = {
    body: toBody(screen, dressingFor(table)),
    uploads: await illustrator.uploads(screen.picture),
  };
  const note = { ...known };
  try {
    note.channelId ??= await api.openDm(userId);
    if (!note.messageId || !(await edited(round, note.channelId, note.messageId, message))) {
      const nonce = digestOf(table.row.id, player, note.messageId);
      note.messageId = await postMessage(round, note.channelId, message, nonce);
    }
    note.digest = digest;
  } catch (error) {
    if (!isTrouble(error, "dm-closed", "forbidden", "channel-gone")) throw error;
    note.closed = true;
  }
  round.notebook.jot(table.row.key, () => {
    // They may have asked to be erased while the message was on its way.
    const isKnown = venue.store.tables
      .members(table.row.key)
      .some((member) => member.userId === userId);
    if (isKnown) putNote(venue.store, table.row.key, player, note);
  });
}

/** If the old message can't be edited it is removed, so that a game keeps to one DM. */
async function edited(
  round: Round,
  channelId: string,
  messageId: string,
  message: Message,
): Promise<boolean> {
  try {
    await editMessage(round, channelId, messageId, message);
    return true;
  } catch (error) {
    if (isTrouble(error, "message-gone")) return false;
    if (!isTrouble(error, "uneditable")) throw error;
  }
  await round.api.remove(channelId, messageId).catch((error: unknown) => {
    if (isTrouble(error, "passing")) throw error;
  });
  return false;
}
