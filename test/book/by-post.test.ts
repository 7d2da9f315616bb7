import { describe, expect, test } from "vitest";
import { labelsOf, openGame, startTestServer, wordsOf } from "../support/discord.ts";
import { onDisk } from "../support/disk.ts";
import { greensOf } from "../support/green.ts";
import { exported } from "./files.ts";

const HOUR = 60 * 60 * 1000;

/** The bot and Discord share a clock, which never shows the same time twice. */
function sharedClock() {
  const clock = { time: Date.UTC(2030, 2, 4, 9), now: () => ++clock.time };
  return {
    clock,
    options: { discord: { messageContent: true, now: clock.now }, bot: { now: clock.now } },
  };
}

/** A week of the Gray City in which nothing is told through the bot. */
async function aWeekByPost() {
  const { clock, options } = sharedClock();
  const server = await startTestServer(options);
  const { discord, channel } = server;
  const [mc, calico, manx] = server.players;
  const post = (player, text, extras?) => {
    clock.time += 14 * HOUR;
    return player.person.say(channel, text, extras);
  };
  await mc.command("game start", { game: "gray-city" });
  const lobby = wordsOf(server.board);
  calico.person.say(channel, "Hi all! When do we start?");
  await calico.command("join", { character: "random", name: "Brick" });
  await manx.command("join", { character: "random", name: "Vesper" });
  await mc.command("game begin");
  await mc.command("scene start", { title: "The bell that never rings" });
  post(
    mc,
    "Rain on the fish market. For nine years a bell has hung silent over the court.\n\nTonight, somewhere under the street, it is **ringing**.",
  );
  post(calico, '*She leans on the sack.* "Warm." ((sorry for the wait,\nwork was mad))');
  clock.time += 14 * HOUR;
  discord.proxy(
    channel,
    "Vesper | night system",
    '*A piece of the dark sits down beside her.* "Sacks are not warm, Brick. What is in them is."',
  );
  post(calico, "((can I just open it?))");
  post(
    mc,
    "The sack breathes in. A label is tied to its neck:\n> Do not wake before the ninth stroke.",
  );
  post(calico, "*She counts on her claws, and runs out.*", {
    file: discord.upload("claws.png", Buffer.from("png"), "image/png"),
  });
  await mc.command("scene end");
  await mc.command("scene start", { title: "Under the market" });
  post(
    mc,
    "A nest of cassette tape fills the tunnel. In it sleeps a crow as big as a pram, with the bell around its neck.",
  );
  discord.proxy(
    channel,
    "Vesper",
    '"Stay here. Breathe less." *She knows this crow.* ||It raised her.||',
  );
  discord.proxy(channel, "Somebody Else", "wrong channel, oops");
  post(calico, "", { sticker: "Gasp" });
  post(
    manx,
    "She walks the tape like a thought crossing a mind, and the bell comes away in her teeth.",
  );
  const last = post(
    mc,
    "By dawn it hangs over the court again. Nobody mentions the black feather in its clapper.",
  );
  post(calico, "", { forwarded: last.id });
  return { server, lobby, clock };
}

test("a week told only in chat is in the book, in its characters' voices and with its marks", async () => {
  const { server, lobby } = await aWeekByPost();
  const [mc] = server.players;
  expect(lobby).toContain("your chat here goes in the storybook");
  const { md, html } = await exported(server, mc);
  expect(
    md
      .slice(md.indexOf("## Scene 1"), md.indexOf("*The story goes on"))
      .trim()
      .split("\n\n")
      .filter((it) => !/^\*\w+ \d+.*2030/.test(it) && !/^\*\d+ \w+ 2030/.test(it)),
  ).toEqual([
    "## Scene 1: The bell that never rings",
    "Rain on the fish market. For nine years a bell has hung silent over the court.",
    "Tonight, somewhere under the street, it is **ringing**.",
    '**Brick:** *She leans on the sack.* "Warm."',
    '**Vesper:** *A piece of the dark sits down beside her.* "Sacks are not warm, Brick. What is in them is."',
    "The sack breathes in. A label is tied to its neck:",
    "> Do not wake before the ninth stroke.",
    "**Brick:** *She counts on her claws, and runs out.*",
    "*\\[a picture\\]*",
    "## Scene 2: Under the market",
    "A nest of cassette tape fills the tunnel. In it sleeps a crow as big as a pram, with the bell around its neck.",
    '**Vesper:** "Stay here. Breathe less." *She knows this crow.* <details><summary>Spoiler</summary>It raised her.</details>',
    "**Brick:** *\\[a sticker\\]*",
    "**Vesper:** She walks the tape like a thought crossing a mind, and the bell comes away in her teeth.",
    "By dawn it hangs over the court again. Nobody mentions the black feather in its clapper.",
    "**Brick:** *\\[a forwarded message\\]*",
  ]);
  expect(html).toContain("<i>She leans on the sack.</i> &#34;Warm.&#34;");
  expect(md + html).not.toMatch(/Hi all|work was mad|just open it|wrong channel/);
  expect(mc.last.messages().map(wordsOf).join()).toContain(
    "1 from before the story began, 1 out of character and 1 proxied under a name that is not in the cast",
  );
});

