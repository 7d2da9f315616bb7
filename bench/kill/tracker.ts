import { fromCustomId } from "../../src/discord/render/custom-id.ts";
import { isBot } from "../../src/engine/seats.ts";
import {
  type Acknowledgement,
  type Change,
  controlsOf,
  type Outcome,
} from "../../src/practice/loopback/index.ts";
import { log, passages, stays } from "../../src/store/schema.ts";
import type { Store } from "../../src/store/store.ts";
import { STEP } from "../../src/table/core/model/step-ids.ts";
import { STATUS } from "../../test/faults/support/party.ts";

/** Stands for the control of an interaction whose table checks what came of it. */
export const ASIDE = "aside";

/** An export is in no log, and a menu's id does not say that one was chosen. */
const EXPORT_RECEIPT = "📖 Here come the journal";

const UNLOGGED = [STEP.spotlight, STEP.summary];

interface Sent {
  readonly outcome: Outcome;
  readonly control: string | undefined;
}

/** What Discord has been told, kept outside the program, to hold its database to. */
export class InteractionTracker {
  readonly #sent = new Map<string, Sent>();
  /** Every control holds its table's log position. This is the highest seen, by table. */
  readonly #shown = new Map<string, number>();
  /** Where each interaction was first found in a log. */
  readonly #logged = new Map<string, string>();
  /** The interactions whose passages have been seen, which an erasure may since have removed. */
  readonly #spoken = new Set<string>();
  /** The interactions that brought a game to a channel. */
  #arrivals = new Set<string>();
  /** Each table's last log position, at the last check. */
  readonly #ends = new Map<number, number>();
  botMoves = 0;

  get interactions(): number {
    return this.#sent.size;
  }

  get actions(): number {
    return this.#logged.size;
  }

