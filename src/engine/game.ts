/** The contract between a game and the table. A game states only what it uses. */

import type * as z from "zod";
import type { Authorship } from "./authorship.ts";
import { type CastCharacter, type CastMember, castCharacter, withMetCast } from "./cast.ts";
import type { Chance } from "./chance.ts";
import type { Private } from "./desk-index.ts";
import type { Act, Goto, Option, Refuse, Step } from "./flow.ts";
import type { HouseRule } from "./house-rules.ts";
import type { News, Page, Topic } from "./page.ts";
import type { MapPicture } from "./picture.ts";
import type { Prep } from "./prep.ts";
import type { SeatRefusal, Seats } from "./seating.ts";
import type { BaseState, BaseView, Character, PlayerId, Prompt } from "./seats.ts";
import type { Sequel } from "./sequel.ts";
import type { StandIns } from "./stand-ins.ts";
import type { Beat } from "./story.ts";
import type { Markdown } from "./text.ts";
import type { Plain } from "./words.ts";

/**
 * The number of today's rules, which is logged with every action. Raise it when the same action would
 * play out differently, and put the difference in the game's `older-rules.ts`, so that records replay.
 */
export const RULES_VERSION = 4;

/** The id of the step by which someone takes a seat. */
export const JOIN = "join";

/**
 * The types that a game supplies. States, actions and events are stored, so they are plain JSON.
 */
export interface GameTypes {
  readonly state: BaseState;
  readonly character: Character;
  readonly action: { readonly type: string };
  readonly event: { readonly type: string };
  readonly refusal: { readonly why: string };
  readonly view: BaseView;
}

/** All that a rule may know of, or do to, the world outside its state. */
export interface RuleContext<T extends Pick<GameTypes, "event" | "refusal">> {
  readonly actor: PlayerId;
  /** The actor has Manage Channels, and may end the game as a host would. */
  readonly moderator: boolean;
  readonly away: readonly PlayerId[];
  /** The id for any question that this action opens. */
  readonly prompt: Prompt;
  /** `RULES_VERSION`, unless an older action is being replayed. Only `older-rules.ts` reads it. */
  readonly version: number;
  readonly chance: Chance;
  emit(event: T["event"]): void;
  /** An event for one player alone. They read it as the receipt of their own action. */
  emitTo(player: PlayerId, event: T["event"]): void;
  /** Stops the action. Nothing that it changed is kept. */
  refuse(refusal: T["refusal"] | SeatRefusal): never;
  /** Stops the action if there is a refusal. */
  forbid(refusal: T["refusal"] | SeatRefusal | undefined): void;
}

/**
 * A game's rules. Each rule changes a private copy of the state, which is kept only if the rule
 * does not refuse.
 */
export interface Rules<T extends GameTypes> {
  readonly state: z.ZodType<T["state"]>;
  readonly action: z.ZodType<T["action"]>;
  readonly event: z.ZodType<T["event"]>;
  readonly upgrades?: Upgrades;
  open(base: Omit<BaseState, "kept">): T["state"];
  act(state: T["state"], action: T["action"], context: RuleContext<T>): void;
  /** Names what one viewer may see. Screens are made from this, never from the state. */
  view(state: T["state"], viewer: PlayerId | undefined): T["view"];
  /** The characters in play, one for each player. */
  characters(state: T["state"]): readonly T["character"][];
  /** Those who hold a seat, if one can be held without a character. */
  players?(state: T["state"]): readonly PlayerId[];
  /** Frees a seat in any phase, and settles whatever waited for it. The table keeps the character. */
  leave(state: T["state"], player: PlayerId, context: RuleContext<T>): void;
  /** The seat that an action of the game's own frees, which an undo of it gives back. */
  unseats?(action: T["action"]): PlayerId | undefined;
  /** Seats a kept character again. The table has checked the seat and the name, and tells the channel. */
  restore(state: T["state"], character: T["character"], context: RuleContext<T>): void;
  /** Settles one thing that play waits on this player for. False, with no change, if it can't. */
  skip?(state: T["state"], player: PlayerId, context: RuleContext<T>): boolean;
  /** What the state holds of a host's preparation. The table says who knows each, and `view` keeps to that. */
  preparation?(state: T["state"]): readonly Private[];
  /** Every number that the host may correct. */
  counters?(state: T["state"]): readonly Counter<T>[];
}

