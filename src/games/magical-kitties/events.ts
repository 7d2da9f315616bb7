import type { PlayerId } from "../../engine/seats.ts";
import type { Attribute, Attributes, Feat } from "./content.ts";
import type { Pool } from "./rules/pool.ts";
import type { Foe } from "./state.ts";

/** Kitties and foes go by the name that they had at the time. */
export type Event = KittyEvent | CheckEvent | EffectEvent | StoryEvent;

export type KittyEvent =
  | { type: "joined"; player: PlayerId; kitty: string; brought: boolean; late: boolean }
  | { type: "described"; was: string; kitty: string; look: string; human: string }
  | { type: "traits-changed"; kitty: string; talents: string[]; flaw: string }
  | { type: "numbers-changed"; kitty: string; attributes: Attributes; owieLimit: number }
  | { type: "power-changed"; kitty: string; power: string; heals: boolean; features: string[] }
  | { type: "power-dropped"; kitty: string; power: string };

export type CheckEvent =
  | {
      type: "called";
      kitty?: string;
      attribute: Attribute;
      foe?: string;
      difficulty?: number;
      goal?: string;
    }
  | { type: "passed"; kitty: string }
  | {
      type: "rolled";
      kitty: string;
      pool: Pool;
      borrowed?: string;
      difficulty: number;
      foe?: string;
      goal?: string;
      dice: number[];
    }
  | {
      type: "rerolled";
      kitty: string;
      free: boolean;
      count: number;
      difficulty: number;
      dice: number[];
    }
  /** A count, since erasing a player who once wrote "failure" would erase a result's name too. */
  | { type: "resolved"; kitty: string; successes: number; experience: boolean }
  | { type: "suggested"; kitty: string; text: string }
  | { type: "ruled"; kitty: string; text: string; approved: boolean };

export type EffectEvent =
  | { type: "reacted"; foe: string; text: string }
  | { type: "owie"; kitty: string; owies: number; limit: number }
  | { type: "threatened"; kitty: string }
  | { type: "injured"; kitty: string; injuries: number }
  | { type: "injury-avoided"; kitty: string; free: boolean }
  | { type: "incapacitated"; kitty: string }
  | { type: "recovered"; kitty: string }
  | { type: "healed"; kitty: string; owies: number; injuries: number }
  | { type: "healing-power"; kitty: string; power: string; borrowed?: string }
  | { type: "all-shrugged" }
  | { type: "sticky"; kitty: string; text?: string }
  | { type: "unable"; kitty: string }
  | { type: "freed"; kitty: string }
  | { type: "penalty"; kitty: string }
  | { type: "flaw"; kitty: string; flaw: string }
  | { type: "mishap"; kitty: string; text: string }
  | { type: "friend-die"; kitty: string; friend: string }
  | { type: "all-dice"; kitty: string }
  | { type: "second-goal"; kitty: string; text?: string }
  | { type: "free-treat"; kitty: string }
  | { type: "borrowed"; kitty: string; free: boolean; power: string; feature: string }
  | { type: "story"; kitty: string; free: boolean; text: string }
  | { type: "awarded"; kitties: string[] }
  | { type: "foe-added"; foe: string; kind: Foe["kind"] }
  | { type: "foe-edited"; was: string; foe: string }
  | { type: "foe-owie"; foe: string; owies: number }
  | { type: "foe-healed"; foe: string; owies: number }
  | { type: "held-off"; foe: string }
  | { type: "released"; foe: string }
  | { type: "defeated"; foe: string }
  | { type: "foe-returned"; foe: string }
  | { type: "foe-removed"; foe: string; kind: Foe["kind"] };

export type StoryEvent =
  | { type: "episode-opened"; number: number; title: string; treats: number; kept: boolean }
  | { type: "reset"; healed: boolean }
  | { type: "scene-opened"; episode: number; number: number; title: string }
  | { type: "episode-named"; number: number; title: string }
  | { type: "scene-named"; number: number; title: string }
  | { type: "scene-ended"; number: number; healed: string[] }
  | { type: "episode-ended"; number: number }
  | { type: "last-episode" }
  | { type: "experience"; feats: Feat[] }
  | { type: "finished" };

export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
