import type { Topic } from "../../../engine/page.ts";
import { PREP_LIMITS } from "../../../engine/prep.ts";
import { md, paragraphs } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import { UNDO_DEPTH } from "../../core/reducer/corrections.ts";
import { LONE_VOTE_DAYS, VOTE_WAIT_HOURS } from "../../core/reducer/vote.ts";
import { IDLE_DAYS } from "../../core/storage/tables.ts";
import { GRACE_DAYS, RECOVERY_DAYS } from "../deletion/index.ts";
import { PITCH_LIMIT, TIME_LIMITS } from "../meeting/index.ts";

/** Help for what is alike in every game. */
export const TABLE_TOPICS: readonly Topic[] = [
  {
    title: t`Buttons and colours`,
    text: md`**My next step** opens your own private panel, which then comes to you whenever it is your turn. Green is always safe to follow, and blue is another way on. Grey looks things up. Red destroys, and asks first. **More** has all the rest. If the buttons have scrolled away, \`/game status\` brings them back.`,
  },
  {
    title: t`Telling the story`,
    text: md`A result names whoever tells what it means. Press **Narrate**, or write it in chat: play never waits for it. \`/say\` speaks as your character, and whoever runs the scene can speak \`as\` anyone else in it. Italics, bold, quotes and spoilers work as in chat. \`/spotlight\` hands the conversation to a player, and \`/whisper\` tells one a secret. To edit or remove a line, use **Apps**, **Who said this?** on it.`,
  },
  {
    title: t`Pausing, lines and veils`,
    text: md`\`/pause\` stops play, like an X-card, until the host resumes it. A **line** is a subject that stays out of the story, and a **veil** is one that happens only off screen. Nobody can tell who paused or added one, and the log does not say. Only the host removes one, and anyone can put it back unnamed.`,
  },
  {
    title: t`Portraits`,
    text: md`I draw each character, and the drawing follows play. \`/portrait\` changes its coat, markings, eyes and ears, and \`/portrait image\` puts a picture of your own in its place. The host draws the supporting cast, and can remove anyone's picture.`,
  },
  {
    title: t`Undo and corrections`,
    text: md`The host can \`/undo\` the last action, up to ${UNDO_DEPTH} in a row, and is shown each one first. Anything rolled or drawn again is fresh. \`/adjust\` corrects a number. The table is told of both.`,
  },
  {
    title: t`Preparing a game`,
    text: md`\`/prep\` is the host's private desk, for up to ${PREP_LIMITS.entries} notes, planned scenes, cast members and more. All of it waits off stage until the host reveals it, and secrets are never told. With an adventure or planned scenes, the host's next step is the scene card, whose green button leads to the end. **Counters** keeps track of such things as a rising flood. Players find what has been revealed under **More**, **Story**, in **Who we have met**. A new host sees your desk only if you share it.`,
  },
  {
    title: t`Adventures and packs`,
    text: md`Never run a game? Use \`/game start\` with the option \`pack\`, and choose a ready-made adventure. It also offers your own earlier preparation in this server. \`/pack export\` saves a desk as a file that you can edit and share, and \`/pack load\` shows what a file brings before it changes anything.`,
  },
  {
    key: "solo",
    title: t`Solo play, stand-ins and guided games`,
    text: paragraphs(
      md`**Stand-ins** are characters that I play. With too few players, **Begin** offers them. The host adds or drops one under **More**, **Manage**, and anyone who joins can take one over. If you have to go, \`/preferences\` lends your character to one.`,
      md`In a **guided game** I am the GM or MC, and run an adventure for you alone or for a whole table. Use \`/game start\` with \`guided:True\`, in Magical Kitties or the Gray City. Pick one of my choices, try something of your own, or **Ask the oracle** a yes-or-no question.`,
    ),
    ruling: md`Both are house rules of ours. I play by the same rules as a person, and a stand-in knows only what its own seat may.`,
  },
  {
    title: t`Play by post`,
    text: md`A game keeps for as long as you like. In \`/game settings\` the host can turn on reminders, which ping those waited for or called to tell, once for each question. A table that goes quiet nudges whoever runs the scene. \`/preferences\` turns yours off, or sets you away so that play goes around you. Under **More**, **Manage**, the host can move on without someone, or mark them away.`,
  },
  {
    title: t`Adjourning, times and time zones`,
    text: md`The host's \`/game adjourn\` stops for tonight, with a recap, and rests the reminders. With \`next\`, I call everyone once when that time comes. Write it as \`Friday 19:30\`, \`in 3 days\` or a Discord timestamp, up to ${TIME_LIMITS.daysAhead} days ahead. I read it in the time zone in your \`/preferences\`, and everyone sees it in their own.`,
  },
  {
    title: t`Sequels`,
    text: md`Once a game is over, anyone who was at its table can open a sequel with \`/game sequel\`, and hosts it. The setting, lines and veils carry over, and \`/join\` offers each player their character back, rested. A host's secrets and unplayed scenes come along only if that same host opens it.`,
  },
  {
    title: t`Finding tables and players`,
    text: md`\`/tables\` lists all your games, to go to, read or export, and this server's free seats. \`/game start\` takes a \`pitch\` of up to ${PITCH_LIMIT} characters, a start time in \`when\`, a limit on \`seats\`, and \`thread:True\` for a thread of its own. With Manage Server, \`/server\` lists every table, and sets who may play and where.`,
  },
  {
    title: t`Moving a game to another channel`,
    text: md`The host goes to a free channel or thread of the same server, and uses \`/game move\`. Everything comes along. A game whose channel is deleted waits for that, and so does a lobby that nobody has touched for ${IDLE_DAYS} days. \`/tables\` lists them.`,
  },
  {
    title: t`Hosts and moderators`,
    text: md`Whoever starts a game hosts it, and can offer it to someone with \`/game host\`. A member with Manage Channels can also free seats, offer the table and end the game, but sees no secrets. If the host is gone, the players can vote for a new one under **More**. The host has ${VOTE_WAIT_HOURS} hours to answer, or ${LONE_VOTE_DAYS} days if only one player votes, and can take the table back afterwards.`,
  },
  {
    title: t`Joining, leaving and invitations`,
    text: md`If you leave, your character is kept, and \`/join\` offers it back. Anyone may join a lobby, and after Begin the host approves. In \`/game settings\` the host can instead let in anyone, those they approve, or those they \`/game invite\`. Someone whose seat is freed with \`/game kick\` stays out until invited.`,
  },
  {
    title: t`The storybook, summaries and catching up`,
    text: md`What is said by **Narrate** or \`/say\` goes in the book. So does plain chat, if \`/game book\` says that it is woven in, except for asides in ((double brackets)). **Add to journal**, in a message's **Apps** menu, keeps a single one. \`/scene end summary:\` sums up a scene, and \`/game missed\` tells you privately what has happened since you last played. \`/game book\` has the rest.`,
  },
  {
    title: t`The journal and fair dice`,
    text: md`\`/game export\` gives the story as a storybook and a journal, and a record of play. All chance comes from a secret seed, whose SHA-256 is under **Fair dice** in the lobby. The record holds the seed once the game has ended and its host has exported it, or a day later, and \`clowder verify\` checks every roll and draw against it.`,
  },
  {
    title: t`Your data`,
    text: md`I keep your Discord id, your display name, your settings and what you do in a game. I read chat only for a game's book and its recaps, as \`/game book\` explains. \`/preferences\` erases your data, and \`/game delete\` erases a game, after ${RECOVERY_DAYS} days if others have played it. A server's games are erased ${GRACE_DAYS} days after I am removed from it.`,
  },
];
