import {
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord-api-types/v10";
import type { Field, Option, Picks, Tone } from "../../engine/flow.ts";
import type { Address } from "../../engine/follow.ts";
import { toldApart } from "../../engine/names.ts";
import type { ScreenControl, ScreenForm, ScreenMenu } from "../../engine/screen.ts";
import { md } from "../../engine/text.ts";
import { lengthOf } from "../../engine/user-text.ts";
import { type Plain, t } from "../../engine/words.ts";
import type { Row } from "../rest/message.ts";
import { formatted, plain, type RenderContext } from "./context.ts";
import { toCustomId, toFormId } from "./custom-id.ts";

const STYLES = {
  green: ButtonStyle.Success,
  blue: ButtonStyle.Primary,
  grey: ButtonStyle.Secondary,
  red: ButtonStyle.Danger,
} as const satisfies Record<Tone, ButtonStyle>;

export const ROWS = 5;
export const BUTTONS_IN_ROW = 5;
export const OPTIONS_IN_MENU = 25;
const PARTS_IN_FORM = 5;
/** Characters in a field's hint. */
const HINT = 100;

/** Lays controls out in order. If they would take too many rows, the buttons close ranks. */
export function toRows(controls: readonly ScreenControl[], render: RenderContext): Row[] {
  const inOrder = layOut(controls, render);
  if (inOrder.length <= ROWS) return inOrder;
  const menusFirst = controls.toSorted(
    (a, b) => Number(b.kind === "menu") - Number(a.kind === "menu"),
  );
  const packed = layOut(menusFirst, render);
  if (packed.length > ROWS) throw new Error(`A screen needs ${packed.length} rows of controls`);
  return packed;
}

function layOut(controls: readonly ScreenControl[], render: RenderContext): Row[] {
  const copies = new Map<string, number>();
  function idFor(address: Address, table = render.table): string {
    const customId = { table, stamp: render.stamp, address };
    const id = toCustomId(customId);
    const copy = copies.get(id) ?? 0;
    copies.set(id, copy + 1);
    return copy === 0 ? id : toCustomId(customId, copy);
  }

  const rows: APIComponentInMessageActionRow[][] = [];
  let buttons: APIButtonComponent[] | undefined;
  for (const control of controls) {
    if (control.kind === "menu") {
      rows.push(...menuParts(control).map((part) => [select(idFor(control.to), part, render)]));
      buttons = undefined;
      continue;
    }
    if (!buttons || buttons.length === BUTTONS_IN_ROW) {
      buttons = [];
      rows.push(buttons);
    }
    buttons.push({
      type: ComponentType.Button,
      style: STYLES[control.tone],
      label: plain(control.label, 80, render),
      custom_id: idFor(control.to, control.table),
    });
  }
  return rows.map((components) => ({ type: ComponentType.ActionRow, components }));
}

/** A long list becomes several menus, since Discord's hold 25. */
function menuParts(menu: ScreenMenu): ScreenMenu[] {
  const count = Math.ceil(menu.options.length / OPTIONS_IN_MENU);
  if (count === 1) return [menu];
  return Array.from({ length: count }, (_, part) => ({
    ...menu,
    placeholder: t`${menu.placeholder} (${part + 1} of ${count})`,
    options: menu.options.slice(part * OPTIONS_IN_MENU, (part + 1) * OPTIONS_IN_MENU),
  }));
}

function select(
  id: string,
  menu: Picks & { readonly options: readonly Option[]; readonly placeholder?: Plain },
  render: RenderContext,
): APIStringSelectComponent {
  const { options, placeholder, min = 1, max = 1 } = menu;
  const labels = toldApart(
    options.map(({ label }) => plain(label, 100, render)),
    100,
  );
  return {
    type: ComponentType.StringSelect,
    custom_id: id,
    ...(placeholder && { placeholder: plain(placeholder, 150, render) }),
    min_values: min,
    max_values: Math.min(max, options.length),
    options: options.map(({ value, description, chosen }, at) => ({
      value,
      label: labels[at] ?? value,
      ...(description && { description: plain(description, 100, render) }),
      ...(chosen && { default: true }),
    })),
  };
}

export function toModal(
  { to, title, fields, basis }: ScreenForm,
  render: RenderContext,
): APIModalInteractionResponseCallbackData {
  return {
    custom_id: toFormId({ table: render.table, stamp: render.stamp, address: to, basis }, [
      title,
      fields,
    ]),
    title: plain(title, 45, render),
    components: formParts(fields, render),
  };
}

/** A hint that is too long for its field is shown whole below it, in a part that all such hints share. */
function formParts(
  fields: readonly Field[],
  render: RenderContext,
): APIModalInteractionResponseCallbackData["components"] {
  const isLong = ({ hint = "" }: Field): boolean => plain(hint, HINT + 1, render).length > HINT;
  const long = fields.length < PARTS_IN_FORM ? fields.filter(isLong) : [];
  return fields.flatMap((field) => {
    const hint = !long.includes(field) && field.hint;
    const labelled: APILabelComponent = {
      type: ComponentType.Label,
      label: plain(field.label, 45, render),
      ...(hint && { description: plain(hint, HINT, render) }),
      component: input(field, render),
    };
    if (field !== long.at(-1)) return labelled;
    const content = long.map(({ hint }) => formatted(md`${hint}`, render)).join("\n");
    return [labelled, { type: ComponentType.TextDisplay, content }];
  });
}

function input(field: Field, render: RenderContext): APILabelComponent["component"] {
  if (field.kind === "choice") {
    return { ...select(field.key, field, render), required: field.min !== 0 };
  }
  return {
    type: ComponentType.TextInput,
    custom_id: field.key,
    style: field.long ? TextInputStyle.Paragraph : TextInputStyle.Short,
    required: !field.optional,
    // Text that was accepted under another limit must not be cut, or refused, by being shown.
    max_length: Math.max(field.limit, lengthOf(field.value ?? "")),
    placeholder: plain(t`e.g. ${field.example}`, 100, render),
    ...(field.value && { value: field.value }),
  };
}
