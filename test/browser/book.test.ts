import { expect } from "vitest";
import { EVENINGS } from "../book/evenings.ts";
import { cases } from "../support/long-tests.ts";
import { violationsIn } from "./axe.ts";
import { PHONE, useBrowser } from "./chromium.ts";

const { test, visit } = useBrowser({ withPage: false });

test.each(cases(Object.keys(EVENINGS), "magical-kitties"))(
  "the storybook of %s fits a phone and passes axe-core, light, dark and in print",
  async (game) => {
    const [book] = await EVENINGS[game]().files({ reader: undefined });
    const page = await visit("about:blank");
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.setContent(book.text);
    for (const [media, colorScheme] of [
      ["screen", "light"],
      ["screen", "dark"],
      ["print", "dark"],
    ]) {
      await page.emulateMedia({ media, colorScheme });
      expect(await violationsIn(page)).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.width);
    }
    expect(await page.evaluate("[...document.images].every((it) => it.naturalWidth > 0)")).toBe(
      true,
    );
    expect(requests).toEqual([]);
  },
);
