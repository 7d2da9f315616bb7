import * as z from "zod";
import type { Backend } from "../backend.ts";
import { commandKey, commandsBody, isEntryPoint } from "../bodies/commands.ts";
import { parse, snowflake } from "../bodies/parse.ts";
import { DiscordError } from "../errors.ts";
import { BOT_ROLE, EVERYONE } from "../permissions.ts";
import { applicationFlags, channelJson, userJson } from "../serialize.ts";
import type { Command, User } from "../types.ts";
import type { Call, Handlers } from "./route.ts";

const DAY_MS = 24 * 60 * 60_000;
const CREATES_PER_DAY = 200;
const IDENTIFIES_PER_DAY = 1000;

const dmBody = z.object({ recipient_id: snowflake });

export function applicationRoutes({ state, gateway, check }: Backend): Handlers {
  const creates = new Map<string, number[]>();

  function user(id = ""): User {
    const found = state.users.get(id);
    if (!found) throw new DiscordError("unknownUser");
    return found;
  }

  function application(): object {
    const { id, name } = state.bot;
    return {
      id,
      name,
      description: "",
      icon: null,
      bot_public: true,
      flags: applicationFlags(state),
      bot: userJson(state.bot),
    };
  }

  function guilds({ query }: Call): object {
    const after = BigInt(parse(snowflake, query.get("after") ?? "0"));
    const limit = parse(z.coerce.number().int().min(1).max(200), query.get("limit") ?? 200);
    return [...state.guilds.values()]
      .filter(({ id, bot }) => bot !== "removed" && BigInt(id) > after)
      .slice(0, limit)
      .map(({ id, name }) => ({
        id,
        name,
        features: [],
        permissions: String(EVERYONE | BOT_ROLE),
      }));
  }

  function scopeOf({ params: { application, guild } }: Call): string {
    if (application !== state.bot.id) throw new DiscordError("unknownApplication");
    if (guild && (state.guilds.get(guild)?.bot ?? "removed") === "removed") {
      throw new DiscordError("missingAccess");
    }
    return guild ?? "global";
  }

  function spendCreates(scope: string, count: number): void {
    const today = (creates.get(scope) ?? []).filter((at) => state.now() - at < DAY_MS);
    if (today.length + count > CREATES_PER_DAY) throw new DiscordError("commandCreatesSpent");
    creates.set(scope, [...today, ...Array.from({ length: count }, () => state.now())]);
  }

  function commands(call: Call): Command[] {
    return state.commands.get(scopeOf(call)) ?? [];
  }

  /** The registered commands. Discord leaves localisations out unless it is asked for them. */
  function listed(call: Call): object {
    if (call.query.get("with_localizations") === "true") return commands(call);
    const omit = (key: string, value: unknown): unknown =>
      key.endsWith("_localizations") ? undefined : value;
    return JSON.parse(JSON.stringify(commands(call), omit));
  }

  function overwrite(call: Call): Command[] {
    const ids = new Map(commands(call).map((it) => [commandKey(it), it.id]));
    const wanted = parse(commandsBody, call.body);
    for (const each of parse(z.array(z.unknown()), call.body)) {
      check("ApplicationCommandUpdateRequest", each);
    }
    if (commands(call).some(isEntryPoint) && !wanted.some(isEntryPoint))
      throw new DiscordError("entryPointLeftOut");
    spendCreates(scopeOf(call), wanted.filter((it) => !ids.has(commandKey(it))).length);
    const { guild } = call.params;
    const registered = wanted.map(({ contexts, integration_types, dm_permission, ...rest }) => ({
      id: ids.get(commandKey(rest)) ?? state.nextId(),
      application_id: state.bot.id,
      version: state.nextId(),
      ...rest,
      ...(guild
        ? { guild_id: guild }
        : {
            contexts: contexts ?? null,
            integration_types: integration_types ?? [0],
            dm_permission: dm_permission ?? true,
          }),
    }));
    state.commands.set(scopeOf(call), registered);
    return registered;
  }

  return {
    "GET /gateway/bot": () => ({
      url: gateway.url,
      shards: gateway.shards,
      session_start_limit: {
        total: IDENTIFIES_PER_DAY,
        remaining: Math.max(0, IDENTIFIES_PER_DAY - gateway.identifies),
        reset_after: DAY_MS,
        max_concurrency: 16,
      },
    }),
    "GET /users/@me": () => userJson(state.bot),
    "GET /users/@me/guilds": guilds,
    "GET /users/:user": ({ params }) => userJson(user(params.user)),
    "POST /users/@me/channels": ({ body }) =>
      channelJson(state, state.dmWith(user(parse(dmBody, body).recipient_id))),
    "GET /applications/@me": application,
    "GET /oauth2/applications/@me": application,
    "GET /applications/:application/commands": listed,
    "PUT /applications/:application/commands": overwrite,
    "GET /applications/:application/guilds/:guild/commands": listed,
    "PUT /applications/:application/guilds/:guild/commands": overwrite,
  };
}
