import { eq } from "drizzle-orm";
import type { Db } from "./database.ts";
import { given } from "./placeholders.ts";
import { people } from "./schema.ts";

export type Preferences = Omit<typeof people.$inferSelect, "userId">;

const USUAL: Preferences = {
  dms: true,
  reminders: true,
  chatInBooks: true,
  timeZone: null,
  language: null,
  plainText: false,
};

export interface PeopleQueries {
  preferences(userId: string): Preferences;
  prefer(userId: string, preferences: Preferences): void;
  forget(userId: string): void;
}

export function peopleQueries(db: Db): PeopleQueries {
  const chosen = db
    .select({
      dms: people.dms,
      reminders: people.reminders,
      chatInBooks: people.chatInBooks,
      timeZone: people.timeZone,
      language: people.language,
      plainText: people.plainText,
    })
    .from(people)
    .where(eq(people.userId, given("userId")))
    .prepare();
  return {
    preferences: (userId) => chosen.get({ userId }) ?? USUAL,
    prefer(userId, preferences) {
      db.insert(people)
        .values({ userId, ...preferences })
        .onConflictDoUpdate({ target: people.userId, set: preferences })
        .run();
    },
    forget: (userId) => void db.delete(people).where(eq(people.userId, userId)).run(),
  };
}
