/** People who have not read the rules, and press only what is green. */

import type { Chance } from "../../src/engine/chance.ts";
import { buttonsOf, fieldsOf, menusOf } from "../../src/practice/loopback/index.ts";
import type { Player, TestServer } from "./discord.ts";
import { labelsOf } from "./messages.ts";
import { answersFor } from "./newcomer.ts";

const GREEN = 3;
const MOST_PRESSES = 12;

export const greensOf = (message) =>
  message ? buttonsOf(message).filter(({ style, disabled }) => style === GREEN && !disabled) : [];

/** Whether a form can't be handed in without typing. */
export const demandsText = (form) =>
  fieldsOf(form).some(
    ({ component }) =>
      !("options" in component) && component.required !== false && !component.value,
  );

/** Presses a button of a player's panel. It throws if that only opens the same button again. */
async function pressOn(server: TestServer, player: Player, button) {
  const { position } = server;
  await player.does(player.person.press(player.panel, button));
  if (
    server.position === position &&
    !player.last.form &&
    String(labelsOf(player.panel)) === button.label
  )
    throw new Error(`“${button.label}” opens a panel with only itself`);
}

/**
 * Presses green on a player's panel, or else on the board, until something happens in the game.
 * Only someone who is waited for, and has no green button, uses a menu.
 */
export async function followGreen(server: TestServer, player: Player, chance: Chance) {
  const { position } = server;
  const isAwaited = server.waitingFor.includes(player);
  if (greensOf(player.panel).length === 0)
    await player.does(player.person.press(server.board, greensOf(server.board)[0]));
  for (let presses = 0; presses < MOST_PRESSES && server.position === position; presses++) {
    const { panel, person, last } = player;
    const greens = greensOf(panel);
    const [menu] = panel && isAwaited ? menusOf(panel) : [];
    if (last?.form) await player.fill(answersFor(last.form, chance));
    else if (greens.length > 0) await pressOn(server, player, chance.pick(greens));
    else if (!menu) break;
    else {
      const picks = chance.sample(menu.options, Math.max(1, menu.min_values ?? 1));
      await player.does(
        person.choose(
          panel,
          picks.map(({ value }) => value),
          menu,
        ),
      );
    }
  }
  return server.position > position;
}

/** The host turns down an adventure. */
export async function makeUpOwn(server: TestServer) {
  const [host] = server.players;
  await (await host.press("My next step", server.board)).press("Make up my own");
}

/** Plays a game from its lobby to its end. Those who are waited for go first, and otherwise anyone. */
export async function playByGreen(
  server: TestServer,
  chance: Chance,
  mostTurns = 1000,
  afterTurn?: () => void,
) {
  for (let turn = 0; server.state.stage !== "over"; turn++) {
    if (turn === mostTurns)
      throw new Error(`Not over in ${mostTurns} turns:\n${server.transcript().slice(-3000)}`);
    const { waitingFor, players, state } = server;
    // Everyone has a look at the lobby before the host begins.
    const arriving = state.stage === "lobby" && turn < players.length && players.at(-1 - turn);
    await followGreen(
      server,
      arriving || chance.pick(waitingFor.length > 0 ? waitingFor : players),
      chance,
    );
    afterTurn?.();
  }
}

/** All the game's own events so far. */
export function eventsSoFar({ bot: { store }, channel }: TestServer): { type: string }[] {
  const { key } = store.tables.latestIn(channel.id);
  return store.log
    .since(key, 0)
    .flatMap(({ events }) => JSON.parse(events))
    .flatMap(({ by, event }) => (by === "game" ? event : []));
}

/** Counts what people's thumbs do from now on. A menu takes two taps, and handing in a form one. */
export function countTaps(server: TestServer) {
  const count = { taps: 0, demands: 0 };
  for (const { person } of server.players) {
    for (const [method, taps] of Object.entries({ press: 1, choose: 2, submit: 1 })) {
      const use = person[method].bind(person);
      person[method] = (...given) => {
        count.taps += taps;
        if (method === "submit" && demandsText(given[0])) count.demands++;
        return use(...given);
      };
    }
  }
  return count;
}
