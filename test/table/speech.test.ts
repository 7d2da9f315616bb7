import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { total } from "../../src/games/laser-kittens/cards.ts";
import { exported } from "../book/files.ts";
import { electFirst } from "../laser-kittens/moves.ts";
import { openGame, startTestServer, type TestServer } from "../support/discord.ts";
import { cases, longTest } from "../support/long-tests.ts";
import { labelsOf, wordsOf } from "../support/messages.ts";

const EXECUTE = "POST /webhooks/:webhook/:token";

/** Tabby is the MC, and Calico plays Soot. */
async function gray(options = {}, place?: (server: TestServer) => void) {
  const server = await startTestServer(options);
  place?.(server);
  const [tabby, calico, manx] = server.players;
  await tabby.command("game start", { game: "gray-city" });
  await calico.command("join", { character: "random", name: "Soot" });
  await manx.command("join", { character: "random", name: "Clyde of Discord" });
  await tabby.command("game begin");
  return server;
}

const newest = (server: TestServer) => server.posts.at(-1);
const speaker = (message) => message.webhook?.username ?? message.embeds[0]?.title;
const spoken = (message) =>
  wordsOf({ ...message, embeds: message.embeds.map(({ description }) => ({ description })) });
const story = ({ bot, channel }: TestServer) =>
  bot.store.passages.since(bot.store.tables.latestIn(channel.id).key, 0);
const whoSaid = (player, message) =>
  player.does(player.person.messageCommand(message, "Who said this?"));
const settled = (server: TestServer) =>
  expect.poll(() => server.bot.store.outbox.backlog(), { timeout: 10_000 }).toBe(0);

test.each(cases(["laser-kittens", "gray-city", "magical-kitties"], "gray-city"))(
  "in %s, Narrate posts paragraphs under the character's name, outside the log",
  async (game) => {
    const server = await openGame(game);
    const [, calico] = server.players;
    const { position } = server;
    await calico.press("Narrate");
    await calico.fill({ text: "One paw.\r\n\n\n\nThen  the other." });
    const [passage] = story(server);
    expect(passage).toMatchObject({ author: "p2", text: "One paw.\n\nThen the other." });
    expect(JSON.stringify(server.state)).toContain(
      `"name":${JSON.stringify(speaker(newest(server)))}`,
    );
    expect(spoken(newest(server))).toBe(passage.text);
    expect(server.position).toBe(position);
  },
);

test("a channel has one webhook, whose token is not stored", async () => {
  const server = await gray();
  const [, calico] = server.players;
  await calico.command("say", { text: "Mrrp." });
  await server.restart();
  await calico.command("say", { text: "Mrrp again." });
  const [webhook, ...others] = server.discord.webhooks(server.channel);
  expect(others).toEqual([]);
  server.bot.store.truncateWal();
  expect(readFileSync(server.databasePath).includes(webhook.token)).toBe(false);
});

test("speech keeps its marks, shows a link as code and pings nobody", async () => {
  const server = await gray();
  const [tabby, calico] = server.players;
  await calico.command("say", { text: `@everyone <@${tabby.id}> _loud_ [a](https://b.c)` });
  expect(wordsOf(newest(server)).trim()).toBe("@everyone Tabby *loud* [a](`https://b.c`)");
  expect(newest(server).pinged).toEqual([]);
  await calico.command("say", { text: "*".repeat(2000) });
  expect(story(server)).toHaveLength(2);
  await calico.command("say", { text: `||~~__**${"a\n".repeat(900)}a**__~~||` });
  expect(calico.reads).toContain("too much formatting");
});

test("only whoever runs the scene speaks as others, and never as a player's character", async () => {
  const server = await gray();
  const [tabby, calico] = server.players;
  await tabby.command("say", { text: "Rain." });
  expect(speaker(newest(server))).toBe("Narrator");
  const [, sovereign] = await tabby.suggestions("say", "as");
  for (const as of [sovereign.value, sovereign.name]) {
    await tabby.command("say", { text: "Kneel.", as });
    expect(speaker(newest(server))).toBe(sovereign.name);
  }
  await (await tabby.press("Narrate")).fill({ text: "Letters!", name: "The postman" });
  expect(speaker(newest(server))).toBe("The postman");

  await tabby.command("say", { text: "I give up.", as: "soot" });
  expect(tabby.reads).toMatch(/only they speak for it[\s\S]*I give up\./);
  await calico.command("say", { text: "I win.", as: "narrator" });
  expect(calico.reads).toContain("Only Tabby, who runs the scene");
  expect(await calico.suggestions("say", "as")).toMatchObject([{ name: "Soot" }]);
  expect(story(server)).toHaveLength(4);
});

