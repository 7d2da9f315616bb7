import { act } from "../../../engine/controls.ts";
import type { Act, Goto } from "../../../engine/flow.ts";
import type { Screen } from "../../../engine/screen.ts";
import type { Markdown } from "../../../engine/text.ts";
import type { Invocation, LocalEffect } from "./effect.ts";
import type { SavedJob } from "./job.ts";
import type { OutboxItem } from "./outbox-item.ts";
import type { RequestContext } from "./request.ts";
import type { Table } from "./table.ts";

export interface Document {
  readonly name: string;
  readonly contentType: string;
  readonly data: Uint8Array;
}

/**
 * Work that is no part of play, and so is not logged, replayed or undone. It throws `Refused` to
 * refuse. `runOperation` gives it a transaction, and sees to the outbox and the quota.
 */
export interface Operation<Input = never> {
  /** No two share one. */
  readonly name: string;
  /** Does the work. If the input has a `text`, a refusal hands that back to its writer. */
  run(context: RequestContext, input: Input, interactionId: string): Outcome;
}

/** What an operation has changed, and what it answers. */
export interface Changes {
  /** The table that it was about, as it now stands. */
  readonly table: Table | undefined;
  /** For that table's channel. Even with no events, it has the board drawn again. */
  readonly news?: OutboxItem | OutboxItem[];
  /** The tables whose players' DMs are now out of date. */
  readonly staleDms?: readonly Table[];
  /** What it has stored for the caller, which counts against their quota. */
  readonly stored?: string | Uint8Array | undefined;
  /** For the caller alone. */
  readonly receipt?: Markdown | undefined;
  /** Something more to ask the caller, above whatever panel follows. */
  readonly question?: Screen | undefined;
  readonly followUps?: readonly FollowUp[];
}

/** What happens once the caller has their answer. */
export type FollowUp =
  | { readonly kind: "start-job"; readonly job: SavedJob }
  /** A small file, for the caller alone. */
  | { readonly kind: "send-file"; readonly file: Document }
  /** Words for a table's channel, where it can't say them itself. */
  | { readonly kind: "announce"; readonly table: Table; readonly screen: Screen }
  /** Removes the messages of a table that is gone. */
  | { readonly kind: "clear-table"; readonly key: number };

/** An operation gives its changes, or else what the request comes to instead. */
export type Outcome =
  | Changes
  | { readonly instead: LocalEffect }
  | { readonly look: Screen }
  /** A thread of this name is to be made, and the request put again in it. */
  | { readonly needsThread: string };

export function operation<Input>(name: string, run: Operation<Input>["run"]): Operation<Input> {
  return { name, run };
}

/** Asks for an operation, as the end of a flow or as a command's intent. */
export function invoke<Input>(
  { name }: Operation<Input>,
  input: NoInfer<Input>,
  next?: Goto,
): Act<Invocation> {
  return act({ operation: name, input }, next);
}
