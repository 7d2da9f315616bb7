import type { Counter as AnyCounter } from "../../../engine/game.ts";
import { ATTRIBUTE_RANGE, ATTRIBUTES, DIFFICULTY, MOST } from "../content.ts";
import type { Foe, Kitty, State } from "../state.ts";
import type { MagicalKitties } from "../types.ts";
import { allAt, checkDefeat } from "./foes.ts";
import { owieLimitOf, trackIncapacity } from "./harm.ts";
import { settle } from "./settle.ts";

type Counter = AnyCounter<MagicalKitties>;

/** A counter, less what it shares with its owner's others. */
interface Correctable extends Pick<Counter, "key" | "detail" | "value" | "min" | "max" | "secret"> {
  write(value: number): void;
}

export function counters(state: State): Counter[] {
  return [
    ...state.kitties.flatMap((kitty) =>
      kittyNumbers(state, kitty).map(
        ({ write, ...rest }): Counter => ({
          ...rest,
          key: `${kitty.player}.${rest.key}`,
          owner: kitty.name,
          set: (value, context) => {
            trackIncapacity(kitty, context, () => write(value));
            settle(state, context);
          },
        }),
      ),
    ),
    ...state.foes.flatMap((foe) =>
      foeNumbers(foe).map(
        ({ write, ...rest }): Counter => ({
          ...rest,
          key: `f${foe.id}.${rest.key}`,
          owner: foe.name,
          set: (value, context) => {
            write(value);
            checkDefeat(foe, context);
            settle(state, context);
          },
        }),
      ),
    ),
  ];
}

function field<Key extends string>(
  holder: Record<Key, number>,
  key: Key,
  max: number,
  min = 0,
): Correctable {
  const write = (value: number): void => {
    holder[key] = value;
  };
  return { key, value: holder[key], min, max, write };
}

function owieLimit(holder: Kitty | Foe, value: number, max: number): Correctable {
  const write = (limit: number): void => {
    holder.owieLimit = limit;
  };
  return { key: "limit", value, min: 1, max, write };
}

function kittyNumbers(state: State, kitty: Kitty): Correctable[] {
  const limit = owieLimitOf(state, kitty);
  const { min, max } = ATTRIBUTE_RANGE;
  return [
    field(kitty, "owies", Math.max(limit, kitty.owies)),
    {
      ...field(kitty, "injuries", MOST.injuries),
      // An Injury that the GM adds was taken in this scene, and so can heal at its end.
      write: (value: number): void => {
        if (state.phase === "scene") kitty.freshInjuries += Math.max(0, value - kitty.injuries);
        kitty.injuries = value;
      },
    },
    field(kitty, "treats", MOST.treats),
    field(kitty, "freeTreats", MOST.treats),
    field(kitty, "bonusDice", MOST.extraDice),
    field(kitty, "penaltyDice", MOST.extraDice),
    field(kitty, "experience", MOST.experience),
    owieLimit(kitty, limit, MOST.owieLimit),
    ...ATTRIBUTES.map((each) => field(kitty.attributes, each, max, min)),
    ...kitty.powers.map((power) => ({
      key: `used${power.id}`,
      detail: power.name,
      value: Number(power.used),
      min: 0,
      max: 1,
      write: (value: number): void => {
        power.used = value > 0;
      },
    })),
  ];
}

function foeNumbers(foe: Foe): Correctable[] {
  const { min, max } = DIFFICULTY;
  if (foe.owieLimit === undefined) {
    const write = (value: number): void => {
      foe.difficulties = allAt(value);
    };
    const secret = foe.revealed.length === 0;
    return [{ key: "all", value: foe.difficulties.cute, min, max, secret, write }];
  }
  return [
    { ...field(foe, "owies", Math.max(foe.owieLimit, foe.owies)), secret: !foe.defeated },
    { ...owieLimit(foe, foe.owieLimit, MOST.foeOwieLimit), secret: true },
    ...ATTRIBUTES.map((each) => ({
      ...field(foe.difficulties, each, max, min),
      secret: !foe.revealed.includes(each),
    })),
  ];
}
