/** What the table asks about its host, and about those who want to join. */

import { button, goto, panel, present } from "../../../engine/controls.ts";
import type { Flow, Step } from "../../../engine/flow.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { hostOf, isGuided } from "../../../engine/seats.ts";
import { bold, lines, md, nameOf } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { atTable, type Effect } from "../../core/model/effect.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { Table } from "../../core/model/table.ts";
import { claimOf } from "../../core/reducer/hosting.ts";
import { dueStep } from "../../core/request/table-step.ts";
import { comeBackStep } from "./absence.ts";

export function seatQuestions(table: Table, player: PlayerId): Step<Effect>[] {
  const { game, match } = table;
  const { vote, offer, vacancy, knocking } = match.tableState;
  const isHost = player === hostOf(match.state);
  const claim = claimOf(game, match, player);
  const asked = { offer, vacancy, vote, former: undefined }[claim ?? "former"];
  const [request] = knocking;
  return present([
    isHost &&
      vote &&
      dueStep(STEP.checkIn, vote.prompt, t`I'm still here`, () => atTable({ type: "check-in" })),

    isHost &&
      request &&
      dueStep(STEP.joinRequests, request.prompt, t`Answer the door`, () =>
        joinRequestPanel(request.player),
      ),
    asked &&
      dueStep(STEP.accept, asked.prompt, t`Be the ${game.hostTitle}?`, () =>
        acceptPanel(table, player),
      ),
    comeBackStep(table, player),
  ]);
}

function joinRequestPanel(player: PlayerId): Flow<Effect> {
  const page = {
    title: t`Let ${nameOf(player)} join?`,
    text: md`After **Not this time**, they may ask again. Someone who is kept out needs \`/game invite\`.`,
  };
  return panel(page, [
    button("in", t`Let them in`, "green", () =>
      atTable({ type: "invite", player }, goto(STEP.joinRequests)),
    ),
    button("later", t`Not this time`, "blue", () =>
      atTable({ type: "decline", player }, goto(STEP.joinRequests)),
    ),
    button("out", t`Keep them out`, "blue", () =>
      atTable({ type: "kick", player }, goto(STEP.joinRequests)),
    ),
  ]);
}

export function acceptPanel({ game, match }: Table, player: PlayerId): Flow<Effect> {
  const { hostTitle, seats, rules } = game;
  const character = rules.characters(match.state).find((each) => each.player === player);
  const { offer } = match.tableState;
  const withDesk = offer?.player === player && offer.withDesk;
  const hasGuide = isGuided(match.state);
  const text =
    seats.hostPlays || (hasGuide && !withDesk)
      ? md`You would look after the seats, settings and corrections, and play on as before.`
      : lines(
          md`You would run the game.`,
          character && md`${bold(character)} would step out of play, and be kept for your return.`,
        );
  const desk = hasGuide
    ? withDesk &&
      md`You would see the whole adventure, secrets and all, and run it from the scene card.`
    : withDesk
      ? md`You would get the last ${hostTitle}'s preparation, secrets and all.`
      : md`Anything that the last ${hostTitle} prepared stays theirs, unless they share it.`;
  return panel({ title: t`Be the ${hostTitle}?`, text: lines(text, desk) }, [
    button("take", t`Be the ${hostTitle}`, "green", () => atTable({ type: "take-host" })),
    match.tableState.offer?.player === player &&
      button("decline", t`No, thanks`, "blue", () => atTable({ type: "drop-offer" })),
  ]);
}
