import type { Screen, ScreenForm } from "../../../engine/screen.ts";
import type { Markdown } from "../../../engine/text.ts";
import type { Document } from "../../history/files.ts";
import type { SavedJob } from "../storage/jobs.ts";
import type { Reader } from "../storage/reader.ts";
import type { Table } from "../storage/tables.ts";

/** What came of a request. */
export type Result =
  | { readonly kind: "look" | "refused" | "outdated"; readonly screen: Screen }
  | { readonly kind: "form"; readonly form: ScreenForm }
  /** It has been done already: a redelivery, or the second half of a double click. */
  | { readonly kind: "repeat" }
  | Done;

export interface Done {
  readonly kind: "done";
  /** The caller's table as it now stands, if they still have one. */
  readonly table?: Table | undefined;
  /** The keys of the tables that now have messages to send. */
  readonly pendingTables: readonly number[];
  /** The key of a table that is gone, and whose messages are to go too. */
  readonly deletedTable?: number;
  /** For the caller alone. */
  readonly receipt?: Markdown | undefined;
  /** The receipt, with the panel that follows. Without one, the panel that was pressed is finished. */
  readonly screen?: Screen | undefined;
  /** Something more to ask the caller, above whatever follows. */
  readonly question?: Screen | undefined;
  /** Nothing is done yet. A thread of this name is to be made, and the request put again in it. */
  readonly threadName?: string;
  /** For the channel, when there is no table left to tell it. */
  readonly farewell?: Screen;
  /** How the caller reads, where the settings that said so have just been erased. */
  readonly reader?: Reader;
  readonly anonymous?: boolean;
  /** A small file for the caller alone. */
  readonly file?: Document;
  /** Saved, and to be started once the caller has their answer. */
  readonly job?: SavedJob | undefined;
}

export function doneAt(table: Table): Done {
  return { kind: "done", table, pendingTables: [table.row.key] };
}
