// The notices of the packages that are bundled, which their licences ask every copy to carry.
import fs from "node:fs";

const NOTICE = /^(licen[cs]e|notice|copying|copyright)/i;
const NO_TEXT = "It ships no text of its licence, whose terms are given with other packages here.";

/** @type {(folder: string) => string} */
function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(
    fs.readFileSync(`${folder}/package.json`, "utf8"),
  );
  const texts = fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE.test(entry.name))
    .map((entry) => fs.readFileSync(`${folder}/${entry.name}`, "utf8").trim());
  // A package that has no file for its licence may keep it at the foot of its README.
  const readme = fs.existsSync(`${folder}/README.md`)
    ? fs.readFileSync(`${folder}/README.md`, "utf8")
    : "";
  const inReadme = readme.match(/^#* *licen[cs]e\b.*/ims)?.[0].trim() ?? NO_TEXT;
  const by = author ? `, by ${author.name ?? author}` : "";
  return [`${name} ${version} (${license}${by})`, ...(texts.length > 0 ? texts : [inReadme])].join(
    "\n\n",
  );
}

/**
 * The notices of every package that one of these files is from.
 * @type {(files: string[]) => string}
 */
export function licencesOf(files) {
  const folders = files.flatMap(
    (file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].map(noticeOf).sort();
  return `${["Clowder's bundle holds code from these packages.", ...notices].join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
}
