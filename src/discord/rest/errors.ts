import { DiscordAPIError, HTTPError, RateLimitError, RequestMethod } from "@discordjs/rest";
import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import { isStorageError } from "../../store/database.ts";

const KINDS = {
  "channel-gone": [Code.UnknownChannel, Code.UnknownGuild],
  "message-gone": [Code.UnknownMessage, 50005],
  /** The message can't be edited for now, but a new one can be sent. */
  uneditable: [30046, 50083],
  forbidden: [Code.MissingAccess, Code.MissingPermissions],
  locked: [Code.ThreadLocked],
  "token-dead": [Code.UnknownInteraction, Code.UnknownWebhook, Code.InvalidWebhookToken, 40094],
  acknowledged: [Code.InteractionHasAlreadyBeenAcknowledged],
  "dm-closed": [Code.CannotSendMessagesToThisUser, 50278, Code.UnknownUser],
  /** The channel or the server has no room for one, or the channel is of a kind that takes none. */
  "no-webhook": [
    Code.MaximumNumberOfWebhooksReached,
    Code.MaximumNumberOfWebhooksPerGuildReached,
    Code.CannotExecuteActionOnThisChannelType,
  ],
  "no-emoji": [Code.MaximumNumberOfEmojisReached],
  "emoji-gone": [Code.UnknownEmoji],
  "no-thread": [Code.MaximumActiveThreads],
  automod: [200000, 200001, Code.MessageBlockedByHarmfulLinksFilter],
  /** The message may do without its files. */
  upload: [
    Code.RequestEntityTooLarge,
    Code.ExplicitContentCannotBeSentToTheDesiredRecipient,
    Code.AccessToFileUploadsHasBeenLimitedForThisGuild,
  ],
  /** It may work if tried again. */
  transient: [Code.OpeningDirectMessagesTooFast],
} as const satisfies Record<string, readonly number[]>;

/** `signed-out` is a bot token that was reset, and `defect` is a mistake of ours. */
export type ErrorKind = keyof typeof KINDS | "signed-out" | "storage" | "defect";

const BY_CODE = new Map<unknown, ErrorKind>(
  Object.entries(KINDS).flatMap(([kind, codes]) =>
    codes.map((code) => [code, kind as ErrorKind] as const),
  ),
);
/** A 403 without one of the codes above is no missing permission: mostly it is Cloudflare's, and passes. */
const BY_STATUS: Partial<Record<number, ErrorKind>> = {
  401: "signed-out",
  403: "transient",
  413: "upload",
};

/** Discord has said two things that can't both be so. Asking again may settle it. */
export class Contradiction extends Error {}

/** Node's other `ERR_` codes are mistakes in a program. */
const NETWORK = /^(E(?!RR_)[A-Z_]+|ERR_(SSL|TLS|SOCKET|STREAM)_\w+|UND_ERR_\w+|ABORT_ERR)$/;

export function errorKind(error: unknown): ErrorKind {
  if (error instanceof DiscordAPIError)
    return BY_CODE.get(error.code) ?? BY_STATUS[error.status] ?? "defect";
  if (error instanceof RateLimitError) {
    // This is how Discord's quota on editing old messages looks as a 429.
    const isQuota = error.method === RequestMethod.Patch && error.scope === "shared";
    return isQuota ? "uneditable" : "transient";
  }
  if (error instanceof HTTPError || error instanceof Contradiction) return "transient";
  if (!(error instanceof Error)) return "defect";
  const isCutOff = /Abort|Timeout/.test(error.name) || /aborted/i.test(error.message);
  if (isCutOff || ("code" in error && NETWORK.test(String(error.code)))) return "transient";
  return isStorageError(error) ? "storage" : "defect";
}

export function isErrorKind(error: unknown, ...kinds: readonly ErrorKind[]): boolean {
  return kinds.includes(errorKind(error));
}

/** Whether a message with files may go through without them. Discord does not publish all its reasons to refuse one. */
export function mayBeUploads(error: unknown): boolean {
  return (
    isErrorKind(error, "upload", "forbidden") ||
    (error instanceof DiscordAPIError && isErrorKind(error, "defect"))
  );
}

/** How many milliseconds Discord asked us to wait, if it did. */
export function waitAskedBy(error: unknown): number {
  return error instanceof RateLimitError ? error.sublimitTimeout || error.timeToReset : 0;
}
