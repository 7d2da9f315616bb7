import { expect } from "vitest";
import { Findings } from "../../bench/kill/findings.ts";
import { soak } from "../../bench/kill/soak.ts";
import { longTest } from "../support/long-tests.ts";

longTest(
  "kills lose no action, double none, and leave nothing undelivered",
  async () => {
    const kills = 8;
    const findings = new Findings();
    await soak(kills, "short", findings);
    const { counts, lost, doubled, repeated, problems } = findings;
    expect([...lost, ...doubled, ...repeated, ...problems]).toEqual([]);
    expect(counts.kills).toBe(kills);
    expect(counts.actions).toBeGreaterThan(30);
    for (const count of [
      "redelivered",
      "moves",
      "botMoves",
      "botChecks",
      "backups",
      "dailyBackups",
    ])
      expect(counts[count], count).toBeGreaterThan(0);
  },
  300_000,
);
