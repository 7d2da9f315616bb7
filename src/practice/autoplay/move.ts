import { setTimeout as sleep } from "node:timers/promises";
import { ComponentType } from "discord-api-types/v10";
import type { Button } from "../loopback/bodies/components.ts";
import {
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
import {
  blues,
  greens,
  isEndOfScene,
  isEndOfStory,
  isMorePanel,
  isTableOption,
  reds,
  sceneWriters,
} from "./conventions.ts";

const MOST_STEPS = 16;

/** When each seat's last interaction had been drawn, by `performance.now`. */
const drawnAt = new WeakMap<Person, number>();

/** One way in which a seat might move play on. */
export interface Attempt {
  readonly seat: Person;
  /** Tells a seat's attempts apart, so that one that came to nothing is not made again. */
  readonly aim: string;
  /** A command to type, rather than press the board's first button. */
  readonly command?: string;
  /** The board's button to press, if not its first. */
  startsAt?(button: Control): boolean;
  /** Which of a panel's controls it may use. */
  allows(control: Control): boolean;
  /** Whether it is this seat's to make at all. Default: yes. */
  isOwn?(seat: Person): Promise<boolean>;
  done?(moved: boolean): void;
}

export interface Move extends Attempt {
  readonly discord: Loopback;
  readonly channel: Channel;
  readonly board: Message;
  readonly random: Random;
  readonly isAwaited: boolean;
  readonly doubleTapMs: number;
  /** Whether to go on with the move, which ends once the seat is taken off autoplay. */
  mayGoOn(): boolean;
}

/**
 * Follows a press or a command through private panels and forms, until something happens in
 * public or nothing is left to press. Resolves to whether something did.
 */
export async function makeMove(move: Move): Promise<boolean> {
  const { discord, channel, seat, board, command, random } = move;
  const used = new Set<string>();
  let moved = false;
  const unwatch = discord.watch(({ message }) => {
    const { channelId, authorId, onlyFor, webhook } = message;
    moved ||=
      channelId === channel.id &&
      (authorId === discord.bot.id || webhook !== undefined) &&
      !onlyFor;
  });

  async function press(message: Message, button: Button): Promise<Outcome> {
    const left = (drawnAt.get(seat) ?? -Infinity) + move.doubleTapMs - performance.now();
    if (left > 0) await sleep(left + 10);
    return seat.press(message, button);
  }

  function nextControl(panel: Message): Control | undefined {
    const open = (it: Control): boolean =>
      !it.disabled && !isTableOption(it) && move.allows(it) && !used.has(nameOf(it));
    const [green, blue] = [greens(panel).filter(open), blues(panel).filter(open)];
    // Beside the way to end a scene, menus hold a host's rulings, which are not for chance to make.
    const menus =
      buttonsOf(panel).some(isEndOfScene) && !move.isAwaited ? [] : menusOf(panel).filter(open);
    const red = move.isAwaited || command ? reds(panel).filter(open) : [];
    // A storybook of untitled scenes would be a dull first one.
    const writers = greens(panel).some(isEndOfStory) ? [] : sceneWriters(panel).filter(open);
    const ranked: Control[][] = [writers, green, menus.filter(isUnset), blue, menus, red];
    return anyOf(ranked.find(({ length }) => length > 0) ?? [], random);
  }

  function stepFrom(outcome: Outcome): Promise<Outcome> | undefined {
    if (outcome.form) return seat.submit(outcome.form, answersTo(outcome.form, random));
    const panel = outcome.messages().findLast(({ onlyFor }) => onlyFor);
    if (!panel || isMorePanel(panel)) return undefined;
    const next = nextControl(panel);
    if (!next) return undefined;
    used.add(nameOf(next));
    return next.type === ComponentType.Button
      ? press(panel, next)
      : seat.choose(panel, picksFrom(next, seat.id, random), next);
  }

  try {
    if (move.isOwn && !(await move.isOwn(seat))) return false;
    const first = buttonsOf(board).find((it) => move.startsAt?.(it) ?? true);
    let pending = command ? seat.command(channel, command) : first && press(board, first);
    for (let steps = 1; pending; steps++) {
      const outcome: Outcome = await pending;
      await discord.quiet();
      drawnAt.set(seat, performance.now());
      pending = moved || steps === MOST_STEPS || !move.mayGoOn() ? undefined : stepFrom(outcome);
    }
    return moved;
  } finally {
    unwatch();
  }
}

/** Names a control by its caption, since its custom id changes as a panel is redrawn. */
function nameOf(control: Control): string {
  const caption = control.type === ComponentType.Button ? control.label : control.placeholder;
  return `${control.type} ${caption ?? control.custom_id}`;
}

function isUnset(menu: Menu): boolean {
  return !("options" in menu) || !menu.options.some((each) => each.default);
}
