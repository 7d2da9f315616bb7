import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { readyFoe } from "../../src/games/magical-kitties/ideas.ts";
import { openGame, type Player, startTestServer, type TestServer } from "../support/discord.ts";
import { longTest } from "../support/long-tests.ts";
import { labelsOf, wordsOf } from "../support/messages.ts";
import { playAsNewcomers } from "../support/newcomer.ts";

const GAME = "magical-kitties";

async function makeKitty(player: Player, name: string, power: string) {
  await (await player.press("Join")).press("Make my own");
  await player.fill({ name, attributes: ["3-2-1"], talent: "Tiptoeing", flaw: "Shows off", power });
}

/** Tabby is the GM. Calico plays Mochi, and Manx plays Pickle, the healer. */
async function inFirstScene() {
  const server = await startTestServer();
  const [gm, calico, manx] = server.players;
  await gm.command("game start", { game: GAME });
  await makeKitty(calico, "Mochi", "Cloud paws");
  await makeKitty(manx, "Pickle", "Healing purr");
  await gm.press("Begin");
  return server;
}

/** Answers whatever the dice have asked, in the mildest way. */
async function finishRoll(server: TestServer, player: Player) {
  const [gm] = server.players;
  const awaits = () => server.state.kitties[server.players.indexOf(player) - 1].check?.awaits;
  if (awaits() === "reroll") await player.press("Keep it");
  if (awaits() === "complication") await gm.press("Their Flaw takes over");
  if (awaits() === "bonus") await player.press("Get a second thing done");
  if (awaits() === "super-bonus") await player.press("An extra die for everyone");
}

longTest("a fight by buttons alone, with a restart while a reroll is on offer", async () => {
  const server = await inFirstScene();
  const [gm, calico, manx] = server.players;
  await (await gm.press("Add a foe")).press("Make a foe");
  await gm.fill({ name: "Troll", cute: ["5"], cunning: ["3"], fierce: ["6"], limit: ["25"] });
  expect(gm.reads).toContain("Cute 5, Cunning 3, Fierce 6 · Owies 0 of 25");
  expect((await calico.press("Foes")).reads).toContain("**Troll** · Cute ?, Cunning ?, Fierce ?");

  // The dice are the game's own, so roll until play waits on a reroll.
  while (server.state.kitties[0].check?.awaits !== "reroll") {
    await finishRoll(server, calico);
    await (await (await calico.command("roll")).choose("Troll")).press(/^Roll Cute/);
  }
  const { dice } = server.state.kitties[0].check;
  expect(server.waitingFor).toEqual([calico]);
  expect((await manx.press("Foes")).reads).toContain("Cute 5, Cunning ?, Fierce ?");
  expect(calico.reads).toContain("Keep it, or reroll?");

  await server.restart();
  expect(server.state.kitties[0].check.dice).toEqual(dice);
  await calico.press(/that missed$/);
  expect(server.said).toContain(
    `spends a Treat to reroll ${dice.filter((pips) => pips < 5).length} di`,
  );
  expect(server.state.kitties[0].treats).toBe(1);
  await finishRoll(server, calico);

  await (await gm.press("Foes")).choose("Troll");
  await (await gm.press("Name and numbers")).fill({
    limit: [String(server.state.foes[0].owies + 2)],
  });
  while (!server.state.foes[0].defeated) {
    await (await (await manx.command("roll")).choose("Troll")).press(/Give it an Owie/);
    await (await manx.press(/Tiptoeing/)).press(/^Roll Cunning/);
    await finishRoll(server, manx);
  }
  expect(server.said).toContain("2 Cunning + 1 Tiptoeing");
  expect(server.said).toContain("**Troll** is defeated!");
  expect(server.said).not.toContain("Fierce 6");

  await gm.press("End scene");
  await (await (await gm.press("End episode")).press("End the episode")).press(
    "They did all three",
  );
  await gm.press("Finish the story");
  expect(server.state.stage).toBe("over");
  expect(server.discord.log.refusals).toEqual([]);
});

