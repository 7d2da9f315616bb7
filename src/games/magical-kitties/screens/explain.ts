import { type Markdown, md } from "../../../engine/text.ts";
import { MOST, MOST_HEALED } from "../content.ts";
import type { Phase } from "../state.ts";
import type { PlainRefusal, Refusal } from "../types.ts";
import { poolSum } from "./wording.ts";

const PLAIN: Record<PlainRefusal, Markdown> = {
  "not-seated": md`You have no kitty here yet. \`/join\` gives you one.`,
  "gm-has-no-kitty": md`That is for the kitties, and you are the GM. **My next step** opens your own tools.`,
  "bad-spread": md`A new kitty can't start with those numbers. Pick one of the sets in the form.`,
  "no-swap-now": md`You can swap kitties only between episodes. Until then, \`/kitty\` changes the one you have.`,
  "no-kept-kitty": md`That kitty is no longer waiting to come back. \`/kitty\` shows the one you have.`,
  "no-kitties": md`There are no kitties yet. Someone other than the GM needs to \`/join\`.`,
  "no-such-kitty": md`That person has no kitty here. \`/sheet\` shows who does.`,
  "no-such-talent": md`Your kitty doesn't have that Talent. \`/kitty\` shows what it has.`,
  "no-such-power": md`Your kitty doesn't have that power. \`/kitty\` shows what it has.`,
  "too-many-powers": md`A kitty can have at most ${MOST.powers} powers. Change one that you have instead.`,
  "request-waiting": md`The GM has yet to answer your last request. Wait, or take it back in \`/kitty\`.`,
  "no-request": md`That kitty has no request waiting. Its player asks with \`/kitty\`.`,
  "no-review": md`That kitty isn't waiting to be looked over. \`/sheet\` shows it.`,
  "last-power": md`A magical kitty needs a power! Change this one instead.`,
  "power-spent": md`You already used that power in this scene. It comes back in the next one.`,
  incapacitated: md`Your kitty is knocked out by its Injuries. It can act again once it is healed.`,
  "unable-to-act": md`Your kitty can't act until the GM says so, or the scene ends.`,
  "injury-first": md`First choose whether to spend a Treat to stop your Injury. **My next step** asks you.`,
  "check-open": md`Your last roll isn't finished. The board shows what it waits for.`,
  "two-targets": md`Give a difficulty or a foe, not both. A foe has its own difficulty.`,
  "cannot-roll": md`Nobody can roll that now: they can't act, or would have no dice. Healing or a new scene will help.`,
  "not-called": md`The GM has not asked you for a check. \`/roll\` starts one of your own.`,
  "no-reroll": md`You have no roll to keep or reroll. You get one reroll, right after the dice land.`,
  "bad-dice": md`Pick at least one of the dice that you rolled.`,
  "no-complication": md`That kitty isn't waiting for a complication.`,
  "no-bonus": md`You don't have that bonus to pick. Three successes earn a bonus, and four a super bonus.`,
  "no-choice": md`You can offer an idea when your roll earns a complication or a bonus.`,
  "idea-waiting": md`The GM is still thinking about your idea.`,
  "flaw-offered": md`You have offered your Flaw, and the GM is choosing.`,
  "no-idea": md`That kitty has no idea waiting for your answer.`,
  "not-yourself": md`That die is for a friend. Pick another kitty.`,
  "no-treat": md`You have no Treat left. The GM can give you more, and so does a new episode.`,
  "treats-full": md`A kitty can hold at most ${MOST.treats} Treats. Time to spend some!`,
  "no-threat": md`No Injury is coming your way. When one does, I will ask if you want to spend a Treat.`,
  "has-feature": md`Your power already has that Bonus Feature, so keep your Treat.`,
  "already-borrowed": md`That power already has a borrowed Bonus Feature. Use it first.`,
  "not-stuck": md`That kitty isn't stuck.`,
  "no-healing-power": md`That takes a healing power. If one of yours heals, mark it so with \`/kitty\`.`,
  "bad-healing": md`A healing power takes away 1 or ${MOST_HEALED} Owies and Injuries in all.`,
  "nothing-to-heal": md`There isn't that much to heal. The board shows who is hurt.`,
  "no-such-foe": md`There is no such foe here. \`/foe list\` shows them all.`,
  "too-many-foes": md`There are already ${MOST.foes} foes and Disasters. Take one away with \`/foe remove\`.`,
  "foe-name-taken": md`A foe here already has that name. Pick a different one.`,
  "foe-defeated": md`That foe is already defeated. \`/foe list\` shows who is left.`,
  "foe-held-off": md`That foe is held off, until the GM lets it go or the scene ends.`,
  "foe-not-held": md`That foe isn't held off.`,
  "is-disaster": md`A Disaster has no Owies and can't be held off. It lasts until the GM ends it.`,
  "one-difficulty": md`A Disaster has just one difficulty. Give it with \`difficulty\`.`,
  "no-such-reaction": md`That foe doesn't have that Reaction any more. Pick again.`,
  "no-healing-reaction": md`That foe has no Reaction that heals. \`/foe edit\` can give it one.`,
  "already-ending": md`The game is already ending. The GM has only the experience left to give.`,
};

const NOW: Record<Phase, Markdown> = {
  lobby: md`The game hasn't begun. The host starts it with **Begin**.`,
  opening: md`The episode is just starting. The GM starts its first scene with **My next step**.`,
  scene: md`An episode is being played. The GM ends it with \`/episode end\`.`,
  "wrap-up": md`This episode is over, and the GM is giving out experience.`,
  rest: md`We are between episodes. The GM starts the next with \`/episode start\`.`,
  over: md`This game is over. \`/game start\` opens another.`,
};

export function explain(refusal: Refusal): Markdown {
  switch (refusal.why) {
    case "wrong-phase":
      return NOW[refusal.now];
    case "too-costly":
      return md`That kitty has only ${refusal.experience} experience. Name a lower cost, or let the request wait.`;
    case "no-dice":
      return md`${poolSum(refusal.pool)}, so you can't roll that. Try another attribute, or add a Talent or power.`;
    default:
      return PLAIN[refusal.why];
  }
}