test("speech is refused in a pause, from an onlooker, and from someone who may not write", async () => {
  const server = await gray();
  const [tabby, calico, manx] = server.players;
  const onlooker = server.addPlayer("Korat");
  expect((await onlooker.command("say", { text: "Hello" })).reads).toContain(
    "Only those at the table",
  );
  expect((await calico.command("say", { text: "\u2800" })).reads).toContain("no words");

  await manx.press("Narrate");
  manx.person.user.timedOutUntil = Date.now() + 60_000;
  expect((await manx.fill({ text: "Sneaky" })).reads).toMatch(/may not write[\s\S]*Sneaky/);
  server.discord.denyMember(server.channel, calico.person, ["SendMessages"]);
  expect((await calico.command("whisper", { player: tabby, text: "Psst" })).reads).toContain(
    "may not write",
  );

  await tabby.command("pause");
  expect((await tabby.command("say", { text: "Rain." })).reads).toMatch(/paused[\s\S]*Rain\./);
  expect(story(server)).toEqual([]);

  await tabby.press("Resume");
  manx.person.user.timedOutUntil = Date.now() - 60_000;
  await manx.command("say", { text: "Back." });
  expect(speaker(newest(server)).replace(/\s/g, "")).toBe("ClydeofDiscord");
  expect(newest(server).webhook).toBeDefined();
});

describe("places", () => {
  test.each(cases(["text", "forum"]))(
    "a thread under a %s channel uses its parent's webhook",
    async (kind) => {
      let parent;
      const server = await gray({}, (server) => {
        parent = server.discord.addChannel(server.guild, "games", { forum: kind === "forum" });
        server.channel = server.discord.addThread(parent);
      });
      const [, calico] = server.players;
      await calico.command("say", { text: "Up here." });
      await (await (await whoSaid(calico, newest(server))).press("Edit")).fill({
        text: "Down here.",
      });
      expect([speaker(newest(server)), spoken(newest(server))]).toEqual(["Soot", "Down here."]);
      expect(server.discord.webhooks(parent)).toHaveLength(1);
    },
  );

  test.each(
    cases([
      [
        "may not manage webhooks",
        ({ discord, channel }) => discord.deny(channel, ["ManageWebhooks"]),
      ],
      [
        "finds no room for one",
        ({ discord, channel }) => Array.from({ length: 15 }, () => discord.addWebhook(channel)),
      ],
    ]),
  )("a bot that %s posts plainly, with the name and portrait", async (_, place) => {
    const server = await gray({}, place);
    const [, calico] = server.players;
    await calico.command("say", { text: "Mrrp." });
    await (await (await whoSaid(calico, newest(server))).press("Edit")).fill({ text: "Hiss." });
    expect(newest(server)).toMatchObject({
      embeds: [
        { title: "Soot", description: "Hiss.", thumbnail: { url: "attachment://portrait.png" } },
      ],
      attachments: [{ filename: "portrait.png" }],
    });
    expect(newest(server).webhook).toBeUndefined();
  });

  test("a deleted webhook is replaced, and its old lines can still leave the story", async () => {
    const server = await gray();
    const [, calico] = server.players;
    await calico.command("say", { text: "Before." });
    const before = newest(server);
    server.discord.deleteWebhook(server.discord.webhooks(server.channel)[0]);
    await calico.command("say", { text: "After." });
    expect([speaker(newest(server)), spoken(newest(server))]).toEqual(["Soot", "After."]);
    await (await (await whoSaid(calico, before)).press("Remove")).press("Remove it");
    expect(calico.last.messages().map(wordsOf).join()).toContain("would not let me delete");
    expect(story(server).map(({ text }) => text)).toEqual(["After."]);
  });

  test("a line that AutoMod blocks holds nothing up, and its author can mend it", async () => {
    const server = await gray();
    const [, calico] = server.players;
    server.discord.deny(server.channel, ["ManageWebhooks"]);
    server.discord.blockWords(server.guild, ["dog"]);
    await calico.command("say", { text: "A dog!" });
    expect(wordsOf(newest(server))).toContain("AutoMod blocked");
    await (await (await whoSaid(calico, newest(server))).press("Edit")).fill({ text: "A hound!" });
    expect(wordsOf(newest(server))).toBe("Soot\nA hound!");
  });
});

