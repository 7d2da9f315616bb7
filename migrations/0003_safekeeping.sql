CREATE TABLE `mentions` (
	`table_key` integer NOT NULL,
	`user_id` text NOT NULL,
	`name` text NOT NULL,
	`line` text NOT NULL,
	PRIMARY KEY(`table_key`, `line`, `user_id`),
	FOREIGN KEY (`table_key`) REFERENCES `tables`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `mentions_by_user` ON `mentions` (`user_id`);--> statement-breakpoint
CREATE TABLE `meta` (
	`name` text PRIMARY KEY NOT NULL,
	`value` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `usage` (
	`table_key` integer NOT NULL,
	`player` text NOT NULL,
	`bytes` integer NOT NULL,
	PRIMARY KEY(`table_key`, `player`),
	FOREIGN KEY (`table_key`) REFERENCES `tables`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `passages` ADD `struck` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `passages_by_author` ON `passages` (`table_key`,`author`);--> statement-breakpoint
ALTER TABLE `tables` ADD `deleted_at` integer;--> statement-breakpoint
ALTER TABLE `tables` ADD `turn` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX `tables_by_deletion` ON `tables` (`deleted_at`) WHERE deleted_at IS NOT NULL;--> statement-breakpoint
INSERT INTO `usage` (`table_key`, `player`, `bytes`)
SELECT `table_key`, `player`, sum(`bytes`) FROM (
	SELECT `table_key`, coalesce(`actor`, '') AS `player`, octet_length(`action`) + octet_length(`draws`) + octet_length(`told`) AS `bytes` FROM `log`
	UNION ALL SELECT `table_key`, `author`, octet_length(`text`) FROM `passages`
) GROUP BY `table_key`, `player`;--> statement-breakpoint
UPDATE `tables` SET `manners` = json_set(`manners`, '$.door', 'lobby')
WHERE CASE WHEN json_valid(`manners`) THEN `manners` ->> 'door' = 'anyone' END
	AND NOT EXISTS (SELECT 1 FROM `log` WHERE `table_key` = `key` AND `type` = 'door');--> statement-breakpoint
UPDATE `jobs` SET `body` = json_set(json_remove(`body`, '$.reader'), '$.isPrivate', json(iif(`body` ->> 'reader' IS NULL, 'false', 'true')))
WHERE CASE WHEN json_valid(`body`) THEN `body` ->> 'kind' = 'export' END;
