import { joined, listed, type Markdown, md, nameOf } from "../../../engine/text.ts";
import { plural } from "../../../engine/words.ts";
import { EXPERIENCE_BOXES, LIMITS, SEATS } from "../content.ts";
import { HOMEBREW_LIMITS } from "../homebrew/definitions.ts";
import type { PlainRefusal, Refusal } from "../refusals.ts";
import { homebrewNeed, isHomebrew } from "../sheets/homebrew.ts";
import { CLAIMS, statusNamed, USES } from "../sheets/index.ts";

const PLAIN: Record<PlainRefusal, Markdown> = {
  "no-cat": md`You have no cat. \`/join\` gives you one.`,
  "mc-has-no-cat": md`The MC plays the city, so has no cat and rolls no dice. \`/mc\` opens your desk.`,
  "no-such-sheet": md`There is no such sheet. \`/join\` alone shows them all.`,
  "sheet-taken": md`Someone already plays that sheet. \`/join\` alone shows the free ones.`,
  "no-such-cat": md`That person has no cat at this table. \`/game status\` shows who does.`,
  "bond-with-self": md`A bond takes two. Choose another cat.`,
  "bond-is-set": md`Your bond is set. You choose again only if that cat leaves the story.`,
  "spoken-for": md`Another cat with your sheet has that bond already. Choose someone else.`,
  "nobody-to-bond": md`There is no other cat yet. Choose your bond once someone else joins.`,
  "too-few": md`That takes at least ${SEATS.min} cats besides the MC. Ask someone to \`/join\`.`,
  "not-begun": md`The game has not begun. The host presses **Begin** once the cats are ready.`,
  "already-begun": md`The game has already begun. \`/game status\` shows what is next.`,
  "prologue-done": md`All eight questions are answered. \`/prologue\` shows the answers.`,
  "already-answered": md`That question has been answered. Choose another.`,
  "no-scene": md`No scene is running. The MC starts one with \`/scene start\`.`,
  "scene-running": md`A scene is already running. End it first, with \`/scene end\`.`,
  "no-cats": md`No cat is left to play a scene. Someone needs to \`/join\`.`,
  "story-runs": md`The story is still running. \`/game end\` closes it early.`,
  "already-asked": md`You have asked the MC already. Wait for the answer, or roll without it.`,
  "not-asking": md`That question to the MC is no longer open.`,
  "mid-move": md`Your last roll still waits. \`/move\` alone opens it.`,
  doomed: md`Your cat has marked a last box. Press **My next step** to say farewell, then take a new sheet.`,
  "not-doomed": md`Your cat's story is not over. \`/leave\` gives up your seat.`,
  "negative-dice": md`You can't stake a negative number of dice. Choose 0 or more.`,
  "stake-too-big": md`One move can stake at most ${LIMITS.stake} dice. Choose fewer.`,
  "no-roll": md`You have no roll to assign, and each player assigns only their own. \`/move\` makes one.`,
  "they-have-no-roll": md`That cat is not in the middle of a move, so there is nothing to cancel.`,
  "no-such-slot": md`That slot takes no die in this move. \`/move\` alone shows those that do.`,
  "one-die-a-slot": md`That slot takes just one die. Put the rest elsewhere.`,
  "bonus-dice-kept": md`Bonus dice can't be hidden. Hide no more than you rolled from your pool.`,
  "no-such-choice": md`There is no such target for that now. \`/special\` alone shows your choices.`,
  unlearned: md`Your cat doesn't have that move. \`/sheet\` shows what it has.`,
  "once-a-scene": md`That works once a scene, and you have used it. It returns next scene.`,
  "once-a-game": md`That works once a game, and you have used it.`,
  "too-late": md`That works only at the start of a scene, before your first move. Wait for the next.`,
  "no-opening": md`You have no start-of-scene choices now, so just play on.`,
  "nothing-earned": md`A new move takes ${EXPERIENCE_BOXES} experience. You earn it by running out of dice.`,
  "nothing-to-learn": md`There is no move left that your cat could learn.`,
  "cannot-learn": md`You can't learn that one now. **My next step** shows what you can.`,
  "no-change": md`That is already so. Nothing was changed.`,
  "cast-full": md`Your desk holds ${LIMITS.cast} supporting characters. Remove one first.`,
  "map-full": md`The map holds ${LIMITS.places} places. The MC can remove one under \`/map\`.`,
  "homebrew-full": md`A table holds ${HOMEBREW_LIMITS.sheets} homebrew sheets and ${HOMEBREW_LIMITS.moves} homebrew moves at most. Remove some in \`/prep\` first.`,
  "sheet-full": md`A homebrew sheet has ${HOMEBREW_LIMITS.movesOnSheet} moves at most. Any cat can learn a move that names no sheet.`,
  "cannot-grant": md`That cat can't be granted that move. **Grant a move** shows those that it can.`,
  gone: md`That is no longer there. \`/mc\` shows how things stand.`,
};

export function explain(refusal: Refusal): Markdown {
  switch (refusal.why) {
    case "not-your-turn":
      return md`It is ${nameOf(refusal.teller)}'s turn to answer. Offer them ideas in chat.`;
    case "wrong-picks":
      return md`That question takes exactly ${plural(refusal.count, "# pick", "# picks")} from its list.`;
    case "wrong-moves":
      return md`Choose exactly ${plural(refusal.count, "# special move", "# special moves")} from your own sheet.`;
    case "wrong-texts":
      return refusal.count === 0
        ? md`That takes no text. \`/special\` alone shows how to use it.`
        : md`That needs ${plural(refusal.count, "# answer", "# answers")} of up to ${refusal.limit} characters. \`/special\` alone asks for them.`;
    case "too-few-dice":
      return md`That takes ${plural(refusal.needed, "# die", "# dice")}, and your pool has ${refusal.available}. Nothing was spent.`;
    case "too-few-hidden":
      return md`That takes ${plural(refusal.needed, "# hidden die", "# hidden dice")}, and you have ${refusal.available}. Seal some away in a move.`;
    case "too-few-successes":
      return md`That places ${plural(refusal.needed, "# die", "# dice")}, and you rolled ${plural(refusal.available, "# success", "# successes")}. Give something up.`;
    case "unassigned":
      return md`${listed(refusal.names)} ${plural(refusal.names.length, "must assign", "must assign")} their dice first. Wait, or use \`/scene end\` to end it without them.`;
    case "sheet-unwritten":
      return md`**${refusal.move}** names a sheet that is not among this table's homebrew. Check its spelling, or write that sheet first.`;
    case "must-wait":
      return joined(" ", [
        statusNamed(refusal.status).holdsBack,
        md`The MC may waive this under \`/mc\`.`,
      ]);
    case "muted":
      return md`${statusNamed(refusal.status).mutes}`;
    case "unmet": {
      if (isHomebrew(refusal.part)) return md`${homebrewNeed(refusal.part)}`;
      const part = [...USES, ...CLAIMS].find(({ id }) => id === refusal.part);
      return md`${part?.needs?.[refusal.need]?.text}`;
    }
    default:
      return PLAIN[refusal.why];
  }
}
