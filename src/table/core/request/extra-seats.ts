/** One person with several seats: adding one, and choosing who acts. */

import { button, draft, drafted, goto, link, panel, redraft } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import type { Steps } from "../../../engine/follow.ts";
import { isExtraSeat, type PlayerId } from "../../../engine/seats.ts";
import { listed, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { gameSteps, isTurn, nextSteps } from "../board/board.ts";
import { roleName, stepIdIn } from "../board/seat-names.ts";
import { atTable, type Effect } from "../model/effect.ts";
import { inSeat, type Participant } from "../model/request.ts";
import { STEP } from "../model/step-ids.ts";
import type { Table } from "../model/table.ts";
import { isDue } from "../reducer/absence.ts";
import { isStopped, rolesOf, seatsOf, without } from "../reducer/state.ts";
import { leadOf } from "./lead.ts";
import { hasExtraSeat } from "./seat-flows.ts";
import { type Next, tableStep } from "./table-step.ts";

export const WHO_ACTS = t`Who is acting?`;
/** Leaves room for the panel's own three buttons. */
const MOST_LINKS = 14;

/** The game's steps for the caller in one seat. */
type StepsOf = (acting: Participant) => readonly Step<Effect>[];

/** The steps of the caller's extra seats, and the one that leads to them. */
export function extraSeatSteps(participant: Participant, stepsOf: StepsOf): Step<Effect>[] {
  if (!hasExtraSeat(participant)) return [];
  const { game, table, player } = participant;
  const seats = seatsOf(game, table.match.state, player);
  const show = (chosen: string): Next => {
    const seat = seats.length === 1 ? seats[0] : seats.find((each) => each === chosen);
    if (seat) return seatPanel(table, seat, stepsOf(inSeat(participant, seat)), seats.length > 1);
    return panel(
      { title: WHO_ACTS },
      seats.map((each) => button(each, roleName(table, each), "grey", () => redraft(each))),
    );
  };
  return [
    tableStep(STEP.playAs, t`Play as…`, () => draft("", show)),
    ...seats.filter(isExtraSeat).flatMap((seat) => stepsOf(inSeat(participant, seat))),
  ];
}

/** All that one seat can do. It has none of the table's options, which may show a host's secrets. */
function seatPanel(
  table: Table,
  seat: PlayerId,
  steps: readonly Step<Effect>[],
  hasOthers: boolean,
): Next {
  const name = roleName(table, seat);
  const { state, tableState } = table.match;
  const isAway = tableState.away.includes(seat);
  const offered = steps.filter(
    ({ disabledReason, place, tone }) =>
      !disabledReason && place !== "link" && (!isStopped(table) || tone === "grey"),
  );
  const ids = new Set([...nextSteps(offered), ...offered].map(({ id }) => id));
  const isOn = state.stage !== "over";
  const leaving = {
    title: t`Step ${name} out?`,
    text: md`**${name}** is kept, and can come back.`,
  };
  return panel({ title: t`Playing as ${name}` }, [
    ...[...ids].slice(0, MOST_LINKS).map(link),
    isOn &&
      button(
        isAway ? "back" : "away",
        isAway ? t`${name} is back` : t`${name} is away`,
        "grey",
        () => atTable({ type: "away", away: !isAway, seat }, goto(STEP.playAs, drafted(seat))),
      ),
    isOn &&
      button("out", t`Step out`, "grey", () =>
        panel<Effect>(leaving, [
          button("yes", t`Step out`, "blue", () => atTable({ type: "leave", seat }), {
            basis: name,
          }),
        ]),
      ),
    hasOthers && button("others", t`Someone else`, "grey", () => redraft("")),
  ]);
}

/**
 * What the board's first button opens for someone with several seats: the one that play waits for,
 * or whose moment has come, or else the question. A host's own screens never open unasked, since a player may be looking.
 */
export function nextForSeveral(
  participant: Participant,
  all: Steps<Effect>,
  asHost: () => Next,
): Next {
  const { game, table, player } = participant;
  const { state } = table.match;
  const roles = rolesOf(game, state, player);
  const having = (is: (step: Step<Effect>) => boolean): PlayerId[] =>
    roles.filter((role) => gameSteps(table, role).some(is));
  const awaited = having(isDue);
  const turns = awaited.length > 0 ? awaited : having(isTurn);
  const usual = turns.length > 0 ? turns : without(roles, state.host);
  function open(role: PlayerId): Next {
    if (role === state.host) return asHost();
    const lead = leadOf(nextSteps(gameSteps(table, role)), all, (id) => stepIdIn(role, id));
    return lead ?? goto(STEP.playAs, drafted(role));
  }
  const [only, other] = turns.length > 0 ? turns : roles;
  if (only && !other && only !== state.host) return open(only);
  const names = awaited.map((role) => md`**${roleName(table, role)}**`);
  return panel(
    { title: WHO_ACTS, text: names.length > 0 ? md`Play is waiting for ${listed(names)}.` : md`` },
    roles.map((role) =>
      button(role, roleName(table, role), usual.includes(role) ? "green" : "grey", () =>
        open(role),
      ),
    ),
  );
}
