import { createCanvas } from "@napi-rs/canvas";
import { expect } from "vitest";
import { startStubPractice, tempDirectory } from "../practice/stub-bot.ts";
import { overflows, press, type, useBrowser } from "./chromium.ts";

const { test, longTest, pageDirectory, visit } = useBrowser();

async function inGeneral(options = {}) {
  const table = await startStubPractice({ pageDirectory, ...options });
  const page = await visit(table.practice.url);
  await press(page, "Channels and seats");
  await page.getByRole("dialog").getByRole("link", { name: "general" }).click();
  return { ...table, page };
}

/** The visible controls that are under 44 px either way. */
function smallTargets(page) {
  return page.locator("button, nav a, .switch, input[type=text]").evaluateAll((all) =>
    all.flatMap((it) => {
      const { width, height } = it.getBoundingClientRect();
      return width > 0 && Math.min(width, height) < 44 ? [it.textContent] : [];
    }),
  );
}

async function tabTo(page, name) {
  // The page takes no press while it waits for the answer to the last.
  await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  for (let presses = 0; presses < 30 && (await focused()) !== name; presses++) {
    await page.keyboard.press("Tab");
  }
  expect(await focused()).toBe(name);
  await page.keyboard.press("Enter");
}

test("buttons, a menu and a form work by keyboard alone", async () => {
  const { practice } = await startStubPractice({ pageDirectory });
  const page = await visit(practice.url);
  await page.getByRole("heading", { name: "Stub" }).waitFor();
  await tabTo(page, "Play");
  await page.getByText("At table").waitFor();
  await tabTo(page, "Next step");
  await page.getByText("At table: Tabby").waitFor();
  await tabTo(page, "Next step");
  await page.getByText("You have joined").waitFor();
  await tabTo(page, "Begin");
  await page.getByRole("button", { name: "Order" }).waitFor();
  await page.getByRole("link", { name: "Tabby your turn" }).waitFor();
  await tabTo(page, "Order");
  await page.getByText("Make a selection").waitFor();
  await tabTo(page, "Make a selection");
  await tabTo(page, "EEL");
  await page.getByLabel("How").waitFor();
  await page.keyboard.type("jellied\n");
  await page.getByText("Ordered eel, jellied", { exact: true }).waitFor();

  await page.getByRole("link", { name: /Siamese/ }).click();
  await page.getByText("Ordered eel, jellied", { exact: true }).waitFor({ state: "detached" });
  expect(await page.getByText("Only you can see this").count()).toBe(0);
});

longTest("chat shows markdown, keeps HTML as text, and reaches another tab", async () => {
  const { page } = await inGeneral();
  await type(page, "First");
  await page.getByText("First").waitFor();
  const other = await visit(page.url());
  const markup = "<img src=x> <script>mew()</script> [a](javascript:mew)";
  await type(page, `**bold** \\*plain\\* ${markup} ${"m".repeat(200)}`);
  const text = other.locator(".text", { hasText: "bold" });
  expect(await text.textContent()).toContain(`bold *plain* ${markup}`);
  expect(await text.locator("*").evaluateAll((all) => all.map((it) => it.tagName))).toEqual([
    "STRONG",
  ]);
  expect(await overflows(other)).toBe(false);
});

longTest("the command box lists commands, autocompletes, and reads typed options", async () => {
  const { page } = await inGeneral();
  await page.getByRole("combobox", { name: "Message" }).fill("/fe");
  await page.getByRole("option", { name: /feed fish/ }).click();
  await page.getByRole("combobox", { name: "count" }).fill("2");
  await page.getByRole("combobox", { name: "kind" }).fill("cod");
  await page.getByRole("option", { name: "Smoked cod" }).click();
  await press(page, "Run");
  await page.getByText("Fed 2 smoked").waitFor();

  await type(page, "/feed fish count:9");
  expect(await page.getByRole("alert").textContent()).toBe('"count" must be at most 3.');
  await type(page, "/feed fish 3 kind:red herring cat:@Tortie");
  await page.getByText("Tabby used /feed fish count:3 kind:red herring cat:@Tortie").waitFor();

  await type(page, "/purr");
  const picture = page.getByRole("img", { name: "A cat" });
  expect(await picture.evaluate((it) => it.decode().then(() => it.naturalWidth))).toBe(40);
  await page.getByRole("link", { name: /page\.html/ }).waitFor();
});

