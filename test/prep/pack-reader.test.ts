import { readFileSync } from "node:fs";
import Ajv from "ajv";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { GAMES } from "../../src/games/catalog.ts";
import { packJsonSchema, writePack } from "../../src/table/features/prep/pack-format.ts";
import { runLength } from "../support/long-tests.ts";
import { ADVENTURES, EXAMPLE, reading } from "./support.ts";

const HEAD = "pack: 1\ngame: magical-kitties\n";
const example = reading(EXAMPLE);

describe("what ships", () => {
  test("one adventure each, and three for Magical Kitties, with a hook, cast, scenes and an ending", () => {
    expect(ADVENTURES.map(({ game }) => game.id).sort()).toEqual([
      "gray-city",
      "laser-kittens",
      ...Array(3).fill("magical-kitties"),
    ]);
    for (const { read } of ADVENTURES)
      expect(read().entries.map(({ kind }) => kind)).toEqual(
        expect.arrayContaining(["hook", "cast", "scene", "ending"]),
      );
  });

  test("the JSON Schema is today's, accepts every pack, and refuses a wrong field", () => {
    const schema = JSON.parse(readFileSync("packs/pack.schema.json", "utf8"));
    expect(schema, "Run: clowder pack schema > packs/pack.schema.json").toEqual(
      packJsonSchema(GAMES),
    );
    const fits = new Ajv().compile(schema);
    for (const text of [EXAMPLE, ...ADVENTURES.map(({ read }) => writePack(read()))])
      expect(fits(parse(text))).toBe(true);
    expect(fits(parse(EXAMPLE.replace("cute: 5", "cute: 7")))).toBe(false);
  });

  test("each pack reads back as it was written", () => {
    for (const pack of [example, ...ADVENTURES.map(({ read }) => read())])
      expect(reading(writePack(pack))).toEqual(pack);
  });
});

test.each([
  ["CRLF", EXAMPLE.replaceAll("\n", "\r\n")],
  ["CR", EXAMPLE.replaceAll("\n", "\r")],
  ["a byte-order mark", `\ufeff${EXAMPLE}`],
  ["UTF-16", Buffer.from(`\ufeff${EXAMPLE}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${EXAMPLE}`, "utf16le").swap16()],
  ["spaces at the ends of lines", EXAMPLE.replaceAll("\n", "  \n")],
  ["document markers", `---\n${EXAMPLE}...\n`],
  ["a code fence", `\`\`\`yaml\n${EXAMPLE}\`\`\`\n`],
  ["no-break spaces", EXAMPLE.replaceAll(" ", "\u00a0")],
  ["a quoted version", EXAMPLE.replace("pack: 1", 'pack: "1"')],
  ["capitals in its choices", EXAMPLE.replace("portrait: human", "portrait: Human")],
  ["the game's title", EXAMPLE.replace("magical-kitties", "Magical Kitties Save the Day")],
  [
    "capitals in its fields",
    EXAMPLE.replaceAll(" secret:", " Secret:").replace("owie-limit", "Owie limit"),
  ],
  [
    "comments after its values",
    EXAMPLE.replace("cute: 5", "cute: 5 #hard")
      .replace("name: Glint", "name: Glint # the villain")
      .replace("last night.", "last night. # read slowly")
      .replace("foes:", "foes: # one is enough"),
  ],
  ["JSON", JSON.stringify(parse(EXAMPLE))],
])("a file saved with %s reads the same", (_, file) => {
  expect(reading(file)).toEqual(example);
});

test("values mean what their writer meant", () => {
  const { entries } = reading(
    `${HEAD}foes:\n  - name: 007\n    text: true\n    secret:\n    cute: "5"\nnotes:\n`,
  );
  expect(entries).toEqual([
    { kind: "foe", name: "007", text: "true", cute: 5, cunning: 4, fierce: 4, "owie-limit": 3 },
  ]);
  expect(example.entries[1].text).toBe(
    "The tiles are wet, and every chimney casts two shadows.\n\nOne nest is much too bright.",
  );
});

test("text in the place of a list is one mistake", () => {
  expect(reading(EXAMPLE.replace("[Climbing]", "Climbing, Singing"))).toEqual([
    expect.stringContaining("This should be a list"),
  ]);
});

test("the mend that is advised gives the whole text", () => {
  const text = `"Hello," she says, from flat #9.\nName: Okra`;
  const block = text.replace(/^/gm, "    ");
  expect(reading(`${HEAD}hook:\n  text: |\n${block}`).entries[0].text).toBe(text);
});

test("a text with a line like a field survives an export", () => {
  const entries = [{ kind: "scene", name: "A", text: "The door says:\nsecret: keep out" }];
  expect(reading(writePack({ game: GAMES[0], entries })).entries).toEqual(entries);
});

