/** Events say which roll they came of, so that each is told under its own dice. */

import type { Check, Kitty, Source } from "../state.ts";
import type { RuleContext } from "../types.ts";

export function sourceOf({ player }: Kitty, check: Pick<Check, "call"> | undefined): Source {
  return { player, ...(check?.call !== undefined && { call: check.call }) };
}

/** A context whose events come of one roll. */
export function fromRoll(context: RuleContext, source: Source | undefined): RuleContext {
  return source ? { ...context, emit: (event) => context.emit({ ...event, source }) } : context;
}

/** A context whose events name no roll. */
export function withoutSources(context: RuleContext): RuleContext {
  return { ...context, emit: ({ source: _, ...event }) => context.emit(event) };
}