longTest("the page shows what live Discord would: hazards, a kept pick, a deletion", async () => {
  const { page, table } = await inGeneral();
  await type(page, "/sniff what:catnip");
  await page.getByText("Sniffing by @Tabby").waitFor();
  await page.getByText("silent").waitFor();
  expect(await page.getByRole("button", { name: "Spent" }).isDisabled()).toBe(true);
  await press(page, "Make a selection");
  await press(page, "COD");
  await press(page, "COD");
  await press(page.getByRole("dialog"), "COD");
  await page.getByText("already picked").waitFor();
  expect(table.pressed).toEqual(["sniff", "again"]);
  expect(await smallTargets(page)).toEqual([]);
  await press(page, "Tidy");
  await page.getByText("Only you can see this").waitFor({ state: "detached" });

  await page.getByRole("link", { name: /Siamese/ }).click();
  await page.getByText("Sniffing by @unknown-user").waitFor();
  await page.getByText("Message could not be loaded · Tabby used /sniff what:catnip").waitFor();
});

longTest("a command is typed in a DM with suggestions, and the clock moves on", async () => {
  const { page } = await inGeneral();
  await press(page, "Channels and seats");
  expect(await smallTargets(page)).toEqual([]);
  await page.getByRole("dialog").getByRole("link", { name: "Clowder" }).click();
  await page.getByRole("heading", { name: "@ Clowder" }).waitFor();
  await page.getByRole("combobox", { name: "Message" }).fill("/");
  expect(await page.getByRole("option", { name: /feed/ }).count()).toBe(0);
  await page.getByRole("option", { name: /sniff/ }).click();
  await page.getByRole("combobox", { name: "what" }).fill("k");
  await page.getByRole("option", { name: "A kipper" }).click();
  await press(page, "Run");
  await page.getByText("Sniffing by").waitFor();
  await page.getByText("Sniffed kipper").first().waitFor();

  await press(page, "Channels and seats");
  await press(page.getByRole("dialog"), "1 day");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await type(page, "Tomorrow");
  await page.locator(".day").waitFor();
});

longTest(
  "a chosen file reaches the bot, a webhook speaks with it, and Apps quotes that",
  async () => {
    const { page } = await inGeneral();
    const choose = (buffer) =>
      page.getByLabel("face").setInputFiles({ name: "miso.png", mimeType: "image/png", buffer });
    await type(page, "/speak");
    await choose(Buffer.alloc(10 * 1024 * 1024 + 1));
    await page.getByText("over 10 MiB").waitFor();
    await choose(createCanvas(48, 48).toBuffer("image/png"));
    await page.locator("input[type=file]:valid").waitFor();
    await press(page, "Run");
    const speech = page.getByRole("article").filter({ hasText: "I am here" });
    expect(await speech.locator("header > b").textContent()).toBe("<b>Miso</b>");
    expect(
      await speech.locator("img.avatar").evaluate((it) => it.decode().then(() => it.naturalWidth)),
    ).toBe(48);
    await press(speech, "Apps");
    await press(page, "Quote");
    await page.getByText("Quoted: I am here").waitFor();
    await page.getByText("Tabby used Quote").waitFor();
    await page.getByText("Tabby used /speak face:miso.png").waitFor();
    expect([await overflows(page), await smallTargets(page)]).toEqual([false, []]);
  },
);

longTest(
  "the browser's language is the seats' until another is picked, and commands are shown in it",
  async () => {
    const { practice, table } = await startStubPractice({ pageDirectory });
    const page = await visit(practice.url, { locale: "de-AT" });
    const picker = page.getByRole("main").getByLabel("Language");
    await expect.poll(() => picker.inputValue(), { timeout: 20_000 }).toBe("de");
    await picker.selectOption("Português");
    await picker.getByText("Inglês").waitFor({ state: "attached" });
    await page.reload();
    expect(await picker.inputValue()).toBe("pt-BR");

    await press(page, "Play Stub");
    await page.getByText("At table").waitFor();
    expect(table.locale).toBe("pt-BR");
    await page.getByRole("combobox", { name: "Message" }).fill("/game");
    await page.getByRole("option", { name: /game start.*Abre uma mesa/ }).click();
    expect(await page.getByLabel("Qual idioma").locator("option").allTextContents()).toEqual([
      "Choose…",
      "Inglês",
      "Deutsch",
      "Português",
    ]);
  },
);

longTest("an open page outlives a restart, and one button clears the games", async () => {
  const directory = tempDirectory();
  const { page, practice, stop } = await inGeneral({ directory });
  await type(page, "Before");
  await page.getByText("Before").waitFor();
  await stop();
  await page.getByText("is not running").waitFor();
  const port = Number(new URL(practice.url).port);
  const { discord, seen } = await startStubPractice({ pageDirectory, directory, port });
  await page.getByRole("status").waitFor({ state: "detached" });
  await type(page, "After");
  await page.getByText("After").waitFor();
  expect(await page.locator(".text").allTextContents()).toEqual(["Before", "After"]);

  await press(page, "Channels and seats");
  await press(page.getByRole("dialog"), "Clear practice games");
  await press(page, "Clear");
  await discord.until(() => discord.snapshot().messages.length === 0);
  expect(seen.clears).toBe(1);
});
