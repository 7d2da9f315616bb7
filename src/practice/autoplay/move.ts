import { ComponentType } from "discord-api-types/v10";
import {
  type Button,
  type Loopback,
  type Menu,
  type Message,
  menusOf,
  type Outcome,
  type Person,
} from "../loopback/index.ts";
import { answersTo, anyOf, picksFrom, type Random } from "./answers.ts";
import { blues, greens } from "./conventions.ts";

const MOST_STEPS = 16;

export interface Move {
  readonly discord: Loopback;
  readonly seat: Person;
  readonly board: Message;
  readonly button: Button;
  readonly random: Random;
  /** Whether the seat may go on to this control; false once it is taken off autoplay. */
  may(button?: Button): boolean;
}

/**
 * Presses a button and follows it through private messages and forms, until something happens in
 * public or nothing is left to press. Resolves to whether something did.
 */
export async function makeMove(move: Move): Promise<boolean> {
  const { discord, seat, board, button, random } = move;
  const used = new Set([button.label ?? ""]);
  let moved = false;
  const unwatch = discord.watch(({ message }) => {
    const { channelId, authorId, onlyFor } = message;
    moved ||= channelId === board.channelId && authorId === discord.bot.id && !onlyFor;
  });

  function stepFrom(outcome: Outcome): Promise<Outcome> | undefined {
    if (outcome.form) return seat.submit(outcome.form, answersTo(outcome.form, random));
    const panel = outcome.messages().findLast(({ onlyFor }) => onlyFor);
    if (!panel) return undefined;
    const open = (it: Button): boolean => move.may(it) && !used.has(it.label ?? "");
    const green = anyOf(greens(panel).filter(open), random);
    const menus = menusOf(panel).filter((it) => !it.disabled && !used.has(nameOf(it)));
    const menu = green ? undefined : anyOf(unset(menus), random);
    const next = green ?? menu ?? anyOf(blues(panel).filter(open), random) ?? anyOf(menus, random);
    if (!next) return undefined;
    if (next.type === ComponentType.Button) {
      used.add(next.label ?? "");
      return seat.press(panel, next);
    }
    used.add(nameOf(next));
    return seat.choose(panel, picksFrom(next, seat.id, random), next);
  }

  try {
    let pending: Promise<Outcome> | undefined = seat.press(board, button);
    for (let steps = 1; pending; steps++) {
      const outcome: Outcome = await pending;
      await discord.quiet();
      pending = moved || steps === MOST_STEPS || !move.may() ? undefined : stepFrom(outcome);
    }
    return moved;
  } finally {
    unwatch();
  }
}

function nameOf(menu: Menu): string {
  return menu.placeholder ?? menu.custom_id;
}

function unset(menus: readonly Menu[]): Menu[] {
  return menus.filter((it) => !("options" in it) || !it.options.some((each) => each.default));
}