test("every mistake is named, with its line and field", () => {
  const file = `${HEAD}scenes:\n  - name: One\n    opening: Rain\n  - text: Sun\nfoes:\n  - name: Glint\n    cute: 7\ncast: Okra\n`;
  expect(reading(file)).toEqual([
    "Line 5, scenes[1].opening: There is no such field. Those here are: name, text, secret, brings, counters, rolls, complications, choice, next.",
    "Line 6, scenes[2].name: This is missing.",
    "Line 9, foes[1].cute: A difficulty is a whole number from 3 to 6.",
    "Line 10, cast: This should be a list, with “- ” before each item.",
  ]);
});

const many = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("");

test.each([
  ["nothing", "", /starts with the line “pack: 2”/],
  ["a newer version", "pack: 3\ngame: gray-city", /^Line 1, pack: .* newer Clowder/],
  ["another game", "pack: 1\ngame: chess", /^Line 2, game: Choose one of: /],
  ["a tab", `${HEAD}notes:\n\t- name: A`, /^Line 4: Indent with spaces/],
  ["a bare colon", `${HEAD}notes:\n  - name: Rule: be kind`, /^Line 4: .*needs quotes/],
  ["a star", `${HEAD}notes:\n  - name: *purr`, /^Line 4: .*needs quotes/],
  ["a house number", `${HEAD}hook:\n  text: Lives in flat #9 above the bakery`, /^Line 4: .*“ #”/],
  ["a spaced number", `${HEAD}hook:\n  name: Agent # 9`, /^Line 4: .*“ #”/],
  ["a hash as a word", `${HEAD}hook:\n  text: Press # to call the lift`, /^Line 4: .*“ #”/],
  ["a hash at the start", `${HEAD}hook:\n  name: A\n  text: #1 fan of cats`, /^Line 5: .*“ #”/],
  [
    "a hash on the next line",
    `${HEAD}hook:\n  text: Lives in flat\n    #9 above`,
    /^Line 4: .*“ #”/,
  ],
  [
    "a hash in a list",
    `${HEAD}foes:\n  - name: A\n    hurts:\n      - Throws ball #8`,
    /^Line 6: .*“ #”/,
  ],
  ["a hash after quotes", `${HEAD}hook:\n  text: "Hello" #1 baker`, /^Line 4: .*“ #”/],
  [
    "a hash below a long text",
    `${HEAD}hook:\n  text: |\n    It is at\n   #9 Mill Lane`,
    /^Line 6: .*“ #”/,
  ],
  [
    "an item in an item",
    `${HEAD}foes:\n- name: A\n  words:\n  - Steals\n   - Mocks`,
    /^Line 7: .*not lined up/,
  ],
  [
    "a field one step in",
    `${HEAD}hook:\n  text: Rain\n    secret: Hush`,
    /^Line 5: .*not lined up/,
  ],
  [
    "a field at the margin",
    `${HEAD}hook:\n  text: Rain\nsecret: Hush`,
    /^Line 5, secret: .*Indent it/,
  ],
  ["text beside its bar", `${HEAD}hook:\n  text: | "Hello," she says.`, /^Line 4: After “\|”/],
  ["an ampersand", `${HEAD}hook:\n  text: &c and so on`, /^Line 4: .*starts with “&”/],
  ["an exclamation mark", `${HEAD}hook:\n  text: ! she cries`, /^Line 4: .*starts with “!”/],
  [
    "speech",
    `${HEAD}hook:\n  text: "Hello," she says.`,
    /^Line 4: This text starts with a quote.*“\|”/,
  ],
  ["an elision", `${HEAD}hook:\n  text: 'Tis night\n  secret: B\n`, /^Line 4: .*never closes it/],
  ["a stage direction", `${HEAD}hook:\n  text: [whispers] Hello`, /^Line 4: .*starts with “\[”/],
  ["a mention", `${HEAD}hook:\n  text: @Okra waves`, /^Line 4: .*starts with “@”/],
  ["a quoted line", `${HEAD}hook:\n  text: > Hello there`, /^Line 4: .*starts with “>”/],
  ["a dash", `${HEAD}hook:\n  text: - Hello there`, /^Line 4: .*starts with “-”/],
  ["a backslash", `${HEAD}hook:\n  text: "\\o/"`, /^Line 4: .*backslash/],
  [
    "a line that runs on",
    `${HEAD}hook:\n  text: It was\n  a dark night\n`,
    /^Line 5: .*indent it further/,
  ],
  ["a field out of line", `${HEAD}notes:\n  - name: A\n   text: B`, /^Line 5: .*not lined up/],
  ...["text: |\n    Rain", "text: |-\n    Rain\n", "text: >\n    Rain"].flatMap((text) =>
    ["secret: Hush", "Secret: Hush", "secret - Hush", "  secret:Hush"].map((line) => [
      `“${line}” in the text`,
      `${HEAD}hook:\n  ${text}\n    ${line}`,
      /^Line [67]: “secret” is indented so far/,
    ]),
  ),
  ["a secret run into a line", `${HEAD}hook:\n  text: Rain\n    secret:Hush`, /^Line 5: “secret”/],
  [
    "an entry in the text",
    `${HEAD}cast:\n- name: A\n  text: |\n    Rain\n    - name: B`,
    /^Line 7: “name” is indented so far/,
  ],
  [
    "a number in the text",
    `${HEAD}foes:\n- name: A\n  text: |\n    Rain\n    cute: 6`,
    /^Line 7: “cute”/,
  ],
  [
    "a million blank lines",
    `${HEAD}hook:\n  text: |\n    A${"\n".repeat(1e6)}    B`,
    /at most 200000 lines/,
  ],
  [
    "an endless text",
    `${HEAD}hook:\n  text: |\n${"    A\n".repeat(100_000)}`,
    /^Line 5: This is far longer/,
  ],
  [
    "endless escapes",
    `${HEAD}a: [${many(30, () => `"${"\\q".repeat(10_000)}",`)}]`,
    /^Line 3: .*backslash/,
  ],
  [
    "a field twice, once with a capital",
    `${HEAD}hook:\n  text: A\n  Text: B`,
    /^Line 5: .*given twice/,
  ],
  ["a field twice", `${HEAD}hook:\n  text: A\n  text: B`, /^Line 5: This field is given twice/],
  [
    "a name twice",
    `${HEAD}cast:\n  - name: Okra\n  - name: OKRA`,
    /^Line 5, cast\[2\].name: .*same name/,
  ],
  ["code", `${HEAD}hook: !!js/function "() => 1"`, /^Line 3: Text that starts with “!”/],
  [
    "a prototype",
    `${HEAD}__proto__:\n  name: A\nhook:\n  text: A`,
    /^Line 3, __proto__: There is no such field/,
  ],
  ["UTF-16 with no mark", Buffer.from(HEAD, "utf16le"), /in UTF-8/],
  ["Latin-1", Buffer.from(`${HEAD}hook:\n  text: café au lait`, "latin1"), /in UTF-8/],
  [
    "seven Reactions",
    `${HEAD}foes:\n  - name: A\n    hurts: [a, b, c, d]\n    words: [e, f, g]`,
    /^Line 4, foes\[1\]: .*at most 6/,
  ],
  [
    "a kitten with a C in an A",
    "pack: 1\ngame: laser-kittens\nkittens:\n  - {name: A, cry: B, power: C, a-classes: [health, physics], c-class: health}",
    /^Line 4, kittens\[1\]: /,
  ],
  ["too many bytes", `${HEAD}#${"x".repeat(2 ** 20)}`, /at most 1 MiB/],
  ["too many pieces", `${HEAD}${many(20_000, (at) => `k${at}: v\n`)}`, /at most 30000 keys/],
  ["too much depth", `${HEAD}hook: ${"[".repeat(100_000)}`, /^Line 3: .*at most 12 deep/],
  ["too many aliases", `${HEAD}a: &a x\nb: [${many(51, () => "*a,")}]`, /at most 50 aliases/],
  [
    "aliases that multiply",
    `${HEAD}a0: &a0 x\n${many(9, (at) => `a${at + 1}: &a${at + 1} [${many(5, () => `*a${at},`)}]\n`)}`,
    /more than 50 copies/,
  ],
  ["an alias of itself", `${HEAD}notes: &a [*a]`, /^Line 3, notes\[1\]: /],
  [
    "too many entries",
    `${HEAD}hook: {text: A}\nnotes:\n${many(100, (at) => `  - name: n${at}\n`)}`,
    /at most 100 entries, and this has 101/,
  ],
])("a file with %s is refused", (_, file, words) => {
  expect(reading(file)[0]).toMatch(words);
});

describe("generated input", () => {
  const options = { seed: 14, numRuns: runLength(60, 300) };

  test("a damaged pack gives mistakes, or a pack that can be written and read again", () => {
    const insert = fc.oneof(
      fc.string({ unit: "binary", maxLength: 4 }),
      fc.constantFrom(..."\n\t:-&*!|>[]{}#'\"?%", "\n---\n", ": ", "\n  - ", "&a ", "*a"),
    );
    const edits = fc.array(fc.tuple(fc.nat(EXAMPLE.length), fc.nat(12), insert), {
      minLength: 1,
      maxLength: 3,
    });
    fc.assert(
      fc.property(edits, (changes) => {
        const read = reading(
          changes.reduce(
            (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
            EXAMPLE,
          ),
        );
        if (Array.isArray(read)) expect(read.join()).toMatch(/^(Line \d+|This )/);
        else expect(reading(writePack(read)).entries).toHaveLength(read.entries.length);
      }),
      options,
    );
  });

  test("any words survive an export", () => {
    const word = fc.oneof(
      fc.stringMatching(/^[!-~]{1,8}$/),
      fc.constantFrom("secret:", "- name:", "#9", "null", "~", "no", "1e3", "---", "猫", "🐈"),
    );
    const line = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(" "));
    fc.assert(
      fc.property(line, fc.array(line, { minLength: 1, maxLength: 3 }), (name, texts) => {
        const pack = {
          game: GAMES[0],
          entries: [{ kind: "scene", name, text: texts.join("\n\n") }],
        };
        expect(reading(writePack(pack)).entries).toEqual(pack.entries);
      }),
      options,
    );
  });
});
