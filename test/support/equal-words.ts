import { expect } from "vitest";
import { Translatable } from "../../src/engine/words.ts";

// Our words keep their text in private fields, so without this any two would be equal.
expect.addEqualityTesters([
  (one, other) => {
    const isText = (value) => value instanceof Translatable || typeof value === "string";
    if (!(one instanceof Translatable || other instanceof Translatable)) return undefined;
    return isText(one) && isText(other) ? String(one) === String(other) : undefined;
  },
]);
