import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { inSources } from "../stack-trace.ts";
import { Failure, print, printError } from "./terminal.ts";
import { VERSION } from "./version.ts";

const OPTIONS = {
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
  force: { type: "boolean" },
  channel: { type: "string" },
} as const;
type Option = keyof typeof OPTIONS;

interface Subcommand {
  readonly about: string;
  readonly takes?: "FILE" | "FILE...";
  readonly options?: readonly Option[];
  /** Runs the command. Each loads only what it needs, so checking a record never loads discord.js. */
  run(files: readonly string[], given: Partial<Record<Option, unknown>>): Promise<void>;
}

const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  start: {
    about: "Run the bot, or the practice table if DISCORD_TOKEN is not set (the default)",
    run: async () => (await import("./start.ts")).start(),
  },
  practice: {
    about: "Play in a browser, with no Discord account",
    run: async () => (await import("./start.ts")).startPractising(),
  },
  doctor: {
    about:
      "Check settings, database, token and commands, and print the invite link;\n--channel ID also tries each kind of message there",
    options: ["channel"],
    async run(_, { channel }) {
      if (channel !== undefined && !/^\d{15,20}$/.test(String(channel)))
        throw new UsageError("Usage: clowder doctor --channel ID, with a channel's numeric id");
      await (await import("./doctor.ts")).doctor(
        channel === undefined ? undefined : String(channel),
      );
    },
  },
  verify: {
    about: "Check a finished game's record, given whole or as all its parts",
    takes: "FILE...",
    run: async (files) => (await import("./verify.ts")).verifyFiles(files),
  },
  backup: {
    about: "Copy the database, even while the bot runs; --force replaces FILE",
    takes: "FILE",
    options: ["force"],
    run: async ([file = ""], { force }) =>
      (await import("./backup.ts")).backup(file, force === true),
  },
  restore: {
    about: "Put a backup in the database's place, while the bot is stopped",
    takes: "FILE",
    run: async ([file = ""]) => (await import("./backup.ts")).restore(file),
  },
  "pack check": {
    about: "Name the line and field of each mistake in a pack",
    takes: "FILE",
    run: async ([file = ""]) => (await import("./pack.ts")).checkPack(file),
  },
  "pack schema": {
    about: "Print the JSON Schema of packs",
    run: async () => (await import("./pack.ts")).printPackSchema(),
  },
  health: {
    about: "Ask the running bot, on METRICS_PORT, whether it is well",
    run: async () => (await import("./health-check.ts")).checkHealth(),
  },
};

class UsageError extends Failure {}

function usageOf(name: string, { takes }: Subcommand): string {
  return takes ? `${name} ${takes}` : name;
}

function help(): void {
  print(
    "Clowder, an unofficial Discord bot that runs three cat role-playing games",
    "",
    "Usage: clowder [COMMAND]",
    "",
    ...Object.entries(SUBCOMMANDS).map(
      ([name, command]) =>
        `  ${usageOf(name, command).padEnd(18)}${command.about.replace("\n", `\n${" ".repeat(20)}`)}`,
    ),
    "  --help, --version",
    "",
    "Settings come from the environment and from .env. docs/operations.md lists them.",
  );
}

/** Resolves a path from where the command was typed, since `npm run verify` moves to the checkout. */
function asTyped(name: string, path: string): string {
  const { npm_lifecycle_event: script, INIT_CWD: typedIn } = process.env;
  return script === name && typedIn ? resolve(typedIn, path) : path;
}

async function dispatch(args: readonly string[]): Promise<void> {
  // Not strict, since which options are known depends on the command.
  const { values, positionals, tokens } = parseArgs({
    args,
    options: OPTIONS,
    strict: false,
    tokens: true,
  });
  const words = Object.hasOwn(SUBCOMMANDS, positionals.slice(0, 2).join(" ")) ? 2 : 1;
  const name = positionals.length > 0 ? positionals.slice(0, words).join(" ") : "start";
  const files = positionals.slice(words);
  if (name === "help" || values.help) return help();
  if (values.version) return print(VERSION);

  const command = Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined;
  if (name === "pack") throw new UsageError("Usage: clowder pack check FILE");
  if (!command) throw new UsageError(`There is no command "${name}"; clowder --help lists them.`);
  const stray = tokens.find(
    (token) =>
      token.kind === "option" &&
      ((token.inlineValue && token.name !== "channel") ||
        !command.options?.some((option) => option === token.name)),
  );
  if (stray) {
    throw new UsageError(
      `There is no option ${args[stray.index]} here; clowder --help lists them.`,
    );
  }
  const fits =
    command.takes === "FILE..." ? files.length > 0 : files.length === (command.takes ? 1 : 0);
  if (!fits || files.includes("")) throw new UsageError(`Usage: clowder ${usageOf(name, command)}`);
  await command.run(
    files.map((file) => asTyped(name, file)),
    values,
  );
}

/**
 * Runs a command line, and gives the exit status: 0, 1 for a failure, or 2 for one that makes no
 * sense.
 */
export async function run(args: readonly string[]): Promise<number> {
  // The database and its copies hold every secret, so they are for their owner alone.
  process.umask(0o077);
  try {
    await dispatch(args);
    return 0;
  } catch (error) {
    if (error instanceof Failure) printError(error.message);
    // The stack alone, since an error's other fields may hold a request.
    else printError(...inSources(String(error instanceof Error ? error.stack : error)).split("\n"));
    return error instanceof UsageError ? 2 : 1;
  }
}

/** Loads all that the bot needs to start, and starts nothing, so that the build can save its bytecode. */
export function preload(): Promise<unknown> {
  return Promise.all([import("./start.ts"), import("./serve.ts")]);
}
