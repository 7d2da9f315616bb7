import type * as z from "zod";
import type { Game } from "../../../engine/game.ts";
import { PlayerId } from "../../../engine/seats.ts";
import { md } from "../../../engine/text.ts";
import { issue, issueWords } from "../../../engine/user-text.ts";
import { t } from "../../../engine/words.ts";
import { TableAction } from "./actions.ts";
import { refuseWith } from "./context.ts";
import { changeSchema } from "./desk-changes.ts";

export function parseAction(game: Game, raw: TableAction): TableAction {
  if (raw.type === "adjust" && raw.prep)
    return parse(TableAction, { ...raw, prep: parse(changeSchema(game), raw.prep) });
  if (raw.type !== "play" && raw.type !== "prep") return parse(TableAction, raw);
  const credit = raw.writers && { writers: raw.writers };
  const seat = raw.seat && { seat: parse(PlayerId, raw.seat) };
  if (raw.type === "prep")
    return { type: "prep", prep: parse(changeSchema(game), raw.prep), ...credit, ...seat };
  return {
    type: "play",
    ...credit,
    action: parse(game.rules.action, raw.action),
    ...seat,
    ...(raw.prep && { prep: parse(changeSchema(game), raw.prep) }),
  };
}

function parse<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value, { error: plainly });
  if (result.success) return result.data;
  return refuseWith(
    md`${issueWords(result.error.issues[0]?.message ?? "")} Change it and try again.`,
  );
}

/** Words for a field that has no message of its own. */
function plainly(fault: z.core.$ZodRawIssue): string {
  const field = fault.path?.findLast((part) => typeof part === "string");
  if (field === undefined) return issue(t`I can't take that value.`);
  if (fault.code === "too_small")
    return issue(t`“${field}” needs at least ${Number(fault.minimum)}.`);
  if (fault.code === "too_big") return issue(t`“${field}” takes at most ${Number(fault.maximum)}.`);
  return issue(t`“${field}” can't take that value.`);
}
