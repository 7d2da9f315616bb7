import type { Topic } from "../../engine/page.ts";
import { lines, md } from "../../engine/text.ts";
import { t } from "../../engine/words.ts";
import { NO_HOMEBREW } from "./homebrew/definitions.ts";
import { advicePage, MOMENTS } from "./screens/prompts.ts";
import { blankSheet, flattened, sheetTitle } from "./screens/sheet.ts";
import { homebrewMove, homebrewSheet } from "./sheets/homebrew.ts";
import { SHEETS } from "./sheets/index.ts";
import type { Trait } from "./sheets/types.ts";
import type { View } from "./view.ts";

const RULES: Topic[] = [
  {
    title: t`How to play`,
    text: md`Two to five players are free cats in an endless city, and the **MC** plays everything else. You make the city in a **Prologue**, then tell about three **scenes** together. What you write with **Narrate** goes in the storybook. When something is at stake you **make a move**: roll some of your dice, and choose which of the things you care about get the successes. **My next step** always leads on.`,
  },
  {
    title: t`The Prologue`,
    text: md`Take turns to choose one of eight questions about the city, pick from its list, and add any words of your own. Or let chance take your turn. For the sovereign and the wilds, whatever you leave out is untrue. \`/prologue\` and \`/map\` show the answers.`,
    ruling: md`Turns go in the order of joining, with the MC last. If the MC begins early, chance answers the rest.`,
  },
  {
    title: t`Making a move`,
    text: md`Say your goal, and stake any number of dice from your pool. Each 4, 5 or 6 is a success. Every staked die is spent, whatever it shows. **Add a goal** writes yours down, if you like.`,
    ruling: md`You may move with no dice, and take every consequence. Several cats may be in mid-move at once.`,
  },
  {
    title: t`Assigning dice`,
    text: md`A success does nothing until you put it on a slot, one die to a slot. Your goal is just one of the slots, and each that you leave empty has a price. The screen suggests where the dice go, and shows every price before you confirm.`,
    ruling: md`Nobody assigns dice for an absent player. The MC may cancel the move, and its dice stay spent.`,
  },
  {
    title: t`Harm's way`,
    text: md`In harm's way, a move has one more slot. Leave it empty, and you mark a box of Harm.`,
    ruling: md`You can declare it yourself. The MC can too, for your next move or one that you have yet to assign, and only the MC can take that back. A cat that the MC puts there is asked for a move, and may put it off.`,
  },
  {
    title: t`Advantage and disadvantage`,
    text: md`The MC says whether circumstances favour you. **Ask the MC first** gets you a ruling before you roll.`,
    ruling: md`Advantage is one bonus die. Disadvantage discards one staked die unrolled. Either lasts for one move. You may withdraw your question, or roll without the answer. If the MC is away, things stay as they stand.`,
  },
  {
    title: t`Bonus dice`,
    text: md`Some moves and bonds add dice to a roll. Tick those that apply as you stake.`,
    ruling: md`They stack, and need one die from your pool rolled with them. They never enter a pool, so they can't be hidden. Focus and a warning keep from scene to scene.`,
  },
  {
    title: t`Boxes and the last box`,
    text: md`Besides Harm, each sheet has a track of its own, marked on **every** move that leaves its slot empty. The last box of a track takes your cat out of the story, so three careless moves can be the end. You are always warned before one is marked.`,
    ruling: md`Boxes are marked in order and erased last first, and earlier ones stay true. A cat retires once its player confirms, and they may take any free sheet. The Acro-cat's Daredevil track only fills. The Gremlin has until the scene ends to touch earth, which clears only Haywire. Only the MC erases The void.`,
  },
  {
    title: t`Starting a scene`,
    text: md`Every pool is filled afresh, and some sheets give or take a die. This is also when you may pay dice to heal a box of Harm.`,
    ruling: md`The order is: refill, bonuses, the Wildcat's gift, the Shadow's theft, the Magus's theft. The Magus steals from a cat named beforehand under \`/special\`, or else from the fullest pool, and chance breaks a tie. Your own choices (healing, Haunt, speaking up for the Wildcat) work once each, wait until your first move, hold up nobody, and erase only boxes marked before this scene. A cat that joins in mid-scene gets its dice at once. A \`/move\` straight after **Begin** opens the first scene.`,
  },
  {
    title: t`Ending a scene`,
    text: md`Once two cats have run out of dice, the MC ends the scene whenever it suits the story.`,
    ruling: md`The MC may end it sooner, and is asked first if that would cancel a roll or end a Gremlin with no heartbeat. Cats whose players are away are not waited for. After three scenes, the MC is asked whether the story is told, and may play on or close it sooner.`,
  },
  {
    title: t`Experience and new moves`,
    text: md`Running out of dice earns one experience, or two for the scene's first. Four buy a special move from your sheet. When you have all of those, you borrow from sheets that nobody is playing.`,
    ruling: md`Any cause of running out counts, once a scene, but for the MC's correction, and hidden dice don't prevent it. Spare experience carries over. A move that needs a track, slot or scars that you lack can't be borrowed, but Void summons brings its own track.`,
  },
  {
    title: t`Hidden dice`,
    text: md`The Magus may seal away any number of successes, alone or with the protégé. Each of the two can, once a game, erase their symbol and add those dice to their pool.`,
    ruling: md`Hidden dice last between scenes. An erased symbol holds no more. A protégé keeps theirs if the Magus is lost.`,
  },
  {
    title: t`Bonds`,
    text: md`Each sheet ties you to one other cat, in its own way. When a bond gives the other cat a choice, they find it under **Special moves**, or with \`/special\`.`,
    ruling: md`Bonds still open when a scene starts are chosen by chance, among cats whose players are here. If there are none, the bond stays open. If the other cat leaves the story, you choose again.`,
  },
  {
    title: t`The alpha, the wary eye and the spotlight`,
    text: md`The Bruiser can make someone ask leave before moving, the Wildcat can be proof against surprise, and the Dandy can lose the spotlight and have to wait.`,
    ruling: md`Each shows on the sheet and at that cat's next move. A cat under the alpha moves with permission unless it ticks Defy. The Dandy waits for another cat's move or the next scene, unless nobody else is there to move. If the others are out of dice, the MC is asked to move the scene on. The MC may waive any of them.`,
  },
  {
    title: t`A cat who comes back`,
    text: md`If you leave, the game keeps your cat, and \`/join\` offers it back, even if someone has taken its sheet since. A cat who has retired is remembered on the closing board, but can't return.`,
    ruling: md`It comes back as it left. In the same scene it has the same dice, and any roll that it had yet to assign. A later scene deals it in. Its bonds hold, unless the other cat has gone or chosen again.`,
  },
  {
    title: t`The MC's desk`,
    text: md`\`/mc\` is private. It has prompts for each moment of play and your supporting characters, and rules on harm's way, advantage and conditions. The MC never rolls.`,
  },
  {
    title: t`Homebrew`,
    text: md`The MC can write sheets and special moves under **Add…** in \`/prep\`, or load them from a pack. Sheets are offered at **Join**, and each sheet and move has a topic here. To give a cat a move for no experience, the MC rules on that cat in \`/mc\`, and presses **Grant a move**.`,
    ruling: md`Homebrew and granting are house rules of ours. A cat keeps its sheet and moves as they were when it took them, whatever the MC changes later.`,
  },
];

