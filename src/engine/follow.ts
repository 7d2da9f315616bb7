import { drafted } from "./controls.ts";
import type { Button, Draft, Flow, Goto, Menu, Option, Panel, Picks, Step, Stop } from "./flow.ts";
import { fingerprint } from "./json.ts";
import type { Prompt } from "./seats.ts";

/** A place in a step's flow. It is all that a posted control holds. */
export interface Address {
  readonly step: string;
  readonly prompt: Prompt;
  readonly path: readonly string[];
}

export interface Destination<A> {
  readonly stop: Stop<A>;
  readonly at: Address;
  /** The path of the panel before this one. */
  readonly back: readonly string[] | undefined;
  /** The control is no longer as it was shown, so the press stopped at its panel. */
  readonly isChanged?: boolean;
}

/** A list of steps, or a way to list only as many as it takes to find those with an id. */
export type Steps<A> = readonly Step<A>[] | ((id: string) => readonly Step<A>[]);

export function stepsWithId<A>(steps: Steps<A>, id: string): Step<A>[] {
  return (typeof steps === "function" ? steps(id) : steps).filter((step) => step.id === id);
}

export function addressOf(step: Step<unknown>, path: readonly string[] = []): Address {
  return { step: step.id, prompt: step.prompt, path };
}

export function isSameAddress(one: Address, other: Address | undefined): boolean {
  const isSameStep = one.step === other?.step && one.prompt === other.prompt;
  return isSameStep && one.path.join("/") === other.path.join("/");
}

/** Retraces a control's path. It gives nothing if its step is no longer there. */
export function follow<A>(steps: Steps<A>, address: Address): Destination<A> | undefined {
  const step = stepsWithId(steps, address.step).find(({ prompt }) => prompt === address.prompt);
  if (!step) return undefined;
  if (step.disabledReason) {
    return { stop: { kind: "refuse", reason: step.disabledReason }, at: address, back: undefined };
  }

  const ahead = [...address.path];
  let flow: Flow<A> | undefined = step.open();
  let path: readonly string[] = [];
  let back: readonly string[] | undefined;
  let lastDraft: { draft: Draft<A>; path: typeof path; back: typeof back } | undefined;

  while (flow) {
    if (flow.kind === "goto") return goTo(steps, { ...flow, path: [...flow.path, ...ahead] });
    if (flow.kind === "draft") {
      lastDraft = { draft: flow, path, back };
      const value: string = ahead[0]?.startsWith("~")
        ? (ahead.shift() ?? "").slice(1)
        : flow.initial;
      flow = { kind: "redraft", draft: value };
    } else if (flow.kind === "redraft") {
      if (!lastDraft) throw new Error(`The step ${step.id} redrafts outside a draft`);
      path = [...lastDraft.path, drafted(flow.draft)];
      back = lastDraft.back;
      flow = lastDraft.draft.show(flow.draft);
    } else {
      const part = ahead.shift();
      const here = { stop: flow, at: addressOf(step, path), back };
      if (part === undefined || flow.kind === "refuse") return here;
      if (flow.kind !== "panel") return undefined;
      flow = press(flow, part);
      if (!flow) return { ...here, isChanged: true };
      back = path;
      path = [...path, part];
    }
  }
  return undefined;
}

/** Goes to a step by its id alone, as a command does. */
export function goTo<A>(steps: Steps<A>, target: Goto): Destination<A> | undefined {
  const named = stepsWithId(steps, target.step);
  const step = named.find(({ disabledReason }) => !disabledReason) ?? named[0];
  return step && follow(steps, addressOf(step, target.path));
}

/** What a control adds to the path. */
export function pathPart(control: Button<unknown> | Menu<unknown>): string {
  const { key, basis } = control;
  return basis === undefined ? key : `${key}!${fingerprint(basis, 4)}`;
}

function press<A>({ controls }: Panel<A>, part: string): Flow<A> | undefined {
  const [name = "", list] = part.split("=");
  const [key, basis] = name.split("!");
  const control = controls.find((each) => each.kind !== "link" && each.key === key);
  if (!control || control.kind === "link") return undefined;
  if (basis !== undefined && name !== pathPart(control)) return undefined;
  if (control.kind === "button") return control.next();
  if (list === undefined) return undefined;
  const values = list === "" ? [] : list.split(",");
  return isOffered(control, values) ? control.next(values) : undefined;
}

export function isOffered(
  { options, min = 1, max = 1 }: Picks & { readonly options: readonly Option[] },
  values: readonly string[],
): boolean {
  const known = options.filter(({ value }) => values.includes(value));
  return known.length === values.length && values.length >= min && values.length <= max;
}
