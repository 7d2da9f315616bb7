/** What the table adds to a game's own way of joining: its door, and the characters that it keeps. */

import { button, form, goto, link, menu, panel, textField } from "../../../engine/controls.ts";
import type { Panel, Step } from "../../../engine/flow.ts";
import { JOIN, playersOf } from "../../../engine/game.ts";
import { guardName, MOST_KEPT, returnable } from "../../../engine/seating.ts";
import {
  extraSeatsOf,
  isExtraSeat,
  type Kept,
  ownerOf,
  seatLetter,
} from "../../../engine/seats.ts";
import {
  bold,
  clipped,
  lines,
  listed,
  type Markdown,
  md,
  paragraphs,
} from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { NEXT } from "../../core/board/board.ts";
import { atTable, type Effect } from "../../core/model/effect.ts";
import type { Participant } from "../../core/model/request.ts";
import { isHost } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { NAME_LIMIT } from "../../core/reducer/actions.ts";
import { doorNow, guardAskToJoin, guardDoor, guardRoom } from "../../core/reducer/door.ts";
import { seatsOf } from "../../core/reducer/state.ts";
import type { Next } from "../../core/request/table-step.ts";
import { tableStep } from "../../core/request/table-step.ts";

export const RETURN = "back";

export function joinStep(participant: Participant, step: Step<Effect>): Step<Effect> {
  const { game, table, player } = participant;
  const shut = guardDoor(game, table.match, player);
  if (step.disabledReason)
    return { ...step, disabledReason: guardSecond(participant) ?? step.disabledReason };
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

/** Refuses a second join. Where one person may have several characters, it says how. */
export function guardSecond({ game, table, player }: Participant): Markdown | undefined {
  const { addLabel } = game.seats;
  const { state } = table.match;
  return addLabel && state.stage !== "over" && playersOf(game, state).includes(player)
    ? md`You already have a character. To play another, as for a child with no account, press **More**, **My seat**, then **${addLabel}**.`
    : undefined;
}

/** The kept characters on offer. Someone who adds a seat gets those of all their free extra seats. */
function keptFor({
  game,
  table: {
    match: { state },
  },
  player,
}: Participant): Kept[] {
  if (!isExtraSeat(player)) return returnable(state, player);
  return extraSeatsOf(ownerOf(player))
    .filter((seat) => !playersOf(game, state).includes(seat))
    .flatMap((seat) => returnable(state, seat))
    .sort((a, b) => b.id - a.id);
}

/** A kept character's key. It has the seat too, since characters that left together share an id. */
function keyOf({ id, character }: Kept): string {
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
    button(`${RETURN}-${keyOf(latest)}`, t`Play ${character.name} again`, "green", () =>
      comeBack(participant, latest),
    ),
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

function comeBack({ game, table }: Participant, { id, character }: Kept): Next {
  const seat = isExtraSeat(character.player) && { seat: character.player };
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

/** The lobby's **Join**. Someone who has joined is told so, and changes nothing by pressing it again. */
export function lobbyJoinStep(participant: Participant): Step<Effect> {
  return tableStep(STEP.join, t`Join`, () => {
    const { game, table, player } = participant;
    const { state } = table.match;
    const seats = seatsOf(game, state, player);
    const runsGame = isHost(participant) && !game.seats.hostPlays;
    const names = game.rules
      .characters(state)
      .filter((each) => seats.includes(each.player))
      .map(bold);
    if (names.length === 0 && !runsGame) return goto(JOIN);

    const text = lines(
      runsGame && md`You are the ${game.hostTitle}, and run the game.`,
      names.length > 0 && md`You play ${listed(names)}.`,
    );
    return panel({ title: t`You are at this table`, text }, [
      button("next", NEXT.label, "green", () => goto(STEP.next)),
      link(STEP.addSeat),
    ]);
  });
}
