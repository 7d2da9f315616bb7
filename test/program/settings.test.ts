import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { PracticeSettings, readSettings, Settings } from "../../src/program/settings.ts";
import { shipped } from "../../src/root.ts";
import { scratch } from "./program.ts";

const TOKEN = "MTIz.abc-DEF.gh_ij";
const LINE = `DISCORD_TOKEN=${TOKEN}`;
const utf16 = (text) => Buffer.from(text, "utf16le");

function read(content, environment = {}, schema = Settings) {
  const file = join(scratch(), ".env");
  writeFileSync(file, content);
  return readSettings(schema, environment, file);
}

test.each(
  Object.entries({
    "double quotes": `DISCORD_TOKEN="${TOKEN}"`,
    "single quotes": `DISCORD_TOKEN='${TOKEN}'`,
    "curled quotes": `DISCORD_TOKEN=“${TOKEN}”`,
    spaces: `  DISCORD_TOKEN = ${TOKEN}  `,
    "invisible characters": `DISCORD_TOKEN=\u00a0${TOKEN}\u200b`,
    CRLF: `# Clowder\r\n${LINE}\r\n`,
    "CR alone": `# Clowder\r${LINE}\r`,
    "a byte-order mark": `\ufeff${LINE}`,
    "UTF-16": utf16(`\ufeff${LINE}\r\n`),
    "big-endian UTF-16": utf16(`\ufeff${LINE}\r\n`).swap16(),
    "an invisible character before its name": `\u200b${LINE}`,
    "a Bot prefix": `DISCORD_TOKEN=Bot ${TOKEN}`,
    "a quoted Bot prefix": `DISCORD_TOKEN=" bot  ${TOKEN} "`,
    export: `export ${LINE}`,
    "a comment after it": `${LINE} # mine`,
    "lower case": `discord_token=${TOKEN}`,
    "the example's empty line after it": `${LINE}\nDISCORD_TOKEN=\n`,
    "the example's empty line before it": `DISCORD_TOKEN=\n${LINE}\n`,
  }),
)("a token saved with %s is read", (_, content) => {
  expect(read(content).DISCORD_TOKEN).toBe(TOKEN);
});

test("the example gives the defaults, and names every setting", () => {
  const example = readFileSync(shipped(".env.example"), "utf8");
  expect(read(example)).toEqual({
    DATABASE_PATH: resolve("data/clowder.db"),
    ACTIONS_PER_SECOND: 20,
    DOUBLE_TAP_MS: 500,
    BACKUP_DAYS: 7,
    PRACTICE_PORT: 2287,
  });
  expect(example.match(/[A-Z_]+(?==)/g).sort()).toEqual(Object.keys(Settings.shape).sort());
});

test("the environment wins over the file, even when it is empty", () => {
  expect(read(LINE, { DISCORD_TOKEN: '"Bot other"' }).DISCORD_TOKEN).toBe("other");
  expect(read(LINE, { DISCORD_TOKEN: "" }).DISCORD_TOKEN).toBeUndefined();
});

test("values are taken as they are meant", () => {
  const content = "LOG_LEVEL=Debug\nDATABASE_PATH=~/cats.db\nDISCORD_API_URL=http://proxy/api/v10/";
  expect(read(content)).toMatchObject({
    LOG_LEVEL: "debug",
    DATABASE_PATH: join(homedir(), "cats.db"),
    DISCORD_API_URL: "http://proxy/api",
  });
});

test.each([
  [`${LINE} and more`, "DISCORD_TOKEN must be the token alone"],
  [TOKEN, /Line 1 of .* is not a setting/],
  [`${LINE}\nDISCORD_TOKEN=other`, /Line 2 of .* gives DISCORD_TOKEN a second value/],
  [`DISCORD_GUILD_ID=${TOKEN}`, "DISCORD_GUILD_ID must be the long number"],
  ["DISCORD_API_URL=localhost:8080", "DISCORD_API_URL must be an address"],
  ["ACTIONS_PER_SECOND=0", "ACTIONS_PER_SECOND must be a whole number from 1"],
  ["ACTIONS_PER_SECOND=1,000", "ACTIONS_PER_SECOND must be a whole number from 1"],
  ["METRICS_PORT=65536\nLOG_LEVEL=loud", /METRICS_PORT must .* LOG_LEVEL must be one of trace/],
  ["DATABASE_PATH=:memory:", "DATABASE_PATH must name a file"],
  ['DATABASE_PATH="C:\\new\\cats.db"', "without double quotes"],
])("%j is refused by name, and the token is not repeated", (content, words) => {
  expect(() => read(content)).toThrow(words);
  expect(() => read(content)).not.toThrow(TOKEN);
});

test.each(
  Object.entries({
    "Windows-1252": Buffer.from(`DATABASE_PATH=caf\xe9.db\n${LINE}`, "latin1"),
    "UTF-16 with no mark": utf16(LINE),
    "UTF-8 with UTF-16 appended": Buffer.concat([Buffer.from("# Clowder\n"), utf16(LINE)]),
    "UTF-16 that is cut short": utf16(`\ufeff${LINE}`).subarray(0, -1),
  }),
)("a file in %s is refused by name", (_, content) => {
  expect(() => read(content)).toThrow(/\.env is not text in UTF-8, .* Save it as UTF-8\.$/);
});

test("a file past the limit is refused, and a folder named .env is passed over", () => {
  expect(() => read("#".repeat(2 ** 20 + 1))).toThrow("1 MiB");
  const folder = join(scratch(), ".env");
  mkdirSync(folder);
  expect(readSettings(Settings, {}, folder).ACTIONS_PER_SECOND).toBe(20);
});

test("practice reads nothing of the real Discord, sound or not", () => {
  const settings = read(`${LINE} x\nDISCORD_GUILD_ID=x\nDISCORD_API_URL=x`, {}, PracticeSettings);
  expect(Object.keys(settings).join()).not.toContain("DISCORD");
});
