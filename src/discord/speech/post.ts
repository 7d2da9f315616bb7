/** Posting a character's line: under their own name where a webhook is to be had, and plainly if not. */

import { DiscordAPIError } from "@discordjs/rest";
import { idsOf, narratorIn } from "../../engine/cast.ts";
import { castOf } from "../../engine/game.ts";
import type { Portrait } from "../../engine/portrait.ts";
import { portraitKey, portraitPng } from "../../pictures/portrait/portrait.ts";
import type { Passage } from "../../store/passages.ts";
import { PICTURES, PLAIN_TEXT } from "../../table/core/model/display-settings.ts";
import { valueAt } from "../../table/core/model/setting.ts";
import { controlIdOf, languageAt, type Table } from "../../table/core/model/table.ts";
import { portraitOf } from "../../table/features/portraits/index.ts";
import { type Cause, Channel } from "../channel/channel.ts";
import { type DeliveryContext, digestOf, postMessage } from "../channel/context.ts";
import type { Webhook } from "../channel/webhooks.ts";
import { isErrorKind, mayBeUploads, waitAskedBy } from "../rest/errors.ts";
import type { Body, Upload } from "../rest/message.ts";
import {
  blockedSpeech,
  portraitUpload,
  SPEAKER,
  speechBody,
  spokenWords,
  webhookName,
} from "./render.ts";
import { strayLine } from "./strays.ts";

export interface Utterance {
  readonly delivery: DeliveryContext;
  readonly table: Table;
  readonly passage: Passage;
  /** An earlier attempt may have arrived. */
  readonly isRetry: boolean;
  readonly cause: Cause | undefined;
  /** Something more urgent is waiting. */
  readonly impatience: AbortSignal;
}

export type Posted = Pick<Passage, "webhookId" | "portraitKey"> & {
  readonly messageId: string;
  /** Without this, it is in its table's channel. */
  readonly channelId?: string;
};

/** With waits that double from a second, these take a quarter of a minute. */
const MOST_FAILURES = 4;

export async function postSpeech(utterance: Utterance, byWebhook: boolean): Promise<Posted> {
  const portrait = portraitFor(utterance);
  const earlier = utterance.isRetry && (await alreadyPosted(utterance, byWebhook));
  if (earlier) return earlier;
  try {
    const posted = byWebhook && (await throughWebhook(utterance, portrait));
    return posted || (await plainly(utterance, portrait));
  } catch (error) {
    if (!isErrorKind(error, "automod")) throw error;
    return asBot(utterance, blockedSpeech(utterance.table));
  }
}

/** The speaker's portrait. Someone made up on the spot has none. */
function portraitFor({ delivery, table, passage }: Utterance): Portrait | undefined {
  if (!valueAt(table, PICTURES)) return undefined;
  const member = [
    narratorIn(languageAt(table)),
    ...castOf(table.game, table.match.state, passage.author),
  ].find((each) => idsOf(each).includes(passage.speakerId ?? ""));
  return member && portraitOf(delivery.services, table, member);
}

/** Draws a portrait as a file. Speech stands without one, so one that can't be drawn is left out. */
async function draw(
  { delivery, table, passage }: Utterance,
  portrait: Portrait | undefined,
): Promise<Upload[]> {
  // It would take an embed to carry one.
  if (valueAt(table, PLAIN_TEXT)) return [];
  if (!portrait || delivery.noUploads.has(table.row.channelId)) return [];
  try {
    return [portraitUpload(table, passage, await portraitPng(portrait))];
  } catch (error) {
    delivery.log.warn({ err: error }, "A portrait could not be drawn");
    return [];
  }
}