longTest.each([2, 4])(
  "%i newcomers play from scene to scene by green and blue buttons",
  async (people) => {
    const server = await startTestServer({ people });
    const [gm, ...players] = server.players;
    await gm.command("game start", { game: GAME });
    for (const player of players) await (await player.press("Join")).press("Surprise me");
    await playAsNewcomers(
      server,
      chanceAt("newcomers", people),
      () => server.state.scene.number === 3 && server.said.includes("🎲"),
    );
    expect(server.said).toContain("Scene 1 ends.");
    expect(server.discord.log.refusals).toEqual([]);
  },
);

test("an episode by typed commands", async () => {
  const server = await inFirstScene();
  const [gm, calico, manx] = server.players;
  await gm.command("episode start", { title: "The Missing Moon" });
  await gm.command("scene start", { title: "The attic" });
  expect(wordsOf(server.board)).toContain("Episode 1 · Scene 1: The attic");

  await gm.command("foe add", {
    name: "Troll",
    difficulty: 5,
    cunning: 3,
    "owie-limit": 9,
    heals: "Eats a rock",
  });
  expect(server.board.content).toContain("Troll");
  // Discord shows a command's options to whoever sees its first reply.
  expect(server.board.cause?.options).toBeUndefined();
  await gm.command("foe add", { name: "The Kitchen Flood" });
  await gm.command("foe edit", { foe: "troll", fierce: 6 });
  expect((await gm.command("foe list")).reads).toContain(
    "Cute 5, Cunning 3, Fierce 6 · Owies 0 of 9",
  );
  expect((await manx.command("foe list")).reads).toContain("Cute ?, Cunning ?, Fierce ?");
  await (await gm.command("foe remove", { foe: "the kitchen flood" })).press("End it");
  expect((await calico.suggestions("roll", "foe")).map(({ value }) => value)).toEqual(["Troll"]);

  await calico.command("roll", {
    attribute: "cunning",
    foe: "Troll",
    talent: "tip",
    power: "Cloud paws",
    goal: "Tie its laces",
  });
  expect(server.said).toContain("rolls **Cunning** against **Troll**, Easy (3+): “Tie its laces”");
  expect(server.said).toContain("2 Cunning + 1 Tiptoeing + 2 Cloud paws = **5 dice**");
  expect(await calico.suggestions("roll", "power")).toEqual([]);
  await finishRoll(server, calico);

  await gm.command("roll", { attribute: "fierce", difficulty: 6, player: manx });
  expect(server.waitingFor).toEqual([manx]);
  await manx.command("roll", { attribute: "fierce" });
  expect(server.said).toMatch(
    /to roll \*\*Fierce\*\*, Extreme \(6\+\)\.\n\S+ \*\*Pickle\*\* .* → /,
  );
  await finishRoll(server, manx);

  await gm.command("treat", { player: calico });
  await calico.command("treat", { text: "The window is open" });
  expect((await calico.command("treat", { use: "bonus-feature" })).reads).toContain("already used");
  await calico.command("treat", { text: "So is the door" });
  await manx.command("treat", { use: "bonus-feature", text: "Works at a distance" });
  for (let hits = 0; hits < 3; hits++) {
    await (await gm.command("treat")).does(gm.person.choose(gm.screen, ["p2"], "Give an Owie to…"));
  }
  await calico.command("treat", { use: "avoid-injury" });
  expect(server.state.kitties[0]).toMatchObject({ treats: 0, owies: 2, injuries: 0 });
  await gm.command("heal", { foe: "Troll", player: calico });
  await manx.command("heal", { player: calico, owies: 1 });
  expect(server.state.kitties[0].owies).toBe(0);

  await gm.command("scene end");
  expect((await gm.command("scene start")).reads).toContain("Scene 2 has just started");
  await (await (await gm.command("episode end")).press("End the episode")).choose("For having fun");
  await gm.command("episode start");
  expect(server.state).toMatchObject({
    episode: { number: 2 },
    kitties: [{ treats: 2 }, { treats: 2 }],
  });
  await (await (await gm.command("game end")).press("End the game")).press("They did all three");
  expect(server.state.stage).toBe("over");
});

