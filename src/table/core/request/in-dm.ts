/** A game's command, typed in a DM, has to find its table. */

import { type Address, goTo } from "../../../engine/follow.ts";
import { playersOf } from "../../../engine/game.ts";
import { lines, md, paragraphs } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { boardOf, gameSteps, tableButton } from "../board/board.ts";
import type { Intent } from "../model/effect.ts";
import type { Participant, RequestContext } from "../model/request.ts";
import { STEP } from "../model/step-ids.ts";
import { channelLink, controlIdOf } from "../model/table.ts";
import { isDue } from "../reducer/absence.ts";
import { runningTablesOf } from "../storage/tables.ts";
import { participantAt } from "./context.ts";
import { actionBasis, saveDraft } from "./drafts.ts";
import type { Result } from "./result.ts";
import { stepFinder } from "./steps.ts";

/** One row of buttons. */
const MOST_OFFERED = 5;

/** The caller's tables of one of these games: those that wait for them, or failing that, all. */
export function candidateTables(
  { services, caller, mentions }: RequestContext,
  games: readonly string[],
): RequestContext[] {
  const seated = runningTablesOf(services, caller.userId)
    .filter(({ game }) => games.includes(game.id))
    .sort((a, b) => b.row.playedAt - a.row.playedAt)
    .map((table) => participantAt(table, caller))
    .filter(({ game, table, player }) => playersOf(game, table.match.state).includes(player));
  const waiting = seated.filter(({ table, player }) => gameSteps(table, player).some(isDue));
  return (waiting.length > 0 ? waiting : seated)
    .slice(0, MOST_OFFERED)
    .map((participant) => ({ services, caller, participant, mentions }));
}

/** Asks which table is meant. Each button does there what the command would have done. */
export function whichTable(
  candidates: readonly RequestContext[],
  intentAt: (context: RequestContext) => Intent,
): Result {
  const rows = candidates.flatMap((context, at) => {
    const { participant } = context;
    if (!participant) return [];
    const { table } = participant;
    const intent = intentAt(context);
    const to = addressFor(context, participant, intent);
    const place = md`**${at + 1}.** ${channelLink(table)} · ${boardOf(table).page.title}`;
    const button = to && {
      ...tableButton(STEP.next, t`Table ${at + 1}`, "green"),
      to,
      table: controlIdOf(table),
    };
    return { button, line: lines(place, intent.kind === "refuse" && intent.reason) };
  });
  const page = { title: t`At which table?`, text: paragraphs(...rows.map(({ line }) => line)) };
  return { kind: "look", screen: { page, controls: rows.flatMap(({ button }) => button ?? []) } };
}

function addressFor(
  context: RequestContext,
  participant: Participant,
  intent: Intent,
): Address | undefined {
  if (intent.kind === "goto") return goTo(stepFinder(context), intent)?.at;
  if (intent.kind === "refuse" || !("type" in intent.action)) return undefined;
  const basis = actionBasis(participant, undefined);
  const action = { type: "play", action: { ...intent.action } } as const;
  return saveDraft(context, participant.table, { kind: "action", action, basis });
}
