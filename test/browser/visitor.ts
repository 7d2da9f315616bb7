/**
 * One step of someone who has not read the rules and presses green, or blue for want of it: when
 * play waits for them, or at every chance if `eager`. Resolves to the label pressed, if any. It
 * runs in the page in one go, since autoplay would otherwise move on between looking and pressing.
 */
export function takeStep(page, turn) {
  return page.evaluate(({ step, eager }) => {
    const all = (selector, within = document) => [...(within?.querySelectorAll(selector) ?? [])];
    const dialog = document.querySelector("dialog[open]");
    if (dialog) {
      for (const box of all("input[type=text][required], textarea[required]", dialog)) {
        box.value ||= box.placeholder.replace("e.g. ", "");
      }
      for (const menu of all("select[required]", dialog)) menu.selectedIndex ||= 1;
      const most = Number(/up to (\d+)/.exec(dialog.textContent)?.[1] ?? 0);
      const box = dialog.querySelector("[type=checkbox]:not(:checked)");
      const next = dialog.querySelector("button.option, [type=submit]:enabled");
      (box && (!next || all(":checked", dialog).length < most) ? box : next)?.click();
      return "";
    }
    if (document.querySelector("[aria-busy=true]")) return "";

    const panel = document.querySelector(".message.ephemeral:last-child");
    const isLookUp = panel?.querySelector("h3")?.textContent === "What you can do now";
    const offered = (selector) => (isLookUp ? [] : all(`${selector}:enabled`, panel));
    const board = all(".message:not(.ephemeral):has(.row)").at(-1) ?? null;
    const awaited = document.querySelector(".seat.awaited[aria-current=true]");
    const ways = [
      eager ? [] : offered(".button").filter((it) => it.textContent === "End scene"),
      offered(".green"),
      awaited || eager ? offered(":is(.menu, .blue)") : [],
      awaited ? offered(".red") : [],
      // Pressing again at once would keep the others waiting for ever.
      awaited || (eager && !(isLookUp && step % 20)) ? all(".button", board).slice(0, 1) : [],
    ].find(({ length }) => length > 0);
    // Not in strict rotation, which could fall into step with a cycle of screens.
    const way = ways?.[Math.floor(step * Math.SQRT2) % ways.length];
    way?.click();
    return way?.textContent ?? "";
  }, turn);
}
