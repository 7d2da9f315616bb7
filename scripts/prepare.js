// npm runs this before it packs, as for an install from a git URL, and a package needs the build.
// It also runs it after an install in the checkout, where the scripts build when they need to.
import { realpathSync } from "node:fs";
import { ROOT } from "./checkout.js";

const { npm_command: command = "", npm_config_local_prefix: project = "" } = process.env;
const isGlobal = process.env.npm_config_global === "true";
const isOwnInstall =
  !["pack", "publish", "link"].includes(command) && !isGlobal && realpathSync(project) === ROOT;

// To build from git, npm starts a second npm, which inherits --global and wrecks the first's work.
if (process.env._PACOTE_NO_PREPARE_ && isGlobal) {
  console.error("npm can't build from git and install globally in one step. Use two:");
  console.error("  npm pack GIT_URL\n  npm install --global ./clowder-*.tgz");
  process.exit(1);
}

if (!isOwnInstall) {
  process.argv.push("--build");
  await import("./ready.js");
}
