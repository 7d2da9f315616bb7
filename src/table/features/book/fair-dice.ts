import { seedHash } from "../../../engine/chance.ts";
import { draft, panel } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { md, paragraphs, verbatim } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Effect } from "../../core/model/effect.ts";
import type { Participant } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { tableStep } from "../../core/request/table-step.ts";

/** Shows the seed's hash to anyone, at the table or not. The lobby's button carries it as a draft. */
export function fairDiceStep({ table }: Participant): Step<Effect> {
  const text = paragraphs(
    md`Every roll and draw comes from a secret seed, which was fixed when the table opened. This is its SHA-256:`,
    verbatim(`\`${seedHash(table.row.seed)}\``),
    md`After the game, \`/game export\` gives the seed, so that anyone can check that nothing was rigged. You need do nothing.`,
  );
  const title = t`Fair dice`;
  return tableStep(STEP.fairDice, title, () => draft("", () => panel({ title, text })));
}
