import type { Picture } from "./picture.ts";
import type { PlayerId } from "./seats.ts";
import type { Markdown } from "./text.ts";
import type { Plain } from "./words.ts";

/** Something to read: the board, a hand, a sheet. */
export interface Page {
  /** The page's heading, as plain text. */
  readonly title: Plain;
  readonly text?: Markdown;
  /** Headed parts beneath the text. One with no text is left out. */
  readonly sections?: readonly Section[];
  readonly picture?: Picture;
  /**
   * Whose portrait goes in the corner of a private page with no picture: a player's character, or
   * any of the cast.
   */
  readonly portrait?: { readonly player: PlayerId } | { readonly id: string };
  /** Plain text, in small print. */
  readonly footnote?: Plain | undefined;
}

export interface Section {
  /** The section's heading, as plain text. */
  readonly heading: Plain;
  readonly text: Markdown;
}

/** Among those whom news calls, it stands for whoever runs the scene: the Captain, MC or GM. */
export const SCENE_RUNNER: PlayerId = "scene-runner";

/** An event, put into words. */
export interface News {
  readonly text: Markdown;
  readonly picture?: Picture;
  /**
   * It starts a message of its own, as a roll or a scene does. Other news is added to the message
   * before it, unless people have written since.
   */
  readonly opens?: boolean;
  /**
   * Whose roll it tells of, as a player's id. All of that action's news then shares a message with
   * the latest that `opens` this topic, and with no other news.
   */
  readonly topic?: string;
  /** Progress that the board already shows: it goes in no message. */
  readonly quiet?: boolean;
  /** Those whose turn it now is, though play does not wait for them. */
  readonly pings?: readonly PlayerId[];
  /** Those who now tell what it means: as their characters, unless it is `SCENE_RUNNER`. Play does not wait for them. */
  readonly narrators?: readonly PlayerId[];
  /** Plain text for the scene or chapter that it opens. It heads that in the book, if `story` does not. */
  readonly chapter?: Plain;

  /** It showed the table something that was secret, which an undo cannot hide again. */
  readonly reveals?: boolean;
}

/** One rule, move or sheet for `/help`. */
export interface Topic {
  /** Names a topic whose title is a player's text, which no control may hold. */
  readonly key?: string;
  readonly title: Plain;
  readonly text: Markdown;
  /** What we do where the rule text is silent. It is shown marked as ours. */
  readonly ruling?: Markdown;
}
