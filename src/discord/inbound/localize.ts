/** Commands keep their names. Discord shows their descriptions and choices in each reader's language. */
import { readCatalogue } from "../../engine/catalogue.ts";
import { ENGLISH, OFFERED } from "../../engine/language.ts";

/** Discord's limit for either. */
const COMMAND_TEXT_LIMIT = 100;

/** A command, an option or a choice. */
export interface Described {
  readonly name: string;
  readonly description?: string;
  readonly options?: readonly Described[] | undefined;
  readonly choices?: readonly Described[] | undefined;
}

export function textsOf({ description, options = [], choices = [] }: Described): string[] {
  return [
    ...(description ? [description] : []),
    ...choices.map(({ name }) => name).filter((name) => /\p{L}/u.test(name)),
    ...options.flatMap(textsOf),
  ];
}

/** By their English, and then by locale. */
const translations = new Map<string, Record<string, string>>();

/** The catalogues are read and let go, so that a language that nobody uses takes no memory. */
function lookUp(texts: readonly string[]): void {
  for (const language of OFFERED.filter((each) => each !== ENGLISH)) {
    const catalogue = readCatalogue(language, texts);
    for (const english of texts) {
      const text = catalogue.get(english);
      // One that is too long would make Discord refuse every command.
      const isFit = text && text !== english && text.length <= COMMAND_TEXT_LIMIT;
      // Copied, since a slice of the file would keep all of it in memory.
      const found = isFit ? { [language]: structuredClone(text) } : {};
      translations.set(english, { ...translations.get(english), ...found });
    }
  }
}

export function localized(definitions: readonly Described[]): object[] {
  const unknown = definitions.flatMap(textsOf).filter((text) => !translations.has(text));
  if (unknown.length > 0) lookUp(unknown);
  const field = (name: string, english = ""): object => {
    const byLocale = translations.get(english) ?? {};
    return Object.keys(byLocale).length > 0 ? { [`${name}_localizations`]: byLocale } : {};
  };
  const localize = ({ options, choices, ...rest }: Described): object => ({
    ...rest,
    ...field("description", rest.description),
    ...(options && { options: options.map(localize) }),
    ...(choices && { choices: choices.map((each) => ({ ...each, ...field("name", each.name) })) }),
  });
  return definitions.map(localize);
}
