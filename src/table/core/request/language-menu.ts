import { menu } from "../../../engine/controls.ts";
import type { Flow, Menu } from "../../../engine/flow.ts";
import { type Language, languageName, OFFERED } from "../../../engine/language.ts";
import { t, type Words } from "../../../engine/words.ts";
import type { Effect } from "../model/effect.ts";

/**
 * A menu of languages, each under its own name so that anyone can find theirs. `unset` is the way
 * back to none.
 */
export function languageMenu(
  unset: Words,
  next: (language: Language | undefined) => Flow<Effect>,
): Menu<Effect> {
  return menu(
    "language",
    t`Language`,
    [undefined, ...OFFERED],
    (language) =>
      language
        ? { value: language, label: languageName(language) }
        : { value: "unset", label: unset },
    next,
  );
}
