// Runs before each npm script, so that a fresh clone or a pull needs no other step.
import { build } from "./build.js";
import { orExit } from "./checkout.js";
import { install } from "./install.js";

orExit(() => {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Error(`Clowder needs Node 20.19 or later, and this is ${process.version}.`);
  }
  install();
  if (process.argv.includes("--build")) build();
});
