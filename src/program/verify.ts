import { GAMES } from "../games/catalog.ts";
import type { GameRecord } from "../table/history/record-format.ts";
import { type Verdict, verify } from "../table/history/verify.ts";
import { readRecord } from "./record-file.ts";
import { counted, Failure, print } from "./terminal.ts";

/** Runs `clowder verify`. It prints nothing of the record's own but numbers and its hash. */
export function verifyFiles(paths: readonly string[]): void {
  const record = readRecord(paths);
  const verdict = verdictOn(record);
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
  const restore = record.entries.find(({ action }) => action?.type === "restore");
  if (restore)
    print(
      `The game went back to a backup at entry ${restore.position}. Later draws also follow from a value made then, which the hash does not cover.`,
    );
}

function verdictOn(record: GameRecord): Verdict {
  try {
    return verify(record, GAMES);
  } catch (error) {
    if (!(error instanceof RangeError && error.message.includes("call stack"))) throw error;
    return { ok: false, problem: "The record is nested far more deeply than any game writes." };
  }
}
