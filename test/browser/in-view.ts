/**
 * Whether a phone shows the newest result, and the next step. The result is the last line that
 * matches `result` in the board's news, or a line that does on the visitor's open panel. The next
 * step is every control of that panel, or else the board's first button. Resolves to nothing while
 * a sheet covers the channel, a picture is loading, or someone has spoken since.
 */
export function lookAt(page, result) {
  return page.evaluate((source) => {
    const all = (selector, within = document) => [...within.querySelectorAll(selector)];
    const board = all(".message:not(.ephemeral):has(.row)").at(-1);
    const isLoading = all("img").some(({ complete }) => !complete);
    if (!board || isLoading || document.querySelector("dialog[open]")) return undefined;

    // People's own words may push a result up, as they do in any chat.
    const isCovered = all(".message:not(.ephemeral)").at(-1) !== board;
    if (isCovered) return undefined;

    const screen = document.querySelector(".log").getBoundingClientRect();
    function isInView(part) {
      const { top, bottom } = part.getBoundingClientRect();
      return top >= screen.top - 1 && bottom <= screen.bottom + 1;
    }
    function resultsIn(element) {
      const lines = [];
      let line;
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        if (node.data === "\n") line = undefined;
        else if (line) line.setEndAfter(node);
        else {
          line = new Range();
          line.selectNode(node);
          lines.push(line);
        }
      }
      return lines.filter((it) => new RegExp(source, "u").test(String(it)));
    }

    const [panel] = all(".message.ephemeral:last-child:has(.row)");
    const told = all(".body > .text", board).flatMap(resultsIn).slice(-1);
    const repeated = panel ? all(".text, footer", panel).flatMap(resultsIn) : [];
    return {
      panel: panel?.querySelector("h3")?.textContent,
      result: told[0]?.toString(),
      showsResult: [...told, ...repeated].some(isInView),
      showsNextStep: (panel ? all(".row", panel) : all(".button", board).slice(0, 1)).every(
        isInView,
      ),
    };
  }, result.source);
}
