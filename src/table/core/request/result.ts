import type { Screen, ScreenForm } from "../../../engine/screen.ts";
import type { Markdown } from "../../../engine/text.ts";
import type { FollowUp } from "../model/operation.ts";
import type { RequestContext } from "../model/request.ts";
import type { Table } from "../model/table.ts";

/** What came of a request. */
export type Result = Answer & {
  /** Set if the request was put at another table than the one that it came from. */
  readonly context?: RequestContext;
};

type Answer =
  | { readonly kind: "look" | "refused" | "outdated"; readonly screen: Screen }
  | { readonly kind: "form"; readonly form: ScreenForm }
  /** It has been done already: a redelivery, or the second half of a double click. */
  | { readonly kind: "repeat" }
  /** Nothing is done yet. A thread of this name is to be made, and the request put again in it. */
  | { readonly kind: "needs-thread"; readonly name: string }
  | Done;

/** A request has been carried out and saved. */
export interface Done {
  readonly kind: "done";
  /** The caller's table as it now stands, if they still have one. */
  readonly table: Table | undefined;
  /** The keys of the tables that now have messages to send. */
  readonly pendingTables: readonly number[];
  /** Nothing may show who did it. */
  readonly isAnonymous: boolean;
  /** For the caller alone. */
  readonly receipt: Markdown | undefined;
  /** What the caller is shown next. Without it, the panel that was pressed is finished. */
  readonly screen: Screen | undefined;
  readonly followUps: readonly FollowUp[];
}

export const NOTHING_DONE: Done = {
  kind: "done",
  table: undefined,
  pendingTables: [],
  isAnonymous: false,
  receipt: undefined,
  screen: undefined,
  followUps: [],
};
