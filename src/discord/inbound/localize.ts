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

/** The catalogues are read and let go, so that a language that nobody uses takes no memory. */
export function localized(definitions: readonly Described[]): object[] {
  const translations = new Map(
    definitions.flatMap(textsOf).map((text) => [text, {} as Record<string, string>]),
  );
  for (const language of OFFERED.filter((each) => each !== ENGLISH)) {
    const catalogue = readCatalogue(language);
    for (const [english, byLocale] of translations) {
      const text = catalogue.get(english);
      // One that is too long would make Discord refuse every command.
      if (text && text !== english && text.length <= COMMAND_TEXT_LIMIT) byLocale[language] = text;
    }
  }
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
