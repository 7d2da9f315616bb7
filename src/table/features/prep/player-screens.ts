/** What the players may see of a desk: what has been revealed, and ready-made characters. */

import { act, button, draft, menu, panel, redraft } from "../../../engine/controls.ts";
import type { Slot } from "../../../engine/desk-index.ts";
import type { Step } from "../../../engine/flow.ts";
import type { Game } from "../../../engine/game.ts";
import { fingerprint } from "../../../engine/json.ts";
import { guardName } from "../../../engine/seating.ts";
import { lines, md } from "../../../engine/text.ts";
import { t } from "../../../engine/words.ts";
import type { Effect } from "../../core/model/effect.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { CAST, kindNamed } from "../../core/reducer/desk-kinds.ts";
import { type Next, tableStep } from "../../core/request/table-step.ts";
import { type DeskItem, entriesAt, type Face, toldOf } from "./desk.ts";
import { contents } from "./desk-screens.ts";

/** Four menus' worth. */
const MOST_LISTED = 100;

/** The step **Who we have met**. There is none until something has been revealed. */
export function metStep(
  { services }: RequestContext,
  { game, table }: Participant,
): Step<Effect> | undefined {
  const { state } = table.match;
  const isMet = ({ kind, shown }: Slot): boolean =>
    shown === true && kindNamed(game, kind).use === "reveal";
  const inGame = (game.prep?.inGame?.(game.rules.view(state, undefined)) ?? []).filter(
    ({ kind }) => kind === CAST.id,
  );
  if (inGame.length === 0 && !state.desk?.some(isMet)) return undefined;
  return tableStep(STEP.met, t`Who we have met`, () => {
    const faces = [...toldOf(services, table, isMet), ...inGame]
      .map(({ kind, name, text }): Face => ({ kind, name, text }))
      .slice(0, MOST_LISTED);
    return draft("", (key) => metPanel(game, faces, key));
  });
}

function metPanel(game: Game, faces: readonly Face[], key: string): Next {
  const keyed = new Map(faces.map((face) => [fingerprint([face.kind, face.name], 6), face]));
  const face = keyed.get(key);
  const page = face
    ? { title: `${kindNamed(game, face.kind).icon} ${face.name}`, text: lines(face.text) }
    : { title: t`Who we have met`, sections: contents(game, faces) };
  return panel(page, [
    menu(
      "who",
      t`Look up…`,
      [...keyed],
      ([value, { name, kind }]) => ({
        value,
        label: name,
        description: kindNamed(game, kind).label,
      }),
      ([value]) => redraft(value),
    ),
  ]);
}

/** Adds a pack's characters to the game's own ways of joining. */
export function withReadyMade(
  { services }: RequestContext,
  { game, table }: Participant,
  step: Step<Effect>,
): Step<Effect> {
  const isCharacter = ({ kind }: Slot): boolean => kindNamed(game, kind).use === "character";
  if (!table.match.state.desk?.some(isCharacter)) return step;
  const open = (): Next => {
    const flow = step.open();
    const playing = game.rules.characters(table.match.state);
    const free = entriesAt(services, table, isCharacter).filter(
      ({ entry }) => !guardName(playing, entry.name),
    );
    if (flow.kind !== "panel" || free.length === 0) return flow;
    return panel(flow.page, [
      ...flow.controls,
      button("pack", t`Made for this adventure`, "blue", () => readyMadePanel(free)),
    ]);
  };
  return { ...step, open };
}

function readyMadePanel(free: readonly DeskItem[]): Next {
  const sheetPanel = ({ kind, entry }: DeskItem): Next =>
    panel({ title: entry.name, text: kind.details?.(entry) }, [
      kind.action &&
        button("take", t`Play ${entry.name}`, "green", () => act(kind.action?.(entry) as Effect)),
    ]);
  return panel({ title: t`Made for this adventure`, text: md`Choose one to see its sheet.` }, [
    menu(
      "who",
      t`Look at…`,
      free,
      ({ id, entry }) => ({ value: String(id), label: entry.name }),
      sheetPanel,
    ),
  ]);
}
