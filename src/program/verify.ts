import { GAMES } from "../games/catalog.ts";
import type { LongRecord } from "../table/history/record-format.ts";
import { type Verdict, verify } from "../table/history/verify.ts";
import { readRecord } from "./record-file.ts";
import { counted, Failure, print } from "./terminal.ts";

/** Runs `clowder verify`. It prints nothing of the record's own but numbers and its hash. */
export function verifyFiles(paths: readonly string[]): void {
  const verdict = verdictOn(readRecord(paths));
  if (!verdict.ok) {
    const where = verdict.position === undefined ? "" : ` Entry ${verdict.position} differs.`;
    throw new Failure(`Not verified.${where} ${verdict.problem}`);
  }
  const entries = counted(verdict.entries, "entry", "entries");
  const draws = counted(verdict.draws, "draw");
  print(
    verdict.notReplayed
      ? `Only the draws were checked: the seed gives the ${draws} in ${entries}. The game was not replayed, since ${verdict.notReplayed}.`
      : `Verified: the seed and the rules give the same ${entries}, with ${draws}.`,
    "",
    `Seed SHA-256: ${verdict.seedHash}`,
    "Compare it with the one that the game's lobby showed. If they match, the seed was fixed before play.",
  );
  if (verdict.restoredAt !== undefined)
    print(
      `The game went back to a backup at entry ${verdict.restoredAt}. Later draws also follow from a value made then, which the hash does not cover.`,
    );
}

function verdictOn(record: LongRecord): Verdict {
  try {
    return verify(record, GAMES);
  } catch (error) {
    if (!(error instanceof RangeError && error.message.includes("call stack"))) throw error;
    return { ok: false, problem: "The record is nested far more deeply than any game writes." };
  }
}
