import { expect, test } from "vitest";
import { soak } from "../../bench/kill/soak.ts";

test("eight kills lose no action, double none, and leave nothing undelivered", async () => {
  const counts = await soak(8, "short");
  expect(counts).toMatchObject({ kills: 8, lost: [], appliedTwice: [], problems: [] });
  expect(counts.actions).toBeGreaterThan(50);
  expect(counts.redelivered).toBeGreaterThan(0);
}, 300_000);
