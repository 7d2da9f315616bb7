import { expect, test } from "vitest";
import { buttonsOf } from "../../src/practice/loopback/index.ts";
import { labelsOf, startTestServer, wordsOf } from "../support/discord.ts";
import { countTaps, greensOf } from "../support/green.ts";

const RED = 4;

async function inScene(sheet = "bruiser") {
  const server = await startTestServer();
  const [mc, calico, manx] = server.players;
  await mc.command("game start", { game: "gray-city" });
  await calico.command("join", { character: sheet, name: "Moxie" });
  await manx.command("join", { character: "acro-cat", name: "Kite" });
  await mc.command("game begin");
  await mc.command("scene start", { title: "The docks" });
  return server;
}

const mark = (mc, counter, value) => mc.command("adjust", { counter, value });

test("a move with a stake of the player's choosing is four taps, and one message", async () => {
  const server = await inScene();
  const [, calico] = server.players;
  const before = server.posts.length;
  const count = countTaps(server);
  await (await (await calico.press("My next step")).choose("6")).press("Confirm");

  expect(count).toEqual({ taps: 4, demands: 0 });
  expect(server.state.cats[0].pool).toBe(10 - 6);
  expect(server.posts).toHaveLength(before + 1);
  expect(wordsOf(server.posts.at(-1))).toMatch(/Moxie\*\* makes a move.*Over to the MC/s);
  expect(labelsOf(server.board)).toEqual(["My next step", "Narrate", "Sheets", "The city", "More"]);
});

test("when two cats roll at once, each outcome sits under its own dice, and rulings add no line", async () => {
  const server = await inScene();
  const [mc, calico, manx] = server.players;
  await calico.command("move", { goal: "Hold the alley", dice: 3 });
  await manx.command("move", { goal: "Cross the wires", dice: 3 });
  await (await (await mc.command("mc")).choose("Moxie")).press("In harm's way");
  await mc.press("Give advantage");
  expect(wordsOf(server.board)).toMatch(/Moxie.*in harm's way · advantage/);
  expect(wordsOf(calico.panel)).toContain("I get out unscathed");
  for (const player of [calico, manx]) await player.press("Confirm", player.panel);

  const rolls = server.posts.map(({ content }) => content).filter((text) => /Stakes/.test(text));
  expect(rolls).toHaveLength(2);
  expect(rolls[0]).toMatch(/Hold the alley.*My strength prevails/s);
  expect(rolls[0]).not.toMatch(/My grace|Cross the wires|harm's way|advantage/);
  expect(rolls[1]).toMatch(/Cross the wires.*My grace prevails/s);
  expect(rolls[1]).not.toMatch(/My strength|Hold the alley|harm's way|advantage/);
});

test("the MC's answer brings the asker their roll, and it is they who are pinged and reminded", async () => {
  const server = await inScene();
  const [mc, calico] = server.players;
  await (await mc.command("game settings")).choose("Remind after 24 hours");
  const before = server.posts.length;
  await (await calico.press("My next step")).press("Ask the MC first");
  expect(server.waitingFor).toEqual([mc]);
  await mc.press("Safe, even odds", mc.panel);

  expect(server.waitingFor).toEqual([calico]);
  expect(wordsOf(calico.panel)).toContain("The ruling: **Safe, even odds**");
  expect(greensOf(calico.panel).map(({ label }) => label)).toEqual(["Roll 4 dice"]);
  expect(await server.pingsDuring(() => server.wait(2 / 60))).toEqual([["Calico"]]);
  expect(server.posts).toHaveLength(before + 1);
  expect(await server.pingsDuring(() => server.wait(25))).toEqual([["Calico"]]);
});

test("a question, its answer, the roll and its outcome are one message", async () => {
  const server = await inScene();
  const [mc, calico] = server.players;
  const before = server.posts.length;
  await calico.command("move", { goal: "Hold the alley" });
  await mc.press("Harm's way, disadvantage", mc.panel);
  await calico.press("Roll 3 dice", calico.panel);
  expect(server.state.cats[0].roll).toMatchObject({ harmsWay: true, faces: { length: 3 } });
  await calico.press("Confirm");
  expect(server.posts).toHaveLength(before + 1);
  expect(server.board.content).toMatch(/^🎲 \*\*Moxie\*\*: “Hold the alley”.*Over to the MC/s);
});

test("every way to a last box and out of the story asks first, and then leads on", async () => {
  const server = await inScene();
  const [mc, calico] = server.players;
  await mark(mc, "p2.beast", 2);
  const { position } = server;
  expect((await mark(mc, "p2.beast", 3)).reads).toContain("Last box of Inner beast");
  await calico.command("move", { goal: "Growl", dice: 0 });
  expect(calico.reads).toContain("Mark a last box?");
  expect(buttonsOf(calico.screen).map(({ style }) => style)).toContain(RED);
  expect(server.position).toBe(position);

  await (await calico.press("Move all the same")).press(
    "Confirm, and mark a last box",
    calico.screen,
  );
  await (await calico.press("Write last words")).fill({ story: "Into the fog" });
  expect(server.state.cats).toHaveLength(2);
  await calico.press("Farewell");
  const [line, news, picker] = calico.person
    .sees(server.channel)
    .filter((it) => !it.onlyFor || it.components.length > 0)
    .slice(-3)
    .map(wordsOf);
  expect([line, news]).toEqual([
    expect.stringContaining("Into the fog"),
    expect.stringContaining("leaves the story"),
  ]);
  expect(picker).toContain("Choose your cat");
  await (await mc.command("game end")).press("Close it");
  expect(wordsOf(server.board)).toMatch(/Kite.*Moxie.*Feral for good/s);
});

test("the MC is asked before ending a Gremlin's scene, and before saying its farewell for it", async () => {
  const server = await inScene("gremlin");
  const [mc] = server.players;
  await (await mark(mc, "p2.haywire", 3)).press("Mark it");
  expect((await mc.command("scene end")).reads).toContain("leaves the story if the scene ends now");
  expect(server.state.scene).toBeDefined();
  await mc.press("End it now");
  await (await mc.press("Move on without someone", server.board)).choose("Calico");
  expect(mc.reads).toContain("**Moxie** leaves the story for good");
  expect(server.state.kept).toEqual([]);
  await mc.press("Move on");
  expect(server.state.kept).toMatchObject([{ retired: true }]);
});

test("/join offers a cat back, with the dice that it had", async () => {
  const server = await inScene();
  const [, calico] = server.players;
  await calico.command("move", { goal: "Hold the alley", dice: 3 });
  await calico.command("leave");
  await (await calico.command("join")).press("Play Moxie again");
  expect(server.state.cats[1]).toMatchObject({ name: "Moxie", pool: 10 - 3 });
  expect(server.waitingFor).toContain(calico);
});
