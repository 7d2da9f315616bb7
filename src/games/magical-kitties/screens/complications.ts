import { act, button, form, menu, panel } from "../../../engine/controls.ts";
import type { Act } from "../../../engine/flow.ts";
import { clip, lines, md } from "../../../engine/text.ts";
import type { Action, Complication } from "../actions.ts";
import { guardAddFoe, guardReact } from "../rules/foes.ts";
import { byId } from "../rules/lookup.ts";
import { successes } from "../rules/pool.ts";
import type { Check, Kitty, Reaction } from "../state.ts";
import type { FoeView, View } from "../view.ts";
import { storyField } from "./fields.ts";
import { disasterForm } from "./foe-forms.ts";
import type { Control, Next } from "./step.ts";
import { condition, foeLine, foeOption, REACTION_WORDS } from "./wording.ts";

function usable(foe: FoeView, kitty: Kitty): Reaction[] {
  return foe.secrets?.reactions.filter((reaction) => !guardReact(foe, reaction, kitty)) ?? [];
}

export function complicationPanel(view: View, kitty: Kitty, check: Check): Next {
  const pick = (choice: Complication): Act<Action> =>
    act({ type: "complication", player: kitty.player, choice });
  const reactions = (foe: FoeView): Control[] =>
    usable(foe, kitty).map(({ id, kind, text }) =>
      button(`r${id}`, `${clip(text, 60)} (${REACTION_WORDS[kind]})`, "green", () =>
        pick({ kind: "reaction", foe: foe.id, reaction: id }),
      ),
    );
  const faced = byId(view.foes, check.foe);
  const own = faced ? reactions(faced) : [];
  const others = view.foes.filter((foe) => foe !== faced && usable(foe, kitty).length > 0);
  const sticky = storyField(
    "What is the sticky spot?",
    "Dangling from the curtain by one claw",
    true,
  );
  const other = storyField("What goes wrong?", "The lights go out");
  const page = {
    title: `What goes wrong for ${kitty.name}?`,
    text: lines(
      successes(check) > 0
        ? md`They did it, but at a price. Pick one.`
        : md`They failed. Pick one.`,
      condition(view, kitty),
      md`Flaw: ${kitty.flaw}`,
      faced && foeLine(faced),
    ),
  };
  return panel(page, [
    ...own,
    button("owie", "An Owie", own.length > 0 ? "blue" : "green", () => pick({ kind: "owie" })),
    button("penalty", "One die fewer", "blue", () => pick({ kind: "penalty" })),
    button("flaw", "Their Flaw takes over", "blue", () => pick({ kind: "flaw" })),
    button("sticky", "A sticky spot", "blue", () =>
      form("A sticky spot", [sticky], ({ text }) =>
        pick({ kind: "sticky", text: text("text") || undefined }),
      ),
    ),
    button("unable", "Can't act for a while", "blue", () => pick({ kind: "unable" })),
    !guardAddFoe(view, view.viewer) &&
      button("disaster", "A new Disaster", "blue", () => disasterForm(pick)),
    button("other", "Something else", "blue", () =>
      form("Something else", [other], ({ text }) => pick({ kind: "other", text: text("text") })),
    ),
    menu("foe", `${faced ? "Another" : "A"} foe or Disaster reacts…`, others, foeOption, (foe) =>
      panel({ title: `How does ${foe.name} react?`, text: foeLine(foe) }, reactions(foe)),
    ),
  ]);
}
