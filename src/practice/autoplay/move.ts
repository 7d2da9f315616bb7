import { ComponentType } from "discord-api-types/v10";
import {
  type Button,
  buttonsOf,
  type Channel,
  type Control,
  type Loopback,
  type Menu,
  type Message,
  menusOf,
  type Outcome,
  type Person,
} from "../loopback/index.ts";
import { answersTo, anyOf, picksFrom, type Random } from "./answers.ts";
import { awaitedIn, blues, greens, lastResorts } from "./conventions.ts";

const MOST_STEPS = 16;

/** One way in which a seat might move play on. */
export interface Attempt {
  readonly seat: Person;
  /** A button on the board, or a command's name. */
  readonly start: Button | string;
  /** Whether to go on from the first private panel. Default: yes. */
  proceed?(panel: Message): boolean;
  /** The button to take wherever a panel has it, whatever its colour. */
  prefer?(button: Button): boolean;
  done?(moved: boolean): void;
}

export interface Move extends Attempt {
  readonly discord: Loopback;
  readonly channel: Channel;
  readonly board: Message;
  readonly random: Random;
  /** Whether the seat may go on to this button; false once it is taken off autoplay. */
  may(button?: Button): boolean;
}

/**
 * Follows a press or a command through private panels and forms, until something happens in
 * public or nothing is left to press. Resolves to whether something did.
 */
export async function makeMove(move: Move): Promise<boolean> {
  const { discord, channel, seat, board, start, random } = move;
  const used = new Set<string>();
  let moved = false;
  const unwatch = discord.watch(({ message }) => {
    const { channelId, authorId, onlyFor, webhook } = message;
    moved ||=
      channelId === channel.id &&
      (authorId === discord.bot.id || webhook !== undefined) &&
      !onlyFor;
  });

  function nextControl(panel: Message): Control | undefined {
    const open = (it: Button): boolean => move.may(it) && !used.has(nameOf(it));
    const [green, blue] = [greens(panel).filter(open), blues(panel).filter(open)];
    const menus = menusOf(panel).filter((it) => !it.disabled && !used.has(nameOf(it)));
    const preferred = buttonsOf(panel).filter(
      (it) => !it.disabled && open(it) && move.prefer?.(it),
    );
    const red = awaitedIn(board).includes(seat.id) ? lastResorts(panel).filter(open) : [];
    const ranked: Control[][] = [preferred, green, menus.filter(isUnset), blue, menus, red];
    return anyOf(ranked.find(({ length }) => length > 0) ?? [], random);
  }

  function stepFrom(outcome: Outcome): Promise<Outcome> | undefined {
    if (outcome.form) return seat.submit(outcome.form, answersTo(outcome.form, random));
    const panel = outcome.messages().findLast(({ onlyFor }) => onlyFor);
    if (!panel || (used.size === 0 && move.proceed?.(panel) === false)) return undefined;
    const next = nextControl(panel);
    if (!next) return undefined;
    used.add(nameOf(next));
    return next.type === ComponentType.Button
      ? seat.press(panel, next)
      : seat.choose(panel, picksFrom(next, seat.id, random), next);
  }

  try {
    let pending: Promise<Outcome> | undefined =
      typeof start === "string" ? seat.command(channel, start) : seat.press(board, start);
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

/** Not its custom id, which changes as a panel is redrawn. */
function nameOf(control: Control): string {
  const caption = control.type === ComponentType.Button ? control.label : control.placeholder;
  return `${control.type} ${caption ?? control.custom_id}`;
}

function isUnset(menu: Menu): boolean {
  return !("options" in menu) || !menu.options.some((each) => each.default);
}
