import { refuseIf } from "../../../engine/guards.ts";
import { guardHost } from "../../../engine/seating.ts";
import type { PlayerId } from "../../../engine/seats.ts";
import type { ActionOf } from "../actions.ts";
import { LIMITS, SEATS } from "../content.ts";
import type { EventOf } from "../events.ts";
import { LANDMARKS } from "../places.ts";
import { QUESTION_IDS, QUESTIONS, type QuestionId } from "../questions.ts";
import type { GuardResult } from "../refusals.ts";
import type { Answer, PublicState, State } from "../state.ts";
import { bondTheRest } from "./bonds.ts";
import type { RuleContext } from "./context.ts";
import { addPlace } from "./effects.ts";
import { players } from "./lookup.ts";

export function answerTo({ answers }: PublicState, id: QuestionId): Answer | undefined {
  return answers.find(({ question }) => question === id);
}

export function openQuestions(state: PublicState): QuestionId[] {
  return QUESTION_IDS.filter((id) => !answerTo(state, id));
}

/** Whose turn it is: the cats in the order they sat down, then the MC. */
export function teller(state: PublicState): PlayerId {
  const order = [...players(state), state.host];
  const last = state.lastTeller ? order.indexOf(state.lastTeller) : -1;
  return order[(last + 1) % order.length] ?? state.host;
}

export function guardAnswer(state: PublicState, player: PlayerId | undefined): GuardResult {
  const next = teller(state);
  return (
    refuseIf(openQuestions(state).length === 0, "prologue-done") ??
    refuseIf(state.cats.length < SEATS.min, "too-few") ??
    (player === next ? undefined : { why: "not-your-turn", teller: next })
  );
}

export function passTurn(state: State, context: RuleContext): void {
  state.lastTeller = context.actor;
  state.prompt = context.prompt;
}

export function answer(state: State, action: ActionOf<"answer">, context: RuleContext): void {
  context.forbid(
    guardAnswer(state, context.actor) ??
      refuseIf(answerTo(state, action.question), "already-answered"),
  );
  requirePicks(action, context);
  record(state, action, { by: context.actor }, context);
  passTurn(state, context);
}

/** Takes a player's turn for them: chance chooses the question, and answers it. */
export function answerByChance(state: State, context: RuleContext): void {
  context.forbid(guardAnswer(state, context.actor));
  const question = context.chance.pick(openQuestions(state));
  record(state, drawnAnswer(question, context), { by: context.actor, byChance: true }, context);
  passTurn(state, context);
}

function drawnAnswer(question: QuestionId, { chance }: RuleContext): ActionOf<"answer"> {
  const { options, picks } = QUESTIONS[question];
  return { type: "answer", question, picks: chance.sample([...options.keys()], picks) };
}

function requirePicks(
  { question, picks }: Pick<Answer, "question" | "picks">,
  context: RuleContext,
): void {
  const { picks: count, options } = QUESTIONS[question];
  const known = options.filter((_, at) => picks.includes(at));
  if (known.length !== count || picks.length !== count)
    context.refuse({ why: "wrong-picks", count });
}

export function guardCorrect(state: PublicState, player: PlayerId | undefined): GuardResult {
  return guardHost(state, player) ?? refuseIf(state.answers.length === 0, "gone");
}

/** Replaces an answer. The Prologue's own places are drawn again. Dens and the MC's places stay. */
export function correctAnswer(
  state: State,
  action: ActionOf<"correct-answer">,
  context: RuleContext,
): void {
  const { question, picks, story = "", places = [] } = action;
  context.forbid(guardCorrect(state, context.actor));
  const given = answerTo(state, question) ?? context.refuse({ why: "gone" });
  requirePicks(action, context);
  const { names, drawsMap } = QUESTIONS[question];
  Object.assign(given, { picks, story, name: names ? action.name || given.name : "" });
  if (drawsMap) {
    const kinds = ["home" as const, ...picks.map((pick) => LANDMARKS[pick])];
    const drawn = kinds.map((kind, at) => ({
      id: state.places.find((place) => place.kind === kind)?.id ?? `${context.prompt}-${at}`,
      name: [given.name, ...places][at] ?? "",
      kind,
    }));
    state.places = [...drawn, ...state.places.filter(({ kind }) => !kind || kind === "den")];
    context.forbid(refuseIf(state.places.length > LIMITS.places, "map-full"));
  }
  context.emit({ type: "answer-corrected", answer: given });
}

function record(
  state: State,
  action: ActionOf<"answer">,
  source: Pick<EventOf<"answered">, "by" | "byChance">,
  context: RuleContext,
): void {
  const { question, picks, story = "", places = [] } = action;
  const { names, drawsMap } = QUESTIONS[question];
  const name = names ? action.name || context.chance.pick(names.examples).in(state.language) : "";
  const given = { question, picks, name, story };
  state.answers.push(given);
  if (drawsMap) {
    addPlace(state, { name, kind: "home" }, context);
    for (const [at, pick] of picks.entries())
      addPlace(state, { name: places[at] ?? "", kind: LANDMARKS[pick] }, context);
  }
  context.emit({
    type: "answered",
    ...source,
    answer: given,
    places: drawsMap ? state.places : [],
  });
}

export function guardBegin(state: PublicState, player: PlayerId | undefined): GuardResult {
  return (
    guardHost(state, player) ??
    refuseIf(state.stage !== "lobby", "already-begun") ??
    refuseIf(state.cats.length < SEATS.min, "too-few")
  );
}

/** Answers by chance each question that is still open. */
export function answerTheRest(state: State, context: RuleContext): void {
  for (const question of openQuestions(state))
    record(state, drawnAnswer(question, context), { by: undefined }, context);
}

/** Begins play. Chance settles the questions and bonds that are still open. */
export function begin(state: State, context: RuleContext): void {
  context.forbid(guardBegin(state, context.actor));
  answerTheRest(state, context);
  state.begun = context.prompt;
  state.stage = "playing";
  state.prompt = context.prompt;
  context.emit({
    type: "begun",
    sovereign: answerTo(state, "sovereign")?.name ?? "",
    menace: answerTo(state, "menace")?.picks,
    places: state.places,
  });
  bondTheRest(state, context);
}
