/** What a worker thread runs. It has a connection of its own, which can't write. */
import { GAMES } from "../games/catalog.ts";
import { keepYoungHeapSmall } from "../heap.ts";
import { openStoreToRead } from "../store/store.ts";
import { createServices } from "../table/core/model/services.ts";
import { FEATURES } from "../table/index.ts";
import { doWork, type Work } from "./work.ts";

keepYoungHeapSmall();

export interface Assignment {
  readonly databasePath: string;
  readonly work: Work;
}

export default async function run({ databasePath, work }: Assignment): Promise<unknown> {
  const store = openStoreToRead(databasePath);
  try {
    return await doWork(createServices(store, GAMES, FEATURES), work);
  } finally {
    store.close();
  }
}
