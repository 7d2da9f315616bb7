import { barIf } from "../../../engine/bars.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { SEATS } from "../content.ts";
import { QUESTION_IDS, QUESTIONS, type QuestionId, SOVEREIGNS_HOME } from "../questions.ts";
import type { Answer, State, Table } from "../state.ts";
import type { Bar, Turn } from "../terms.ts";
import { bondAtRandom } from "./bonds.ts";
import { addPlace } from "./effects.ts";
import { barNonMc, players } from "./lookup.ts";

export function answerTo({ answers }: Table, id: QuestionId): Answer | undefined {
  return answers.find(({ question }) => question === id);
}

export function openQuestions(table: Table): QuestionId[] {
  return QUESTION_IDS.filter((id) => !answerTo(table, id));
}

/** Whose turn it is: the cats in the order they sat down, then the MC. */
export function teller(table: Table): PlayerId {
  const order = [...players(table), table.host];
  const last = table.lastTeller ? order.indexOf(table.lastTeller) : -1;
  return order[(last + 1) % order.length] ?? table.host;
}

export function barAnswer(table: Table, player: PlayerId | undefined): Bar {
  const next = teller(table);
  return (
    barIf(openQuestions(table).length === 0, "prologue-done") ??
    barIf(table.cats.length < SEATS.min, "too-few") ??
    (player === next ? undefined : { why: "not-your-turn", teller: next })
  );
}

export function passTurn(state: State, turn: Turn): void {
  state.lastTeller = turn.actor;
  state.prompt = turn.prompt;
}

export function answer(state: State, action: ActionOf<"answer">, turn: Turn): void {
  const { picks: count, options } = QUESTIONS[action.question];
  turn.forbid(
    barAnswer(state, turn.actor) ?? barIf(answerTo(state, action.question), "already-answered"),
  );
  const known = options.filter((_, at) => action.picks.includes(at));
  if (known.length !== count || action.picks.length !== count)
    turn.refuse({ why: "wrong-picks", count });
  record(state, action, turn.actor, turn);
  passTurn(state, turn);
}

function record(
  state: State,
  action: ActionOf<"answer">,
  by: PlayerId | undefined,
  turn: Turn,
): void {
  const { question, picks, story = "", places = [] } = action;
  const { names, options, drawsMap } = QUESTIONS[question];
  const name = names ? action.name || turn.chance.pick(names.examples) : "";
  const given = { question, picks, name, story };
  state.answers.push(given);
  if (drawsMap) {
    addPlace(state, name, SOVEREIGNS_HOME, turn);
    for (const [at, pick] of picks.entries()) {
      const kind = options[pick] ?? "";
      addPlace(state, places[at] || kind, kind, turn);
    }
  }
  turn.tell({ type: "answered", by, answer: given, places: drawsMap ? state.places : [] });
}

export function barBegin(table: Table, player: PlayerId | undefined): Bar {
  return (
    barNonMc(table, player) ??
    barIf(table.stage !== "lobby", "already-begun") ??
    barIf(table.cats.length < SEATS.min, "too-few")
  );
}

/** Chance settles the questions and bonds that are still open. */
export function begin(state: State, turn: Turn): void {
  turn.forbid(barBegin(state, turn.actor));
  for (const question of openQuestions(state)) {
    const { options, picks } = QUESTIONS[question];
    record(
      state,
      { type: "answer", question, picks: turn.chance.sample([...options.keys()], picks) },
      undefined,
      turn,
    );
  }
  for (const cat of state.cats) bondAtRandom(state, cat, turn);
  state.stage = "playing";
  state.prompt = turn.prompt;
  turn.tell({
    type: "begun",
    sovereign: answerTo(state, "sovereign")?.name ?? "",
    places: state.places,
  });
}
