import { act } from "../../engine/controls.ts";
import type { Act, Goto, Refuse } from "../../engine/flow.ts";
import type { GameTypes } from "../../engine/game.ts";
import type { Preferences } from "../../store/people.ts";
import type { TableAction } from "../reducer/actions.ts";
import type { Settings } from "../storage/table.ts";

/** Work at a table that is no part of play, and so stays out of its log. */
export type AdminOperation =
  | { readonly kind: "open"; readonly game: string }
  | { readonly kind: "status" }
  | {
      readonly kind: "export";
      /** The host asks for the seed too, which makes the game's end final. */
      readonly withSeed: boolean;
    }
  | { readonly kind: "delete" }
  | {
      readonly kind: "settings";
      readonly changes: Partial<Pick<Settings, "pictures" | "reminderHours">>;
    }
  | { readonly kind: "prefer"; readonly changes: Partial<Preferences> }
  | { readonly kind: "erase-me" };

/** Anything that a press can come to: an action of the game, an action of the table, or admin work. */
export type Operation =
  GameTypes["action"] | { readonly table: TableAction } | { readonly admin: AdminOperation };

/** What a command asks for. */
export type Intent = Act<Operation> | Refuse | Goto;

export function atTable(table: TableAction, next?: Goto): Act<Operation> {
  return act({ table }, next);
}

export function admin(what: AdminOperation, next?: Goto): Act<Operation> {
  return act({ admin: what }, next);
}
