import type Sqlite from "better-sqlite3";
import { BOARD } from "../table/core/storage/sent-messages.ts";
import { withReadOnly } from "./inspection.ts";
import { Failure } from "./terminal.ts";

interface Post {
  readonly id: string;
  readonly holder: string;
  readonly userId: string | null;
  readonly body: string;
}

// Plain SQL, since either database may be of any version.
const POSTS = `SELECT id, holder, user_id AS userId, body FROM posts
  JOIN tables ON key = posts.table_key
  LEFT JOIN members ON members.table_key = key AND player = holder`;
const CARRY = `INSERT OR REPLACE INTO posts (table_key, holder, body)
  SELECT key, :holder, :body FROM tables WHERE id = :id AND (:userId IS NULL OR EXISTS
    (SELECT 1 FROM members WHERE table_key = key AND player = :holder AND user_id = :userId))`;
const REMOVE = `INSERT OR IGNORE INTO deletions (message_id, channel_id)
  SELECT :body ->> 'messageId', :body ->> 'channelId' WHERE json_valid(:body)`;

/**
 * Copies into a backup which boards and DMs are on show now, if the database that it replaces can
 * still be read. The DMs of seats that the backup does not have are to be removed.
 */
export function carrySentMessages(replaced: string, backup: Sqlite.Database): void {
  const names = backup.prepare("SELECT name FROM sqlite_schema").pluck().all();
  if (!names.includes("posts")) return;
  const carry = backup.prepare(CARRY);
  const remove = names.includes("deletions") ? backup.prepare(REMOVE) : undefined;
  backup.transaction(() => {
    for (const post of postsIn(replaced)) {
      const isDm = post.holder !== BOARD;
      if (isDm && !post.userId) continue;
      if (carry.run(post).changes === 0 && isDm) remove?.run({ body: post.body });
    }
  })();
}

function postsIn(path: string): Post[] {
  try {
    return withReadOnly(path, (client) => client.prepare<[], Post>(POSTS).all());
  } catch (error) {
    if (error instanceof Failure) return [];
    throw error;
  }
}
