/** Where a message is shown, as far as the code around it tells, and how much room it has there. */
import type { Node } from "@babel/types";

export interface Place {
  readonly name: string;
  readonly room: number;
  /** Discord takes more than that, and cuts nothing. */
  readonly isAdvised?: boolean;
}

/** Discord takes 80, and advises 38 so that a phone shows it whole. */
const BUTTON = { name: "A button", room: 38, isAdvised: true };
const FORM_TITLE = { name: "A form's title", room: 45 };
const FIELD_LABEL = { name: "A form's label", room: 45 };
const SMALL_PRINT = { name: "Small print", room: 100 };
/** It follows "e.g.". */
const EXAMPLE = { name: "An example in a form's box", room: 92 };
export const COMMAND = { name: "In Discord's list of commands", room: 100 };

const BY_ARGUMENT: Readonly<Record<string, Place>> = {
  "button 1": BUTTON,
  "confirm 1": BUTTON,
  "tableButton 1": BUTTON,
  "form 0": FORM_TITLE,
};

/** `path` runs from the file down to the message. */
export function placeOf(path: readonly Node[]): Place | undefined {
  const [node, parent, object, call] = path.toReversed();
  if (parent?.type === "ConditionalExpression" || parent?.type === "LogicalExpression")
    return placeOf(path.slice(0, -1));
  if (parent?.type === "CallExpression") {
    const all: readonly unknown[] = parent.arguments;
    return BY_ARGUMENT[`${nameOf(parent)} ${all.indexOf(node)}`];
  }
  if (object?.type !== "ObjectExpression") return undefined;
  const keys = object.properties.map(nameOf);
  const key = nameOf(parent);
  if (key === "example") return EXAMPLE;
  if (key === "hint" || (key === "description" && keys.includes("value"))) return SMALL_PRINT;
  if (key !== "label") return undefined;
  if (keys.includes("example") || nameOf(call) === "choiceField") return FIELD_LABEL;
  return keys.includes("tone") ? BUTTON : undefined;
}

/** Of the function that is called, or the property that is set. */
function nameOf(node: Node | undefined): string | undefined {
  const named = node && ("callee" in node ? node.callee : "key" in node && node.key);
  return named && named.type === "Identifier" ? named.name : undefined;
}
