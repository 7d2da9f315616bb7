import type { Chance } from "../../src/engine/chance.ts";
import {
  buttonsOf,
  type Form,
  fieldsOf,
  type Message,
  menusOf,
  type Outcome,
  type Person,
} from "../../src/practice/loopback/index.ts";
import type { TestServer } from "./discord.ts";

const [BLUE, GREEN, RED] = [1, 3, 4];

/** The answer that a placeholder suggests, after an abbreviation such as "e.g.", "z. B." or "par ex.". */
export function exampleIn(placeholder: string | null | undefined) {
  return placeholder?.replace(/^(?:\p{L}\.\s?|\p{Ll}{3}\s)?\p{L}{1,2}\.\s?:?\s/u, "");
}

/** A panel's red buttons, if they are its only ways on, as when a roll leaves only a last box. */
export function lastResorts(message: Message) {
  const live = buttonsOf(message).filter(({ disabled }) => !disabled);
  const hasOtherWay = live.some(({ style }) => style === GREEN || style === BLUE);
  return hasOtherWay ? [] : live.filter(({ style }) => style === RED);
}

function some({ options, min_values = 1 }, chance: Chance) {
  return chance.sample(options, Math.max(1, min_values)).map(({ value }) => value);
}

/** Fills a form as someone would who follows its examples and leaves its defaults. */
export function answersFor(form: Form, chance: Chance, signature?: string) {
  return Object.fromEntries(
    fieldsOf(form).flatMap(({ component }) => {
      if ("options" in component) {
        const isSettled =
          component.required === false || component.options.some((each) => each.default);
        return isSettled ? [] : [[component.custom_id, some(component, chance)]];
      }
      const example = exampleIn(component.placeholder);
      const signed = `${example} ${signature}`;
      const isSigned = signature && /^\D+$/.test(example) && signed.length <= component.max_length;
      return [[component.custom_id, component.value ?? (isSigned ? signed : example)]];
    }),
  );
}

/** Uses one green or blue control of a message, or a menu. Someone awaited takes a red one that is their only way on. */
export function useControl(
  person: Person,
  message: Message,
  chance: Chance,
  isAwaited = false,
): Promise<Outcome> | undefined {
  const buttons = buttonsOf(message).flatMap((button) =>
    Array(button.style === GREEN ? 3 : button.style === BLUE ? 1 : 0).fill(button),
  );
  const reds = isAwaited ? lastResorts(message) : [];
  // Nobody changes their language by the way.
  const menus = menusOf(message).filter(({ custom_id }) => !custom_id.includes("language"));
  const controls = [...buttons, ...reds, ...menus].filter(({ disabled }) => !disabled);
  if (controls.length === 0) return undefined;
  const control = chance.pick(controls);
  return "options" in control
    ? person.choose(message, some(control, chance), control)
    : person.press(message, control);
}

/** Plays as people who have not read the rules: by the board's green and blue controls alone. */
export async function playAsNewcomers(
  server: TestServer,
  chance: Chance,
  isDone: () => boolean,
  mostTurns = 1500,
) {
  for (let turn = 0; !isDone(); turn++) {
    if (turn === mostTurns)
      throw new Error(`Not done in ${mostTurns} turns:\n${server.transcript().slice(-3000)}`);
    const { waitingFor, players } = server;
    const player = chance.pick(waitingFor.length > 0 && chance.below(4) > 0 ? waitingFor : players);
    let message = server.board;
    for (let presses = 0; message && presses < 6 && !isDone(); presses++) {
      const interaction = useControl(player.person, message, chance, waitingFor.includes(player));
      if (!interaction) break;
      await player.does(interaction);
      if (player.last.form) await player.fill(answersFor(player.last.form, chance));
      message = player.screen;
    }
  }
}
