import { md } from "../../engine/text.ts";
import type { ActionOf } from "./actions.ts";
import { announce, decline, type Move, requireHost } from "./move.ts";
import { BOUNDARY_LIMITS } from "./state.ts";

export function pause(move: Move): void {
  const { manners } = move.match;
  if (manners.pause) decline(md`Play is already paused. Nobody is told that you asked.`);
  manners.pause = { prompt: move.position };
  announce(move, { type: "paused" });
}

export function resume(move: Move): void {
  const { manners } = move.match;
  requireHost(move);
  if (!manners.pause) decline(md`Play is not paused, so just play on.`);
  delete manners.pause;
  announce(move, { type: "resumed" });
}

export function addBoundary(move: Move, { kind, text }: ActionOf<"boundary">): void {
  const { boundaries } = move.match.manners;
  if (boundaries.some((each) => each.kind === kind && each.text === text)) {
    decline(md`That is already on the list. Nobody is told that you asked.`);
  }
  if (boundaries.length >= BOUNDARY_LIMITS.count) {
    decline(
      md`The list is full at ${BOUNDARY_LIMITS.count}. You can still \`/pause\` at any time.`,
    );
  }
  boundaries.push({ kind, text });
  announce(move, { type: "boundary", kind, text });
}
