/** What a server's managers have chosen for all its tables. */

import { z } from "zod";
import { tryParseJson } from "../../../engine/json.ts";
import { Language } from "../../../engine/language.ts";
import { joined, type Markdown, md, verbatim } from "../../../engine/text.ts";
import { type Changes, operation } from "../../core/model/operation.ts";
import type { Caller, RequestContext } from "../../core/model/request.ts";
import type { Services } from "../../core/model/services.ts";
import { forbid, refuseWith } from "../../core/reducer/context.ts";

const MOST_STARTER_ROLES = 25;

/** Each has a default, so that a setting can be added without a migration. */
const ServerSettings = z.object({
  /** The roles that may start games. With none, anyone may. */
  starters: z.array(z.string()).default([]),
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
  services.store.guilds.putSettings(guildId, JSON.stringify(settings));
  return { table: undefined };
}

/** Mentions of roles. They are for a page's text, where a mention calls nobody. */
export function roleList(roles: readonly string[]): Markdown {
  return joined(
    ", ",
    roles.map((id) => verbatim(`<@&${id}>`)),
  );
}

export function guardStarter({ services, caller }: RequestContext): Markdown | undefined {
  const starters = caller.guildId ? serverSettings(services, caller.guildId).starters : [];
  if (
    starters.length === 0 ||
    caller.managesServer ||
    starters.some((role) => caller.roles.includes(role))
  )
    return undefined;
  return md`In this server, only some roles may start games. Ask a moderator, or find a free seat with \`/tables\`.`;
}
