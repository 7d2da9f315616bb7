import { type Markdown, md, nameOf } from "../../../engine/text.ts";
import { isVisible, lengthOf, tidyLines } from "../../../engine/user-text.ts";
import { inLanguage } from "../../../engine/words.ts";
import { type Notice, newsItem } from "../../core/model/notice.ts";
import type { Changes } from "../../core/model/operation.ts";
import {
  isAtTable,
  isHost,
  type Participant,
  type RequestContext,
} from "../../core/model/request.ts";
import { languageAt } from "../../core/model/table.ts";
import { refuseWith } from "../../core/reducer/context.ts";
import { tableOperation } from "../../core/request/operations.ts";
import { addPassage } from "../../core/storage/passages.ts";
import { guardWriting } from "../speech/index.ts";
import { NOT_AT_TABLE } from "./keeping.ts";
import type { Scene } from "./story/lately.ts";

export const SUMMARY_LIMIT = 400;

export const SUM_UP = tableOperation("sum-up", sumUp);

export const SUMMARY_NOTICE: Notice<{ scene: string; text: string }> = {
  type: "summary",
  news: ({ scene, text }) => ({ text: md`📖 **${scene}, in short:** ${text}` }),
  erase: (data, { isGone, withoutName }) =>
    isGone(data.text) ? undefined : { ...data, text: withoutName(data.text) },
};

/** Why this player may not give this scene this summary. */
export function guardSummary(
  context: RequestContext,
  participant: Participant,
  scene: Scene,
  text: string,
): Markdown | undefined {
  const { table, game, player } = participant;
  if (!isAtTable(participant)) return NOT_AT_TABLE;
  if (table.match.tableState.pause) return md`Play is paused. Sum up the scene once it resumes.`;
  const silenced = guardWriting(context);
  if (silenced) return silenced;
  if (!isVisible(text)) return md`A summary can't be empty.`;
  if (lengthOf(text) > SUMMARY_LIMIT)
    return md`A summary can be at most ${SUMMARY_LIMIT} characters long.`;
  const old = context.services.store.passages.summaryAt(table.row.key, scene.position);
  return !old || old.struck || old.author === player || isHost(participant)
    ? undefined
    : md`${nameOf(old.author)} has summed up that scene. Only they or the ${game.hostTitle} can write it anew.`;
}

function sumUp(
  context: RequestContext,
  participant: Participant,
  { scene, text: written }: { scene: Scene; text: string },
): Changes {
  const { services } = context;
  const { store } = services;
  const { table, player: author } = participant;
  const refusal = guardSummary(context, participant, scene, written);
  if (refusal) refuseWith(refusal);
  const [text, { position }] = [tidyLines(written), scene];
  const old = store.passages.summaryAt(table.row.key, position);
  if (old?.text === text && !old.struck) return { table };

  if (old) store.passages.remove(old.id);
  addPassage(services, table, { position, author, kind: "summary", text });
  const label = inLanguage(scene.label, languageAt(table));
  const events = [newsItem(SUMMARY_NOTICE, { scene: label, text })];
  return { table, stored: text, news: { events, actor: author } };
}
