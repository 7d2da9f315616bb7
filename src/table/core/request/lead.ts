import { goto } from "../../../engine/controls.ts";
import type { Goto, Step } from "../../../engine/flow.ts";
import { goTo, type Steps } from "../../../engine/follow.ts";
import { isTurn } from "../board/board.ts";
import type { Effect } from "../model/effect.ts";

/** The way straight into a person's turn, or their only next step, unless opening that would act. */
export function leadOf(
  [first, second]: readonly Step<Effect>[],
  all: Steps<Effect>,
  idOf: (id: string) => string,
): Goto | undefined {
  const target = first && (isTurn(first) || !second) ? goto(idOf(first.id)) : undefined;
  const kind = target && goTo(all, target)?.stop.kind;
  return kind === "panel" || kind === "form" ? target : undefined;
}
