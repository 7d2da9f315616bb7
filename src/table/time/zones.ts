/** Time zones, which are always kept as IANA names, since Node 20 takes no others. */
import { inPlainForms } from "../../engine/names.ts";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const REGIONS = ["Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Pacific"];

/** What people call a zone that is named for some other city. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  "America/New_York":
    "eastern,est,edt,et,nyc,new york city,nueva york,nova york,boston,miami,atlanta,philadelphia,washington dc",
  "America/Chicago": "central,cst,cdt,ct,houston,dallas,austin,minneapolis,new orleans",
  "America/Denver": "mountain,mst,mdt,mt,salt lake city",
  "America/Los_Angeles":
    "pacific,pst,pdt,pt,la,california,san francisco,san diego,seattle,las vegas",
  "America/Toronto": "ottawa,quebec",
  "America/Edmonton": "calgary",
  "America/Sao_Paulo": "rio,rio de janeiro,brasilia,belo horizonte,brt",
  "America/Mexico_City": "ciudad de mexico,cdmx,mexiko stadt",
  "Pacific/Honolulu": "hawaii,hst",
  "Pacific/Auckland": "new zealand,wellington",
  "Europe/London": "uk,bst,londres,england,scotland,wales,edinburgh,glasgow,manchester",
  "Europe/Berlin":
    "cet,cest,germany,munich,hamburg,frankfurt,cologne,mez,mesz,deutschland,munchen,koln",
  "Europe/Madrid": "barcelona,valencia,sevilla",
  "Europe/Lisbon": "lisboa,porto",
  "Europe/Vienna": "wien",
  "Europe/Zurich": "bern,geneve",
  "Europe/Brussels": "bruxelles",
  "Europe/Rome": "italy,milan",
  "Europe/Paris": "france,lyon,marseille",
  "Asia/Kolkata": "india,delhi,new delhi,mumbai,bangalore,bengaluru,chennai",
  "Asia/Shanghai": "china,beijing",
  "Asia/Tokyo": "japan,osaka",
  "Australia/Sydney": "aest,aedt",
};

function clockIn(timeZone: string): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
}

function minutesIn(offset: string): number | undefined {
  const [, sign, hours, minutes = 0] = /([+−–-]) ?(\d{1,2})(?:[:.]?([0-5]\d))?$/.exec(offset) ?? [];
  if (!sign) return undefined;
  return (sign === "+" ? 1 : -1) * (Number(hours) * 60 + Number(minutes));
}

/** In minutes east of UTC. */
export function offsetAt(zone: string, time: number): number {
  return minutesIn(clockIn(zone).format(time)) ?? 0;
}

/** When a zone's clocks show `wall`, which is given as if in UTC: never or twice, as they change. */
export function momentsOf(wall: number, zone: string): number[] {
  const offsets = new Set([wall - DAY, wall + DAY].map((time) => offsetAt(zone, time)));
  return [...offsets].flatMap((offset) => {
    const time = wall - offset * MINUTE;
    return offsetAt(zone, time) === offset ? time : [];
  });
}

function isZone(name: string): boolean {
  try {
    clockIn(name);
    return true;
  } catch {
    return false;
  }
}

function plain(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\p{M}.']/gu, "")
    .replace(/[\s_-]+/g, " ")
    .trim()
    .toLowerCase();
}

/** The offsets in use that are no whole hour, each by a place that keeps it. */
const PART_HOURS = [
  "Pacific/Marquesas",
  "America/St_Johns",
  "Asia/Tehran",
  "Asia/Kabul",
  "Asia/Kolkata",
  "Asia/Kathmandu",
  "Asia/Yangon",
  "Australia/Eucla",
  "Australia/Darwin",
  "Australia/Adelaide",
  "Pacific/Chatham",
];

function zoneAtOffset(minutes: number, now: number): string | undefined {
  if (minutes === 0) return "UTC";
  if (minutes % 60 !== 0) return PART_HOURS.find((zone) => offsetAt(zone, now) === minutes);
  // These names have the opposite sign.
  return [`Etc/GMT${minutes > 0 ? "-" : "+"}${Math.abs(minutes) / 60}`].find(isZone);
}

/** Reads a city, a zone's name, or an offset such as `UTC+5:30`. */
export function readZone(typed: string, now: number): string | undefined {
  const text = inPlainForms(typed).trim();
  if (/^(utc|gmt|z)$/i.test(text)) return "UTC";
  if (/^(utc|gmt)? ?[+−–-] ?[\d:.]+$/i.test(text)) {
    const minutes = minutesIn(text);
    return minutes === undefined ? undefined : zoneAtOffset(minutes, now);
  }
  const name = plain(text.split(",")[0] ?? "").replace(/( standard| daylight)? time$/, "");
  const spelt = name.replace(/\b\w/g, (letter) => letter.toUpperCase()).replaceAll(" ", "_");
  return (
    Object.keys(OTHER_NAMES).find((zone) => OTHER_NAMES[zone]?.split(",").includes(name)) ??
    Intl.supportedValuesOf("timeZone").find((zone) => `/${plain(zone)}`.endsWith(`/${name}`)) ??
    // That list has only one name for each zone, and often the older: Kiev, not Kyiv.
    [...REGIONS.map((region) => `${region}/${spelt}`), ...(text.includes("/") ? [text] : [])].find(
      isZone,
    )
  );
}

/** "Honolulu (UTC-10)". */
export function zoneLabel(zone: string, now: number): string {
  const offset = clockIn(zone)
    .format(now)
    .replace(/.*GMT([+−-]?)0?/, "UTC$1")
    .replace(/(\+0)?:00$/, "");
  const place = /^(Etc\/|UTC)/i.test(zone) ? undefined : zone.split("/").at(-1);
  return place ? `${place.replaceAll("_", " ")} (${offset})` : offset;
}
