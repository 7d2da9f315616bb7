/** The table's own questions, which are asked beside the game's. */

import { button, goto, panel, present } from "../../../engine/controls.ts";
import type { Flow, Step } from "../../../engine/flow.ts";
import type { PlayerId, Prompt } from "../../../engine/seats.ts";
import { bold, lines, md, nameOf } from "../../../engine/text.ts";
import { type Plain, t } from "../../../engine/words.ts";
import { atTable, type Operation } from "../../core/model/effect.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { claimOf } from "../../core/reducer/hosting.ts";
import type { Table } from "../../core/storage/tables.ts";

export function tableQuestions(table: Table, player: PlayerId): Step<Operation>[] {
  const { game, match } = table;
  const { pause, vote, offer, vacancy, knocking } = match.tableState;
  const isHost = player === match.state.host;
  const claim = claimOf(game, match, player);
  const asked = { offer, vacancy, vote, former: undefined }[claim ?? "former"];
  const [knock] = knocking;
  return present([
    isHost &&
      vote &&
      due(STEP.checkIn, vote.prompt, t`I'm still here`, () => atTable({ type: "check-in" })),
    isHost && pause && due(STEP.resume, pause.prompt, t`Resume`, () => atTable({ type: "resume" })),
    isHost &&
      knock &&
      due(STEP.knocks, knock.prompt, t`Answer the door`, () => knockPanel(knock.player)),
    asked &&
      due(STEP.accept, asked.prompt, t`Be the ${game.hostTitle}?`, () =>
        acceptPanel(table, player),
      ),
  ]);
}

function due(
  id: string,
  prompt: Prompt,
  label: Plain,
  open: () => Flow<Operation>,
): Step<Operation> {
  return { id, prompt, label, tone: "green", place: "next", due: true, open };
}

function knockPanel(player: PlayerId): Flow<Operation> {
  const page = {
    title: t`Let ${nameOf(player)} join?`,
    text: md`If not, they stay out until you use \`/game invite\`.`,
  };
  return panel(page, [
    button("in", t`Let them in`, "green", () =>
      atTable({ type: "invite", player }, goto(STEP.knocks)),
    ),
    button("out", t`Not this time`, "blue", () =>
      atTable({ type: "kick", player }, goto(STEP.knocks)),
    ),
  ]);
}

export function acceptPanel({ game, match }: Table, player: PlayerId): Flow<Operation> {
  const { hostTitle, seats, rules } = game;
  const character = rules.characters(match.state).find((each) => each.player === player);
  const text = seats.hostPlays
    ? md`You would look after the seats, settings and corrections, and play on as before.`
    : lines(
        md`You would run the game.`,
        character && md`${bold(character)} would step out of play, and be kept for your return.`,
      );
  const desk =
    match.tableState.offer?.player === player && match.tableState.offer.withDesk
      ? md`You would get the last ${hostTitle}'s preparation, secrets and all.`
      : md`Anything that the last ${hostTitle} prepared stays theirs, unless they share it.`;
  return panel({ title: t`Be the ${hostTitle}?`, text: lines(text, desk) }, [
    button("take", t`Be the ${hostTitle}`, "green", () => atTable({ type: "take-host" })),
    match.tableState.offer?.player === player &&
      button("decline", t`No, thanks`, "blue", () => atTable({ type: "drop-offer" })),
  ]);
}
