import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/catalog.ts";
import { GameRecord } from "../../src/table/history/record-format.ts";
import { verify } from "../../src/table/history/verify.ts";
import { exported } from "../book/files.ts";
import { labelsOf, openGame, startTestServer, wordsOf } from "../support/discord.ts";
import { onDisk } from "../support/disk.ts";
import { cases } from "../support/long-tests.ts";

const game = "gray-city";

async function managed(id = game) {
  const server = await openGame(id, { people: 4 });
  const manager = server.addPlayer("Korat", { moderator: true });
  const office = server.discord.addChannel(server.guild, "office");
  const open = async (label: string) => (await manager.command("server", {}, office)).press(label);
  return { server, manager, office, open };
}

test("a manager offers a table, ends it and brings it back, from another channel", async () => {
  const { server, manager, open } = await managed();
  const [, calico] = server.players;
  expect((await open("All tables")).reads).toContain(
    `<#${server.channel.id}> · in play\n-# Hosted by Tabby · Players: Calico, Manx and Siamese · Last active <t:${server.now / 1000}:R>`,
  );
  await (await manager.choose(/^1\./)).choose("Calico");
  await calico.press("Be the MC");
  expect(server.state.host).toBe("p2");

  await (await calico.command("game delete")).press("Delete it");
  await (await (await open("All tables")).choose(/^1\./)).press("Bring back the deleted game");
  expect(server.said).toContain("brought back just as it was");
  await (await (await manager.choose(/^1\./)).press("End the game now")).press("End it");
  expect(server.state.stage).toBe("over");
  expect(server.said).toContain("The game is ended.\n-# Korat did that");
  await (await calico.command("undo")).press("Take it back");

  expect(
    (await open("Moderation log")).reads.split("\n").filter((line) => line.endsWith(".")),
  ).toEqual([
    "Calico took back the end of a game.",
    "Korat ended a game at once.",
    "Korat brought back a deleted game.",
    "Calico deleted a game.",
    "Calico took over as host.",
    "Korat offered a table to Calico.",
  ]);
});

test("the log has no pause, line or veil, keeps 200 entries, and loses an erased person's name", async () => {
  const { server, manager, open } = await managed();
  const [mc, calico, manx] = server.players;
  await calico.command("pause", { line: "Spiders" });
  await calico.command("pause");
  expect((await open("Moderation log")).reads).toContain("No host or moderator has done anything");

  await mc.command("game kick", { player: manx });
  await manx.erasesData();
  expect((await open("Moderation log")).reads).toContain(
    "Tabby kept someone who has erased their data out",
  );
  expect([onDisk(server, manx.id), onDisk(server, "Manx")]).toEqual([false, false]);

  const { moderation } = server.bot.store;
  const [{ id: _, ...entry }] = moderation.log(server.guild.id);
  server.bot.store.transaction(() => {
    for (let count = 0; count < 250; count++) moderation.append(entry);
  });
  await open("Moderation log");
  expect(manager.reads).toContain("Page 1 of 20");
});

test("games start, carry on and move only in the listed channels and categories, and their threads", async () => {
  const { server, manager, office } = await managed();
  const { discord, guild } = server;
  const [mc, calico] = server.players;
  const category = discord.addCategory(guild);
  const [inside, holder] = [1, 2].map(() => discord.addChannel(guild, "inside", { category }));
  const [listed, staff] = [1, 2].map(() => discord.addChannel(guild, "listed"));
  discord.makePrivate(staff, [discord.addRole(manager)]);
  for (const { id } of [category, listed, staff]) await manager.command("server", { channel: id });
  const starts = async (channel) => {
    await calico.command("game start", { game }, channel);
    return server.boardIn(channel) !== undefined;
  };

  for (const channel of [inside, discord.addThread(holder), discord.addThread(listed)])
    expect(await starts(channel)).toBe(true);
  const threads = discord.channels().length;
  await calico.command("game start", { game, thread: true }, office);
  expect(discord.channels()).toHaveLength(threads);
  expect(calico.reads).toContain(`only in <#${category.id}> or <#${listed.id}>.`);
  expect((await mc.command("game move", { table: "gray" }, office)).reads).toContain(
    "can start only in",
  );
  await mc.command("game end", { now: true });
  expect((await mc.command("game sequel")).reads).toContain("can start only in");

  for (const name of ["Games", "listed", "listed"])
    await (await manager.command("server")).choose(name);
  expect(await starts(office)).toBe(true);
});

