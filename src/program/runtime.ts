/** V8's settings. They are made from within, so that they hold however the program is started. */
import { setFlagsFromString } from "node:v8";

/** Sets V8's flags for a small heap, with short pauses to collect it. */
export function tuneHeap(): void {
  // Left to itself, V8 lets a busy heap grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=25");
  // V8 mistakes some short-lived objects for lasting ones, and then keeps all that they point to.
  setFlagsFromString("--no-allocation-site-pretenuring");
}

/**
 * Gives back the memory that starting took, and keeps the young heap at its smallest from then on.
 * Loading grows that to 32 MB, and would be slower without.
 */
export async function settleHeap(): Promise<void> {
  setFlagsFromString("--semi-space-growth-factor=1");
  if (!process.features.inspector) return;
  // This is Node's one way to ask for a collection that shrinks the heap. It opens no port.
  const { Session } = await import("node:inspector/promises");
  const session = new Session();
  session.connect();
  await session.post("HeapProfiler.collectGarbage");
  session.disconnect();
}
