/** Memory and the time to acknowledge, at a few tables and at many. */
import { join } from "node:path";
import { measureBare, measureClowder, type Plan, type PlayFigures } from "./bots.ts";
import { errorNotes } from "./child.ts";
import { percentile } from "./load.ts";
import type { Findings } from "./row.ts";

export interface PlayOptions {
  readonly directory: string;
  readonly seconds: number;
  readonly stored: number;
  readonly active: number;
  readonly flags: string[];
}

/** The median of one third of the samples: 0 is the first, and 2 the last. */
function levelIn(third: number, megabytes: readonly number[]): number {
  const length = megabytes.length / 3;
  return percentile(megabytes.slice(third * length, (third + 1) * length), 0.5);
}

function notesOn(plan: Plan, { load, megabytes, actions, errors }: PlayFigures): string[] {
  const thirds = [0, 1, 2].map((third) => Math.round(levelIn(third, megabytes))).join(", ");
  return [
    `At ${plan.active} tables, ${load.interactions} interactions made ${actions} actions, and ${load.expired} expired.`,
    `Memory there was ${thirds} MB by thirds of the run, and at most ${Math.round(Math.max(...megabytes))} MB.`,
    ...errorNotes(errors),
  ];
}

export async function measureFewTables({
  directory,
  seconds,
  flags,
}: PlayOptions): Promise<Findings> {
  const plan = { directory, flags, stored: 3, active: 3, perSecond: 10, seconds: seconds / 2 };
  // So light a load leaves room for both bots at once.
  const [bare, ours] = await Promise.all([
    measureBare({ ...plan, directory: join(directory, "bare") }),
    measureClowder(plan),
  ]);
  const row = {
    figure: "Resident memory in play, three tables",
    unit: "MB",
    value: levelIn(2, ours.megabytes),
    base: levelIn(2, bare.megabytes),
    most: { ratio: 1.5 },
  };
  return { rows: [row], notes: notesOn(plan, ours) };
}

export async function measureManyTables(options: PlayOptions): Promise<Findings> {
  const plan = { ...options, perSecond: 100 };
  // The bare bot has no state to build up, so it shows its level sooner.
  const bare = await measureBare({ ...plan, seconds: plan.seconds / 3 });
  const ours = await measureClowder(plan);
  const late = levelIn(2, ours.megabytes);
  const rows = [
    {
      figure: `Resident memory in play, ${plan.active.toLocaleString("en")} tables`,
      ...{ unit: "MB", value: late, base: levelIn(2, bare.megabytes), most: { ratio: 1.6 } },
    },
    {
      figure: "The same, late in the run against early",
      ...{ unit: "MB", value: late, base: levelIn(0, ours.megabytes), baseIs: "early" },
      most: { ratio: 1.05 },
    },
    {
      figure: "Median time to acknowledge",
      ...{ unit: "ms", value: ours.load.medianMs, base: bare.load.medianMs, most: { ratio: 2.4 } },
    },
    {
      figure: "99th percentile to acknowledge",
      ...{ unit: "ms", value: ours.load.p99Ms, base: bare.load.p99Ms, most: { ratio: 10 } },
    },
    {
      figure: "Calls against Discord's 50 a second, for each action",
      ...{ unit: "", value: ours.globalCalls / ours.actions, most: { value: 1.2 } },
    },
  ];
  return { rows, notes: notesOn(plan, ours) };
}
