import { act } from "../../../engine/controls.ts";
import type { Act, Goto, Refuse } from "../../../engine/flow.ts";
import type { GameTypes } from "../../../engine/game.ts";
import type { Markdown } from "../../../engine/text.ts";
import type { Plain } from "../../../engine/words.ts";

import type { TableAction } from "../reducer/actions.ts";

/** What a request could mean, as for someone with several seats. */
export interface Question {
  /** Plain text, as each label is. */
  readonly title: Plain;
  readonly text?: Markdown;
  readonly choices: readonly { readonly label: Plain; readonly intent: Intent }[];
}

/** An `Operation` by its name, with its input. It may wait in a draft, as JSON. */
export interface Invocation {
  readonly operation: string;
  readonly input: unknown;
}

/** A request that is to be put at another table, by its id. */
export interface Visit {
  readonly visit: string;
  readonly intent: Intent;
}

/** What can be carried out at a table: an action of the game or the table, an operation, or a question. */
export type LocalEffect =
  GameTypes["action"] | { readonly table: TableAction } | Invocation | { readonly ask: Question };

/** Anything that a press can come to. */
export type Effect = LocalEffect | Visit;

/** What a command asks for. */
export type Intent = (Act<Effect> | Refuse | Goto) & {
  /** Done with its action, in one transaction, or not at all. */
  readonly also?: Invocation | undefined;
};

export function atTable(table: TableAction, next?: Goto): Act<Effect> {
  return act({ table }, next);
}

/** Puts a request at another table, which the caller has to be allowed to read. */
export function visit(tableId: string, intent: Intent): Act<Effect> {
  return act({ visit: tableId, intent });
}

/** Asks which is meant, or gives the only choice that there is. */
export function oneOf(title: Plain, choices: Question["choices"]): Intent | undefined {
  return choices.length > 1 ? act({ ask: { title, choices } }) : choices[0]?.intent;
}

/** The logged action that an effect is, if it is one. */
export function tableActionOf(effect: Effect): TableAction | undefined {
  if ("type" in effect) return { type: "play", action: { ...effect } };
  return "table" in effect ? effect.table : undefined;
}
