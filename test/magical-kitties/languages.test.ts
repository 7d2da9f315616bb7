import { expect, test } from "vitest";
import { PSEUDO } from "../../src/engine/language.ts";
import { folded } from "../../src/engine/names.ts";
import { TALENTS } from "../../src/games/magical-kitties/ideas.ts";
import { ideasHint } from "../../src/games/magical-kitties/screens/fields.ts";
import { addFoe } from "../../src/games/magical-kitties/typed/foes.ts";
import { roll } from "../../src/games/magical-kitties/typed/kitties.ts";
import { gm, inScene, KittyTable, mochi } from "./table.ts";

function randomKitties(language) {
  const table = new KittyTable();
  table.state.language = language;
  for (let seat = 2; seat <= 9; seat++) table.act(`p${seat}`, { type: "join" });
  return table.state.kitties.map(({ ideas: _, ...kitty }) => kitty);
}

test("a seed gives the same random kitties in any language, worded in the table's", () => {
  const [english, other] = [randomKitties(undefined), randomKitties(PSEUDO)];
  expect(folded(JSON.stringify(other))).toBe(folded(JSON.stringify(english)));
  expect(other.map(({ name }) => name)).toEqual(english.map(({ name }) => name));
  for (const { look, human, flaw, talents, powers } of other)
    expect([look, human, flaw, talents[0].name, powers[0].name].join()).not.toMatch(/[a-z]/i);
  expect(new Set(other.map(({ flaw }) => flaw)).size).toBe(8);
});

test("ready-made foes and the plain Reaction are stored in the table's language", () => {
  const table = inScene();
  table.state.language = PSEUDO;
  table.act(gm, { type: "ready-foe", ready: "goblin" }).addFoe({ reactions: [] });
  const [goblin, troll] = table.state.foes;
  expect(goblin.name).toBe("Ｔｈｅ Ｓｏｃｋ Ｇｏｂｌｉｎ");
  for (const { text } of [...goblin.reactions, ...troll.reactions])
    expect(text).not.toMatch(/[a-z]/i);
  for (const name of [goblin.name, "the sock goblin"])
    expect(addFoe(table.view(gm), { name }, false).action).toMatchObject({ ready: "goblin" });
});

test("a yes in the typist's language stands for a kitty's only Talent", () => {
  const table = inScene();
  const { action } = roll(table.view(mochi), {
    attribute: "cute",
    talent: "ｙｅｓ",
    languages: [PSEUDO],
  });
  expect(action.talent).toBe(table.kitty(mochi).talents[0].id);
});

test("a hint's ideas are in the reader's language, and fit under a label", () => {
  const hint = ideasHint(TALENTS).in(PSEUDO);
  expect(hint).toMatch(/^Ｉｄｅａｓ: Ｔｉｐｔｏｅｉｎｇ, [^a-z]+$/);
  expect(hint.length).toBeLessThanOrEqual(100);
});
