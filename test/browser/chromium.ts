import { execSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { longTest } from "../support/long-tests.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MISSING = "no Chromium was found. Put it on PATH, or set CHROMIUM_PATH.";
export const PHONE = { width: 390, height: 700 };

function findChromium() {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  const onPath = PATH.split(delimiter).flatMap((it) => NAMES.map((name) => join(it, name)));
  return (CHROMIUM_PATH ? [CHROMIUM_PATH] : [...onPath, chromium.executablePath()]).find(
    existsSync,
  );
}

/** Builds the page and starts Chromium for one file's tests. Without Chromium they are skipped. */
export function useBrowser({ withPage = true } = {}) {
  const executablePath = findChromium();
  if (!executablePath) {
    if (process.env.CI === "true") throw new Error(`The browser tests cannot run: ${MISSING}`);
    process.stderr.write(`Skipping browser tests: ${MISSING}\n`);
    return { test: test.skip, longTest: test.skip };
  }
  const pageDirectory = mkdtempSync(join(tmpdir(), "clowder-page-"));
  let browser;

  beforeAll(async () => {
    if (withPage) execSync(`npm run --silent build:page -- --outdir="${pageDirectory}"`);
    browser = await chromium.launch({ executablePath });
  });

  afterAll(async () => {
    await browser?.close();
    rmSync(pageDirectory, { recursive: true });
  });

  /** Opens a tab at a phone's width. A script error or a request to elsewhere fails the test. */
  async function visit(url, { locale = "en-US" } = {}) {
    const page = await browser.newPage({ viewport: PHONE, locale });
    const faults = [];
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (it) => it.url().startsWith(new URL(url).origin) || faults.push(it.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  }

  return { test, longTest, pageDirectory, visit };
}

export const press = (where, name) =>
  where.getByRole("button", { name, exact: true }).last().click();

export async function type(page, text) {
  await page.getByRole("combobox", { name: "Message" }).fill(text);
  await page.keyboard.press("Enter");
}

export function overflows(page) {
  return page.evaluate(() =>
    [document.documentElement, document.querySelector(".log")].some(
      (it) => it.scrollWidth > it.clientWidth,
    ),
  );
}
