import { expect, test } from "vitest";
import { loadedLanguages } from "../../src/engine/catalogue.ts";
import { openGame } from "../support/discord.ts";

test("commands are registered in every language, but one is kept only once someone reads it", async () => {
  const server = await openGame("laser-kittens");
  const bid = server.discord.commands().find(({ name }) => name === "bid");
  expect(Object.keys(bid.description_localizations).sort()).toEqual(["de", "es-ES", "fr", "pt-BR"]);
  expect(loadedLanguages()).toEqual([]);
  await server.addPlayer("Korat", { locale: "es-419" }).command("help");
  expect(loadedLanguages()).toEqual(["es-ES"]);
});
