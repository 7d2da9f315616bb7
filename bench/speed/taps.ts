/** How many taps does a scene take, for a table that presses only green? */
import { chanceAt, seedHash } from "../../src/engine/chance.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { startTestServer } from "../../test/support/discord.ts";
import { countTaps, eventsSoFar, makeUpOwn, playByGreen } from "../../test/support/green.ts";
import { PEOPLE_AT_TABLE } from "./populate.ts";
import type { Findings, Row } from "./row.ts";

const SEED = "taps";

/** Plays a whole game, and counts from the opening of its first scene to the end of its last. */
async function tapsInScene(game: string): Promise<number> {
  const closings: (() => Promise<void>)[] = [];
  const server = await startTestServer({
    people: PEOPLE_AT_TABLE,
    bot: { newSeed: () => seedHash(SEED) },
    onFinished: (close) => closings.push(close),
  });
  await server.players[0].command("game start", { game });
  await makeUpOwn(server);
  const count = countTaps(server);
  const told = (type: string): number =>
    eventsSoFar(server).filter((event) => event.type === type).length;
  let atOpening: number | undefined;
  const atEndings: number[] = [];
  await playByGreen(server, chanceAt(SEED, 0), undefined, () => {
    if (told("scene-opened") > 0) atOpening ??= count.taps;
    if (told("scene-ended") > atEndings.length) atEndings.push(count.taps);
  });
  for (const close of closings) await close();
  return (Math.max(...atEndings) - (atOpening ?? 0)) / atEndings.length;
}

export async function measureTaps(): Promise<Findings> {
  const rows: Row[] = [];
  for (const { id, title } of GAMES)
    rows.push({ figure: `Taps in a scene of ${title}`, unit: "", value: await tapsInScene(id) });
  return { rows, notes: [] };
}
