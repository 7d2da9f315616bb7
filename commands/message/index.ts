import type { Command } from "../../src/discord/inbound/command.ts";
import { whoSaidThis } from "./who-said-this.ts";

/** Those in a message's Apps menu. */
export const commands: readonly Command[] = [whoSaidThis];
