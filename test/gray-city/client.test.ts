import { expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { menusOf } from "../../src/practice/loopback/index.ts";
import { labelsOf, startTestServer } from "../support/discord.ts";
import { makeUpOwn } from "../support/green.ts";
import { longTest } from "../support/long-tests.ts";
import { answersFor, playAsNewcomers } from "../support/newcomer.ts";

/** Keeps as many slots as the dice allow, the cat's own track first, and confirms. */
async function assignAll(player) {
  const [menu] = menusOf(player.screen);
  const slots = menu?.options.toReversed().slice(0, menu.max_values) ?? [];
  if (slots.some((slot) => !slot.default)) await player.choose(...slots.map(({ value }) => value));
  await player.press("Confirm");
}

test("three scenes by buttons alone, with a restart between a roll and its assignment", async () => {
  const server = await startTestServer();
  const [mc, calico, manx] = server.players;
  const chance = chanceAt("buttons", 0);
  await mc.command("game start", { game: "gray-city" });
  await (await (await calico.press("Join")).choose("bruiser")).press("Make my Bruiser");
  await calico.fill({ name: "Moxie", look: "One torn ear", moves: ["grudge", "pin-down"] });
  await (await (await manx.press("Join")).choose("gremlin")).press("Make my Gremlin");
  await manx.fill({ name: "Radar", moves: ["monkeypaw"] });
  await (await calico.press("My next step")).press("Radar");
  await (await manx.press("My next step")).press("Moxie");

  await makeUpOwn(server);

  const questions = {
    borders: 1,
    menace: 2,
    sovereign: 2,
    map: 3,
    origin: 1,
    wilds: 2,
    rights: 2,
    throne: 1,
  };
  for (const [at, [question, picks]] of Object.entries(questions).entries()) {
    const player = [calico, manx, mc][at % 3];
    expect(server.waitingFor).toEqual([player]);
    await (
      await (await (await player.press("My next step")).press("Answer it myself")).choose(question)
    ).choose(...["0", "1", "2"].slice(0, picks));
    await player.fill(answersFor(player.last.form, chance));
  }
  await mc.press("Begin");

  for (const scene of [1, 2, 3]) {
    await (await (await mc.press("My next step")).press("Set the scene in writing")).fill({
      title: `Night ${scene}`,
    });
    for (const player of [calico, manx]) {
      await player.press("Make a move", server.board);
      expect(player.reads).toContain("Odds, by number of successes");
      await (await player.press("Add a goal")).fill({ goal: "Raid the fish van" });
      await player.press("Roll them all");
      expect(player.reads).toContain("Raid the fish van");
      const { faces } = server.state.cats.findLast(({ roll }) => roll).roll;
      const count = faces.filter((face) => face >= 4).length;
      expect(player.screen.embeds[0].footer.text).toContain(`You rolled ${count} success`);
    }
    if (scene === 1) await server.restart();
    await assignAll(await calico.press("Assign dice", server.board));
    // Manx goes on from the private screen that the roll opened.
    await assignAll(manx);
    expect(server.waitingFor).toContain(mc);
    await (await mc.press("End the scene")).press("Fade out");
  }

  await (await calico.press("My next step")).press("Big as Hell");
  expect(server.state.cats.map(({ experience, moves }) => [experience, moves.length])).toEqual([
    [2, 3],
    [3, 2],
  ]);
  await (await mc.command("mc")).press("Close the story");
  await (await mc.fill({ story: "The van never came back" })).press("Close it");
  expect(server.said).toContain("The van never came back");
  expect(server.state.stage).toBe("over");
  expect(server.said.match(/Over to the MC/g)).toHaveLength(6);
});

longTest("newcomers get through several scenes by green and blue controls", async () => {
  const server = await startTestServer({ people: 4 });
  await server.players[0].command("game start", { game: "gray-city" });
  await playAsNewcomers(server, chanceAt("newcomers", 0), () => server.state.scenes === 3);
  expect(server.said).toContain("Over to the MC");
});

async function inScene() {
  const server = await startTestServer();
  const [mc, calico, manx] = server.players;
  await mc.command("game start", { game: "gray-city" });
  await calico.command("join", { character: "The Magus", name: "Geist" });
  await manx.command("join", { character: "acro", name: "Kite" });
  await mc.command("game begin");
  await mc.command("scene start", { title: "The docks" });
  return server;
}

test("typed commands roll, steal, look things up and close the story", async () => {
  const server = await inScene();
  const [mc, calico, manx] = server.players;
  expect((await calico.suggestions("special", "move", "ste"))[0].value).toBe("steal-from");
  expect((await calico.suggestions("special", "target")).map(({ name }) => name)).toEqual([
    "the fullest pool",
    "Kite",
  ]);
  await calico.command("special", { move: "Steal a die", target: "kite" });
  expect(server.said).toContain("Geist will steal a die from Kite");
  await calico.command("move", {
    goal: "Find the thief",
    dice: 3,
    "harms-way": true,
    using: "void summons",
  });
  expect(calico.reads).toMatch(/I get out unscathed.*I master the spirits/s);
  expect(server.state.cats.map(({ pool }) => pool)).toEqual([8 + 1 - 3, 10 - 1]);
  expect((await calico.command("move")).reads).toContain("Find the thief");

  await manx.command("move", { goal: "Cross the wires" });
  expect(server.said).toContain("Cross the wires");
  await (await (await mc.command("mc")).choose("Kite")).press("Safe, advantage");
  await (await manx.command("move")).fill({ "dice-advantage": "2" });
  expect(server.state.cats[1].roll).toMatchObject({
    goal: "Cross the wires",
    faces: { length: 3 },
  });

  expect((await manx.command("prologue")).reads).toContain("The taking of the throne");
  expect((await manx.command("map")).screen.attachments).toHaveLength(1);
  expect(labelsOf((await mc.command("map")).screen)).toContain("Add a place");
  expect((await mc.command("sheet", { player: calico })).reads).toContain("Geist, the Magus");
  await mc.command("game end");
  expect(server.state.stage).toBe("playing");
  await mc.press("Close it");
  expect(server.state.stage).toBe("over");
});

test("bad input gets a private refusal with the cause, and spends nothing", async () => {
  const server = await inScene();
  const [mc, calico] = server.players;
  const { position } = server;
  for (const [player, command, options, cause] of [
    [calico, "move", { goal: "Leap", dice: 10 }, "your pool has 9"],
    [calico, "move", { goal: "Leap", dice: -2 }, "negative"],
    [calico, "move", { goal: "Leap", dice: 1, using: "great leap" }, "nothing called"],
    [calico, "special", { move: "pin down" }, "doesn't have that move"],
    [calico, "special", { move: "heal" }, "while a box of Harm is marked"],
    [calico, "special", { move: "steal", target: "Rex" }, "Choose the fullest pool or Kite"],
    [calico, "mc", {}, "Only the MC"],
    [calico, "scene end", {}, "Only the MC"],
    [calico, "scene join", {}, "already in the scene"],
    [mc, "move", { goal: "Leap", dice: 1 }, "rolls no dice"],
  ]) {
    expect((await player.command(command, options)).reads).toContain(cause);
  }
  expect(server.position).toBe(position);
});
