import { expect, test } from "vitest";
import { narratorIn } from "../../src/engine/cast.ts";
import { PSEUDO } from "../../src/engine/language.ts";
import { folded } from "../../src/engine/names.ts";
import { inLanguage } from "../../src/engine/words.ts";
import { NAME_ERASED, nameAt } from "../../src/table/core/model/table.ts";
import { loadContext } from "../../src/table/core/request/context.ts";
import { permissionsAdvice } from "../../src/table/core/request/refusals.ts";
import { findTopics } from "../../src/table/features/help/screens.ts";
import { looksIn } from "../../src/table/features/portraits/description.ts";
import { findMember } from "../../src/table/features/speech/voices.ts";
import { newServices } from "./stored-match.ts";

const ENGLISH_LETTER = /[a-z]/i;

test("a help topic has one key, and is found by its words, in any language", () => {
  const find = (locale, typed) =>
    findTopics(loadContext(newServices(), { userId: "1", channelId: "1", locale }), typed)[0];
  expect(find("en-US", "sequels").value).toBe("t.sequels");
  const { value, label } = find(PSEUDO, "Ｓｅｑｕｅｌｓ");
  expect(value).toBe("t.sequels");
  expect(inLanguage(label, PSEUDO)).toBe("Ｓｅｑｕｅｌｓ");
});

test("a name that we give to a person is worded when it is shown", () => {
  const members = [
    { player: "p1", userId: "1", name: "Tabby" },
    { player: "p2", userId: null, name: NAME_ERASED },
  ];
  const names = ["p1", "p2", "p3"].map((each) => inLanguage(nameAt({ members }, each), PSEUDO));
  expect(names.map(folded)).toEqual(["tabby", "a former player", "someone"]);
  expect(names.filter((name) => ENGLISH_LETTER.test(name))).toEqual(["Tabby"]);
});

test("the narrator is named in the table's language, and answers to English too", () => {
  const narrator = narratorIn(PSEUDO);
  expect(narrator.name).toBe("Ｎａｒｒａｔｏｒ");
  expect(findMember([narrator], "Narrator")).toBe(narrator);
});

test("permissions are named in the reader's language", () => {
  const advice = permissionsAdvice(["View Channel", "Embed Links"]);
  expect(advice.english).toContain("the **View Channel** and **Embed Links** permissions in");
  // The pseudo-language has English's lists.
  expect(advice.in(PSEUDO).replace(" and ", "")).not.toMatch(ENGLISH_LETTER);
});

test("outside English, a colour may follow the part that it describes", () => {
  expect(looksIn("eyes blue, paws white, otherwise ginger", PSEUDO)).toEqual({
    coat: "ginger",
    eyes: "blue",
  });
  expect(looksIn("with white paws and blue eyes, and ginger")).toEqual({
    coat: "ginger",
    eyes: "blue",
  });
});
