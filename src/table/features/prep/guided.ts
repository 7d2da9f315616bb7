/** What an adventure needs before the guide can run it. */

import { present } from "../../../engine/controls.ts";
import type { Game } from "../../../engine/game.ts";
import type { PrepEntry, PrepKind } from "../../../engine/prep.ts";
import { isGuided } from "../../../engine/seats.ts";
import type { Markdown } from "../../../engine/text.ts";
import { bullets, lines, md, verbatim } from "../../../engine/text.ts";
import { plural } from "../../../engine/words.ts";
import type { Services } from "../../core/model/services.ts";
import type { Table } from "../../core/model/table.ts";
import { ENDING, HOOK, SCENE } from "../../core/reducer/desk-kinds.ts";
import { deskOf } from "./desk.ts";
import { isStoryOpen } from "./first-step.ts";
import { rollsKey, scriptOf } from "./script.ts";

/** Says what these entries lack, if anything. */
export function guardGuidedPack(game: Game, entries: readonly PrepEntry[]): Markdown | undefined {
  const has = ({ id }: PrepKind): boolean => entries.some(({ kind, text }) => kind === id && text);
  const scenes = entries.filter(({ kind }) => kind === SCENE.id);
  const unopened = scenes.filter(({ text }) => !text).length;
  const lacks = present([
    !has(HOOK) && md`a \`hook\` with a \`text\` to read out`,
    scenes.length === 0 && md`any \`scenes\``,
    unopened > 0 &&
      md`a \`text\` to open ${plural(unopened, "# of its scenes", "# of its scenes")}`,
    scenes.every((scene) => scriptOf(game, scene).rolls.length === 0) &&
      md`any \`${verbatim(rollsKey(game))}\` in its scenes, for the players to choose from`,
    !has(ENDING) && md`an \`ending\` with a \`text\` to read out`,
  ]);
  return lacks.length > 0
    ? lines(md`I can't guide that adventure, and nothing has changed. It lacks:`, bullets(lacks))
    : undefined;
}

/** Why a guided game can't begin with the desk that it has. */
export function guardGuidedStart(services: Services, table: Table): Markdown | undefined {
  if (!isGuided(table.match.state)) return undefined;
  if (isStoryOpen(table)) return md`I need an adventure to run. **My next step** offers mine.`;
  return guardGuidedPack(
    table.game,
    deskOf(services, table).map(({ entry }) => entry),
  );
}
