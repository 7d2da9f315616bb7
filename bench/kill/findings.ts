export const TIMEOUT_MS = 90_000;

/** What a soak counts, and what its report calls each. */
export const COUNTS = {
  kills: "Kills",
  killsInRecovery: "  while catching up after the last",
  killsInErasure: "  with an erasure unfinished",
  longOutages: "  followed by an outage that outlasts a nonce",
  tables: "Tables",
  tablesWithStandIns: "  begun with stand-ins",
  guidedTables: "  begun with the guide",
  interactions: "Interactions",
  redelivered: "  redelivered after a restart",
  actions: "Actions saved",
  savedButUnacknowledged: "  killed before they were acknowledged",
  actionsAfterErasure: "  at a table after an erasure",
  botMoves: "Moves of stand-ins and the guide saved",
  botChecks: "  checks after a kill that play was not waiting for one",
  moves: "Games moved to another channel",
  unacknowledgedMoves: "  killed before that was acknowledged",
  lines: "Spoken lines acknowledged",
  packs: "Pack loads acknowledged",
  erasures: "Erasures acknowledged",
  erasuresOfLoggedWords: "  of someone with words in the log",
  messages: "Public messages",
  backups: "Backups by command checked",
  backupsKilled: "  others killed part-way",
  dailyBackups: "Daily backups checked",
  dailyBackupsKilled: "  others killed part-way",
} as const;

export type Counts = Record<keyof typeof COUNTS, number>;

export class Findings {
  readonly counts = Object.fromEntries(Object.keys(COUNTS).map((name) => [name, 0])) as Counts;
  /** Actions, lines, packs and moves that were acknowledged, and are not stored or not in a backup. */
  readonly lost = new Set<string>();
  readonly doubled = new Set<string>();
  /** News and lines that are in a channel twice. */
  readonly repeated = new Set<string>();
  /** Missing messages, stale boards and hands, failed replays, erasures or backups, and logged errors. */
  readonly problems = new Set<string>();

  add(counts: Partial<Counts>): void {
    for (const [name, count] of Object.entries(counts)) this.counts[name as keyof Counts] += count;
  }
}
