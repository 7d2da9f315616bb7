/** Bringing back a deleted game. It belongs to the channel, since its table is hidden. */

import { button, menu, panel, refuse } from "../../engine/controls.ts";
import type { Step } from "../../engine/flow.ts";
import { joined, lines, listed, md, timestamp } from "../../engine/text.ts";
import { t } from "../../engine/words.ts";
import { NOT_RECOVERABLE, purgeTime, recoverable } from "../admin/recovery.ts";
import type { RequestContext } from "../request/context.ts";
import type { Operation } from "../request/intent.ts";
import { admin } from "../request/intent.ts";
import type { Table } from "../storage/table.ts";
import { STEP } from "./ids.ts";
import { hasDeletedGames } from "./refusals.ts";
import type { Next } from "./step.ts";
import { tableStep } from "./step.ts";

export function recoverStep(context: RequestContext): Step<Operation> {
  const refusal = hasDeletedGames(context) ? undefined : NOT_RECOVERABLE;
  return tableStep(
    STEP.recover,
    t`Bring back a deleted game`,
    () => recoverPanel(context),
    refusal,
  );
}

function recoverPanel(context: RequestContext): Next {
  const tables = recoverable(context);
  const [latest, ...earlier] = tables;
  if (!latest) return refuse(NOT_RECOVERABLE);
  const names = ({ game, match }: Table): string[] =>
    game.rules.characters(match.state).map(({ name }) => name);
  const bringBack = ({ row }: Table): Next => admin({ kind: "recover", id: row.id });
  const text = lines(
    joined(" · ", [md`**${latest.game.title}**`, listed(names(latest))]),
    md`It comes back just as it was. Otherwise it is erased for good ${timestamp(purgeTime(latest), "R")}.`,
  );
  return panel({ title: t`Bring this game back?`, text }, [
    button(latest.row.id, t`Bring back the deleted game`, "green", () => bringBack(latest)),
    menu(
      "earlier",
      t`Bring back an earlier one`,
      earlier,
      (table) => ({
        value: table.row.id,
        label: table.game.title,
        description: names(table).join(", ") || undefined,
      }),
      bringBack,
    ),
  ]);
}
