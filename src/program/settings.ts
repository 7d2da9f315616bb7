import { homedir } from "node:os";
import { resolve } from "node:path";
import * as z from "zod";
import { LOG_LEVELS } from "../log.ts";
import { cleanValue, readEnvFile } from "./env-file.ts";
import { Failure } from "./terminal.ts";

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .refine((number) => number >= least && number <= most, error);
}

const Port = wholeNumber(0, 65_535);

export const Settings = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => cleanValue(token.replace(/^Bot\s+/i, "")))
    .refine((token) => /^[\w.+/=-]+$/.test(token), "must be the token alone, with no other text")
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: "must be an address such as http://127.0.0.1:8080/api" })
    // The client adds the version itself.
    .transform((url) => url.replace(/(\/v10)?\/*$/, ""))
    .optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{15,20}$/, "must be the long number that Discord's Copy Server ID gives")
    .optional(),
  DATABASE_PATH: z
    .string()
    .refine((path) => path !== ":memory:" && !/[\\/]$/.test(path), "must name a file")
    .regex(/^\P{Cc}*$/u, "holds a control character. Write a Windows path without double quotes")
    .transform((path) => resolve(path.replace(/^~(?=[\\/])/, homedir)))
    .prefault("data/clowder.db"),
  ACTIONS_PER_SECOND: wholeNumber(1, 1_000_000).default(20),
  DOUBLE_TAP_MS: wholeNumber(0, 5000).default(500),
  BACKUP_DAYS: wholeNumber(0, 3650).default(7),
  PRACTICE_PORT: Port.default(2287),
  METRICS_PORT: Port.optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`))
    .optional(),
});
export type Settings = z.infer<typeof Settings>;

/** The practice table's settings, which leave out the way to the real Discord. */
export const PracticeSettings = Settings.omit({
  DISCORD_TOKEN: true,
  DISCORD_API_URL: true,
  DISCORD_GUILD_ID: true,
});
export type PracticeSettings = z.infer<typeof PracticeSettings>;

/**
 * Reads the settings that `schema` picks. The environment wins over the file, even where it is
 * empty, and an empty setting is an absent one. No message repeats a value.
 */
export function readSettings<Schema extends z.ZodObject>(
  schema: Schema,
  environment: NodeJS.ProcessEnv = process.env,
  file = ".env",
): z.infer<Schema> {
  const names = Object.keys(schema.shape);
  const saved = readEnvFile(file, names);
  const given = names.map((name) => [name, cleanValue(environment[name] ?? saved[name] ?? "")]);
  const result = schema.safeParse(Object.fromEntries(given.filter(([, value]) => value)));
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join()} ${message}.`);
  throw new Failure(problems.join(" "));
}
