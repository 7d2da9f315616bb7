import type { SavedJob } from "../../table/core/model/job.ts";
import type { RequestContext } from "../../table/core/model/request.ts";
import type { Table } from "../../table/core/model/table.ts";
import type { Result } from "../../table/core/request/result.ts";
import type { InteractionResponder } from "../channel/responder.ts";
import type { RenderContext } from "../render/context.ts";
import { callerContext } from "../render/message.ts";

/** An interaction, with what came of it. */
export interface Exchange {
  readonly responder: InteractionResponder;
  readonly context: RequestContext;
  readonly result: Exclude<Result, { kind: "needs-thread" }>;
  /** None if a control was used. */
  readonly command: { readonly aloud?: boolean; readonly asksForDm?: boolean } | undefined;
  readonly uploadLimit: number | undefined;
}

export function tableOf({ result, context }: Exchange): Table | undefined {
  return (result.kind === "done" && result.table) || context.participant?.table;
}

export function renderFor(exchange: Exchange): RenderContext {
  const { context, result } = exchange;
  const render = callerContext(context, tableOf(exchange));
  const job = jobOf(result);
  // The settings that say how they read have just been erased.
  return job?.kind === "erase-person"
    ? { ...render, language: job.language, plainText: job.plainText === true }
    : render;
}

export function jobOf(result: Result): SavedJob | undefined {
  const followUps = result.kind === "done" ? result.followUps : [];
  return followUps.find((each) => each.kind === "start-job")?.job;
}

/** Whether a result starts a job that answers its caller, in replies to the receipt. */
export function hasReplies(result: Result): boolean {
  const kind = jobOf(result)?.kind;
  return kind === "export" || kind === "erase-person";
}
