/** Compares what people can see in Discord with what is stored. */

import { formatted } from "../../../src/discord/render/context.ts";
import { renderContext, toBody } from "../../../src/discord/render/message.ts";
import { canonical } from "../../../src/engine/json.ts";
import { GAMES } from "../../../src/games/catalog.ts";
import type { Channel, Loopback, Message } from "../../../src/practice/loopback/index.ts";
import type { Store } from "../../../src/store/store.ts";
import { boardOf, dmScreen } from "../../../src/table/core/board/board.ts";
import { compose, topicOf } from "../../../src/table/core/board/compose.ts";
import { newsOf } from "../../../src/table/core/board/news.ts";
import { createServices } from "../../../src/table/core/model/services.ts";
import type { Table } from "../../../src/table/core/model/table.ts";
import { type Entry, logOf } from "../../../src/table/core/storage/log.ts";
import { readTable } from "../../../src/table/core/storage/tables.ts";
import { Replay } from "../../../src/table/history/replay.ts";
import { FEATURES } from "../../../src/table/index.ts";

export interface Audit {
  /** News that is missing, a board or hand that is out of date, a log that does not replay. */
  problems: string[];
  /** Messages whose news had been posted before. */
  twice: number;
  /** Messages above the live board that still have controls. */
  strays: number;
}

/** A log position, and the board that showed it. */
export interface Mark {
  position: number;
  messageId: string;
}

/**
 * `deleted` holds messages that arrived and that somebody then removed. With `since`, only later
 * news is looked for. `left` holds the channels that the game has moved from.
 */
export function audit(
  discord: Loopback,
  store: Store,
  channel: Channel,
  deleted: Message[] = [],
  since: Mark = { position: -1, messageId: "0" },
  left: readonly Channel[] = [],
): Audit {
  const services = createServices(store, GAMES, FEATURES);
  const table = readTable(services, store.tables.latestIn(channel.id));
  const entries = [...logOf(services, table)];
  const posts = [...left, channel]
    .flatMap((each) => discord.messages(each))
    .filter((message) => !message.onlyFor && !message.webhook && !isPointer(message));
  const isBoardHere = discord
    .messages(channel)
    .some(({ id }) => id === posts.findLast(hasControls)?.id);
  const boards = posts.filter(hasControls);
  // A roll comes down with its outcome, so news keeps its order only within a topic.
  const topics = entries.map(({ events }) =>
    topicOf(
      table,
      events.filter(({ to }) => !to),
    ),
  );
  const lanes = [...new Set(topics)].map((topic) => {
    const own = entries.map((entry, at) =>
      topics[at] === topic ? entry : { ...entry, events: [] },
    );
    return laneOf(table, own, since);
  });
  const { twice, missing } = followNews(lanes, posts, deleted, since);
  const problems = [
    missing && `This news is missing: ${missing}`,
    !(isBoardHere && shows(boards.at(-1), table, boardOf(table))) && "The board is out of date",
    ...staleHands(discord, table, [...left, channel]),
    !replays(table, entries) && "The log does not replay to the stored state",
  ].filter(Boolean);
  return { problems, twice, strays: Math.max(0, boards.length - 1) };
}

const hasControls = ({ components }: Message) => components.length > 0;

/** What a game leaves in a channel that it has moved from. */
export function isPointer({ content }: Message): boolean {
  return /^🧳 The game of .* has moved to /.test(content);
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

function staleHands(discord: Loopback, table: Table, channels: Channel[]): string[] {
  return table.members.flatMap(({ player, userId, name }) => {
    const screen = dmScreen(table, player);
    if (!screen) return [];
    const person = discord.people().find(({ id }) => id === userId);
    const dms = person
      .sees(person.dm)
      .filter(
        ({ onlyFor, content }) =>
          !onlyFor && channels.some(({ id }) => content.includes(`<#${id}>`)),
      );
    if (dms.length !== 1) return [`${name} has ${dms.length} DMs`];
    return shows(dms[0], table, screen) ? [] : [`${name}'s hand is out of date`];
  });
}

const NOTICE =
  /^(?:-# Fair dice, for checking later: |🔦 .* turns to |📖 .*, in short:|.*🧳 This game of ).*$/m;
/** The log tells erased texts apart by number, and a message that is redrawn does not. */
const unnumbered = (text: string) => text.replace(/(\[erased) \d+/g, "$1");
/** No message holds more events than this. */
const LONGEST_RUN = 80;
/** A game may word a longer run in fewer characters, but not by more than this. */
const SHRINKAGE = 1000;
/** How many other ways to read a channel are tried before its fault is believed. */
const MOST_READINGS = 20;

interface Reading {
  twice: number;
  missing: string | false | undefined;
}

/**
 * Reads the channel from the top, against the news in the log, and counts the messages that repeat
 * some. Each starts with a run of one topic's news: of those that fit, the longest, since two rolls
 * can begin alike. News that somebody deleted has been delivered, and is no repeat if it comes again.
 */
function followNews(
  lanes: ReturnType<typeof laneOf>[],
  posts: Message[],
  deleted: Message[],
  since: Mark,
): Reading {
  // A notice is in no log, and parts the runs on either side of it.
  const parts = [...posts, ...deleted]
    .filter(({ id }) => BigInt(id) >= BigInt(since.messageId))
    .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)))
    .flatMap((message) => message.content.split(NOTICE).map((text) => ({ message, text })));
  const texts = parts.map(({ text }) => unnumbered(text.trim()));
  let triesLeft = MOST_READINGS;
  function readFrom(at: number, twice: readonly Message[]): Reading {
    if (at >= parts.length)
      return {
        twice: new Set(twice).size,
        missing: lanes.map((lane) => lane.missing()).find(Boolean),
      };
    const { message } = parts[at];
    const isMarked = at === 0 && message.id === since.messageId;
    const runs = (texts[at] ? lanes : [])
      .flatMap((lane) => lane.fit(texts.slice(at, at + 2), isMarked) ?? [])
      .sort(
        (a, b) =>
          b.length - a.length ||
          Number(a.isRepeat) - Number(b.isRepeat) ||
          Number(b.isLast) - Number(a.isLast),
      );
    const stands = !deleted.includes(message);
    let first: Reading | undefined;
    // Two topics can have the very same words, so each is tried until a reading finds no fault.
    for (const run of runs.filter(({ length }) => length === runs[0].length)) {
      if (first && triesLeft-- <= 0) break;
      const putBack = run.take(stands);
      const repeats = stands && run.isRepeat ? [...twice, message] : twice;
      const reading = readFrom(at + (run.isSplit ? 2 : 1), repeats);
      putBack();
      if (!reading.missing && reading.twice === 0) return reading;
      first ??= reading;
    }
    return first ?? readFrom(at + 1, twice);
  }
  return readFrom(0, []);
}