describe("order and faults", () => {
  const order = (server: TestServer) => server.said.match(/Spiders|First\.|Second\.|Wasps/g);

  longTest("speech and news keep their order through an outage and a restart", async () => {
    const server = await gray();
    const [tabby, calico] = server.players;
    const lift = server.discord.faults.serverError({
      route: /^POST \/(channels|webhooks\/:webhook)/,
      times: Infinity,
    });
    await tabby.command("spotlight", { player: calico, question: "Spiders" });
    await calico.command("say", { text: "First." });
    await tabby.command("spotlight", { player: calico, question: "Wasps" });
    await calico.command("say", { text: "Second." });
    await server.bot.stop();
    lift();
    await server.start();
    await settled(server);
    expect(order(server)).toEqual(["Spiders", "First.", "Wasps", "Second."]);
  });

  test("news after speech is never added above it, nor older news moved below it", async () => {
    const server = await gray({ discord: { lastMessageId: false } });
    const [tabby, calico, manx] = server.players;
    await tabby.command("pause", { line: "Spiders" });
    await calico.command("say", { text: "First." });
    await server.restart();
    await tabby.command("spotlight", { player: manx, question: "Wasps?" });
    expect(order(server)).toEqual(["Spiders", "First.", "Wasps"]);
  });

  test.each(cases([[[]], [["ReadMessageHistory"]]]))(
    "a line whose answer was lost is not posted twice (denied: %j)",
    async (denied) => {
      const server = await gray({}, ({ discord, channel }) => discord.deny(channel, denied));
      const [, calico] = server.players;
      await calico.command("say", { text: "First." });
      for (const after of [true, false]) {
        server.discord.faults.serverError({ route: EXECUTE, times: 1, after });
        await calico.command("say", { text: "First." });
        await settled(server);
      }
      expect(order(server)).toEqual(["First.", "First.", "First."]);
      expect(story(server).map(({ messageId }) => messageId)).toEqual(
        server.posts.slice(-3).map(({ id }) => id),
      );
    },
  );

  longTest("nor is one that arrived just before the bot stopped", async () => {
    const server = await gray({ bot: { firstRetryMs: 60_000 } });
    server.discord.faults.serverError({ route: EXECUTE, times: 1, after: true });
    await server.players[1].command("say", { text: "First." });
    expect(story(server)).toMatchObject([{ messageId: null }]);
    await server.restart();
    expect(order(server)).toEqual(["First."]);
    expect(story(server)).toMatchObject([{ messageId: newest(server).id }]);
  });

  test("a redelivered /say speaks once, also after a restart", async () => {
    const server = await gray();
    const { last } = await server.players[1].command("say", { text: "First." });
    await server.restart();
    last.redeliver();
    await server.discord.quiet();
    await server.bot.idle();
    expect(order(server)).toEqual(["First."]);
  });
});

test("Who said this? names the player; only they edit, and the host may also remove", async () => {
  const server = await gray();
  const [tabby, calico, manx] = server.players;
  await calico.command("say", { text: "Mrrp." });
  const line = newest(server);
  expect((await whoSaid(manx, line)).reads).toMatch(/Calico.* said it as \*\*Soot/);
  expect(labelsOf(manx.screen)).toEqual([]);
  expect(labelsOf((await whoSaid(tabby, line)).screen)).toEqual(["Remove"]);
  expect((await whoSaid(manx, server.board)).reads).toContain("no character's line");

  await tabby.command("game end", { now: true });
  await tabby.command("game start", { game: "laser-kittens" });
  await (await (await whoSaid(calico, line)).press("Remove")).press("Remove it");
  expect(server.discord.current(line)).toBeUndefined();
  expect(server.bot.store.passages.byMessage(line.id)).toBeUndefined();
});

