import { sql } from "drizzle-orm";
import { blob, index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Language } from "../engine/language.ts";
import type { Framing } from "../engine/portrait.ts";

/**
 * Why a game has no channel: that was deleted, its lobby lay idle, or another game had the channel
 * when this one came back.
 */
export const CHANNEL_LOSSES = ["deleted", "idle", "taken"] as const;

/** One game. Columns that hold JSON are read and checked by the table layer. */
export const tables = sqliteTable(
  "tables",
  {
    key: integer("key").primaryKey({ autoIncrement: true }),
    /**
     * The id that controls carry. It is random, so that one can never reach another database's
     * table.
     */
    id: text("id").notNull().unique(),
    guildId: text("guild_id").notNull(),
    /** Where it is played, or last was. */
    channelId: text("channel_id").notNull(),
    game: text("game").notNull(),
    seed: text("seed").notNull(),
    settings: text("settings").notNull(),
    /** The position of the latest log entry. */
    position: integer("position").notNull(),
    /** The version of the game's state format. */
    format: integer("format").notNull(),
    tableState: text("manners").notNull(),
    state: text("state").notNull(),
    /** The time of the latest log entry. */
    playedAt: integer("played_at").notNull().default(0),
    /** When the clock alone will next change something. */
    wakeAt: integer("wake_at"),
    /** Whose turn it is to tell, if anyone's. */
    calls: text("calls"),
    /** When it was deleted. It is hidden until it is purged or brought back. */
    deletedAt: integer("deleted_at"),
    /** Orders a channel's games ahead of `key`. It rises when one is brought back over a newer one. */
    turn: integer("turn").notNull().default(0),
    /** Set while it has no channel. */
    channelLost: text("channel_lost", { enum: CHANNEL_LOSSES }),
    /** When a lobby that nobody touches gives up its channel. */
    idleAt: integer("idle_at"),
  },
  (table) => [
    index("tables_by_wake_time").on(table.wakeAt).where(sql`wake_at IS NOT NULL`),
    index("tables_by_deletion").on(table.deletedAt).where(sql`deleted_at IS NOT NULL`),
    index("tables_by_idle_time").on(table.idleAt).where(sql`idle_at IS NOT NULL`),
    index("tables_by_channel").on(table.channelId),
    index("tables_by_guild").on(table.guildId),
  ],
);

const tableKey = () =>
  integer("table_key")
    .notNull()
    .references(() => tables.key, { onDelete: "cascade" });

/** Each stretch of time that a game has spent in one channel. */
export const stays = sqliteTable(
  "stays",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    table: tableKey(),
    channelId: text("channel_id").notNull(),
    /** For a thread, the channel that holds it. */
    parentId: text("parent_id"),
    /** The interaction that brought it here. */
    interactionId: text("interaction_id"),
    since: integer("since").notNull(),
    until: integer("until"),
  },
  (stay) => [
    index("stays_by_table").on(stay.table),
    index("stays_by_channel").on(stay.channelId),
    index("stays_by_parent").on(stay.parentId),
  ],
);

/** The ids that a table's controls have carried since each restore. */
export const aliases = sqliteTable(
  "aliases",
  { id: text("id").primaryKey(), table: tableKey() },
  (alias) => [index("aliases_by_table").on(alias.table)],
);

/** The only link between a table's `p1`, `p2`… and people on Discord. Erasing a person cuts it. */
export const members = sqliteTable(
  "members",
  {
    table: tableKey(),
    player: text("player").notNull(),
    userId: text("user_id"),
    name: text("name").notNull(),
    /** The language of their Discord when they last acted, for their DMs. */
    locale: text("locale").$type<Language>(),
    /** The game may be one of theirs, so `/tables` has to read it. */
    listed: integer("listed", { mode: "boolean" }).notNull().default(true),
  },
  (member) => [
    primaryKey({ columns: [member.table, member.player] }),
    index("members_by_user").on(member.userId),
  ],
);

export const log = sqliteTable(
  "log",
  {
    table: tableKey(),
    position: integer("position").notNull(),
    /** The interaction that caused it. It is unique, so that a redelivered one applies once. */
    interactionId: text("interaction_id").unique(),
    at: integer("at").notNull(),
    actor: text("actor"),
    moderator: integer("moderator", { mode: "boolean" }).notNull(),
    /** A digest of the control that was pressed, so that a double click applies once. */
    press: text("press"),
    /** The version of the game's rules that applied. */
    rules: integer("rules").notNull(),
    type: text("type").notNull(),
    action: text("action").notNull(),
    draws: text("draws").notNull(),
    events: text("told").notNull(),
  },
  (entry) => [primaryKey({ columns: [entry.table, entry.position] })],
);

