import { eq } from "drizzle-orm";
import type { Chance } from "../../src/engine/chance.ts";
import type { Game } from "../../src/engine/game.ts";
import { playersOf } from "../../src/engine/game.ts";
import { isGuided, isStandIn } from "../../src/engine/seats.ts";
import {
  buttonsOf,
  type Channel,
  type Loopback,
  type Message,
  type Outcome,
  type Person,
} from "../../src/practice/loopback/index.ts";
import { log } from "../../src/store/schema.ts";
import type { Store } from "../../src/store/store.ts";
import type { TableRow } from "../../src/store/tables.ts";
import { STEP } from "../../src/table/core/model/step-ids.ts";
import { adventuresFor } from "../../src/table/features/prep/shelf.ts";
import { audit, type Mark } from "../../test/faults/support/audit.ts";
import { type Company, Party, type Send } from "../../test/faults/support/party.ts";
import { owedMove } from "./bots-turn.ts";
import { type Findings, TIMEOUT_MS } from "./findings.ts";
import { checkMove } from "./relocation.ts";
import { placesOf } from "./traces.ts";
import { ASIDE, claimsAction } from "./tracker.ts";

/** A table is retired after this many moves, so that its audits stay small. */
const MOST_MOVES = 70;
/** One move in so many is a spoken line, or a pack. */
const ODDS = { line: 7, pack: 25 } as const;
/** A host moves the game after up to this many moves, if it lasts so long. */
const MOST_MOVES_BEFORE_RELOCATION = 50;
const NO_CHANGE = /nothing has changed|changed nothing|That game is over/;
const WAITS_FOR_BOT = /Waiting for[^\n]*(stand-in|Clowder)/;

/** A line or a pack, known by words that nothing else has. */
interface Written {
  readonly words: string;
  readonly author: Person;
  readonly isAcknowledged: boolean;
}

export interface Surroundings {
  readonly discord: Loopback;
  readonly findings: Findings;
  readonly send: Send;
  isAlive(): boolean;
}

/** A party that also speaks, loads packs, changes channel and loses a guest, and the checks of all that. */
export class SoakTable {
  readonly party: Party;
  /** Where it began, and where its host has tried to move it. */
  readonly channels: Channel[];
  /** Something has been sent since its last audit. */
  hasChanged = false;
  readonly #around: Surroundings;
  readonly #chance: Chance;
  readonly #lines: Written[] = [];
  readonly #packs: Written[] = [];
  readonly #erasesAfter: number;
  readonly #relocatesAfter: number;
  readonly #hasBots: boolean;
  /** The log position at which the bot was last found to owe nothing. */
  #botCheckedAt = -1;
  #moves = 0;
  #leaver: Person | undefined;
  #isErasing = false;
  /** Erasure rewords old news, so the channel is read from the first audit after it. */
  #since: Mark | undefined;

  constructor(around: Surroundings, game: Game, chance: Chance, erasesAfter: number) {
    const { discord, send } = around;
    this.#around = around;
    this.#chance = chance;
    this.#erasesAfter = erasesAfter;
    // Random presses can lead to an erasure, which the checks would not know of.
    const unlessErasing: Send = async (interact, control) =>
      control?.includes(`${STEP.me}/erase`) ? { kind: "expired" } : send(interact, control);
    const company = companyFor(game, chance);
    this.#hasBots = company !== undefined;
    this.#relocatesAfter = chance.below(MOST_MOVES_BEFORE_RELOCATION);
    this.party = new Party(
      discord,
      discord.guilds()[0],
      game,
      chance,
      unlessErasing,
      signatureOf,
      company,
    );
    this.channels = [this.party.channel];
  }

  get isRetired(): boolean {
    return !this.#isErasing && (this.#moves >= MOST_MOVES || this.party.isOver);
  }

  /** The id and the words of whoever has been told that they are being erased. */
  get erased(): string[] {
    const leaver = this.#leaver;
    return leaver && !this.#isErasing ? [leaver.id, signatureOf(leaver)] : [];
  }