function rulingOn({ ruling }: Trait): Pick<Topic, "ruling"> {
  return ruling ? { ruling: md`${ruling}` } : {};
}

export const help: readonly Topic[] = [
  ...RULES,
  ...MOMENTS.map(advicePage).map((page) => ({
    title: t`MC: ${page.title}`,
    text: flattened(page),
  })),
  ...SHEETS.flatMap((sheet) => [
    { title: sheetTitle(sheet), text: flattened(blankSheet(sheet)) },
    {
      title: t`Bond: the ${sheet.name}'s ${sheet.bond.name}`,
      text: md`${sheet.bond.text}`,
      ...rulingOn(sheet.bond),
    },
    ...sheet.moves.map((move) => ({
      title: t`${move.name} (${sheet.name})`,
      text: md`${move.text}`,
      ...rulingOn(move),
    })),
  ]),
];

/** A topic for each of a table's homebrew sheets and moves. */
export function tableHelp({ homebrew = NO_HOMEBREW }: View): Topic[] {
  const { sheets, moves } = homebrew;
  const ruling = md`This is homebrew: a house rule, written for this table and no part of the published game.`;
  return [
    ...sheets.map((written) => {
      const sheet = homebrewSheet(written, moves);
      return {
        key: sheet.id,
        title: sheetTitle(sheet),
        text: flattened(blankSheet(sheet)),
        ruling,
      };
    }),
    ...moves.map((written) => {
      const { id, name, text } = homebrewMove(written);
      const sheet = sheets.find((each) => each.id === written.sheet);
      const whose = sheet
        ? md`It belongs to the sheet **${sheet.name}**.`
        : md`Any cat can learn it. The MC can also grant it, by ruling on a cat in \`/mc\`.`;
      return { key: id, title: name, text: lines(text, whose), ruling };
    }),
  ];
}
