/** The desk's forms for what happens in a scene, and for a counter's numbers. */

import { choiceField, present, textField } from "../../../engine/controls.ts";
import type { Game } from "../../../engine/game.ts";
import { fingerprint } from "../../../engine/json.ts";
import type { EntryForm, PrepEntry } from "../../../engine/prep.ts";
import { SCRIPT_LIMITS } from "../../../engine/script.ts";
import { bullets, clip, joined, lines, type Markdown, md } from "../../../engine/text.ts";
import { linesOf } from "../../../engine/user-text.ts";
import { type Plain, t } from "../../../engine/words.ts";
import { COUNTER, SCENE } from "../../core/reducer/desk-kinds.ts";
import { sizeField } from "./counter-screens.ts";
import { type CounterEntry, isTarget, lookUp, rollsKey, scriptOf, type Target } from "./script.ts";

const ONE_MENU = 25;

/** A scene's script or a counter's size, in words. */
export function scriptDetails(game: Game, entry: PrepEntry): Markdown {
  if (entry.kind === COUNTER.id) {
    const { size, "per-player": each } = entry as CounterEntry;
    return each
      ? md`🔒 It fills at ${size}, and ${each} more for each player.`
      : md`🔒 It fills at ${size}.`;
  }
  const { brings = [], rolls, next = [] } = scriptOf(game, entry);
  return lines(
    brings.length > 0 && md`🔒 It brings on: ${clip(brings.join(", "), 300)}`,
    bullets(
      rolls.map((roll) => joined(" · ", [roll.goal, game.prep?.direction?.rolls?.details(roll)])),
    ),
    next.length > 0 && md`🔒 It leads to: ${next.join(", ")}`,
  );
}

export function scriptForms(
  game: Game,
  entries: readonly PrepEntry[],
  entry: PrepEntry,
): EntryForm[] {
  if (entry.kind === COUNTER.id)
    return [
      {
        key: "size",
        title: t`Its size`,
        fields: [sizeField((entry as CounterEntry).size)],
        read: ({ text }) => ({ size: Number(text("size")) }),
      },
    ];
  return entry.kind === SCENE.id
    ? present([happeningsForm(game, entries, entry), rollForm(game, entry)])
    : [];
}

function happeningsForm(game: Game, entries: readonly PrepEntry[], scene: PrepEntry): EntryForm {
  const script = scriptOf(game, scene);
  const keyOf = ({ name }: { name: string }): string => fingerprint(name, 6);
  const lists = (
    [
      ["brings", "cast", t`Who and what does it bring on?`],
      ["counters", "counter", t`Which counters run in it?`],
      ["next", "scene", t`Which scenes may follow?`],
    ] as const satisfies readonly (readonly [string, Target, Plain])[]
  ).map(([key, target, label]) => {
    const chosen = (script[key] ?? []).flatMap((name) => lookUp(game, entries, target, name) ?? []);
    const all = [
      ...chosen,
      ...entries.filter((each) => each !== scene && isTarget(game, each, target)),
    ];
    const names = [...new Set(all.map(({ name }) => name))].slice(0, ONE_MENU);
    const options = names.map((name) => ({
      value: keyOf({ name }),
      label: name,
      chosen: chosen.some((each) => each.name === name),
    }));
    return {
      key,
      names,
      field: choiceField({
        key,
        label,
        options,
        min: 0,
        max: Math.min(names.length, SCRIPT_LIMITS[key]),
      }),
    };
  });
  const rolls = script.rolls.map((roll) => ({
    value: fingerprint(roll, 6),
    label: roll.goal,
    chosen: true,
  }));
  return {
    key: "happens",
    title: t`What happens`,
    fields: present([
      ...lists.map(({ names, field }) => names.length > 0 && field),
      rolls.length > 0 &&
        choiceField({
          key: "rolls",
          label: t`Untick any to drop`,
          options: rolls.filter(
            ({ value }, at) => rolls.findIndex((it) => it.value === value) === at,
          ),
          min: 0,
          max: new Set(rolls.map(({ value }) => value)).size,
        }),
      textField({
        ...{
          key: "complications",
          label: t`Complications, one a line`,
          example: t`A slate slides off the roof`,
        },
        ...{
          limit: SCRIPT_LIMITS.complications * (SCRIPT_LIMITS.complication + 1),
          long: true,
          optional: true,
        },
        value: script.complications.join("\n") || undefined,
      }),
    ]),
    read: ({ text, choices }) => {
      const some = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);
      return {
        ...Object.fromEntries(
          lists.map(({ key, names }) => [
            key,
            some(names.filter((name) => choices(key).includes(keyOf({ name })))),
          ]),
        ),
        ...(rolls.length > 0 && {
          [rollsKey(game)]: some(
            script.rolls.filter((roll) => choices("rolls").includes(fingerprint(roll, 6))),
          ),
        }),
        complications: some(linesOf(text("complications"))),
      };
    },
  };
}

function rollForm(game: Game, scene: PrepEntry): EntryForm | undefined {
  const kind = game.prep?.direction?.rolls;
  const { rolls } = scriptOf(game, scene);
  if (!kind || rolls.length >= SCRIPT_LIMITS.rolls) return undefined;
  const words = { limit: SCRIPT_LIMITS.words, long: true, optional: true };
  return {
    key: "roll",
    title: kind.addLabel,
    fields: [
      textField({
        key: "goal",
        label: t`What is it for?`,
        example: t`Cross the wet tiles`,
        limit: SCRIPT_LIMITS.goal,
      }),
      ...kind.questions,
      textField({
        key: "success",
        label: t`What is read out if it succeeds`,
        example: t`You reach the chimney, dry and smug`,
        ...words,
      }),
      textField({
        key: "failure",
        label: t`What is read out if it fails`,
        example: t`You arrive by way of the gutter`,
        ...words,
      }),
    ],
    read(answers) {
      const [success, failure] = ["success", "failure"].map(
        (key) => answers.text(key) || undefined,
      );
      return {
        [kind.key]: [
          ...rolls,
          { goal: answers.text("goal"), ...kind.read(answers), success, failure },
        ],
      };
    },
  };
}
