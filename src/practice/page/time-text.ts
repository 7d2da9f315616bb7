/** A Discord timestamp, in the browser's zone. */

const STYLES: Readonly<Record<string, Intl.DateTimeFormatOptions>> = {
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const UNITS = [
  ["day", 24 * 60 * 60_000],
  ["hour", 60 * 60_000],
  ["minute", 60_000],
] as const;

export function timeText(time: number, style: string | undefined, now: number): string {
  if (style !== "R") return new Date(time).toLocaleString(undefined, STYLES[style ?? "f"]);
  const [unit, length] = UNITS.find(([, each]) => Math.abs(time - now) >= each) ?? UNITS[2];
  return new Intl.RelativeTimeFormat().format(Math.round((time - now) / length), unit);
}
