import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Whether any of the bot's files holds this text, in a row or anywhere else. */
export function onDisk({ directory }: { directory: string }, text: string) {
  return readdirSync(directory).some((name) => readFileSync(join(directory, name)).includes(text));
}
