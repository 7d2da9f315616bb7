import { expect, test } from "vitest";
import { readTime } from "../../src/table/time/read-time.ts";
import { readZone, zoneLabel } from "../../src/table/time/zones.ts";

/** A Tuesday: 10:00 in New York, 16:00 in Berlin and 05:00 in Honolulu. */
const NOW = Date.parse("2030-01-15T15:00Z");

function read(text: string, zone?: string, now = NOW) {
  const reading = readTime(text, zone, now);
  if (reading.kind !== "times") return reading.kind === "unfit" ? reading.problem : reading.kind;
  return reading.times.map((time) => new Date(time).toISOString().slice(0, 16)).join(" ");
}

test.each([
  ["Friday 19:30", "Europe/Berlin", "2030-01-18T18:30"],
  ["friday at 7:30pm", "Pacific/Honolulu", "2030-01-19T05:30"],
  ["Tuesday 9am", "America/New_York", "2030-01-22T14:00"],
  ["tomorrow noon", "Asia/Kolkata", "2030-01-16T06:30"],
  ["07:30", "Europe/Berlin", "2030-01-16T06:30"],
  ["tonight at 8", "Europe/Berlin", "2030-01-15T19:00"],
  ["4 July 19:00", "Europe/Berlin", "2030-07-04T17:00"],
  ["2030-03-04 19:00", "Europe/Berlin", "2030-03-04T18:00"],
  ["13/4 19:00", "UTC", "2030-04-13T19:00"],
  ["in 3 days at 7pm", "Europe/Berlin", "2030-01-18T18:00"],
  ["in 3 days", undefined, "2030-01-18T15:00"],
  ["in 90 minutes", "Europe/Berlin", "2030-01-15T16:30"],
  ["Friday 7pm EST", undefined, "2030-01-19T00:00"],
  [`<t:${NOW / 1000 + 3600}:F>`, undefined, "2030-01-15T16:00"],
])("%s in %s is %s UTC", (text, zone, time) => {
  expect(read(text, zone)).toBe(time);
});

test.each([
  ["7:30", "2030-01-16T00:30 2030-01-16T12:30"],
  ["Tuesday 7:30", "2030-01-16T00:30 2030-01-22T12:30"],
  ["3/4 19:00", "2030-03-05T00:00 2030-04-03T23:00"],
  ["3 November 1:30am", "2030-11-03T05:30 2030-11-03T06:30"],
])("%s in New York could be either of two times", (text, times) => {
  expect(read(text, "America/New_York")).toBe(times);
});

test.each([
  ["when the cat wakes", "unreadable"],
  ["Friday 7pm or Sunday 8pm", "unreadable"],
  ["x".repeat(101), "unreadable"],
  ["Friday", "no-hour"],
  ["3/4", "no-hour"],
  ["10 March 2:30am", "skipped"],
  ["yesterday 7pm", "past"],
  ["<t:5>", "past"],
  ["in 367 days", "too-far"],
  ["<t:999999999999999>", "too-far"],
])("%s is refused as %s", (text, problem) => {
  expect(read(text, "America/New_York")).toBe(problem);
});

test("a time on the clock needs a zone", () => {
  expect(read("Friday 19:30")).toBe("needs-zone");
});

test.each([
  ["honolulu", "Honolulu (UTC-10)"],
  ["São Paulo", "Sao Paulo (UTC-3)"],
  ["Seattle, WA", "Los Angeles (UTC-8)"],
  ["Eastern Time", "New York (UTC-5)"],
  ["europe/berlin", "Berlin (UTC+1)"],
  ["Kyiv", "Kyiv (UTC+2)"],
  ["London", "London (UTC)"],
  ["-10", "UTC-10"],
  ["GMT +2", "UTC+2"],
  ["UTC+5:30", "Kolkata (UTC+5:30)"],
  ["+0545", "Kathmandu (UTC+5:45)"],
  ["utc", "UTC"],
])("the zone %s is %s", (typed, label) => {
  expect(zoneLabel(readZone(typed, NOW), NOW)).toBe(label);
});

test.each(["Narnia", "+25", "+5:17", "/", "", ","])("“%s” is no zone", (typed) => {
  expect(readZone(typed, NOW)).toBeUndefined();
});
