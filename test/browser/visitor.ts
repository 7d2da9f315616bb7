/**
 * One step of someone who has not read the rules: green on their panel, or else on the board. They
 * use a menu only when play waits for them and nothing is green. Resolves to the label pressed, if
 * any. It runs in the page in one go, so that nothing is redrawn between looking and pressing.
 */
export function takeStep(page, step) {
  return page.evaluate((step) => {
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
    const board = all(".message:not(.ephemeral):has(.row)").at(-1) ?? null;
    const awaited = document.querySelector(".seat.awaited[aria-current=true]");
    const ways = [
      all(".green:enabled", panel),
      awaited ? all(".menu:enabled", panel) : [],
      all(".green:enabled", board).slice(0, 1),
    ].find(({ length }) => length > 0);
    // Not in strict rotation, which could fall into step with a cycle of screens.
    const way = ways?.[Math.floor(step * Math.SQRT2) % ways.length];
    way?.click();
    return way?.textContent ?? "";
  }, step);
}