/** Reads a state, action or event that was stored in an older shape. */
export interface Upgrades {
  /** Entry `n` turns a state stored in format `n + 1` into the next. Add to it; never edit it. */
  readonly state?: readonly ((stored: unknown) => unknown)[];
  /** Gives a logged action or event in today's shape, and leaves alone one that has it already. */
  action?(stored: unknown): unknown;
  event?(stored: unknown): unknown;
}

export interface Counter<T extends Pick<GameTypes, "event" | "refusal">> {
  /** Names the number, in at most 24 letters, digits, `.` and `-`. `counterLabel` words it. */
  readonly key: string;
  /** The name of the character whose it is. */
  readonly owner?: string | undefined;
  /** A player's own word that tells it from others with the same label. */
  readonly detail?: string | undefined;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  /** The table is told of a correction, but not of the numbers. */
  readonly secret?: boolean;
  set(value: number, context: RuleContext<T>): void;
}

export interface OtherTable<T extends GameTypes> {
  /** Names the table. It is fit for a control, and never reused. */
  readonly id: string;
  /** A link to its channel, for a page's text. */
  readonly channel: Markdown;
  /** The viewer's own view of it. */
  readonly view: T["view"];
  /** When the viewer last played in that seat, ever or before a position. It is a query. */
  playedAt(before?: Prompt): number | undefined;
}

/** The viewer's other tables of this game in the server, the latest played first. It is a query. */
export type OtherTables<T extends GameTypes> = () => readonly OtherTable<T>[];

/** What an action would cost. Whichever way it is asked for, its actor must agree to this first. */
export interface Warning {
  /** A question, as plain text. */
  readonly title: Plain;
  /** Names what will be lost. If these words change before the answer, the actor is asked again. */
  readonly text: Markdown;
  /** What the red button says. */
  readonly label: Plain;
}

/** A panel that is kept current in each player's DMs. */
export interface DmScreen<T extends GameTypes> {
  /** The id of the step that opens it, if this viewer has one now. */
  step(view: T["view"]): string | undefined;
  /** What the DM says once there is none. */
  readonly empty: Markdown;
  /** Where to look instead, for a player whose DMs are closed. */
  readonly closed: Markdown;
}

export interface Spoken<Action> {
  readonly text: string;
  readonly rest: Action;
}

export interface Screens<T extends GameTypes> {
  /** Where play stands, from the public view. The table adds the buttons and "waiting for". */
  board(view: T["view"]): Page;
  /** What this viewer may do now. Someone with no seat has steps too, such as `JOIN`. */
  steps(view: T["view"], otherTables: OtherTables<T>): readonly Step<T["action"]>[];
  /** Puts an event into words. Events stay in the log, so each holds all that its words need. */
  news(event: T["event"]): News;
  /** Words a run of events in one message, where that should be shorter than each in turn. */
  compose?(events: readonly T["event"][]): readonly News[];
  /**
   * How the journal and the storybook tell a public event. With no beats, it is left out. With no
   * answer, its news is an aside.
   */
  story?(event: T["event"], latest: T["view"]): readonly Beat[] | undefined;
  /** The map for the front of the storybook, from the public view. */
  map?(view: T["view"]): MapPicture | undefined;
  /** Words a refusal: its cause, and what to do instead. */
  explain(refusal: T["refusal"]): Markdown;
  /** What the actor did, giving no secret away: "{who} sealed a bid." */
  actionLabel(type: T["action"]["type"]): Plain;
  /**
   * The warning that an action needs, if any. It is asked only of an action that the rules would
   * accept.
   */
  stakes?(view: T["view"], action: T["action"]): Warning | undefined;
  /**
   * The warning for the host's moving on without a player, and below, for their correcting a
   * number.
   */
  skipStakes?(view: T["view"], player: PlayerId): Warning | undefined;
  counterStakes?(view: T["view"], key: string, value: number): Warning | undefined;
  counterLabel?(key: string): Plain;
  /**
   * Who can appear: the players' characters, which come from the table since a view need not hold
   * those it keeps, and then the others whom this viewer may know of. Read it through `castOf`.
   */
  cast?(view: T["view"], characters: readonly CastCharacter<T["character"]>[]): CastMember[];
  /** Who runs the scene, from the public view, if not the host. They speak for the world. */
  sceneRunner?(view: T["view"]): PlayerId | undefined;
  /** The same from the log: who runs the scene after an event that changes that, with `null` for nobody. */
  sceneRunnerAfter?(event: T["event"]): PlayerId | null | undefined;
  /** The words of an action that tells something, such as an epilogue, and that action without them. They become a line of speech. */
  speechIn?(action: T["action"]): Spoken<T["action"]> | undefined;
  readonly dm?: DmScreen<T>;
}

