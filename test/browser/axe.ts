import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe-core finds wrong with the page as it stands, by its default rules or only by those named. */
export async function violationsIn(page, runOnly?: string[]) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
  return page.evaluate(async (runOnly) => {
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
    );
  }, runOnly);
}

/** The same in both themes, which differ only in their colours. */
export async function violationsInBothThemes(page) {
  await page.emulateMedia({ colorScheme: "dark" });
  const inDark = await violationsIn(page, ["color-contrast", "link-in-text-block"]);
  await page.emulateMedia({ colorScheme: "light" });
  return [...inDark.map((it) => `In the dark, ${it}`), ...(await violationsIn(page))];
}
