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
      const next = "button.option, [type=submit]:enabled";
      (
        dialog.querySelector(next) ?? dialog.querySelector("[type=checkbox]:not(:checked)")
      )?.click();
      return "";
    }
    if (document.querySelector("[aria-busy=true]")) return "";

    const panel = ".message.ephemeral:last-child";
    const live = all(".message:not(.ephemeral):has(.row)").at(-1);
    const awaited = document.querySelector(".seat.awaited[aria-current=true]");
    const onBoard = all(".green, .blue", live ?? null).filter(
      (it) => it.matches(".green") || it.textContent === "End scene",
    );
    const ways = [
      all(`${panel} .green:enabled`),
      all(`${panel} :is(.menu, .blue):enabled`),
      eager || awaited ? onBoard : [],
    ].find(({ length }) => length > 0);
    // Not in strict rotation, which could fall into step with a cycle of screens.
    const way = ways?.[Math.floor(step * Math.SQRT2) % ways.length];
    way?.click();
    return way?.textContent ?? "";
  }, turn);
}
