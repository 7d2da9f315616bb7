/** Looking for what should have been erased. */
import { existsSync, readFileSync } from "node:fs";
import type { Store } from "../../src/store/store.ts";

/** The columns that hold this text, in any row of the database. */
export function placesOf({ db: { $client } }: Store, text: string): string[] {
  const columns = $client
    .prepare<[], { owner: string; name: string }>(
      "SELECT s.name AS owner, c.name FROM sqlite_schema s, pragma_table_info(s.name) c WHERE s.type = 'table'",
    )
    .all();
  return columns
    .filter(({ owner, name }) =>
      $client.prepare(`SELECT 1 FROM "${owner}" WHERE instr("${name}", ?)`).get(text),
    )
    .map(({ owner, name }) => `${owner}.${name}`);
}

/** Those that are anywhere in the database's files. Reading them drops this process's locks. */
export function leftInFiles(path: string, texts: readonly string[]): string[] {
  const files = [path, `${path}-wal`].filter(existsSync).map((file) => readFileSync(file));
  return texts.filter((text) => files.some((bytes) => bytes.includes(text)));
}
