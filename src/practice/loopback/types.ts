import type { Choice, Command, CommandOption } from "./bodies/commands.ts";
import type { FormBody, Row } from "./bodies/components.ts";
import type { Embed } from "./bodies/message.ts";

export type { Choice, Command, CommandOption } from "./bodies/commands.ts";
export type { Button, Control, Field, Menu, Row } from "./bodies/components.ts";
export type { Embed } from "./bodies/message.ts";

export interface User {
  readonly id: string;
  readonly name: string;
  readonly bot: boolean;
  /** Has Manage Server, Manage Channels and Manage Threads in every guild. */
  moderator: boolean;
  /** The ids of their roles, in every guild. */
  roles?: string[];
  dmsClosed: boolean;
  /** Their client's language, `en-US` if absent. */
  locale?: string | undefined;
  /** When their timeout ends, by Discord's clock, in every guild. */
  timedOutUntil?: number;
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  bot: "present" | "unavailable" | "removed";
  blockedWords: string[];
}

export interface Channel {
  readonly id: string;
  readonly kind: "text" | "forum" | "thread" | "dm" | "category";
  readonly name: string;
  readonly guildId?: string;
  /** For a thread, the channel that holds it. */
  readonly parentId?: string;
  /** Deleting a category leaves its channels. */
  readonly categoryId?: string;
  readonly recipientId?: string;
  /** Permissions taken from the bot here. A thread also loses its parent's. */
  denied: Permission[];
  /** Permissions taken from members here, by user id. */
  deniedMembers?: Record<string, Permission[]>;
  /** Makes it a private channel, which only members with one of these roles can see. */
  onlyRoles?: string[];
  /** Slow mode, in seconds. */
  slowMode?: number;
  /** Whether it is a thread that the bot made. */
  readonly isBots?: boolean;
  /** For a private thread, whether the bot is in it. */
  privacy?: "without-bot" | "with-bot";
  archived: boolean;
  locked: boolean;
  /** The newest message that was not ephemeral, even if it has since been deleted. */
  lastMessageId?: string;
}

export type Permission =
  | "ViewChannel"
  | "SendMessages"
  | "SendMessagesInThreads"
  | "CreatePublicThreads"
  | "CreatePrivateThreads"
  | "EmbedLinks"
  | "AttachFiles"
  | "ReadMessageHistory"
  | "UseApplicationCommands"
  | "ManageWebhooks";

export interface Webhook {
  readonly id: string;
  readonly channelId: string;
  readonly name: string;
  readonly token: string;
  /** Made by someone other than the bot, which is not told its token. */
  readonly foreign: boolean;
  /** Its own avatar, among the uploads. */
  readonly avatarId?: string | undefined;
}

/** One of the application's emojis. Its picture is among the uploads, under the same id. */
export interface Emoji {
  readonly id: string;
  readonly name: string;
}

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  /** Alt text. */
  readonly description?: string;
  readonly contentType: string;
  readonly size: number;
}

/** A command that can be run: `join`, or `game start`, but not the parent `game`. */
export interface Slash {
  readonly name: string;
  readonly description: string;
  readonly options: readonly CommandOption[];
}

export type OptionValue = string | number | boolean;
export type OptionValues = Readonly<Record<string, OptionValue>>;

/** What Discord's client shows above a reply or follow-up, to all who can see it. */
export interface Cause {
  readonly interactionId: string;
  readonly userId: string;
  /** Such as `game start`; on the reply to a command only. */
  readonly command?: string;
  readonly options?: OptionValues;
  /** The message that a message command was used on. */
  readonly targetId?: string;
}

/** A message at one moment. An edit makes a new object, so one held from before is outdated. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  /** A user, or a channel webhook. */
  readonly authorId: string;
  /** How a channel webhook signed this message. */
  readonly webhook?: {
    readonly username: string;
    readonly avatarUrl?: string;
    /** The upload that it wears: the one that its link led to, or with no link the webhook's own. */
    readonly avatarId?: string | undefined;
  };
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Row[];
  readonly attachments: readonly Attachment[];
  /** A sticker's name. */
  readonly sticker?: string;
  /** The id of the message that this one forwards. */
  readonly forwarded?: string;
  /** The one user who sees this message, if it is ephemeral. */
  readonly onlyFor?: string;
  /** A deferred reply that has not been filled in yet. */
  readonly loading: boolean;
  /** Whom the content now mentions, as allowed: user ids, `&` and a role id, `everyone`, `here`. */
  readonly mentions: readonly string[];
  /** Who was notified. An edit notifies nobody, and nor does a silent message. */
  readonly pinged: readonly string[];
  /** Users whom the text mentions without leave, and whom a client may show as unknown. */
  readonly unknownUsers?: readonly string[];
  readonly silent?: boolean;
  readonly cause?: Cause;
  /** On an orphaned follow-up: what it may give away of the interaction behind it. */
  readonly exposes?: Cause;
  /** The message that this one is drawn as a reply to. For a follow-up, the first response. */
  readonly replyTo?: string;
  readonly createdAt: number;
  readonly editedAt?: number;
}

/** A modal, open before one user. */
export interface Form extends FormBody {
  readonly userId: string;
  readonly channelId: string;
  /** The message whose control opened it. */
  readonly message?: Message;
}

/** A menu's values, by its custom id. */
export type Picks = Readonly<Record<string, readonly string[]>>;

/** What a person fills in, by each field's custom id or label. */
export type Answers = Readonly<Record<string, string | readonly string[]>>;

export interface Acknowledgement {
  readonly kind: "reply" | "defer" | "deferUpdate" | "update" | "form" | "choices" | "expired";
  /** The reply, the placeholder of a deferred one, or the updated message. */
  readonly message?: Message;
  readonly form?: Form;
  readonly choices?: readonly Choice[];
}

export interface Outcome extends Acknowledgement {
  readonly interactionId: string;
  /** Real milliseconds from dispatch to the callback's arrival, or to expiry. */
  readonly ms: number;
  /** The original response and the follow-ups as they stand now. */
  messages(): Message[];
  /** Sends the bot the very same interaction again. */
  redeliver(): void;
}

/** Something that Discord accepts, but shows badly. */
export type Hazard =
  /** A public follow-up to an ephemeral or deleted response. See `message.exposes`. */
  | { readonly kind: "orphanedFollowUp"; readonly message: Message }
  /** A private follow-up to a response that the bot has deleted, before or since. */
  | { readonly kind: "orphanedPanel"; readonly message: Message }
  /** A public post or edit that mentions these users, though `allowed_mentions` does not let it. */
  | { readonly kind: "unknownMention"; readonly message: Message; readonly userIds: string[] }
  /** With `strictClient`: a changed form under an old custom id, which opened as it first was. */
  | { readonly kind: "staleForm"; readonly form: Form };

export interface Change {
  readonly kind: "created" | "edited" | "deleted";
  readonly message: Message;
}

/** All that outlives a restart, as plain JSON. Uploaded bytes are kept apart. */
export interface Snapshot {
  readonly users: User[];
  readonly guilds: Guild[];
  readonly channels: Channel[];
  readonly messages: Message[];
  readonly commands: [scope: string, commands: Command[]][];
  readonly webhooks?: Webhook[];
  readonly emojis?: Emoji[];
  readonly messageContent?: boolean;
}
