/** Whose each text in a log is: its writer's, its character's player's, or nobody's if we ship it. */

import { SHEET } from "../../engine/authorship.ts";
import { present } from "../../engine/controls.ts";
import type { Game } from "../../engine/game.ts";
import { ENGLISH, type Language } from "../../engine/language.ts";
import { memoised } from "../../engine/memo.ts";
import { folded } from "../../engine/names.ts";
import { NO_HOST, ownerOf, type PlayerId } from "../../engine/seats.ts";
import { pathInSetting } from "../../engine/sequel.ts";
import { type TextMark, type TextPath, tidyLines } from "../../engine/user-text.ts";
import { inLanguage, shippedWords } from "../../engine/words.ts";
import type { Services } from "../core/model/services.ts";
import type { Table } from "../core/model/table.ts";
import { mapUserText, prepOf, type TableAction } from "../core/reducer/actions.ts";
import { slotId } from "../core/reducer/desk.ts";
import { kindsOf } from "../core/reducer/desk-kinds.ts";
import { type Deed, deedsOf } from "../core/storage/log.ts";

/** The writer of our own texts. No person has this id. */
export const NOBODY: PlayerId = NO_HOST;

/** One writing of a text. Its copies share this object. */
export interface Source {
  readonly writer: PlayerId;
  readonly isOnSheet: boolean;
  /** It was typed, but is also a text of ours, which a rule may have recognised. */
  readonly isStock: boolean;
}

export type SourcedChange = (
  text: string,
  source: Source,
  mark: TextMark,
  path: TextPath,
) => string;

export function slotSubject(id: number): string {
  return `desk.${id}`;
}

/**
 * Follows texts through a log. One is a copy only where the bot offered it: in a form that was filled
 * in, from a menu, or from the desk. Any other is its actor's own, whoever else has typed the same.
 */
export class Authors {
  /** The table's, at the latest entry. */
  language: Language = ENGLISH;
  readonly #game: Game;
  readonly #shippedTexts: readonly string[];
  readonly #bySubject = new Map<string, Map<string, Source>>();
  readonly #latest = new Map<string, Source>();
  readonly #stock = new Set<string>();
  readonly #shipped = new Set<string>();

  constructor({ game, features }: Pick<Table, "game" | "features">) {
    this.#game = game;
    this.#shippedTexts = features.flatMap((feature) => feature.shippedTexts?.(game) ?? []);
    this.#speak(ENGLISH);
  }

  /** Takes in each entry in turn, and gives its action with each text put through `change`. */
  read(deed: Deed, change: SourcedChange = (text) => text): TableAction {
    const { action } = deed;
    if ("language" in action && action.language) this.#speak(action.language);
    return mapUserText(this.#game, action, (text, mark, path) => {
      const { subject, offered } = this.#placeOf(deed, path);
      const source = this.#sourceOf(deed, text, path, subject, offered);
      if (subject && subject !== SHEET.key) {
        this.#bySubject.set(subject, (this.#bySubject.get(subject) ?? new Map()).set(text, source));
        if (path[0] !== "prep") this.#latest.set(text, source);
      }
      return change(text, source, mark, path);
    });
  }

  /** Whether `read` has to see this entry, if only `writerOf` is wanted. */
  isAboutShared({ action, position }: Deed): boolean {
    if (action.type !== "play" || action.prep) return true;
    return this.#game.authorship?.subjectOf(action.action, position) !== undefined;
  }

  /** Who wrote a text that stands under a subject, or with none named, anywhere in the game's world. */
  writerOf(text: string, subject?: string): PlayerId {
    return (subject ? this.#bySubject.get(subject) : this.#latest)?.get(text)?.writer ?? NOBODY;
  }

  #speak(language: Language): void {
    const game = this.#game;
    this.language = language;
    for (const text of game.authorship?.stock ?? [])
      this.#stock.add(folded(inLanguage(text, language)));
    for (const text of this.#shippedTexts)
      this.#shipped.add(tidyLines(shippedWords(text).in(language)));
    for (const { label } of kindsOf(game)) this.#shipped.add(inLanguage(label, language));
  }

  /** What a text is about, and the subjects whose texts were on offer for it. */
  #placeOf({ action, position }: Deed, path: TextPath): { subject?: string; offered: string[] } {
    const { sequel, authorship } = this.#game;
    if (action.type === "sequel") {
      const inSetting = pathInSetting(sequel, path);
      const subject = inSetting ? sequel?.subjectAt?.(action.setting, inSetting) : SHEET.key;
      return { subject, offered: [] };
    }
    if (action.type === "return") return { subject: SHEET.key, offered: [] };
    const prep = prepOf(action);
    const idAt = (nth: number): number =>
      (prep?.type === "put" ? prep.entries[nth]?.id : prep?.id) ?? slotId(position, nth);
    if (path[0] === "prep") {
      const subject = slotSubject(idAt(Number(path[2])));
      return { subject, offered: [subject] };
    }
    const own = action.type === "play" ? authorship?.subjectOf(action.action, position) : undefined;
    const fromDesk = prep?.type === "put" ? [...prep.entries.keys()] : prep ? [0] : [];
    const offered = present([...fromDesk.map(idAt).map(slotSubject), own?.offersOld && own.key]);
    return { subject: own?.key, offered };
  }

  #sourceOf(
    { action, actor }: Deed,
    text: string,
    path: TextPath,
    subject: string | undefined,
    offered: readonly string[],
  ): Source {
    const [isOnSheet, isStock] = [subject === SHEET.key, this.#stock.has(folded(text))];
    const by = (writer: PlayerId = NOBODY): Source => ({ writer, isOnSheet, isStock });
    if (isStock && subject && !isOnSheet) return by(NOBODY);
    if (action.type === "sequel" && isOnSheet)
      return by(ownerOf(action.characters[Number(path[1])]?.player ?? NOBODY));

    const writers = "writers" in action ? action.writers : undefined;
    const isFromDesk = path[0] === "action" && prepOf(action) !== undefined;
    const credited = isFromDesk ? undefined : (writers?.[path.join(".")] ?? writers?.[""]);
    if (credited || action.type === "sequel") return by(credited);

    const copied = offered.map((key) => this.#bySubject.get(key)?.get(text)).find(Boolean);
    return copied ?? by(path[0] === "prep" && this.#shipped.has(text) ? NOBODY : actor);
  }
}

const known = memoised((_: Table): { authors?: Authors } => ({}));

/** Learns who wrote what stands in a table's world and on its desk. Its log is read once, however often this is asked. */
export function authorsOf(services: Services, table: Table): Authors {
  const memo = known(table);
  if (memo.authors) return memo.authors;
  const authors = new Authors(table);
  for (const deed of deedsOf(services, table)) if (authors.isAboutShared(deed)) authors.read(deed);
  memo.authors = authors;
  return authors;
}
