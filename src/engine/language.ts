import * as z from "zod";

/** Each language's name for itself, by its Discord locale. All but English have a file in `locales/`. */
export const LANGUAGES = {
  "en-US": "English",
  "es-ES": "Español",
  fr: "Français",
  de: "Deutsch",
  "pt-BR": "Português do Brasil",
} as const;

export const ENGLISH = "en-US";

/** English in other letters, to show text that escaped the catalogue. It is never offered. */
export const PSEUDO = "en-XA";

export type Language = keyof typeof LANGUAGES | typeof PSEUDO;

export const OFFERED = Object.keys(LANGUAGES) as (keyof typeof LANGUAGES)[];
export const Language: z.ZodType<Language> = z.enum([...OFFERED, PSEUDO]);

/** The language that serves a Discord locale, as `es-ES` does `es-419`. */
export function languageFor(locale: string | null | undefined): Language | undefined {
  if (locale === PSEUDO) return PSEUDO;
  const tongue = (tag: string): string | undefined => tag.split("-")[0];
  return (
    OFFERED.find((each) => each === locale) ??
    OFFERED.find((each) => tongue(each) === tongue(locale ?? ""))
  );
}

/**
 * The locale that `Intl` takes for a language. Our English is British: the day comes first, and a
 * list has no comma before its last item.
 */
export function intlLocale(language: Language): string {
  return language === ENGLISH || language === PSEUDO ? "en-GB" : language;
}

export function languageName(language: Language): string {
  return language === PSEUDO ? PSEUDO : LANGUAGES[language];
}
