/** What waits on one kitty's roll or Injury. Each has a button of its own, so nobody else is held up. */
import { act, button, form, goto, multiMenu, panel, present } from "../../../engine/controls.ts";
import { dice, dicePicture } from "../../../engine/dice.ts";
import { lines, md } from "../../../engine/text.ts";
import { misses } from "../rules/pool.ts";
import type { Check, Kitty } from "../state.ts";
import type { View } from "../view.ts";
import { bonusPanel, superBonusPanel } from "./bonuses.ts";
import { complicationPanel } from "./complications.ts";
import { storyField } from "./fields.ts";
import { bonusStepOf } from "./roll.ts";
import type { Next, Step } from "./step.ts";
import { difficultyLabel, rollLine, treatsLeft } from "./wording.ts";

export function questionSteps(view: View): Step[] {
  return view.kitties.flatMap((kitty) => {
    if (view.viewer === view.host) return kitty.check ? gmSteps(view, kitty, kitty.check) : [];
    if (view.viewer !== kitty.player) return [];
    if (kitty.threat)
      return [
        asked(kitty, "injury", kitty.threat.prompt, "Treat or Injury?", () => threatPanel(kitty)),
      ];
    return kitty.check ? playerSteps(view, kitty, kitty.check) : [];
  });
}

function asked(
  { player, name }: Kitty,
  id: string,
  prompt: number,
  label: string,
  open: () => Next,
): Step {
  return {
    id: `${id}.${player}`,
    prompt,
    label: `${name}: ${label}`,
    tone: "green",
    place: "next",
    due: true,
    open,
  };
}

function gmSteps(view: View, kitty: Kitty, check: Check): Step[] {
  const { prompt, idea, awaits } = check;
  const about = (id: string, label: string, open: () => Next): Step[] => [
    { ...asked(kitty, id, prompt, "", open), label },
  ];
  if (idea) return about("rule", `GM: answer ${kitty.name}`, () => ideaPanel(kitty, check));
  if (awaits !== "complication") return [];
  return about("trouble", `GM: trouble for ${kitty.name}`, () =>
    complicationPanel(view, kitty, check),
  );
}

function playerSteps(view: View, kitty: Kitty, check: Check): Step[] {
  const { prompt, awaits, idea } = check;
  if (awaits === "reroll") {
    return [
      asked(kitty, "keep", prompt, "keep it", () =>
        act({ type: "keep" }, goto(bonusStepOf(kitty))),
      ),
      {
        ...asked(kitty, "reroll", prompt, "reroll (1 Treat)", () => rerollPanel(kitty, check)),
        tone: "blue",
        due: false,
      },
    ];
  }
  if (awaits === "complication") {
    return present([
      !idea && {
        id: "suggest",
        prompt,
        label: "Suggest what goes wrong",
        tone: "grey",
        place: "menu",
        open: mishapForm,
      },
    ]);
  }
  const pick =
    awaits === "bonus"
      ? asked(kitty, "bonus", prompt, "pick a bonus", () => bonusPanel(view, kitty, check))
      : asked(kitty, "bonus", prompt, "pick a super bonus", () =>
          superBonusPanel(view, kitty, check),
        );
  // While the GM thinks, the player may still fall back on a listed bonus.
  return [idea ? { ...pick, tone: "grey", place: "menu", due: false } : pick];
}

function rerollPanel(kitty: Kitty, check: Check): Next {
  const reroll = (places?: number[]): Next =>
    act({ type: "reroll", dice: places }, goto(bonusStepOf(kitty)));
  const page = {
    title: "Spend a Treat to reroll?",
    text: lines(
      rollLine(check),
      md`The check is ${difficultyLabel(check.difficulty)}. You have ${treatsLeft(kitty)}, and get one reroll.`,
    ),
    picture: dicePicture(check.dice, check.difficulty),
  };
  return panel(page, [
    button("misses", `Reroll the ${dice(misses(check).length)} that missed`, "green", () =>
      reroll(),
    ),
    multiMenu(
      "dice",
      "Or pick the dice yourself",
      [...check.dice.entries()],
      ([place, pips]) => ({
        value: String(place),
        label: `${pips} ${pips >= check.difficulty ? "✓ success" : "✗ miss"}`,
      }),
      { max: check.dice.length },
      (picked) => reroll(picked.map(([place]) => place)),
    ),
  ]);
}

function threatPanel(kitty: Kitty): Next {
  const page = {
    title: "Stop the Injury?",
    text: md`Each Injury takes one die off all your rolls. A Treat stops this one. You have ${treatsLeft(kitty)}.`,
  };
  return panel(page, [
    button("avoid", "Spend a Treat", "green", () => act({ type: "injury", avoid: true })),
    button("take", "Take the Injury", "blue", () => act({ type: "injury", avoid: false })),
  ]);
}

function mishapForm(): Next {
  return form(
    "Your idea, for the GM",
    [storyField("What goes wrong?", "I knock the cake off the table")],
    ({ text }) => act({ type: "suggest", text: text("text") }),
  );
}

function ideaPanel({ player, name }: Kitty, { idea, awaits }: Check): Next {
  return panel({ title: `${name}'s own ${awaits.replace("-", " ")}`, text: md`“${idea}”` }, [
    button("yes", "Yes, it happens", "green", () => act({ type: "rule", player, approve: true })),
    button("no", "Not this time", "blue", () => act({ type: "rule", player, approve: false })),
  ]);
}
