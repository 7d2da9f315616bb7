/** Compares what people can see in Discord with what is stored. */

import { formatted } from "../../../src/discord/render/context.ts";
import { renderContext, toBody } from "../../../src/discord/render/message.ts";
import { canonical } from "../../../src/engine/json.ts";
import { GAMES } from "../../../src/games/catalog.ts";
import type { Channel, Loopback, Message } from "../../../src/practice/loopback/index.ts";
import type { Store } from "../../../src/store/store.ts";
import { Replay } from "../../../src/table/record/replay.ts";
import { boardOf } from "../../../src/table/screens/board.ts";
import { compose } from "../../../src/table/screens/compose.ts";
import { newsOf } from "../../../src/table/screens/news.ts";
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

/** Reads the channel from the top, against the news in the log. Each message holds a run of it. */
function followNews(table: Table, entries: Entry[], posts: Message[]) {
  const news = entries
    .flatMap(({ events }) => events)
    .filter((each) => !each.to && !newsOf(table.game, each).quiet);
  const worded = (from, to) =>
    formatted(compose(table, news.slice(from, to)).text, renderContext(table)).trim();
  let [read, twice] = [0, 0];
  for (const { content } of posts) {
    const text = content.replace(/\n?-# Seed SHA-256: \w+/, "");
    const longestRun = (from) => {
      let to = Math.min(news.length, from + 60);
      while (to > from && !`${text}\n`.startsWith(`${worded(from, to)}\n`)) to--;
      return to;
    };
    // News that is too long for one message runs on in the next.
    const isPart =
      read < news.length && text.length > 1000 && worded(read, read + 1).startsWith(text);
    if (isPart) read++;
    let from = read;
    while (from >= Math.max(0, read - 60) && longestRun(from) === from) from--;
    if (isPart || from < Math.max(0, read - 60)) continue;
    if (from < read) twice++;
    read = Math.max(read, longestRun(from));
  }
  return { missing: read < news.length && worded(read, read + 1), twice };
}

function replays({ game, row, match }: Table, entries: Entry[]): boolean {
  const replay = new Replay(game, row.seed);
  return (
    entries.every((entry) => replay.play(entry)) &&
    entries.length === row.position + 1 &&
    canonical(replay.match) === canonical(match)
  );
}
