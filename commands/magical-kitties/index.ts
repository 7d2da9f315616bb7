import type { Command } from "../../src/discord/inbound/command.ts";
import { episode } from "./episode.ts";
import { foe } from "./foe.ts";
import { heal } from "./heal.ts";
import { kitty } from "./kitty.ts";
import { roll } from "./roll.ts";
import { treat } from "./treat.ts";

export const commands: readonly Command[] = [kitty, roll, treat, heal, foe, episode];