test("bad input is refused privately, with its cause, and spends nothing", async () => {
  const server = await inFirstScene();
  const [gm, calico, manx] = server.players;
  await calico.command("roll", { attribute: "cute", power: "yes" });
  await finishRoll(server, calico);
  for (const text of ["It rains", "It snows"]) await calico.command("treat", { text });
  const [position, said] = [server.position, server.said];

  for (const [player, command, options, cause] of [
    [calico, "roll", { attribute: "cute", foe: "Dragon" }, "no such foe"],
    [calico, "roll", { attribute: "cute", power: "Cloud paws" }, "already used that power"],
    [calico, "roll", { attribute: "cute", talent: "Juggling" }, "doesn't have that Talent"],
    [calico, "treat", { text: "It hails" }, "no Treat left"],
    [calico, "heal", {}, "takes a healing power"],
    [manx, "heal", { owies: 1 }, "isn't that much to heal"],
    [manx, "treat", { use: "reroll" }, "no roll to keep or reroll"],
    [manx, "treat", { player: manx }, "Only the GM"],
    [manx, "foe add", { name: "Dragon" }, "Only the GM"],
    [manx, "episode end", {}, "Only the GM"],
    [manx, "scene end", {}, "Only the GM"],
    [gm, "join", { character: "random" }, "run the game"],
    [gm, "foe edit", { foe: "Dragon" }, "no such foe"],
    [gm, "foe add", { name: "Fog", disaster: true, "owie-limit": 2 }, "Disaster has no Owies"],
  ]) {
    expect((await player.command(command, options)).reads, command).toContain(cause);
  }
  expect([server.position, server.said]).toEqual([position, said]);
});

test("/kitty edits a kitty, and brings it over to another channel", async () => {
  const server = await openGame(GAME);
  const [gm, calico, manx] = server.players;
  await (await calico.command("kitty")).press("Name, look and human");
  await calico.fill({ name: "@everyone *Tuna*", look: "Stripy" });
  await (await (await calico.press("Powers")).press("Add a power")).fill({
    name: "Moonbeam",
    features: "Glows\nHums",
    heals: ["no"],
  });
  await (await gm.press(/^Can .* grow/)).press("Yes, name the cost");
  await gm.fill({ cost: "0" });

  const other = server.discord.addChannel(server.guild);
  await manx.command("game start", { game: GAME }, other);
  await (await gm.command("kitty", {}, other)).press("Bring one over");
  expect(gm.reads).toContain("no kitty at another table");
  await (await (await calico.command("kitty", {}, other)).press("Bring one over")).choose(/Tuna/);
  expect(calico.reads).toMatch(/Stripy.*Moonbeam.*Glows.*Hums/s);
  expect(wordsOf(server.boardIn(other))).toContain("*Tuna*");
  expect(JSON.stringify(server.boardIn(other).embeds)).not.toContain("@everyone");
});

test("the GM ends a scene, and then the episode, on a player who never answers", async () => {
  const server = await inFirstScene();
  const [gm, calico, manx] = server.players;
  async function leaveARollOpen() {
    while (!server.state.kitties[0].check) await calico.command("roll", { attribute: "fierce" });
  }

  await leaveARollOpen();
  expect((await manx.command("scene end")).reads).toContain("Only the GM");
  for (const command of ["scene end", "scene start"]) {
    expect((await gm.command(command)).reads).toMatch(/Mochi.*gives in to their Flaw/);
  }
  expect(server.state.scene.number).toBe(1);
  await (await gm.command("scene start", { title: "The garden" })).press("End the scene");
  expect(server.state.scene).toMatchObject({ number: 2, title: "The garden" });
  expect(server.waitingFor).toEqual([]);

  await leaveARollOpen();
  await (await gm.command("episode end")).press("End the episode");
  await gm.press("They did all three");
  expect(server.state).toMatchObject({ phase: "rest", kitties: [{ treats: 2 }, { treats: 2 }] });
});

test("/episode start straight after Begin says that it has started, or names it", async () => {
  const server = await openGame(GAME);
  const [gm] = server.players;
  expect((await gm.command("episode start")).reads).toContain("Episode 1 has just started");
  await gm.command("episode start", { title: "The Missing Moon", heal: true });
  expect(server.state.episode).toMatchObject({ number: 1, title: "The Missing Moon" });
});

test("/foe add changes only the typed part of a ready-made one", async () => {
  const server = await openGame(GAME);
  const [gm] = server.players;
  const [vacuum, flood] = [readyFoe("vacuum", undefined), readyFoe("flood", undefined)];
  await gm.command("foe add", { name: vacuum.name, "owie-limit": 7 });
  await gm.command("foe add", { name: flood.name, difficulty: 6 });
  expect(server.state.foes).toMatchObject([
    { ...vacuum, owieLimit: 7 },
    { kind: "disaster", difficulties: { cute: 6 }, reactions: flood.reactions },
  ]);
});

