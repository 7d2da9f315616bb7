import * as z from "zod";
import { button } from "../../../engine/controls.ts";
import type { Control, Flow } from "../../../engine/flow.ts";
import type { News } from "../../../engine/page.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { Markdown } from "../../../engine/text.ts";
import { inContext, type Plain, type Words } from "../../../engine/words.ts";
import type { Effect } from "./effect.ts";
import { type Notice, wordless } from "./notice.ts";
import type { Services } from "./services.ts";
import type { Table } from "./table.ts";

export function onOrOff(isOn: boolean | undefined): Words {
  return isOn ? inContext("the state of a setting")`On` : inContext("the state of a setting")`Off`;
}

/** Something small that a feature keeps for each table. It is not logged, so no undo touches it. */
export interface TableValue<T = unknown> {
  /** Its name in the table's stored settings, so it never changes. No two share one. */
  readonly key: string;
  readonly schema: z.ZodType<T>;
  readonly initial: T;
}

/** A value that the host chooses under **Table settings**. The table is told of each change. */
export interface Setting<T = unknown> extends TableValue<T> {
  /** A sequel starts with the same value. */
  readonly carriesOver: boolean;
  /** What a new table stores for it, if anything. `initial` also holds for tables from before. */
  atOpening?(services: Services): T | undefined;
  /** Its line in the panel, if it has one at this value. */
  label(value: T): Markdown | false;
  /** The host's way to change it, if there is one now. */
  control(value: T, change: (to: T) => Flow<Effect>, services: Services): Control<Effect> | false;
  readonly notice: {
    /** The notice's stored type, and the field of it that holds the value. */
    readonly type: string;
    readonly field: string;
    news(by: PlayerId, value: T): News;
  };
  /** Brings anything that depends on it up to date. */
  afterChange?(services: Services, table: Table): void;
}

export function valueAt<T>({ settings }: Pick<Table, "settings">, value: TableValue<T>): T {
  return (Reflect.get(settings, value.key) as T | undefined) ?? value.initial;
}

export function noticeOf({ notice }: Setting): Notice<Record<string, unknown>> {
  return {
    type: notice.type,
    news: (data) => notice.news(String(data.by), data[notice.field]),
    erase: wordless,
  };
}

interface Switch
  extends Pick<Setting<boolean>, "key" | "initial" | "carriesOver" | "atOpening" | "label"> {
  readonly turnOn: Plain;
  readonly turnOff: Plain;
  /** Whether it can be turned on just now. */
  isOffered?(services: Services): boolean;
  news(by: PlayerId, isOn: boolean): News;
}

/** A setting that is on or off, with one button. */
export function switchSetting({
  turnOn,
  turnOff,
  isOffered,
  news,
  ...rest
}: Switch): Setting<boolean> {
  const type = rest.key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return {
    ...rest,
    schema: z.boolean(),
    control: (isOn, change, services) =>
      (isOn || (isOffered?.(services) ?? true)) &&
      button(`${type}-${isOn ? "off" : "on"}`, isOn ? turnOff : turnOn, "grey", () =>
        change(!isOn),
      ),
    notice: { type, field: "on", news },
  };
}
