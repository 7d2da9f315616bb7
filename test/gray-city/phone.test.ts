import { expect, test } from "vitest";
import { buttonsOf, menusOf } from "../../src/practice/loopback/index.ts";
import { labelsOf, startTestServer, wordsOf } from "../support/discord.ts";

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

test("a move with a stake and slots of the player's choosing is five taps, and one message", async () => {
  const server = await inScene();
  const [, calico] = server.players;
  const before = server.posts.length;
  const press = (message, at = 0) =>
    calico.does(calico.person.press(message, buttonsOf(message)[at]));
  await press(server.board);
  await calico.choose("5");
  await calico.fill({ goal: "Hold the alley" });
  const [{ options, max_values }] = menusOf(calico.screen);
  await calico.choose(...options.slice(-max_values).map(({ value }) => value));
  await press(calico.screen);

  expect(server.state.cats[0]).toMatchObject({ pool: 10 - 5, marks: {} });
  expect(server.posts).toHaveLength(before + 1);
  expect(wordsOf(server.posts.at(-1))).toMatch(
    /Hold the alley.*✅ I keep my cool.*Over to the MC/s,
  );
  expect(labelsOf(server.board)).toEqual(["Make a move", "Narrate", "Sheets", "The city", "More"]);
});

test("after the MC's ruling, the Roll button shows the new numbers before it rolls", async () => {
  const server = await inScene();
  const [mc, calico] = server.players;
  const { screen } = await calico.command("move", { goal: "Hold the alley" });
  await (await mc.press("Rule on the move")).press("In harm's way");
  await mc.press("Give disadvantage");
  await calico.press("Roll 4 dice", screen);
  expect(server.state.cats[0].roll).toBeUndefined();
  await calico.press("Roll 3 dice");
  expect(server.state.cats[0].roll).toMatchObject({ harmsWay: true, faces: { length: 3 } });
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
  expect(server.state.cats[0].fate).toBeUndefined();
  await calico.press("Mark it");
  await (await calico.press("Say farewell", server.board)).fill({ story: "Into the fog" });
  expect(server.state.cats).toHaveLength(2);
  expect((await calico.press("Farewell")).reads).toContain("Choose your cat");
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
  await mc.press("More", server.board);
  await (await mc.choose("Move on without someone")).choose("Calico");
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