/** What the commands that all games share mean in this one. One left out says that it does not apply. */
export interface SharedCommands<T extends GameTypes> {
  /** Suggestions for `/join character`. The table adds `random`, and the characters that it keeps. */
  characters?(view: T["view"]): readonly Option[];
  join(view: T["view"], character: string | undefined, name: string | undefined): CommandIntent<T>;
  begin(view: T["view"]): CommandIntent<T>;
  /** Starts the game's own ending. Without one, `/game end` offers to stop where play is. */
  end?(view: T["view"]): CommandIntent<T>;
  sheet?(view: T["view"], player: PlayerId | undefined): CommandIntent<T>;
  startScene?(view: T["view"], title: string | undefined): CommandIntent<T>;
  joinScene?(view: T["view"]): CommandIntent<T>;
  endScene?(view: T["view"]): CommandIntent<T>;
}

/** An action, a refusal or a step to go to. */
export type CommandIntent<T extends Pick<GameTypes, "action">> = Act<T["action"]> | Refuse | Goto;

export interface Game<T extends GameTypes = GameTypes> {
  /** Names the game. It is stored with every table, so it never changes. */
  readonly id: string;
  /** Its published name, which is not translated. */
  readonly title: string;
  /** "By whom", for the lobby, help and journal. */
  readonly credit: Plain;
  /** The stripe beside its pages, as 0xRRGGBB. */
  readonly colour: number;
  /** What the game calls its host. */
  readonly hostTitle: Plain;
  readonly seats: Seats;
  readonly houseRules?: readonly HouseRule[];
  readonly rules: Rules<T>;
  readonly screens: Screens<T>;
  readonly commands: SharedCommands<T>;
  readonly prep?: Prep<T["view"], T["action"], T["event"]>;
  readonly authorship?: Authorship<T["action"], T["view"]>;
  /** Without this, only people take its seats. */
  readonly standIns?: StandIns<T["view"], T["action"], T["event"]>;
  readonly help?: readonly Topic[];
  /** Topics that only this table has, such as its homebrew. */
  tableHelp?(view: T["view"]): readonly Topic[];
  readonly sequel?: Sequel<T["state"], T["character"], T["action"]>;
}

/** Those who hold a seat. A host who only runs the game is not among them. */
export function playersOf({ rules }: Game, state: BaseState): readonly PlayerId[] {
  return rules.players?.(state) ?? rules.characters(state).map(({ player }) => player);
}

export function counterLabel({ screens }: Game, key: string): Plain {
  return screens.counterLabel?.(key) ?? key;
}

/** Everyone whom this viewer may know of, those in play first. The narrator is not among them. */
export function castOf(
  { rules, screens }: Game,
  state: BaseState,
  viewer: PlayerId | undefined,
): CastMember[] {
  const characters = [
    ...rules.characters(state).map((character) => castCharacter(character, "playing")),
    ...state.kept.map(({ character }) => castCharacter(character, "kept")),
  ];
  const own =
    screens.cast?.(rules.view(state, viewer), characters) ?? characters.map(({ member }) => member);
  return withMetCast(own, state);
}
