/** The panels for ending a game at once, deleting it, and bringing it back. */

import { button, confirm, menu, panel, refuse } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { bold, joined, lines, listed, md, timestamp } from "../../../engine/text.ts";
import { inContext, t } from "../../../engine/words.ts";
import type { Effect } from "../../core/model/effect.ts";
import { invoke } from "../../core/model/operation.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { Table } from "../../core/model/table.ts";
import { hasDeletedGames } from "../../core/request/refusals.ts";
import {
  guardAuthority,
  guardNotOver,
  type Next,
  tableStep,
} from "../../core/request/table-step.ts";
import {
  DELETE_GAME,
  isShared,
  NOT_RECOVERABLE,
  purgeTime,
  RECOVER_GAME,
  RECOVERY_DAYS,
  recoverable,
} from "./recovery.ts";

export function recoverStep(context: RequestContext): Step<Effect> {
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
  const bringBack = ({ row }: Table): Next => invoke(RECOVER_GAME, { id: row.id });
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

const MOST_NAMED = 10;

export function endingSteps(context: RequestContext, participant: Participant): Step<Effect>[] {
  const disabledReason = guardAuthority(context, participant);
  return [
    tableStep(
      STEP.end,
      t`End the game now`,
      endPanel,
      guardNotOver(participant) ?? disabledReason,
      "red",
    ),
    tableStep(
      STEP.delete,
      t`Delete this game`,
      () => deletePanel(context, participant),
      disabledReason,
      "red",
    ),
  ];
}

function endPanel(): Next {
  const text = md`Play stops where it is, with no closing scene. The journal is kept.`;
  return confirm({ title: t`End the game now?`, text }, t`End it`, { table: { type: "end-now" } });
}

/** Asks before deleting. It names the game, since with the latest erased, the same command reaches the one before. */
function deletePanel({ services, caller }: RequestContext, { game, table }: Participant): Next {
  const { state } = table.match;
  const opened = services.store.log.at(table.row.key, 0)?.at ?? table.row.playedAt;
  const characters = [
    ...game.rules.characters(state),
    ...state.kept.map(({ character }) => character),
  ];
  const names = characters.slice(0, MOST_NAMED).map(bold);
  const text = lines(
    state.stage === "over"
      ? md`This is the **finished** game that was opened ${timestamp(opened, "f")}.`
      : md`This is the game **in progress**, opened ${timestamp(opened, "f")}.`,
    names.length > 0 &&
      md`It holds ${listed([...names, characters.length > MOST_NAMED && inContext("the last of a list of characters")`others`])}.`,
    isShared(table, caller.userId)
      ? md`It disappears now, and after ${RECOVERY_DAYS} days its characters, log and journal go for good. Until then anyone who has hosted it, or a moderator, can bring it back.`
      : md`Its characters, log and journal go for good, with its board and DMs. \`/game export\` saves a copy first.`,
  );
  return confirm(
    { title: t`Delete ${game.title}?`, text },
    t`Delete it`,
    invoke(DELETE_GAME, undefined).action,
  );
}
