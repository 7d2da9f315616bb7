import { setFlagsFromString } from "node:v8";

/** Sets V8's flags for a small heap, with short pauses to collect it. */
export function tuneHeap(): void {
  // Left to itself, V8 lets a busy heap grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=25");
  // V8 mistakes some short-lived objects for lasting ones, and then keeps all that they point to.
  setFlagsFromString("--no-allocation-site-pretenuring");
}
