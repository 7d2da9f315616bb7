/** Choosing, previewing and saving packs. */

import { button, chosen, goto, menu, panel, refuse } from "../../../engine/controls.ts";
import type { Goto, Step } from "../../../engine/flow.ts";
import { named } from "../../../engine/names.ts";
import type { Page } from "../../../engine/page.ts";
import { SCENE_CARD } from "../../../engine/plan.ts";
import { PREP, type PrepKind } from "../../../engine/prep.ts";
import type { ScreenButton } from "../../../engine/screen.ts";
import { GUIDE, isGuided } from "../../../engine/seats.ts";
import { bullets, clip, lines, type Markdown, md, paragraphs } from "../../../engine/text.ts";
import { spellings, t } from "../../../engine/words.ts";
import { tableButton } from "../../core/board/board.ts";
import { atTable, type Effect } from "../../core/model/effect.ts";
import type { Changes } from "../../core/model/operation.ts";
import type { Participant, RequestContext } from "../../core/model/request.ts";
import type { Services } from "../../core/model/services.ts";
import { STEP } from "../../core/model/step-ids.ts";
import { languageAt, type Table } from "../../core/model/table.ts";
import type { ActionOf } from "../../core/reducer/actions.ts";
import { forbid, refuseWith } from "../../core/reducer/context.ts";
import { HOOK, isSameEntry, kindNamed, withLocalName } from "../../core/reducer/desk-kinds.ts";
import { typedLanguages } from "../../core/request/context.ts";
import { actionBasis, saveDraft } from "../../core/request/drafts.ts";
import { tableOperation } from "../../core/request/operations.ts";
import {
  guardHost,
  guardNotOver,
  guardRunner,
  type Next,
  tableStep,
} from "../../core/request/table-step.ts";
import { prepare } from "../../core/storage/commit.ts";
import { deskOf, displacedBy, loadAction } from "./desk.ts";
import { contents } from "./desk-screens.ts";
import { guardGuidedPack } from "./guided.ts";
import { type Pack, titleOf } from "./pack-format.ts";
import { mistakeLines, readPack } from "./pack-reader.ts";
import type { ShelvedPack } from "./shelf.ts";
import { shelfOf } from "./shelf.ts";

const MOST_MISTAKES = 10;
const LONGEST_BLURB = 400;

export function packsStep(context: RequestContext, participant: Participant): Step<Effect> {
  const refusal = guardLoad(participant);
  return tableStep(
    STEP.packs,
    t`Adventures and packs`,
    () => shelfPanel(context, participant),
    refusal,
  );
}

function shelfPanel(context: RequestContext, { game, table, members }: Participant): Next {
  const page = isGuided(table.match.state)
    ? {
        title: t`Which adventure shall I run?`,
        text: md`Choose one to read how it starts. For a file of your own, use \`/pack load\`.`,
      }
    : {
        title: t`Adventures and packs`,
        text: md`Choose one to see what it brings. For a file of your own, use \`/pack load\`.`,
      };
  const shelf = shelfOf(context, game, table.row.key);
  const show = (shelved: ShelvedPack): Next => {
    const pack = shelved.read(languageAt(table));
    const lack = isGuided(table.match.state) && guardGuidedPack(game, pack.entries);
    if (lack) return refuse(lack);
    const { page, action, next } = preview(context.services, table, pack);
    const load = (): Next => atTable(shelved.credit(action, members), next);
    return panel(page, [
      button("load", LOAD, "green", load, { basis: table.match.state.desk?.length }),
    ]);
  };
  return panel(page, [
    ...shelf.map(
      (each) => each.isShipped && button(each.value, each.label, "green", () => show(each)),
    ),
    menu(
      "pack",
      t`From an earlier table of yours`,
      shelf.filter(({ isShipped }) => !isShipped),
      ({ value, label }) => ({ value, label }),
      show,
    ),
  ]);
}

const LOAD = t`Load it`;