test("the GM's bare /heal opens the foe that can heal, or says that none can", async () => {
  const server = await inFirstScene();
  const [gm, calico] = server.players;
  expect((await gm.command("heal", { player: calico })).reads).toContain("no foe can use one");
  await gm.command("foe add", { name: "Troll", heals: "Shares a snack" });
  await gm.command("adjust", { counter: "p2.owies", value: 1 });
  await (await gm.command("heal")).choose("Mochi");
  expect(server.state.kitties[0].owies).toBe(0);
  expect(server.said).not.toContain("Cute 4");
});

test("erasing a player in mid-roll takes their words, and the rest play on", async () => {
  const server = await inFirstScene();
  const [gm, calico, manx] = server.players;
  await manx.command("roll", { attribute: "fierce" });
  await finishRoll(server, manx);
  // The last two goals are also the rules' words for what one die can do.
  for (const goal of ["Pounce on the marmalade", "failure", "success-but"]) {
    await finishRoll(server, calico);
    await calico.command("roll", { attribute: "fierce", goal });
  }
  await (await calico.command("preferences")).press(/^Erase/);
  await calico.press(/^Erase/);
  expect(server.state.kitties.map(({ name }) => name)).toEqual(["Pickle"]);

  await gm.command("scene end");
  expect(server.state.scene.number).toBe(2);
  const files = (await gm.command("game export")).last
    .messages()
    .flatMap(({ attachments }) => attachments);
  expect(files).toHaveLength(3);
  const database = new Database(server.databasePath, { readonly: true });
  const log = JSON.stringify(database.prepare("select * from log").all());
  database.close();
  expect(log).toContain("Pickle");
  expect(log).not.toMatch(/Mochi|marmalade|Cloud paws/);
});

test("the lobby tells the GM to begin once there is a kitty", async () => {
  const server = await startTestServer();
  await server.players[0].command("game start", { game: "magical-kitties" });
  expect(server.said).not.toContain("**Begin**");
  await server.players[1].command("join", { character: "random" });
  expect(server.said).toContain("then **Begin**");
});

test("a call, every answer and every complication leave one message, with one picture", async () => {
  const server = await openGame(GAME, { people: 4 });
  const [gm, ...players] = server.players;
  const before = server.posts.length;
  await gm.press("Ask for Cute");
  for (const player of players) {
    await player.press(/^Roll Cute \(/, player.panel);
    await finishRoll(server, player);
  }
  const [message, ...more] = server.posts.slice(before);
  expect(more).toEqual([]);
  expect(message.content.match(/→ \*\*\d+ success/g)).toHaveLength(3);
  expect(message.attachments.map(({ filename }) => filename)).toEqual(["rolls.png"]);
});

test("a Disaster is ended in three taps", async () => {
  const server = await inFirstScene();
  const [gm] = server.players;
  await gm.command("foe add", { name: "The Kitchen Flood" });
  await (await (await gm.press("My next step")).press("End The Kitchen Flood")).press("End it");
  expect(server.state.foes).toEqual([]);
});

test("a form left open keeps the GM's change to an Owie Limit", async () => {
  const server = await inFirstScene();
  const [gm, calico] = server.players;
  await (await calico.command("kitty")).press("Numbers");
  await gm.command("adjust", { counter: "p2.limit", value: 4 });
  await calico.fill({ fierce: ["2"] });
  await (await gm.press("Can Mochi grow?")).press("Yes, name the cost");
  await gm.fill({ cost: "0" });
  expect(server.state.kitties[0]).toMatchObject({ owieLimit: 4, attributes: { fierce: 2 } });
});

test("a refused form opens again with what was typed", async () => {
  const server = await startTestServer();
  const [gm, calico, manx] = server.players;
  await gm.command("game start", { game: GAME });
  await makeKitty(calico, "Mochi", "Cloud paws");
  await makeKitty(manx, "Mochi", "Sock summoning");
  expect(manx.reads).toContain("has that name");
  await (await manx.press(labelsOf(manx.screen)[0])).fill({ name: "Pickle" });
  expect(manx.reads).toContain("Can Sock summoning heal?");
});
