/** Adding and dropping stand-ins, and taking one over. */

import type { Maybe } from "../../../engine/controls.ts";
import { button, goto, link, panel } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import type { Character } from "../../../engine/seats.ts";
import { isExtraSeat, isStandIn } from "../../../engine/seats.ts";
import { bold, bullets, md, nameOf, paragraphs } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Effect } from "../../core/model/effect.ts";
import { atTable } from "../../core/model/effect.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { isHost } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { guardAddStandIn, guardTakeOver } from "../../core/reducer/stand-ins.ts";
import type { Next } from "../../core/request/table-step.ts";
import { guardAuthority, guardNotOver, tableStep } from "../../core/request/table-step.ts";

function theirCharacters({ game, table }: Participant): Character[] {
  return game.rules.characters(table.match.state).filter(({ player }) => isStandIn(player));
}

export function standInsStep(
  context: RequestContext,
  participant: Participant,
): Maybe<Step<Effect>> {
  const refusal = guardNotOver(participant) ?? guardAuthority(context, participant);
  return (
    participant.game.standIns &&
    tableStep(STEP.standIns, t`Stand-ins`, () => standInsPanel(participant), refusal)
  );
}

function standInsPanel(participant: Participant): Next {
  const { game, table } = participant;
  const characters = theirCharacters(participant);
  const again = goto(STEP.standIns);
  const full = guardAddStandIn(game, table.match);
  const text = paragraphs(
    md`A stand-in is a character that I play. It keeps to the same rules as you, and knows only what its own seat may.`,
    bullets(characters.map((each) => md`${bold(each)} (${nameOf(each.player)})`)),
    full,
  );
  return panel({ title: t`Stand-ins`, text }, [
    !full &&
      isHost(participant) &&
      button("add", t`Add a stand-in`, "blue", () => atTable({ type: "add-stand-in" }, again), {
        basis: characters.length,
      }),
    ...characters.map(({ player, name }) =>
      button(player, t`Drop ${name}`, "grey", () =>
        atTable({ type: "drop-stand-in", player }, again),
      ),
    ),
    link(STEP.next),
  ]);
}

/** Offers whoever joins the stand-ins' characters, which is a way in even when every seat is taken. */
export function withTakeOver(participant: Participant, step: Step<Effect>): Step<Effect> {
  const { game, table, player } = participant;
  const characters = theirCharacters(participant);
  if (
    characters.length === 0 ||
    isExtraSeat(player) ||
    guardTakeOver(game, table.match.state, player)
  )
    return step;
  const page = {
    title: t`Take over from a stand-in?`,
    text: md`You would play its character from here on, just as it stands.`,
  };
  // A stand-in in a lobby was added for company, and has no story to take over yet.
  const isExtra = table.match.state.stage === "lobby" && !step.disabledReason;
  const open = (): Next =>
    panel(page, [
      ...characters.map(({ player: standIn, name }) =>
        button(standIn, t`Play ${name}`, isExtra ? "blue" : "green", () =>
          atTable({ type: "take-over", player: standIn }),
        ),
      ),
      !step.disabledReason &&
        button("new", t`A new character`, isExtra ? "green" : "blue", step.open),
    ]);
  return { ...step, disabledReason: undefined, open };
}
