import { execFileSync, execSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { shipped } from "../../src/root.ts";
import { openStore } from "../../src/store/store.ts";
import { longTest } from "../support/long-tests.ts";
import { copyCheckout, eventually, launch, openDiscord, scratch, useProgram } from "./program.ts";

const { root } = useProgram();
const npm = (args, settings = {}, cwd = root) =>
  launch("npm", ["--silent", ...args], cwd, {
    DATABASE_PATH: join(scratch(), "c.db"),
    ...settings,
  });

longTest("SIGTERM to npm start reaches the bot, which stops cleanly", async () => {
  const run = npm(["start"], (await openDiscord()).settings);
  await run.says("Logged in");
  expect((await run.stop()).status).toBe(0);
  expect(run.logged.slice(-2).map(({ msg }) => msg)).toEqual(["Stopping", "Stopped"]);
});

test("an npm script's file is found from where it was typed", async () => {
  const [typedIn, DATABASE_PATH] = [join(root, "migrations"), join(scratch(), "clowder.db")];
  openStore(DATABASE_PATH).close();
  await npm(["run", "backup", "--", "copy.db"], { DATABASE_PATH }, typedIn).done;
  expect(existsSync(join(typedIn, "copy.db"))).toBe(true);
});

longTest("the build is made again when a source changes, and never run stale", async () => {
  const version = () => npm(["start", "--", "--version"]).done;
  const builtAt = () => statSync(join(root, "dist/src/main.js")).mtimeMs;
  const before = builtAt();
  await version();
  expect(builtAt()).toBe(before);

  const path = join(root, "src/program/version.ts");
  writeFileSync(path, 'export const VERSION: string = "edited";');
  writeFileSync(join(root, "dist/src/stale.js"), "");
  expect((await version()).stdout).toBe("edited\n");
  expect(existsSync(join(root, "dist/src/stale.js"))).toBe(false);
  writeFileSync(path, "export const = ;");
  expect(await version()).toMatchObject({ status: 1, stdout: "" });
});

test("an install is due when a locked package is missing or of another version", () => {
  const directory = scratch();
  cpSync(shipped("scripts"), join(directory, "scripts"), { recursive: true });
  writeFileSync(join(directory, "package.json"), '{ "type": "module" }');
  writeFileSync(join(directory, "npm"), '#!/bin/sh\necho "$1" >> asked', { mode: 0o755 });
  const isInstalled = () => {
    writeFileSync(join(directory, "asked"), "");
    const options = { cwd: directory, env: { PATH: directory }, stdio: "pipe" };
    execFileSync(process.execPath, ["scripts/ready.js"], options);
    return !readFileSync(join(directory, "asked"), "utf8").includes("install");
  };
  const lock = (path, packages) =>
    writeFileSync(join(directory, path), JSON.stringify({ packages }));
  const [yarn, bell] = ["node_modules/yarn", "node_modules/bell"];
  lock("package-lock.json", { "": {}, [yarn]: { version: "2" }, [bell]: { optional: true } });
  const put = (version) =>
    writeFileSync(join(directory, yarn, "package.json"), JSON.stringify({ version }));
  mkdirSync(join(directory, yarn), { recursive: true });
  put("2");
  expect(isInstalled(), "an install cut short").toBe(false);
  lock("node_modules/.package-lock.json", { [yarn]: { version: "2" } });
  expect(isInstalled()).toBe(true);
  put("1");
  expect(isInstalled()).toBe(false);
  rmSync(join(directory, yarn), { recursive: true });
  expect(isInstalled()).toBe(false);
});

test.runIf(process.env.CI === "true")(
  "a fresh clone packs itself, and the package plays with no dev package",
  { timeout: 900_000 },
  async () => {
    const [clone, home] = [scratch(), scratch()];
    // Where SQLite must be compiled, this takes seconds rather than minutes.
    const env = { ...process.env, NODE_ENV: "production", CFLAGS: "-O0", CXXFLAGS: "-O0" };
    copyCheckout(clone);
    execSync(`npm pack --pack-destination "${home}"`, { cwd: clone, env, stdio: "pipe" });
    const { name, version, devDependencies } = JSON.parse(
      readFileSync(join(clone, "package.json")),
    );
    writeFileSync(join(home, "package.json"), "{}");
    execSync(`npm install ./${name}-${version}.tgz`, { cwd: home, env, stdio: "pipe" });
    const tools = Object.keys(devDependencies).filter((it) => !it.startsWith("@types/"));
    expect(tools.filter((it) => existsSync(join(home, "node_modules", it)))).toEqual([]);

    expect(readdirSync(join(home, "node_modules", name, "dist")).sort()).toEqual(["page", "src"]);

    const clowder = (settings) =>
      launch(join(home, "node_modules/.bin/clowder"), [], home, settings);
    const { people, settings, deal } = await openDiscord();
    await clowder(settings).says("Logged in");
    await deal();
    await eventually(() => people[0].sees(people[0].dm)[0].attachments.length > 0);
    const [url] = await clowder({}).says(/http:\S+/);
    expect((await fetch(`${url}main.js`)).status).toBe(200);
  },
);
