/** Bringing back a deleted game. It belongs to the channel, since its table is hidden. */

import { button, menu, panel, refuse } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { joined, lines, listed, md, timestamp } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Operation } from "../../core/model/effect.ts";
import { admin } from "../../core/model/effect.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { RequestContext } from "../../core/request/context.ts";
import { hasDeletedGames } from "../../core/request/refusals.ts";
import type { Next } from "../../core/request/table-step.ts";
import { tableStep } from "../../core/request/table-step.ts";
import type { Table } from "../../core/storage/tables.ts";
import { NOT_RECOVERABLE, purgeTime, recoverable } from "./recovery.ts";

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
