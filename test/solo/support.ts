/** Tables with empty seats, whose people press only green. */

import { chanceAt } from "../../src/engine/chance.ts";
import { hostOf, isBot, ownerOf } from "../../src/engine/seats.ts";
import { boardOf } from "../../src/table/core/board/board.ts";
import { logOf } from "../../src/table/core/storage/log.ts";
import { GreenTable } from "../prep/green-table.ts";

export class SoloTable extends GreenTable {
  guided() {
    return this.table("p1", { type: "guide", isOn: true });
  }

  get waits() {
    return boardOf(this.stored).waits.map(({ player }) => player);
  }

  get log() {
    return [...logOf(this.services, this.stored)];
  }

  override undo() {
    return this.table(hostOf(this.state), { type: "undo", position: this.lastAction.position });
  }

  /** Plays on by green until `isDone`. It throws if play ever waits for the bot, or stops moving. */
  playOn(isDone = () => this.state.stage === "over", people = ["p1"]) {
    const chance = chanceAt(this.name, this.position);
    for (let turn = 0, idle = 0; !isDone(); turn++) {
      const { position, waits } = this;
      const awaited = waits.map(ownerOf).filter((player) => people.includes(player));
      if (waits.some(isBot) || idle > 30 || turn > 2000)
        throw new Error(`${this.name} stalls, waiting for ${waits}:\n${this.journal.slice(-1500)}`);
      const arriving = this.state.stage === "lobby" && people.toReversed()[turn];
      const player = arriving || chance.pick(awaited.length > 0 ? awaited : people);
      this.followGreen(player, chance, awaited.includes(player));
      idle = this.position === position ? idle + 1 : 0;
    }
    return this;
  }

  begun(people = ["p1"]) {
    return this.playOn(() => this.state.stage === "playing", people);
  }
}
