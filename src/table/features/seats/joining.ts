/** What the table adds to a game's own way of joining: its door, and the characters that it keeps. */

import { button, form, goto, link, menu, panel, textField } from "../../../engine/controls.ts";
import type { Button, Panel, Step, Tone } from "../../../engine/flow.ts";
import { JOIN, playersOf } from "../../../engine/game.ts";
import { guardName, MOST_KEPT, returnable } from "../../../engine/seating.ts";
import {
  extraSeatsOf,
  isExtraSeat,
  type Kept,
  ownerOf,
  type PlayerId,
  seatLetter,
} from "../../../engine/seats.ts";
import { bold, clipped, lines, listed, md, paragraphs } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { atTable, type Effect } from "../../core/model/effect.ts";
import type { Participant } from "../../core/model/request.ts";
import { isRunner } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { type ActionOf, NAME_LIMIT } from "../../core/reducer/actions.ts";
import { doorNow, guardAskToJoin, guardDoor, guardRoom } from "../../core/reducer/door.ts";
import { seatsOf } from "../../core/reducer/state.ts";
import type { Next } from "../../core/request/table-step.ts";
import { tableStep } from "../../core/request/table-step.ts";
import { seatToAdd } from "./extra-seats.ts";

export const RETURN = "back";
/** The rest are in a menu, under the step that adds a seat. */
const MOST_KEPT_BUTTONS = 3;

export function joinStep(participant: Participant, step: Step<Effect>): Step<Effect> {
  const { game, table, player } = participant;
  const shut = guardDoor(game, table.match, player);
  if (wouldAdd(participant))
    return { ...step, place: "link", disabledReason: undefined, open: () => goto(STEP.join) };
  if (step.disabledReason) return step;
  if (!shut) return { ...step, open: () => withKept(participant, step.open()) };
  const disabledReason =
    doorNow(table.match) === "approved"
      ? (guardRoom(game, table.match, player) ?? guardAskToJoin(table.match, player))
      : shut;
  const page = {
    title: t`Ask to join?`,
    text:
      table.match.tableState.door === "lobby"
        ? md`Play has begun, so the ${game.hostTitle} approves each new player. I will ping you if you are let in.`
        : md`The ${game.hostTitle} approves each player at this table.`,
  };
  return {
    ...step,
    disabledReason,
    open: () =>
      panel(page, [button("ask", t`Ask to join`, "green", () => atTable({ type: "knock" }))]),
  };
}

/** Whether joining can only mean one more seat, as for a second child on one account. */
export function wouldAdd(participant: Participant): boolean {
  const { game, table, player } = participant;
  const { state } = table.match;
  if (!game.seats.addLabel || state.stage === "over") return false;
  return !isOpenSeat(participant, player);
}

function isOpenSeat({ game, table: { match } }: Participant, seat: PlayerId): boolean {
  const runsGame = seat === match.state.host && !game.seats.hostPlays;
  return !runsGame && !playersOf(game, match.state).includes(seat);
}

/** The kept characters of all a person's seats, the latest to leave first. */
export function keptFor({ game, table, player }: Participant): Kept[] {
  const person = ownerOf(player);
  return [person, ...(game.seats.addLabel ? extraSeatsOf(person) : [])]
    .flatMap((seat) => returnable(table.match.state, seat))
    .sort((a, b) => b.id - a.id);
}

/** A kept character's key. It has the seat too, since characters that left together share an id. */
export function keyOf({ id, character }: Kept): string {
  return id + seatLetter(character.player);
}

function withKept(participant: Participant, flow: Next): Next {
  const kept = keptFor(participant).slice(0, MOST_KEPT);
  const [latest, ...earlier] = kept;
  if (!latest) return flow;
  const { character } = latest;
  const fresh: Panel<Effect> =
    flow.kind === "panel"
      ? flow
      : panel({ title: t`Welcome back` }, [button("new", t`A new character`, "blue", () => flow)]);
  const text = paragraphs(md`${bold(character)} is kept here for you.`, fresh.page.text);
  return panel({ ...fresh.page, text }, [
    keptButton(participant, latest, "green"),
    // The way back is the usual step now.
    ...fresh.controls.map((control) =>
      control.kind === "button" && control.tone === "green"
        ? { ...control, tone: "blue" as const }
        : control,
    ),
    menu(
      RETURN,
      t`An earlier character`,
      earlier,
      (each) => ({ value: keyOf(each), label: each.character.name }),
      (each) => comeBack(participant, each),
    ),
  ]);
}

function keptButton(participant: Participant, kept: Kept, tone: Tone): Button<Effect> {
  return button(`${RETURN}-${keyOf(kept)}`, t`Play ${kept.character.name} again`, tone, () =>
    comeBack(participant, kept),
  );
}

/** Where a kept character comes back: in its own seat, or if that can't be had, in a free one. */
export function seatFor(
  participant: Participant,
  { character: { player: own } }: Kept,
): Pick<ActionOf<"return">, "seat" | "from"> {
  const { game, player } = participant;
  if (!game.seats.addLabel || isOpenSeat(participant, own))
    return isExtraSeat(own) ? { seat: own } : {};
  return { seat: isOpenSeat(participant, player) ? player : seatToAdd(participant), from: own };
}

function comeBack(participant: Participant, kept: Kept): Next {
  const { game, table } = participant;
  const { id, character } = kept;
  const seat = seatFor(participant, kept);
  if (!guardName(game.rules.characters(table.match.state), character.name))
    return atTable({ type: "return", id, ...seat });
  const field = textField({
    key: "name",
    label: t`A new name`,
    hint: t`Another character is called ${character.name} now.`,
    limit: NAME_LIMIT,
    example: clipped(t`Old ${character.name}`, NAME_LIMIT),
  });
  return form(t`Welcome back`, [field], ({ text }) =>
    atTable({ type: "return", id, name: text("name"), ...seat }),
  );
}

/** The lobby's **Join**. Someone who has joined is told so, and is offered one more seat if any. */
export function lobbyJoinStep(participant: Participant, addSeat?: Step<Effect>): Step<Effect> {
  return tableStep(STEP.join, t`Join`, () => {
    const { game, table, player } = participant;
    const { state } = table.match;
    const seats = seatsOf(game, state, player);
    const runsGame = isRunner(participant) && !game.seats.hostPlays;
    const names = game.rules
      .characters(state)
      .filter((each) => seats.includes(each.player))
      .map(bold);
    if (names.length === 0 && !runsGame) return goto(JOIN);

    const canAdd = addSeat && !addSeat.disabledReason;
    const kept = canAdd ? keptFor(participant).slice(0, MOST_KEPT_BUTTONS) : [];
    // A player who presses Join again is most likely passing the phone on, and a host is not.
    const leadsToAdd = canAdd && kept.length === 0 && !runsGame;
    const text = lines(
      runsGame && md`You are the ${game.hostTitle}, and run the game.`,
      names.length > 0 && md`You play ${listed(names)}.`,
      canAdd &&
        md`Is someone sharing your account, such as a child? They can have a character of their own.`,
      addSeat?.disabledReason,
    );
    return panel({ title: t`You are at this table`, text }, [
      ...kept.map((each) => keptButton(participant, each, runsGame ? "blue" : "green")),
      canAdd && button("add", addSeat.label, leadsToAdd ? "green" : "blue", () => goto(addSeat.id)),
      link(STEP.next),
    ]);
  });
}