  async move(): Promise<void> {
    this.hasChanged = true;
    this.#moves++;
    if (this.#leaver && this.#isErasing) await this.#erase(this.#leaver);
    else if (!this.party.hasBegun) await this.party.move();
    else if (this.#moves > this.#relocatesAfter && !this.#hasRelocated) await this.#relocate();
    else if (this.#chance.below(ODDS.line) === 0) await this.#speak();
    else if (this.#chance.below(ODDS.pack) === 0) await this.#loadPack();
    else await this.party.move();
  }

  /** The bot must have nothing left to do. */
  audit(store: Store): void {
    const { discord, findings } = this.#around;
    const row = this.#rowIn(store);
    this.hasChanged = false;
    if (!row) return;
    if (row.channelId === this.channels[1]?.id) this.#arrive(false);
    const { channel, board, people } = this.party;
    if (row.channelId !== channel.id) {
      this.#note(findings.lost, "The move");
      return;
    }
    if (this.#leaver && !this.#since && !this.#isErasing) {
      this.#since = { position: row.position, messageId: board?.id ?? "0" };
      for (const place of this.erased.flatMap((trace) => placesOf(store, trace)))
        this.#note(findings.problems, `An erased person is still in ${place}`);
    }
    // An erasure that was never acknowledged may or may not have happened.
    if (this.#isErasing) return;
    const left = this.#hasRelocated ? [this.channels[0]] : [];
    const { problems, twice, strays } = audit(discord, store, channel, [], this.#since, left);
    for (const each of problems) this.#note(findings.problems, each);
    if (twice > 0) this.#note(findings.repeated, `The news of ${twice} messages`);
    if (strays > 0) this.#note(findings.problems, `${strays} old boards have their controls`);
    if (WAITS_FOR_BOT.test(board?.content ?? ""))
      this.#note(findings.problems, "The board waits for the bot");
    if (this.#hasRelocated) {
      const move = checkMove(discord, store, row.key, this.channels);
      for (const each of move.problems) this.#note(findings.problems, each);
      for (const each of move.repeated) this.#note(findings.repeated, each);
    }
    this.#checkLines(store, row.key);
    this.#checkPacks(store, row.key);

    if (this.#leaver || this.isRetired || !this.party.hasBegun) return;
    if (this.#moves < this.#erasesAfter || people.length === 1) return;
    // It starts from an audit, so that all the news before it has been checked.
    const guests = people.slice(1);
    const writer = guests.find((guest) => entriesWith(store, row.key, signatureOf(guest)) > 0);
    if (writer) findings.counts.erasuresOfLoggedWords++;
    this.#leaver = writer ?? this.#chance.pick(guests);
    this.#isErasing = true;
    people.splice(people.indexOf(this.#leaver), 1);
  }

  /** Checks the database as a kill left it, before any process can make up for a missing move. */
  checkBots(store: Store): void {
    const { findings } = this.#around;
    const row = this.#hasBots && this.hasChanged ? this.#rowIn(store) : undefined;
    if (!row || row.position === this.#botCheckedAt) return;
    this.#botCheckedAt = row.position;
    findings.counts.botChecks++;
    const owed = owedMove(store, row);
    if (owed) this.#note(findings.problems, `After entry ${row.position}, ${owed}`);
  }

  /** Adds what came of it to the counts. */
  tally(store: Store): void {
    const row = this.#rowIn(store);
    if (!row) return;
    const state = JSON.parse(row.state);
    const hasBegun = state.stage !== "lobby";
    this.#around.findings.add({
      actionsAfterErasure: this.#since ? row.position - this.#since.position : 0,
      guidedTables: Number(hasBegun && isGuided(state)),
      tablesWithStandIns: Number(hasBegun && playersOf(this.party.game, state).some(isStandIn)),
    });
  }

  get #hasRelocated(): boolean {
    return this.party.channel !== this.channels[0];
  }

  #rowIn({ tables }: Store): TableRow | undefined {
    return this.channels.map(({ id }) => tables.latestIn(id)).findLast(Boolean);
  }

  /** The host tries until told that the game is in the new channel. */
  async #relocate(): Promise<void> {
    const { discord, send } = this.#around;
    const { game, people } = this.party;
    const [host] = people;
    this.channels[1] ??= discord.addChannel(discord.guilds()[0], `${game.id}-moved`);
    const { message } = await send(
      () => host.command(this.channels[1], "game move", { table: String(game.title) }),
      ASIDE,
    );
    if (!message) return;
    if (JSON.stringify(message).includes("Go to the channel or thread")) return this.#arrive(false);
    const button = buttonsOf(message).find(({ label }) => label === "Move it here");
    if (!button) return;
    const answer = await send(() => host.press(message, button), button.custom_id);
    // The answer is the host's next turn, unless it is a refusal.
    if (answer.kind !== "expired" && !NO_CHANGE.test(JSON.stringify(answer.message ?? "")))
      this.#arrive(true);
  }

  #arrive(isAcknowledged: boolean): void {
    if (this.#hasRelocated) return;
    this.party.channel = this.channels[1];
    this.#around.findings.add({ moves: 1, unacknowledgedMoves: Number(!isAcknowledged) });
  }

  async #speak(): Promise<void> {
    const { send, findings } = this.#around;
    const { people, channel } = this.party;
    const author = this.#chance.pick(people);
    const words = `Line ${this.#moves} of ${signatureOf(author)}`;
    const answer = await send(() => author.command(channel, "say", { text: words }), ASIDE);
    const isAcknowledged = answer.kind !== "expired" && claimsAction(answer);
    if (isAcknowledged) findings.counts.lines++;
    this.#lines.push({ words, author, isAcknowledged });
  }

  async #loadPack(): Promise<void> {
    const { discord, findings } = this.#around;
    const { people, channel, game } = this.party;
    const [author] = people;
    const words = `Scene ${this.#moves} of a pack`;
    const yaml = `pack: 1\ngame: ${game.id}\nscenes:\n  - name: ${words}\n    text: Rain.\n`;
    const file = discord.upload("pack.yaml", Buffer.from(yaml));
    const desk = await this.#follow(author, () => author.command(channel, "pack load", { file }), [
      "Load it",
    ]);
    const isAcknowledged = JSON.stringify(desk ?? "").includes(words);
    if (isAcknowledged) findings.counts.packs++;
    this.#packs.push({ words, author, isAcknowledged });
    if (desk) author.dismiss(desk);
  }

  async #erase(leaver: Person): Promise<void> {
    const receipt = await this.#follow(
      leaver,
      () => leaver.command(this.party.channel, "preferences"),
      ["Erase my data", "Erase it all"],
    );
    if (!JSON.stringify(receipt ?? "").includes("I am erasing your data")) return;
    this.#isErasing = false;
    this.#around.findings.counts.erasures++;
  }

