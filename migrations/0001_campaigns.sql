CREATE TABLE `deletions` (
	`message_id` text PRIMARY KEY NOT NULL,
	`channel_id` text NOT NULL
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
ALTER TABLE `tables` ADD `played_at` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `tables` ADD `wake_at` integer;--> statement-breakpoint
CREATE INDEX `tables_by_wake_time` ON `tables` (`wake_at`) WHERE wake_at IS NOT NULL;--> statement-breakpoint
UPDATE `tables` SET `played_at` = coalesce((SELECT `at` FROM `log` WHERE `table_key` = `tables`.`key` AND `position` = `tables`.`position`), 0);--> statement-breakpoint
DELETE FROM `snapshots` WHERE `table_key` IN (
	SELECT `key` FROM `tables` AS `old`
	WHERE `settings` LIKE '%"seedShown":true%'
		OR EXISTS (SELECT 1 FROM `tables` WHERE `channel_id` = `old`.`channel_id` AND `key` > `old`.`key`)
);
