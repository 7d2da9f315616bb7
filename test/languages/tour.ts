/** A seeded tour of all that a game shows, kept unworded so that it can be read in any language. */
import { toModal } from "../../src/discord/render/components.ts";
import { renderContext, toBody } from "../../src/discord/render/message.ts";
import { chanceAt } from "../../src/engine/chance.ts";
import { goto } from "../../src/engine/controls.ts";
import { worded } from "../../src/engine/words.ts";
import { boardOf, dmScreen } from "../../src/table/core/board/board.ts";
import { newsOf } from "../../src/table/core/board/news.ts";
import { STEP } from "../../src/table/core/model/step-ids.ts";
import { loadContext } from "../../src/table/core/request/context.ts";
import { handle } from "../../src/table/core/request/handle.ts";
import { stepsFor } from "../../src/table/core/request/steps.ts";
import { logOf } from "../../src/table/core/storage/log.ts";
import { TABLE_TOPICS } from "../../src/table/features/help/topics.ts";
import { PEOPLE, pressed, typed } from "../support/anyone.ts";
import { playRandomly } from "../support/random-play.ts";
import { StoredMatch } from "../table/stored-match.ts";

const ENDINGS = ["last-call", "conclude", "close"];
/** These would end the tour, or change the language of its stock text. */
const LEFT_ALONE = /"t\.delete"|"erase"|"seats|"language(","\w+)?=/;
const UNSEEN = ["custom_id", "allowed_mentions", "kind", "symbol", "face"];

/** Stretches of play at a full table, between which anyone tries anything. */
export function tour(game, language, seed: string, rounds: number) {
  const table = new StoredMatch(game, seed).table("p1", { type: "language", language });
  const chance = chanceAt(seed, 0);
  const place = { channelId: seed, guildId: "1", lacking: [], roles: [], locale: language };
  const people = Math.min(game.seats.max + Number(!game.seats.hostPlays), PEOPLE.length);
  const shown = [...(game.help ?? []), ...TABLE_TOPICS].map(({ ruling, ...page }) => ({
    screen: { text: ruling, page, controls: [] },
  }));
  let requests = 0;

  function visit(person) {
    const load = () =>
      loadContext(table.services, { ...person, ...place, managesServer: true, mayWrite: true });
    const context = load();
    const steps = stepsFor(context).filter(({ id }) => ![STEP.delete, ...ENDINGS].includes(id));
    let request = chance.below(3)
      ? { intent: goto(chance.pick(steps).id) }
      : typed(context, chance);
    for (let presses = 0; request && presses < 4; presses++) {
      if (LEFT_ALONE.test(JSON.stringify(request))) break;
      const result = handle(load(), { interactionId: `${seed} ${requests++}`, ...request });
      shown.push(result);
      request = pressed(result, chance, language);
    }
    table.reload();
  }

  for (let round = 0; round < rounds && table.state.stage !== "over"; round++) {
    const after = () => {
      const { stored } = table;
      shown.push({ screen: boardOf(stored) }, { screen: dmScreen(stored, "p2") });
    };
    if (table.match.tableState.pause) table.table(table.state.host, { type: "resume" });
    playRandomly(game, { seed, people, actions: 12, avoid: ENDINGS, after }, table);
    for (let visits = 0; visits < 15; visits++) visit(chance.pick(PEOPLE));
  }
  for (const { events } of logOf(table.services, table.stored)) {
    for (const event of events) {
      const { text, picture } = newsOf(game, event);
      shown.push({ screen: { text, picture, controls: [] } });
    }
  }
  return { table, shown: shown.filter(({ screen, form }) => screen || form) };
}

/** Each text that Discord would be sent, with the field that holds it. */
export function textsOf({ screen, form }, table, language): [string, string][] {
  const render = { ...renderContext(table.stored), language };
  const sent = form
    ? toModal(form, render)
    : [toBody(screen, render), worded(screen.picture ?? screen.page?.picture, language)];
  const texts = [];
  JSON.stringify(sent, function (key, value) {
    const isOptionValue = key === "value" && "label" in this;
    if (UNSEEN.includes(key) || isOptionValue) return undefined;
    if (typeof value === "string")
      texts.push(["style" in this && key === "label" ? "button" : key, value]);
    return value;
  });
  return texts;
}
