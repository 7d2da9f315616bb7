import type { Game } from "../../engine/game.ts";
import { t } from "../../engine/words.ts";
import { Action } from "./actions.ts";
import { authorship } from "./authorship.ts";
import { commands } from "./commands.ts";
import { SEATS } from "./content.ts";
import { Event } from "./events.ts";
import { help } from "./help.ts";
import { HOUSE_RULES } from "./house-rules.ts";
import { withOlderRules } from "./older-rules.ts";
import { prep } from "./prep.ts";
import { act } from "./rules/act.ts";
import { counters } from "./rules/counters.ts";
import { restore, unseat } from "./rules/kitties.ts";
import { skip } from "./rules/skip.ts";
import { ACTION_LABELS } from "./screens/action-labels.ts";
import { board } from "./screens/board.ts";
import { cast } from "./screens/cast.ts";
import { compose } from "./screens/compose.ts";
import { counterLabel } from "./screens/counter-labels.ts";
import { explain } from "./screens/explain.ts";
import { news } from "./screens/news.ts";
import { stakes } from "./screens/stakes.ts";
import { steps } from "./screens/steps.ts";
import { story } from "./screens/story.ts";
import { sequel } from "./sequel.ts";
import { standIns } from "./stand-in.ts";
import { open, State } from "./state.ts";
import type { MagicalKitties } from "./types.ts";
import { view } from "./view.ts";

export const magicalKitties: Game<MagicalKitties> = {
  id: "magical-kitties",
  title: "Magical Kitties Save the Day",
  credit: t`Matthew J. Hanson, Justin Alexander and Michelle Nephew (Atlas Games)`,
  colour: 0x9b_6b_df,
  hostTitle: t`GM`,
  seats: SEATS,
  houseRules: HOUSE_RULES,
  rules: withOlderRules({
    state: State,
    event: Event,
    action: Action,
    open,
    act,
    characters: ({ kitties }) => kitties,
    restore,
    leave: unseat,
    skip,
    counters,
    unseats: (action) => (action.type === "review" && !action.stays ? action.player : undefined),
    view,
  }),
  screens: {
    cast,
    board,
    steps,
    news,
    story,
    compose,
    stakes,
    explain,
    actionLabel: (type) => ACTION_LABELS[type],
    counterLabel,
  },
  commands,
  prep,
  authorship,
  standIns,
  help,
  sequel,
};
