/** `/tables`: one's own games, and the server's free seats. */

import type { Maybe } from "../../../engine/controls.ts";
import { button, draft, panel, redraft } from "../../../engine/controls.ts";
import type { Button, Step } from "../../../engine/flow.ts";
import {
  clip,
  joined,
  lines,
  type Markdown,
  md,
  paragraphs,
  timestamp,
} from "../../../engine/text.ts";
import { tidy } from "../../../engine/user-text.ts";
import { inContext, type Plain, plural, t } from "../../../engine/words.ts";
import type { Effect } from "../../core/model/effect.ts";
import type { RequestContext } from "../../core/model/request.ts";
import { valueAt } from "../../core/model/setting.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { channelLink, type Table } from "../../core/model/table.ts";
import { doorNow } from "../../core/reducer/door.ts";
import { type Next, tableStep } from "../../core/request/table-step.ts";
import { PITCH } from "../meeting/index.ts";
import { freeSeats, type OwnTable, openTables, ownTables } from "./listing.ts";

const ON_A_PAGE = 10;
/** With ten of them, escaped, a page still fits one embed. */
const PITCH_SHOWN = 60;

export function tablesStep(context: RequestContext): Step<Effect> {
  return tableStep(STEP.tables, t`My tables`, () =>
    draft("0", (page) => tablesPanel(context, Number(page) || 0)),
  );
}

function tablesPanel(context: RequestContext, page: number): Next {
  const own = ownTables(context);
  const shown = own.slice(page * ON_A_PAGE, (page + 1) * ON_A_PAGE);
  const free = page === 0 ? openTables(context) : [];
  const text = paragraphs(
    lines(
      ...shown.map(ownLine),
      own.length === 0 &&
        md`You are in no game just now. \`/game start\` opens one, in a server's channel.`,
      shown.some(({ isVisible }) => !isVisible) &&
        md`-# I link a game only where I am sure that you can see its channel.`,
    ),
    free.length > 0 &&
      lines(
        md`**Free seats in this server**`,
        ...free.map(freeLine),
        md`-# \`/join\` in its channel takes a seat.`,
      ),
  );
  const turn = (key: string, label: Plain, to: number): Maybe<Button<Effect>> =>
    to >= 0 && to * ON_A_PAGE < own.length && button(key, label, "grey", () => redraft(String(to)));
  return panel({ title: t`Your tables`, text }, [
    turn("back", inContext("the page before")`Previous`, page - 1),
    turn("on", inContext("the page after")`Next`, page + 1),
  ]);
}

function ownLine({ table, isWaiting, isVisible }: OwnTable): Markdown {
  return joined(" · ", [
    isWaiting && md`⏳ **Waiting for you**`,
    isVisible && channelLink(table),
    table.game.title,
    standing(table),
  ]);
}

function standing({ match: { state, tableState }, row }: Table): Markdown {
  const { meeting, adjourned, pause } = tableState;
  if (state.stage === "lobby")
    return meeting ? md`starts ${timestamp(meeting, "f")}` : md`in the lobby`;
  if (meeting) return md`meets ${timestamp(meeting, "f")}`;
  if (pause) return md`paused`;
  return adjourned ? md`adjourned` : md`played ${timestamp(row.playedAt, "R")}`;
}

function freeLine(table: Table): Markdown {
  const pitch = valueAt(table, PITCH);
  return lines(
    joined(" · ", [
      channelLink(table),
      table.game.title,
      t`${plural(freeSeats(table), "# free seat", "# free seats")}`,
      standing(table),
      doorNow(table.match) === "approved" && t`by approval`,
    ]),
    pitch && md`> ${clip(tidy(pitch.text), PITCH_SHOWN)}`,
  );
}
