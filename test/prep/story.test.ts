/** Where preparation meets the book, portraits and sequels. */

import { expect, test } from "vitest";
import { castOf } from "../../src/engine/game.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { portraits as stored } from "../../src/store/schema.ts";
import { createServices } from "../../src/table/core/model/services.ts";
import { readTableIfSound } from "../../src/table/core/storage/tables.ts";
import { portraitOf } from "../../src/table/features/portraits/portraits.ts";
import { verify } from "../../src/table/history/verify.ts";
import { FEATURES } from "../../src/table/index.ts";
import { exported } from "../book/files.ts";
import { photo } from "../pictures/samples.ts";
import { openGame, type Player, type TestServer } from "../support/discord.ts";
import { longTest } from "../support/long-tests.ts";
import { labelsOf } from "../support/messages.ts";

const PACK = `pack: 1
game: magical-kitties
hook: {name: Overdue, text: "No child has slept.\\n\\nNor has any parent."}
hometown: {name: Little Margin, text: A quiet town}
cast: [{name: Gerald, portrait: cat, text: A lilac tabby with red eyes, secret: Ticklish}]`;

async function load(server: TestServer, pack: string) {
  const file = server.discord.upload("pack.yaml", Buffer.from(pack));
  await (await server.players[0].command("pack load", { file })).press("Load it");
}

async function tell(gm: Player, ...names: string[]) {
  for (const name of names)
    await (await (await gm.command("prep")).choose(name)).press(/^(Reveal|Read it out)$/);
}

async function prepared() {
  const server = await openGame("magical-kitties");
  await load(server, PACK);
  return server;
}

function portraits({ bot: { store }, channel }: TestServer) {
  const services = createServices(store, GAMES, FEATURES, {});
  const table = readTableIfSound(services, store.tables.latestIn(channel.id));
  const cast = castOf(table.game, table.match.state, undefined);
  return Object.fromEntries(cast.map((each) => [each.name, portraitOf(services, table, each)]));
}

test("a pack that replaces what was revealed tells the players nothing new", async () => {
  const server = await prepared();
  const [gm, calico] = server.players;
  await tell(gm, "Overdue");
  expect(labelsOf((await calico.press("More")).screen)).not.toContain("Who we have met");
  await tell(gm, "Little Margin", "Gerald");
  await load(server, PACK.replace("Little Margin", "Doomsville").replace("Overdue", "The Twist"));
  await calico.press("Who we have met");
  expect(calico.reads).toContain("Gerald");
  expect(calico.reads).not.toMatch(/Doomsville|The Twist/);
  await gm.command("game end", { now: true });
  await gm.command("game export");
  const files = await exported(server, calico);
  expect(Object.values(files).join()).not.toMatch(/Doomsville|The Twist/);
  expect(verify(JSON.parse(files.json), GAMES)).toMatchObject({ ok: true, notReplayed: undefined });
});

test("what is read out is the book's prose, and a public face describes its owner", async () => {
  const server = await prepared();
  const [gm, calico] = server.players;
  await tell(gm, "Overdue", "Gerald");
  const { md: journal, html } = await exported(server, calico);
  expect(html).toContain("<h1>Overdue</h1>");
  expect(journal).toContain("**Overdue**\n\nNo child has slept.\n\nNor has any parent.");
  expect(journal).toContain("**Gerald**: A lilac tabby with red eyes");
  expect(portraits(server).Gerald.looks).toMatchObject({
    coat: "lilac",
    markings: "tabby",
    eyes: "red",
  });
});

longTest("everyone keeps their face in a sequel, until its giver is erased", async () => {
  const server = await prepared();
  const [gm, calico] = server.players;
  await (await calico.command("join")).press("More");
  await (await calico.press("Add another kitty")).press("Surprise me");
  await tell(gm, "Gerald");
  await (await gm.command("portrait", { of: "Gerald" })).choose("Folded ears");
  const { name } = server.state.kitties.at(-1);
  const image = server.discord.upload("me.png", photo(300, 300, "png"));
  await calico.command("portrait", { image, of: name });
  const before = portraits(server);
  expect(before[name].upload).toBeDefined();

  await gm.command("game end", { now: true });
  await (await gm.command("game sequel")).press("Open the sequel");
  await tell(gm, "Gerald");
  await (await calico.command("join")).press(/^Play .* again$/);
  await (await calico.command("join")).press(`Play ${name} again`);
  expect(portraits(server)).toEqual(before);

  await (await (await calico.command("preferences")).press("Erase my data")).press("Erase it all");
  const uploads = server.bot.store.db
    .select()
    .from(stored)
    .all()
    .filter(({ upload }) => upload);
  expect(uploads).toEqual([]);
});
