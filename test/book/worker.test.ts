/** The worker process can fail in any way, and the next work is still done. */

import { type ChildProcess, spawnSync } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { inProcess } from "../../src/jobs/worker.ts";
import { shipped } from "../../src/root.ts";
import { scratch } from "../program/program.ts";
import { longTest } from "../support/long-tests.ts";
import { newServices, StoredMatch } from "../table/stored-match.ts";

/** A game to export, and a worker that has only just been started for it. */
async function freshWorker() {
  const path = join(scratch(), "clowder.db");
  const { services, key } = new StoredMatch(laserKittens, "work", newServices(path));
  const work = { kind: "export", table: key, order: { reader: "p1", limit: 2 ** 24 } } as const;
  const run = (signal = new AbortController().signal, at = path) => inProcess(at)(work, signal);
  const started: ChildProcess[] = [];
  const note = ({ process }) => started.push(process);
  onTestFinished(() => {
    unsubscribe("child_process", note);
    services.store.close();
  });
  // A failure ends the worker, so none is left from another test.
  await expect(run(undefined, `${path}.missing`)).rejects.toMatchObject({
    code: "SQLITE_CANTOPEN",
  });
  subscribe("child_process", note);
  const exported = async () => (await run()).documents.length;
  expect(await exported()).toBe(3);
  return { run, exported, started, worker: started[0] };
}

test("one that dies fails only the work in hand", async () => {
  const { run, exported, worker } = await freshWorker();
  worker.kill("SIGSTOP");
  const [doomed, next] = [run(), exported()];
  setImmediate(() => worker.kill("SIGKILL"));
  await expect(doomed).rejects.toThrow("The worker process ended with SIGKILL");
  expect(await next).toBe(3);
});

longTest("a stop ends it, however busy it is", async () => {
  const { run, worker } = await freshWorker();
  worker.kill("SIGSTOP");
  await expect(run(AbortSignal.timeout(20))).rejects.toMatchObject({ name: "AbortError" });
  expect(worker.signalCode).toBe("SIGKILL");
});

longTest("it leaves Ctrl-C to the bot, and ends once the bot has gone", async () => {
  const { exported, started, worker } = await freshWorker();
  for (const signal of ["SIGINT", "SIGTERM"] as const) worker.kill(signal);
  expect([await exported(), started.length]).toEqual([3, 1]);
  worker.disconnect();
  expect(await once(worker, "exit")).toEqual([0, null]);
});

test("one that can't be started fails only the work in hand", () => {
  const code = `import { openSync } from "node:fs";
    import { inProcess } from ${JSON.stringify(shipped("dist", "modules", "src", "jobs", "worker.js"))};
    try { for (;;) openSync("/dev/null"); } catch {}
    await inProcess("")({}, new AbortController().signal).catch(({ code }) => console.log(code));`;
  const script = 'ulimit -n 512 && exec "$0" --input-type=module -e "$1"';
  const run = spawnSync("sh", ["-c", script, process.execPath, code], { encoding: "utf8" });
  expect(run).toMatchObject({ status: 0, stdout: "EMFILE\n" });
});
