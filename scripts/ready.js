// Runs before each npm script, so that a fresh clone or a pull needs no other step.
import { build } from "./build.js";
import { orExit } from "./checkout.js";
import { install } from "./install.js";

orExit(() => {
  if (Number.parseInt(process.versions.node, 10) < 20) {
    throw new Error(`Clowder needs Node 20 or later, and this is ${process.version}.`);
  }
  install();
  if (process.argv.includes("--build")) build();
});
