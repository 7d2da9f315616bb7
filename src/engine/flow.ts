import type { Page } from "./page.ts";
import type { Prompt } from "./seats.ts";
import type { Markdown } from "./text.ts";
import type { Plain } from "./words.ts";

/**
 * A button's colour. Green is the expected next step, blue another way to move play on. Grey looks
 * things up or steps back. Red destroys, and asks first.
 */
export type Tone = "green" | "blue" | "grey" | "red";

/** Something that one viewer may do now. Buttons, "waiting on" and test players all come from these. */
export interface Step<A> {
  /** Names the step in posted controls, in letters, digits, `.` and `-`. */
  readonly id: string;
  readonly prompt: Prompt;
  /** What its button says, as plain text. */
  readonly label: Plain;
  readonly tone: Tone;
  /**
   * Where it is offered. `next`: under the board's first button, which goes straight to a step
   * that is due or timely, or to the only one, and otherwise lists them. `board`: a shared button of its own, for up to two steps that
   * only look things up and that everyone has. `menu`: under More. `link`: where a panel or command
   * leads to it.
   */
  readonly place: "next" | "board" | "menu" | "link";
  /** Play waits for this. Its owner's panel is brought to it. */
  readonly due?: boolean;
  /**
   * A due step that is its owner's all through free play. Nobody is shown as awaited for it, but it
   * is still settled for someone who is away or skipped.
   */
  readonly unhurried?: boolean;
  /**
   * Its moment has come, though play does not wait. Its owner's panel is brought to it, once for
   * each prompt, and nobody is pinged.
   */
  readonly timely?: boolean;
  /** Why this viewer may not do it, and what to do instead. A disabled step is never offered. */
  readonly disabledReason?: Markdown | undefined;
  open(): Flow<A>;
}

/**
 * What follows a press: a tree, built afresh from the view each time. A control holds only its
 * path through the tree, so it outlives the process.
 */
export type Flow<A> = Stop<A> | Draft<A> | Redraft | Goto;

/** Where a press comes to rest. */
export type Stop<A> = Act<A> | Panel<A> | Form<A> | Refuse;

export interface Act<A> {
  readonly kind: "act";
  readonly action: A;
  /** A step to show the actor afterwards, if it is then open to them and is a panel. */
  readonly next?: Goto | undefined;
}

/** A private page with controls. */
export interface Panel<A> {
  readonly kind: "panel";
  readonly page: Page;
  readonly controls: readonly Control<A>[];
}

export interface Form<A> {
  readonly kind: "form";
  /** The form's heading, as plain text. It is cut at 45 characters. */
  readonly title: Plain;
  /** The form's questions: one to five. */
  readonly fields: readonly Field[];
  submit(answers: Answers): Act<A> | Refuse;
}

export interface Refuse {
  readonly kind: "refuse";
  readonly reason: Markdown;
}

/** A choice made over several presses. The draft rides in the controls, so it is short and no secret. */
export interface Draft<A> {
  readonly kind: "draft";
  readonly initial: string;
  show(draft: string): Flow<A>;
}

export interface Redraft {
  readonly kind: "redraft";
  readonly draft: string;
}

/** Carries on in another of the viewer's steps, along `path`. */
export interface Goto {
  readonly kind: "goto";
  readonly step: string;
  readonly path: readonly string[];
}

export type Control<A> = Button<A> | Menu<A> | Link;

export interface Button<A> {
  readonly kind: "button";
  /**
   * Names the button in a path. Like a draft and an option's value, it is letters, digits, `.` and
   * `-`.
   */
  readonly key: string;
  readonly label: Plain;
  readonly tone: Tone;

  /**
   * The facts on show that a press relies on, and no secret. If they have changed by the time it is
   * pressed, the panel is shown again instead.
   */
  readonly basis?: unknown;
  next(): Flow<A>;
}

export interface Option {
  readonly value: string;
  readonly label: Plain;
  readonly description?: Plain | undefined;
  readonly chosen?: boolean;
}

/** How many options must be chosen: exactly one, unless stated. */
export interface Picks {
  readonly min?: number;
  readonly max?: number;
}

/**
 * A list to choose from. One with no options is left out, and one that takes a single pick may have
 * more than 25.
 */
export interface Menu<A> extends Picks {
  readonly kind: "menu";
  readonly key: string;
  readonly placeholder: Plain;
  readonly options: readonly Option[];
  /** The facts on show that a choice relies on, as for a button. */
  readonly basis?: unknown;
  next(values: readonly string[]): Flow<A>;
}

/** Another step's own button, shown only while the viewer may take that step. */
export interface Link {
  readonly kind: "link";
  readonly step: string;
}

export type Field = TextField | ChoiceField;

interface BaseField {
  readonly key: string;
  /** The field's question. It is cut at 45 characters. */
  readonly label: Plain;
  readonly hint?: Plain | undefined;
}

export interface TextField extends BaseField {
  readonly kind: "text";
  readonly limit: number;
  /** A fitting answer, shown in the empty box. */
  readonly example: Plain;
  readonly value?: string | undefined;
  readonly long?: boolean;
  readonly optional?: boolean;
}

/** A form's list to choose from. With `min: 0`, it may be left empty. */
export interface ChoiceField extends BaseField, Picks {
  readonly kind: "choice";
  readonly options: readonly Option[];
}

export interface Answers {
  /** What was typed, or the one option chosen; empty if nothing was. */
  text(key: string): string;
  choices(key: string): readonly string[];
}
