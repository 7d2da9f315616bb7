import type { z } from "zod";
import type { Chance } from "./chance.ts";
import type { Flow, Option, Step } from "./flow.ts";
import type { HouseRule } from "./house-rules.ts";
import type { News, Page, Topic } from "./page.ts";
import type { BaseState, BaseView, PlayerId, Prompt } from "./seats.ts";
import type { Markdown } from "./text.ts";

/** A game's vocabulary. States, actions and events are stored, so they are plain JSON. */
export interface GameTypes {
  readonly state: BaseState;
  readonly action: { readonly type: string };
  readonly event: { readonly type: string };
  readonly refusal: { readonly why: string };
  readonly view: BaseView;
}

/** All that a rule may know of, or do to, the world outside its state. */
export interface RuleContext<T extends GameTypes> {
  readonly actor: PlayerId;
  /** The actor has Manage Channels, and may end the game as a host would. */
  readonly moderator: boolean;
  readonly away: readonly PlayerId[];
  /** The id for any question that this action opens. */
  readonly prompt: Prompt;
  readonly chance: Chance;
  emit(event: T["event"]): void;
  /** An event for one player alone. They read it as the receipt of their own action. */
  emitTo(player: PlayerId, event: T["event"]): void;
  /** Stops the action. Nothing that it changed is kept. */
  refuse(refusal: T["refusal"]): never;
  /** Stops the action if there is a refusal. */
  forbid(refusal: T["refusal"] | undefined): void;
}

/** Each rule changes a private copy of the state, which is kept only if the rule does not refuse. */
export interface Rules<T extends GameTypes> {
  /** Raise it when the same actions would play out differently, so old records are not replayed. */
  readonly version: number;
  readonly state: z.ZodType<T["state"]>;
  /** Entry `n` turns a state stored in format `n + 1` into the next. Add to it; never edit it. */
  readonly upgrades: readonly ((stored: unknown) => unknown)[];
  readonly action: z.ZodType<T["action"]>;
  open(base: BaseState): T["state"];
  act(state: T["state"], action: T["action"], context: RuleContext<T>): void;
  /** Those who hold a seat. A host who only runs the game is not among them. */
  players(state: T["state"]): readonly PlayerId[];
  /** Frees a seat in any phase, and settles whatever waited for it. It never refuses. */
  leave(state: T["state"], player: PlayerId, context: RuleContext<T>): void;
  /** Settles one thing that play waits on this player for. False, with no change, if it can't. */
  skip(state: T["state"], player: PlayerId, context: RuleContext<T>): boolean;
  /** Every number that the host may correct. */
  counters(state: T["state"]): readonly Counter<T>[];
  /** Names what one viewer may see. Screens are made from this, never from the state. */
  view(state: T["state"], viewer: PlayerId | undefined): T["view"];
}

export interface Counter<T extends GameTypes> {
  /** Letters, digits, `.` and `-`; at most 24. */
  readonly key: string;
  /** Whose it is, as plain text: a character's name. */
  readonly owner: string;
  readonly name: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  /** The table is told of a correction, but not of the numbers. */
  readonly secret?: boolean;
  set(value: number, context: RuleContext<T>): void;
}

/** What lies beyond this table. */
export interface OtherTables<T extends GameTypes> {
  /** The viewer's own views of other tables of this game in the server, newest first. It is a query. */
  elsewhere(): readonly T["view"][];
}

export interface Screens<T extends GameTypes> {
  /** Where play stands, from the public view. The table adds the buttons and "waiting for". */
  board(view: T["view"]): Page;
  /** What this viewer may do now. Someone with no seat has steps too, such as joining. */
  steps(view: T["view"], otherTables: OtherTables<T>): readonly Step<T["action"]>[];
  /** The id of the step whose panel is kept current in this viewer's DMs, if there is one. */
  direct?(view: T["view"]): string | undefined;
  /** Events stay in the log, so each holds all that its words need, and keeps its shape. */
  news(event: T["event"]): News;
  /** The cause, and what to do instead. */
  explain(refusal: T["refusal"]): Markdown;
  /** What the actor did, giving no secret away: "sealed a bid". */
  describe(type: T["action"]["type"]): string;
}

/** The commands that every game answers. Each gives an action, a refusal or a step to go to. */
export interface SharedCommands<T extends GameTypes> {
  /** Suggestions for `/join character`. The table adds `random`. */
  characters(view: T["view"]): readonly Option[];
  join(view: T["view"], character: string | undefined, name: string | undefined): CommandIntent<T>;
  begin(view: T["view"]): CommandIntent<T>;
  /** Starts the game's own ending. */
  end(view: T["view"]): CommandIntent<T>;
  sheet(view: T["view"], player: PlayerId | undefined): CommandIntent<T>;
  startScene(view: T["view"], title: string | undefined): CommandIntent<T>;
  joinScene(view: T["view"]): CommandIntent<T>;
  endScene(view: T["view"]): CommandIntent<T>;
}

export type CommandIntent<T extends GameTypes> = Extract<
  Flow<T["action"]>,
  { kind: "act" | "refuse" | "goto" }
>;

export interface Game<T extends GameTypes = GameTypes> {
  /** Stored with every table, so it never changes. */
  readonly id: string;
  readonly title: string;
  /** "By whom", for the lobby, help and journal. */
  readonly credit: string;
  /** The stripe beside its pages, as 0xRRGGBB. */
  readonly colour: number;
  /** What the game calls its host. */
  readonly hostTitle: string;
  /**
   * A host who plays may hold a seat, and sees no more than any player. One who does not gives up
   * their seat on becoming host, and may see the game's secrets.
   */
  readonly hostPlays: boolean;
  readonly houseRules: readonly HouseRule[];
  readonly rules: Rules<T>;
  readonly screens: Screens<T>;
  readonly commands: SharedCommands<T>;
  readonly help: readonly Topic[];
}
