import type { Command } from "../../src/discord/inbound/command.ts";
import { map } from "./map.ts";
import { mc } from "./mc.ts";
import { move } from "./move.ts";
import { prologue } from "./prologue.ts";
import { special } from "./special.ts";

export const commands: readonly Command[] = [prologue, map, move, special, mc];
