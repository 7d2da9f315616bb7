import { expect, test } from "vitest";
import { Findings } from "../../bench/kill/findings.ts";
import { soak } from "../../bench/kill/soak.ts";
import { runLength } from "../support/long-tests.ts";

test("kills lose no action, double none, and leave nothing undelivered", async () => {
  const kills = runLength(4, 8);
  const findings = new Findings();
  await soak(kills, "short", findings);
  const { counts, lost, doubled, repeated, problems } = findings;
  expect([...lost, ...doubled, ...repeated, ...problems]).toEqual([]);
  expect(counts.kills).toBe(kills);
  expect(counts.actions).toBeGreaterThan(runLength(15, 30));
  expect(counts.redelivered).toBeGreaterThan(0);
}, 300_000);
