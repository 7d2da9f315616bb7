import { COMMANDS, sharedCommands } from "../../commands/index.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { roll, yarnTug } from "../yarn-tug/index.ts";

/** What the shared tests run over: the catalog, and a game that has only what the contract demands. */
export const EVERY_GAME = [...GAMES, yarnTug];

export const CATALOG = {
  games: EVERY_GAME,
  commands: [...sharedCommands(EVERY_GAME), ...COMMANDS.filter(({ game }) => game), roll],
};
