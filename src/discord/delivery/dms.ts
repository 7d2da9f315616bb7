import type { Screen } from "../../engine/screen.ts";
import type { PlayerId } from "../../engine/seats.ts";
import { lines, md } from "../../engine/text.ts";
import { dmScreen } from "../../table/core/board/board.ts";
import { PICTURES } from "../../table/core/model/display-settings.ts";
import { valueAt } from "../../table/core/model/setting.ts";
import { channelLink, controlIdOf, type Table, wayThere } from "../../table/core/model/table.ts";
import { isOwner, whereabouts } from "../../table/core/request/access.ts";
import {
  deleteLater,
  openedBy,
  putSent,
  type SentDm,
  sentDms,
} from "../../table/core/storage/sent-messages.ts";
import { type DeliveryContext, digestOf, editMessage, postMessage } from "../channel/context.ts";
import { wordedPicture } from "../render/attachments.ts";
import { styleOf } from "../render/context.ts";
import { memberContext, toBody } from "../render/message.ts";
import { signatureOf } from "../rest/api.ts";
import { isErrorKind, waitAskedBy } from "../rest/errors.ts";
import { isByBot, messagesFrom } from "../rest/latest-messages.ts";
import type { Message } from "../rest/message.ts";

/** Discord's quota on editing old messages passes in seconds, and a new DM would ring a phone. */
const LONGEST_WAIT_MS = 60_000;

/** Brings each player's DM up to date. One that would not change is left alone. */
export async function sendDms(
  delivery: DeliveryContext,
  table: Table,
  isRetry: boolean,
): Promise<void> {
  const { store } = delivery.services;
  const { key } = table.row;
  const upTo = store.outbox.pending(key, "hands").at(-1)?.id;
  if (upTo === undefined) return;
  const allSent = sentDms(store, key);
  const results = await Promise.allSettled(
    table.members.map(({ player, userId }) => {
      // After an edit that may or may not have arrived, what the DM shows is unknown.
      const sent = { ...allSent.get(player), ...(isRetry && { digest: undefined }) };
      return userId && sendDm(delivery, table, player, userId, sent);
    }),
  );
  for (const result of results) if (result.status === "rejected") throw result.reason;
  delivery.writes.write(key, () => store.outbox.acknowledge(key, "hands", upTo));
}

function screenFor(
  { services }: DeliveryContext,
  table: Table,
  player: PlayerId,
  userId: string,
  sent: SentDm,
): Screen | undefined {
  const text = table.row.channelLost
    ? lines(md`**${table.game.title}**`, whereabouts(services, table))
    : md`${md`**${table.game.title}** in ${channelLink(table)}`} · ${wayThere(table)}`;
  const wanted = services.store.people.preferences(userId).dms;
  const screen = wanted ? dmScreen(table, player) : undefined;
  if (screen)
    return { ...screen, text, picture: valueAt(table, PICTURES) ? screen.picture : undefined };
  if (!sent.messageId) return undefined;
  const why = wanted
    ? table.game.screens.dm?.empty
    : md`Your DMs are off. \`/preferences\` turns them on.`;
  // Someone who has left is not told where the game has gone since.
  const isTold = isOwner(table, userId) || services.store.stays.of(table.row.key).length < 2;
  return { text: lines(isTold ? text : md`**${table.game.title}**`, why), controls: [] };
}

async function sendDm(
  delivery: DeliveryContext,
  table: Table,
  player: PlayerId,
  userId: string,
  noted: SentDm,
): Promise<void> {
  const { api, attacher, services } = delivery;
  const note = (sent: SentDm): void =>
    delivery.writes.write(table.row.key, () => {
      // They, or the game, may have been erased while the message was on its way.
      const isKnown =
        services.store.tables.exists(table.row.key) &&
        services.store.tables.members(table.row.key).some((member) => member.userId === userId);
      if (isKnown) putSent(services.store, table.row.key, player, sent);
      else deleteLater(services.store, sent);
    });
  const known = noted.posting && !noted.closed ? await withStray(delivery, table, noted) : noted;
  if (known !== noted) note(known);

  const screen = known.closed ? undefined : screenFor(delivery, table, player, userId, known);
  const render = memberContext(services, table, player);
  const digest = screen && digestOf(screen, ...styleOf(render));
  if (!screen || digest === known.digest) return;

  const body = toBody(screen, render);
  const message = {
    body,
    bare: body,
    uploads: await attacher.uploads(wordedPicture(screen.picture, render)),
  };
  const sent = { ...known };
  try {
    sent.channelId ??= await api.openDm(userId);
    if (!sent.messageId || !(await edited(delivery, sent.channelId, sent.messageId, message))) {
      note({ ...sent, digest: undefined, posting: digestOf(signatureOf(message.body)) });
      const nonce = digestOf(controlIdOf(table), player, sent.messageId);
      sent.messageId = await postMessage(delivery, sent.channelId, message, nonce);
    }
    sent.digest = digest;
  } catch (error) {
    if (!isErrorKind(error, "dm-closed", "forbidden", "channel-gone")) throw error;
    sent.closed = true;
  }
  note(sent);
}

/** Takes up a DM that arrived and was never noted. Its nonce would serve only for a few minutes. */
async function withStray(
  { api, services }: DeliveryContext,
  { row }: Table,
  { channelId = "", messageId, posting }: SentDm,
): Promise<SentDm> {
  const since = messageId ?? openedBy(services.store, row.key) ?? "0";
  const history = await messagesFrom(api, channelId, since).catch((error: unknown) => {
    if (!isErrorKind(error, "dm-closed", "channel-gone")) throw error;
    return [];
  });
  const stray = history.findLast(
    (message) => isByBot(message) && digestOf(signatureOf(message)) === posting,
  );
  return { channelId, messageId: stray?.id ?? messageId };
}

/**
 * Edits a DM, and says whether it could. One that can't be edited for a long while is removed, so
 * that a game keeps to one DM.
 */
async function edited(
  delivery: DeliveryContext,
  channelId: string,
  messageId: string,
  message: Message,
): Promise<boolean> {
  try {
    await editMessage(delivery, channelId, messageId, message);
    return true;
  } catch (error) {
    if (isErrorKind(error, "message-gone")) return false;
    if (!isErrorKind(error, "uneditable") || waitAskedBy(error) <= LONGEST_WAIT_MS) throw error;
  }
  await delivery.api.remove(channelId, messageId).catch((error: unknown) => {
    if (isErrorKind(error, "transient")) throw error;
  });
  return false;
}
