import * as z from "zod";
import { readSettings, Settings } from "./settings.ts";
import { Failure, print } from "./terminal.ts";

const TIMEOUT_MS = 5000;
const Report = z.object({ gateway: z.boolean(), database: z.boolean() });

/** A health check for machines that have no curl, such as the Docker image. */
export async function checkHealth(): Promise<void> {
  const { METRICS_PORT: port } = readSettings(Settings.pick({ METRICS_PORT: true }));
  if (!port) throw new Failure("Set METRICS_PORT, both for the bot and for this command.");
  const { gateway, database } = await fetch(`http://127.0.0.1:${port}/health`, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then(async (response) => Report.parse(await response.json()))
    .catch(() => {
      throw new Failure(`No Clowder answers on port ${port}.`);
    });
  const troubles = [!gateway && "is not connected to Discord", !database && "can't save games"];
  if (!gateway || !database)
    throw new Failure(`The bot ${troubles.filter(Boolean).join(" and ")}.`);
  print("The bot is connected to Discord and can save games.");
}
