import { type Markdown, md, nameOf } from "../../../engine/text.ts";
import { FORCED_AT, SEATS } from "../content.ts";
import type { PlainRefusal, Refusal } from "../refusals.ts";
import type { Phase } from "../state.ts";
import { cardList } from "./wording.ts";

const PLAIN: Record<PlainRefusal, Markdown> = {
  "not-seated": md`You have no kitten in this game. \`/join\` gives you one.`,
  "kitten-taken": md`Someone already plays that kitten. Choose another, or make your own.`,
  "story-ended": md`The story has ended, and its kittens are telling their epilogues. You can join the next game.`,
  "captain-adds": md`That is for the Captain of a scene. Propose one, and you may be next.`,
  "house-full": md`That part of the house sheet is full. The host can make room with \`/house\`.`,
  "bad-grades": md`A kitten has an A in two classes and a C in a different one. Choose again.`,
  "already-begun": md`The game has already begun. \`/game status\` shows where it stands.`,
  "too-few": md`The game needs at least ${SEATS.min} kittens. It waits until someone uses \`/join\`.`,
  voting: md`The table is deciding whether to end the story. Play goes on after the vote.`,
  "no-such-kitten": md`That person has no kitten in this game. Name someone who does.`,
  resting: md`You have just been Captain, so you can't stand this time. You can still be in the scene.`,
  "proposals-closed": md`Proposals have closed. The bids are revealed once every proposer has bid.`,
  "already-proposed": md`You have proposed a scene. If you prefer someone else's, bid a low card.`,
  "already-passed": md`You have passed. You can still propose a scene until proposals close.`,
  "no-premise": md`Only those who proposed a scene bid for Captain. Propose one first.`,
  "already-captain": md`They are already the Captain. Name someone else.`,
  "nothing-to-bid-on": md`There is nothing to bid on now. Bids come in elections and conflicts.`,
  "already-sealed": md`That card is already sealed. Choose another to change it, or wait for the reveal.`,
  "captain-stays-out": md`At this table the Captain's kitten stays out of the scene. Run the world instead.`,
  "swap-first": md`Swap the Captain's gift into your laser first, then enter.`,
  "already-present": md`Your kitten is already in the scene. Say what it does!`,
  "already-out": md`You are already sitting this scene out. You can enter whenever you like.`,
  "not-present": md`Your kitten is not in the scene. \`/scene join\` brings it in.`,
  "they-are-not-present": md`That needs a kitten who is in the scene. Ask them to enter.`,
  "name-a-kitten": md`Your kitten is elsewhere, so name the kitten who faces the world: put its player in \`against\`, or use \`/conflict\` alone to choose.`,
  "against-self": md`A conflict is one kitten against another, or any number against the world. Choose again.`,
  "conflict-open": md`A conflict is under way. Finish it first.`,
  "no-conflict": md`There is no conflict now. \`/conflict\` calls one.`,
  "in-conflict": md`Your kitten is in this conflict. **Bid** if you have not, then wait for the reveal.`,
  "not-in-conflict": md`That is only for the kittens in this conflict. Any other in the scene may take a side.`,
  "no-such-side": md`That side is no longer in the conflict. Choose another.`,
  "turned-away": md`The Captain has kept your kitten out of this conflict. You can be in the next.`,
  "not-a-helper": md`That is only for a kitten who has joined in someone else's conflict.`,
  committed: md`You have sealed a card or drawn extras, so you stay in. Play it out.`,
  "class-settled": md`Your class is settled. Only the Captain can change it now.`,
  "seen-world": md`You have seen the world's cards, so you can't make or change a bid of your own. Choose the world's card.`,
  unconfirmed: md`The Captain has to say yes to your class first.`,
  "already-confirmed": md`No class is waiting for a yes. Play the conflict out.`,
  "own-bid-first": md`Bid for your own kitten first. The world's cards are drawn after that.`,
  "no-world-card": md`There is no world card for you to choose. \`/game status\` shows whose move it is.`,
  "no-distraction": md`A distraction follows a tie, and is chosen by whoever called the conflict.`,
  "already-fired": md`Your laser has gone off in this scene. It is ready again in the next.`,
  "not-forced": md`The Captain can only set off a laser with ${FORCED_AT} cards face up. Its owner may fire it sooner.`,
  "not-to-judge": md`That kitten has no verdict coming. Go on to the next.`,
  "verdict-missing": md`Every kitten from the scene needs a verdict. Open **Give verdicts** again.`,
  "no-gift": md`You have no gift to swap. The Captain gives them at a scene's end.`,
  "no-vote": md`Nobody is asking to end the story. \`/game end\` asks.`,
  "already-agreed": md`You have agreed. The story ends once everyone has.`,
  "already-told": md`You have told your epilogue. The game ends once everyone has.`,
};

const PHASES: Record<Phase["name"], Markdown> = {
  lobby: md`The game has not begun. The host begins it, or closes the lobby with \`/game end now:True\`.`,
  election: md`The table is choosing a Captain, so no scene is running yet. That comes first.`,
  scene: md`A scene is running. The next Captain is chosen once it ends.`,
  narration: md`The scene is over, and its last lasers are being narrated. The Captain then goes on.`,
  verdicts: md`The scene is over, and the Captain is giving verdicts. The next election follows.`,
  epilogue: md`The story has ended. All that is left is each kitten's epilogue.`,
};

export function explain(refusal: Refusal): Markdown {
  switch (refusal.why) {
    case "wrong-phase":
      return PHASES[refusal.now];
    case "not-captain":
      return md`Only the Captain, ${nameOf(refusal.captain)}, can do that. Ask them.`;
    case "not-playable":
      return md`You can't play that card. Choose from ${cardList(refusal.playable)}.`;
    default:
      return PLAIN[refusal.why];
  }
}
