/** Yarn Tug, the smallest game that the table can run: pull by turns, until someone has all the yarn. */
import { z } from "zod";
import type { RuleContext, Rules } from "../../src/engine/game.ts";
import { refuseIf } from "../../src/engine/guards.ts";
import { guardFreeSeat, guardHost, guardName } from "../../src/engine/seating.ts";
import { BaseState, Character, keptList, type PlayerId, Prompt } from "../../src/engine/seats.ts";
import { FreeText, userText } from "../../src/engine/user-text.ts";

export const SEATS = { max: 5, hostPlays: true };
export const YARN = 500;
export const NAME_LIMIT = 32;

const Cat = z.object({ ...Character.shape, yarn: z.int() });
const State = BaseState.extend({ kept: keptList(Cat), cats: z.array(Cat), prompt: Prompt });
const Action = z.discriminatedUnion("type", [
  z.object({ type: z.literal("join"), name: userText("A name", NAME_LIMIT).optional() }),
  z.object({ type: z.literal("begin") }),
  z.object({ type: z.literal("pull") }),
]);
const Event = z.discriminatedUnion("type", [
  z.object({ type: z.literal("joined"), name: FreeText }),
  z.object({ type: z.literal("begun") }),
  z.object({ type: z.literal("pulled"), name: FreeText, pips: z.int(), won: z.boolean() }),
]);

export interface YarnTug {
  state: z.infer<typeof State>;
  character: z.infer<typeof Cat>;
  action: z.infer<typeof Action>;
  event: z.infer<typeof Event>;
  refusal: { why: "no-cats" | "begun" | "not-begun" | "not-your-turn" };
  view: z.infer<typeof State> & { viewer: PlayerId | undefined };
}
type State = YarnTug["state"];
type Person = PlayerId | undefined;

export const guardJoin = (state: State, player: Person) =>
  guardFreeSeat(
    SEATS,
    state,
    state.cats.map((cat) => cat.player),
    player,
  );

export const guardBegin = (state: State, player: Person) =>
  guardHost(state, player) ??
  refuseIf(state.stage !== "lobby", "begun") ??
  refuseIf(state.cats.length === 0, "no-cats");

/** The cats are kept in the order of their turns. */
export const guardPull = ({ stage, cats }: State, player: Person) =>
  refuseIf(stage !== "playing", "not-begun") ??
  refuseIf(!player || cats[0]?.player !== player, "not-your-turn");

function pull(state: State, context: RuleContext<YarnTug>) {
  context.forbid(guardPull(state, context.actor));
  const [cat, ...others] = state.cats;
  const [pips] = context.chance.roll(1);
  cat.yarn += pips;
  Object.assign(state, { cats: [...others, cat], prompt: context.prompt });
  if (cat.yarn >= YARN) state.stage = "over";
  context.emit({ type: "pulled", name: cat.name, pips, won: cat.yarn >= YARN });
}

export const rules: Rules<YarnTug> = {
  state: State,
  action: Action,
  event: Event,
  open: (base) => ({ ...base, kept: [], cats: [], prompt: 1 }),
  view: (state, viewer) => ({ ...state, kept: [], viewer }),
  characters: ({ cats }) => cats,
  restore: (state, cat) => void state.cats.push(cat),
  leave(state, player, { prompt }) {
    if (state.cats[0].player === player) state.prompt = prompt;
    state.cats = state.cats.filter((cat) => cat.player !== player);
  },
  act(state, action, context) {
    if (action.type === "pull") return pull(state, context);
    if (action.type === "begin") {
      context.forbid(guardBegin(state, context.actor));
      Object.assign(state, { stage: "playing", prompt: context.prompt });
      return context.emit({ type: "begun" });
    }
    const { name = `Stray ${context.prompt}` } = action;
    context.forbid(guardJoin(state, context.actor) ?? guardName(state.cats, name));
    state.cats.push({ player: context.actor, name, yarn: 0 });
    context.emit({ type: "joined", name });
  },
};
