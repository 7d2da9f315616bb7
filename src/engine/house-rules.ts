import type { Option } from "./flow.ts";
import type { BaseState } from "./seats.ts";
import { type Plain, t } from "./words.ts";

export interface HouseRule {
  readonly key: string;
  readonly label: Plain;
  /** The values that it may have. The first is the default. */
  readonly options: readonly [Option, ...Option[]];
}

type Table = Pick<BaseState, "houseRules">;

/** A house rule that is on or off. */
export function toggle(key: string, label: Plain, initially: "on" | "off"): HouseRule {
  const on = { value: "on", label: t`On` };
  const off = { value: "off", label: t`Off` };
  return { key, label, options: initially === "on" ? [on, off] : [off, on] };
}

/** The value that a house rule has at this table. */
export function houseRule(table: Table, rule: HouseRule): string {
  return table.houseRules[rule.key] ?? rule.options[0].value;
}

export function isOn(table: Table, rule: HouseRule): boolean {
  return houseRule(table, rule) === "on";
}
