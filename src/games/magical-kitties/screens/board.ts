import type { Page } from "../../../engine/page.ts";
import { isHeldByPlan } from "../../../engine/plan.ts";
import { GUIDE, isGuided, isStandIn } from "../../../engine/seats.ts";
import { bold, joined, lines, type Markdown, md, nameOf, type Text } from "../../../engine/text.ts";
import { type Plain, plural, t, type Words } from "../../../engine/words.ts";
import { ATTRIBUTE_NAMES, MOST, PACE } from "../content.ts";
import { canAnyoneRoll } from "../rules/check.ts";
import { isWaiting } from "../rules/lookup.ts";
import type { Against, Check, Id, Kitty } from "../state.ts";
import type { View } from "../view.ts";
import { attributesLine, condition, foeIcon, hurts, titled } from "./wording.ts";

/** How many foes the board lists, unless more are being fought. The rest are under Foes. */
const MOST_FOES_SHOWN = 2;

export function board(view: View): Page {
  if (view.phase === "lobby") return lobby(view);
  const isPlaying = view.phase === "scene" || view.phase === "opening";
  return {
    title: title(view),
    text: lines(
      ...view.kitties.map((kitty) =>
        marked(kitty, isPlaying ? statusLine(view, kitty) : tally(kitty)),
      ),
      view.phase === "scene" && troubleLine(view),
      guidance(view),
    ),
  };
}

function lobby({ host, kitties }: View): Page {
  const seats = kitties.map(
    ({ name, player, attributes }) =>
      md`🐱 **${name}** (${nameOf(player)}) · ${attributesLine(attributes)}`,
  );
  return {
    title: "Magical Kitties Save the Day",
    text: lines(
      md`You are kitties with magical powers, and your humans need help!`,
      host === GUIDE
        ? md`I am the GM, and tell the story. Press **Join** to get a kitty.`
        : md`${nameOf(host)} is the GM, who tells the story. Everyone else: press **Join** to get a kitty.`,
      host !== GUIDE && md`One story is an episode, of about ${PACE.scenes} scenes.`,
      host !== GUIDE &&
        kitties.length > 0 &&
        md`Once everyone has a kitty, the GM presses **My next step**, then **Begin**.`,
    ),
    sections: [
      { heading: t`Kitties (${kitties.length} of ${MOST.kitties})`, text: lines(...seats) },
    ],
  };
}

/** The board's title. It has room for one name: the scene's, or else the episode's. */
function title({ phase, episode, scene }: View): Plain {
  if (phase === "over") return t`The end`;
  const isNamed = phase === "scene" && scene.title;
  const heading = titled(t`Episode ${episode.number}`, isNamed ? "" : episode.title);
  return phase === "scene"
    ? t`${heading} · ${titled(t`Scene ${scene.number}`, scene.title)}`
    : heading;
}

function guidance(view: View): Markdown | undefined {
  const { phase, stage, scene, kitties } = view;
  if (stage === "over") return undefined;
  if (kitties.length === 0) return md`There are no kitties. \`/join\` gives you one.`;
  if (isGuided(view))
    return phase === "scene" && !canAnyoneRoll(view) ? md`No kitty can roll now.` : undefined;
  if (phase === "opening")
    return view.episode.awaitsScene === "ready" ? undefined : md`GM, has there been time to heal?`;
  if (phase === "wrap-up") return md`GM, it's time to give out experience.`;
  if (phase === "rest") return md`Nap time! To grow, ask the GM with \`/kitty\`.`;
  if (kitties.some(isWaiting)) return undefined;
  if (!canAnyoneRoll(view)) {
    return kitties.some(({ unableToAct }) => unableToAct)
      ? md`No kitty can roll now. GM, set someone free, or end the scene.`
      : md`No kitty can roll now. GM, end the scene to heal a new Injury, or the episode to heal them all.`;
  }
  return scene.rolled || isHeldByPlan(view)
    ? undefined
    : md`Say what your kitty does. If it might go wrong, press **My next step** to roll.`;
}

function marked(kitty: Kitty, line: Markdown): Markdown {
  return joined(" ", [isStandIn(kitty.player) && "🤖", line]);
}

function tally({ name, experience }: Kitty): Markdown {
  return md`**${name}** · ${experience} experience`;
}

function statusLine(view: View, kitty: Kitty): Markdown {
  const open = question(kitty);
  return md`${bold(kitty)} · ${condition(view, kitty, { isBrief: true })}${open && md` · *${open}*`}`;
}

/** The foes that kitties are rolling against, or last did in this scene. */
function fought({ kitties }: View): (Id | undefined)[] {
  const foeOf = (against: Against | undefined): Id | undefined =>
    against && "foe" in against ? against.foe : undefined;
  return kitties.flatMap(({ call, check, lastTarget }) => [
    foeOf(call?.against),
    check?.foe,
    foeOf(lastTarget),
  ]);
}

function troubleLine(view: View): Markdown {
  const standing = view.foes.filter(({ defeated }) => !defeated);
  const ids = fought(view);
  const others = standing.filter(({ id }) => !ids.includes(id));
  const hidden = others.slice(0, Math.max(0, standing.length - MOST_FOES_SHOWN));
  const shown = standing
    .filter((foe) => !hidden.includes(foe))
    .map((foe) =>
      joined(" · ", [
        md`${foeIcon(foe)} ${foe.kind === "foe" ? t`Foe` : t`Disaster`}: ${bold(foe)}`,
        hurts(foe.owies, 0),
        foe.heldOff && t`held off`,
      ]),
    );
  const more = standing.length - shown.length;
  const someFoes = lines(...shown);
  return more > 0 ? md`${someFoes}, and ${plural(more, "# more", "# more")}` : someFoes;
}

const QUESTIONS: Record<Check["awaits"], Words> = {
  reroll: t`may reroll`,
  complication: t`complication to come`,
  bonus: t`picks a bonus`,
  "super-bonus": t`picks a super bonus`,
};

function question({ threat, check, call }: Kitty): Text {
  if (threat) return t`Treat or Injury?`;
  if (check) return check.idea ? t`has an idea` : QUESTIONS[check.awaits];
  return call && t`to roll ${ATTRIBUTE_NAMES[call.attribute]}`;
}
