import type * as z from "zod";
import type { PlayerId } from "./seats.ts";
import type { TextPath } from "./user-text.ts";
import type { Plain } from "./words.ts";

/** What a finished game hands on to the next. A game without this has no sequels. */
export interface Sequel<State, Character, Action> {
  /** The fields of the state that carry over. Everyone may read them. */
  setting(state: State): Partial<State>;
  /**
   * A character as it would start a new game, naming no other player. It gives nothing if its story
   * is over.
   */
  rested(character: Character): Character | undefined;
  /** Where each of those two holds `FreeText`, so that erasing finds it. */
  readonly settingText: z.ZodRawShape;
  readonly characterText: z.ZodRawShape;
  /** Fields of a character that copy from the setting's field of that name. Their texts stay their writers'. */
  readonly copiedFields?: readonly string[];
  /** The key of the `Subject` that a text of the setting belongs to. */
  subjectAt?(setting: Partial<State>, path: TextPath): string;
  /** What an erased text there becomes, as in `Authorship`. */
  placeholder?(setting: Partial<State>, path: TextPath): Plain | undefined;
  /** The actions that set up again the secrets that the sequel's host knows. */
  secrets?(state: State, host: PlayerId): readonly Action[];
}

/**
 * Where in the setting a text of a sequel's opening belongs, given its path in that action. It gives
 * nothing for a text that is a character's own.
 */
export function pathInSetting(
  sequel: { readonly copiedFields?: readonly string[] } | undefined,
  path: TextPath,
): TextPath | undefined {
  if (path[0] === "setting") return path.slice(1);
  return sequel?.copiedFields?.includes(path[2] ?? "") ? path.slice(2) : undefined;
}
