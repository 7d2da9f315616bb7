/** Reads a pack as people write one, and names the line and field of each mistake. */
import { isMap, isScalar } from "yaml";
import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { PREP_LIMITS, type PrepEntry } from "../../engine/prep.ts";
import { clip } from "../../engine/text.ts";
import { tidy } from "../../engine/user-text.ts";
import { isSameEntry, kindsOf } from "./kinds.ts";
import { PACK_LIMITS, PACK_VERSION, type Pack, packSchema } from "./pack-format.ts";
import { type Mistake, type Path, readYaml, type Yaml } from "./pack-yaml.ts";

export type Reading = { readonly pack: Pack } | { readonly mistakes: readonly Mistake[] };

export function readPack(bytes: Uint8Array, games: readonly Game[]): Reading {
  const yaml = readYaml(bytes);
  if (Array.isArray(yaml)) return { mistakes: yaml };
  const fault = (path: Path, problem: string): Reading => ({
    mistakes: [mistakeAt(yaml, path, problem)],
  });
  const given = (key: string): unknown => Object(yaml.nodeAt([key])).value;
  if (!isMap(yaml.document.contents) || given("pack") === undefined)
    return fault(["pack"], `A pack starts with the line “pack: ${PACK_VERSION}”.`);
  if (Number(given("pack")) > PACK_VERSION)
    return fault(
      ["pack"],
      `This Clowder reads packs of version ${PACK_VERSION}. That one needs a newer Clowder.`,
    );
  const game = games.find(({ id }) => id === given("game"));
  if (!game) return fault(["game"], `Choose one of: ${games.map(({ id }) => id).join(", ")}.`);

  const schema = packSchema(game);
  const parse = (): z.ZodSafeParseResult<Record<string, unknown>> =>
    schema.safeParse(yaml.document.toJS({ maxAliasCount: PACK_LIMITS.aliases + 1 }), {
      error: plainly,
    });
  let result: ReturnType<typeof parse>;
  try {
    result = parse();
    if (result.error?.issues.filter((issue) => takeAsMeant(yaml, issue)).length) result = parse();
  } catch (error) {
    // This is how the library refuses aliases that multiply.
    if (!(error instanceof ReferenceError)) throw error;
    return { mistakes: [{ problem: `Its aliases make more than ${PACK_LIMITS.aliases} copies.` }] };
  }
  if (result.success) return entriesFrom(yaml, game, result.data);
  const mistakes = result.error.issues.flatMap((issue) =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => mistakeAt(yaml, [...issue.path, key], issue.message))
      : mistakeAt(yaml, issue.path, issue.message),
  );
  return { mistakes: mistakes.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}

/** `name: 007` means that text, `heals: yes` means true, and `cute: "3"` means the number. */
function takeAsMeant(yaml: Yaml, issue: z.core.$ZodIssue): boolean {
  const node = issue.code === "invalid_type" && yaml.nodeAt(issue.path);
  if (issue.code !== "invalid_type" || !isScalar(node) || node.source === undefined) return false;
  const { source } = node;
  if (issue.expected === "string") node.value = source;
  else if (issue.expected === "number" && /^\d+$/.test(source)) node.value = Number(source);
  else if (issue.expected === "boolean" && /^(yes|no)$/i.test(source))
    node.value = /yes/i.test(source);
  else return false;
  return true;
}

const EXPECTED: Readonly<Record<string, string>> = {
  string:
    "This should be text. Text that holds “: ” or starts with a bracket needs quotes around it.",
  array: "This should be a list, with “- ” before each item.",
  object: "This should be a group of fields, such as “name: …”.",
  boolean: "This should be true or false.",
};

function plainly(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined ? "This is missing." : EXPECTED[issue.expected];
    case "invalid_value":
      return `Choose one of: ${issue.values.join(", ")}.`;
    case "too_big":
      return `This takes at most ${issue.maximum}.`;
    case "too_small":
      return `This needs at least ${issue.minimum}.`;
    case "unrecognized_keys": {
      const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      return `There is no such field. Those here are: ${known.join(", ")}.`;
    }
    default:
      return undefined;
  }
}

function mistakeAt(yaml: Yaml, path: Path, problem: string): Mistake {
  const parts = path.map((part) =>
    typeof part === "number" ? `[${part + 1}]` : `.${clip(tidy(String(part)), 30)}`,
  );
  return { line: yaml.lineOf(path), field: parts.join("").slice(1) || undefined, problem };
}

function entriesFrom(yaml: Yaml, game: Game, data: Record<string, unknown>): Reading {
  const placed = kindsOf(game).flatMap(({ id, key }) =>
    [data[key] ?? []].flat().map((fields, at) => ({
      path: [key, at, "name"],
      entry: { kind: id, ...fields } as PrepEntry,
    })),
  );
  const entries = placed.map(({ entry }) => entry);
  if (entries.length === 0)
    return {
      mistakes: [{ problem: "This pack holds nothing. Give it a hook, scenes or a cast." }],
    };
  if (entries.length > PREP_LIMITS.entries)
    return {
      mistakes: [
        {
          problem: `A pack holds at most ${PREP_LIMITS.entries} entries, and this has ${entries.length}.`,
        },
      ],
    };
  const mistakes = placed
    .filter(({ entry }, at) => entries.findIndex((other) => isSameEntry(game, entry, other)) < at)
    .map(({ path }) => mistakeAt(yaml, path, "An earlier entry in this list has the same name."));
  return mistakes.length > 0 ? { mistakes } : { pack: { game, entries } };
}

/** The same words for the bot and the command line. */
export function mistakeLines(mistakes: readonly Mistake[], most: number): string[] {
  const shown = mistakes.slice(0, most).map(({ line, field, problem }) => {
    if (line === undefined) return problem;
    return field ? `Line ${line}, ${field}: ${problem}` : `Line ${line}: ${problem}`;
  });
  return mistakes.length > most ? [...shown, `And ${mistakes.length - most} more.`] : shown;
}
