/** Only bonuses that would do something are offered. */

import { act, button, form, link, menu, panel } from "../../../engine/controls.ts";
import type { Act, Option } from "../../../engine/flow.ts";
import { lines, md } from "../../../engine/text.ts";
import { t, type Words } from "../../../engine/words.ts";
import type { Action, Bonus, SuperBonus } from "../actions.ts";
import { guardHoldOff, guardWound } from "../rules/foes.ts";
import type { Check, Kitty } from "../state.ts";
import type { View } from "../view.ts";
import { storyField } from "./fields.ts";
import { questionId } from "./ids.ts";
import type { Control, Next } from "./step.ts";
import { facesLine, foeOption, kittyOption } from "./wording.ts";

/** A button if there is one candidate, a menu if there are more, and nothing if there are none. */
function pickOne<T extends { name: string }>(
  key: string,
  label: (name: string) => Words,
  placeholder: Words,
  items: readonly T[],
  option: (item: T) => Option,
  next: (item: T) => Next,
): Control | undefined {
  const [first, second] = items;
  if (second) return menu(key, placeholder, items, option, next);
  return (
    first && button(`${key}.${option(first).value}`, label(first.name), "green", () => next(first))
  );
}

function ownIdea({ idea }: Check): Control | false {
  const field = storyField(t`What great thing happens?`, t`The whole crowd starts cheering for us`);
  const open = (): Next =>
    form(t`Your idea, for the GM`, [field], ({ text }) =>
      act({ type: "suggest", text: text("text") }),
    );
  return idea === undefined && button("idea", t`My own idea`, "blue", open);
}

export function bonusPanel(view: View, kitty: Kitty, check: Check): Next {
  const take = (choice: Bonus): Act<Action> => act({ type: "bonus", choice });
  const option = (each: Kitty): Option => kittyOption(view, each);
  const friends = view.kitties.filter(({ player }) => player !== kitty.player);
  const sore = view.kitties.filter(({ owies }) => owies > 0);
  const foes = view.foes.filter((foe) => !guardHoldOff(foe));
  const goal = storyField(t`What else do you get done?`, t`I grab the key on my way past`, true);
  return panel(
    {
      title: t`Pick a bonus`,
      text: lines(facesLine(check), md`Three successes! What else goes right?`),
    },
    [
      pickOne(
        "die",
        (name) => t`Give ${name} an extra die`,
        t`Give a friend an extra die…`,
        friends,
        option,
        ({ player }) => take({ kind: "friend-die", player }),
      ),
      pickOne(
        "owie",
        (name) => t`Take an Owie off ${name}`,
        t`Take an Owie off a kitty…`,
        sore,
        option,
        ({ player }) => take({ kind: "shrug-owie", player }),
      ),
      pickOne(
        "hold",
        (name) => t`Hold off ${name}`,
        t`Hold off a foe…`,
        foes,
        foeOption,
        ({ id }) => take({ kind: "hold-off", foe: id }),
      ),
      button("goal", t`Get a second thing done`, "green", () => take({ kind: "second-goal" })),
      button("words", t`Write the second thing`, "blue", () =>
        form(t`A second goal`, [goal], ({ text }) =>
          take({ kind: "second-goal", text: text("text") || undefined }),
        ),
      ),
      ownIdea(check),
      link(questionId("reroll", kitty)),
    ],
  );
}

export function superBonusPanel(view: View, kitty: Kitty, check: Check): Next {
  const take = (choice: SuperBonus): Next => act({ type: "super-bonus", choice });
  const foes = view.foes.filter((foe) => !guardWound(foe));
  return panel(
    {
      title: t`Pick a super bonus`,
      text: lines(facesLine(check), md`Four or more successes! What amazing thing happens?`),
    },
    [
      pickOne(
        "owie",
        (name) => t`Give ${name} an extra Owie`,
        t`Give a foe an extra Owie…`,
        foes,
        foeOption,
        ({ id }) => take({ kind: "extra-owie", foe: id }),
      ),
      button("dice", t`An extra die for everyone`, "green", () => take({ kind: "all-dice" })),
      kitty.injuries > 0 &&
        button("injury", t`Heal one of my Injuries`, "green", () => take({ kind: "shrug-injury" })),
      view.kitties.some(({ owies }) => owies > 0) &&
        button("shrug", t`Take an Owie off everyone`, "green", () => take({ kind: "all-shrug" })),
      button("treat", t`A free Treat for this scene`, "green", () => take({ kind: "free-treat" })),
      ownIdea(check),
    ],
  );
}
