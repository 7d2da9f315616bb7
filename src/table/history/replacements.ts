/** What takes the place of an erased text. It is stored as the player's words were, in the table's language. */

import type { Game } from "../../engine/game.ts";
import type { Language } from "../../engine/language.ts";
import { folded } from "../../engine/names.ts";
import { PREP_LIMITS } from "../../engine/prep.ts";
import { pathInSetting } from "../../engine/sequel.ts";
import { clip } from "../../engine/text.ts";
import { lengthOf, type TextMark, type TextPath } from "../../engine/user-text.ts";
import { inLanguage, type Plain, t } from "../../engine/words.ts";
import { prepOf, type TableAction } from "../core/reducer/actions.ts";
import { kindNamed } from "../core/reducer/desk-kinds.ts";
import type { Source } from "./authors.ts";

function erasedMark(language: Language, count = 1): string {
  return (count === 1 ? t`[erased]` : t`[erased ${count}]`).in(language);
}

/** Room for a number after a label. */
const NUMBER_ROOM = 4;

/**
 * Picks placeholders. One text always gets the same placeholder, and no two are alike, since a game may
 * refuse a name that is taken.
 */
export class Replacements {
  readonly #game: Game;
  readonly #language: Language;
  readonly #taken: Set<string>;
  readonly #given = new Map<string, string>();
  readonly #names = new WeakMap<Source, string>();
  readonly #counts = new Map<string, number>();

  /** `taken` holds the game's short texts, folded. */
  constructor(game: Game, language: Language, taken: ReadonlySet<string>) {
    this.#game = game;
    this.#language = language;
    this.#taken = new Set(taken);
  }

  of(action: TableAction, text: string, source: Source, mark: TextMark, path: TextPath): string {
    const copied = this.#names.get(source);
    const label = this.#labelFor(action, path);
    if (label === "" || (label === undefined && mark.mayBeBlank)) return "";
    // A foe that came from the desk has one name in both places.
    if (copied && lengthOf(copied) <= (mark.limit ?? copied.length)) return copied;
    if (label === undefined)
      return this.#fresh(text, "", (count) => erasedMark(this.#language, count));
    const name = clip(
      inLanguage(label, this.#language),
      (mark.limit ?? PREP_LIMITS.name) - NUMBER_ROOM,
    );
    const placeholder = this.#fresh(text, name, (count) =>
      count === 1 ? name : `${name} ${count}`,
    );
    this.#names.set(source, placeholder);
    return placeholder;
  }

  #labelFor(action: TableAction, path: TextPath): Plain | undefined {
    const game = this.#game;
    const field = path.findLast((key) => !/^\d+$/.test(key)) ?? "";
    if (action.type === "sequel") {
      const inSetting = pathInSetting(game.sequel, path);
      return inSetting && game.sequel?.placeholder?.(action.setting, inSetting);
    }
    if (action.type === "play" && path[0] === "action")
      return game.authorship?.placeholder?.(action.action, field);
    const prep = prepOf(action);
    const entry =
      prep?.type === "put" &&
      path.length === 5 &&
      field === "name" &&
      prep.entries[Number(path[2])]?.entry;
    return entry ? kindNamed(game, entry.kind).label : undefined;
  }

  #fresh(text: string, series: string, numbered: (count: number) => string): string {
    const key = `${series}\n${text}`;
    let placeholder = this.#given.get(key);
    while (placeholder === undefined) {
      const count = (this.#counts.get(series) ?? 0) + 1;
      this.#counts.set(series, count);
      if (!this.#taken.has(folded(numbered(count)))) placeholder = numbered(count);
    }
    this.#given.set(key, placeholder);
    this.#taken.add(folded(placeholder));
    return placeholder;
  }
}