/** The state before each of the latest actions, for undo. */
export const snapshots = sqliteTable(
  "snapshots",
  {
    table: tableKey(),
    position: integer("position").notNull(),
    format: integer("format").notNull(),
    state: text("state").notNull(),
  },
  (snapshot) => [primaryKey({ columns: [snapshot.table, snapshot.position] })],
);

/** A game's kept characters, as an action left them. A state or a snapshot names the list it has. */
export const keptLists = sqliteTable(
  "kept_lists",
  {
    table: tableKey(),
    position: integer("position").notNull(),
    kept: text("kept").notNull(),
  },
  (list) => [primaryKey({ columns: [list.table, list.position] })],
);

/** Where an outbox item goes: to the channel, or to the DMs that hold each player's hand. */
export const DESTINATIONS = ["board", "hands"] as const;

/** Messages to send. A row goes only once Discord has taken its message. */
export const outbox = sqliteTable(
  "outbox",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    table: tableKey(),
    destination: text("lane", { enum: DESTINATIONS }).notNull(),
    body: text("body").notNull(),
  },
  (item) => [index("outbox_by_table").on(item.table)],
);

/** The messages that are kept current: a table's board, and each player's DM. */
export const posts = sqliteTable(
  "posts",
  {
    table: tableKey(),
    /** Whose message it is: `board`, or a player. */
    holder: text("holder").notNull(),
    body: text("body").notNull(),
  },
  (post) => [primaryKey({ columns: [post.table, post.holder] })],
);

/** Messages to remove from Discord. They outlive the game or the person that they belonged to. */
export const deletions = sqliteTable("deletions", {
  messageId: text("message_id").primaryKey(),
  channelId: text("channel_id").notNull(),
  /** The webhook that posted it, which alone can remove it. */
  webhookId: text("webhook_id"),
});

/** What a person has yet to confirm, or had refused in a form. A control is too small to hold it. */
export const drafts = sqliteTable(
  "drafts",
  {
    table: tableKey(),
    userId: text("user_id").notNull(),
    at: integer("at").notNull(),
    body: text("body").notNull(),
  },
  (draft) => [primaryKey({ columns: [draft.table, draft.userId] })],
);

/** What was chosen for a member of a table's cast. It is no part of the game, so it is not logged. */
export const portraits = sqliteTable(
  "portraits",
  {
    table: tableKey(),
    castId: text("cast_id").notNull(),
    /** Who made the choice, so that erasing them reaches it. */
    player: text("player").notNull(),
    looks: text("looks").notNull(),
    upload: blob("upload", { mode: "buffer" }),
    framing: text("framing").$type<Framing>(),
    /** The name of the emoji that shows the upload as an avatar. One that no row names is deleted. */
    emoji: text("emoji"),
  },
  (portrait) => [
    primaryKey({ columns: [portrait.table, portrait.castId] }),
    index("portraits_by_emoji").on(portrait.emoji).where(sql`emoji IS NOT NULL`),
  ],
);

/** Who is waited for since when, at tables with reminders on. */
export const reminders = sqliteTable(
  "reminders",
  {
    table: tableKey().primaryKey(),
    dueAt: integer("due_at"),
    waits: text("waits").notNull(),
  },
  (reminder) => [index("reminders_by_time").on(reminder.dueAt)],
);

/** People's own settings. Only those who have changed one have a row. */
export const people = sqliteTable("people", {
  userId: text("user_id").primaryKey(),
  dms: integer("dms", { mode: "boolean" }).notNull(),
  reminders: integer("reminders", { mode: "boolean" }).notNull(),
  /** Their chat may be put in a table's book. */
  chatInBooks: integer("chat_in_books", { mode: "boolean" }).notNull().default(true),
  /** Their time zone, by its IANA name. */
  timeZone: text("time_zone"),
  /** The language that they chose. Without one, they read in that of their Discord. */
  language: text("language").$type<Language>(),
  /** Their private screens and DMs have no embeds or decorative emoji. */
  plainText: integer("plain_text", { mode: "boolean" }).notNull().default(false),
});

/** Servers' settings. Only those that have changed one have a row. */
export const servers = sqliteTable("servers", {
  guildId: text("guild_id").primaryKey(),
  settings: text("settings").notNull(),
});

/** Servers that the bot has been removed from. */
export const removals = sqliteTable("removals", {
  guildId: text("guild_id").primaryKey(),
  at: integer("at").notNull(),
  /** How many times its games' hosts have been told. */
  warnings: integer("warnings").notNull().default(0),
});

