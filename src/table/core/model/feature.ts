/** The contract between a feature and the core. A feature states only what it uses. */

import type { Chance } from "../../../engine/chance.ts";
import type { Maybe } from "../../../engine/controls.ts";
import type { Goto, Step } from "../../../engine/flow.ts";
import type { Game } from "../../../engine/game.ts";
import type { ScreenButton } from "../../../engine/screen.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { Markdown } from "../../../engine/text.ts";
import type { Member } from "../../../store/tables.ts";
import type { Actor, TableAction } from "../reducer/actions.ts";
import type { LoggedEvent } from "../reducer/events.ts";
import type { Effect, Intent } from "./effect.ts";
import type { ErasedWords, Notice } from "./notice.ts";
import type { Operation } from "./operation.ts";
import type { Participant, RequestContext } from "./request.ts";
import type { Services } from "./services.ts";
import type { Setting, TableValue } from "./setting.ts";
import type { Table } from "./table.ts";

export interface Feature {
  /** Its steps for a caller at a table, whether or not they may take them now. */
  steps?(context: RequestContext, participant: Participant): TableSteps;
  /** Those that need no table. */
  stepsAnywhere?(context: RequestContext): TableSteps;
  readonly operations?: readonly Operation[];
  readonly notices?: readonly Notice[];
  readonly settings?: readonly Setting[];
  readonly values?: readonly TableValue[];

  /**
   * Removes what it keeps of one person at one table: what they wrote, and their name in what
   * others wrote. After a crash it is called again. The log is seen to for it.
   */
  readonly erase: ((erasure: Erasure) => void) | "nothing";
  /** Copies what it keeps into a sequel. Its settings are seen to for it. */
  readonly carry: ((carrying: Carrying) => void) | "nothing";

  /** What the table asks of this player, ahead of the game's own steps. */
  questions?(table: Table, player: PlayerId): readonly Step<Effect>[];
  /** Lines for the top of the board, while the game is on. */
  boardText?(table: Table): Markdown;
  /** Adds to the game's own step for taking a seat. */
  joinStep?(context: RequestContext, participant: Participant, step: Step<Effect>): Step<Effect>;
  /** Ways on for a caller who has found no game. */
  buttonsWithoutGame?(context: RequestContext): readonly ScreenButton[];
  /** Gives what is to happen in place of an effect, whichever way that was asked for. */
  intercept?(context: RequestContext, effect: Effect): Exclude<Intent, Goto> | undefined;
  /** The texts, in English, that it ships for players to use. They are nobody's, so erasing spares them. */
  shippedTexts?(game: Game): readonly string[];
  /** Follows each logged action, in its transaction, and gives the table as it leaves it. */
  afterAction?(services: Services, table: Table, committed: Committed): Table;
  /**
   * What the bot might play next, best first. The first that the rules accept is played, and then
   * it is asked again. `run` is a person's action, and all that the bot has played since.
   */
  moves?(
    services: Services,
    table: Table,
    run: readonly Committed[],
    chance: Chance,
  ): Iterable<BotMove>;
}

/** Steps by where they are offered. One with a `disabledReason` is not offered. */
export interface TableSteps {
  /** Under **Story**: reading it, and telling it. */
  readonly story?: readonly Maybe<Step<Effect>>[];
  /** Under **My seat**: what concerns the caller alone. */
  readonly seat?: readonly Maybe<Step<Effect>>[];
  /** Under **Manage**: a host's or moderator's upkeep. */
  readonly manage?: readonly Maybe<Step<Effect>>[];
  /** Under **More** itself, which has to fit on a phone. */
  readonly buttons?: readonly Maybe<Step<Effect>>[];
  /** Only where the board, a panel or a command leads to them. */
  readonly linked?: readonly Maybe<Step<Effect>>[];
}

export interface BotMove {
  /** A stand-in, the guide, or `MINDER`. */
  readonly by: PlayerId;
  readonly action: TableAction;
}

/** An action that has just been saved. */
export interface Committed {
  readonly before: Table;
  readonly actor: Actor;
  readonly action: TableAction;
  readonly events: readonly LoggedEvent[];
}

/** One person's being erased from one table. It runs in a transaction, on the thread that answers. */
export interface Erasure extends Pick<ErasedWords, "player" | "withoutName"> {
  readonly services: Services;
  readonly table: Table;
  /** The names under which they were mentioned, for finding the texts that `withoutName` changes. */
  readonly names: readonly string[];
  /** Has these erased texts left out of news that is still to be shown. */
  dropFromNews(texts: readonly string[]): void;
  /** Does long work. Each `yield` ends a transaction, and play goes on, so `table` grows stale. */
  inSlices(work: Iterator<void>): void;
}

/** A finished table's being carried into its sequel, in the transaction that opens that. */
export interface Carrying {
  readonly context: RequestContext;
  readonly from: Table;
  readonly to: Table;
  /** The sequel's host, as the old table knows them. */
  readonly host: PlayerId;
  /** The sequel's people. `playerAcross` adds to them, and they are saved afterwards. */
  readonly members: Member[];
}
