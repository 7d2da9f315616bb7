/** What the worker process runs. It has a connection of its own, which can't write. */
import { constants, setPriority } from "node:os";
import { GAMES } from "../games/catalog.ts";
import { limitHeapGrowth, tuneHeap } from "../heap.ts";
import { openStoreToRead } from "../store/store.ts";
import { createServices } from "../table/core/model/services.ts";
import { FEATURES } from "../table/index.ts";
import { doWork, type Outputs, type Work } from "./work.ts";

export interface Assignment {
  readonly databasePath: string;
  readonly work: Work;
}

export interface Reply {
  readonly output?: Outputs[Work["kind"]] | undefined;
  readonly error?: unknown;
}

async function run({ databasePath, work }: Assignment): Promise<Reply> {
  const store = openStoreToRead(databasePath);
  try {
    return { output: await doWork(createServices(store, GAMES, FEATURES), work) };
  } finally {
    store.close();
  }
}

tuneHeap();
limitHeapGrowth();
// Where cores are few, play comes first.
setPriority(constants.priority.PRIORITY_LOW);
// Ctrl-C reaches the bot too, which stops this in its turn.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);
process.on("disconnect", () => process.exit());
process.on("message", async (assignment: Assignment) => {
  const reply = await run(assignment).catch((error: unknown) => ({ error }));
  // It can't be sent only if the bot has gone.
  process.send?.(reply, () => undefined);
});
