import { button, confirm, form, goto, menu, panel, textField } from "../../../engine/controls.ts";
import type { Button, Option, Step } from "../../../engine/flow.ts";
import { fingerprint } from "../../../engine/json.ts";
import type { Section } from "../../../engine/page.ts";
import { bullets, lines, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { atTable, type Effect } from "../../core/model/effect.ts";
import { isHost, type Participant } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { BOUNDARY_KINDS, BOUNDARY_LIMITS, type Boundary } from "../../core/reducer/state.ts";
import { guardNotOver, type Next, tableStep } from "../../core/request/table-step.ts";

const KINDS = {
  line: {
    heading: t`Lines: never in the story`,
    add: t`Add a line`,
    ask: t`What must stay out of the story?`,
    example: t`Harm to animals`,
  },
  veil: {
    heading: t`Veils: only off screen`,
    add: t`Add a veil`,
    ask: t`What should happen only off screen?`,
    example: t`Visits to the vet`,
  },
} as const;

export function safetyStep(participant: Participant): Step<Effect> {
  return tableStep(
    STEP.safety,
    t`Pause, lines and veils`,
    () => safetyPanel(participant),
    guardNotOver(participant),
  );
}

function boundaryOption(boundary: Boundary): Option {
  return { value: fingerprint(boundary, 6), label: boundary.text };
}

function safetyPanel(participant: Participant): Next {
  const { pause, boundaries, lifted = [] } = participant.table.match.tableState;
  const sections = BOUNDARY_KINDS.map(
    (kind): Section => ({
      heading: KINDS[kind].heading,
      text: bullets(boundaries.filter((each) => each.kind === kind).map(({ text }) => text)),
    }),
  );
  const text = md`Anyone at the table can stop play, or rule a subject out. **Nobody can tell who did**, not even the host.`;
  return panel({ title: t`Look after the table`, text, sections }, [
    menu(
      "remove",
      t`Remove one`,
      isHost(participant) ? boundaries : [],
      boundaryOption,
      ({ kind, text }) =>
        confirm(
          {
            title: t`Remove this from the list?`,
            text: lines(
              md`**${text}**`,
              md`The table is told that you removed it, and anyone can put it back.`,
            ),
          },
          t`Remove it`,
          { table: { type: "drop-boundary", kind, text } },
        ),
    ),
    menu("restore", t`Put one back, unnamed`, lifted.toReversed(), boundaryOption, (boundary) =>
      atTable({ type: "boundary", ...boundary }, goto(STEP.safety)),
    ),
    !pause && button("pause", t`Pause play`, "blue", () => atTable({ type: "pause" })),
    ...BOUNDARY_KINDS.map(addButton),
  ]);
}

function addButton(kind: keyof typeof KINDS): Button<Effect> {
  const { add, ask: label, example } = KINDS[kind];
  const field = textField({ key: "text", label, example, limit: BOUNDARY_LIMITS.text });
  return button<Effect>(kind, add, "grey", () =>
    form(add, [field], ({ text }) =>
      atTable({ type: "boundary", kind, text: text("text") }, goto(STEP.safety)),
    ),
  );
}
