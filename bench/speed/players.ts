import type { Chance } from "../../src/engine/chance.ts";
import type { Channel, Loopback, Outcome, Person } from "../../src/practice/loopback/index.ts";
import { awaits } from "../../test/support/messages.ts";
import { answersFor, useControl } from "../../test/support/newcomer.ts";
import type { Source } from "./load.ts";

export interface SimulatedTable {
  readonly game: string;
  readonly channel: Channel;
  /** The host first. */
  readonly people: readonly Person[];
}

const MOST_PRESSES = 6;

/** Plays one table by its green and blue controls, and opens a new game when one ends. */
export function playersAt(discord: Loopback, table: SimulatedTable, chance: Chance): Source {
  const script = play(discord, table, chance);
  let last: Outcome;
  return async () => {
    last = await script.next(last).value;
    return last;
  };
}

/** A busy bot acknowledges a press on the board first, and then sends the panel. */
async function withPanel(discord: Loopback, outcome: Outcome): Promise<Outcome> {
  if (outcome.kind === "deferUpdate")
    await discord
      .until(() => outcome.messages().some(({ onlyFor }) => onlyFor))
      // A player whose panel never comes goes back to the board.
      .catch(() => undefined);
  return outcome;
}

function* play(
  discord: Loopback,
  table: SimulatedTable,
  chance: Chance,
): Generator<Promise<Outcome>, never, Outcome> {
  const { game, channel, people } = table;
  const [host] = people;
  for (;;) {
    const board = discord
      .messages(channel)
      .findLast((each) => !each.onlyFor && each.components.length > 0);
    if (!board) {
      yield host.command(channel, "game status");
    } else if (board.embeds[0]?.description?.includes("/game start")) {
      yield host.command(channel, "game start", { game });
      for (const person of people) yield person.command(channel, "join", { character: "random" });
      yield host.command(channel, "game begin");
    } else {
      const waitedFor = people.filter((each) => awaits(board, each));
      const person = chance.pick(waitedFor.length > 0 && chance.below(4) > 0 ? waitedFor : people);
      let interaction = useControl(person, board, chance)?.then((outcome) =>
        withPanel(discord, outcome),
      );
      if (!interaction) yield person.command(channel, "game status");
      for (let presses = 1; interaction; presses++) {
        let outcome = yield interaction;
        if (outcome.form)
          outcome = yield person.submit(outcome.form, answersFor(outcome.form, chance));
        const screen = outcome
          .messages()
          .find(({ onlyFor, components }) => onlyFor && components.length > 0);
        interaction =
          screen && presses < MOST_PRESSES
            ? useControl(person, screen, chance, waitedFor.includes(person))
            : undefined;
      }
    }
  }
}
