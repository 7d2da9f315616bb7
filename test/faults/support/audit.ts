/** Compares what people can see in Discord with what is stored. */

import { formatted } from "../../../src/discord/render/context.ts";
import { renderContext, toBody } from "../../../src/discord/render/message.ts";
import { chanceAt } from "../../../src/engine/chance.ts";
import { canonical } from "../../../src/engine/json.ts";
import { GAMES } from "../../../src/games/catalog.ts";
import type { Channel, Loopback, Message } from "../../../src/practice/loopback/index.ts";
import type { Store } from "../../../src/store/store.ts";
import { reduce } from "../../../src/table/reducer/reduce.ts";
import { openMatch } from "../../../src/table/reducer/state.ts";
import { boardOf, directScreen } from "../../../src/table/screens/board.ts";
import { publicNews } from "../../../src/table/screens/news.ts";
import { createServices } from "../../../src/table/services.ts";
import { type Entry, entriesOf } from "../../../src/table/storage/log.ts";
import { readTable, type Table } from "../../../src/table/storage/table.ts";

export interface Audit {
  /** News that is missing, a board or hand that is out of date, a log that does not replay. */
  problems: string[];
  /** Messages whose news had been posted before. */
  twice: number;
  /** Messages above the live board that still have controls. */
  strays: number;
}

/** `deleted` holds messages that arrived and that somebody then removed. */
export function audit(
  discord: Loopback,
  store: Store,
  channel: Channel,
  deleted: Message[] = [],
): Audit {
  const services = createServices(store, GAMES);
  const table = readTable(services, store.tables.latestIn(channel.id));
  const entries = entriesOf(services, table);
  const posts = discord.messages(channel).filter(({ onlyFor }) => !onlyFor);
  const boards = posts.filter(({ components }) => components.length > 0);
  const all = [...posts, ...deleted].sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  const { missing, twice } = followNews(table, entries, all);
  const problems = [
    missing && `This news is missing: ${missing}`,
    !shows(boards.at(-1), table, boardOf(table)) && "The board is out of date",
    ...staleHands(discord, table),
    !replays(table, entries) && "The log does not replay to the stored state",
  ].filter(Boolean);
  return { problems, twice, strays: Math.max(0, boards.length - 1) };
}

function shows(message: Message | undefined, table: Table, { page, controls }): boolean {
  const face = ({ embeds, components }) =>
    canonical([
      embeds.map(({ title, description, fields = [] }) => [
        [title, description ?? ""],
        fields.map(({ name, value }) => [name, value]),
      ]),
      components.flatMap((row) => row.components.map(({ label }) => label ?? "")),
    ]);
  return (
    message !== undefined &&
    face(message) === face(toBody({ page, controls }, renderContext(table)))
  );
}

function staleHands(discord: Loopback, table: Table): string[] {
  return table.members.flatMap(({ player, userId, name }) => {
    const screen = directScreen(table, player);
    if (!screen) return [];
    const person = discord.people().find(({ id }) => id === userId);
    const dms = person
      .sees(person.dm)
      .filter(({ onlyFor, content }) => !onlyFor && content.includes(`<#${table.row.channelId}>`));
    if (dms.length !== 1) return [`${name} has ${dms.length} DMs`];
    return shows(dms[0], table, screen) ? [] : [`${name}'s hand is out of date`];
  });
}

/** Reads the channel from the top, against the news in the log, line by line and in order. */
function followNews(table: Table, entries: Entry[], posts: Message[]) {
  const linesIn = (text: string) =>
    text
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
  const pending = entries
    .flatMap(({ events }) => publicNews(table.game, events))
    .flatMap(({ text, quiet }) => (quiet ? [] : linesIn(formatted(text, renderContext(table)))));
  const isNews = new Set(pending);
  let [read, twice] = [0, 0];
  for (const { content } of posts) {
    const [beforeRecap] = content.split("📖 **The story so far**");
    const lines = linesIn(beforeRecap).filter((line) => isNews.has(line));
    let from = read;
    while (from >= 0 && lines.some((line, at) => line !== pending[from + at])) from--;
    if (from < 0) break;
    if (from < read) twice++;
    read = Math.max(read, from + lines.length);
  }
  return { missing: pending[read], twice };
}

/** For games in which nothing was undone. */
function replays({ game, row, match }: Table, entries: Entry[]): boolean {
  let replayed = openMatch(game);
  for (const [position, { actor, moderator, action }] of entries.entries()) {
    const chance = chanceAt(row.seed, position);
    const outcome = reduce(game, replayed, {
      actor: { player: actor, moderator },
      action,
      position,
      chance,
    });
    if (!outcome.ok) return false;
    replayed = outcome.match;
  }
  return entries.length === row.position + 1 && canonical(replayed) === canonical(match);
}