describe("whispers", () => {
  test("one goes by DM, and the channel learns nothing", async () => {
    const server = await gray();
    const [tabby, calico, manx] = server.players;
    const { said } = server;
    await tabby.command("whisper", { player: calico, text: "The key is under the *mat*." });
    expect(tabby.reads).toContain("Whispered to Calico");
    expect(calico.dms.map(wordsOf)).toEqual([
      expect.stringMatching(/Tabby.*whispers[\s\S]*under the \*mat\*\./),
    ]);
    expect(server.said).toBe(said);
    expect(labelsOf((await manx.press("More")).screen)).not.toContain("Whispers");
    expect(
      (await tabby.command("whisper", { player: server.addPlayer("Korat"), text: "Hi" })).reads,
    ).toContain("Korat is not at this table");
  });

  test("with DMs closed, its player is pinged and reads it at the table", async () => {
    const server = await gray({ dmsClosed: true });
    const [tabby, calico] = server.players;
    await server.lookAway();
    for (const text of ["Under the mat.", "Or the pot."])
      await tabby.command("whisper", { player: calico, text });
    expect(server.board.pinged).toEqual([calico.id]);
    expect(server.said).not.toMatch(/the mat|the pot/);
    expect((await calico.press("Whispers")).reads).toContain("Or the pot.");
    expect((await calico.choose("Tabby")).reads).toContain("Under the mat.");
    await (await calico.press("Whisper back")).fill({ text: "Got it." });
    expect((await tabby.press("Whispers")).reads).toMatch(/Calico whispers\nGot it\./);
  });
});

test("erasing takes a person's speech, whispers and questions from the database and from Discord", async () => {
  const server = await gray();
  const [tabby, calico, manx] = server.players;
  await calico.command("say", { text: "Erase-spoken" });
  await calico.command("whisper", { player: manx, text: "Erase-sent" });
  await tabby.command("whisper", { player: calico, text: "Erase-received" });
  await manx.command("say", { text: "This stays." });
  await calico.command("spotlight", { player: manx, question: "Erase-asked" });
  await server.restart();
  await (await (await calico.command("preferences")).press("Erase my data")).press(/^Erase/);
  expect(story(server).map(({ text }) => text)).toEqual(["This stays."]);
  expect(
    [server.said, ...[calico, manx].flatMap(({ dms }) => dms.map(wordsOf))].join(),
  ).not.toMatch(/Erase-(spoken|sent|received)/);
  expect(readFileSync(server.databasePath).includes("Erase-")).toBe(false);
});

test("a whisper is in the exports of its two players, and in nobody else's", async () => {
  const server = await gray();
  const [tabby, calico, manx] = server.players;
  await manx.command("whisper", { player: calico, text: "Under the mat" });
  await tabby.command("game end", { now: true });
  const holders = [];
  for (const player of server.players) {
    await player.command("game export");
    const files = player.last.messages().flatMap(({ attachments }) => attachments);
    expect(files.length).toBeGreaterThan(1);
    if (
      files.some(({ id }) => Buffer.from(server.discord.uploads.get(id)).includes("Under the mat"))
    )
      holders.push(player);
  }
  expect(holders).toEqual([calico, manx]);
});

test("a kicked player can remove their line, but not write through it", async () => {
  const server = await gray();
  const [tabby, calico] = server.players;
  await calico.command("say", { text: "Mrrp." });
  const line = newest(server);
  await (await whoSaid(calico, line)).press("Edit");
  await tabby.command("game kick", { player: calico });
  await calico.fill({ text: "Still here!" });
  expect(server.said).not.toContain("Still here!");
  await (await (await whoSaid(calico, line)).press("Remove")).press("Remove it");
  expect(story(server)).toEqual([]);
});

