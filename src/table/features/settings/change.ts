import type { Control, Goto } from "../../../engine/flow.ts";
import { canonical } from "../../../engine/json.ts";
import { PICTURES, PLAIN_TEXT } from "../../core/model/display-settings.ts";
import type { Effect } from "../../core/model/effect.ts";
import { newsItem } from "../../core/model/notice.ts";
import { type Changes, invoke } from "../../core/model/operation.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import type { Services } from "../../core/model/services.ts";
import { noticeOf, type Setting, valueAt } from "../../core/model/setting.ts";
import type { Table } from "../../core/model/table.ts";
import { forbid, refuseWith } from "../../core/reducer/context.ts";
import { tableOperation } from "../../core/request/operations.ts";
import { OUT_OF_DATE } from "../../core/request/refusals.ts";
import { guardHost, type Next } from "../../core/request/table-step.ts";
import { saveValue } from "../../core/storage/tables.ts";

export const OWN_SETTINGS: readonly Setting[] = [PICTURES, PLAIN_TEXT];

/** Every setting, in the order of the panel. */
export function settingsAt({ features }: Table): Setting[] {
  return [...new Set([...OWN_SETTINGS, ...features.flatMap(({ settings = [] }) => settings)])];
}

export const CHANGE_SETTING = tableOperation("change-setting", changeSetting);

function changeSetting(
  { services }: RequestContext,
  participant: Participant,
  { key, to }: { key: string; to: unknown },
): Changes {
  const { table: before, player: by } = participant;
  forbid(guardHost(participant));
  const setting = settingsAt(before).find((each) => each.key === key) ?? refuseWith(OUT_OF_DATE);
  const value = setting.schema.parse(to);
  if (canonical(value) === canonical(valueAt(before, setting))) return { table: before };

  const table = saveValue(services, before, setting, value);
  setting.afterChange?.(services, table);
  const events = [newsItem(noticeOf(setting), { by, [setting.notice.field]: value })];
  return { table, news: { events, actor: by }, staleDms: [table] };
}

/** The host's control for one setting, if it has one now. */
export function settingControl(
  services: Services,
  table: Table,
  setting: Setting,
  next: Goto,
): Control<Effect> | false {
  const change = (to: unknown): Next => invoke(CHANGE_SETTING, { key: setting.key, to }, next);
  return setting.control(valueAt(table, setting), change, services);
}
