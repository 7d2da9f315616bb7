import { hostOf } from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import type { ActionOf } from "./actions.ts";
import { announce, type ReducerContext, refuseWith, requireHost } from "./context.ts";
import { BOUNDARY_LIMITS, type Boundary } from "./state.ts";

export function pause(context: ReducerContext): void {
  const { tableState } = context.match;
  if (tableState.pause) refuseWith(md`Play is already paused. Nobody is told that you asked.`);
  tableState.pause = { prompt: context.position };
  announce(context, { type: "paused" });
}

export function resume(context: ReducerContext): void {
  const { tableState } = context.match;
  requireHost(context);
  if (!tableState.pause) refuseWith(md`Play is not paused, so just play on.`);
  delete tableState.pause;
  announce(context, { type: "resumed" });
}

export function addBoundary(context: ReducerContext, { kind, text }: ActionOf<"boundary">): void {
  const { boundaries } = context.match.tableState;
  if (boundaries.some((each) => each.kind === kind && each.text === text)) {
    refuseWith(md`That is already on the list. Nobody is told that you asked.`);
  }
  if (boundaries.length >= BOUNDARY_LIMITS.count) {
    refuseWith(
      md`The list is full at ${BOUNDARY_LIMITS.count}. You can still \`/pause\` at any time.`,
    );
  }
  boundaries.push({ kind, text });
  const { tableState } = context.match;
  tableState.lifted &&= tableState.lifted.filter(
    (each) => each.kind !== kind || each.text !== text,
  );
  announce(context, { type: "boundary", kind, text });
}

/** Removes a line or veil. The host is named for it, and anyone can put it back unnamed. */
export function dropBoundary(
  context: ReducerContext,
  { kind, text }: ActionOf<"drop-boundary">,
): void {
  requireHost(context);
  liftBoundary(context, { kind, text });
  announce(context, { type: "boundary-dropped", kind, text, by: hostOf(context.match.state) });
}

export function liftBoundary(
  { match: { tableState } }: ReducerContext,
  { kind, text }: Boundary,
): void {
  const { boundaries, lifted = [] } = tableState;
  const at = boundaries.findIndex((each) => each.kind === kind && each.text === text);
  if (at < 0) refuseWith(md`That is no longer on the list.`);
  tableState.lifted = [...lifted, ...boundaries.splice(at, 1)].slice(-BOUNDARY_LIMITS.count);
}
