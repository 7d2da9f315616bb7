import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { REST } from "@discordjs/rest";
import { Routes } from "discord-api-types/v10";
import * as z from "zod";
import { COMMANDS } from "../../commands/index.ts";
import { NotDiscord } from "../bot.ts";
import { areRegistered } from "../discord/inbound/registration.ts";
import { Api } from "../discord/rest/api.ts";
import { hasMessageContent } from "../discord/rest/history.ts";
import { LEAST_PERMISSIONS } from "../discord/rest/permissions.ts";
import { tryChannel } from "./channel-trial.ts";
import { dailyBackups } from "./daily-backups.ts";
import { diagnose } from "./diagnosis.ts";
import { inspect } from "./inspection.ts";
import { readSettings, Settings } from "./settings.ts";
import { causeOf, counted, Failure, print } from "./terminal.ts";

const Application = z.object({
  id: z.string().regex(/^\d+$/),
  name: z.string(),
  flags: z.number().optional(),
  interactions_endpoint_url: z.string().nullish(),
  bot_require_code_grant: z.boolean().optional(),
});
type Application = z.infer<typeof Application>;

const Gateway = z.object({
  shards: z.int(),
  session_start_limit: z.object({ total: z.int(), remaining: z.int() }),
});

/**
 * Checks all that a start needs. It never logs in, registers or migrates, and writes only its
 * samples, if it is given a channel for them.
 */
export async function doctor(channelId?: string): Promise<void> {
  const settings = readSettings(Settings);
  const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, DISCORD_GUILD_ID: guildId } = settings;
  let problems = 0;

  async function check(what: string, look: () => string | Promise<string>): Promise<void> {
    try {
      print(`ok       ${what}: ${await look()}`);
    } catch (error) {
      const failure = diagnose(error, settings);
      if (!failure) throw error;
      problems++;
      print(`PROBLEM  ${what}: ${failure.message}`);
    }
  }

  const api = new Api({ token: token ?? "", apiUrl });
  const { rest } = api;
  let application: Application | undefined;
  await check(
    "Settings",
    () => `read from the environment${existsSync(".env") ? " and .env" : ""}.`,
  );
  await check("Database", () => checkDatabase(settings.DATABASE_PATH));
  await check("Backups", () => describeBackups(settings));
  await check("Token", async () => {
    if (!token) throw new Failure("DISCORD_TOKEN is not set, so only the practice table can run.");
    application = await getParsed(rest, Routes.oauth2CurrentApplication(), Application);
    return `Discord knows it as ${application.name}.`;
  });
  if (application) {
    const found = application;
    await check("Application", () => checkApplication(found));
    await check("Message Content", () =>
      hasMessageContent(found)
        ? "on, so the story that players tell in chat goes in their books."
        : "off, so storybooks lack all that players tell in chat. We recommend switching on Message Content Intent, on the Bot page. It needs no restart.",
    );
    await check("Logins", () => checkLogins(rest));
    await check("Commands", async () => {
      const where = guildId ? `in server ${guildId}` : "for every server";
      return (await areRegistered(COMMANDS, { rest, applicationId: found.id, guildId }))
        ? `all ${COMMANDS.length} are registered ${where}.`
        : `not up to date yet; the next start registers them ${where}.`;
    });
    if (channelId) await tryChannel(api, channelId, check);
    print("", "Invite the bot to a server with this link:", inviteLink(found.id));
  }
  if (problems > 0) throw new Failure(`The doctor found ${counted(problems, "problem")}.`);
}

function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: "bot applications.commands",
    permissions: String(LEAST_PERMISSIONS),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}

async function getParsed<T>(rest: REST, route: `/${string}`, schema: z.ZodType<T>): Promise<T> {
  const answer = schema.safeParse(await rest.get(route));
  if (!answer.success) throw new NotDiscord();
  return answer.data;
}

function checkDatabase(path: string): string {
  let folder = dirname(path);
  while (!existsSync(folder) && dirname(folder) !== folder) folder = dirname(folder);
  if (!statSync(folder).isDirectory()) throw new Failure(`${folder} is not a folder.`);
  for (const each of [folder, path].filter(existsSync)) {
    try {
      accessSync(each, constants.W_OK);
    } catch (error) {
      throw new Failure(`${each} can't be written: ${causeOf(error)}.`);
    }
  }
  if (!existsSync(path)) return `the first start will create ${path}.`;
  const { games, pending } = inspect(path);
  const next = pending > 0 ? " The next start will back it up and migrate it." : "";
  return `${path} is sound, with ${counted(games, "game")}.${next}`;
}

/** Says how old the newest backup is. An old one is no problem, since the bot may have been stopped. */
function describeBackups({ DATABASE_PATH: database, BACKUP_DAYS: keep }: Settings): string {
  const [newest] = dailyBackups(database);
  const plan =
    keep > 0
      ? `The running bot takes one a day, and keeps ${keep}.`
      : "BACKUP_DAYS is 0, so the bot takes none.";
  if (!newest) return `there is none yet. ${plan}`;
  const hours = Math.max(0, Math.floor((Date.now() - newest.at) / 3_600_000));
  const age = hours < 48 ? counted(hours, "hour") : counted(Math.floor(hours / 24), "day");
  return `the newest is ${age} old: ${newest.path}. ${plan}`;
}

function checkApplication(application: Application): string {
  if (application.interactions_endpoint_url) {
    throw new Failure(
      "Its Interactions Endpoint URL is set, so no command reaches the bot. Clear it on the General Information page.",
    );
  }
  if (application.bot_require_code_grant) {
    throw new Failure("It can't be invited. Turn off Requires OAuth2 Code Grant on the Bot page.");
  }
  return "it can be invited, and gets its commands over the gateway.";
}

async function checkLogins(rest: REST): Promise<string> {
  const { shards, session_start_limit: limit } = await getParsed(
    rest,
    Routes.gatewayBot(),
    Gateway,
  );
  const left = `${limit.remaining} of today's ${limit.total} are left, and a start takes ${shards}.`;
  if (limit.remaining < shards) throw new Failure(left);
  return left;
}
