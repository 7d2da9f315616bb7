import { menu, panel, refuse } from "../../../engine/controls.ts";
import type { Flow, Option, Step, Tone } from "../../../engine/flow.ts";
import type { Page } from "../../../engine/page.ts";
import { onlyTheHost } from "../../../engine/seating.ts";
import { ALWAYS, hostOf, type PlayerId, type Prompt } from "../../../engine/seats.ts";
import { type Markdown, md, nameOf } from "../../../engine/text.ts";
import { type Plain, t } from "../../../engine/words.ts";
import type { Effect } from "../model/effect.ts";
import { isHost, isRunner, type Participant, type RequestContext } from "../model/request.ts";
import { GAME_OVER } from "../reducer/context.ts";

export type Next = Flow<Effect>;

export function tableStep(
  id: string,
  label: Plain,
  open: () => Next,
  disabledReason?: Markdown,
  tone: Tone = "grey",
): Step<Effect> {
  return { id, prompt: ALWAYS, label, tone, place: "menu", disabledReason, open };
}

export function guardNotOver({ table }: Participant): Markdown | undefined {
  return table.match.state.stage === "over" ? GAME_OVER : undefined;
}

export function guardHost(participant: Participant): Markdown | undefined {
  return isHost(participant)
    ? undefined
    : onlyTheHost(participant.game.hostTitle, hostOf(participant.table.match.state));
}

/** Why the caller may not use the desk. */
export function guardRunner(participant: Participant): Markdown | undefined {
  return isRunner(participant)
    ? undefined
    : onlyTheHost(participant.game.hostTitle, participant.table.match.state.host);
}

/** Why the caller may not see to seats or the game's end, which a host or a moderator may. */
export function guardAuthority(
  { caller }: RequestContext,
  participant: Participant,
): Markdown | undefined {
  return caller.moderator ? undefined : guardHost(participant);
}

/** A person as a menu's option, with their character to tell apart two people of one name. */
export function personOption({ game, table }: Participant): (player: PlayerId) => Option {
  const characters = game.rules.characters(table.match.state);
  return (player) => ({
    value: player,
    label: nameOf(player),
    description: characters.find((each) => each.player === player)?.name,
  });
}
export function choosePlayer(
  participant: Participant,
  page: Page,
  players: readonly PlayerId[],
  next: (player: PlayerId) => Next,
): Next {
  if (players.length === 0)
    return refuse(md`There is nobody to choose until someone uses \`/join\`.`);
  return panel(page, [menu("who", t`Choose a player`, players, personOption(participant), next)]);
}

/** A question of the table's own, which play waits for. */
export function dueStep(id: string, prompt: Prompt, label: Plain, open: () => Next): Step<Effect> {
  return { id, prompt, label, tone: "green", place: "next", due: true, open };
}
