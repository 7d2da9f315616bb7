/** V8's settings. They are made from within, so that they hold however the program is started. */
import { setFlagsFromString } from "node:v8";

/** Sets the flags that must hold before the bot's code is loaded. */
export function tuneHeap(): void {
  // V8 mistakes some short-lived objects for lasting ones, and then keeps all that they point to.
  setFlagsFromString("--no-allocation-site-pretenuring");
  // Inlining gains this program little, and the compiler's threads keep the memory that it takes.
  setFlagsFromString("--no-turbo-inlining");
  // This compiler's code is large, and would go on growing as rarer steps are taken.
  setFlagsFromString("--no-sparkplug");
  // The only WebAssembly is the HTTP parser, which takes several megabytes to optimise.
  setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");
}

/** Left to itself, V8 lets a busy heap grow to four times what is in use. */
export function limitHeapGrowth(): void {
  setFlagsFromString("--heap-growing-percent=25");
}

/**
 * Gives back the memory that starting took, and keeps the heap small from then on. A small heap
 * from the first would slow the start.
 */
export async function settleHeap(): Promise<void> {
  limitHeapGrowth();
  // Keeps the young heap at 2 MB, where it would grow to 32.
  setFlagsFromString("--semi-space-growth-factor=1");
  // A small young heap is too little work to share out.
  setFlagsFromString("--no-parallel-scavenge");
  if (!process.features.inspector) return;
  // Only the inspector can ask for a collection that shrinks the heap. This opens no port.
  const { Session } = await import("node:inspector/promises");
  const session = new Session();
  session.connect();
  await session.post("HeapProfiler.collectGarbage");
  session.disconnect();
}
