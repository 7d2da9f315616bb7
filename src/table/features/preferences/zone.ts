import { draft, drafted, form, goto, refuse } from "../../../engine/controls.ts";
import type { Act, Step } from "../../../engine/flow.ts";
import type { Screen } from "../../../engine/screen.ts";
import { ALWAYS } from "../../../engine/seats.ts";
import { t } from "../../../engine/words.ts";
import type { Effect } from "../../core/model/effect.ts";
import { invoke, operation } from "../../core/model/operation.ts";
import type { RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { type Next, tableStep } from "../../core/request/table-step.ts";
import {
  isZone,
  readCallersZone,
  UNKNOWN_ZONE,
  WHICH_ZONE,
  type ZoneChoice,
  zoneField,
  zoneLabel,
} from "../meeting/index.ts";
import { PREFER } from "./prefer.ts";

/** Asks which of several zones a place's name means. */
export const ASK_ZONE = operation(
  "ask-zone",
  (context, { choices }: { choices: readonly ZoneChoice[] }) => ({
    look: zoneQuestion(context, choices),
  }),
);

/** Asks which zone is meant. Each button holds its zone, as there may be no table for a draft. */
function zoneQuestion({ services }: RequestContext, choices: readonly ZoneChoice[]): Screen {
  return {
    page: { title: WHICH_ZONE },
    controls: choices.map(({ zone, label }) => ({
      kind: "button",
      to: { step: STEP.zone, prompt: ALWAYS, path: [drafted(zone.replaceAll("/", "."))] },
      label: zoneLabel(zone, services.now(), label),
      tone: "blue",
      acts: () => true,
    })),
  };
}

/** Takes the answer to `zoneQuestion`. */
export function zoneStep(): Step<Effect> {
  return tableStep(STEP.zone, t`Time zone`, () =>
    draft("", (name) => {
      const zone = name.replaceAll(".", "/");
      return isZone(zone) ? keepZone(zone) : refuse(UNKNOWN_ZONE);
    }),
  );
}

/** The form for the caller's time zone. Left blank, it forgets the zone. */
export function zoneForm(context: RequestContext): Next {
  return form(t`Time zone`, [zoneField()], ({ text }) => {
    if (!text("zone")) return keepZone(null);
    const { choices, isSure } = readCallersZone(context, text("zone"));
    if (!choices[0]) return refuse(UNKNOWN_ZONE);
    return isSure ? keepZone(choices[0].zone) : invoke(ASK_ZONE, { choices });
  });
}

function keepZone(timeZone: string | null): Act<Effect> {
  return invoke(PREFER, { changes: { timeZone } }, goto(STEP.me));
}
