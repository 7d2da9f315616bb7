import { expect, test } from "vitest";
import { startTestServer } from "../support/discord.ts";
import { labelsOf, wordsOf } from "../support/messages.ts";

async function inLobby(first = "bruiser", second = "dandy", name = "Moxie") {
  const server = await startTestServer();
  const [mc, calico, manx] = server.players;
  await mc.command("game start", { game: "gray-city" });
  await calico.command("join", { character: first, name });
  await manx.command("join", { character: second, name: "Plum" });
  return server;
}

async function begun(...cats) {
  const server = await inLobby(...cats);
  await server.players[0].command("game begin");
  return server;
}

test("a move straight after beginning opens the first scene, which the MC can still title", async () => {
  const server = await begun("gremlin", "acro-cat");
  const [mc, calico] = server.players;
  await calico.command("move", { goal: "Leap", dice: 8 });
  expect(calico.reads).toContain("your pool has 7");
  expect(server.state.scenes).toBe(0);
  await calico.command("move", { goal: "Leap", dice: 3 });
  expect(calico.reads).toContain("My skill prevails");
  await mc.command("scene start", { title: "The docks" });
  expect(wordsOf(server.board)).toContain("Scene 1: The docks");
  expect(server.state.cats.map(({ pool }) => pool)).toEqual([7 - 3, 10]);
  expect((await mc.command("scene start")).reads).toContain("already running");

  expect((await mc.command("scene end")).reads).toContain("That move is cancelled");
  await mc.press("End it now");
  expect((await calico.command("move", { goal: "Leap", dice: 3 })).reads).toContain("No scene");
});

test("a bare first move asks for the goal, which the MC then sees", async () => {
  const server = await begun("gremlin", "acro-cat");
  const [mc, calico] = server.players;
  await (await calico.command("move")).fill({ goal: "Cross the wires" });
  expect(calico.reads).toContain("**4 dice** of your 7");
  expect((await (await mc.command("mc")).choose("p2")).reads).toContain("Cross the wires");
  await mc.press("Give advantage");
  expect(server.state.cats[0].edge).toBe("advantage");

  await (await mc.command("game end")).press("Close it");
  expect(wordsOf(server.board)).not.toMatch(/🎲|advantage|Cross the wires/);
});

test("/special takes a bond's name, to choose it and to use it", async () => {
  const server = await inLobby("shadow");
  const [mc, calico, manx] = server.players;
  await manx.command("special", { move: "admirer", target: "moxie" });
  expect(server.state.cats[1].bond).toBe("p2");
  expect((await calico.command("special", { move: "bond" })).reads).toContain("Moxie's tether");
  await mc.command("game begin");
  await mc.command("scene start");
  await manx.command("special", { move: "admirer" });
  expect(server.state.cats.map(({ pool }) => pool)).toEqual([6 + 1 - 2, 8 - 1 + 2]);
  for (const player of [calico, manx]) {
    await player.command("special", { move: "tether" });
    expect(player.reads).toContain("Plum can always find Moxie");
  }
});

test("beginning early tells of the sovereign and the menace, and the rest is one tap away", async () => {
  const server = await begun();
  const [, calico] = server.players;
  const { name } = server.state.answers.find(({ question }) => question === "sovereign");
  expect(server.said).toMatch(new RegExp(`${name}.*A menace grows`, "s"));
  expect((await calico.press("The city", server.board)).reads).toContain("A common origin");
  expect((await calico.command("special")).reads).toContain("pool fills when a scene starts");
});

test("a sheet keeps its slots and recoveries on the back", async () => {
  const [, calico] = (await begun()).players;
  expect((await calico.command("sheet")).reads).not.toContain("I keep my cool");
  expect((await calico.press("Slots and recoveries")).reads).toMatch(/I keep my cool.*Heal/s);
});

test("erasing a player takes their words, and no sheet or move that they happened to name", async () => {
  const server = await begun("shadow", "dandy", "shadow");
  const [mc, calico, manx] = server.players;
  await calico.command("move", { goal: "dandy" });
  await calico.command("move", { goal: "rare-stock" });
  await calico.command("move", { goal: "Pinch the kipper", dice: 1 });
  await (await calico.command("preferences")).press(/^Erase/);
  await calico.press(labelsOf(calico.screen).find((label) => label.startsWith("Erase")));
  expect(server.state.cats).toMatchObject([
    { sheet: "dandy", moves: ["rare-stock", expect.anything()] },
  ]);
  await manx.command("move", { goal: "Go on alone", dice: 1 });
  expect(manx.reads).toContain("My beauty prevails");
  const files = await exported(server, mc);
  expect(files).toContain("Go on alone");
  expect(files).not.toContain("kipper");
});

test("a running game's export and an undo keep the MC's characters secret", async () => {
  const server = await begun();
  const [mc, calico] = server.players;
  await (await (await mc.command("mc")).press("Supporting characters")).press("Add one");
  await mc.fill({ name: "Opal", motive: "Usurp the throne" });
  const files = await exported(server, calico);
  expect(files).toContain("Moxie");
  const refusal = (await calico.command("undo")).reads;
  await (await mc.command("undo")).press("Take it back");
  expect(server.state.cast).toEqual([]);
  expect([files, refusal, server.said].join()).not.toMatch(/Opal|Usurp/);
});

async function exported({ discord }, player) {
  const { last } = await player.command("game export");
  const files = last.messages().flatMap(({ attachments }) => attachments);
  expect(files).toHaveLength(3);
  return files.map(({ id }) => Buffer.from(discord.uploads.get(id))).join();
}
