import { button, link, panel, refuse } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { lines, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Effect } from "../../core/model/effect.ts";
import { invoke } from "../../core/model/operation.ts";
import { isHost, type Participant, type RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { type Next, tableStep } from "../../core/request/table-step.ts";
import { guardFreeChannel } from "../../core/storage/channels.ts";
import { guardSequel, OPEN_SEQUEL } from "./opening.ts";

export function sequelStep(context: RequestContext, participant: Participant): Step<Effect> {
  return tableStep(
    STEP.sequel,
    t`Play a sequel`,
    () => sequelPanel(context, participant),
    guardSequel(context, participant),
  );
}

function sequelPanel(context: RequestContext, participant: Participant): Next {
  const taken = guardFreeChannel(context);
  if (taken) return refuse(taken);
  const { hostTitle } = participant.game;
  const text = lines(
    md`A new lobby opens here, with the same setting and you as its ${hostTitle}. Each player's character waits for their **Join**.`,
    !isHost(participant) && md`The last ${hostTitle}'s secrets do not come along.`,
    participant.table.match.tableState.boundaries.length > 0 &&
      md`Your lines and veils come along.`,
    md`The finished game stays in \`/tables\`, with its journal. Its end can then no longer be undone.`,
  );
  return panel({ title: t`Play a sequel?`, text }, [
    button("open", t`Open the sequel`, "green", () => invoke(OPEN_SEQUEL, undefined)),
    link(STEP.export),
  ]);
}
