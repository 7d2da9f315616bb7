/** What is wrong with a catalogue, given the messages that the source has. */
import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { messageKey } from "../../src/engine/catalogue.ts";
import type { Message } from "./extract.ts";

export function problemsOf(
  catalogue: ReadonlyMap<string, string>,
  messages: readonly Message[],
): string[] {
  const byKey = new Map(messages.map((each) => [messageKey(each.english, each.context), each]));
  return [
    ...[...catalogue.keys()].filter((key) => !byKey.has(key)).map((key) => `unused: ${key}`),
    ...[...byKey].flatMap(([key, message]) => {
      const problem = problemOf(message, catalogue.get(key));
      return problem ? `${problem}: ${key}` : [];
    }),
  ];
}

/** The longest that a person's or a character's name can be. */
const NAME = 32;

function problemOf(
  { english, place, notes }: Message,
  text: string | undefined,
): string | undefined {
  if (!text) return "missing";
  const [ours, theirs] = [argumentsOf(english), argumentsOf(text)];
  if (!ours || !theirs) return "not valid ICU";
  if (ours.join() !== theirs.join()) return `has the arguments {${theirs}}, not {${ours}}`;
  if (commandsIn(english) !== commandsIn(text)) return "names different commands";
  if (count(text, "**") % 2 > 0 || count(text, "`") % 2 > 0) return "leaves formatting open";
  const room = place ? Math.max(place.room, lengthOf(english)) : Number.POSITIVE_INFINITY;
  if (lengthOf(text) > room) return `is longer than ${room}`;
  // Where Discord has a limit, a long name may lose its own end, but must not push ours out.
  const names = notes.filter((note) => /name\b|nameOf/.test(note)).map((note) => note.slice(0, 3));
  const longest = names.reduce(
    (filled, name) => (filled.endsWith(name) ? filled : filled.replace(name, "x".repeat(NAME))),
    text,
  );
  if (place && !place.isAdvised && lengthOf(longest) > room)
    return `is longer than ${room} with a name of ${NAME}`;
  return undefined;
}

function argumentsOf(message: string): string[] | undefined {
  const namesIn = (element: MessageFormatElement): string[] => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const forms = "options" in element ? Object.values(element.options) : [];
    return [element.value, ...forms.flatMap(({ value }) => value.flatMap(namesIn))];
  };
  try {
    return [...new Set(parse(message, { ignoreTag: true }).flatMap(namesIn))].sort();
  } catch {
    return undefined;
  }
}

/** With each plural's longest form, and without what the arguments will add. */
function lengthOf(message: string): number {
  const total = (elements: MessageFormatElement[]): number =>
    elements.reduce((sum, element) => {
      if ("options" in element)
        return sum + Math.max(...Object.values(element.options).map(({ value }) => total(value)));
      return sum + (element.type === TYPE.literal ? element.value.length : 1);
    }, 0);
  return total(parse(message, { ignoreTag: true }));
}

/** Their names are not translated. */
function commandsIn(message: string): string {
  return [...new Set(message.match(/(?<=`)\/[a-z]+/g))].sort().join();
}

function count(text: string, mark: string): number {
  return text.split(mark).length - 1;
}
