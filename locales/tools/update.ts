/** Brings each catalogue into line with the source, and lists what a translator has left to do. */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createItem, parsePo, stringifyPo } from "pofile-ts";
import { cataloguePath, messageKey, readCatalogue } from "../../src/engine/catalogue.ts";
import { present } from "../../src/engine/controls.ts";
import { ENGLISH, OFFERED } from "../../src/engine/language.ts";
import { problemsOf } from "./check.ts";
import { extractMessages } from "./extract.ts";

const messages = extractMessages();

for (const language of OFFERED.filter((each) => each !== ENGLISH)) {
  const path = cataloguePath(language);
  const before = existsSync(path) ? parsePo(readFileSync(path, "utf8")) : undefined;
  const known = new Map(before?.items.map((item) => [messageKey(item.msgid, item.msgctxt), item]));
  const items = messages.map(({ english, context, files, place, notes }) => ({
    ...(known.get(messageKey(english, context)) ?? createItem()),
    msgid: english,
    msgctxt: context ?? null,
    references: files.slice(0, 1),
    extractedComments: present([
      place && `${place.name}: at most ${place.room}`,
      notes.length > 0 && notes.join("; "),
    ]),
  }));
  const headers = {
    ...before?.headers,
    Language: language.replace("-", "_"),
    "Content-Type": "text/plain; charset=UTF-8",
  };
  writeFileSync(path, stringifyPo({ ...before, headers, items }, { foldLength: 0 }));

  const problems = problemsOf(readCatalogue(language), messages);
  console.log(`${language}: ${messages.length} messages, ${problems.length} to do`);
  for (const problem of problems.slice(0, 10)) console.log(`  ${problem}`);
}
