/** A table's pitch, its seats, and when it meets. */

import {
  button,
  draft,
  form,
  goto,
  link,
  menu,
  panel,
  textField,
} from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { lines, type Markdown, md, moment, quoted } from "../../../engine/text.ts";
import { inContext, plural, t } from "../../../engine/words.ts";
import { atTable, type Effect } from "../../core/model/effect.ts";
import { invoke } from "../../core/model/operation.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { valueAt } from "../../core/model/setting.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { seatsAt } from "../../core/reducer/door.ts";
import { NOT_BEGUN } from "../../core/reducer/meeting.ts";
import type { TableState } from "../../core/reducer/state.ts";
import { peoplesSeats } from "../../core/reducer/state.ts";
import {
  guardAuthority,
  guardHost,
  guardNotOver,
  type Next,
  tableStep,
} from "../../core/request/table-step.ts";
import { PITCH, PITCH_LIMIT, WRITE_PITCH } from "./pitch.ts";
import { type Scheduling, SET_TIME, TIME_FORM, zoneField } from "./scheduling.ts";
import { TIME_LIMITS } from "./time/read-time.ts";

const AGAIN = goto(STEP.plans);

/** The steps for a table's plans. `adjourn` is in its menu, and the others in its settings. */
export function planSteps(
  context: RequestContext,
  participant: Participant,
): Record<"adjourn" | "plans" | "when", Step<Effect>> {
  const { state } = participant.table.match;
  const disabledReason = guardNotOver(participant) ?? guardAuthority(context, participant);
  return {
    adjourn: tableStep(
      STEP.adjourn,
      t`Stop for tonight`,
      () => timeFlow(context, participant, "adjourn"),
      disabledReason ?? (state.stage === "lobby" ? NOT_BEGUN : undefined),
    ),
    plans: tableStep(
      STEP.plans,
      t`Pitch, time and seats`,
      () => plansPanel(participant),
      guardNotOver(participant) ?? guardHost(participant),
    ),
    when: tableStep(
      STEP.when,
      t`When to meet`,
      () => timeFlow(context, participant, "schedule"),
      disabledReason,
    ),
  };
}

function plansPanel({ game, table }: Participant): Next {
  const { tableState, state } = table.match;
  const { min = 1, max } = game.seats;
  const pitch = valueAt(table, PITCH)?.text;
  const text = lines(
    pitch ? quoted(pitch) : md`A pitch shows in the lobby and in \`/tables\`.`,
    meetingLine(tableState),
    md`🪑 Seats: **${seatsAt(game, tableState)}**`,
  );
  const field = textField({
    key: "pitch",
    label: t`What is this game about?`,
    limit: PITCH_LIMIT,
    example: t`A cosy mystery, one evening, beginners welcome`,
    value: pitch,
    long: true,
    optional: true,
  });
  const fewest = Math.max(min, peoplesSeats(game, state).length);
  return panel({ title: t`Pitch, time and seats`, text }, [
    button("pitch", t`Write the pitch`, "grey", () =>
      form(t`The pitch`, [field], (answers) =>
        invoke(WRITE_PITCH, { text: answers.text("pitch") }, AGAIN),
      ),
    ),
    link(STEP.when),
    menu(
      "seats",
      t`How many seats`,
      Array.from({ length: max - fewest + 1 }, (_, more) => fewest + more),
      (seats) => ({ value: String(seats), label: t`${plural(seats, "# seat", "# seats")}` }),
      (seats) => atTable({ type: "seat-limit", seats }, AGAIN),
    ),
  ]);
}

function meetingLine({ meeting }: TableState): Markdown {
  return meeting === undefined ? md`📅 No time is set.` : md`📅 ${moment(meeting)}`;
}

/** Asks when the table meets. The draft is a time that was picked from several, once there is one. */
function timeFlow(context: RequestContext, { table }: Participant, what: Scheduling): Next {
  const { tableState } = table.match;
  const toForm = button("time", t`Name a time`, "green", () => timeForm(context, what));
  return draft(TIME_FORM.panel, (picked) => {
    if (picked === TIME_FORM.zone) return timeForm(context, what, true);
    if (picked !== TIME_FORM.panel) return atTable({ type: what, at: Number(picked) });
    if (what === "adjourn") {
      const text = md`I post a recap and rest the reminders. Name a time, and I call everyone then.`;
      return panel({ title: t`Stop for tonight?`, text }, [
        toForm,
        button("stop", t`Just stop`, "blue", () => atTable({ type: "adjourn" })),
      ]);
    }
    const text = lines(meetingLine(tableState), md`I call everyone once, when it comes.`);
    return panel({ title: t`When to meet`, text }, [
      toForm,
      tableState.meeting !== undefined &&
        button("off", inContext("a meeting")`Call it off`, "blue", () =>
          atTable({ type: "schedule" }),
        ),
    ]);
  });
}

function timeForm({ services, caller }: RequestContext, what: Scheduling, needsZone = false): Next {
  const { timeZone } = services.store.people.preferences(caller.userId);
  const when = textField({
    key: "when",
    label: t`When?`,
    limit: TIME_LIMITS.text,
    example: t`Friday 19:30`,
  });
  const fields = needsZone ? [zoneField(false), when] : [when, !timeZone && zoneField()];
  return form(t`When to meet`, fields, ({ text }) =>
    invoke(SET_TIME, { what, text: text("when"), zone: text("zone") || undefined }),
  );
}
