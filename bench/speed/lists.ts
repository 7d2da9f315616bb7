/** How long do the lists take for a person with 500 games, and a server with 1,000? No Discord is involved. */

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { goto } from "../../src/engine/controls.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { createServices } from "../../src/table/core/model/services.ts";
import { STEP } from "../../src/table/core/model/step-ids.ts";
import { loadContext } from "../../src/table/core/request/context.ts";
import { handle } from "../../src/table/core/request/handle.ts";
import { suggestGames } from "../../src/table/features/listing/choosing.ts";
import { FEATURES } from "../../src/table/index.ts";
import { percentile } from "./load.ts";
import { populate } from "./populate.ts";

const [GAMES_IN_SERVER, ROUNDS] = [1000, 30];

const directory = mkdtempSync(join(tmpdir(), "clowder-lists-"));
const places = Array.from({ length: GAMES_IN_SERVER }, (_, at) => ({
  guildId: "1",
  channelId: String(at),
  userIds: [at % 2 === 0 ? "7" : "8", `${at}1`, `${at}2`, `${at}3`].map((id, seat) =>
    id.padStart(seat ? 9 : 0, "9"),
  ),
}));
const store = populate(join(directory, "lists.db"), GAMES_IN_SERVER, places);
const services = createServices(store, GAMES, FEATURES);
services.channels = { ...services.channels, canSee: () => true };
const caller = {
  userId: "7",
  name: "Cat",
  guildId: "1",
  channelId: "office",
  managesServer: true,
  roles: [],
  lacking: [],
};
const open = (step: string) => () =>
  handle(loadContext(services, caller), { interactionId: "", intent: goto(step) });

const lists = {
  "/tables, with 500 games": open(STEP.tables),
  "Suggestions for `table`": () => suggestGames(loadContext(services, caller), "finished", "gray"),
  "All tables, of 1,000": open(STEP.serverTables),
};
for (const [name, list] of Object.entries(lists)) {
  const times = Array.from({ length: ROUNDS }, () => {
    const started = performance.now();
    list();
    return performance.now() - started;
  });
  console.log(`${name}: ${percentile(times, 0.5).toFixed(1)} ms`);
}
store.close();
rmSync(directory, { recursive: true });
