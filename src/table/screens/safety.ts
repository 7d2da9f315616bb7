import { button, form, goto, panel, present, textField } from "../../engine/controls.ts";
import type { Button, Step } from "../../engine/flow.ts";
import type { Section } from "../../engine/page.ts";
import { bullets, md } from "../../engine/text.ts";
import { atTable, type Deed } from "../deeds.ts";
import { BOUNDARY_KINDS, BOUNDARY_LIMITS } from "../match/state.ts";
import type { Seat } from "../visit.ts";
import { STEP } from "./ids.ts";
import { barNonHost, barOver, type Next, tableStep } from "./step.ts";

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

export function safetySteps(seat: Seat): Step<Deed>[] {
  const { pause } = seat.table.match.manners;
  return present([
    tableStep(STEP.safety, "Pause, lines and veils", () => safetyPanel(seat), barOver(seat)),
    pause && {
      ...tableStep(
        STEP.resume,
        "Resume",
        () => atTable({ type: "resume" }),
        barNonHost(seat),
        "green",
      ),
      prompt: pause.prompt,
    },
  ]);
}

function safetyPanel({ table }: Seat): Next {
  const { pause, boundaries } = table.match.manners;
  const sections = BOUNDARY_KINDS.map(
    (kind): Section => ({
      heading: KINDS[kind].heading,
      text: bullets(boundaries.filter((each) => each.kind === kind).map(({ text }) => text)),
    }),
  );
  const text = md`Anyone at the table can stop play, or rule a subject out. **Nobody can tell who did**, not even the host.`;
  return panel({ title: "Look after the table", text, sections }, [
    !pause && button("pause", "Pause play", "blue", () => atTable({ type: "pause" })),
    ...BOUNDARY_KINDS.map(addButton),
  ]);
}

function addButton(kind: keyof typeof KINDS): Button<Deed> {
  const { ask: label, example } = KINDS[kind];
  const field = textField({ key: "text", label, example, limit: BOUNDARY_LIMITS.text });
  return button<Deed>(kind, `Add a ${kind}`, "grey", () =>
    form(`Add a ${kind}`, [field], ({ text }) =>
      atTable({ type: "boundary", kind, text: text("text") }, goto(STEP.safety)),
    ),
  );
}
