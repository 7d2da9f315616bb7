/** A host's preparation is theirs until they tell it or share it. */

import { expect, test } from "vitest";
import { exported, filesOn } from "../book/files.ts";
import { openGame } from "../support/discord.ts";
import { cases } from "../support/long-tests.ts";

const GAMES = ["gray-city", "laser-kittens", "magical-kitties"];
const pack = (game) => `pack: 1
game: ${game}
hook: { name: The Moon, text: It is gone, secret: A magpie has it }
cast:
  - { name: Okra, text: A baker, secret: She is a spy }
notes:
  - { name: The twist, text: It was cheese }
`;
const SECRETS = /magpie|is a spy|The twist|cheese/;

async function prepared(game) {
  const server = await openGame(game, { people: 4 });
  const [host] = server.players;
  await host.loadsPack(pack(game));
  await (await (await host.command("prep")).choose("Okra")).press("Reveal");
  await (await (await host.command("prep")).choose("The Moon")).press("Read it out");
  return server;
}

async function savedBy(server, player) {
  return filesOn(server, (await player.command("pack export")).last.messages()).yaml ?? "";
}

async function vote(voter, name) {
  await (await voter.press(/^Replace an absent/)).choose(name);
}

const accept = (player) => player.press(/^Be the \w+$/);
const met = async (player, name) =>
  (await (await (await player.press("More")).press("Who we have met")).choose(name)).reads;

test.each(cases(GAMES))(
  "in %s, an edit to what was told waits until the host tells it",
  async (game) => {
    const server = await prepared(game);
    const [host, calico] = server.players;
    await (await (await (await host.command("prep")).choose(/The Moon/)).press("Edit")).fill({
      name: "The Cheese",
    });
    await (await (await (await host.command("prep")).choose(/Okra/)).press("Edit")).fill({
      name: "Agent O",
      text: "A spy",
    });
    expect(host.reads).toContain("still has the old words");

    expect(await met(calico, "Okra")).toContain("A baker");
    const { md, html } = await exported(server, calico);
    expect(html).toContain("<title>The Moon</title>");
    expect(md + html + server.said).not.toMatch(/Cheese|Agent O|A spy/);

    await (await (await host.command("prep")).choose(/Agent O/)).press("Tell the new words");
    expect(await met(calico, "Agent O")).toContain("A spy");
  },
);

test.each(cases(GAMES))(
  "in %s, a host by vote sees nothing untold until the old host lets them",
  async (game) => {
    const server = await prepared(game);
    const [host, calico, manx] = server.players;
    for (const voter of [calico, manx]) await vote(voter, "Calico");
    await server.wait(25);
    await accept(calico);
    expect(server.state.host).toBe("p2");

    expect((await calico.command("prep")).reads + (await savedBy(server, calico))).not.toMatch(
      SECRETS,
    );
    expect(await met(manx, "Okra")).toContain("A baker");
    expect(await savedBy(server, host)).toMatch(/magpie[\s\S]*spy[\s\S]*cheese/);

    await (await host.command("prep")).press("Share it with Calico");
    expect(await savedBy(server, calico)).toMatch(/magpie[\s\S]*spy[\s\S]*cheese/);
  },
);

test.each(cases(GAMES))(
  "in %s, nor do that host's record and sequel hold any of it",
  async (game) => {
    const server = await prepared(game);
    const [host, calico] = server.players;
    await (await host.command("game host", { player: calico })).press("Offer only the table");
    await accept(calico);
    await calico.command("game end", { now: true });
    expect(JSON.stringify(await exported(server, calico))).not.toMatch(SECRETS);
    await (await calico.command("game sequel")).press("Open the sequel");
    expect(await savedBy(server, calico)).not.toMatch(SECRETS);
  },
);

test("/game host asks about the desk first, and its giver can still save their own notes", async () => {
  const server = await prepared("magical-kitties");
  const [gm] = server.players;
  const [korat, ragdoll] = ["Korat", "Ragdoll"].map((name) => server.addPlayer(name));
  const { position } = server;
  expect((await gm.command("game host", { player: korat })).reads).toContain(
    "notes, plans and secrets",
  );
  expect(server.position).toBe(position);
  // Someone else meets the table while the question is open.

  await (await ragdoll.command("join")).press("Ask to join");
  await gm.press("Offer it with my preparation");
  await accept(korat);

  await korat.loadsPack("pack: 1\ngame: magical-kitties\nnotes:\n  - name: Korat's own\n");
  expect(await savedBy(server, korat)).toMatch(/cheese[\s\S]*Korat's own/);
  const own = await savedBy(server, gm);
  expect([own.includes("cheese"), own.includes("Korat")]).toEqual([true, false]);
});
