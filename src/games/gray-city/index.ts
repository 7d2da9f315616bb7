import type { Game } from "../../engine/game.ts";
import { Action } from "./actions.ts";
import { authorship } from "./authorship.ts";
import { commands } from "./commands.ts";
import { MC, SEATS, TITLE } from "./content.ts";
import { Event } from "./events.ts";
import { help, tableHelp } from "./help.ts";
import { withOlderRules } from "./older-rules.ts";
import { prep } from "./prep.ts";
import { leave, restore, skip } from "./rules/absence.ts";
import { act } from "./rules/act.ts";
import { counters } from "./rules/counters.ts";
import { players } from "./rules/lookup.ts";
import { board } from "./screens/board.ts";
import { cast } from "./screens/cast.ts";
import { explain } from "./screens/explain.ts";
import { actionLabel, counterLabel } from "./screens/labels.ts";
import { compose, news } from "./screens/news.ts";
import { steps } from "./screens/steps.ts";
import { map, speechIn, story } from "./screens/story.ts";
import { counterStakes, skipStakes, stakes } from "./screens/warnings.ts";
import { sequel } from "./sequel.ts";
import { standIns } from "./stand-in.ts";
import { open, State } from "./state.ts";
import type { GrayCity } from "./types.ts";
import { upgrades } from "./upgrades.ts";
import { view } from "./view.ts";

export const grayCity: Game<GrayCity> = {
  id: "gray-city",
  title: TITLE,
  credit: "Dirk Leichty",
  colour: 0x7d_8a_9c,
  hostTitle: MC,
  seats: SEATS,

  rules: withOlderRules({
    state: State,
    event: Event,
    action: Action,
    upgrades,
    open,
    act,
    characters: ({ cats }) => cats,
    restore,
    players,
    leave,
    skip,
    counters,
    preparation: ({ cast }) => cast,
    view,
  }),
  screens: {
    cast,
    board,
    steps,
    news,
    story,
    speechIn,
    map,
    compose,
    explain,
    stakes,
    skipStakes,
    counterStakes,
    actionLabel,
    counterLabel,
  },
  commands,
  prep,
  authorship,
  standIns,
  help,
  tableHelp,
  sequel,
};
