import { expect, test } from "vitest";
import { readTime } from "../../src/table/features/meeting/time/read-time.ts";
import { readZone } from "../../src/table/features/meeting/time/read-zone.ts";
import { zoneLabel } from "../../src/table/features/meeting/time/zones.ts";

/** A Tuesday: 10:00 in New York, 16:00 in Berlin and 05:00 in Honolulu. */
const NOW = Date.parse("2030-01-15T15:00Z");

function read(text: string, zone?: string, now = NOW) {
  const reading = readTime(text, { zone, now, languages: [] });
  if (reading.kind !== "times") return reading.kind === "unfit" ? reading.problem : reading.kind;
  return reading.times.map(({ at }) => new Date(at).toISOString().slice(0, 16)).join(" ");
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
  ["Wednesday 7:30", "2030-01-16T12:30 2030-01-17T00:30"],
  ["3/4 19:00", "2030-03-05T00:00 2030-04-03T23:00"],
  ["3 November 1:30am", "2030-11-03T05:30 2030-11-03T06:30"],
])("%s in New York could be either of two times", (text, times) => {
  expect(read(text, "America/New_York")).toBe(times);
});

test.each([
  ["when the cat wakes", "unknown"],
  ["Friday 7pm or Sunday 8pm", "unknown"],
  [`not <t:${NOW / 1000 + 3600}:F>`, "unknown"],
  ["in 99999999999999 days", "too-far"],
  ["in 99999999999999 months at 7pm", "too-far"],
  ["", "unreadable"],
  ["x".repeat(101), "unreadable"],
  ["Friday", "no-hour"],
  ["3/4", "no-hour"],
  ["10 March 2:30am", "skipped"],
  ["14 January 2030 7pm", "past"],
  ["<t:5>", "past"],
  ["in 367 days", "too-far"],
  ["<t:999999999999999>", "too-far"],
])("%s is refused as %s", (text, problem) => {
  expect(read(text, "America/New_York")).toBe(problem);
});

test("in the small hours, tomorrow may be the day that has begun", () => {
  const one = Date.parse("2030-01-15T01:00Z");
  expect(read("tomorrow 7pm", "UTC", one)).toBe("2030-01-15T19:00 2030-01-16T19:00");
});

test("a span of days keeps the time on the clock when the clocks change", () => {
  const evening = Date.parse("2030-03-29T19:00Z");
  expect(read("in 7 days", "Europe/London", evening)).toBe("2030-04-05T18:00");
});

test("a Londoner's GMT in summer is asked about, and their UTC is not", () => {
  expect(read("1 July 19:00 UTC", "Europe/London")).toBe("2030-07-01T19:00");
  expect(read("1 July 19:00 GMT", "Europe/London")).toBe("2030-07-01T18:00 2030-07-01T19:00");
});

function zonesOf(typed, ...languages) {
  const { choices, isSure } = readZone(typed, { zone: undefined, now: NOW, languages });
  const labels = choices.map(({ zone, label }) => zoneLabel(zone, NOW, isSure ? undefined : label));
  return isSure ? labels[0] : labels;
}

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
  ["London, Ontario", "Toronto (UTC-5)"],
  ["london ontario canada", "Toronto (UTC-5)"],
  ["London, England", "London (UTC)"],

  ["Portland, ME", "New York (UTC-5)"],
  ["Perth, Scotland", "London (UTC)"],
  ["Smallville, Ohio", "New York (UTC-5)"],
  ["Paris", "Paris (UTC+1)"],
  ["Wales", "London (UTC)"],
  ["LA", "Los Angeles (UTC-8)"],
  ["New York", "New York (UTC-5)"],
  ["Washington DC", "New York (UTC-5)"],
  ["California", "Los Angeles (UTC-8)"],
  ["Hawaii", "Honolulu (UTC-10)"],
  ["India", "Kolkata (UTC+5:30)"],
  ["Germany", "Berlin (UTC+1)"],
  ["France", "Paris (UTC+1)"],
  ["UK", "London (UTC)"],
  ["HST", "Honolulu (UTC-10)"],
  ["Reykjavik", "Reykjavik (UTC)"],
  ["EDT", "New York (UTC-5)"],
  ["Phoenix", "Phoenix (UTC-7)"],
])("the zone %s is %s", (typed, label) => {
  expect(zonesOf(typed)).toBe(label);
});

test.each([
  ["München", "de", "Berlin (UTC+1)"],
  ["Österreich", "de", "Vienna (UTC+1)"],
  ["Ciudad de México", "es-ES", "Mexico City (UTC-6)"],
  ["Londres, Canada", "fr", "Toronto (UTC-5)"],
  ["Lisboa", "pt-BR", "Lisbon (UTC)"],
])("the zone %s, in %s, is %s", (typed, language, label) => {
  expect(zonesOf(typed, language)).toBe(label);
});

test.each([
  ["Portland", ["Portland, Oregon (UTC-8)", "Portland, Maine (UTC-5)"]],
  ["Birmingham", ["Birmingham, United Kingdom (UTC)", "Birmingham, United States (UTC-6)"]],
  ["Georgia", ["Atlanta, United States (UTC-5)", "Tbilisi, Georgia (UTC+4)"]],
  ["Atlantic", expect.arrayContaining(["Halifax (UTC-4)"])],
  ["Sydney NS", expect.arrayContaining([expect.stringMatching(/^Sydney, .*\(UTC-4\)/)])],
  ["Cambridge MA", expect.arrayContaining([expect.stringMatching(/^Boston, .*\(UTC-5\)/)])],
  ["Toronto, ON", ["Toronto, Canada (UTC-5)"]],
  ["London, ON", expect.arrayContaining([expect.stringMatching(/^London, .*\(UTC-5\)/)])],
  ["CST", expect.arrayContaining(["Shanghai (UTC+8)", "Chicago (UTC-6)"])],
])("the zone %s is asked about", (typed, labels) => {
  expect(zonesOf(typed)).toEqual(labels);
});

test.each(["Narnia", "Honolulu 123", "+25", "+5:17", "/", "", ","])("“%s” is no zone", (typed) => {
  expect(zonesOf(typed)).toEqual([]);
});
