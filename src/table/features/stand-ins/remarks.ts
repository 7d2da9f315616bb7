/** When a stand-in speaks. It is seldom enough that the people's story comes first. */

import type { Chance } from "../../../engine/chance.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import { isStandIn } from "../../../engine/seats.ts";
import type { Fortune } from "../../../engine/stand-ins.ts";
import { temperamentOf } from "../../../engine/stand-ins.ts";
import { topicOf } from "../../core/board/compose.ts";
import { REMARKS } from "../../core/board/remarks.ts";
import type { BotMove, Committed } from "../../core/model/feature.ts";
import type { Table } from "../../core/model/table.ts";
import type { Occasion } from "../../core/reducer/events.ts";
import { remarkKey } from "../../core/reducer/stand-ins.ts";
import { standInsAt } from "../../core/reducer/state.ts";

/** The most remarks that follow one action of a person's. No stand-in makes two of them. */
const MOST_IN_RUN = 2;

/** Out of ten. */
const READINESS: Record<Occasion, number> = {
  arrives: 10,
  leads: 8,
  helps: 7,
  hurt: 7,
  wins: 5,
  loses: 5,
  cheers: 3,
  consoles: 4,
};

const ON_A_PERSON: Partial<Record<Fortune, Occasion>> = {
  wins: "cheers",
  loses: "consoles",
  hurt: "consoles",
};

/** Remarks that the latest action calls for. A stand-in with no fresh line keeps quiet. */
export function* remarksOn(
  table: Table,
  run: readonly Committed[],
  chance: Chance,
): Generator<BotMove> {
  const {
    game,
    match: {
      state,
      tableState: { said = [] },
    },
  } = table;
  const standIns = standInsAt(game, state);
  const events = run.at(-1)?.events.filter(({ to }) => !to) ?? [];
  const spoken = run.flatMap(({ actor, action }) => (action.type === "remark" ? actor.player : []));
  if (standIns.length === 0 || spoken.length >= MOST_IN_RUN) return;

  const occasions = events.flatMap(({ by, event }): { speaker: PlayerId; occasion: Occasion }[] => {
    if (by === "table")
      return event.type === "stood-in" ? [{ speaker: event.player, occasion: "arrives" }] : [];
    return (game.standIns?.fortunesIn(event) ?? []).flatMap(({ player, fortune }) => {
      if (isStandIn(player)) return { speaker: player, occasion: fortune };
      const occasion = ON_A_PERSON[fortune];
      return occasion ? { speaker: chance.pick(standIns), occasion } : [];
    });
  });
  for (const { speaker, occasion } of occasions) {
    const fresh = [...REMARKS[temperamentOf(speaker)][occasion].keys()].filter(
      (nth) => !said.includes(remarkKey(speaker, occasion, nth)),
    );
    if (fresh.length === 0 || spoken.includes(speaker) || chance.below(10) >= READINESS[occasion])
      continue;
    yield {
      by: speaker,
      action: { type: "remark", occasion, nth: chance.pick(fresh), topic: topicOf(table, events) },
    };
  }
}
