/** What a worker thread runs. It has a connection of its own, which can't write. */
import { move, transferableSymbol, valueSymbol } from "piscina";
import { GAMES } from "../games/catalog.ts";
import { openStoreToRead } from "../store/store.ts";
import { createServices } from "../table/core/model/services.ts";
import { FEATURES } from "../table/index.ts";
import { doWork, type Work } from "./work.ts";

export interface Assignment {
  readonly databasePath: string;
  readonly work: Work;
}

export default async function run({ databasePath, work }: Assignment): Promise<unknown> {
  const store = openStoreToRead(databasePath);
  try {
    const output = await doWork(createServices(store, GAMES, FEATURES), work);
    if (!output || !("documents" in output)) return output;
    // Files are handed over, since copying them would hold up the thread that answers.
    const buffers = output.documents.map(({ data }) => data.buffer);
    return move({ [transferableSymbol]: buffers, [valueSymbol]: output });
  } finally {
    store.close();
  }
}
