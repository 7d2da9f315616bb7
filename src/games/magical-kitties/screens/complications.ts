import { act, button, form, goto, link, menu, panel, present } from "../../../engine/controls.ts";
import type { Act, Panel, Tone } from "../../../engine/flow.ts";
import { complicationStep } from "../../../engine/script.ts";
import { isGuided } from "../../../engine/seats.ts";
import { clip, lines, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Action, Complication } from "../actions.ts";
import { guardAddFoe, guardReact } from "../rules/foes.ts";
import { owieLimitOf } from "../rules/harm.ts";
import { byId } from "../rules/lookup.ts";
import { successes } from "../rules/pool.ts";
import type { Check, Kitty } from "../state.ts";
import type { FoeView, View } from "../view.ts";
import { storyField } from "./fields.ts";
import { disasterForm } from "./foe-forms.ts";
import { GM_PANEL, NEXT_QUESTION } from "./ids.ts";
import type { Control } from "./step.ts";
import { condition, foeLine, foeOption, REACTION_WORDS } from "./wording.ts";

/** The complications that several kitties can get at once, since they need no words and no foe. */
const SHARED = [
  { kind: "owie", label: t`An Owie each` },
  { kind: "penalty", label: t`One die fewer each` },
  { kind: "flaw", label: t`Their Flaws take over` },
] as const;

function canReact(foe: FoeView, kitty: Kitty): boolean {
  return foe.secrets?.reactions.some((reaction) => !guardReact(foe, reaction, kitty)) ?? false;
}

/** One complication for all who answered the same call, whose dice share a message. */
function sharedMenu(view: View, kitty: Kitty, { call }: Check): Control | false {
  const others = view.kitties.filter(
    ({ player, check }) =>
      player !== kitty.player &&
      call !== undefined &&
      check?.call === call &&
      check.awaits === "complication" &&
      !check.idea,
  );
  const also = others.map(({ player }) => player);
  const kittyNames = [kitty, ...others].map(({ name }) => name).join(", ");
  const shared = menu(
    "all",
    t`The same for ${kittyNames}…`,
    SHARED,
    ({ kind, label }) => ({ value: kind, label }),
    ({ kind }) =>
      act(
        { type: "complication", player: kitty.player, also, choice: { kind } },
        goto(NEXT_QUESTION),
      ),
  );
  return others.length > 0 && { ...shared, basis: also };
}

/** The complication that is green. A kitty at its Owie Limit is led to an Injury only by a foe. */
function usualKind(view: View, kitty: Kitty, check: Check): Complication["kind"] {
  const faced = byId(view.foes, check.foe);
  if (check.offersFlaw) return "flaw";
  if (faced && canReact(faced, kitty)) return "reaction";
  // The scene's own come as links.
  if (view.plan?.complications.length) return "other";
  // An adventure has many more rolls than a made-up episode, and leaves all but one Owie to its foes.
  if (kitty.owies < (view.plan?.isScripted ? 1 : owieLimitOf(view, kitty))) return "owie";
  return view.plan?.isScripted ? mildKind(kitty, check) : "flaw";
}

/** The complications that hurt nobody vary with the dice, and none is piled on itself. */
function mildKind({ penaltyDice, injuries, sticky }: Kitty, { dice }: Check): Complication["kind"] {
  const kinds = present([
    "flaw" as const,
    penaltyDice + injuries === 0 && ("penalty" as const),
    sticky === undefined && ("sticky" as const),
  ]);
  return kinds[dice.reduce((sum, pips) => sum + pips, 0) % kinds.length] ?? "flaw";
}

export function complicationPanel(view: View, kitty: Kitty, check: Check): Panel<Action> {
  const pick = (choice: Complication): Act<Action> =>
    act({ type: "complication", player: kitty.player, choice }, goto(NEXT_QUESTION));
  // Whether an Owie would be an Injury.
  const basis = [kitty.owies, owieLimitOf(view, kitty)];
  const reactions = (foe: FoeView, tone: Tone): Control[] =>
    (foe.secrets?.reactions ?? [])
      .filter((reaction) => !guardReact(foe, reaction, kitty))
      .map((reaction) =>
        button(
          `r${reaction.id}`,
          t`${clip(reaction.text, 60)} (${REACTION_WORDS[reaction.kind]})`,
          tone,
          () => pick({ kind: "reaction", foe: foe.id, reaction: reaction.id }),
          { basis },
        ),
      );
  const toneOf = (kind: Complication["kind"]): Tone =>
    kind === usualKind(view, kitty, check) ? "green" : "blue";
  const faced = byId(view.foes, check.foe);
  const others = view.foes.filter((foe) => foe !== faced && canReact(foe, kitty));
  const sticky = storyField(
    t`What is the sticky spot?`,
    t`Dangling from the curtain by one claw`,
    true,
  );
  const other = storyField(t`What goes wrong?`, t`The lights go out`);
  const page = {
    title: t`What goes wrong for ${kitty.name}?`,
    text: lines(
      successes(check) > 0
        ? md`They did it, but at a price. Pick one.`
        : md`They failed. Pick one.`,
      condition(view, kitty),
      check.offersFlaw ? md`They offer their Flaw: ${kitty.flaw}` : md`Flaw: ${kitty.flaw}`,
      faced && foeLine(faced),
    ),
  };
  return panel(page, [
    ...(faced ? reactions(faced, toneOf("reaction")) : []),
    ...(usualKind(view, kitty, check) === "other" ? (view.plan?.complications ?? []) : []).map(
      (nth) => link(complicationStep(kitty.player, nth)),
    ),
    button("owie", t`An Owie`, toneOf("owie"), () => pick({ kind: "owie" }), { basis }),
    button("penalty", t`One die fewer`, toneOf("penalty"), () => pick({ kind: "penalty" })),
    button("flaw", t`Their Flaw takes over`, toneOf("flaw"), () => pick({ kind: "flaw" })),
    button("sticky", t`A sticky spot`, toneOf("sticky"), () =>
      // The guide fills in no forms.
      isGuided(view)
        ? pick({ kind: "sticky" })
        : form(t`A sticky spot`, [sticky], ({ text }) =>
            pick({ kind: "sticky", text: text("text") || undefined }),
          ),
    ),
    button("unable", t`Can't act for a while`, "blue", () => pick({ kind: "unable" })),
    !guardAddFoe(view, view.viewer) &&
      button("disaster", t`A new Disaster`, "blue", () => disasterForm(pick)),
    button("other", t`Something else`, "blue", () =>
      form(t`Something else`, [other], ({ text }) => pick({ kind: "other", text: text("text") })),
    ),
    link(GM_PANEL),
    menu(
      "foe",
      faced ? t`Another foe or Disaster reacts…` : t`A foe or Disaster reacts…`,
      others,
      foeOption,
      (foe) =>
        panel(
          { title: t`How does ${foe.name} react?`, text: foeLine(foe) },
          reactions(foe, "green"),
        ),
    ),
    sharedMenu(view, kitty, check),
  ]);
}
