import { expect, test } from "vitest";
import { soak } from "../../bench/kill/soak.ts";
import { runLength } from "../support/long-tests.ts";

test("kills lose no action, double none, and leave nothing undelivered", async () => {
  const kills = runLength(4, 8);
  const counts = await soak(kills, "short");
  expect(counts).toMatchObject({ kills, lost: [], appliedTwice: [], problems: [] });
  expect(counts.actions).toBeGreaterThan(runLength(25, 50));
  expect(counts.redelivered).toBeGreaterThan(0);
}, 300_000);