test("a new game takes the server's door", async () => {
  const server = await startTestServer();
  const [tabby, calico] = server.players;
  await (await server.addPlayer("Korat", { moderator: true }).command("server")).choose(
    "Only those whom the host invites",
  );
  await tabby.command("game start", { game });
  expect((await calico.command("join", { character: "random" })).reads).toContain("by invitation");
});

describe("a person who is kept out", () => {
  test.each(cases(GAMES, "magical-kitties"))(
    "loses every seat in $title, for good, and the record verifies",
    async ({ id }) => {
      const { server, manager, office } = await managed(id);
      const [host, calico] = server.players;
      if (id === "magical-kitties")
        await (await calico.press("Add another kitty")).press(/random|Surprise/i);
      const seats = () =>
        GAMES.find((each) => each.id === id)
          .rules.characters(server.state)
          .filter(({ player }) => player.startsWith("p2"));
      await manager.command("server", { ban: calico }, office);
      expect(seats()).toEqual([]);
      expect((await host.command("undo")).reads).toContain("nothing to take back");
      for (const command of ["game invite", "game host"])
        expect((await host.command(command, { player: calico })).reads).toContain(
          "keep Calico out",
        );
      await host.command("game end", { now: true });
      const { json } = await exported(server, host);
      expect(verify(GameRecord.parse(JSON.parse(json)), GAMES)).toMatchObject({
        ok: true,
        notReplayed: undefined,
      });
    },
  );

  test("can't start, join or be shown a seat, even after erasing their data, until let back in", async () => {
    const { server, manager, office, open } = await managed();
    const troll = server.addPlayer("Sphynx");
    await server.players[1].command("game start", { game }, office);
    await manager.command("server", { ban: troll });
    await troll.erasesData();
    expect([onDisk(server, troll.id), onDisk(server, "Sphynx")]).toEqual([false, false]);
    for (const [command, options] of [
      ["join", { character: "random" }],
      ["join", {}],
      ["game start", { game, thread: true }],
    ])
      expect((await troll.command(command, options, office)).reads).toContain("keep you out");
    expect((await troll.command("tables")).reads).not.toContain("Free seats");

    await (await open("People kept out")).choose("someone who has erased their data");
    await troll.command("join", { character: "random" }, office);
    expect(wordsOf(server.boardIn(office))).toContain("Sphynx");
    expect((await manager.command("server", { unban: troll })).reads).toContain("not kept out");
  });

  test("leaves a table that they host to its players", async () => {
    const { server, manager } = await managed();
    const [mc, calico] = server.players;
    await manager.command("server", { ban: mc });
    expect(wordsOf(server.board)).toContain("needs a new MC");
    await calico.press("Be the MC");
    expect(labelsOf((await mc.press("More")).screen)).not.toContain("Manage");
    expect((await mc.command("tables")).reads).toContain("in no game");
  });

  test.each(cases(["undo", "recovery"]))("does not come back by the %s of a game", async (way) => {
    const { server, manager } = await managed();
    const [mc, calico] = server.players;
    if (way === "undo") await mc.command("game end", { now: true });
    else await (await mc.command("game delete")).press("Delete it");
    await manager.command("server", { ban: calico });
    if (way === "undo") await (await mc.command("undo")).press("Take it back");
    else await (await mc.press("Bring back the deleted game")).press("Bring back the deleted game");
    expect(server.state.cats.map(({ player }) => player)).toEqual(["p3", "p4"]);
  });
});
