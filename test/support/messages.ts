/** Reading messages. The benchmarks use this too, so it needs no test runner. */
import { controlsOf, type Message } from "../../src/practice/loopback/index.ts";

/** All the words of a message, without the escapes that keep players' text plain. */
export function wordsOf(message: Message | undefined): string {
  const embeds = (message?.embeds ?? []).flatMap(({ title, description, fields = [], footer }) => [
    title,
    description,
    ...fields.map(({ name, value }) => `${name}\n${value}`),
    footer?.text,
  ]);
  return [message?.content, ...embeds]
    .filter(Boolean)
    .join("\n")
    .replace(/\\(.)|\u200b/g, "$1");
}

export function labelsOf(message: Message | undefined): string[] {
  return message ? controlsOf(message).map((control) => control.label ?? control.placeholder) : [];
}

/** Whether a board says that it waits for someone, by a mention or by name. */
export function awaits(board: Message | undefined, { id, name }: { id: string; name: string }) {
  const line = wordsOf(board && { ...board, embeds: [] })
    .split("\n")
    .at(-1);
  const names = /^(?:⏳ )?Waiting for (.*)$/.exec(line ?? "")?.[1].split(", ") ?? [];
  return names.some((each) => each.includes(`<@${id}>`) || [name, `${name} (away)`].includes(each));
}
