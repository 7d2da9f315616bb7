import { button, goto, panel } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { languageName } from "../../../engine/language.ts";
import { lines, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Effect } from "../../core/model/effect.ts";
import { invoke } from "../../core/model/operation.ts";
import type { RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { languageMenu } from "../../core/request/language-menu.ts";
import { type Next, tableStep } from "../../core/request/table-step.ts";
import { CHANGE_SERVER, guardManager, roleList, serverSettings } from "./settings.ts";

const AS_HOST = t`Each host's own`;

export function serverStep(context: RequestContext): Step<Effect> {
  return tableStep(
    STEP.server,
    t`Server settings`,
    () => serverPanel(context),
    guardManager(context.caller),
  );
}

function serverPanel({ services, caller }: RequestContext): Next {
  const { starters, language } = serverSettings(services, caller.guildId ?? "");
  const text = lines(
    starters.length > 0
      ? md`Who may start games: ${roleList(starters)}, and members with Manage Server.`
      : md`Who may start games: **anyone**.`,
    md`\`/server allow\` lists a role, and \`/server disallow\` takes one off. Anyone can still join a game.`,
    md`Language of new games: **${language ? languageName(language) : AS_HOST}**`,
  );
  return panel({ title: t`Server settings`, text }, [
    languageMenu(AS_HOST, (chosen) =>
      invoke(CHANGE_SERVER, { changes: { language: chosen } }, goto(STEP.server)),
    ),
    starters.length > 0 &&
      button("anyone", t`Let anyone start games`, "blue", () =>
        invoke(CHANGE_SERVER, { changes: { starters: [] } }, goto(STEP.server)),
      ),
  ]);
}