  /** Actions that were saved, but killed before they were acknowledged. */
  get unacknowledged(): number {
    return [...this.#logged.keys()].filter((id) => this.#sent.get(id)?.outcome.kind === "expired")
      .length;
  }

  /** Those of the first so many that had their answer, and not just word that one would come. */
  acknowledged(first: number): string[] {
    return [...this.#sent]
      .slice(0, first)
      .filter(([, { outcome }]) => outcome.kind !== "expired" && outcome.kind !== "defer")
      .map(([id]) => id);
  }

  sent(outcome: Outcome, control: string | undefined): void {
    this.#sent.set(outcome.interactionId, { outcome, control });
  }

  saw({ message }: Change): void {
    for (const { custom_id = "" } of controlsOf(message)) {
      const { table, stamp = 0 } = fromCustomId(custom_id) ?? {};
      if (table) this.#shown.set(table, Math.max(stamp, this.#shown.get(table) ?? 0));
    }
  }

  /** Of the latest interactions, those that were saved or never answered. */
  redeliverable(latest: number): Outcome[] {
    return [...this.#sent.values()]
      .slice(-latest)
      .map(({ outcome }) => outcome)
      .filter(
        ({ kind, interactionId: id }) =>
          kind === "expired" ||
          this.#logged.has(id) ||
          this.#spoken.has(id) ||
          this.#arrivals.has(id),
      );
  }

  /** Gives what the database has lost, and what it holds twice. */
  check(store: Store): { lost: string[]; doubled: string[] } {
    const rows = store.db
      .select({
        table: log.table,
        position: log.position,
        id: log.interactionId,
        type: log.type,
        actor: log.actor,
      })
      .from(log)
      .orderBy(log.table, log.position)
      .all();
    const places = new Map<string, string>();
    const doubled: string[] = [];
    const erasedAt = new Set<number>();
    const votingAt = new Set<number>();
    this.botMoves = rows.filter(({ actor }) => isBot(actor ?? undefined)).length;
    for (const [at, { table, position, id, type, actor }] of rows.entries()) {
      if (type === "vote") votingAt.add(table);
      const place = `entry ${position} of table ${table}`;
      if (id && this.#sent.has(id) && !places.has(id)) places.set(id, place);
      else if (!id && isBot(actor ?? undefined)) {
        // It is saved with the action that it follows, so no reader sees the one without the other.
        if (this.#ends.get(table) === position - 1)
          doubled.push(`${place} (${type}), which the bot played apart from any action`);
      } else if (!id && isPartOfOpening(rows, at)) continue;
      // A job logs the one erasure that a table has.
      else if (type.endsWith("erase") && !erasedAt.has(table)) erasedAt.add(table);
      // A host who speaks, or asks for the board, ends a vote with an entry that has no interaction.
      else if (type !== "check-in" || id || !votingAt.delete(table))
        doubled.push(`${place} (${type}), which no interaction of its own accounts for`);
    }

    for (const { table, position } of rows) this.#ends.set(table, position);
    const arrivals = new Set(idsIn(store, stays));

    const lost = [
      ...[...this.#arrivals]
        .filter((id) => !arrivals.has(id))
        .map((id) => `the move of interaction ${id}`),
      ...[...this.#logged]
        .filter(([id, place]) => places.get(id) !== place)
        .map(([, place]) => place),
      ...[...this.#shown]
        .filter(([table, stamp]) => stamp > (store.tables.byId(table)?.position ?? -1))
        .map(([table, stamp]) => `entry ${stamp} of ${table}, which Discord was shown`),
    ];
    const applied = new Set([...places.keys()].map((id) => this.#sent.get(id)?.control));
    for (const [id, { outcome, control }] of this.#sent) {
      if (places.has(id) || this.#spoken.has(id) || arrivals.has(id)) continue;
      if (store.passages.has(id)) this.#spoken.add(id);
      // These change the channel, but are no part of the log.
      const isUnlogged = UNLOGGED.some((step) => control?.includes(step));
      if (control === STATUS || isUnlogged || this.#spoken.has(id)) continue;
      const isDoubleClick = control && outcome.kind === "deferUpdate" && applied.has(control);
      if (claimsAction(outcome) && !isAside(control) && !isDoubleClick)
        lost.push(
          `interaction ${id} on ${control ?? "a command"}, answered with ${outcome.kind} "${outcome.message?.content ?? ""}"`,
        );
    }
    for (const [id, place] of places) this.#logged.set(id, place);
    this.#arrivals = arrivals;
    return { lost, doubled };
  }
}

/** Every interaction that a database holds an action, a line or a move of. */
export function interactionsIn(store: Store): Set<string> {
  return new Set([log, passages, stays].flatMap((table) => idsIn(store, table)));
}

function idsIn({ db }: Store, table: typeof log | typeof passages | typeof stays): string[] {
  return db
    .select({ id: table.interactionId })
    .from(table)
    .all()
    .flatMap(({ id }) => id ?? []);
}

type Row = Pick<typeof log.$inferSelect, "table" | "position" | "type" | "actor"> & {
  id: string | null;
};

/** A guided start logs the guide after its own entry, and a Begin logs stand-ins before its own. */
function isPartOfOpening(rows: readonly Row[], at: number): boolean {
  const { table, position, type, actor } = rows[at];
  if (type === "guide") return position === 1;
  if (type !== "add-stand-in") return false;
  let next = at + 1;
  while (rows[next]?.table === table && isBot(rows[next].actor ?? undefined)) next++;
  const row = rows[next];
  if (row?.table !== table || row.actor !== actor) return false;
  return row.id ? row.type !== type : isPartOfOpening(rows, next);
}

/**
 * Asking for an erasure saves a job, and logs nothing. The board's first button never acts, though it
 * may be acknowledged before its panel comes.
 */
function isAside(control: string | undefined): boolean {
  const { step, path = [] } = fromCustomId(control ?? "")?.address ?? {};
  return control === ASIDE || step === STEP.me || (step === STEP.next && path.length === 0);
}

/** A look or a refusal is private and has a page or controls. Any other answer says that it is done. */
export function claimsAction({ kind, message }: Acknowledgement): boolean {
  if (!message) return kind === "deferUpdate";
  if (message.content.startsWith(EXPORT_RECEIPT)) return false;
  return !message.onlyFor || message.embeds.length + message.components.length === 0;
}
