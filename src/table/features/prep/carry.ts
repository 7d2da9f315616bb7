import { present } from "../../../engine/controls.ts";
import { PREP_LIMITS } from "../../../engine/prep.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { Carrying } from "../../core/model/feature.ts";
import type { Services } from "../../core/model/services.ts";
import type { TableAction } from "../../core/reducer/actions.ts";
import { FIRST_HOST } from "../../core/reducer/state.ts";
import { commitIfAccepted } from "../../core/storage/commit.ts";
import { mentionsAt } from "../../core/storage/mentions.ts";
import { authorsOf } from "../../history/authors.ts";
import { type Crossing, credited } from "../../history/credit.ts";
import { type DeskItem, deskOf, loadAction } from "./desk.ts";

/** Puts what the sequel's host had prepared on their new desk. */
export function carrySecrets({ context, from, to, host, members }: Carrying): void {
  const { services, mentions } = context;
  const actor = { player: FIRST_HOST, moderator: false };
  const crossing = { from, members, authors: authorsOf(services, from) };
  let table = to;
  for (const action of secretsOf(services, crossing, host)) {
    table = commitIfAccepted(services, table, { actor, action, members: [...members] });
    mentions?.push(...mentionsAt(services, from, action));
  }
}

/** The actions that bring over a host's preparation, but for what has been read out or brought into play. */
function secretsOf(services: Services, crossing: Crossing, host: PlayerId): TableAction[] {
  const {
    game,
    match: { state },
  } = crossing.from;
  const actions = (game.sequel?.secrets?.(state, host) ?? []).map((action) =>
    credited(crossing, { type: "play", action: { ...action } }),
  );
  const isLeft = ({ kind: { use, action }, shown }: DeskItem): boolean =>
    use === "note" || (use === "reveal" && !action) || (use !== "setting" && !shown);
  const items = deskOf(services, crossing.from, undefined, host).filter(isLeft);
  // Two hosts' entries may have come together, and one desk's worth is all that an action takes.
  const some = items.slice(0, PREP_LIMITS.entries);
  const load = loadAction(
    game,
    [],
    some.map(({ entry }) => entry),
    game.rules.view(state, host),
  );
  if (load.prep?.type === "put")
    for (const [nth, each] of load.prep.entries.entries()) {
      if (some[nth]?.isErased) each.erased = true;
      if (state.desk?.some(({ id, passed }) => passed && id === some[nth]?.id)) each.passed = true;
    }
  return present([
    ...actions,
    some.length > 0 &&
      credited(
        crossing,
        load,
        some.map(({ id }) => id),
      ),
  ]);
}
