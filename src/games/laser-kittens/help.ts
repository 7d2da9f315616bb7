import type { Topic } from "../../engine/page.ts";
import { lines, md } from "../../engine/text.ts";
import { t } from "../../engine/words.ts";
import { READY_KITTENS } from "./content.ts";
import { gradesLine } from "./screens/wording.ts";

const RULES: Topic[] = [
  {
    title: t`How to play`,
    text: md`Three to five players each take a kitten. You bid cards to choose a **Captain**, who runs one scene. You tell the scene together, and settle doubts with **conflicts** and **lasers**. Then a new Captain is chosen, until everyone agrees that the story is done.`,
    ruling: md`We suggest about two conflicts to a scene, and four scenes to a story.`,
  },
  {
    title: t`Cards and hands`,
    text: md`The deck has 80 cards, ace (1) to ten. Black counts up and red counts down, so a red two beats a red nine. You hold five, and draw a new one for each you play. When the deck runs out, the discards are shuffled back.`,
    ruling: md`The reshuffle happens even in the middle of a draw.`,
  },
  {
    title: t`Electing the Captain`,
    text: md`Say what could happen next and tap a card to bid for it, or pass. The highest card wins, and every bid is spent, even a lone one. That makes a weak bid a good way to lose a bad card.\nThe last Captain can't stand. With three players they can, but not for a third scene running.`,
    ruling: md`Proposals close once everyone has proposed or passed, or the host closes them. Bids can change until the reveal. Tied players cut the deck. If nobody proposes, proposals reopen and the host may appoint. Seats are counted as the election opens, and the limit is waived if nobody could stand.`,
  },
  {
    title: t`The Captain's job`,
    text: md`The Captain plays the house and everyone in it, decides what counts as a conflict and which class fits, chooses the world's cards, narrates failures, and says when the scene ends.`,
    ruling: md`The host or the Captain can pass the post on in mid-scene. The Captain's kitten may be in the scene, unless a house rule says otherwise.`,
  },
  {
    title: t`Entering a scene`,
    text: md`To be in a scene, flip one of your laser cards. Nobody can make you enter.`,
    ruling: md`You may enter late, for the same one flip. Leaving and coming back is free.`,
  },
  {
    title: t`Conflicts`,
    text: md`When an outcome is in doubt, each side seals one card and the highest wins. A kitten that wins narrates. One that loses to the world hears from the Captain what goes wrong.`,
    ruling: md`A conflict opens at once. The Captain may call it off until the reveal, and the same draws then come back in the next one. Between two kittens, the winner narrates.`,
  },
  {
    title: t`Against the world`,
    text: md`The Captain draws three cards and picks one for the world, high or low as they please. Several kittens can face the same card. If the Captain's own kitten is bidding, it commits before those three are drawn.`,
    ruling: md`The world's card is chosen without seeing any bid, and each kitten has its own result.`,
  },
  {
    title: t`Classes: A, B and C`,
    text: md`If a conflict calls on a class you have an **A** in, you draw two extra cards to choose from. Extras you don't play are discarded. With a **C**, you choose from a random three of your hand. A **B** changes nothing.`,
    ruling: md`Only a claimed A waits for the Captain's yes. Until the reveal the Captain may impose a class, which reopens that bid with no fresh draw. Playing an extra leaves your hand as it was.`,
  },
  {
    title: t`Helping`,
    text: md`A helper bids a card too, with their own class. A side plays its one best card, not the sum.`,
    ruling: md`Any kitten in the scene may help either side until the reveal. A helper may withdraw until they have sealed a card or drawn extras, and the Captain may say no until the reveal. Teammates with equal cards are not a tie.`,
  },
  {
    title: t`Ties and distractions`,
    text: md`On a tie nobody wins. Whoever called the conflict brings in something new that makes it beside the point.`,
    ruling: md`Pick it from the house sheet, or tell your own.`,
  },
  {
    title: t`Lasers`,
    text: md`Your laser is five cards, hidden even from you until flipped. Fire it once a scene to add them all up. **Above 0** is a win that you narrate. **0 or below** backfires, and the Captain narrates. The further from 0, the bigger the effect. Then you get five new cards.`,
    ruling: md`You must be in the scene and not in a conflict. Up to 7 from zero is small, 8 to 14 is big, and 15 or more is huge. A house rule can let owners look at their cards.`,
  },
  {
    title: t`Forced lasers`,
    text: md`Once you flip your fourth card, your laser has to fire before that scene is over. The Captain may set it off without asking.`,
    ruling: md`If neither of you picks a moment, it fires as the scene ends. The verdicts, or the epilogue, wait until the Captain says that it has been narrated.`,
  },
  {
    title: t`Verdicts, gifts and swaps`,
    text: md`After a scene, the Captain draws a card for each player in the game. They call each kitten from the scene mature or impulsive, and may give it one. A gift must replace a laser card, and lies the same way up.`,
    ruling: md`You see the gift, but not what is under a face-down card. The next election need not wait, but you swap before you enter another scene.`,
  },
  {
    title: t`Ending and the epilogue`,
    text: md`When everyone agrees that a scene was the last, each player tells how their kitten is adopted. Or just stop, and go on another day.`,
  },
  {
    title: t`Joining and leaving`,
    text: md`Take one of six ready-made kittens with \`/join\`.`,
    ruling: md`You can make your own, with two As, two Bs and a C. A newcomer gets five cards and a fresh laser, and nobody joins during the epilogue. If you leave, your kitten is kept, and \`/join\` brings it back with new cards. Below three kittens the game waits.`,
  },
  {
    title: t`The house sheet`,
    text: md`\`/house\` lists what is going on at the school, and who lives there. Draw on it for scenes and distractions.`,
    ruling: md`The host may rewrite it at any time.`,
  },
];

export const help: Topic[] = [
  ...RULES,
  ...Object.values(READY_KITTENS).map((sheet) => ({
    title: sheet.name,
    text: lines(md`**${sheet.cry}** ${sheet.power}`, gradesLine(sheet)),
  })),
];