test("a late joiner is told of the weaving, and catches up on the same story", async () => {
  const { server } = await aWeekByPost();
  const late = await server.addGuest("Korat");
  const onlooker = server.addPlayer("Sphynx");
  await server.players[1].command("move", { goal: "Guard the way out", dice: 3 });
  await late.command("join", { character: "random" });
  expect(wordsOf(server.board)).toContain("Chat here goes in the storybook");
  expect((await late.command("game missed")).reads).toMatch(
    /Rain on the fish market.*\*\*Brick:\*\* \*She leans.*\|\|It raised her\.\|\|.*Guard the way out/s,
  );
  expect(late.reads).not.toMatch(/success(es)? from/);
  expect((await onlooker.command("game missed")).reads).not.toContain("Rain");
  expect(onlooker.reads).toContain("once you have joined");

  const recap =
    /The bell that never rings\*\* · Rain on the fish market.*Under the market\*\* · A nest of cassette tape.* … By dawn/s;
  expect((await late.press("Story")).reads).toMatch(recap);
  await late.command("game status");
  expect(server.said).toMatch(recap);
  expect(onDisk(server, "cassette")).toBe(false);
});

test("a proxied line follows its player's choice, and their erasure", async () => {
  const { server } = await aWeekByPost();
  const [mc, , manx] = server.players;
  const line = server.posts.find(({ content }) => content.includes("Sacks are not"));
  await (await manx.command("game book")).press("Leave my chat out");
  expect((await mc.does(mc.person.messageCommand(line, "Add to journal"))).reads).toContain(
    "keeps their chat out",
  );
  expect((await exported(server, mc)).md).not.toMatch(/Sacks are not|Breathe less/);
  await manx.does(manx.person.messageCommand(line, "Add to journal"));
  expect((await exported(server, mc)).md).toContain("**Vesper:** *A piece of the dark");
  await manx.erasesData();
  expect((await exported(server, mc)).md).not.toMatch(/Sacks are not|Breathe less|walks the tape/);
});

test("chat is the narrator's only while its writer runs the scene, and each character's own", async () => {
  const server = await openGame("gray-city", sharedClock().options);
  const [tabby, calico] = server.players;
  const say = (player, text) => player.person.say(server.channel, text);
  await tabby.command("scene start");
  say(tabby, "One");
  say(calico, "Two");
  await tabby.command("game host", { player: calico });
  await calico.press("Be the MC");
  say(tabby, "Unseated");
  await tabby.command("join", { character: "random", name: "Newt" });
  say(tabby, "Three");
  say(calico, "Four");
  const { md } = await exported(server, calico);
  expect(md.split("\n\n").filter((line) => /(One|Two|Three|Four|Unseated)$/.test(line))).toEqual([
    "One",
    `**${server.state.kept[0].character.name}:** Two`,
    "**Newt:** Three",
    "Four",
  ]);
});

describe("the Message Content switch", () => {
  test("is noticed without a restart, and until then no screen says that chat is kept", async () => {
    const server = await openGame("gray-city");
    const [mc, calico] = server.players;
    await calico.command("move", { goal: "Leap", dice: 1 });
    while (!server.said.includes("🎙️")) await calico.press(greensOf(calico.screen)[0].label);
    expect(server.said).toContain("with **Narrate** to keep it in the book");
    expect(server.said).not.toMatch(/in chat/);
    server.discord.messageContent = true;
    await server.wait(1 / 60);
    const other = server.discord.addChannel(server.guild);
    await mc.command("game start", { game: "gray-city" }, other);
    expect(wordsOf(server.boardIn(other))).toContain("your chat here goes in the storybook");
    // Its players were never told that it would be.
    expect((await mc.command("game book")).reads).toContain("woven in: **Off**");
  });

  test("leaves a host's no to hold in the sequel", async () => {
    const server = await openGame("gray-city", { discord: { messageContent: true } });
    const [mc] = server.players;
    await (await mc.command("game book")).press("Stop weaving in chat");
    await mc.command("game end", { now: true });
    await (await mc.command("game sequel")).press("Open the sequel");
    expect(wordsOf(server.board)).toContain("and no plain chat");
    expect(labelsOf((await mc.command("game book")).screen)).toContain("Weave in chat");
  });
});