  /** Runs a command and presses these buttons in turn. It gives the last answer, if it gets so far. */
  async #follow(
    person: Person,
    command: () => Promise<Outcome>,
    labels: readonly string[],
  ): Promise<Message | undefined> {
    const { discord, send, isAlive } = this.#around;
    const shown = async (...sent: Parameters<Send>): Promise<Message | undefined> => {
      const { message } = await send(...sent);
      if (!message) return undefined;
      // A slow answer, such as one that needs a download, first shows a note to wait.
      const isPending = ({ loading, content } = message): boolean =>
        loading || content.startsWith("⏳ One moment");
      await discord.until(
        () => !discord.current(message) || !isPending(discord.current(message)) || !isAlive(),
        TIMEOUT_MS,
      );
      return discord.current(message);
    };
    let panel = await shown(command, ASIDE);
    for (const label of labels) {
      const from = panel;
      const button = from && buttonsOf(from).find((each) => each.label === label);
      if (!button) return undefined;
      panel = await shown(() => person.press(from, button), button.custom_id);
    }
    return panel;
  }

  #checkLines(store: Store, key: number): void {
    const { discord, findings } = this.#around;
    const stored = store.passages.since(key, 0).map(({ text }) => text);
    const shown = this.channels
      .flatMap((channel) => discord.messages(channel))
      .filter(({ onlyFor }) => !onlyFor)
      .map(({ content, embeds }) => content || embeds[0]?.description);
    for (const line of this.#lines) {
      const [copies, posts] = [stored, shown].map(
        (texts) => texts.filter((text) => text === line.words).length,
      );
      if (line.author === this.#leaver) {
        if (posts > 0) this.#note(findings.problems, `"${line.words}" outlived its erasure`);
        continue;
      }
      this.#expectOnce(line, copies);
      if (copies > 0 && posts === 0)
        this.#note(findings.problems, `"${line.words}" never reached the channel`);
      if (posts > 1) this.#note(findings.repeated, line.words);
    }
  }

  #checkPacks(store: Store, key: number): void {
    for (const pack of this.#packs)
      this.#expectOnce(pack, entriesWith(store, key, pack.words, "put"));
  }

  #expectOnce({ words, isAcknowledged }: Written, copies: number): void {
    const { lost, doubled } = this.#around.findings;
    if (copies > 1) this.#note(doubled, words);
    if (copies === 0 && isAcknowledged) this.#note(lost, words);
  }

  #note(list: Set<string>, finding: string): void {
    const { name, id } = this.party.channel;
    list.add(`#${name} ${id}: ${finding}`);
  }
}

/** A quarter of the tables are too few for their game, and a quarter are guided where it can be. */
function companyFor(game: Game, chance: Chance): Company | undefined {
  const { min = 1, hostPlays } = game.seats;
  const kind = chance.below(4);
  if (kind > 1) return undefined;
  if (kind === 0 || hostPlays) return { guests: chance.below(min - Number(hostPlays)) };
  return { guests: chance.below(3), adventure: chance.pick(adventuresFor(game)).value };
}

/** A word that is in all that this person writes, and in nothing else. */
function signatureOf({ id }: Person): string {
  return `zq${BigInt(id).toString(36).slice(-7)}`;
}

/** How many of a table's logged actions hold all of these. */
function entriesWith(store: Store, key: number, ...texts: string[]): number {
  return store.db
    .select({ action: log.action })
    .from(log)
    .where(eq(log.table, key))
    .all()
    .filter(({ action }) => texts.every((text) => action.includes(text))).length;
}
