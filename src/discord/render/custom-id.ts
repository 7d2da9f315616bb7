import type { Address } from "../../engine/follow.ts";
import { fingerprint } from "../../engine/json.ts";
import { ALWAYS } from "../../engine/seats.ts";

/**
 * Begins every `custom_id`. A release in which any step, key or path changes its meaning takes the
 * next letter. Older controls are then not understood, and each board and DM is drawn again.
 */
export const GENERATION = "e";

/** What a control's `custom_id` holds. */
export interface CustomId {
  /** Empty for a control that needs no table, such as one under `/preferences`. */
  readonly table: string;
  /** The table's log position when the control was made. It tells a second press from a double click. */
  readonly stamp: number;
  readonly address: Address;
  /** For a form: what its fields held as it opened. */
  readonly basis?: string | undefined;
}

const FORM = /^[a-z]:(\w*):([0-9a-z]+):([0-9a-z]+):([\w./,=~!-]+)(?:#\d+)?(?:\+(\w*)\.\w+)?$/;
const LIMIT = 100;

/** Writes an id. `copy` tells apart controls of one message that lead to the same place, as Discord requires. */
export function toCustomId({ table, stamp, address }: CustomId, copy = 0): string {
  const route = [address.step, ...address.path].join("/");
  const id = `${GENERATION}:${table}:${stamp.toString(36)}:${address.prompt.toString(36)}:${route}`;
  const unique = copy > 0 ? `${id}#${copy}` : id;
  if (unique.length > LIMIT || !FORM.test(unique)) throw new Error(`Unfit control path: ${route}`);
  return unique;
}

/** Reads an id. One that is not understood leads to no step, but may still name its table. */
export function fromCustomId(id: string): CustomId {
  const [, table = "", stamp = "", prompt = "", route, basis] = FORM.exec(id) ?? [];
  const [step, ...path] = route?.split("/") ?? [];
  if (!step || !id.startsWith(GENERATION))
    return { table, stamp: 0, address: { step: "", prompt: ALWAYS, path: [] } };
  const address = { step, prompt: Number.parseInt(prompt, 36), path };
  return { table, stamp: Number.parseInt(stamp, 36), address, basis };
}

/** A form's id. It changes with the form's contents, or a phone would show the old ones. */
export function toFormId(id: CustomId, contents: unknown): string {
  const plain = toCustomId(id);
  const mark = fingerprint(contents, 3);
  return (
    [`${plain}+${id.basis}.${mark}`, `${plain}+.${mark}`].find((each) => each.length <= LIMIT) ??
    plain
  );
}
