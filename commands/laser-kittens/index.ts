import type { Command } from "../../src/discord/inbound/command.ts";
import { bid } from "./bid.ts";
import { captain } from "./captain.ts";
import { conflict } from "./conflict.ts";
import { hand } from "./hand.ts";
import { house } from "./house.ts";
import { laser } from "./laser.ts";

export const commands: readonly Command[] = [captain, bid, hand, conflict, laser, house];