/** Those who are kept out of all of a server's tables. Erasing a person leaves only the hash. */
export const bans = sqliteTable(
  "bans",
  {
    guildId: text("guild_id").notNull(),
    hash: text("hash").notNull(),
    userId: text("user_id"),
    name: text("name"),
    at: integer("at").notNull(),
  },
  (ban) => [primaryKey({ columns: [ban.guildId, ban.hash] }), index("bans_by_user").on(ban.userId)],
);

/** What hosts and moderators have lately done to a server's people and games. */
export const moderationLog = sqliteTable(
  "moderation_log",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    guildId: text("guild_id").notNull(),
    at: integer("at").notNull(),
    kind: text("kind").notNull(),
    /** The entry outlasts its game. */
    table: integer("table_key").references(() => tables.key, { onDelete: "set null" }),
    game: text("game"),
    actorId: text("actor_id"),
    actorName: text("actor_name"),
    subjectId: text("subject_id"),
    subjectName: text("subject_name"),
  },
  (entry) => [
    index("moderation_by_guild").on(entry.guildId),
    index("moderation_by_table").on(entry.table),
    index("moderation_by_actor").on(entry.actorId),
    index("moderation_by_subject").on(entry.subjectId),
  ],
);

/** The kinds of passage. `chat` is a player's own message that was kept for the journal. */
export const PASSAGE_KINDS = ["speech", "whisper", "chat", "summary"] as const;

/** Story that is outside the log, so that it uses no undo step and is in no record. */
export const passages = sqliteTable(
  "passages",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    table: tableKey(),
    /** The position of the log entry that it follows. */
    position: integer("position").notNull(),
    at: integer("at").notNull(),
    /** The player whose words they are. */
    author: text("author").notNull(),
    kind: text("kind", { enum: PASSAGE_KINDS }).notNull(),
    /** Whose voice it is in: an id from the game's cast, or the narrator's. */
    speakerId: text("speaker_id"),
    /** What the speaker was called then. The narrator has no name. */
    speakerName: text("speaker_name"),
    /** The one player whom a whisper is for. */
    recipient: text("recipient"),
    /** Plain text, which may have several lines. */
    text: text("text").notNull(),
    /** Its author has taken it out of the book. Of kept chat, only the message's id then stays. */
    leftOut: integer("left_out", { mode: "boolean" }).notNull().default(false),
    /** The host or a moderator has taken it out of the story, and only they can put it back. */
    struck: integer("struck", { mode: "boolean" }).notNull().default(false),
    /** The message that shows it, once there is one. */
    messageId: text("message_id"),
    /** The webhook that posted that message, if one did. Its token is never stored. */
    webhookId: text("webhook_id"),
    /** The portrait that the message holds as a file, if it holds one. */
    portraitKey: text("portrait_key"),
    /** Where a line's or a whisper's message is. */
    channelId: text("dm_channel_id"),
    /** The interaction that caused it. It is unique, so that a redelivered one adds it once. */
    interactionId: text("interaction_id").unique(),
  },
  (passage) => [
    index("passages_by_table").on(passage.table, passage.position),
    index("passages_by_author").on(passage.table, passage.author),
    index("passages_by_message").on(passage.messageId),
    index("passages_by_recipient").on(passage.table, passage.recipient),
  ],
);

/** Work that is too large for one interaction. A row goes once its work is done. */
export const jobs = sqliteTable("jobs", {
  id: integer("id").primaryKey({ autoIncrement: true }),
  /** Names the work, so that it is not taken on twice at once. */
  name: text("name").notNull().unique(),
  body: text("body").notNull(),
});

/** Log entries with someone's words erased, in slices that wait to replace the old entries. */
export const logPatches = sqliteTable("log_patches", {
  id: integer("id").primaryKey({ autoIncrement: true }),
  table: tableKey(),
  body: blob("body", { mode: "buffer" }).notNull(),
});

/** How many bytes each person has added to a table. The bot's own actions are under no name. */
export const usage = sqliteTable(
  "usage",
  { table: tableKey(), player: text("player").notNull(), bytes: integer("bytes").notNull() },
  (row) => [primaryKey({ columns: [row.table, row.player] })],
);

/** Where an @mention became a person's name in someone's text, so that erasing them finds it. */
export const mentions = sqliteTable(
  "mentions",
  {
    table: tableKey(),
    userId: text("user_id").notNull(),
    name: text("name").notNull(),
    /** A digest of the line of text that holds it. */
    line: text("line").notNull(),
  },
  (row) => [
    primaryKey({ columns: [row.table, row.line, row.userId] }),
    index("mentions_by_user").on(row.userId),
  ],
);

/** Numbers about the database as a whole. */
export const meta = sqliteTable("meta", {
  name: text("name").primaryKey(),
  value: integer("value").notNull(),
});
