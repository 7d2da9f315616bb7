/** `/server`: the settings, above the way to its tables, bans and log. */

import { button, goto, link, menu, panel } from "../../../engine/controls.ts";
import type { Step } from "../../../engine/flow.ts";
import { fingerprint } from "../../../engine/json.ts";
import { languageName } from "../../../engine/language.ts";
import { lines, listed, md, paragraphs } from "../../../engine/text.ts";
import type { Words } from "../../../engine/words.ts";
import { t } from "../../../engine/words.ts";
import type { Effect } from "../../core/model/effect.ts";
import { invoke } from "../../core/model/operation.ts";
import type { RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { channelMention } from "../../core/model/table.ts";
import type { Door } from "../../core/reducer/state.ts";
import { DOORS } from "../../core/reducer/state.ts";
import { canSeeChannel } from "../../core/request/access.ts";
import { languageMenu } from "../../core/request/language-menu.ts";
import type { Next } from "../../core/request/table-step.ts";
import { tableStep } from "../../core/request/table-step.ts";
import type { ServerSettings } from "./settings.ts";
import { CHANGE_SERVER, guardManager, roleList, serverSettings } from "./settings.ts";

const AS_HOST = t`Each host's own`;
const HIDDEN_CHANNEL = t`a deleted or hidden channel`;

const SERVER_DOORS: Record<Door, Words> = {
  lobby: t`Anyone until Begin, then the host approves`,
  anyone: t`Anyone may join`,
  approved: t`The host approves each player`,
  invited: t`Only those whom the host invites`,
};

export function serverStep(context: RequestContext): Step<Effect> {
  return tableStep(
    STEP.server,
    t`Server settings`,
    () => serverPanel(context),
    guardManager(context.caller),
  );
}

function serverPanel(context: RequestContext): Next {
  const { services, caller } = context;
  const { starters, channels, door, language } = serverSettings(services, caller.guildId ?? "");
  const change = (changes: Partial<ServerSettings>): Next =>
    invoke(CHANGE_SERVER, { changes }, goto(STEP.server));
  const nameOf = (id: string): string | undefined =>
    canSeeChannel(context, id) ? services.channels.nameOf(id) : undefined;
  const places = channels.map((id) =>
    canSeeChannel(context, id) ? channelMention(id) : md`${HIDDEN_CHANNEL}`,
  );
  const text = paragraphs(
    lines(
      starters.length > 0
        ? md`Who may start games: ${roleList(starters)}, and members with Manage Server.`
        : md`Who may start games: **anyone**.`,
      md`-# To add a role, type \`/server\` and choose its option \`allow\`. Anyone can still join a game.`,
    ),
    lines(
      channels.length > 0
        ? md`Where games may start: ${listed(places)}.`
        : md`Where games may start: **anywhere**.`,
      md`-# To add a channel or a category, choose its option \`channel\`. Games that have started stay where they are.`,
    ),
    lines(
      md`Who may join a new game: **${SERVER_DOORS[door]}**`,
      md`Language of new games: **${language ? languageName(language) : AS_HOST}**`,
    ),
  );
  return panel({ title: t`Server settings`, text }, [
    link(STEP.serverTables),
    link(STEP.bans),
    link(STEP.moderationLog),
    starters.length > 0 &&
      button("anyone", t`Let anyone start games`, "blue", () => change({ starters: [] })),
    menu(
      "channel",
      t`Take a channel off the list`,
      channels,
      (id) => ({ value: fingerprint(id, 8), label: nameOf(id) ?? HIDDEN_CHANNEL }),
      (id) => change({ channels: channels.filter((other) => other !== id) }),
    ),
    menu(
      "door",
      t`Who may join a new game`,
      DOORS,
      (each) => ({ value: each, label: SERVER_DOORS[each] }),
      (each) => change({ door: each }),
    ),
    languageMenu(AS_HOST, (chosen) => change({ language: chosen })),
  ]);
}
