import { DiscordAPIError, HTTPError, RateLimitError } from "@discordjs/rest";
import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";

const KINDS = {
  "channel-gone": [Code.UnknownChannel, Code.UnknownGuild],
  /** The message can't be edited, but a new one can be sent. */
  uneditable: [Code.UnknownMessage, 30046, 50083, 50005],
  forbidden: [Code.MissingAccess, Code.MissingPermissions],
  locked: [Code.ThreadLocked],
  "token-dead": [Code.UnknownInteraction, Code.UnknownWebhook, Code.InvalidWebhookToken, 40094],
  acknowledged: [Code.InteractionHasAlreadyBeenAcknowledged],
  "dm-closed": [Code.CannotSendMessagesToThisUser, 50278, Code.UnknownUser],
  automod: [200000, 200001],
  "too-large": [Code.RequestEntityTooLarge],
  /** It may work if tried again. */
  passing: [Code.OpeningDirectMessagesTooFast],
} as const satisfies Record<string, readonly number[]>;

/** `defect` is a request that we should never have made. */
export type Trouble = keyof typeof KINDS | "defect";

const BY_CODE = new Map<unknown, Trouble>(
  Object.entries(KINDS).flatMap(([kind, codes]) =>
    codes.map((code) => [code, kind as Trouble] as const),
  ),
);

const NETWORK = /^(E[A-Z_]+|UND_ERR_\w+|ABORT_ERR)$/;

export function troubleOf(error: unknown): Trouble {
  if (error instanceof DiscordAPIError) {
    return (
      BY_CODE.get(error.code) ??
      (error.status === 401 || error.status === 403 ? "forbidden" : "defect")
    );
  }
  // The client is set to throw this only for Discord's quota on editing old messages.
  if (error instanceof RateLimitError) return "uneditable";
  if (error instanceof HTTPError) return "passing";
  if (!(error instanceof Error)) return "defect";
  const isCutOff = /Abort|Timeout/.test(error.name) || /aborted/i.test(error.message);
  return isCutOff || ("code" in error && NETWORK.test(String(error.code))) ? "passing" : "defect";
}
