import { button, goto, panel } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { languageName } from "../../../engine/language.ts";
import { lines, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { RequestContext } from "../../request/context.ts";
import { admin, type Operation } from "../../request/intent.ts";
import { guardManager, roleList, serverSettings } from "../../server/settings.ts";
import { STEP } from "../ids.ts";
import { languageMenu } from "../language-menu.ts";
import { type Next, tableStep } from "../step.ts";

const AS_HOST = t`Each host's own`;

export function serverStep(context: RequestContext): Step<Operation> {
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
      admin({ kind: "server", changes: { language: chosen } }, goto(STEP.server)),
    ),
    starters.length > 0 &&
      button("anyone", t`Let anyone start games`, "blue", () =>
        admin({ kind: "server", changes: { starters: [] } }, goto(STEP.server)),
      ),
  ]);
}
