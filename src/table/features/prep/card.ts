/** The scene card as data: what is being played, and the actions that its parts come to. */

import type { Progress, Slot } from "../../../engine/desk-index.ts";
import { type GameTypes, playersOf } from "../../../engine/game.ts";
import { isToCome } from "../../../engine/plan.ts";
import type { PrepEntry } from "../../../engine/prep.ts";
import type { Direction, Move, Pace, SuggestedRoll } from "../../../engine/script.ts";
import { SCRIPT_LIMITS } from "../../../engine/script.ts";
import type { BaseView } from "../../../engine/seats.ts";
import type { Participant } from "../../core/model/request.ts";
import type { Services } from "../../core/model/services.ts";
import type { TableAction } from "../../core/reducer/actions.ts";
import type { Count } from "../../core/reducer/desk-changes.ts";
import { COUNTER, ENDING, SCENE } from "../../core/reducer/desk-kinds.ts";
import { progressAt, sceneAt } from "../../core/reducer/plan.ts";
import { type DeskItem, deskOf, telling, withPlay } from "./desk.ts";
import { plainDirection } from "./plain-direction.ts";
import {
  broughtBy,
  type CounterEntry,
  countersIn,
  lookUp,
  type Script,
  scriptOf,
  sizeOf,
  wayFrom,
  waysOn,
} from "./script.ts";

type Action = GameTypes["action"];

/** A counter of the host's, as it stands. */
export interface Tally {
  readonly item: DeskItem;
  readonly value: number;
  readonly size: number;
  readonly count: Slot["count"];
}

export class Card {
  readonly participant: Participant;
  readonly direction: Direction<BaseView, Action, GameTypes["event"]>;
  readonly items: readonly DeskItem[];
  readonly plan: Progress | undefined;
  /** The scene or ending that is being played. */
  readonly at: DeskItem | undefined;
  readonly script: Script;
  readonly pace: Pace;
  readonly #entries: readonly PrepEntry[];

  constructor(participant: Participant, items: readonly DeskItem[]) {
    const { game, table, view } = participant;
    this.participant = participant;
    this.direction = game.prep?.direction ?? plainDirection(game);
    this.items = items;
    this.#entries = items.map(({ entry }) => entry);
    this.plan = progressAt(game, table.match.state);
    this.at = items.find(({ id }) => id === this.plan?.at);
    this.script = scriptOf(game, this.at?.entry ?? { kind: "", name: "" });
    this.pace = this.direction.pace(view);
  }

  /** The game has left the scene that the card was played in. */
  get isPast(): boolean {
    const { game, table } = this.participant;
    return this.plan?.scene !== undefined && this.plan.scene !== sceneAt(game, table.match.state);
  }

  isToCome(item: DeskItem): boolean {
    const slot = this.#slotOf(item);
    return slot !== undefined && isToCome(slot);
  }

  /** Who and what a scene brings on. */
  castOf(scene = this.at): DeskItem[] {
    return scene ? this.#itemsOf(broughtBy(this.participant.game, this.#entries, scene.entry)) : [];
  }

  /** Those of them that are still off stage, as many as a scene can list. */
  get unmet(): DeskItem[] {
    return this.castOf()
      .filter(({ shown }) => !shown)
      .slice(0, SCRIPT_LIMITS.brings);
  }

  targetOf({ against }: SuggestedRoll): DeskItem | undefined {
    return this.#itemsOf([lookUp(this.participant.game, this.#entries, "cast", against)])[0];
  }

  tallyOf(item: DeskItem): Tally {
    const { game, table } = this.participant;
    const count = this.#slotOf(item)?.count;
    const size = count?.face?.size ?? sizeOf(item.entry, playersOf(game, table.match.state).length);
    return { item, size, count, value: Math.min(count?.value ?? 0, size) };
  }

  tallyNamed(name: string | undefined): Tally | undefined {
    const [item] = this.#itemsOf([lookUp(this.participant.game, this.#entries, "counter", name)]);
    return item && this.tallyOf(item);
  }

  talliesIn(scene = this.at): Tally[] {
    const counters = scene ? countersIn(this.participant.game, this.#entries, scene.entry) : [];
    return this.#itemsOf(counters).map((item) => this.tallyOf(item));
  }

  get tallies(): Tally[] {
    return this.items.flatMap((item) => (item.kind === COUNTER ? this.tallyOf(item) : []));
  }

  /** The unplayed scenes, or the ending, that the story can go on to. One that has been played leads to its own. */
  get ways(): DeskItem[] {
    const { game } = this.participant;
    const ender = this.items.find(({ id }) => id === this.plan?.endedBy);
    const forced = ender && wayFrom(game, this.#entries, ender.entry);
    const toCome = (kind: string): DeskItem[] =>
      this.items.filter((item) => item.kind.id === kind && this.isToCome(item)).slice(0, 1);
    const seen = new Set<PrepEntry>();
    let ways = forced ? [forced] : this.at ? waysOn(game, this.#entries, this.at.entry) : [];
    while (ways.length > 0) {
      const open = this.#itemsOf(ways).filter((item) => this.isToCome(item));
      if (open.length > 0) return open;
      for (const way of ways) seen.add(way);
      ways = ways
        .flatMap((way) => waysOn(game, this.#entries, way))
        .filter((way) => !seen.has(way));
    }
    return [...(this.at ? [] : toCome(SCENE.id)), ...toCome(ENDING.id)].slice(0, 1);
  }

  /** The game's way into a scene or the ending. */
  moveTo(item: DeskItem): Move<Action> | undefined {
    const staying = this.castOf(item);
    const leaving = this.castOf().flatMap((each) =>
      staying.includes(each) ? [] : each.entry.name,
    );
    const title = item.kind.use === "scene" ? item.entry.name : undefined;
    return this.direction.moveOn(this.participant.view, title, leaving);
  }

  /** Reads out a scene or the ending, which becomes the card. */
  open(item: DeskItem, action: Action | undefined): TableAction {
    const { rolls, next, complications } = scriptOf(this.participant.game, item.entry);
    const card = {
      isScripted: rolls.length > 0 || next !== undefined || item.kind === ENDING,
      complications: complications.length,
      counts: this.talliesIn(item).map((tally) => ({
        ...countOf(tally, tally.value),
        ...faceOf(tally),
      })),
    };
    return withPlay({ ...telling(item), card }, action);
  }

  #slotOf({ id }: DeskItem): Slot | undefined {
    return this.participant.table.match.state.desk?.find((slot) => slot.id === id);
  }

  #itemsOf(entries: readonly (PrepEntry | undefined)[]): DeskItem[] {
    return [...new Set(entries)].flatMap(
      (entry) => this.items.find((item) => item.entry === entry) ?? [],
    );
  }
}

/** The host's card. It is a query. */
export function cardOf(services: Services, participant: Participant): Card {
  return new Card(participant, deskOf(services, participant.table));
}

export function countOf({ item, count }: Tally, value: number): Count {
  return { id: item.id, value, ...(!count?.face && { isSecret: true }) };
}

export function faceOf({ item: { entry }, size }: Tally): Pick<Count, "face" | "isSecret"> {
  return (entry as CounterEntry).hidden
    ? {}
    : { face: { name: entry.name, size }, isSecret: false };
}
