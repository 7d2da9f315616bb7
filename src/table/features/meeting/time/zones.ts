/** Time zones, which are always kept as IANA names, since Node 20 takes no others. */

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

function clockIn(timeZone: string): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
}

/** Reads the offset at the end of a text, such as `+5:30`, in minutes east of UTC. */
export function minutesIn(offset: string): number | undefined {
  const [, sign, hours, minutes = 0] = /([+−–-]) ?(\d{1,2})(?:[:.]?([0-5]\d))?$/.exec(offset) ?? [];
  if (!sign) return undefined;
  return (sign === "+" ? 1 : -1) * (Number(hours) * 60 + Number(minutes));
}

function offsetsAt(zone: string, times: readonly number[]): number[] {
  const clock = clockIn(zone);
  return times.map((time) => minutesIn(clock.format(time)) ?? 0);
}

/** A zone's offset at a moment, in minutes east of UTC. */
export function offsetAt(zone: string, time: number): number {
  return offsetsAt(zone, [time])[0] ?? 0;
}

/** A zone's offsets through the coming year, from today's on. Zones that share them keep the same time. */
export function offsetsAhead(zone: string, now: number): number[] {
  return offsetsAt(
    zone,
    [0, 91, 182, 273].map((days) => now + days * DAY),
  );
}

/** What a zone's clocks show at a moment, given as if in UTC. */
export function wallAt(zone: string, time: number): number {
  return time + offsetAt(zone, time) * MINUTE;
}

/** When a zone's clocks show `wall`, which is given as if in UTC: never or twice, as they change. */
export function momentsOf(wall: number, zone: string): number[] {
  return [...new Set(offsetsAt(zone, [wall - DAY, wall + DAY]))]
    .map((offset) => wall - offset * MINUTE)
    .filter((time) => wallAt(zone, time) === wall);
}

export function isZone(name: string): boolean {
  try {
    clockIn(name);
    return true;
  } catch {
    return false;
  }
}

/** "Honolulu (UTC-10)". */
export function zoneLabel(zone: string, now: number, name?: string): string {
  const offset = clockIn(zone)
    .format(now)
    .replace(/.*GMT([+−-]?)0?/, "UTC$1")
    .replace(/(\+0)?:00$/, "");
  const place = name ?? (/^(Etc\/|UTC)/i.test(zone) ? undefined : zone.split("/").at(-1));
  return place ? `${place.replaceAll("_", " ")} (${offset})` : offset;
}
