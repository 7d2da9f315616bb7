// npm runs this before it packs, as for an install from a git URL, and a package needs the build.
// It also runs it after an install in the checkout, where the scripts build when they need to.
import { realpathSync } from "node:fs";
import { ROOT } from "./checkout.js";

const { npm_command: command = "", npm_config_local_prefix: project = "" } = process.env;
const isOwnInstall =
  !["pack", "publish", "link"].includes(command) &&
  process.env.npm_config_global !== "true" &&
  realpathSync(project) === ROOT;

if (!isOwnInstall) {
  process.argv.push("--build");
  await import("./ready.js");
}
