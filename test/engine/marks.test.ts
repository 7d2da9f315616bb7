import { parse } from "discord-markdown-parser";
import fc from "fast-check";
import { expect, test } from "vitest";
import { forDiscord, parseMarks, textOf } from "../../src/engine/marks.ts";
import { tidyLines } from "../../src/engine/user-text.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { inCharacter } from "../../src/table/features/book/story/asides.ts";
import { isNear } from "../../src/table/features/speech/near-names.ts";
import { Evening } from "../book/evenings.ts";
import { runLength } from "../support/long-tests.ts";

const written = (text: string) => forDiscord(parseMarks(text));

test.each([
  ['*She leans on the sack.* "Warm."', '*She leans on the sack.* "Warm."'],
  ["_a_ **b** __c__ ~~d~~ ||e||", "*a* **b** __c__ ~~d~~ ||e||"],
  ["***both***", "***both***"],
  ["> quoted\nplain", "> quoted\nplain"],
  [">>> one\ntwo", "> one\n> two"],
  ["||one\ntwo||", "||one||\n||two||"],
  ["2 * 3 * 4", "2 \\* 3 \\* 4"],
  ["snake_case_name", "snake\\_case\\_name"],
  ["\\*not italic\\*", "\\*not italic\\*"],
  ["# no heading", "\\# no heading"],
  ["`*code*`", "\\`\\*code\\*\\`"],
  ["`".repeat(4000), "\\`".repeat(4000)],
  ["See https://a.example/x_y_z.", "See `https://a.example/x_y_z`."],
  ["<https://a.example>", "`https://a.example`"],
  ["||discord.gg/cats||", "||`discord.gg/cats`||"],
  ["||~~__***a _b_ c***__~~||", "||~~__***a b c***__~~||"],
])("case %# is written as Discord would show it", (typed, expected) => {
  expect(written(typed)).toBe(expected);
});

const PIECES = [
  ...[
    "*",
    "**",
    "***",
    "_",
    "__",
    "~~",
    "||",
    "|",
    "~",
    "`",
    "```",
    "\\",
    " ",
    " ",
    "\n",
    "> ",
    ">>> ",
    "# ",
    "-# ",
    "- ",
    "1. ",
  ],
  ...[
    "cat",
    "é",
    "שלום",
    "[a](",
    ")",
    "https://a.example/",
    "www.a.example",
    "<",
    ">",
    "&lt;",
    "<b>",
    "</p>",
    "<script>",
    '"',
  ],
  ...["@everyone", "<@123456789012345678>", "<#123456789012345678>", "<t:1:R>", ":cat:", "![x](y)"],
];
const anyText = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 24 })
  .map((pieces) => tidyLines(pieces.join("")));
const ALLOWED = [
  "text",
  "br",
  "em",
  "strong",
  "underline",
  "strikethrough",
  "spoiler",
  "blockQuote",
  "inlineCode",
];
const visible = (text: string) => text.replace(/[\s\u200b\u2068\u2069]/g, "");

/** Each character that Discord shows, with the marks on it. */
function shown(nodes, marks = []) {
  return nodes.flatMap(({ type, content }) => {
    expect(ALLOWED).toContain(type);
    if (Array.isArray(content)) return shown(content, [...marks, type]);
    return [...visible(content ?? "")].map((character) => [
      character,
      marks.includes("spoiler"),
      type === "inlineCode",
    ]);
  });
}

test("in Discord any text has only the allowed marks, all of its words, its spoilers hidden and its links as code", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const runs = parseMarks(text);
      const expected = runs.flatMap((run) =>
        [...visible(run.text)].map((character) => [
          character,
          run.marks.includes("spoiler"),
          run.isLink === true,
        ]),
      );
      expect(shown(parse(forDiscord(runs), "extended"))).toEqual(expected);
    }),
    { seed: 1, numRuns: runLength(1000, 20_000) },
  );
});

