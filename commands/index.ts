import type { Command } from "../src/discord/inbound/command.ts";
import type { Game } from "../src/engine/game.ts";
import { GAMES } from "../src/games/catalog.ts";
import { adjust } from "./adjust.ts";
import { game } from "./game.ts";
import { commands as grayCity } from "./gray-city/index.ts";
import { help } from "./help.ts";
import { join } from "./join.ts";
import { commands as laserKittens } from "./laser-kittens/index.ts";
import { leave } from "./leave.ts";
import { commands as magicalKitties } from "./magical-kitties/index.ts";
import { addToJournal } from "./message/add-to-journal.ts";
import { commands as messageCommands } from "./message/index.ts";
import { pack } from "./pack.ts";
import { pause } from "./pause.ts";
import { portrait } from "./portrait.ts";
import { preferences } from "./preferences.ts";
import { prep } from "./prep.ts";
import { say } from "./say.ts";
import { scene } from "./scene.ts";
import { server } from "./server.ts";
import { sheet } from "./sheet.ts";
import { spotlight } from "./spotlight.ts";
import { tables } from "./tables.ts";
import { undo } from "./undo.ts";
import { whisper } from "./whisper.ts";

/** The commands that every game answers. */
export function sharedCommands(games: readonly Game[]): Command[] {
  return [
    game(games),
    join,
    leave,
    sheet,
    portrait,
    scene,
    prep,
    pack,
    undo,
    adjust,
    pause,
    say,
    whisper,
    spotlight,
    tables,
    server,
    preferences,
    help,
    ...messageCommands,
    addToJournal,
  ];
}

export const COMMANDS: readonly Command[] = [
  ...sharedCommands(GAMES),
  ...laserKittens,
  ...grayCity,
  ...magicalKitties,
];
