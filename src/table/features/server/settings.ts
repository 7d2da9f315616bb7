/** What a server's managers have chosen for all its tables. */

import * as z from "zod";
import { tryParseJson } from "../../../engine/json.ts";
import { Language } from "../../../engine/language.ts";
import { joined, listed, type Markdown, md, verbatim } from "../../../engine/text.ts";
import { type Changes, operation } from "../../core/model/operation.ts";
import type { Caller, RequestContext } from "../../core/model/request.ts";
import type { Services } from "../../core/model/services.ts";
import { channelMention } from "../../core/model/table.ts";
import { forbid, refuseWith } from "../../core/reducer/context.ts";
import { DOORS } from "../../core/reducer/state.ts";
import { canSeeChannel } from "../../core/request/access.ts";
import { logModeration } from "../../core/storage/moderation.ts";

const MOST_STARTER_ROLES = 25;
const MOST_CHANNELS = 25;

/** Each has a default, so that a setting can be added without a migration. */
const ServerSettings = z.object({
  /** The roles that may start games. With none, anyone may. */
  starters: z.array(z.string()).default([]),
  /** The channels and categories where games may be played. With none, they may be anywhere. */
  channels: z.array(z.string()).default([]),
  /** Who may join a new game, until its host chooses. */
  door: z.enum(DOORS).default("lobby"),
  /** For new games. Without one, each takes its host's. */
  language: Language.optional(),
});
export type ServerSettings = z.infer<typeof ServerSettings>;

export function serverSettings({ store }: Services, guildId: string): ServerSettings {
  return tryParseJson(ServerSettings, store.guilds.settings(guildId)) ?? ServerSettings.parse({});
}

export function guardManager({ guildId, managesServer }: Caller): Markdown | undefined {
  return guildId && managesServer
    ? undefined
    : md`Only a member with **Manage Server** can use \`/server\`. Ask one.`;
}

export const CHANGE_SERVER = operation("change-server", changeServer);

function changeServer(
  { services, caller }: RequestContext,
  { changes }: { changes: Partial<ServerSettings> },
): Changes {
  const { guildId = "" } = caller;
  forbid(guardManager(caller));
  const settings = { ...serverSettings(services, guildId), ...changes };
  if (settings.starters.length > MOST_STARTER_ROLES)
    refuseWith(
      md`At most ${MOST_STARTER_ROLES} roles can be listed. Take one off first, with \`/server disallow\`.`,
    );
  if (settings.channels.length > MOST_CHANNELS)
    refuseWith(
      md`At most ${MOST_CHANNELS} channels can be listed. List a category in place of its channels.`,
    );
  services.store.guilds.putSettings(guildId, JSON.stringify(settings));
  logModeration(services, { guildId }, { kind: "settings", actor: caller });
  return { table: undefined };
}

/** Mentions of roles. They are for a page's text, where a mention calls nobody. */
export function roleList(roles: readonly string[]): Markdown {
  return joined(
    ", ",
    roles.map((id) => verbatim(`<@&${id}>`)),
  );
}

export const BANNED = md`This server's managers keep you out of its tables.`;

export function guardBan({ services, caller, participant }: RequestContext): Markdown | undefined {
  const guildId = participant?.table.row.guildId ?? caller.guildId;
  return guildId && services.store.moderation.banOf(guildId, caller.userId) ? BANNED : undefined;
}

/** Why the server lets the caller bring no game to this channel. */
export function guardPlace(context: RequestContext): Markdown | undefined {
  const { services, caller } = context;
  const { guildId, channelId, parentId } = caller;
  if (!guildId) return undefined;
  const { channels } = serverSettings(services, guildId);
  const holders = [channelId, parentId, services.channels.categoryOf(parentId ?? channelId)];
  const ban = guardBan({ services, caller, participant: undefined });
  if (ban || channels.length === 0 || channels.some((id) => holders.includes(id))) return ban;
  const seen = channels.filter((id) => canSeeChannel(context, id)).map(channelMention);
  return seen.length > 0
    ? md`In this server, games can start only in ${listed(seen, "or")}.`
    : md`In this server, games can start only in certain channels. Ask a moderator which.`;
}

export function guardStarter(context: RequestContext): Markdown | undefined {
  return guardPlace(context) ?? guardRole(context);
}

function guardRole({ services, caller }: RequestContext): Markdown | undefined {
  const starters = caller.guildId ? serverSettings(services, caller.guildId).starters : [];
  if (
    starters.length === 0 ||
    caller.managesServer ||
    starters.some((role) => caller.roles.includes(role))
  )
    return undefined;
  return md`In this server, only some roles may start games. Ask a moderator, or find a free seat with \`/tables\`.`;
}
