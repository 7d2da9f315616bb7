/** Finds every message: in the source, in the commands' definitions, and in the shipped adventures. */

import { readdirSync, readFileSync } from "node:fs";
import { parse } from "@babel/parser";
import { type Node, type TaggedTemplateExpression, traverse } from "@babel/types";
import { COMMANDS } from "../../commands/index.ts";
import { textsOf } from "../../src/discord/inbound/localize.ts";
import { messageKey } from "../../src/engine/catalogue.ts";
import { isMessage, messageOf, type Plural, plural } from "../../src/engine/words.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { shipped } from "../../src/root.ts";
import { shippedTexts } from "../../src/table/features/prep/adventures.ts";
import { COMMAND, type Place, placeOf } from "./places.ts";

export interface Message {
  readonly english: string;
  readonly context?: string | undefined;
  readonly files: readonly string[];
  readonly place?: Place | undefined;
  /** For the translator, such as what each placeholder holds. */
  readonly notes: readonly string[];
}

const LONGEST_NOTE = 50;

export function extractMessages(): Message[] {
  const messages = new Map<string, Message>();
  for (const message of [...sourceFiles().flatMap(inFile), ...inCommands(), ...inAdventures()]) {
    const key = messageKey(message.english, message.context);
    const first = messages.get(key) ?? message;
    const [place] = [first.place ?? [], message.place ?? []].flat().sort((a, b) => a.room - b.room);
    messages.set(key, { ...first, place, files: [...first.files, ...message.files] });
  }
  return [...messages.values()];
}

function sourceFiles(): string[] {
  return ["commands", "src"]
    .flatMap((folder) =>
      readdirSync(shipped(folder), { recursive: true, encoding: "utf8" }).map(
        (path) => `${folder}/${path.replaceAll("\\", "/")}`,
      ),
    )
    .filter((path) => path.endsWith(".ts") && !path.startsWith("src/practice/"))
    .sort();
}

function inCommands(): Message[] {
  return COMMANDS.flatMap(({ definition }) => {
    const command = definition.toJSON();
    const notes = [`/${command.name}`];
    return textsOf(command).map((english) => ({
      english,
      files: ["commands"],
      place: COMMAND,
      notes,
    }));
  });
}

function inAdventures(): Message[] {
  return shippedTexts(GAMES).map(({ file, text }) => ({ english: text, files: [file], notes: [] }));
}

function inFile(file: string): Message[] {
  const source = readFileSync(shipped(file), "utf8");
  return source.includes("`") ? messagesIn(source, file) : [];
}

export function messagesIn(source: string, file: string): Message[] {
  const messages: Message[] = [];
  const placed = new Set<Node>();
  const fail = (node: Node, why: string): never => {
    throw new Error(`${file}:${node.loc?.start.line}: ${why}`);
  };
  const pluralOf = (node: Node): Plural | undefined => {
    const [, one, other] = argumentsOf(node, "plural") ?? [];
    if (!one) return undefined;
    placed.add(node);
    return one.type === "StringLiteral" && other?.type === "StringLiteral"
      ? plural(0, one.value, other.value)
      : fail(node, "A plural's forms must be written out");
  };
  const noteOf = (node: Node, at: number): string => {
    const { start, end } = argumentsOf(node, "plural")?.[0] ?? node;
    const code = source.slice(start ?? 0, end ?? 0).replace(/\s+/g, " ");
    return `{${at}}: ${code.slice(0, LONGEST_NOTE).trim()}`;
  };

  traverse(parse(source, { sourceType: "module", plugins: ["typescript"] }), (node, above) => {
    if (argumentsOf(node, "plural") && !placed.has(node))
      fail(node, "A plural must stand directly in a message");
    const tag = node.type === "TaggedTemplateExpression" && tagOf(node);
    if (!tag) return;
    const literals = node.quasi.quasis.map(({ value }) => value.cooked ?? "");
    const parts = node.quasi.expressions.map(pluralOf);
    if (!isMessage(literals, parts)) return;
    const notes = node.quasi.expressions.map(noteOf);
    const place = placeOf([...above.map((each) => each.node), node]);
    messages.push({ english: messageOf(literals, parts), ...tag, files: [file], place, notes });
  });
  return messages;
}

function tagOf({ tag }: TaggedTemplateExpression): Pick<Message, "context"> | undefined {
  if (tag.type === "Identifier") return ["t", "md"].includes(tag.name) ? {} : undefined;
  const [context] = argumentsOf(tag, "inContext") ?? [];
  return context?.type === "StringLiteral" ? { context: context.value } : undefined;
}

function argumentsOf(node: Node, name: string): readonly Node[] | undefined {
  const isCall =
    node.type === "CallExpression" &&
    node.callee.type === "Identifier" &&
    node.callee.name === name;
  return isCall ? node.arguments : undefined;
}
