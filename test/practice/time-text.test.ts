import { expect, test } from "vitest";
import { timeText } from "../../src/practice/page/time-text.ts";

/** Noon on a Friday, by this machine's clock. */
const FRIDAY = new Date(2027, 6, 16, 12).getTime();
const FOUR_DAYS = 4 * 24 * 60 * 60 * 1000;

test("a meeting shows its date once, with its weekday, and then how far off it is", () => {
  const weekday = new Intl.DateTimeFormat(undefined, { weekday: "long" }).format(FRIDAY);
  const [full, relative] = ["F", "R"].map((style) => timeText(FRIDAY, style, FRIDAY - FOUR_DAYS));
  expect(full).toContain(weekday);
  expect(full).toContain("2027");
  expect(relative).toBe(new Intl.RelativeTimeFormat().format(4, "day"));
});
