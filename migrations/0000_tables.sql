CREATE TABLE `log` (
	`table_key` integer NOT NULL,
	`position` integer NOT NULL,
	`interaction_id` text,
	`at` integer NOT NULL,
	`actor` text,
	`moderator` integer NOT NULL,
	`press` text,
	`rules` integer NOT NULL,
	`type` text NOT NULL,
	`action` text NOT NULL,
	`draws` text NOT NULL,
	`told` text NOT NULL,
	PRIMARY KEY(`table_key`, `position`),
	FOREIGN KEY (`table_key`) REFERENCES `tables`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `log_interaction_id_unique` ON `log` (`interaction_id`);--> statement-breakpoint
CREATE TABLE `members` (
	`table_key` integer NOT NULL,
	`player` text NOT NULL,
	`user_id` text,
	`name` text NOT NULL,
	PRIMARY KEY(`table_key`, `player`),
	FOREIGN KEY (`table_key`) REFERENCES `tables`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `members_by_user` ON `members` (`user_id`);--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`table_key` integer NOT NULL,
	`lane` text NOT NULL,
	`body` text NOT NULL,
	FOREIGN KEY (`table_key`) REFERENCES `tables`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `outbox_by_table` ON `outbox` (`table_key`);--> statement-breakpoint
CREATE TABLE `people` (
	`user_id` text PRIMARY KEY NOT NULL,
	`dms` integer NOT NULL,
	`reminders` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `posts` (
	`table_key` integer NOT NULL,
	`holder` text NOT NULL,
	`body` text NOT NULL,
	PRIMARY KEY(`table_key`, `holder`),
	FOREIGN KEY (`table_key`) REFERENCES `tables`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `reminders` (
	`table_key` integer PRIMARY KEY NOT NULL,
	`due_at` integer,
	`waits` text NOT NULL,
	FOREIGN KEY (`table_key`) REFERENCES `tables`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `reminders_by_time` ON `reminders` (`due_at`);--> statement-breakpoint
CREATE TABLE `removals` (
	`guild_id` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `snapshots` (
	`table_key` integer NOT NULL,
	`position` integer NOT NULL,
	`format` integer NOT NULL,
	`state` text NOT NULL,
	PRIMARY KEY(`table_key`, `position`),
	FOREIGN KEY (`table_key`) REFERENCES `tables`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `tables` (
	`key` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`guild_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`game` text NOT NULL,
	`seed` text NOT NULL,
	`settings` text NOT NULL,
	`position` integer NOT NULL,
	`format` integer NOT NULL,
	`manners` text NOT NULL,
	`state` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `tables_id_unique` ON `tables` (`id`);--> statement-breakpoint
CREATE INDEX `tables_by_channel` ON `tables` (`channel_id`);--> statement-breakpoint
CREATE INDEX `tables_by_guild` ON `tables` (`guild_id`);