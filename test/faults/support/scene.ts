import { expect } from "vitest";
import type { Channel, Message } from "../../../src/practice/loopback/index.ts";
import {
  type Player,
  startTestServer,
  type TestServer,
  type TestServerOptions,
  wordsOf,
} from "../../support/discord.ts";
import { audit } from "./audit.ts";

export const CALLBACK = "POST /interactions/:interaction/:token/callback";
export const FOLLOW_UP = "POST /webhooks/:application/:token";
export const POST = "POST /channels/:channel/messages";
export const EDIT = "PATCH /channels/:channel/messages/:message";
export const ANY_EDIT = /^PATCH/;
export const ANY_DELETE = /^DELETE/;

/** No retry comes by itself while the test runs. */
export const NO_RETRY = { bot: { firstRetryMs: 600_000 } };

export const CARD = /(?:A|\d+)[♠♣♥♦] \([+−]\d+\)/;
export const REVEAL = "Bids for Captain";

interface Setting extends TestServerOptions {
  inThread?: boolean;
  pictures?: boolean;
}

/** Gives a new table a known seed. Pictures are off unless asked for, since drawing is slow. */
export function rig({ bot }: TestServer, channel: Channel, seed: number, pictures = false) {
  const { tables } = bot.store;
  tables.change(tables.latestIn(channel.id).key, {
    seed: seed.toString(16).padStart(64, "0"),
    settings: JSON.stringify({ pictures }),
  });
}

/** Begins Laser Kittens in a channel. */
export async function deal(server: TestServer, channel: Channel, pictures = false) {
  const [host] = server.players;
  await host.command("game start", { game: "laser-kittens" }, channel);
  rig(server, channel, 0, pictures);
  for (const player of server.players)
    await player.command("join", { character: "random" }, channel);
  await host.command("game begin", {}, channel);
}

/** Tabby's bid for Captain is sealed, Manx has passed, and Calico's bid will turn both over. */
export async function bidAllButOne(server: TestServer, channel: Channel) {
  const [tabby, calico, manx] = server.players;
  await tabby.command("captain", { premise: "Snow in the garden" }, channel);
  await calico.command("captain", { premise: "A rat in the pantry" }, channel);
  await manx.press("Pass", server.boardIn(channel));
  await tabby.press(CARD);
}

export async function atElection({ inThread, pictures, ...options }: Setting = {}) {
  const server = await startTestServer(options);
  if (inThread) server.channel = server.discord.addThread(server.channel);
  await deal(server, server.channel, pictures);
  server.discord.log.clear();
  return server;
}

export async function atLastBid(setting: Setting = {}) {
  const server = await atElection(setting);
  await bidAllButOne(server, server.channel);
  server.discord.log.clear();
  return server;
}

export function dmOf(player: Player, channel: Channel): Message {
  return player.dms.findLast(({ content }) => content.includes(`<#${channel.id}>`));
}

/** On the bidder's private panel. */
export const bidInChannel = ({ players }: TestServer) => players[1].press(CARD);
export const bidByDm = ({ players, channel }: TestServer) =>
  players[1].press(CARD, dmOf(players[1], channel));

export const WAYS = [
  { way: "in the channel", bid: bidInChannel },
  { way: "by DM", bid: bidByDm },
];

/** All that a player's latest interaction told them alone. */
export function toldTo(player: Player) {
  return player.last
    .messages()
    .filter(({ onlyFor }) => onlyFor)
    .map(wordsOf)
    .join("\n");
}

export function saying({ posts }: TestServer, words: string) {
  return posts.filter(({ content }) => content.includes(words));
}

export function failures({ discord }: TestServer, route?: string) {
  return discord.log.requests.filter((it) => it.status >= 400 && (!route || it.route === route));
}

export async function drained(server: TestServer) {
  await server.discord.until(() => server.bot.store.outbox.backlog() === 0, 60_000);
  await server.bot.idle();
}

export const IN_STEP = { problems: [], twice: 0, strays: 0 };

/** Nothing is unsent, all news has come once, and there is one board and one DM each, all current. */
export async function expectInStep(server: TestServer, deleted: Message[] = []) {
  await drained(server);
  expect(audit(server.discord, server.bot.store, server.channel, deleted)).toEqual(IN_STEP);
}

/** With `firstRetryMs: 10` a retry would have come many times over by now. */
export async function expectNoMoreRequests({ discord, bot }: TestServer) {
  await bot.idle();
  const before = discord.log.totals.requests;
  await discord.quiet(120);
  expect(discord.log.totals.requests).toBe(before);
}
