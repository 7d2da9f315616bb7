CREATE TABLE `bans` (
	`guild_id` text NOT NULL,
	`hash` text NOT NULL,
	`user_id` text,
	`name` text,
	`at` integer NOT NULL,
	PRIMARY KEY(`guild_id`, `hash`)
);
--> statement-breakpoint
CREATE INDEX `bans_by_user` ON `bans` (`user_id`);--> statement-breakpoint
CREATE TABLE `moderation_log` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`at` integer NOT NULL,
	`kind` text NOT NULL,
	`table_key` integer,
	`game` text,
	`actor_id` text,
	`actor_name` text,
	`subject_id` text,
	`subject_name` text,
	FOREIGN KEY (`table_key`) REFERENCES `tables`(`key`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `moderation_by_guild` ON `moderation_log` (`guild_id`);--> statement-breakpoint
CREATE INDEX `moderation_by_table` ON `moderation_log` (`table_key`);--> statement-breakpoint
CREATE INDEX `moderation_by_actor` ON `moderation_log` (`actor_id`);--> statement-breakpoint
CREATE INDEX `moderation_by_subject` ON `moderation_log` (`subject_id`);--> statement-breakpoint
CREATE TABLE `stays` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`table_key` integer NOT NULL,
	`channel_id` text NOT NULL,
	`parent_id` text,
	`interaction_id` text,
	`since` integer NOT NULL,
	`until` integer,
	FOREIGN KEY (`table_key`) REFERENCES `tables`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `stays_by_table` ON `stays` (`table_key`);--> statement-breakpoint
CREATE INDEX `stays_by_channel` ON `stays` (`channel_id`);--> statement-breakpoint
CREATE INDEX `stays_by_parent` ON `stays` (`parent_id`);--> statement-breakpoint
ALTER TABLE `members` ADD `listed` integer DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE `removals` ADD `warnings` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `tables` ADD `channel_lost` text;--> statement-breakpoint
ALTER TABLE `tables` ADD `idle_at` integer;--> statement-breakpoint
CREATE INDEX `tables_by_idle_time` ON `tables` (`idle_at`) WHERE idle_at IS NOT NULL;--> statement-breakpoint
INSERT INTO `stays` (`table_key`, `channel_id`, `parent_id`, `interaction_id`, `since`)
SELECT `key`, `channel_id`, CASE WHEN json_valid(`settings`) THEN `settings` ->> 'parentId' END, `interaction_id`, coalesce(`at`, `played_at`)
FROM `tables` LEFT JOIN `log` ON `table_key` = `key` AND `log`.`position` = 0;--> statement-breakpoint
UPDATE `passages` SET `dm_channel_id` = (SELECT `channel_id` FROM `tables` WHERE `key` = `table_key`)
WHERE `kind` = 'speech' AND `message_id` IS NOT NULL;--> statement-breakpoint
UPDATE `tables` SET `idle_at` = `played_at` + 14 * 24 * 60 * 60 * 1000
WHERE CASE WHEN json_valid(`state`) THEN `state` ->> 'stage' = 'lobby' END;--> statement-breakpoint
-- Earlier versions ended the game of a deleted channel, by the only `end-now` that has no actor.
INSERT INTO `jobs` (`name`, `body`)
SELECT 'reopen ' || `key`, json_object('kind', 'reopen', 'table', `key`, 'position', `ending`.`position`, 'stage', iif(EXISTS (
	SELECT 1 FROM `log` AS `start`
	WHERE `start`.`table_key` = `key` AND `start`.`type` = 'play'
		AND CASE WHEN json_valid(`start`.`action`) THEN `start`.`action` ->> '$.action.type' IN ('begin', 'start-episode') END
		AND NOT EXISTS (
			SELECT 1 FROM `log` AS `undo` WHERE `undo`.`table_key` = `key` AND `undo`.`type` = 'undo'
				AND CASE WHEN json_valid(`undo`.`action`) THEN `undo`.`action` ->> 'position' = `start`.`position` END
		)
), 'playing', 'lobby'))
FROM `tables` JOIN `log` AS `ending` ON `ending`.`table_key` = `key`
WHERE `ending`.`type` = 'end-now' AND `ending`.`actor` IS NULL
	AND NOT EXISTS (
		SELECT 1 FROM `log` AS `later`
		WHERE `later`.`table_key` = `key` AND `later`.`position` > `ending`.`position` AND `later`.`type` = 'undo'
	);--> statement-breakpoint
UPDATE `tables` SET `channel_lost` = 'deleted'
WHERE `channel_id` IN (SELECT `channel_id` FROM `tables` JOIN `jobs` ON `name` = 'reopen ' || `key`);--> statement-breakpoint
UPDATE `stays` SET `until` = (SELECT `played_at` FROM `tables` WHERE `key` = `table_key`)
WHERE `table_key` IN (SELECT `key` FROM `tables` WHERE `channel_lost` IS NOT NULL);