function preview(
  services: Services,
  table: Table,
  pack: Pack,
): { page: Page; action: ActionOf<"play" | "prep">; next: Goto } {
  const { game } = pack;
  const entries = pack.entries.map((entry) => withLocalName(game, entry, languageAt(table)));
  const desk = deskOf(services, table);
  const displaced = displacedBy(desk, entries);
  const hook = entries.find(({ kind }) => kind === HOOK.id);
  const action = loadAction(game, desk, entries, game.rules.view(table.match.state, undefined));
  if (isGuided(table.match.state)) {
    const text = paragraphs(
      hook?.text && clip(hook.text, LONGEST_BLURB),
      md`I keep the rest to myself until you get there.`,
    );
    return {
      page: { title: titleOf({ game, entries }), text },
      action: { ...action, seat: GUIDE },
      next: goto(STEP.next),
    };
  }
  const replaced = desk.filter(
    (item) =>
      !displaced.includes(item) && entries.some((entry) => isSameEntry(game, item.entry, entry)),
  );
  const has = (use: PrepKind["use"]): boolean =>
    entries.some(({ kind }) => kindNamed(game, kind).use === use);
  const text = lines(
    md`Nothing has changed yet. This would go on your desk, where only you see it.`,
    pack.isUntranslated && md`Its translation has a fault, so it comes in English.`,
    has("setting") && md`Its setting replaces the table's at once, and the table is told.`,
    has("character") && md`Its ready-made characters are offered to whoever joins.`,
    displaced.length > 0 &&
      md`⚠️ It takes the place of the plan that you have, so these leave your desk: ${clip(displaced.map(({ entry }) => entry.name).join(", "), 300)}`,
    replaced.length > 0 &&
      md`⚠️ It replaces what you have under the same names: ${clip(replaced.map(({ entry }) => entry.name).join(", "), 300)}`,
  );
  return {
    page: {
      title: t`Load ${titleOf({ game, entries })}?`,
      text: paragraphs(hook?.text && clip(hook.text, LONGEST_BLURB), text),
      sections: contents(game, entries),
    },
    next: goto(
      hook && !desk.some(({ kind, shown }) => kind === HOOK && shown && displaced.length === 0)
        ? SCENE_CARD
        : PREP,
    ),
    action,
  };
}

/** Where `/game start` leads once the lobby is open. Nothing, if there is no such pack. */
export function toShelvedPack(
  context: RequestContext,
  gameId: string,
  typed: string,
): Goto | undefined {
  const game = context.services.games.find(({ id }) => id === gameId);
  const shelved =
    game &&
    named(shelfOf(context, game), typed, ({ value, label }) => [
      value,
      ...spellings(label, typedLanguages(context)),
    ]);
  return (
    shelved && goto(STEP.packs, shelved.isShipped ? shelved.value : chosen("pack", shelved.value))
  );
}

export function guardLoad(participant: Participant): Markdown | undefined {
  const isGuidedLobby = isGuided(participant.view) && participant.view.stage === "lobby";
  return (isGuidedLobby ? guardHost : guardRunner)(participant) ?? guardNotOver(participant);
}

/** Shows what an uploaded file would bring, or says why it can't be loaded. */
export const PREVIEW_PACK = tableOperation("preview-pack", previewUpload);

function previewUpload(
  context: RequestContext,
  participant: Participant,
  { bytes }: { bytes: Uint8Array },
): Changes {
  const { services } = context;
  const { game, table, player } = participant;
  forbid(guardLoad(participant));
  const reading = readPack(bytes, services.games);
  if ("mistakes" in reading)
    refuseWith(
      lines(
        md`I can't load that pack, and nothing has changed.`,
        bullets(mistakeLines(reading.mistakes, MOST_MISTAKES)),
      ),
    );
  if (reading.pack.game.id !== game.id)
    refuseWith(
      md`That pack is for **${reading.pack.game.title}**, and this table plays **${game.title}**. Nothing has changed.`,
    );
  if (isGuided(table.match.state)) forbid(guardGuidedPack(game, reading.pack.entries));
  const { page, action, next } = preview(services, table, reading.pack);
  // The rules refuse it now, if they are going to.
  prepare(services, table, { actor: { player, moderator: false }, action });
  const yes = saveDraft(context, table, {
    kind: "action",
    action,
    next,
    basis: actionBasis(participant, undefined),
  });
  const controls: ScreenButton[] = [
    { kind: "button", to: yes, label: LOAD, tone: "green" },
    tableButton(STEP.dismiss, t`Not now`),
  ];
  return { table, question: { page, controls } };
}
