/** What a game says of its texts, so that the table knows whose each one is. */

import type { Maybe } from "./controls.ts";
import type { Markdown } from "./text.ts";
import type { Plain } from "./words.ts";

/** What an action's texts are about. */
export interface Subject {
  /** Names one thing that several people may write for, such as the house sheet. */
  readonly key: string;
  /** The action's form or menu offers that thing's texts, so one that comes back is still its writer's. */
  readonly offersOld?: boolean;
}

/** The actor's own character. Its texts are its player's, wherever they came from. */
export const SHEET: Subject = { key: "sheet" };

export interface Authorship<Action, View> {
  /**
   * What an action's texts are about. With no subject, an action's texts are simply its actor's.
   * `position` is its place in the log.
   */
  subjectOf(action: Action, position: number): Subject | undefined;
  /** Texts of ours that a player can pick, or that a rule recognises. In the shared world they are nobody's. */
  readonly stock: readonly Plain[];
  /** What an erased text in this field becomes, where a blank or a mere mark would not play well. */
  placeholder?(action: Action, field: string): Plain | undefined;
  /** Tells the host what erasing has left to rename, from the public view before and after it. */
  toRename?(before: View, after: View): readonly Maybe<Markdown>[];
}