describe("the right voice", () => {
  test("a name near one in the cast is asked about, and none near a player's is taken", async () => {
    const server = await openGame("laser-kittens");
    const [tabby] = server.players;
    await electFirst(server);
    await tabby.command("say", { text: "Purr.", as: "Monks" });
    expect(labelsOf(tabby.screen)).toEqual(["Professor Monks", "Someone new, called Monks"]);
    await tabby.press("Professor Monks");
    expect(speaker(newest(server))).toBe("Professor Monks");
    await (await tabby.command("say", { text: "Chant.", as: "Monks" })).press(/^Someone new/);
    expect(speaker(newest(server))).toBe("Monks");

    for (const as of [server.state.kittens[1].name.split(" ").at(-1), "calico", "Calico (really)"])
      expect((await tabby.command("say", { text: "I give up.", as })).reads).toMatch(
        /player's character|who is at this table/,
      );
    expect(story(server)).toHaveLength(2);
  });

  test("one of the cast who shares a player's name is told apart from them", async () => {
    const server = await openGame("laser-kittens");
    await (await server.addGuest("Rae")).command("join", { character: "random" });
    await server.players[0].command("say", { text: "Belly!", as: "Rae" });
    expect(speaker(newest(server))).toBe("Rae (in the story)");
  });

  test("a Captain tells their own kitten's win as that kitten, and a backfire as the narrator, even on the story's last laser", async () => {
    const server = await openGame("laser-kittens");
    const [tabby] = server.players;
    await electFirst(server);
    for (const [at, player] of server.players.entries()) {
      await tabby.command("adjust", { counter: `up.p${at + 1}`, value: 3 });
      await player.command("scene join");
    }
    const narrated = async (text) => {
      await (await tabby.press("Narrate")).fill({ text });
      return speaker(server.posts.findLast(({ webhook }) => webhook));
    };
    const { name, laser } = server.state.kittens[0];
    await tabby.command("laser");
    expect(await narrated("Pew.")).toBe(
      total(laser.map(({ card }) => card)) > 0 ? name : "Narrator",
    );

    await tabby.command("game end");

    for (const player of server.players.slice(1)) await player.press("That's the end");
    expect(await narrated("The lights go out.")).toBe("Narrator");
    await tabby.press(/epilogue/i);
    expect((await exported(server, tabby)).md).toMatch(/The lights go out\.\n\n## Epilogue/);
  });

  test("an epilogue is a line, to be edited and removed like any other", async () => {
    const server = await openGame("laser-kittens");
    const [tabby] = server.players;
    await tabby.command("game end");
    for (const player of server.players.slice(1)) await player.press("That's the end");
    for (const player of server.players)
      await (await player.press("Write it down")).fill({ story: `*${player.name}* is home.` });
    expect(server.posts.at(-1)).toBe(server.board);
    const [first, second] = server.posts.filter(({ webhook }) => webhook);

    await (await whoSaid(tabby, first)).press("Edit");
    expect(JSON.stringify(tabby.last.form)).toContain('"value":"*Tabby* is home."');
    expect((await tabby.fill({ text: "_Asleep_ at last." })).reads).toContain(
      "Your line is changed",
    );
    expect(
      (await (await (await whoSaid(tabby, second)).press("Remove")).press("Remove it")).reads,
    ).toContain("is removed");
    const { md, json } = await exported(server, tabby);
    expect(md).toMatch(/## Epilogue.*:\*\* \*Asleep\* at last\..*\*Manx\* is home/s);
    expect(md + json).not.toMatch(/(Tabby|Calico)\* is home/);
  });

  test("a whisper is answered from its DM, once", async () => {
    const server = await gray();
    const [tabby, calico] = server.players;
    await tabby.command("whisper", { player: calico, text: "Look ||behind|| you." });
    const [whisper] = calico.dms;
    expect(wordsOf(whisper)).toContain("Look ||behind|| you.");
    await (await calico.press("Whisper back", whisper)).fill({ text: "*Never.*" });
    expect(calico.reads).toContain("Whispered to Tabby");
    expect(tabby.dms.map(wordsOf)).toEqual([expect.stringContaining("*Never.*")]);
    expect((await calico.press("Whisper back", whisper)).reads).toContain("You have answered");
    expect(server.said).not.toContain("Never");
  });
});
