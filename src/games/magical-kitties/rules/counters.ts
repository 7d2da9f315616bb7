import type { Counter as AnyCounter } from "../../../engine/game.ts";
import { ATTRIBUTE_NAMES, ATTRIBUTE_RANGE, ATTRIBUTES, DIFFICULTY, MOST } from "../content.ts";
import type { Foe, Kitty, State } from "../state.ts";
import type { MagicalKitties } from "../types.ts";
import { allAt, reckon } from "./foes.ts";
import { owieLimitOf, watching } from "./harm.ts";
import { settle } from "./settle.ts";

type Counter = AnyCounter<MagicalKitties>;

/** A counter, less what it shares with its owner's others. */
interface Dial extends Pick<Counter, "key" | "value" | "min" | "max" | "secret"> {
  name: string;
  write(value: number): void;
}

export function counters(state: State): Counter[] {
  return [
    ...state.kitties.flatMap((kitty) =>
      kittyDials(state, kitty).map(
        ({ write, ...dial }): Counter => ({
          ...dial,
          key: `${kitty.player}.${dial.key}`,
          owner: kitty.name,
          set: (value, context) => {
            watching(kitty, context, () => write(value));
            settle(state, context);
          },
        }),
      ),
    ),
    ...state.foes.flatMap((foe) =>
      foeDials(foe).map(
        ({ write, ...dial }): Counter => ({
          ...dial,
          key: `f${foe.id}.${dial.key}`,
          owner: foe.name,
          set: (value, context) => {
            write(value);
            reckon(foe, context);
            settle(state, context);
          },
        }),
      ),
    ),
  ];
}

function dial<Key extends string>(
  holder: Record<Key, number>,
  key: Key,
  name: string,
  max: number,
  min = 0,
): Dial {
  const write = (value: number): void => {
    holder[key] = value;
  };
  return { key, name, value: holder[key], min, max, write };
}

function limitDial(holder: Kitty | Foe, value: number, max: number): Dial {
  const write = (limit: number): void => {
    holder.owieLimit = limit;
  };
  return { key: "limit", name: "Owie Limit", value, min: 1, max, write };
}

function kittyDials(state: State, kitty: Kitty): Dial[] {
  const limit = owieLimitOf(state, kitty);
  const { min, max } = ATTRIBUTE_RANGE;
  return [
    dial(kitty, "owies", "Owies", Math.max(limit, kitty.owies)),
    {
      ...dial(kitty, "injuries", "Injuries", MOST.injuries),
      // An Injury that the GM adds was taken in this scene, and so can heal at its end.
      write: (value: number): void => {
        if (state.phase === "scene") kitty.freshInjuries += Math.max(0, value - kitty.injuries);
        kitty.injuries = value;
      },
    },
    dial(kitty, "treats", "Treats", MOST.treats),
    dial(kitty, "freeTreats", "free Treats", MOST.treats),
    dial(kitty, "bonusDice", "bonus dice", MOST.extraDice),
    dial(kitty, "penaltyDice", "penalty dice", MOST.extraDice),
    dial(kitty, "experience", "experience", MOST.experience),
    limitDial(kitty, limit, MOST.owieLimit),
    ...ATTRIBUTES.map((each) => dial(kitty.attributes, each, ATTRIBUTE_NAMES[each], max, min)),
    ...kitty.powers.map((power) => ({
      key: `used${power.id}`,
      name: `power ${kitty.powers.indexOf(power) + 1} used this scene`,
      value: Number(power.used),
      min: 0,
      max: 1,
      write: (value: number): void => {
        power.used = value > 0;
      },
    })),
  ];
}

function foeDials(foe: Foe): Dial[] {
  const { min, max } = DIFFICULTY;
  if (foe.owieLimit === undefined) {
    const write = (value: number): void => {
      foe.difficulties = allAt(value);
    };
    const secret = foe.revealed.length === 0;
    return [
      { key: "all", name: "difficulty", value: foe.difficulties.cute, min, max, secret, write },
    ];
  }
  return [
    { ...dial(foe, "owies", "Owies", Math.max(foe.owieLimit, foe.owies)), secret: !foe.defeated },
    { ...limitDial(foe, foe.owieLimit, MOST.foeOwieLimit), secret: true },
    ...ATTRIBUTES.map((each) => ({
      ...dial(foe.difficulties, each, `${ATTRIBUTE_NAMES[each]} difficulty`, max, min),
      secret: !foe.revealed.includes(each),
    })),
  ];
}
