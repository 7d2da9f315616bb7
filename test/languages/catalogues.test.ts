import { describe, expect, test } from "vitest";
import { problemsOf } from "../../locales/tools/check.ts";
import { extractMessages, messagesIn } from "../../locales/tools/extract.ts";
import { readCatalogue } from "../../src/engine/catalogue.ts";
import { ENGLISH, languageFor, OFFERED } from "../../src/engine/language.ts";
import { listed, md } from "../../src/engine/text.ts";
import { filled, plainList, plural, t } from "../../src/engine/words.ts";

test("every catalogue has each message of the source, with its arguments, and no other", () => {
  const messages = extractMessages();
  for (const language of OFFERED.filter((each) => each !== ENGLISH))
    expect(problemsOf(readCatalogue(language), messages), language).toEqual([]);
});

/** Source text, with `#` in place of the dollar sign. */
const extracted = (code) => messagesIn(code.replaceAll("#{", "${"), "a.ts");

describe("the extractor", () => {
  test("writes a template as ICU, and passes over a layout", () => {
    const code = 'md`**#{a}**`; t`#{cat.name} has #{plural(n, "# die", "# dice")}`';
    expect(extracted(code)).toMatchObject([
      {
        english: "{0} has {1, plural, one {# die} other {# dice}}",
        notes: ["{0}: cat.name", "{1}: n"],
      },
    ]);
  });

  test("refuses a plural that it could not see in its message", () => {
    expect(() => extracted('const dice = plural(n, "# die", "# dice")')).toThrow("a.ts:1");
  });
});

describe("the check", () => {
  const messages = extracted("button(key, t`Ask #{name}`); md`Use \\`/join\\`.`");
  const sound = { "Ask {0}": "{0} fragen", "Use `/join`.": "Nimm `/join`." };
  test.each([
    [{}, []],
    [{ "Ask {0}": "" }, ["missing: Ask {0}"]],
    [{ Gone: "Weg" }, ["unused: Gone"]],
    [{ "Ask {0}": "{1} fragen" }, ["has the arguments {1}, not {0}: Ask {0}"]],
    [{ "Ask {0}": "Demander à l'{0}" }, ["has the arguments {}, not {0}: Ask {0}"]],
    [{ "Ask {0}": "{0 fragen" }, ["not valid ICU: Ask {0}"]],
    [{ "Ask {0}": `{0}${"e".repeat(38)}` }, ["is longer than 38: Ask {0}"]],
    [{ "Use `/join`.": "Nimm `/beitreten`." }, ["names different commands: Use `/join`."]],
  ])("of %j finds %j", (change, problems) => {
    expect(problemsOf(new Map(Object.entries({ ...sound, ...change })), messages)).toEqual(
      problems,
    );
  });
});

describe("a message", () => {
  test("that the catalogue lacks is shown in English, with its parts translated", () => {
    expect(t`No catalogue has ${plainList(["this", "that"])}`.in("de")).toBe(
      "No catalogue has this und that",
    );
  });

  test("counts by its language's rules", () => {
    const dice = (count) => t`${plural(count, "# die", "# dice")}`;
    expect([0, 1, 2].map((count) => dice(count).in("fr"))).toEqual(["0 dé", "1 dé", "2 dés"]);
    expect([0, 1, 2].map((count) => dice(count).in("es-ES"))).toEqual([
      "0 dados",
      "1 dado",
      "2 dados",
    ]);
  });

  test("keeps a player's text as text, in Markdown and in ICU", () => {
    const typed = "**{0}** '{cat}' #";
    expect(md`Did you mean ${typed}?`.in("de")).toContain("\\*\\*{0}\\*\\* '{cat}' #");
    expect(filled(t`{cat}, {other}`, { cat: "{other}", other: "Tofu" }).in("fr")).toBe(
      "{other}, Tofu",
    );
  });

  test("lists as its language does", () => {
    const names = ["Ramen", "Tofu", "Iris"];
    expect(listed(names).english).toBe("Ramen, Tofu and Iris");
    expect(listed(names).in("es-ES")).toBe("Ramen, Tofu e Iris");
    expect(listed(names, "or").in("de")).toBe("Ramen, Tofu oder Iris");
  });
});

test.each([
  ["es-419", "es-ES"],
  ["en-GB", "en-US"],
  ["pt-BR", "pt-BR"],
  ["ja", undefined],
])("Discord's %s is served by %s", (locale, language) => {
  expect(languageFor(locale)).toBe(language);
});

test("reading only some messages of a catalogue gives the same translations of them", () => {
  const whole = readCatalogue("de");
  const wanted = [...whole.keys()].filter((key, at) => at % 2 === 0 && !key.includes("\u0004"));
  const part = readCatalogue("de", wanted);
  expect(wanted.map((key) => part.get(key))).toEqual(wanted.map((key) => whole.get(key)));
  expect(part.size).toBeLessThan(whole.size);
});
