import { button, goto, panel } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { lines, md } from "../../../engine/text.ts";
import type { RequestContext } from "../../request/context.ts";
import { admin, type Operation } from "../../request/intent.ts";
import { guardManager, roleList, serverSettings } from "../../server/settings.ts";
import { STEP } from "../ids.ts";
import { type Next, tableStep } from "../step.ts";

export function serverStep(context: RequestContext): Step<Operation> {
  return tableStep(
    STEP.server,
    "Server settings",
    () => serverPanel(context),
    guardManager(context.caller),
  );
}

function serverPanel({ services, caller }: RequestContext): Next {
  const { starters } = serverSettings(services, caller.guildId ?? "");
  const text = lines(
    starters.length > 0
      ? md`Who may start games: ${roleList(starters)}, and members with Manage Server.`
      : md`Who may start games: **anyone**.`,
    md`\`/server allow\` lists a role, and \`/server disallow\` takes one off. Anyone can still join a game.`,
  );
  return panel({ title: "Server settings", text }, [
    starters.length > 0 &&
      button("anyone", "Let anyone start games", "blue", () =>
        admin({ kind: "server", changes: { starters: [] } }, goto(STEP.server)),
      ),
  ]);
}
