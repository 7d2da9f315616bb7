/** What is asked of V8 and the system, so that the thread that answers is seldom kept waiting. */
import { readdirSync } from "node:fs";
import { getPriority, setPriority } from "node:os";
import { setFlagsFromString } from "node:v8";

/** Such a thread still gets a tenth of a core that is fought over. */
const NICE_INCREMENT = 10;
const NICEST = 19;

export function tuneHeap(): void {
  // Left to itself, V8 lets a busy heap grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=25");
  // V8 mistakes some short-lived objects for lasting ones, and then keeps all that they point to.
  setFlagsFromString("--no-allocation-site-pretenuring");
}

/**
 * Node's other threads compile, collect garbage and compress. On a small machine they would take
 * every core at once. Only Linux gives each thread a priority of its own.
 */
export function lowerOtherThreads(): void {
  if (process.platform !== "linux") return;
  try {
    const priority = Math.min(getPriority() + NICE_INCREMENT, NICEST);
    for (const thread of readdirSync("/proc/self/task").map(Number))
      if (thread !== process.pid) setPriority(thread, priority);
  } catch {
    // A sandbox may hide the threads or refuse, which costs only speed.
  }
}
