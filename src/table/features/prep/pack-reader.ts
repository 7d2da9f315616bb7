/** Reads a pack as people write one, and names the line and field of each mistake. */

import { isMap, isScalar } from "yaml";
import * as z from "zod";
import type { Game } from "../../../engine/game.ts";
import { named } from "../../../engine/names.ts";
import { PREP_LIMITS, type PrepEntry } from "../../../engine/prep.ts";
import { clip } from "../../../engine/text.ts";
import { issue as asMessage, issueWords, tidy } from "../../../engine/user-text.ts";
import { inContext, type Plain, t, type Words } from "../../../engine/words.ts";
import { isSameEntry, kindsOf } from "../../core/reducer/desk-kinds.ts";
import { fieldNamesOf, PACK_LIMITS, PACK_VERSION, type Pack, packSchema } from "./pack-format.ts";
import type { Mistake } from "./pack-mistakes.ts";
import { type Path, readYaml, type Yaml } from "./pack-yaml.ts";
import { flawsIn } from "./script-check.ts";

export type PackResult = { readonly pack: Pack } | { readonly mistakes: readonly Mistake[] };

export function readPack(bytes: Uint8Array, games: readonly Game[]): PackResult {
  const yaml = readYaml(bytes);
  if (Array.isArray(yaml)) return { mistakes: yaml };
  const fault = (path: Path, problem: Plain): PackResult => ({
    mistakes: [mistakeAt(yaml, path, problem)],
  });
  const given = (key: string): unknown => Object(yaml.nodeAt([key])).value;
  if (!isMap(yaml.document.contents) || given("pack") === undefined)
    return fault(["pack"], t`A pack starts with the line “pack: ${PACK_VERSION}”.`);
  if (Number(given("pack")) > PACK_VERSION)
    return fault(
      ["pack"],
      t`This Clowder reads packs of version ${PACK_VERSION}. That one needs a newer Clowder.`,
    );
  const game = named(games, String(given("game")), ({ id, title }) => [id, title]);
  if (!game) return fault(["game"], t`Choose one of: ${games.map(({ id }) => id).join(", ")}.`);

  const swallowed = yaml.swallowed(fieldNamesOf(game, Number(given("pack"))));
  if (swallowed.length > 0) return { mistakes: swallowed };
  yaml.document.set("game", game.id);

  const schema = packSchema(game);
  const parse = (): z.ZodSafeParseResult<Record<string, unknown>> =>
    schema.safeParse(yaml.document.toJS({ maxAliasCount: PACK_LIMITS.aliases + 1 }), {
      error: (issue) => asMessage(plainly(issue)),
    });
  let result: ReturnType<typeof parse>;
  try {
    result = parse();
    if (result.error?.issues.filter((issue) => takeAsMeant(yaml, issue)).length) result = parse();
  } catch (error) {
    // This is how the library refuses aliases that multiply.
    if (!(error instanceof ReferenceError)) throw error;
    return {
      mistakes: [{ problem: t`Its aliases make more than ${PACK_LIMITS.aliases} copies.` }],
    };
  }
  if (result.success) return entriesFrom(yaml, game, result.data);
  const { issues } = result.error;
  const unfit = new Set(issues.filter(isWrongType).map(({ path }) => path.join()));
  const fields = fieldNamesOf(game);
  const mistakes = issues.flatMap((issue) => {
    const problem = issueWords(issue.message);
    if (issue.code === "unrecognized_keys")
      return issue.keys.map((key) =>
        mistakeAt(
          yaml,
          [...issue.path, key],
          issue.path.length === 0 && fields.has(key) ? ADRIFT : problem,
        ),
      );
    // Text in the place of a list would also be called too long a list.
    return isWrongType(issue) || !unfit.has(issue.path.join())
      ? mistakeAt(yaml, issue.path, problem)
      : [];
  });
  return { mistakes: mistakes.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}

const ADRIFT = t`This field belongs to an entry. Indent it to line up with that entry's other fields.`;

function isWrongType({ code }: z.core.$ZodIssue): boolean {
  return code === "invalid_type";
}

/**
 * Mends a value that YAML misread: `name: 007` means that text, `heals: Yes` true, `cute: "3"` the
 * number, and `portrait: Human` that choice.
 */
function takeAsMeant(yaml: Yaml, issue: z.core.$ZodIssue): boolean {
  const node = yaml.nodeAt(issue.path);
  if (!isScalar(node) || node.source === undefined) return false;
  const { source } = node;
  if (issue.code === "invalid_value") {
    const choice = named(issue.values, source, (value) => [String(value)]);
    node.value = choice ?? node.value;
    return choice !== undefined;
  }
  if (issue.code !== "invalid_type") return false;
  if (issue.expected === "string") node.value = source;
  else if (issue.expected === "number" && /^\d+$/.test(source)) node.value = Number(source);
  else if (issue.expected === "boolean" && /^(yes|no)$/i.test(source))
    node.value = /yes/i.test(source);
  else return false;
  return true;
}

const EXPECTED: Readonly<Record<string, Words>> = {
  string: t`This should be text. Text that holds “: ” or starts with a bracket needs quotes around it.`,
  array: t`This should be a list, with “- ” before each item.`,
  object: t`This should be a group of fields, such as “name: …”.`,
  boolean: inContext("true and false are YAML, and stay in English")`This should be true or false.`,
  number: t`This should be a whole number.`,
  int: t`This should be a whole number.`,
};

const UNFIT = t`This value does not fit here.`;

function plainly(issue: z.core.$ZodRawIssue): Words {
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined ? t`This is missing.` : (EXPECTED[issue.expected] ?? UNFIT);
    case "invalid_value":
      return t`Choose one of: ${issue.values.join(", ")}.`;
    case "too_big":
      return t`This takes at most ${Number(issue.maximum)}.`;
    case "too_small":
      return t`This needs at least ${Number(issue.minimum)}.`;
    case "unrecognized_keys": {
      const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      return t`There is no such field. Those here are: ${known.join(", ")}.`;
    }
    default:
      return UNFIT;
  }
}

