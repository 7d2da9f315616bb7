import { errors } from "playwright-core";

// Autoplay moves on meanwhile, so a control may be gone by the time it is pressed.
const BRIEFLY = { timeout: 1000 };

/** Takes a menu's first option, or fills a form with its own examples. */
async function answer(dialog) {
  const options = dialog.locator("button.option");
  if (await options.count()) return options.first().click(BRIEFLY);
  for (const box of await dialog.locator("input[type=text][required], textarea[required]").all()) {
    const example = (await box.getAttribute("placeholder", BRIEFLY)).replace("e.g. ", "");
    await box.fill((await box.inputValue(BRIEFLY)) || example, BRIEFLY);
  }
  for (const menu of await dialog.locator("select[required]").all()) {
    await menu.selectOption({ index: 1 }, BRIEFLY);
  }
  const submit = dialog.locator("[type=submit]");
  for (const tick of await dialog.getByRole("checkbox").all()) {
    if (await submit.isDisabled(BRIEFLY)) await tick.check(BRIEFLY);
  }
  await submit.click(BRIEFLY);
}

async function waysOn(page, eager) {
  const panel = page.locator(".message.ephemeral:last-child");
  for (const ways of [panel.locator(".green:enabled"), panel.locator(".menu:enabled")]) {
    if (await ways.count()) return ways.all();
  }
  if (!eager && !(await page.getByRole("link", { name: "your turn" }).count())) return [];
  const live = page.locator(".message:not(.ephemeral):has(.row)").last();
  return live.locator(".green, .blue:text-is('End scene')").all();
}

/**
 * One step of someone who has not read the rules and presses green: when play waits for them, or
 * at every chance if `eager`. Returns the label pressed, if any.
 */
export async function takeStep(page, { step, eager }) {
  try {
    const dialog = page.getByRole("dialog");
    if (await dialog.count()) {
      await answer(dialog);
      return "";
    }
    const ways = await waysOn(page, eager);
    // Not in strict rotation, which could fall into step with a cycle of screens.
    const way = await ways[Math.floor(step * Math.SQRT2) % ways.length]?.elementHandle(BRIEFLY);
    const label = (await way?.textContent()) ?? "";
    await way?.click(BRIEFLY);
    return label;
  } catch (error) {
    if (error instanceof errors.TimeoutError || /not attached/.test(error.message)) return "";
    throw error;
  }
}
