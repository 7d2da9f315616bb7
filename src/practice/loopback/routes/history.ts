import { PermissionFlagsBits } from "discord-api-types/v10";
import * as z from "zod";
import type { Backend } from "../backend.ts";
import { parse, snowflake } from "../bodies/parse.ts";
import { botPermissions, requireChannel } from "../permissions.ts";
import { fetchedMessageJson } from "../serialize.ts";
import type { Message } from "../types.ts";
import type { Call, Handlers } from "./route.ts";

const id = snowflake.transform(BigInt).optional();
const historyQuery = z
  .object({
    limit: z.coerce.number().int().min(1).max(100).default(50),
    before: id,
    after: id,
    around: id,
  })
  .refine(
    ({ before, after, around }) =>
      [before, after, around].filter((it) => it !== undefined).length <= 1,
    "before, after and around are mutually exclusive",
  );

/** The page of messages that a query asks for, oldest first, as are those given. */
function pageOf(
  all: Message[],
  { limit, before, after, around }: z.infer<typeof historyQuery>,
): Message[] {
  if (after !== undefined) return all.filter((it) => BigInt(it.id) > after).slice(0, limit);
  const bound = before ?? around;
  const older = all.filter((it) => bound === undefined || BigInt(it.id) < bound).length;
  const end = around === undefined ? older : older + Math.ceil(limit / 2);
  return all.slice(Math.max(0, end - limit), end);
}

export function historyRoutes({ state }: Backend): Handlers {
  function list({ params, query }: Call): object {
    const channel = requireChannel(state, params.channel ?? "");
    const wanted = parse(historyQuery, Object.fromEntries(query));
    const mayRead = botPermissions(state, channel) & PermissionFlagsBits.ReadMessageHistory;
    if (channel.kind !== "dm" && !mayRead) return [];
    const all = state.history.list(channel.id).filter(({ onlyFor }) => !onlyFor);
    return pageOf(all, wanted)
      .reverse()
      .map((it) => fetchedMessageJson(state, it));
  }

  return { "GET /channels/:channel/messages": list };
}
