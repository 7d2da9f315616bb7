import { parse } from "discord-markdown-parser";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { clip, listed, md, nameOf } from "../../src/engine/text.ts";
import { tidy, userText, userTextIn } from "../../src/engine/user-text.ts";

const PARTS = [
  "*",
  "**",
  "_",
  "__",
  "~~",
  "`",
  "```",
  "||",
  "\\",
  "> ",
  "# ",
  "-# ",
  "- ",
  "1. ",
  " ",
  "cat",
  "[a](https://a.example)",
  "https://a.example",
  "<@123456789012345678>",
  "<#123456789012345678>",
  "<@&123456789012345678>",
  "@everyone",
  "@here",
  "<t:1:R>",
  "<:a:123456789012345678>",
  "</a:123456789012345678>",
  "¯\\_(ツ)_/¯",
];

test("whatever a player writes, Discord's markdown reads it back as the same plain text", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...PARTS), { minLength: 1, maxLength: 8 }), (parts) => {
      const text = tidy(parts.join(""));
      const nodes = parse(md`${text}`.english, "extended");
      expect(nodes.filter(({ type }) => type !== "text")).toEqual([]);
      expect(
        nodes
          .map(({ content }) => content)
          .join("")
          .replaceAll("\u200b", ""),
      ).toBe(text);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("invites and emoji codes are broken too, and ordinary words are left alone", () => {
  expect(md`${"discord.gg/cats :smile:"}`.english).toBe("discord\u200b.gg/cats :\u200bsmile:");
  expect(md`${"Dr. Tofu (7♠): hello, world!"}`.english).toBe("Dr. Tofu (7♠): hello, world!");
});

test("a player's words are one line, and can't pass for a name mark", () => {
  expect(userText("A name", 40).parse(` a\r\n\tb\u202e${nameOf("p1")}`)).toBe("a b p1");
});

test.each([" ", "\u200b", "\u3164", "\u2800", "\u0301"])(
  "%j shows as nothing, and so is no name",
  (text) => {
    expect(userText("A name", 40).safeParse(text).success).toBe(false);
  },
);

test("clipping never splits a character", () => {
  expect(clip("ab🐱cd", 4)).toBe("ab…");
  expect(clip("abcd", 4)).toBe("abcd");
});

test("lists read as English", () => {
  expect([["a"], ["a", "b"], ["a", false, "b", "c"]].map((items) => listed(items).english)).toEqual(
    ["a", "a and b", "a, b and c"],
  );
});

test("a player's words are found wherever a schema marks them", () => {
  const Word = userText("It", 20);
  const schema = z.union([
    z.object({
      type: z.literal("a"),
      id: z.string(),
      name: Word.optional(),
      nested: z.array(z.object({ note: Word })),
    }),
    z.object({ type: z.literal("b") }),
  ]);
  expect(
    userTextIn(schema, { type: "a", id: "f1", name: "Rat", nested: [{ note: "big" }] }),
  ).toEqual(["Rat", "big"]);
});
