/** The part of the GM's panel that moves the story on: what to do now, and the button for it. */

import { act, button, drafted, form, goto, link, present } from "../../../engine/controls.ts";
import { SCENE_CARD } from "../../../engine/plan.ts";
import { COUNTERS, PREP } from "../../../engine/prep.ts";
import { bold, lines, listed, type Markdown, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { PACE, type ReadyId } from "../content.ts";
import { READY_FOES } from "../ideas.ts";
import { canAnyoneRoll } from "../rules/check.ts";
import { isWaiting } from "../rules/lookup.ts";
import type { View } from "../view.ts";
import { titleField } from "./fields.ts";
import { END_EPISODE, NEXT_SCENE } from "./ids.ts";
import type { Cue } from "./pace.ts";
import type { Control, Next } from "./step.ts";

/** The foes that are offered in turn, one for each episode. */
const USUAL_FOES: readonly ReadyId[] = ["vacuum", "bulldog", "magpie", "witch"];

export function advice(view: View, cue: Cue): Markdown {
  const { plan, scene, kitties } = view;
  if (kitties.length === 0) return md`There are no kitties. \`/join\` gives you one.`;
  const ask = md`Say what is happening, and ask what the kitties do. When it might go wrong, pick who rolls and how hard, then an attribute.`;
  const whyOver = canAnyoneRoll(view)
    ? md`This scene has had its rolls.`
    : md`No kitty can roll now.`;
  switch (cue) {
    case "wait":
      return md`Rolls are still open for ${listed(kitties.filter(isWaiting).map(bold))}.`;
    case "ask":
      return plan || scene.number > PACE.scenes
        ? ask
        : lines(md`This is scene ${scene.number} of about ${PACE.scenes}.`, ask);
    case "foe":
      return md`An episode's last scene is the time to face a foe. Bring one on, and tell how it arrives.`;

    case "end-scene":
      return lines(whyOver, md`Tell how it turns out, and end it when you are ready.`);
    case "end-episode":
      return lines(
        whyOver,
        md`Tell how the story turns out, and end the episode when you are ready. Bonus dice and penalties end with it.`,
      );
  }
}

/** The green button, unless the cue is to ask for a roll or to wait. */
export function cueControl(view: View, cue: Cue): Control | undefined {
  if (cue === "end-scene") return link(NEXT_SCENE);
  if (cue === "end-episode") return link(END_EPISODE);

  return cue === "foe" ? foeButton(view) : undefined;
}

function foeButton({ offStage, episode }: View): Control {
  const own = offStage.find(({ kind }) => kind === "foe");
  if (own) return button("own", t`Bring on my foe`, "green", () => toDesk(own.id));
  const ready = USUAL_FOES[(episode.number - 1) % USUAL_FOES.length] ?? "vacuum";
  return button("foe", t`Bring on ${READY_FOES[ready].name}`, "green", () =>
    act({ type: "ready-foe", ready }),
  );
}

function toDesk(id: number): Next {
  return goto(PREP, drafted(String(id)));
}

/** The ways on that are not the cue. */
export function storyControls({ plan, scene }: View, cue: Cue): Control[] {
  return present([
    cue !== "end-scene" && link(NEXT_SCENE),
    cue !== "end-episode" && link(END_EPISODE),
    link(SCENE_CARD),
    !plan && link(COUNTERS),
    !plan &&
      !scene.title &&
      button("title", t`Name this scene`, "grey", () => titleForm(scene.number)),
  ]);
}

/** They take turns in the empty box, a scene each. */
const TITLES = [
  t`Up on the rooftops`,
  t`Something in the hedge`,
  t`The chase through the market`,
  t`Back before supper`,
] as const;

function titleForm(number: number): Next {
  const field = {
    ...titleField(t`Title`, TITLES[(number - 1) % TITLES.length] ?? TITLES[0]),
    optional: false,
  };
  return form(t`Name this scene`, [field], ({ text }) =>
    act({ type: "name-scene", title: text("title") }),
  );
}
