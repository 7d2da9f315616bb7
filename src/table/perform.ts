import { lines, md } from "../engine/text.ts";
import { commit } from "./commit.ts";
import type { Deed } from "./deeds.ts";
import { type Result, runErrand } from "./errands.ts";
import { isAnonymous, type TableAction } from "./match/actions.ts";
import { newsOf } from "./match/news.ts";
import { noGame, SUPERSEDED } from "./screens/refusals.ts";
import type { Venue } from "./venue.ts";
import { isAtTable, isLatest, type Seat, type Visit } from "./visit.ts";

export interface Origin {
  readonly interactionId: string;
  /** A digest of the control and what was entered in it. A command has none. */
  readonly press?: string | undefined;
}

/** Far more actions than can come between the two halves of a double click. */
const DOUBLE_CLICK_SPAN = 12;

/** The same person's last action came from this very control, and nothing was undone since. */
export function isDoubleClick({ store }: Venue, { table, player }: Seat, press: string): boolean {
  const { key, position } = table.row;
  const recent = store.log.pressesSince(key, position - DOUBLE_CLICK_SPAN);
  return recent.find(({ actor, type }) => actor === player || type === "undo")?.press === press;
}

export function perform(visit: Visit, deed: Deed, origin: Origin): Result {
  if ("type" in deed) return act(visit, { type: "play", action: { ...deed } }, origin);
  if ("table" in deed) return act(visit, deed.table, origin);
  return runErrand(visit, deed.errand, origin.interactionId);
}

function act(visit: Visit, action: TableAction, origin: Origin): Result {
  const { venue, caller, seat } = visit;
  if (!seat) return { ok: false, reason: noGame(visit) };
  const anonymous = isAnonymous(action);
  if (anonymous && !isAtTable(seat)) {
    return { ok: false, reason: md`Only those at the table can do that. \`/join\` takes a seat.` };
  }
  if (action.type === "undo" && !isLatest(venue, seat.table)) {
    return { ok: false, reason: SUPERSEDED };
  }

  const { game, player, members } = seat;
  const result = commit(venue, seat.table, {
    ...origin,
    actor: { player, moderator: caller.moderator },
    action,
    members,
  });
  if (!result.ok) return result;
  const whispers = result.told
    .filter(({ to }) => to === player)
    .map((told) => newsOf(game, told).text);
  const receipt = lines(
    ...whispers,
    anonymous && "Done. Nobody is told that it was you, and I keep no note of it.",
  );
  const { table } = result;
  return {
    ok: true,
    table,
    owing: [table.row.key],
    anonymous,
    receipt: receipt.markdown ? receipt : undefined,
  };
}
