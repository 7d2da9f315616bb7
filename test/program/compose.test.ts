import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { Settings } from "../../src/program/settings.ts";

test("Compose passes on every setting but the image's own and the practice table's", () => {
  const { environment } = parse(readFileSync("docker-compose.yml", "utf8")).services.clowder;
  const left = Object.keys(Settings.shape).filter((name) => !(name in environment));
  expect(left).toEqual(["DATABASE_PATH", "PRACTICE_PORT", "METRICS_PORT"]);
});