test("in the journal and the storybook any text has only the allowed marks, and all of its words", () => {
  // A book has words in place of Discord's codes.
  const withoutCodes = anyText.map((text) => text.replace(/<(?:[@#]\d+|t:1:R)>/g, "cat"));
  const texts = fc.sample(withoutCodes, { seed: 2, numRuns: runLength(300, 3000) });
  const table = new Evening(laserKittens);
  for (const text of texts) table.narrate("p1", text);
  const words = visible(texts.map((text) => textOf(parseMarks(text))).join(""));

  const body = table.book.slice(
    table.book.indexOf("</h2>") + 5,
    table.book.indexOf('<p class="end">'),
  );
  const ours =
    /<\/?(?:i|b|u|s|code|span|blockquote)>|<p dir="auto">|<\/p>|<label class="spoiler"><input type="checkbox" aria-label="Spoiler">|<\/label>/g;
  expect(body.replace(ours, "")).not.toMatch(/[<>"]/);
  expect(
    visible(body.replace(ours, "").replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))),
  ).toBe(words);

  const { journal } = table;
  const story = journal.slice(
    journal.indexOf("## Prologue") + 11,
    journal.indexOf("*The story goes on.*"),
  );
  const bare = story.replace(
    /\\(.)|`([^`\n]+)`|(<\/?u>|<details><summary>Spoiler<\/summary>|<\/details>|\*+|~~|^> )/gm,
    (_, escaped, link) => (escaped || link ? "x" : ""),
  );
  expect(bare).not.toMatch(/[<[\]`_|]|^[#>=+-]|^\d+[.)] |&\w+;/m);
  const read = story.replace(
    /\\(.)|`([^`\n]+)`|<\/?u>|<details><summary>Spoiler<\/summary>|<\/details>|\*+|~~|^> /gm,
    (_, escaped, link) => escaped ?? link ?? "",
  );
  expect(visible(read)).toBe(words);
});

test.each([
  ["She leaps. ((brb,\ndoorbell)) She lands.", "She leaps. She lands."],
  ["((sorry, late)) *She leaps.*", "She leaps."],
  ["She leaps. *((pizza (again)))*", "She leaps."],
  ["She leaps. ||((a ((b)) c))||", "She leaps."],
  ["She leaps. ((never closed\nstill out", "She leaps."],
  ["She leaps. ((see you :) ))", "She leaps."],
  ["She leaps. (OOC: can I?) [ooc brb] [[back]]", "She leaps."],
  ["She leaps. （（ごめん））", "She leaps."],
  ["She leaps. // brb\n-# // back", "She leaps."],
  ["She leaps (twice) :(( https://a.example", "She leaps (twice) :(( https://a.example"],
  ["**OOC:** lol\nstill pizza", undefined],
  ["((ooc)) pizza?", undefined],
  ["> ((one\n> two))", undefined],
  ["_((pizza))_", undefined],
  ["(can I roll for this?)", undefined],
  ["She leaps.\n[is the sack big?]", "She leaps."],
  ["(Twice) she leaps (twice)", "(Twice) she leaps (twice)"],
  ["lol", undefined],
])("in %j, what is in character is %j", (typed, expected) => {
  const runs = inCharacter(typed, false);
  expect(runs && textOf(runs).trim()).toBe(expected);
});

test.each([
  ["Monks", "Professor Monks", true],
  ["cheeri0", "Cheerio McWheatie", true],
  ["Bart", "Bartholomew von Hamsandwich", true],
  ["Ramen (the real one)", "Ramen", true],
  ["R a m e n", "Ramen", true],
  ["Ramen's mum", "Ramen", false],
  ["Professor Plum", "Professor Monks", false],
  ["Plu", "Plum", true],
  ["Rat", "Rae", false],
])("%s could be taken for %s: %s", (typed, name, expected) => {
  expect(isNear(typed, name)).toBe(expected);
});
