/** What must hold of a game that its host moves to another channel. */
import type { Channel, Loopback } from "../../src/practice/loopback/index.ts";
import type { Store } from "../../src/store/store.ts";
import { isPointer } from "../../test/faults/support/audit.ts";

const ARRIVAL = "goes on here, where it left off.";

/** The bot must have nothing left to do, and the game must be stored as in `to`. */
export function checkMove(
  discord: Loopback,
  store: Store,
  key: number,
  [from, to]: readonly Channel[],
): { problems: string[]; repeated: string[] } {
  const stays = store.stays.of(key).map(({ channelId, until }) => [channelId, until === null]);
  const posts = (channel: Channel) => discord.messages(channel).filter(({ onlyFor }) => !onlyFor);
  const told = Object.entries({
    "The pointer in the old channel": posts(from).filter(isPointer).length,
    "The news of the move": posts(to).filter(({ content }) => content.includes(ARRIVAL)).length,
  });
  const problems = [
    store.tables.latestIn(from.id) && "The old channel still has a game",
    String(stays) !== String([from.id, false, to.id, true]) && `Its stays are ${stays}`,
    ...told.map(([what, times]) => times === 0 && `${what} is missing`),
  ].filter(Boolean);
  return { problems, repeated: told.filter(([, times]) => times > 1).map(([what]) => what) };
}
