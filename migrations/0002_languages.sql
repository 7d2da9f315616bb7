ALTER TABLE `members` ADD `locale` text;--> statement-breakpoint
ALTER TABLE `people` ADD `language` text;--> statement-breakpoint
ALTER TABLE `people` ADD `plain_text` integer DEFAULT false NOT NULL;