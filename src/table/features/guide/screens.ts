/** The oracle's panel, and changing who runs the story. */

import type { Maybe } from "../../../engine/controls.ts";
import {
  button,
  choiceField,
  confirm,
  form,
  goto,
  link,
  panel,
  textField,
} from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { isGuided } from "../../../engine/seats.ts";
import { bold, lines, md } from "../../../engine/text.ts";
import type { Words } from "../../../engine/words.ts";
import { t } from "../../../engine/words.ts";
import type { Effect } from "../../core/model/effect.ts";
import { atTable } from "../../core/model/effect.ts";
import type { Participant } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { QUESTION_LIMIT } from "../../core/reducer/actions.ts";
import type { Odds } from "../../core/reducer/events.ts";
import { ODDS } from "../../core/reducer/events.ts";
import { canBeGuided, guardOracle } from "../../core/reducer/guide.ts";
import type { Next } from "../../core/request/table-step.ts";
import { guardHost, guardNotOver, tableStep } from "../../core/request/table-step.ts";

const ODDS_LABELS: Record<Odds, Words> = {
  likely: t`Probably yes`,
  even: t`It could go either way`,
  unlikely: t`Probably not`,
};

export function oracleStep(participant: Participant): Step<Effect> {
  const { game, table, player } = participant;
  const refusal = guardNotOver(participant) ?? guardOracle(game, table.match.state, player);
  return tableStep(STEP.oracle, t`Ask the oracle`, oraclePanel, refusal);
}

function oraclePanel(): Next {
  const page = {
    title: t`The oracle`,
    text: md`When the story doesn't say, ask a yes-or-no question, and the dice answer it. A twist throws in a surprise. What either one means is up to you.`,
  };
  const fields = [
    textField({
      key: "question",
      label: t`Your yes-or-no question`,
      limit: QUESTION_LIMIT,
      example: t`Is the window open?`,
      optional: true,
    }),
    choiceField({
      key: "odds",
      label: t`What would you guess?`,
      options: ODDS.map((value) => ({
        value,
        label: ODDS_LABELS[value],
        chosen: value === "even",
      })),
    }),
  ];
  const ask = (): Next =>
    form(t`Ask the oracle`, fields, ({ text }) =>
      atTable(
        { type: "oracle", odds: text("odds") as Odds, question: text("question") },
        goto(STEP.next),
      ),
    );
  return panel(page, [
    button("ask", t`Ask a question`, "green", ask),
    button("twist", t`Draw a twist`, "blue", () => atTable({ type: "twist" }, goto(STEP.next))),
    link(STEP.next),
  ]);
}

/** The host's way to hand a lobby's story to the guide, or to take it from the guide at any time. */
export function guideStep(participant: Participant): Maybe<Step<Effect>> {
  const { game, table } = participant;
  const { state } = table.match;
  const refusal = guardNotOver(participant) ?? guardHost(participant);
  if (isGuided(state))
    return tableStep(
      STEP.guide,
      t`Run the story myself`,
      () => dismissalPanel(participant),
      refusal,
    );
  const page = {
    title: t`Shall I run the story?`,
    text: md`I would read out an adventure and play its world, so that you can have a character too. You would still look after the table.`,
  };
  const offer = (): Next =>
    panel(page, [
      button("yes", t`Let Clowder run it`, "green", () =>
        atTable({ type: "guide", isOn: true }, goto(STEP.next)),
      ),
    ]);
  return (
    canBeGuided(game) &&
    state.stage === "lobby" &&
    tableStep(STEP.guide, t`Let Clowder run it`, offer, refusal, "blue")
  );
}

function dismissalPanel({ game, table: { match }, player }: Participant): Next {
  const character = game.rules.characters(match.state).find((each) => each.player === player);
  const text = lines(
    md`You would see the whole adventure, secrets and all, and run it from the scene card.`,
    character && md`${bold(character)} would step out of play, and be kept for your return.`,
    match.state.stage !== "lobby" && md`I can't take it back afterwards.`,
    md`To let someone else run it, use \`/game host\`.`,
  );
  return confirm({ title: t`Run the story yourself?`, text }, t`Run the story myself`, {
    table: { type: "guide", isOn: false },
  });
}
