/** Events as the journal and the storybook tell them: to a reader, with no prompts to the table. */

import type { Picture } from "./picture.ts";
import type { PlayerId } from "./seats.ts";
import { lines, type Markdown, type Text } from "./text.ts";
import type { Plain } from "./words.ts";

/**
 * The sort of a heading. A `part` holds scenes, as an episode does. A `chapter` stands beside them,
 * as an epilogue does.
 */
export type Division = "part" | "scene" | "chapter";

export type Beat = Heading | Title | Prose | Aside | Telling;

export interface Heading {
  readonly kind: "heading";
  readonly of: Division;
  /** The division's number, as plain text: "Scene 2". */
  readonly label: Plain;
  /** The division's name, as plain text. It is empty if there is none. */
  readonly title: Plain;
}

/** Names anew the latest division of its sort. */
export interface Title {
  readonly kind: "title";
  readonly of: Division;
  readonly title: Plain;
}

/** What happened in the story. */
export interface Prose {
  readonly kind: "prose";
  readonly text: Markdown;
  /**
   * What it is about. Before the first heading, only the latest prose on a topic is told, since
   * set-up gets redone.
   */
  readonly topic?: string;
  /** It is someone's coming or going, which is no story before the first heading. */
  readonly isPassing?: boolean;
}

/** What happened at the table, in small print. The text holds every fact that the picture does. */
export interface Aside {
  readonly kind: "aside";
  readonly text: Markdown;
  readonly picture?: Picture | undefined;
  /** What it comes to, without its dice or cards, for someone who is catching up. */
  readonly brief?: Markdown | undefined;
  /** It only leads up to a scene, as a proposal does, and goes once that scene opens. */
  readonly provisional?: boolean;
}

/** A player's own words about their character, shown as speech is. */
export interface Telling {
  readonly kind: "telling";
  readonly who: { readonly player: PlayerId; readonly name: string };
  readonly text: string;
}

export function heading(of: Division, label: Plain, title: Plain = ""): Heading {
  return { kind: "heading", of, label, title };
}

export function retitle(of: Division, title: Plain): Title {
  return { kind: "title", of, title };
}

/** A beat of the story's own prose. With no text, it is left out. */
export function prose(...texts: Text[]): Prose {
  return { kind: "prose", text: lines(...texts) };
}

/** Someone's coming or going. */
export function passing(text: Markdown): Prose {
  return { kind: "prose", text, isPassing: true };
}

export function aside(text: Markdown, picture?: Picture, brief?: Markdown): Aside {
  return { kind: "aside", text, picture, brief };
}

export function provisional(text: Markdown): Aside {
  return { kind: "aside", text, provisional: true };
}

export function telling(who: Telling["who"], text: string): Telling {
  return { kind: "telling", who, text };
}
