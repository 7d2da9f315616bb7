CREATE TABLE `kept_lists` (
	`table_key` integer NOT NULL,
	`position` integer NOT NULL,
	`kept` text NOT NULL,
	PRIMARY KEY(`table_key`, `position`),
	FOREIGN KEY (`table_key`) REFERENCES `tables`(`key`) ON UPDATE no action ON DELETE cascade
);
