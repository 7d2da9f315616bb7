import { join } from "node:path";
import { pino } from "pino";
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

/** The practice table with the real bot. */
async function practiceTable() {
  const directory = tempDirectory();
  const errors = [];
  const practice = await startPractice({
    port: 0,
    directory,
    pageDirectory,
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

/** For each game: its first buttons, the button by which one bids or rolls, and a result's line. */
const GAMES = [
  [
    "Laser Kittens",
    ["Play"],
    /^\w+[♠♥♦♣]/,
    /wins, and narrates|fails\.|: it (succeeded|failed)|Total|is Captain|flips|^🎬/,
  ],
  ["Cats in the Gray City", ["Play", "Host"], /^Roll \d/, /\d+ success|^[✅❌🎬]/u],
  [
    "Magical Kitties Save the Day",
    ["Play", "Host"],
    /^Roll \w+ \(/,
    /\d+ success|(hit|miss): \d|^🎬/,
  ],
];
const MOST_IDLE_STEPS = 40;

/** Presses green until the game is over, and gives what the phone showed of each result. */
async function playToEnd({ discord, bot, page }, stake, result) {
  await page.getByRole("log").waitFor();
  const channel = discord.channels().findLast(({ kind }) => kind === "text");
  const table = () => bot.store.tables.latestIn(channel.id);
  const sights = [];
  // A panel that the visitor opens may cover a result that they have read, until they stake.
  let isReading = false;
  for (let step = 0, idle = 0; JSON.parse(table().state).stage !== "over"; step++) {
    if (idle > MOST_IDLE_STEPS) {
      expect.fail(`Stuck at: ${(await page.getByRole("log").innerText()).slice(-2000)}`);
    }
    const { position } = table();
    const sight = await lookAt(page, result);
    // A sealed bid has no result yet, so only a new one counts.
    const isNew = sight?.result !== sights.at(-1)?.result;
    if (sight?.result && (!sight.panel || (isReading && isNew))) sights.push(sight);
    // Later results are other people's, and the visitor's next turn may cover them.
    if (sight?.result && isNew) isReading = false;
    const pressed = await takeStep(page, step);
    if (pressed) isReading = stake.test(pressed);
    await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
    await bot.idle();
    await page.waitForTimeout(80);
    idle = table().position === position ? idle + 1 : 0;
  }
  return sights;
}

for (const [game, ways, stake, result] of GAMES) {
  longTest.each(ways)(
    `from %s, one person finishes ${game} by green on a phone, which passes axe-core`,
    async (way) => {
      const table = await practiceTable();
      const { discord, errors, page } = table;
      await press(page, `${way} ${game}`);
      const sights = await playToEnd(table, stake, result);

      if (way === "Play") expect(sights.length).toBeGreaterThan(2);
      const hidden = sights.filter((it) => !(it.showsResult && it.showsNextStep));
      expect.soft(hidden, JSON.stringify(hidden[0])).toEqual([]);
      const picture = page.locator(".picture").last();
      expect(await picture.evaluate((it) => it.decode().then(() => it.alt))).not.toMatch(/\.png$/);
      expect(await overflows(page)).toBe(false);
      expect([errors, discord.log.refusals]).toEqual([[], []]);
      expect(await violationsInBothThemes(page)).toEqual([]);
    },
  );
}

longTest("the first screen offers Host only where it differs from Play", async () => {
  const { page } = await practiceTable();
  await page.getByText("You play alone, and the bot fills the other seats.").waitFor();
  const offered = () =>
    page.locator(".games > li > button").evaluateAll((all) => all.map((it) => it.ariaLabel).sort());
  await expect
    .poll(offered, { timeout: 20_000 })
    .toEqual(GAMES.flatMap(([game, ways]) => ways.map((way) => `${way} ${game}`)).sort());
});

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
