/** Keeping a person out of all of a server's tables. */

import { draft, drafted, goto, link, menu, panel, refuse } from "../../../engine/controls.ts";
import type { Refuse, Step } from "../../../engine/flow.ts";
import { bullets, joined, md, nameOf, paragraphs, timestamp } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Effect } from "../../core/model/effect.ts";
import { tableActionOf } from "../../core/model/effect.ts";
import type { Changes } from "../../core/model/operation.ts";
import { invoke, operation } from "../../core/model/operation.ts";
import type { Person, RequestContext } from "../../core/model/request.ts";
import { isAtTable } from "../../core/model/request.ts";
import type { Services } from "../../core/model/services.ts";
import { STEP } from "../../core/model/step-ids.ts";
import type { Table } from "../../core/model/table.ts";
import { memberOf } from "../../core/model/table.ts";
import type { TableAction } from "../../core/reducer/actions.ts";
import { BOT } from "../../core/reducer/actions.ts";
import { forbid, refuseWith } from "../../core/reducer/context.ts";
import { listedFor } from "../../core/reducer/state.ts";
import { pageOf } from "../../core/request/paging.ts";
import type { Next } from "../../core/request/table-step.ts";
import { tableStep } from "../../core/request/table-step.ts";
import { commitIfAccepted } from "../../core/storage/commit.ts";
import { saveJob } from "../../core/storage/jobs.ts";
import { logModeration } from "../../core/storage/moderation.ts";
import { ERASED_PERSON } from "./log.ts";
import { guardBan, guardManager } from "./settings.ts";

const MOST_BANS = 1000;
/** The actions by which someone who is not at a table comes to it. */
const WAYS_IN: readonly TableAction["type"][] = ["play", "return", "knock", "take-host"];

export const BAN = operation("ban", ban);
export const UNBAN = operation("unban", unban);

function ban({ services, caller }: RequestContext, person: Person): Changes {
  const { store, now } = services;
  const { guildId = "" } = caller;
  const { userId, name } = person;
  forbid(guardManager(caller));
  if (userId === caller.userId) refuseWith(md`That is you. Name someone else.`);
  if (store.moderation.banOf(guildId, userId)) refuseWith(md`**${name}** is kept out already.`);
  if (store.moderation.banCount(guildId) >= MOST_BANS)
    refuseWith(md`A server can keep out at most ${MOST_BANS} people. Let someone back in first.`);
  store.moderation.ban(guildId, person, now());
  logModeration(services, { guildId }, { kind: "ban", actor: caller, subject: person });
  const inGuild = new Set(store.tables.keysInGuild(guildId));
  const tables = store.tables.keysWithMember(userId).filter((key) => inGuild.has(key));
  const job = saveJob(store, { kind: "ban", tables });
  return {
    table: undefined,
    receipt: md`🚪 **${name}** is kept out of this server's tables. They lose any seat, and a table that they host waits for a new host.`,
    followUps: job ? [{ kind: "start-job", job }] : [],
  };
}

/** Lifts a ban, named by its person or else by its hash. */
function unban(
  { services, caller }: RequestContext,
  { person, hash }: { person?: Person; hash?: string },
): Changes {
  const { moderation } = services.store;
  const { guildId = "" } = caller;
  forbid(guardManager(caller));
  const found =
    (person
      ? moderation.banOf(guildId, person.userId)
      : moderation.bans(guildId).find((each) => each.hash === hash)) ??
    refuseWith(md`That person is not kept out.`);
  moderation.lift(found);
  logModeration(services, { guildId }, { kind: "unban", actor: caller, subject: found });
  const receipt = md`🚪 **${person?.name ?? found.name ?? ERASED_PERSON}** may play here again. A table that they were taken from needs its host's \`/game invite\`.`;
  return { table: undefined, receipt };
}

/** Takes anyone whom its server keeps out from a running game. */
export function applyBans(services: Services, before: Table): Table {
  const { game, match, row } = before;
  const concerned = [
    ...listedFor(game, match),
    ...match.tableState.knocking.map(({ player }) => player),
  ];
  let table = before;
  for (const { player, userId } of before.members) {
    if (
      userId &&
      concerned.includes(player) &&
      services.store.moderation.banOf(row.guildId, userId)
    )
      table = commitIfAccepted(services, table, { actor: BOT, action: { type: "ban", player } });
  }
  return table;
}

/** Refuses a seat or a post to someone who is kept out, however it is asked for. */
export function refusalOfBanned(context: RequestContext, effect: Effect): Refuse | undefined {
  const { services, participant } = context;
  const action = participant && tableActionOf(effect);
  if (!action) return undefined;
  if (action.type === "invite" || action.type === "offer-host") {
    const userId = memberOf(participant, action.player)?.userId;
    const isBanned =
      userId && services.store.moderation.banOf(participant.table.row.guildId, userId);
    return isBanned
      ? refuse(md`This server's managers keep ${nameOf(action.player)} out of its tables.`)
      : undefined;
  }
  const ban = WAYS_IN.includes(action.type) && !isAtTable(participant) && guardBan(context);
  return ban ? refuse(ban) : undefined;
}

export function bansStep(context: RequestContext): Step<Effect> {
  return tableStep(
    STEP.bans,
    t`People kept out`,
    () => draft("0", (page) => bansPanel(context, page)),
    guardManager(context.caller),
  );
}

function bansPanel({ services, caller }: RequestContext, page: string): Next {
  const { items, footnote, controls } = pageOf(
    services.store.moderation.bans(caller.guildId ?? ""),
    page,
  );
  const text = paragraphs(
    items.length > 0
      ? bullets(
          items.map(({ name, at }) => joined(" · ", [name ?? ERASED_PERSON, timestamp(at, "D")])),
        )
      : md`Nobody is kept out.`,
    md`-# To keep a person out of every table, type \`/server\` and choose its option \`ban\`. They lose their seats at once, and can still read the channels.`,
  );
  return panel({ title: t`People kept out`, text, footnote }, [
    menu(
      "lift",
      t`Let someone back in`,
      items,
      ({ hash, name }) => ({ value: hash, label: name ?? ERASED_PERSON }),
      ({ hash }) => invoke(UNBAN, { hash }, goto(STEP.bans, drafted(page))),
    ),
    ...controls,
    link(STEP.server),
  ]);
}
