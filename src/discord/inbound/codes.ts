/** Discord's own codes inside text, such as a mention, spelled out as their writer saw them. */

import type { APIInteractionDataResolved } from "discord-api-types/v10";
import { inContext, t } from "../../engine/words.ts";
import type { Mention } from "../../store/mentions.ts";
import type { RequestContext } from "../../table/core/model/request.ts";
import { mentionsIn } from "../../table/core/storage/mentions.ts";
import { publicReader } from "../../table/core/storage/reader.ts";

const CODE = /<(@!?|@&|#)(\d{1,20})>|<a?(:\w+:)\d+>|<(\/[^<>:]+):\d+>|<t:(-?\d{1,12})(?::\w)?>/g;

const A_CHANNEL = inContext("one that has no known name")`channel`;
const A_ROLE = inContext("one that has no known name")`role`;

/**
 * Spells out a text's codes, so that it keeps no id. Discord names the people in a command's text;
 * for a form, the table's own are known.
 */
export function spelledOut(
  text: string,
  { caller, participant, mentions }: RequestContext,
  resolved?: APIInteractionDataResolved,
): string {
  const { language } = publicReader(participant?.table);
  const people: Omit<Mention, "line">[] = [];
  function person(userId: string): string {
    const user = resolved?.users?.[userId];
    const known = [caller, ...(participant?.members ?? [])].find((each) => each.userId === userId);
    const name =
      resolved?.members?.[userId]?.nick ?? user?.global_name ?? user?.username ?? known?.name;
    if (name) people.push({ userId, name: name.replace(/[<>]/g, "") });
    return name ?? t`someone`.in(language);
  }
  function mention(kind: string, id: string): string {
    if (kind === "#") return `#${resolved?.channels?.[id]?.name ?? A_CHANNEL.in(language)}`;
    return kind === "@&" ? `@${resolved?.roles?.[id]?.name ?? A_ROLE.in(language)}` : person(id);
  }
  const spelled = text.replace(
    CODE,
    (_, kind?: string, id = "", emoji?: string, command?: string, seconds?: string) => {
      // A name could itself look like a code.
      if (kind) return mention(kind, id).replace(/[<>]/g, "");
      return (
        emoji ??
        command ??
        `${new Date(Number(seconds) * 1000).toISOString().slice(0, -8).replace("T", " ")} UTC`
      );
    },
  );
  if (people.length > 0) mentions?.push(...mentionsIn(spelled, people));
  return spelled;
}
