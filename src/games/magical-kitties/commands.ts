/** What the commands that every game has mean in this one. */

import { act, drafted, goto, refuse } from "../../engine/controls.ts";
import { JOIN, type SharedCommands } from "../../engine/game.ts";
import { loose } from "../../engine/names.ts";
import { md } from "../../engine/text.ts";
import { t } from "../../engine/words.ts";
import { guardKitty, kittyIf } from "./rules/lookup.ts";
import { BRING } from "./screens/bringing.ts";
import { EXPERIENCE, MY_KITTY, SHEET } from "./screens/ids.ts";
import { OWN_KITTY } from "./screens/joining.ts";
import { refused } from "./screens/step.ts";
import { endScene, newEpisode, startScene } from "./typed/episodes.ts";
import type { Intent } from "./typed/reply.ts";
import type { MagicalKitties } from "./types.ts";
import type { View } from "./view.ts";

export const commands: SharedCommands<MagicalKitties> = {
  characters: () => [
    { value: OWN_KITTY, label: t`Make my own` },
    { value: BRING, label: t`Bring one over from another table` },
  ],
  join,
  begin: (view) => newEpisode(view),
  end: () => act({ type: "finish" }, goto(EXPERIENCE)),
  sheet: (view, player) => {
    if (!player) return goto(SHEET);
    return kittyIf(view, player) ? goto(SHEET, drafted(player)) : refused({ why: "no-such-kitty" });
  },
  startScene,
  joinScene: (view) => {
    const refusal = guardKitty(view, view.viewer);
    return refusal
      ? refused(refusal)
      : refuse(md`Your kitty is in every scene already. Just say what it does!`);
  },
  endScene: () => endScene(),
};

function join(_view: View, character: string | undefined, name: string | undefined): Intent {
  const wanted = character ? loose(character) : name && "random";
  if (!wanted) return goto(JOIN);
  if (wanted === OWN_KITTY || wanted === BRING) return goto(JOIN, wanted);
  if (wanted === "random") return act({ type: "join", name }, goto(MY_KITTY));
  return refuse(
    md`There is no ready-made kitty called “${character}”. Put your kitty's name in \`name\`, or use \`/join\` alone.`,
  );
}
