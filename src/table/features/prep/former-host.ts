import { act, button, type Maybe, panel } from "../../../engine/controls.ts";
import type { Act, Step } from "../../../engine/flow.ts";
import { isGuided, NO_HOST } from "../../../engine/seats.ts";
import { md, nameOf } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Question } from "../../core/model/effect.ts";
import { atTable, type Effect } from "../../core/model/effect.ts";
import { invoke } from "../../core/model/operation.ts";
import { isHost, type Participant, type RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { ActionOf } from "../../core/reducer/actions.ts";
import { withheldBy } from "../../core/reducer/hosting.ts";
import { preparedBy } from "../../core/reducer/state.ts";
import { type Next, tableStep } from "../../core/request/table-step.ts";
import { prepare } from "../../core/storage/commit.ts";
import { EXPORT_PACK } from "./pack-export.ts";

export function formerDeskStep(participant: Participant): Maybe<Step<Effect>> {
  return (
    hasFormerDesk(participant) &&
    tableStep(STEP.formerDesk, t`My preparation`, () => formerDeskPanel(participant))
  );
}

/** Whether they have hosted here, and left preparation behind. */
export function hasFormerDesk({
  game,
  table: {
    match: { state },
  },
  player,
}: Participant): boolean {
  return player !== state.host && preparedBy(game, state, player).length > 0;
}

function formerDeskPanel({ game, table, player }: Participant): Next {
  const { state } = table.match;
  const isWithheld = withheldBy(game, state, player).length > 0;
  const text = isWithheld
    ? md`The ${game.hostTitle} can't see what you prepared and have not told. It is back on your desk if you host here again.`
    : md`The ${game.hostTitle} can see and change what you prepared.`;
  return panel({ title: t`Your preparation`, text }, [
    isWithheld &&
      state.host !== NO_HOST &&
      !isGuided(state) &&
      state.stage !== "over" &&
      button("share", t`Share it with ${nameOf(state.host)}`, "blue", () =>
        atTable({ type: "share-desk" }),
      ),
    button("export", t`Save as a pack`, "grey", () => invoke(EXPORT_PACK, undefined)),
  ]);
}

/** Asks a host who offers the table whether their preparation goes with it. */
export function askAboutDesk(
  { services, participant }: RequestContext,
  effect: Effect,
): Act<Effect> | undefined {
  const action = "table" in effect && effect.table;
  if (!participant || !action || action.type !== "offer-host" || action.withDesk !== undefined)
    return undefined;
  const { game, table, player } = participant;
  const hasGuide = isGuided(table.match.state);
  if (
    !isHost(participant) ||
    (!hasGuide && preparedBy(game, table.match.state, player).length === 0)
  )
    return undefined;
  // The rules refuse it now, if they are going to.
  prepare(services, table, { actor: { player, moderator: false }, action });
  if (hasGuide) return act({ ask: guideQuestion(action) });
  const ask = {
    title: t`Does your preparation go too?`,
    text: md`You are offering the table to ${nameOf(action.player)}. With your preparation, they see all your notes, plans and secrets, and can change them. Either way, \`/pack export\` still saves yours.`,
    choices: [
      { label: t`Offer it with my preparation`, intent: atTable({ ...action, withDesk: true }) },
      { label: t`Offer only the table`, intent: atTable({ ...action, withDesk: false }) },
    ],
  };
  return act({ ask });
}

function guideQuestion(action: ActionOf<"offer-host">): Question {
  return {
    title: t`Who runs the story then?`,
    text: md`You are offering the table to ${nameOf(action.player)}. If they run the story too, they see all its secrets, and their character steps out.`,
    choices: [
      { label: t`Clowder goes on running it`, intent: atTable({ ...action, withDesk: false }) },
      { label: t`They run it`, intent: atTable({ ...action, withDesk: true }) },
    ],
  };
}