/** Posts a line by webhook, or gives nothing if none will take it. */
async function throughWebhook(
  utterance: Utterance,
  portrait: Portrait | undefined,
  mayRenew = true,
): Promise<Posted | undefined> {
  const { webhooks } = utterance.delivery;
  const { channelId } = utterance.table.row;
  try {
    const webhook = await webhooks.open(channelId, utterance.impatience);
    if (!webhook) return undefined;
    const posted = await execute(utterance, webhook, portrait);
    if (posted) return posted;
  } catch (error) {
    if (isErrorKind(error, "transient") && isStuck(utterance, error))
      return alreadyPosted(utterance, true).catch(() => undefined);
    if (isRefused(error)) return undefined;
    // A thread is unknown to a webhook that has been moved away from it.
    if (!isErrorKind(error, "token-dead", "channel-gone")) throw error;
  }
  webhooks.forget(channelId);
  return mayRenew ? throughWebhook(utterance, portrait, false) : undefined;
}

/** Counts a line's failures by webhook. After a few it goes plainly, since all the news waits behind it. */
function isStuck({ delivery: { webhookFailures }, passage }: Utterance, error: unknown): boolean {
  if (waitAskedBy(error) > 0) return false;
  const failures = (webhookFailures.get(passage.id) ?? 0) + 1;
  webhookFailures.set(passage.id, failures);
  return failures > MOST_FAILURES;
}

/** Whether Discord refused the message. It has rules, as for names, that it does not publish. */
function isRefused(error: unknown): boolean {
  return error instanceof DiscordAPIError && isErrorKind(error, "forbidden", "upload", "defect");
}

/** Posts under the speaker's name, with their portrait as its avatar or else the webhook's own. */
async function execute(
  { delivery, table, passage }: Utterance,
  webhook: Webhook,
  portrait: Portrait | undefined,
): Promise<Posted | undefined> {
  const link = portrait && (await delivery.avatars.linkTo(table.row.key, portrait));
  const messageId = await webhook.post(
    { body: speechBody(table, passage, { byWebhook: true, withPortrait: false }) },
    { username: webhookName(table, passage), avatar_url: link },
  );
  return messageId ? { messageId, webhookId: webhook.id, portraitKey: null } : undefined;
}

/** The line, if an earlier attempt got it there by either way. */
export async function alreadyPosted(
  utterance: Utterance,
  byWebhook: boolean,
): Promise<Posted | undefined> {
  const { delivery, table, passage } = utterance;
  const stray = await strayLine(delivery, table, byWebhook);
  if (!stray) return undefined;
  const {
    id,
    content,
    embeds: [card],
  } = stray.message;
  const words = card?.description ?? content.replace(SPEAKER, "");
  if (words !== spokenWords(passage) && words !== blockedSpeech(table).content) return undefined;
  const portrait = card?.thumbnail && portraitFor(utterance);
  const key = portrait ? portraitKey(portrait) : null;
  return {
    messageId: id,
    webhookId: stray.webhookId,
    portraitKey: key,
    channelId: stray.channelId,
  };
}

async function plainly(utterance: Utterance, portrait: Portrait | undefined): Promise<Posted> {
  const { delivery, table, passage } = utterance;
  const uploads = await draw(utterance, portrait);
  const body = (withPortrait: boolean): Body =>
    speechBody(table, passage, { byWebhook: false, withPortrait });
  try {
    if (portrait && uploads.length > 0) {
      const message = { body: body(true), uploads };
      const messageId = await postMessage(
        delivery,
        table.row.channelId,
        message,
        nonceOf(utterance),
      );
      return { messageId, webhookId: null, portraitKey: portraitKey(portrait) };
    }
  } catch (error) {
    if (!mayBeUploads(error)) throw error;
  }
  return asBot(utterance, body(false));
}

/** Posts a line as the bot. If it has lost the right to, a later move's reply brings the line out. */
async function asBot(utterance: Utterance, body: Body): Promise<Posted> {
  const { delivery, table, cause } = utterance;
  const post = { body, nonce: nonceOf(utterance), prefersPlain: true };
  const messageId = await new Channel(delivery, table, cause).post(post);
  return { messageId, webhookId: null, portraitKey: null };
}

function nonceOf({ table, passage }: Utterance): string {
  return digestOf(controlIdOf(table), table.row.channelId, "speech", passage.id);
}
