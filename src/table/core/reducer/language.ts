import { ENGLISH, type Language } from "../../../engine/language.ts";
import type { BaseState } from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import { announce, type ReducerContext, refuseWith, requireHost } from "./context.ts";

/** The state in a language. An English table's state names none. */
export function inTableLanguage(
  { language: _, ...state }: BaseState,
  language: Language = ENGLISH,
): BaseState {
  return language === ENGLISH ? state : { ...state, language };
}

export function setLanguage(context: ReducerContext, language: Language): void {
  const { match } = context;
  requireHost(context);
  if (language === (match.state.language ?? ENGLISH))
    refuseWith(md`That is already the table's language.`);
  match.state = inTableLanguage(match.state, language);
  announce(context, { type: "language", language });
}
