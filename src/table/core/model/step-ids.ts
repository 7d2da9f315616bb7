import { ADD_SEAT } from "../../../engine/seating.ts";

/**
 * The ids of the steps that the board, a command or another feature leads to. Any other step keeps
 * its id to itself. All of the table's begin with `t.`, which tells them from a game's.
 * The id of a step that play waits for is stored with its pings, so changing one pings again.
 */
export const STEP = {
  next: "t.next",
  more: "t.more",
  manage: "t.manage",
  ownSeat: "t.seat",
  /** The lobby's **Join**, whoever presses it. */
  join: "t.join",
  fairDice: "t.fair",
  /** Takes up a saved draft. */
  draft: "t.draft",
  /** Closes the panel that it is on. */
  dismiss: "t.dismiss",
  accept: "t.accept",
  reclaim: "t.reclaim",
  /** Begin, where the game's own would be refused: for want of players, or since the guide runs it. */
  begin: "t.begin",
  standIns: "t.stand-ins",
  takeOver: "t.take",
  /** The players' choices in a guided game. */
  choices: "t.choices",
  oracle: "t.oracle",
  guide: "t.guide",
  formerDesk: "t.desk",
  checkIn: "t.here",
  joinRequests: "t.knocks",
  door: "t.door",
  packs: "t.packs",
  met: "t.met",
  tables: "t.tables",
  /** One game, as `/tables` shows it. */
  game: "t.game",
  move: "t.move",
  server: "t.server",
  serverTables: "t.all",
  bans: "t.bans",
  moderationLog: "t.log",
  sequel: "t.sequel",
  plans: "t.plans",
  when: "t.when",
  adjourn: "t.adjourn",
  help: "t.help",
  recap: "t.recap",
  latest: "t.latest",
  safety: "t.safety",
  resume: "t.resume",
  me: "t.me",
  zone: "t.zone",
  leave: "t.leave",
  addSeat: ADD_SEAT,
  playAs: "t.as",
  ballot: "t.ballot",
  skip: "t.skip",
  comeBack: "t.back",
  undo: "t.undo",
  adjust: "t.adjust",
  handOver: "t.host",
  kick: "t.kick",
  settings: "t.settings",
  export: "t.export",
  book: "t.book",
  postBook: "t.post",
  ownWords: "t.words",
  summary: "t.summary",
  missed: "t.missed",
  end: "t.end",
  delete: "t.delete",
  recover: "t.recover",
  strike: "t.strike",
  narrate: "t.narrate",
  say: "t.say",
  /** A character's line in the channel. */
  line: "t.line",
  whispers: "t.whispers",
  /** Answers one whisper. */
  whisperBack: "t.reply",
  spotlight: "t.spotlight",
} as const;

/** The steps of a table that can be taken away from its channel. None of them plays. */
export const REMOTE_STEPS: readonly string[] = [
  ...[STEP.game, STEP.recap, STEP.latest, STEP.missed, STEP.export, STEP.sequel, STEP.move],
  STEP.whisperBack,
  ...[STEP.accept, STEP.reclaim, STEP.handOver, STEP.leave, STEP.undo, STEP.end, STEP.delete],
];
