import { act } from "../../../engine/controls.ts";
import type { Act, Goto, Refuse } from "../../../engine/flow.ts";
import type { GameTypes } from "../../../engine/game.ts";
import type { Language } from "../../../engine/language.ts";
import type { Looks } from "../../../engine/portrait.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { Markdown } from "../../../engine/text.ts";
import type { Plain } from "../../../engine/words.ts";
import type { Preferences } from "../../../store/people.ts";
import type { BookOperation } from "../../features/book/keeping.ts";
import type { ZoneChoice } from "../../features/meeting/time/read-zone.ts";
import type { ServerSettings } from "../../features/server/settings.ts";
import type { TableAction } from "../reducer/actions.ts";
import type { Settings } from "../storage/tables.ts";

/** What is said at a table. `as` names a voice other than the speaker's own. */
export type SpeechOperation =
  | { readonly kind: "say"; readonly text: string; readonly as: string | undefined }
  | { readonly kind: "whisper"; readonly to: PlayerId; readonly text: string }
  | { readonly kind: "spotlight"; readonly to: PlayerId; readonly text: string | undefined }
  | { readonly kind: "edit-speech"; readonly messageId: string; readonly text: string }
  | { readonly kind: "remove-speech"; readonly messageId: string };

export type PortraitChange =
  | { readonly kind: "looks"; readonly looks: Partial<Looks> }
  | { readonly kind: "upload"; readonly png: Uint8Array }
  | { readonly kind: "reset" | "remove" };

export interface Opening {
  readonly kind: "open";
  readonly game: string;
  /** The pitch. */
  readonly text?: string | undefined;
  /** When it starts, as typed. */
  readonly when?: string | undefined;
  readonly seats?: number | undefined;
  readonly language?: Language | undefined;
  readonly inThread?: boolean | undefined;
}

/** Takes one passage, or all of one person's, out of the story, or puts that back. */
export interface Strike {
  readonly kind: "strike";
  readonly of: { readonly passage: number } | { readonly author: PlayerId };
  readonly isStruck: boolean;
}

export type Scheduling = "adjourn" | "schedule";

/** Work at a table that is no part of play, and so stays out of its log. */
export type AdminOperation =
  | SpeechOperation
  | Opening
  | { readonly kind: "sequel" }
  | { readonly kind: "pitch"; readonly text: string }
  | { readonly kind: "server"; readonly changes: Partial<ServerSettings> }
  | { readonly kind: "status" }
  | {
      readonly kind: "export";
      /** The host asks for the seed too, which makes the game's end final. */
      readonly withSeed: boolean;
    }
  | { readonly kind: "post-book" }
  | BookOperation
  | { readonly kind: "export-pack" }
  | { readonly kind: "preview-pack"; readonly bytes: Uint8Array }
  | { readonly kind: "delete" }
  | { readonly kind: "recover"; readonly id: string }
  | Strike
  | { readonly kind: "portrait"; readonly id: string; readonly change: PortraitChange }
  | {
      readonly kind: "settings";
      readonly changes: Partial<
        Pick<Settings, "chat" | "pictures" | "plainText" | "reminderHours">
      >;
    }
  | { readonly kind: "prefer"; readonly changes: Partial<Preferences> }
  | { readonly kind: "erase-me" };

/** A time as it was typed, with the zone if that was asked for. It comes to an action of the table. */
export interface TypedTime {
  readonly kind: "time";
  readonly what: Scheduling;
  readonly text: string;
  readonly zone?: string | undefined;
}

/** A place's name that could mean several zones. It comes to a question. */
export interface UnsureZone {
  readonly kind: "which-zone";
  readonly choices: readonly ZoneChoice[];
}

/** What a request could mean, as for someone with several seats. */
export interface Question {
  /** Plain text, as each label is. */
  readonly title: Plain;
  readonly text?: Markdown;
  readonly choices: readonly { readonly label: Plain; readonly intent: Intent }[];
}

/** Anything that a press can come to: an action of the game or the table, admin work, or a question. */
export type Operation =
  | GameTypes["action"]
  | { readonly table: TableAction }
  | { readonly admin: AdminOperation | TypedTime | UnsureZone }
  | { readonly ask: Question };

/** What a command asks for. */
export type Intent = (Act<Operation> | Refuse | Goto) & {
  /** Done with its action, in one transaction, or not at all. */
  readonly also?: AdminOperation | undefined;
};

export function atTable(table: TableAction, next?: Goto): Act<Operation> {
  return act({ table }, next);
}

export function admin(what: AdminOperation | TypedTime | UnsureZone, next?: Goto): Act<Operation> {
  return act({ admin: what }, next);
}

/** Asks only if there is a choice. */
export function oneOf(title: Plain, choices: Question["choices"]): Intent | undefined {
  return choices.length > 1 ? act({ ask: { title, choices } }) : choices[0]?.intent;
}

export function tableActionOf(operation: Operation): TableAction | undefined {
  if ("type" in operation) return { type: "play", action: { ...operation } };
  return "table" in operation ? operation.table : undefined;
}
