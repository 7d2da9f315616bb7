DROP INDEX `passages_by_portrait`;--> statement-breakpoint
ALTER TABLE `portraits` ADD `framing` text;--> statement-breakpoint
ALTER TABLE `portraits` ADD `emoji` text;--> statement-breakpoint
CREATE INDEX `portraits_by_emoji` ON `portraits` (`emoji`) WHERE emoji IS NOT NULL;