import type { Game } from "../../engine/game.ts";
import { md } from "../../engine/text.ts";
import { t } from "../../engine/words.ts";
import { Action } from "./actions.ts";
import { authorship } from "./authorship.ts";
import { commands } from "./commands.ts";
import { CAPTAIN_IN_SCENES, OWNERS_LOOK, SEATS } from "./content.ts";
import { Event } from "./events.ts";
import { help } from "./help.ts";
import { withOlderRules } from "./older-rules.ts";
import { prep } from "./prep.ts";
import { act } from "./rules/act.ts";
import { counters } from "./rules/counters.ts";
import { leave } from "./rules/leave.ts";
import { restore } from "./rules/setup.ts";
import { skip } from "./rules/skip.ts";
import { board } from "./screens/board.ts";
import { cast } from "./screens/cast.ts";
import { explain } from "./screens/explain.ts";
import { DM_HAND } from "./screens/ids.ts";
import { ACTION_LABELS, counterLabel } from "./screens/labels.ts";
import { compose, news } from "./screens/news.ts";
import { skipStakes, stakes } from "./screens/stakes.ts";
import { steps } from "./screens/steps.ts";
import { sceneRunnerAfter, story } from "./screens/story.ts";
import { sequel } from "./sequel.ts";
import { standIns } from "./stand-in/index.ts";
import { open, State } from "./state.ts";
import type { LaserKittens } from "./types.ts";
import { upgrades } from "./upgrades.ts";
import { view } from "./view.ts";

export const laserKittens: Game<LaserKittens> = {
  id: "laser-kittens",
  title: "Laser Kittens",
  credit: t`Stentor Danielson and Cheyenne Wall-Grimes (Glittercats Fine Amusements)`,
  colour: 0xe8_59_8b,
  hostTitle: t`host`,
  seats: SEATS,
  houseRules: [CAPTAIN_IN_SCENES, OWNERS_LOOK],
  rules: withOlderRules({
    state: State,
    event: Event,
    upgrades,
    action: Action,
    open,
    act,
    characters: ({ kittens }) => kittens,
    restore,
    leave,
    skip,
    counters,
    view,
  }),
  screens: {
    cast,
    sceneRunner: ({ phase }) => ("captain" in phase ? phase.captain : undefined),
    sceneRunnerAfter,
    speechIn: (action) =>
      action.type === "epilogue"
        ? { text: action.story, rest: { ...action, story: "" } }
        : undefined,
    board,
    steps,
    news,
    story,
    compose,
    stakes,
    skipStakes,
    explain,
    counterLabel,
    dm: {
      step: ({ secrets }) => (secrets?.hand.length ? DM_HAND : undefined),
      empty: md`You hold no cards there now.`,
      closed: md`That is fine: **My hand** shows the same here. For DMs, allow them in this server's privacy settings and use \`/hand\` again.`,
    },
    actionLabel: (type) => ACTION_LABELS[type],
  },
  commands,
  prep,
  authorship,
  standIns,
  help,
  sequel,
};
