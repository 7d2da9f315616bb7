import { join } from "node:path";
import { pino } from "pino";
import seedrandom from "seedrandom";
import { expect, onTestFinished } from "vitest";
import { startBot } from "../../src/bot.ts";
import { seedHash } from "../../src/engine/chance.ts";
import { startPractice } from "../../src/practice/index.ts";
import { checkBody } from "../practice/openapi.ts";
import { tempDirectory } from "../practice/stub-bot.ts";
import { violationsInBothThemes } from "./axe.ts";
import { overflows, press, type, useBrowser } from "./chromium.ts";
import { lookAt } from "./in-view.ts";
import { takeStep } from "./visitor.ts";

const { longTest, pageDirectory, visit } = useBrowser();

/** The practice table with the real bot, and autoplay in a hurry. */
async function practiceTable() {
  const directory = tempDirectory();
  const errors = [];
  const practice = await startPractice({
    port: 0,
    directory,
    pageDirectory,
    paceMs: 20,
    random: seedrandom("autoplay"),
    loopback: { checkBody, acknowledgeWithinMs: 15_000 },
    onClear: async () => {},
    onError: (error) => errors.push(error),
  });
  const bot = await startBot({
    token: practice.token,
    apiUrl: practice.apiUrl,
    databasePath: join(directory, "practice.db"),
    actionsPerSecond: 1000,
    doubleTapMs: 0,
    newSeed: () => seedHash("browser"),
    log: pino({ level: "error" }, { write: (line) => errors.push(line) }),
  });
  onTestFinished(async () => {
    await bot.stop();
    await practice.close();
  });
  return { discord: practice.discord, bot, errors, page: await visit(practice.url) };
}

/** For each game: the button by which one bids or rolls, a result's line, and a scene's end. */
const SCENES = [
  [
    "Laser Kittens",
    /^\w+[♠♥♦♣]/,
    /wins, and narrates|fails\.|Total|is Captain|flips|^🎬/,
    /ends scene \d/,
  ],
  ["Cats in the Gray City", /^Roll \d/, /\d+ success|^[✅❌🎬]/u, /Scene \d+ (fades|ends)/],
  [
    "Magical Kitties Save the Day",
    /^Roll \w+ \(/,
    /\d+ success|(hit|miss): \d|^🎬/,
    /Scene \d+ ends/,
  ],
];

for (const [game, stake, result, ended] of SCENES) {
  longTest(
    `through a scene of ${game}, a phone shows the result with the next step, and passes axe-core`,
    async () => {
      const { discord, bot, errors, page } = await practiceTable();
      await page.getByRole("button", { name: `Play ${game}` }).click();
      await page.getByRole("log").waitFor();
      const channel = discord.channels().findLast(({ kind }) => kind === "text");
      const [tabby] = discord.people();
      const said = (pattern) => tabby.sees(channel).some(({ content }) => pattern.test(content));

      const deadline = Date.now() + 60_000;
      let hasStaked = false;
      const sights = [];
      // A panel that the visitor opens may cover a result that they have read, until they stake.
      let isReading = false;
      for (let step = 0; !(hasStaked && sights.length > 2 && said(ended)); step++) {
        if (Date.now() > deadline) {
          expect.fail(`Stuck at: ${(await page.getByRole("log").innerText()).slice(-2000)}`);
        }
        let sight = await lookAt(page, result);
        if (isReading && sight?.panel && !sight.showsResult) {
          // A finished panel is deleted just after the result is posted.
          await discord.quiet();
          await page.waitForTimeout(300);
          sight = await lookAt(page, result);
        }
        // A sealed bid has no result yet, so only a new one counts.
        const isNew = sight?.result !== sights.at(-1)?.result;
        if (sight?.result && (!sight.panel || (isReading && isNew))) sights.push(sight);
        // Later results are other people's, and the visitor's next turn may cover them.
        if (sight?.result && isNew) isReading = false;
        const pressed = await takeStep(page, { step, eager: !hasStaked });
        hasStaked ||= stake.test(pressed);
        if (pressed) isReading = stake.test(pressed);
        await page.waitForTimeout(60);
      }

      await page.getByText(ended).first().waitFor();
      const hidden = sights.filter((it) => !(it.showsResult && it.showsNextStep));
      expect(hidden, JSON.stringify(hidden[0])).toEqual([]);
      const picture = page.locator(".picture").last();
      expect(await picture.evaluate((it) => it.decode().then(() => it.alt))).not.toMatch(/\.png$/);
      expect(await overflows(page)).toBe(false);
      expect([errors, discord.log.refusals]).toEqual([[], []]);

      // Without the bot, the page holds still to be checked.
      await bot.stop();
      await page.getByText("Waiting for the bot").waitFor();
      await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
      expect(await violationsInBothThemes(page)).toEqual([]);
    },
  );
}

longTest(
  "the first screen offers the adventures, and one loads onto the visitor's desk",
  async () => {
    const { errors, page } = await practiceTable();
    await page.getByRole("button", { name: "The Last Tram" }).waitFor();
    await page.getByRole("button", { name: "The Sock Tide" }).waitFor();
    await page.getByRole("button", { name: "The Sock Tide" }).click();
    await page.getByRole("button", { name: "Load it" }).click();
    await page.getByRole("heading", { name: /The Sock Tide$/ }).waitFor();
    expect(errors).toEqual([]);
  },
);

longTest(
  "the first screen, a desk, the command list, a form and the drawer pass axe-core",
  async () => {
    const { page } = await practiceTable();
    const check = async (shown) => {
      await shown.waitFor();
      expect.soft(await violationsInBothThemes(page)).toEqual([]);
    };
    const dialog = page.getByRole("dialog");
    await check(page.getByRole("button", { name: "The Last Tram" }));
    await press(page, "The Last Tram");
    await press(page, "Load it");
    await press(page, "My preparation");
    await page.getByRole("heading", { name: "Your preparation" }).waitFor();
    await page.getByRole("combobox", { name: "Message" }).fill("/");
    await page.keyboard.press("ArrowDown");
    await check(page.getByRole("option", { selected: true }));
    await type(page, "/game start");
    await check(dialog);
    await press(dialog, "Close");
    await type(page, "/say");
    await press(dialog, "Run");
    await dialog.getByRole("button", { name: "Submit" }).waitFor();
    await check(dialog);
    await press(dialog, "Close");
    await press(page, "Channels and seats");
    await check(dialog);
  },
);
