import type { AllowedMentions } from "./bodies/message.ts";

const MENTION = /<@!?(\d+)>|<@&(\d+)>|@(everyone|here)/g;

/** What applies when a body has no `allowed_mentions`, on an edit as on a new message. */
export const DEFAULT_MENTIONS = {
  channel: { parse: ["users", "roles", "everyone"], replied_user: true },
  interaction: { parse: ["users"] },
  webhook: { parse: ["users"] },
} satisfies Record<string, AllowedMentions>;

/**
 * Whom a message's content mentions, as allowed. It errs toward pinging: neither a backslash nor a
 * code span is trusted to disarm a mention.
 */
export function mentionsIn(content: string, allowed: AllowedMentions): string[] {
  const lets = (kind: "users" | "roles", id: string): boolean =>
    Boolean(allowed.parse?.includes(kind) || allowed[kind]?.includes(id));
  const found = new Set<string>();
  for (const [, user, role, all] of content.matchAll(MENTION)) {
    if (user && lets("users", user)) found.add(user);
    if (role && lets("roles", role)) found.add(`&${role}`);
    if (all && allowed.parse?.includes("everyone")) found.add(all);
  }
  return [...found];
}

/** The users whom a text mentions, allowed or not. */
export function usersIn(text: string): string[] {
  return mentionsIn(text, { parse: ["users"] });
}
