import { DiscordAPIError, HTTPError } from "@discordjs/rest";
import { GatewayCloseCodes as Close, RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import { NotDiscord } from "../bot.ts";
import { errorKind } from "../discord/rest/errors.ts";
import { DatabaseRefused } from "../store/database.ts";
import type { Settings } from "./settings.ts";
import { causeOf, codeOf, Failure } from "./terminal.ts";

const BAD_TOKEN =
  "Discord refused DISCORD_TOKEN, so reset it on your application's Bot page at https://discord.com/developers/applications and use the new one.";

const NOT_INVITED: readonly unknown[] = [Code.MissingAccess, Code.UnknownGuild];

/** Puts an error at start into plain words, unless it is a defect of ours. */
export function diagnose(
  error: unknown,
  settings: Pick<Settings, "DISCORD_API_URL" | "DISCORD_GUILD_ID">,
): Failure | undefined {
  if (error instanceof Failure) return error;
  if (error instanceof DatabaseRefused) return new Failure(error.message);
  if (!(error instanceof Error)) return undefined;
  const { DISCORD_API_URL: url, DISCORD_GUILD_ID: guildId } = settings;
  // The origin alone, since the rest of a proxy's address may hold a password.
  const discord = url ? `Discord at ${new URL(url).origin} (DISCORD_API_URL)` : "Discord";
  if (error instanceof NotDiscord) {
    return new Failure("What answered was not Discord's API. Check DISCORD_API_URL.");
  }
  if (codeOf(error) === "TokenInvalid") return new Failure(BAD_TOKEN);
  if (error instanceof DiscordAPIError) {
    if (error.status === 401) return new Failure(BAD_TOKEN);
    if (guildId && NOT_INVITED.includes(error.code)) {
      return new Failure(
        `The bot is not in the server that DISCORD_GUILD_ID names (${guildId}), so correct it, or invite the bot with the link that \`clowder doctor\` prints.`,
      );
    }
    if (error.code === Code.InvalidFormBodyOrContentType) return undefined;
    return new Failure(`${discord} answered with status ${error.status}: ${causeOf(error)}.`);
  }
  if (error instanceof HTTPError) {
    return new Failure(
      `${discord} is having trouble (status ${error.status}), so try again later.`,
    );
  }
  if (/^Not enough sessions remaining/.test(error.message)) {
    return new Failure("The bot has used up Discord's logins for today, so try again later.");
  }
  if (errorKind(error) === "transient" || /CERT|SSL|TLS|^HPE_/.test(codeOf(error) ?? "")) {
    const cause = error.name === "AbortError" ? "it did not answer in time" : causeOf(error);
    return new Failure(`${discord} can't be reached: ${cause}.`);
  }
  return undefined;
}

/** Explains a code with which Discord has closed the gateway, and forbids reconnecting. */
export function gatewayFailure(code: number): Failure {
  if (code === Close.AuthenticationFailed) return new Failure(BAD_TOKEN);
  const advice =
    code === Close.ShardingRequired ? "start again to get more shards" : "try upgrading Clowder";
  return new Failure(`Discord closed the connection for good (code ${code}), so ${advice}.`);
}
