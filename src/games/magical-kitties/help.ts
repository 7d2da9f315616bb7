import type { Topic } from "../../engine/page.ts";
import { bullets, joined, lines, md } from "../../engine/text.ts";
import { t } from "../../engine/words.ts";
import { FLAWS, POWERS, TALENTS } from "./ideas.ts";

export const help: readonly Topic[] = [
  {
    title: t`How to play`,
    text: md`One of you is the **GM**, who tells the story. Up to eight others are kitties with magical powers. Say what your kitty does, with **Narrate** if it is to go in the storybook. When it might go wrong, press **My next step** to roll, and I work out the rest. One adventure is an **episode**, of about three **scenes**.`,
  },
  {
    title: t`Your kitty's sheet`,
    text: md`**Cute**, **Cunning** and **Fierce** say how many dice you roll, from 1 to 4. You also have a **Talent**, a **Flaw**, a **Magical Power**, and a human to look after. \`/kitty\` makes a kitty, changes it, or brings one over from another table in this server.`,
    ruling: md`A new kitty shares out 3, 2 and 1, and has an Owie Limit of 2; the GM can change both in \`/game settings\`. Talents, Flaws and powers are your own words. You can swap kitties between episodes. The one that steps out is kept, and can come back. One that is brought over keeps its whole sheet, and the GM looks it over and may refuse it.`,
  },
  {
    title: t`Children and several kitties`,
    text: md`One account, the GM's too, can play several kitties, such as for children who have no Discord. Press **Join** again or type \`/join\`, and add a kitty there. **My next step** opens the kitty that play waits for, and I ask who is acting when there is a choice. **Play as…**, under **More**, has all that each can do, and sets one away or steps it out.`,
    ruling: md`Each takes one of the eight seats. You get one ping and one vote, however many you have. A GM's kitty sees only what any player does.`,
  },
  {
    title: t`Ideas for Talents, Flaws and powers`,
    text: lines(
      md`**Talents:** ${joined(", ", TALENTS)}`,
      md`**Flaws:** ${joined(", ", FLAWS)}`,
      md`**Powers**, each with a Bonus Feature to grow into:`,
      bullets(POWERS.map(({ name, feature }) => md`${name}: ${feature}`)),
    ),
    ruling: md`These ideas are ours, not the published game's.`,
  },
  {
    title: t`Checks and dice`,
    text: md`Start with your Cute, Cunning or Fierce. A Talent that helps adds 1 die, and a power adds 2. Add any bonus dice. Take one away for each Injury and each penalty. With no dice left, you can't roll.`,
    ruling: md`One Talent and one power count on a roll. Bonus and penalty dice stack, and your next roll spends them. They lapse with a new episode, and a penalty that leaves you no dice ends with the scene. When the GM asks you to roll, only that attribute at that difficulty answers, or you may pass.`,
  },
  {
    title: t`Difficulty`,
    text: md`Each die that shows the difficulty or more is a **success**. Easy is 3, Typical 4, Hard 5 and Extreme 6. Against a foe, use its difficulty for the attribute that you roll.`,
    ruling: md`If nobody names a difficulty, it is Typical.`,
  },
  {
    title: t`Results`,
    text: bullets([
      md`**0 successes:** you fail, with a complication.`,
      md`**1:** you do it, with a complication.`,
      md`**2:** you do it.`,
      md`**3:** you do it, with a bonus.`,
      md`**4 or more:** you do it, with a super bonus.`,
    ]),
    ruling: md`The GM picks complications and you pick bonuses. Others play on meanwhile, but you finish one roll before the next.`,
  },
  {
    title: t`Complications`,
    text: md`After 0 or 1 successes, one thing goes wrong: a foe or Disaster reacts, you get an Owie, you land in a sticky spot, you can't act for a while, you lose a die next time, your Flaw takes over, or a new Disaster starts. It can also be anything else that the GM agrees to.`,
    ruling: md`Being stuck lasts until the GM frees you or the scene ends. While the GM thinks, **My next step** lets you offer your Flaw or an idea of your own.`,
  },
  {
    title: t`Bonuses`,
    text: md`With 3 successes, pick one: give a friend an extra die for their next roll, take an Owie off any kitty, get a second thing done, or hold off a foe. Or ask the GM for something else.`,
    ruling: md`A held-off foe can't react until the GM lets it go or the scene ends.`,
  },
  {
    title: t`Super bonuses`,
    text: md`With 4 or more successes, pick one: an extra die for everyone, heal one of your Injuries, take an Owie off everyone, give a foe an extra Owie, or get a Treat's effect for free. Or ask the GM for something else.`,
    ruling: md`The free Treat must be used in this scene, and is spent before your others.`,
  },
  {
    title: t`Kitty Treats`,
    text: md`One Treat lets you reroll any of your dice, stop an Injury, borrow a Bonus Feature once, or add something to the story. The GM can give out more.`,
    ruling: md`You get two each episode and don't keep them, unless the GM changes that. One reroll a check, before anything else happens. It isn't offered if you have no Treat or the result can't get better. If you did it with no complication and hurt no foe, nobody waits while you decide. Stopping an Injury gives no Owie instead.`,
  },
  {
    title: t`Magical Powers and Bonus Features`,
    text: md`A power adds 2 dice to a roll that it helps with. Its Bonus Features are extra tricks that it can do. A Treat borrows one that you don't have, for one use.`,
    ruling: md`A power works once a scene, unless the GM changes that. A borrowed feature waits until you next use that power, and a power that is used up can't borrow one. You say whether your own power heals.`,
  },
  {
    title: t`Owies and Injuries`,
    text: md`Owies are little hurts. Once you are at your **Owie Limit**, each new one is an **Injury** instead, and costs a die on every roll. With as many Injuries as your best attribute, you are **knocked out** (incapacitated).`,
    ruling: md`A knocked-out kitty can't roll or heal, but may spend Treats. It gets up as soon as it has fewer Injuries than its best attribute.`,
  },
  {
    title: t`Healing`,
    text: bullets([
      md`A scene's end heals one Injury, if you got it in that scene.`,
      md`A bonus heals one Owie.`,
      md`A super bonus heals one of your Injuries, or an Owie each for everyone.`,
      md`A healing power heals one or two Owies or Injuries.`,
      md`A foe's healing Reaction heals one Owie.`,
      md`A new episode heals everything, if the GM agrees.`,
    ]),
    ruling: md`A healing power needs no roll, helps one kitty, and counts as that power's use for the scene. Older Injuries heal first. A healing Reaction heals the foe, or a kitty if the GM likes.`,
  },
  {
    title: t`Foes and Reactions`,
    text: md`A foe has a difficulty for Cute, Cunning and Fierce, an Owie Limit, and **Reactions** that it uses as complications. Foes never roll. Any success gives it an Owie if you want to hurt it, and a super bonus can give a second. At its Owie Limit it is defeated.`,
    ruling: md`A roll that the GM calls against a foe hurts it, unless the GM or you turn off **Give it an Owie**. Its numbers are secret until a roll shows one. A foe that falls to 1 success still gets its Reaction, but can't heal. Defeated foes leave when the scene ends. The ready-made foes are ours.`,
  },
  {
    title: t`Disasters`,
    text: md`A Disaster is trouble that you can't fight, like a flood. It has Reactions, as a foe does.`,
    ruling: md`It has one difficulty and no Owies, and lasts until the GM ends it.`,
  },
  {
    title: t`Scenes and episodes`,
    text: md`When a scene ends, a kitty that was injured in it heals one Injury. Owies stay. When an episode starts, the GM can heal everyone.`,
    ruling: md`The GM is prompted to end a scene once it has had a roll for each kitty or its foe has fallen, and to end the episode after three scenes or at the end of their plan. Every kitty is in every scene, and each scene starts as the last one ends. Powers come back then. If the GM ends one while a roll waits, the roll stands and I pick for it. No Treat is spent.`,
  },
  {
    title: t`Experience`,
    text: md`I count each kitty's experience. Spend it to grow: \`/help level\` says how.`,
    ruling: md`A failed roll earns 1. At an episode's end, so does each of saving the day, having fun and learning a lesson, for the kitties who played in it. The GM can turn these off. `,
  },
  {
    title: t`Levels and growing`,
    text: md`To level up, open \`/kitty\` and raise a number, or add a Talent, power or Bonus Feature. The GM is asked, and names its cost in experience. Play goes on meanwhile. Renaming and correcting words are free, and so is any change before the first episode.`,
    ruling: md`The reference sheet has no prices, so the GM sets them, from 0 to all that you have. A kitty has one request at a time.`,
  },
  {
    title: t`Being the GM`,
    text: md`Say what is happening, and play the humans and the foes. The GM never rolls. **My next step** opens what waits for you, or else your tools: ask for a roll, add foes, give Treats and Owies, and end scenes and episodes. The green button there is the usual thing to do now. \`/adjust\` corrects any number.`,
  },
];
