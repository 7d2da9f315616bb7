import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "vitest";
import { EVENINGS } from "../book/evenings.ts";
import { PHONE, useBrowser } from "./chromium.ts";

const { test, visit } = useBrowser({ withPage: false });
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

test.each(Object.keys(EVENINGS))(
  "the storybook of %s fits a phone and passes axe-core, light, dark and in print",
  async (game) => {
    const [book] = await EVENINGS[game]().files({ reader: undefined });
    const page = await visit("about:blank");
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.setContent(book.text);
    await page.evaluate(AXE);
    for (const [media, colorScheme] of [
      ["screen", "light"],
      ["screen", "dark"],
      ["print", "dark"],
    ]) {
      await page.emulateMedia({ media, colorScheme });
      const { violations } = await page.evaluate("axe.run()");
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`)).toEqual(
        [],
      );
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.width);
    }
    expect(await page.evaluate("[...document.images].every((it) => it.naturalWidth > 0)")).toBe(
      true,
    );
    expect(requests).toEqual([]);
  },
);
