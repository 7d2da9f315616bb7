import { button, confirm, form, goto, menu, panel, textField } from "../../engine/controls.ts";
import type { Button, Step } from "../../engine/flow.ts";
import { fingerprint } from "../../engine/json.ts";
import type { Section } from "../../engine/page.ts";
import { bullets, md } from "../../engine/text.ts";
import { BOUNDARY_KINDS, BOUNDARY_LIMITS } from "../reducer/state.ts";
import type { Participant } from "../request/context.ts";
import { atTable, type Operation } from "../request/intent.ts";
import { STEP } from "./ids.ts";
import { guardNotOver, type Next, tableStep } from "./step.ts";

const KINDS = {
  line: {
    heading: "Lines: never in the story",
    ask: "What must stay out of the story?",
    example: "Harm to animals",
  },
  veil: {
    heading: "Veils: only off screen",
    ask: "What should happen only off screen?",
    example: "Visits to the vet",
  },
} as const;

export function safetyStep(participant: Participant): Step<Operation> {
  return tableStep(
    STEP.safety,
    "Pause, lines and veils",
    () => safetyPanel(participant),
    guardNotOver(participant),
  );
}

function safetyPanel({ table }: Participant): Next {
  const { pause, boundaries } = table.match.tableState;
  const sections = BOUNDARY_KINDS.map(
    (kind): Section => ({
      heading: KINDS[kind].heading,
      text: bullets(boundaries.filter((each) => each.kind === kind).map(({ text }) => text)),
    }),
  );
  const text = md`Anyone at the table can stop play, or rule a subject out. **Nobody can tell who did**, not even the host.`;
  return panel({ title: "Look after the table", text, sections }, [
    menu(
      "remove",
      "Remove one",
      boundaries,
      (boundary) => ({ value: fingerprint(boundary, 6), label: boundary.text }),
      ({ kind, text }) =>
        confirm(
          {
            title: "Remove this from the list?",
            text: md`**${text}**\nThe table is told, but not who did it.`,
          },
          "Remove it",
          { table: { type: "drop-boundary", kind, text } },
        ),
    ),
    button("pause", "Pause play", "blue", () => atTable({ type: "pause" }), {
      disabled: pause !== undefined,
    }),
    ...BOUNDARY_KINDS.map(addButton),
  ]);
}

function addButton(kind: keyof typeof KINDS): Button<Operation> {
  const { ask: label, example } = KINDS[kind];
  const field = textField({ key: "text", label, example, limit: BOUNDARY_LIMITS.text });
  return button<Operation>(kind, `Add a ${kind}`, "grey", () =>
    form(`Add a ${kind}`, [field], ({ text }) =>
      atTable({ type: "boundary", kind, text: text("text") }, goto(STEP.safety)),
    ),
  );
}
