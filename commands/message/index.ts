import type { Command } from "../../src/discord/inbound/command.ts";

/** Those in a message's Apps menu. */
export const commands: readonly Command[] = [];