function mistakeAt(yaml: Yaml, path: Path, problem: Plain): Mistake {
  const parts = path.map((part) =>
    typeof part === "number" ? `[${part + 1}]` : `.${clip(tidy(String(part)), 30)}`,
  );
  return { line: yaml.lineOf(path), field: parts.join("").slice(1) || undefined, problem };
}

function entriesFrom(yaml: Yaml, game: Game, data: Record<string, unknown>): PackResult {
  const placed = kindsOf(game).flatMap(({ id, key }) =>
    [data[key] ?? []].flat().map((fields, at) => ({
      path: [key, at],
      entry: { kind: id, ...fields } as PrepEntry,
    })),
  );
  const entries = placed.map(({ entry }) => entry);
  if (entries.length === 0)
    return {
      mistakes: [{ problem: t`This pack holds nothing. Give it a hook, scenes or a cast.` }],
    };
  if (entries.length > PREP_LIMITS.entries)
    return {
      mistakes: [
        {
          problem: t`A pack holds at most ${PREP_LIMITS.entries} entries, and this has ${entries.length}.`,
        },
      ],
    };
  const mistakes = placed
    .filter(({ entry }, at) => entries.findIndex((other) => isSameEntry(game, entry, other)) < at)
    .map(({ path }) =>
      mistakeAt(yaml, [...path, "name"], t`An earlier entry in this list has the same name.`),
    );
  for (const { entry, path, problem } of mistakes.length > 0 ? [] : flawsIn(game, entries))
    mistakes.push(
      mistakeAt(yaml, [...(placed[entries.indexOf(entry)]?.path ?? []), ...path], problem),
    );
  return mistakes.length > 0 ? { mistakes } : { pack: { game, entries } };
}

/** Words a pack's mistakes, alike for the bot and the command line. */
export function mistakeLines(mistakes: readonly Mistake[], most: number): Plain[] {
  const shown = mistakes.slice(0, most).map(({ line, field, problem }) => {
    if (line === undefined) return problem;
    return field ? t`Line ${line}, ${field}: ${problem}` : t`Line ${line}: ${problem}`;
  });
  return mistakes.length > most ? [...shown, t`And ${mistakes.length - most} more.`] : shown;
}