/** One topic's news, and how far the channel has told it. */
function laneOf(table: Table, entries: Entry[], since: Mark) {
  const newsIn = (some: Entry[]) =>
    some
      .flatMap(({ events }) => events)
      .filter((each) => !each.to && !newsOf(table.game, each).quiet);
  const news = newsIn(entries);
  const worded = (from, to) =>
    unnumbered(formatted(compose(table, news.slice(from, to)).text, renderContext(table)).trim());
  const endOfRun = (text, from) => {
    let end = from;
    for (let to = from + 1; to <= Math.min(news.length, from + LONGEST_RUN); to++) {
      const words = worded(from, to);
      if (words.length > text.length + SHRINKAGE) break;
      if (words && `${text}\n`.startsWith(`${words}\n`)) end = to;
    }
    return end;
  };
  /** News that is too long for one message runs on in the next. */
  const endOfSplitRun = (texts, from) => {
    const squeezed = (text) => text.replace(/\s/g, "");
    const all = squeezed(texts.join(""));
    let end = from;
    while (end < news.length && all.startsWith(squeezed(worded(from, end + 1)))) end++;
    return squeezed(worded(from, end)).length > squeezed(texts[0]).length ? end : from;
  };

  let [read, standing] = [newsIn(entries.slice(0, since.position + 1)).length, 0];
  const run = (start: number, end: number, { isSplit = false } = {}) => ({
    length: worded(start, end).length,
    isRepeat: start < standing,
    isLast: end === news.length,
    isSplit,
    take(stands: boolean) {
      const before = [read, standing];
      read = Math.max(read, end);
      if (stands) standing = Math.max(standing, end);
      return () => {
        [read, standing] = before;
      };
    },
  });
  /** The run that the first of these texts starts with, if any. */
  const fit = (texts: string[], isMarked: boolean) => {
    const [text] = texts;
    const splitEnd = text.length > 1000 ? endOfSplitRun(texts, read) : read;
    if (splitEnd > read && endOfRun(text, read) === read)
      return run(read, splitEnd, { isSplit: true });
    if (isMarked) {
      // The marked board starts with older news, which the next news may repeat word for word.
      const starts = Array.from(
        { length: Math.min(read, LONGEST_RUN) },
        (_, back) => read - 1 - back,
      );
      const lengths = starts.map((from) => endOfRun(text, from) - from);
      const from = starts[lengths.indexOf(Math.max(...lengths))];
      const end = from === undefined ? 0 : endOfRun(text, from);
      if (end > from && end >= read && end - from >= endOfRun(text, read) - read)
        return run(from, end);
    }
    // Of the places where it could start, the latest that takes the reading furthest.
    let [start, end] = [read, endOfRun(text, read)];
    for (let from = read - 1; end <= read && from >= Math.max(0, read - LONGEST_RUN); from--) {
      const to = endOfRun(text, from);
      if (to > from && (start === end || to > end)) [start, end] = [from, to];
    }
    return start === end ? undefined : run(start, end);
  };
  return { fit, missing: () => read < news.length && worded(read, read + 1) };
}

function replays({ game, row, match }: Table, entries: Entry[]): boolean {
  const replay = new Replay(game, row.seed);
  return (
    entries.every((entry) => replay.play(entry)) &&
    entries.length === row.position + 1 &&
    canonical(replay.match) === canonical(match)
  );
}
