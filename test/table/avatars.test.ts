import { copyFileSync, rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { copyDatabase, markAsBackup } from "../../src/store/copy.ts";
import { colourAt, pixelsOf, standing } from "../pictures/samples.ts";
import { openGame, type Player, type TestServer } from "../support/discord.ts";
import { cases } from "../support/long-tests.ts";

const CREATE = "POST /applications/:application/emojis";
const DELETE = "DELETE /applications/:application/emojis/:emoji";

async function say(server: TestServer, player: Player, options = {}) {
  await player.command("say", { text: "Mrrp.", ...options });
  return server.posts.at(-1);
}

const avatarOf = ({ discord }: TestServer, { webhook }) => discord.uploads.get(webhook.avatarId);
const paw = ({ discord, channel }: TestServer) => discord.webhooks(channel)[0].avatarId;
const requests = ({ discord }: TestServer, route) =>
  discord.log.requests.filter((each) => each.route === route);

async function upload(server: TestServer, player: Player) {
  await player.command("portrait", { image: server.discord.upload("me.png", standing()) });
}

async function removePicture(player: Player) {
  await (await (await player.command("portrait")).press("Remove the picture")).press("Remove it");
}

/** Calico has spoken under a picture of her own. */
async function withPicture() {
  const server = await openGame("magical-kitties");
  await upload(server, server.players[1]);
  expect(await colourAt(avatarOf(server, await say(server, server.players[1])))).toBe("red");
  return server;
}

test("a first line wears its face, by a link that outlasts the line and a restart", async () => {
  const server = await openGame("gray-city");
  const [, calico, manx] = server.players;
  const first = await say(server, calico);
  const [{ id }] = server.discord.emojis();
  const avatarUrl = `https://cdn.discordapp.com/emojis/${id}.png`;
  const line = { content: "Mrrp.", attachments: [], embeds: [], webhook: { avatarUrl } };
  expect(first).toMatchObject(line);
  expect(await pixelsOf(avatarOf(server, first))).toMatchObject({ width: 128, height: 128 });
  server.discord.deleteMessage(first);
  await server.restart();
  expect(await say(server, calico)).toMatchObject(line);
  expect((await say(server, manx)).webhook.avatarUrl).not.toBe(avatarUrl);
  expect(requests(server, CREATE)).toHaveLength(2);
});

test("a voice with no portrait wears the webhook's avatar, which an older webhook is given", async () => {
  const server = await openGame("gray-city");
  const [mc] = server.players;
  const lift = server.discord.faults.serverError({ route: "PATCH /webhooks/:webhook/:token" });
  expect((await say(server, mc, { as: "A voice" })).webhook.username).toBe("A voice");
  expect(paw(server)).toBeUndefined();
  lift();
  await server.restart();
  const line = await say(server, mc, { as: "A voice" });
  expect(line.webhook.avatarId).toBe(paw(server));
  expect((await pixelsOf(avatarOf(server, line))).width).toBe(256);

  await (await mc.command("game settings")).press("Turn pictures off");
  expect((await say(server, mc)).webhook.avatarId).toBe(paw(server));
  expect(server.discord.emojis()).toEqual([]);
});

test("with no room, the least recently used emoji goes, and never the operator's", async () => {
  const server = await openGame("laser-kittens");
  const [tabby, calico, manx] = server.players;
  const { discord } = server;
  const worn = async (player) => (await say(server, player)).webhook.avatarId;
  const [older] = [await worn(calico), await worn(manx)];
  for (let count = 0; count < 1998; count++) discord.addEmoji(`mine_${count}`);
  await worn(calico);
  await server.wait(1);
  const newer = await worn(tabby);
  const own = discord.emojis().filter(({ name }) => !name.startsWith("mine_"));
  expect(own.map(({ id }) => id)).toEqual([older, newer]);
  expect([discord.emojis().length, discord.log.refusals]).toEqual([2000, []]);
});

describe("a line goes out under the webhook's avatar", () => {
  test.each([
    ["refuses the picture", (faults) => faults.refuse("explicit", { route: CREATE })],
    ["has no room", (faults) => faults.refuse("tooManyEmojis", { route: CREATE })],
    ["asks for a long wait", (faults) => faults.rateLimit({ route: CREATE, retryAfterMs: 6000 })],
    ["fails", (faults) => faults.serverError({ route: CREATE })],
  ])("if Discord %s, and the next line does not ask again", async (_, fault) => {
    const server = await openGame("gray-city");
    const [, calico] = server.players;
    fault(server.discord.faults);
    const lines = [await say(server, calico), await say(server, calico)];
    expect(lines.map(({ webhook }) => webhook.avatarId)).toEqual([paw(server), paw(server)]);
    expect(requests(server, CREATE)).toHaveLength(1);
    expect(JSON.stringify(server.logged)).not.toContain("base64");
  });

  test("while an upload hangs, and the next wears its face", async () => {
    const server = await openGame("gray-city");
    const [, calico] = server.players;
    const lift = server.discord.faults.holdAnswers({ route: CREATE });
    await calico.person.command(server.channel, "say", { text: "Slowly." });
    const line = await server.discord.until(() => server.posts.find(({ webhook }) => webhook));
    expect(line.webhook.avatarId).toBe(paw(server));
    lift();
    await server.bot.idle();
    expect((await say(server, calico)).webhook.avatarId).toBe(server.discord.emojis()[0].id);
  });
});

describe("an uploaded picture's emoji", () => {
  test.each(
    cases(
      [
        ["it is removed", ({ players }) => removePicture(players[1])],
        ["its person is erased", ({ players }) => players[1].erasesData()],
        [
          "its game is purged",
          async (server) => {
            await (await server.players[0].command("game delete")).press("Delete it");
            await server.wait(7 * 24);
          },
        ],
        [
          "it is framed anew",
          async ({ players }) => (await players[1].command("portrait")).choose("The whole picture"),
        ],
      ],
      3,
    ),
  )("stays until %s", async (_, end) => {
    const server = await withPicture();
    await server.wait(0);
    expect(server.discord.emojis()).toHaveLength(1);
    await end(server);
    await server.wait(0);
    expect(server.discord.emojis()).toEqual([]);
  });

  test("goes after a lost answer, an outage and a restart", async () => {
    const server = await openGame("magical-kitties");
    const [, calico] = server.players;
    await upload(server, calico);
    server.discord.faults.serverError({ route: CREATE, after: true });
    await say(server, calico);
    await removePicture(calico);
    const lift = server.discord.faults.serverError({ route: DELETE });
    await server.wait(0);
    expect([server.discord.emojis().length, requests(server, DELETE).length > 0]).toEqual([
      1,
      true,
    ]);
    lift();
    await server.restart();
    expect(server.discord.emojis()).toEqual([]);
  });

  test.each(cases(["from before it", "that holds an erased person's"]))(
    "goes with the restore of a backup %s",
    async (which) => {
      const isEarlier = which === "from before it";
      const server = await (isEarlier ? openGame("magical-kitties") : withPicture());
      const [, calico] = server.players;
      const backup = `${server.databasePath}.copy`;
      copyDatabase(server.bot.store.db.$client, backup, (copy) => markAsBackup(copy, true));
      if (isEarlier) {
        await upload(server, calico);
        await say(server, calico);
      } else await calico.erasesData();
      await server.bot.stop();
      expect(server.discord.emojis()).toHaveLength(1);
      for (const end of ["-wal", "-shm"]) rmSync(server.databasePath + end, { force: true });
      copyFileSync(backup, server.databasePath);
      await server.start();
      expect(server.discord.emojis()).toEqual([]);
    },
  );
});

test("a picture's emoji follows its game to another channel, and outlasts an undo", async () => {
  const server = await withPicture();
  const [gm, calico] = server.players;
  const [{ id }] = server.discord.emojis();
  await gm.command("foe add", { name: "Troll", difficulty: 4 });
  await (await gm.command("undo")).press("Take it back");
  server.channel = server.discord.addChannel(server.guild, "attic");
  const [{ value: table }] = await gm.suggestions("game move", "table");
  await (await gm.command("game move", { table })).press("Move it here");
  await server.wait(0);
  expect((await say(server, calico)).webhook.avatarId).toBe(id);
  expect(paw(server)).toBeDefined();
});
