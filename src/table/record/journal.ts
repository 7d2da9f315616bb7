import { seedHash } from "../../engine/chance.ts";
import { escapeText, listed, type Markdown, md, nameOf, withNames } from "../../engine/text.ts";
import { type Entry, story } from "../storage/log.ts";
import { nameAt, type Table } from "../storage/table.ts";

/** The public story as paragraphs of Markdown, with a heading at each scene. */
export function journalOf(table: Table, entries: readonly Entry[]): string[] {
  const { game, row, match, members } = table;
  const day = (entry: Entry | undefined): string =>
    new Date(entry?.at ?? 0).toISOString().slice(0, 10);
  const [first, last] = [day(entries[0]), day(entries.at(-1))];
  // The table also knows those who only looked after it, such as a moderator who ended it.
  const played = new Set([
    ...entries.flatMap(({ actor, action }) =>
      ["open", "play", "take-host"].includes(action.type) ? [actor] : [],
    ),
    match.state.host,
  ]);
  const cast = listed(members.map(({ player }) => played.has(player) && nameOf(player)));
  const paragraphs = [
    md`# ${game.title}`,
    md`Played by ${cast}, ${first === last ? `on ${first}` : `from ${first} to ${last}`}.`,
    ...story(table, entries).flatMap(({ chapter, text }) =>
      chapter ? [md`## ${chapter}`, text] : [text],
    ),
    match.state.stage === "over" ? md`---` : md`*The story goes on.*\n\n---`,
    md`${game.title} is by ${game.credit}. This journal was kept by Clowder, an unofficial bot.`,
    md`Seed SHA-256: \`${seedHash(row.seed)}\``,
  ];
  return paragraphs.map((text) => forFile(table, text));
}

/** Discord breaks lines where it finds them and has small print; a Markdown file does neither. */
function forFile(table: Table, { markdown }: Markdown): string {
  return withNames(markdown, (player) => escapeText(nameAt(table, player)))
    .replace(/^-# /gm, "")
    .replace(/&(?=#?\w+;)/g, "\\&")
    .replace(/^=/gm, "\\=")
    .replace(/(?<=[^\n])\n(?=[^\n])/g, "  \n");
}
