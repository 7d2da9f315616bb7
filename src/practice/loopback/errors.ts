/** Discord's refusals, each as status, code and message. */
const ERRORS = {
  notFound: [404, 0, "404: Not Found"],
  emojiTooLarge: [400, 0, "File cannot be larger than 256 KiB"],
  unauthorized: [401, 0, "401: Unauthorized"],
  unavailable: [503, 0, "503: Service Unavailable"],
  unknownApplication: [404, 10002, "Unknown Application"],
  unknownChannel: [404, 10003, "Unknown Channel"],
  unknownMessage: [404, 10008, "Unknown Message"],
  unknownUser: [404, 10013, "Unknown User"],
  unknownEmoji: [404, 10014, "Unknown Emoji"],
  unknownWebhook: [404, 10015, "Unknown Webhook"],
  unknownInteraction: [404, 10062, "Unknown interaction"],
  explicit: [400, 20009, "Explicit content cannot be sent to the desired recipient(s)"],
  tooManyWebhooks: [400, 30007, "Maximum number of webhooks reached (15)"],
  tooManyEmojis: [400, 30008, "Maximum number of emojis reached (2000)"],
  tooManyFiles: [400, 30015, "Maximum number of attachments in a message reached (10)"],
  commandCreatesSpent: [400, 30034, "Max number of daily application command creates reached"],
  editQuota: [429, 30046, "Maximum number of edits to messages older than 1 hour reached"],
  tooManyGuildWebhooks: [400, 30058, "Maximum number of webhooks per guild reached (1000)"],
  dmsTooFast: [400, 40003, "You are opening direct messages too fast"],
  tooLarge: [413, 40005, "Request entity too large"],
  forumChannel: [400, 40058, "Cannot send messages in a forum channel"],
  alreadyAcknowledged: [400, 40060, "Interaction has already been acknowledged."],
  cloudflare: [403, 40333, "internal network error"],
  missingAccess: [403, 50001, "Missing Access"],
  notTheAuthor: [403, 50005, "Cannot edit a message authored by another user"],
  emptyMessage: [400, 50006, "Cannot send an empty message"],
  dmsClosed: [403, 50007, "Cannot send messages to this user"],
  missingPermissions: [403, 50013, "Missing Permissions"],
  wrongChannelType: [400, 50024, "Cannot execute action on this channel type"],
  badWebhookToken: [401, 50027, "Invalid Webhook Token"],
  invalidBody: [400, 50035, "Invalid Form Body"],
  threadArchived: [400, 50083, "Thread is archived"],
  invalidJson: [400, 50109, "The request body contains invalid JSON."],
  entryPointLeftOut: [
    400,
    50240,
    "You cannot remove this app's Entry Point command in a bulk update",
  ],
  noSharedGuild: [403, 50278, "Cannot send messages to this user due to having no mutual guilds"],
  threadLocked: [403, 160005, "Thread is locked"],
  autoMod: [400, 200000, "Message was blocked by automatic moderation"],
  forumThreadTwice: [
    400,
    220001,
    "Webhooks posted to forum channels cannot have both a thread_name and thread_id",
  ],
  forumThreadMissing: [
    400,
    220002,
    "Webhooks posted to forum channels must have a thread_name or thread_id",
  ],
  notAForum: [400, 220003, "Webhooks can only create threads in forum channels"],
  uploadsLimited: [403, 400001, "Access to file uploads has been limited for this guild"],
} as const;

export type ErrorName = keyof typeof ERRORS;

export interface Problem {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** What Discord answers the bot when it will not do as asked. */
export class DiscordError extends Error {
  readonly status: number;
  readonly code: number;
  readonly problems: readonly Problem[];

  constructor(name: ErrorName, problems: readonly Problem[] = []) {
    const [status, code, message] = ERRORS[name];
    super(message);
    this.status = status;
    this.code = code;
    this.problems = problems;
  }

  /** The message and its problems on one line, for the log of refusals. */
  get reason(): string {
    const details = this.problems.map(({ path, message }) => `${path.join(".")}: ${message}`);
    return [this.message, ...details].join("; ");
  }

  toJSON(): object {
    const errors = this.problems.length > 0 ? nest(this.problems) : undefined;
    return { message: this.message, code: this.code, errors };
  }
}

export function invalid(path: string, message: string): DiscordError {
  return new DiscordError("invalidBody", [{ path: path.split("."), message }]);
}

/** Puts each problem at its place in a tree shaped like the body, as Discord reports them. */
function nest(problems: readonly Problem[], depth = 0): object {
  const here = problems.filter(({ path }) => path.length === depth);
  if (here.length > 0) {
    return { _errors: here.map(({ message }) => ({ code: "BASE_TYPE_INVALID", message })) };
  }
  const keys = new Set(problems.map(({ path }) => path[depth]));
  const below = (key: unknown): Problem[] => problems.filter(({ path }) => path[depth] === key);
  return Object.fromEntries([...keys].map((key) => [key, nest(below(key), depth + 1)]));
}

/** Something that Discord's own client would not let a person do. The bot never hears of it. */
export class NotPossible extends Error {
  override readonly name = "NotPossible";
  /** The reason as the practice page words it, since `message` speaks to the author of a test. */
  readonly forPlayer: string;

  constructor(message: string, forPlayer = message) {
    super(message);
    this.forPlayer = forPlayer;
  }
}
