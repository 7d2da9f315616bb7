import { PREP_LIMITS } from "../../../engine/prep.ts";
import { GUIDE, isGuided } from "../../../engine/seats.ts";
import { lines, md } from "../../../engine/text.ts";
import type { Changes } from "../../core/model/operation.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { isHost } from "../../core/model/request.ts";
import { forbid, refuseWith } from "../../core/reducer/context.ts";
import { preparedBy } from "../../core/reducer/state.ts";
import { readerLanguage } from "../../core/request/context.ts";
import { tableOperation } from "../../core/request/operations.ts";
import { guardRunner } from "../../core/request/table-step.ts";
import { preparationOf } from "./desk.ts";
import { PACK_LIMITS, writePack } from "./pack-format.ts";
import { pastLimits, TOO_LARGE } from "./pack-limits.ts";
import { lookUp, mapReferences } from "./script.ts";
import { flawsIn } from "./script-check.ts";

/** Gives a present or former host their preparation as a file. */
export const EXPORT_PACK = tableOperation("export-pack", exportPack);

function exportPack(context: RequestContext, participant: Participant): Changes {
  const { services } = context;
  const { game, table, view } = participant;
  // The guide has no more secrets once its game is over.
  const player =
    isGuided(view) && view.stage === "over" && isHost(participant) ? GUIDE : participant.player;
  if (preparedBy(game, table.match.state, player).length === 0) forbid(guardRunner(participant));
  const all = preparationOf(services, table, player).map(({ entry }) => entry);
  // A scene may name something that has been removed since.
  const entries = all.map((entry) =>
    mapReferences(game, entry, (name, target) => lookUp(game, all, target, name) && name),
  );
  if (entries.length === 0)
    refuseWith(md`There is nothing to save yet. \`/prep\` opens your desk.`);
  const data = Buffer.from(writePack({ game, entries }, readerLanguage(context)));
  const isOverfull = entries.length > PREP_LIMITS.entries;
  const [flaw] = isOverfull ? [] : flawsIn(game, entries);
  const excess = data.length > PACK_LIMITS.bytes ? TOO_LARGE : pastLimits(data.toString())?.problem;
  const receipt = lines(
    md`📦 Here is your preparation. It holds your secrets, so share it only with other hosts. \`/pack load\` brings it to a table.`,
    flaw && md`Before it will load, mend **${flaw.entry.name}**: ${flaw.problem}`,
    excess && md`${excess} Take some out before you load it.`,
    isOverfull &&
      md`With what is in play, it has more than ${PREP_LIMITS.entries} entries. Take some out before you load it.`,
  );
  const file = {
    name: `${game.id}-pack.yaml`,
    contentType: "application/yaml",
    data,
  };
  return { table, receipt, followUps: [{ kind: "send-file", file }] };
}
