CREATE TABLE `aliases` (
	`id` text PRIMARY KEY NOT NULL,
	`table_key` integer NOT NULL,
	FOREIGN KEY (`table_key`) REFERENCES `tables`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `aliases_by_table` ON `aliases` (`table_key`);--> statement-breakpoint
CREATE TABLE `deletions` (
	`message_id` text PRIMARY KEY NOT NULL,
	`channel_id` text NOT NULL,
	`webhook_id` text
);
--> statement-breakpoint
CREATE TABLE `drafts` (
	`table_key` integer NOT NULL,
	`user_id` text NOT NULL,
	`at` integer NOT NULL,
	`body` text NOT NULL,
	PRIMARY KEY(`table_key`, `user_id`),
	FOREIGN KEY (`table_key`) REFERENCES `tables`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `jobs` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`body` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `jobs_name_unique` ON `jobs` (`name`);--> statement-breakpoint
CREATE TABLE `log_patches` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`table_key` integer NOT NULL,
	`body` blob NOT NULL,
	FOREIGN KEY (`table_key`) REFERENCES `tables`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `passages` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`table_key` integer NOT NULL,
	`position` integer NOT NULL,
	`at` integer NOT NULL,
	`author` text NOT NULL,
	`kind` text NOT NULL,
	`speaker_id` text,
	`speaker_name` text,
	`recipient` text,
	`text` text NOT NULL,
	`left_out` integer DEFAULT false NOT NULL,
	`message_id` text,
	`webhook_id` text,
	`portrait_key` text,
	`dm_channel_id` text,
	`interaction_id` text,
	FOREIGN KEY (`table_key`) REFERENCES `tables`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `passages_interaction_id_unique` ON `passages` (`interaction_id`);--> statement-breakpoint
CREATE INDEX `passages_by_table` ON `passages` (`table_key`,`position`);--> statement-breakpoint
CREATE INDEX `passages_by_message` ON `passages` (`message_id`);--> statement-breakpoint
CREATE INDEX `passages_by_recipient` ON `passages` (`table_key`,`recipient`);--> statement-breakpoint
CREATE INDEX `passages_by_portrait` ON `passages` (`table_key`,`portrait_key`);--> statement-breakpoint
CREATE TABLE `portraits` (
	`table_key` integer NOT NULL,
	`cast_id` text NOT NULL,
	`player` text NOT NULL,
	`looks` text NOT NULL,
	`upload` blob,
	PRIMARY KEY(`table_key`, `cast_id`),
	FOREIGN KEY (`table_key`) REFERENCES `tables`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `servers` (
	`guild_id` text PRIMARY KEY NOT NULL,
	`settings` text NOT NULL
);
--> statement-breakpoint
ALTER TABLE `people` ADD `chat_in_books` integer DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE `people` ADD `time_zone` text;--> statement-breakpoint
ALTER TABLE `tables` ADD `played_at` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `tables` ADD `wake_at` integer;--> statement-breakpoint
ALTER TABLE `tables` ADD `calls` text;--> statement-breakpoint
CREATE INDEX `tables_by_wake_time` ON `tables` (`wake_at`) WHERE wake_at IS NOT NULL;--> statement-breakpoint
UPDATE `tables` SET `played_at` = coalesce((SELECT `at` FROM `log` WHERE `table_key` = `tables`.`key` AND `position` = `tables`.`position`), 0);--> statement-breakpoint
DELETE FROM `snapshots` WHERE `table_key` IN (
	SELECT `key` FROM `tables` AS `old`
	WHERE `settings` LIKE '%"seedShown":true%'
		OR EXISTS (SELECT 1 FROM `tables` WHERE `channel_id` = `old`.`channel_id` AND `key` > `old`.`key`)
);
