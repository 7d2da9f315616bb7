/** A table whose people press only green, with no Discord between them and the bot. */

import { chanceAt } from "../../src/engine/chance.ts";
import { goto } from "../../src/engine/controls.ts";
import { ownerOf } from "../../src/engine/seats.ts";
import { boardOf } from "../../src/table/core/board/board.ts";
import { STEP } from "../../src/table/core/model/step-ids.ts";
import { loadContext } from "../../src/table/core/request/context.ts";
import { handle } from "../../src/table/core/request/handle.ts";
import { logOf } from "../../src/table/core/storage/log.ts";
import { pressed } from "../support/anyone.ts";
import { PreparedMatch } from "./support.ts";

export class GreenTable extends PreparedMatch {
  #requests = 0;

  constructor(
    game,
    readonly name: string,
  ) {
    super(game, name);
  }

  request(player, request) {
    const caller = {
      userId: `10${player.slice(1)}`,
      name: `Cat ${player.slice(1)}`,
      guildId: "1",
      channelId: this.name,
      lacking: [],
      mayWrite: true,
      moderator: false,
    };
    const result = handle(loadContext(this.services, caller), {
      interactionId: `${this.name}.${this.#requests++}`,
      ...request,
    });
    this.match = this.stored.match;
    this.position = this.stored.row.position;
    return result;
  }

  /** Follows green from the board until something happens. A menu serves only someone who is waited for. */
  followGreen(player, chance, isAwaited) {
    const { position } = this;
    let result = this.request(player, { intent: goto(STEP.next) });
    for (let presses = 0; presses < 12 && this.position === position; presses++) {
      const controls = result.screen?.controls ?? [];
      const greens = controls.filter(({ tone }) => tone === "green");
      const menus = isAwaited ? controls.filter(({ kind }) => kind === "menu").slice(0, 1) : [];
      const next = pressed(
        { ...result, screen: { controls: greens.length > 0 ? [chance.pick(greens)] : menus } },
        chance,
      );
      if (!next) return;
      result = this.request(player, next);
    }
  }

  /** Plays on until `isDone`. Those who are waited for go first, then the host or anyone. */
  play(people: number, isDone = () => this.state.stage === "over", afterTurn?) {
    const chance = chanceAt(this.name, this.position);
    const everyone = Array.from({ length: people }, (_, at) => `p${at + 1}`);
    for (let turn = 0; !isDone(); turn++) {
      if (turn === 3000)
        throw new Error(`Stuck: ${JSON.stringify(this.state.plan)}\n${this.journal.slice(-1500)}`);
      const awaited = boardOf(this.stored).waits.map(({ player }) => ownerOf(player));
      const arriving = this.state.stage === "lobby" && everyone.toReversed()[turn];
      const player =
        arriving ||
        chance.pick(awaited.length > 0 ? awaited : chance.below(2) ? everyone : [this.state.host]);
      this.followGreen(player, chance, awaited.includes(player));
      afterTurn?.();
    }
    return this;
  }

  /** All that the table has been told, as events. */
  get told() {
    return [...logOf(this.services, this.stored)].flatMap(({ events }) =>
      events.map(({ event }) => event),
    );
  }
}
