import { SlashCommandBuilder } from "discord.js";
import { expect, test } from "vitest";
import { groupCommands } from "../../src/discord/inbound/command-groups.ts";
import { openGame } from "../support/discord.ts";
import { roll } from "./index.ts";

test("two games share /roll, and the channel's game decides what it does", async () => {
  const server = await openGame("yarn-tug");
  const [tabby, calico] = server.players;
  await tabby.command("roll");
  expect(server.said).toMatch(/pulls [1-6]/);

  server.channel = server.discord.addChannel(server.guild);
  await tabby.command("game start", { game: "magical-kitties" });
  await calico.command("join", { character: "random" });
  await tabby.command("game begin");
  await calico.command("roll", { attribute: "cute", difficulty: 4 });
  expect(server.state.scene.rolled).toBe(true);
  expect(server.discord.commands().filter(({ name }) => name === "roll")).toHaveLength(1);
});

test("a shared command takes each game's options, and requires only what both do", () => {
  const of = (id, build) => ({
    ...roll,
    game: { id },
    definition: build(new SlashCommandBuilder().setName("x").setDescription(id)),
  });
  const number = (name, most) => (it) =>
    it.addIntegerOption((option) =>
      option.setName(name).setDescription(name).setRequired(true).setMaxValue(most),
    );
  const options = (...commands) =>
    JSON.parse(JSON.stringify(groupCommands(commands).get("x").definition.options));
  const shared = { type: 4, name: "dice", description: "dice" };
  expect(options(of("a", number("dice", 6)), of("b", number("dice", 9)))).toEqual([
    { ...shared, required: true },
  ]);
  expect(
    options(
      of("a", number("dice", 6)),
      of("b", (it) => it),
    ),
  ).toEqual([{ ...shared, max_value: 6 }]);

  const text = (it) =>
    it.addStringOption((option) => option.setName("dice").setDescription("dice"));
  expect(() => options(of("a", number("dice", 6)), of("b", text))).toThrow("one type");
  expect(() => options(of("a", text), of("a", text))).toThrow("Only different games");
});

test("a command for what the game lacks says so", async () => {
  const [tabby] = (await openGame("yarn-tug")).players;
  expect((await tabby.command("scene end")).reads).toContain("no scenes");
  expect((await tabby.command("sheet")).reads).toContain("no character sheets");
  expect((await tabby.command("adjust")).reads).toContain("no numbers");
  expect((await tabby.command("game end")).reads).toContain("End the game now?");
});
