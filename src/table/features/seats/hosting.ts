/** Offering the table, voting for a new host, and taking the table back. */

import { button, menu, panel, present, refuse } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { hostOf } from "../../../engine/seats.ts";
import { lines, md, nameOf } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { atTable, type Effect } from "../../core/model/effect.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { seatHolders, without } from "../../core/reducer/state.ts";
import {
  guardResting,
  guardVote,
  LONE_VOTE_DAYS,
  regulars,
  VOTE_LAPSE_DAYS,
  VOTE_WAIT_HOURS,
} from "../../core/reducer/vote.ts";
import {
  guardAuthority,
  guardNotOver,
  type Next,
  personOption,
  tableStep,
} from "../../core/request/table-step.ts";
import { acceptPanel } from "./questions.ts";

export function handOverStep(context: RequestContext, participant: Participant): Step<Effect> {
  return tableStep(
    STEP.handOver,
    t`Hand over the table`,
    () => offerPanel(participant),
    guardNotOver(participant) ?? guardAuthority(context, participant),
  );
}

export function voteSteps(participant: Participant): Step<Effect>[] {
  const { game, table, player } = participant;
  const isOver = guardNotOver(participant);
  return present([
    tableStep(
      STEP.ballot,
      t`Replace an absent ${game.hostTitle}`,
      () => votePanel(participant),
      isOver ?? guardVote(game, table.match, player),
    ),
    table.match.tableState.formerHost === player &&
      tableStep(STEP.reclaim, t`Take the table back`, () => acceptPanel(table, player), isOver),
  ]);
}

function offerPanel(participant: Participant): Next {
  const { game, table } = participant;
  const {
    state,
    tableState: { offer },
  } = table.match;
  const text = lines(
    md`Who is to be ${game.hostTitle}? Nothing changes until they accept. \`/game host\` can also name someone without a seat.`,
    offer && md`It is on offer to ${nameOf(offer.player)}.`,
  );
  return panel({ title: t`Hand over the table`, text }, [
    menu(
      "who",
      t`Choose a player`,
      without(seatHolders(game, state), hostOf(state)),
      personOption(participant),
      (player) => atTable({ type: "offer-host", player }),
    ),
    offer &&
      button(`drop-${offer.prompt}`, t`Withdraw the offer`, "blue", () =>
        atTable({ type: "drop-offer" }),
      ),
  ]);
}

function votePanel(participant: Participant): Next {
  const {
    game,
    table: { match },
    player,
  } = participant;
  const { hostTitle } = game;
  const resting = guardResting(match.tableState);
  if (resting) return refuse(resting);
  const own = match.tableState.vote && match.tableState.ballots[player];
  const text = lines(
    md`The ${hostTitle} is pinged, and has ${VOTE_WAIT_HOURS} hours to answer, or ${LONE_VOTE_DAYS} days if one vote is a majority. After that, whoever has most of the players' votes can take the table. A vote lapses after ${VOTE_LAPSE_DAYS} days.`,
    own && md`Your vote is for ${nameOf(own)}.`,
  );
  return panel({ title: t`Is the ${hostTitle} gone?`, text }, [
    menu("who", t`Choose a player`, regulars(game, match), personOption(participant), (choice) =>
      atTable({ type: "vote", player: choice }),
    ),
    own !== undefined &&
      button("withdraw", t`Withdraw my vote`, "blue", () => atTable({ type: "vote" })),
  ]);
}
