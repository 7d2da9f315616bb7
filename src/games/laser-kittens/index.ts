import type { Game } from "../../engine/game.ts";
import { Action } from "./actions.ts";
import { commands } from "./commands.ts";
import { CAPTAIN_IN_SCENES, OWNERS_LOOK } from "./content.ts";
import { help } from "./help.ts";
import { act } from "./rules/act.ts";
import { counters } from "./rules/counters.ts";
import { leave } from "./rules/leave.ts";
import { players } from "./rules/lookup.ts";
import { skip } from "./rules/skip.ts";
import { ACTION_LABELS } from "./screens/action-labels.ts";
import { board } from "./screens/board.ts";
import { explain } from "./screens/explain.ts";
import { HAND } from "./screens/hand.ts";
import { news } from "./screens/news.ts";
import { steps } from "./screens/steps.ts";
import { open, State } from "./state.ts";
import type { LaserKittens } from "./types.ts";
import { view } from "./view.ts";

export const laserKittens: Game<LaserKittens> = {
  id: "laser-kittens",
  title: "Laser Kittens",
  credit: "Stentor Danielson and Cheyenne Wall-Grimes (Glittercats Fine Amusements)",
  colour: 0xe8_59_8b,
  hostTitle: "host",
  hostPlays: true,
  houseRules: [CAPTAIN_IN_SCENES, OWNERS_LOOK],
  rules: {
    version: 1,
    state: State,
    upgrades: [],
    action: Action,
    open,
    act,
    players,
    leave,
    skip,
    counters,
    view,
  },
  screens: {
    board,
    steps,
    news,
    explain,
    direct: ({ secrets }) => (secrets?.hand.length ? HAND : undefined),
    describe: (type) => ACTION_LABELS[type],
  },
  commands,
  help,
};
