import type { VNode } from "preact";
import type { Menu } from "../loopback/types.ts";
import type { View } from "../server/protocol.ts";

export interface Option {
  readonly value: string;
  readonly label: string;
  readonly description?: string | null;
  readonly default?: boolean | null;
}

export function captionOf(it: {
  readonly emoji?: { readonly name?: string | null } | null;
  readonly label?: string | null;
}): string {
  return [it.emoji?.name, it.label].filter(Boolean).join(" ");
}

export function optionsOf(menu: Menu, view: View): Option[] {
  if ("options" in menu) return menu.options.map((it) => ({ ...it, label: captionOf(it) }));
  return view.seats.map(({ id, name }) => ({ value: id, label: name }));
}

export function OptionText({ option }: { readonly option: Option }): VNode {
  return (
    <span>
      {option.label}
      {option.description && <small>{option.description}</small>}
    </span>
  );
}

/** Tick boxes, read back from their form by `name`. */
export function Checkboxes(props: { readonly name: string; readonly options: Option[] }): VNode {
  return (
    <div class="options">
      {props.options.map((option) => (
        <label key={option.value} class="option">
          <input
            type="checkbox"
            name={props.name}
            value={option.value}
            defaultChecked={Boolean(option.default)}
          />
          <OptionText option={option} />
        </label>
      ))}
    </div>
  );
}

export function howMany({ min_values, max_values }: Menu): string {
  const [least, most] = [min_values ?? 1, max_values ?? 1];
  if (least === most) return `Choose ${most}`;
  return least === 0 ? `Choose up to ${most}` : `Choose ${least} to ${most}`;
}
