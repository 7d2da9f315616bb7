import { describe, expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { byGreen } from "../../src/engine/green.ts";
import { isBot, isStandIn, MINDER } from "../../src/engine/seats.ts";
import { TEMPERAMENTS, temperamentOf } from "../../src/engine/stand-ins.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { fullDeck, worth } from "../../src/games/laser-kittens/cards.ts";
import { HOUSE } from "../../src/games/laser-kittens/content.ts";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { EPILOGUES } from "../../src/games/laser-kittens/stand-in/lines.ts";
import { nextSteps } from "../../src/table/core/board/board.ts";
import { isAwaited, NO_OTHER_TABLES } from "../../src/table/core/reducer/absence.ts";
import { verify } from "../../src/table/history/verify.ts";
import { hasAllCardsOnce, KittenTable } from "../laser-kittens/table.ts";
import { ADVENTURES } from "../prep/support.ts";
import { runLength } from "../support/long-tests.ts";
import { read } from "../support/match.ts";
import { eraseAtOnce } from "../table/stored-match.ts";
import { SoloTable } from "./support.ts";

const { rules, screens, standIns } = laserKittens;
const [bold, shy, kind, sly, dreamy] = ["b5", "b6", "b7", "b8", "b9"];
const KITTENS = ["ramen", "tofu", "cheerio", "dumplin", "lutefisk"];
const upTo = (count) => Array.from({ length: count }, (_, at) => at);

/** The rules alone, with stand-ins that play only when they are told to. */
class Litter extends KittenTable {
  lent = [];
  told = [];

  constructor(seats = ["p1", bold, kind], seed = "litter") {
    super(seed);
    for (const [at, seat] of seats.entries()) this.act(seat, { type: "join", kitten: KITTENS[at] });
    this.act("p1", { type: "begin" });
  }

  override act(actor, action) {
    const prompt = ++this.position;
    const refuse = (refusal) => {
      throw new Error(`${this.seed}: ${actor} ${JSON.stringify(action)}: ${refusal.why}`);
    };
    rules.act(this.state, rules.action.parse(action), {
      actor,
      prompt,
      moderator: false,
      away: [],
      version: this.version,
      chance: chanceAt(this.seed, prompt),
      emit: (event) => this.told.push(event),
      emitTo() {},
      refuse,
      forbid: (refusal) => refusal && refuse(refusal),
    });
    return this;
  }

  override view(player?, state = this.state) {
    return { ...rules.view(state, player), lent: this.lent };
  }

  get seats() {
    return this.state.kittens.map(({ player }) => player);
  }

  get people() {
    return this.seats.filter((seat) => !isBot(seat) && !this.lent.includes(seat));
  }

  get bots() {
    return this.seats.filter((seat) => !this.people.includes(seat));
  }

  choice(seat, state = this.state, salt = "bot") {
    const isLent = !isBot(seat);
    return standIns.choose(this.view(seat, state), [], {
      temperament: isLent ? "kind" : temperamentOf(seat),
      isLent,
      people: this.people,
      chance: chanceAt(this.seed, this.position, salt),
    });
  }

  /** Lets the bot play until it rests. */
  settle(beforeEach?) {
    for (let moves = 0; moves < 60; moves++) {
      beforeEach?.();
      const seat = this.state.stage !== "over" && this.bots.find((each) => this.choice(each));
      if (!seat) return this;
      this.act(seat, this.choice(seat));
    }
    throw new Error(`${this.seed} never rests`);
  }

  play(player, action) {
    return this.act(player, action).settle();
  }

  green(player) {
    const steps = this.steps(player);
    const [next] = nextSteps(steps);
    return next && byGreen(steps, next, chanceAt(this.seed, this.position, player));
  }

  /** Plays to the end by green, but for passing in some elections, which green never does. */
  playOut(passesInThree, beforeEach?) {
    for (let turn = 0; this.settle(beforeEach).state.stage !== "over"; turn++) {
      const chance = chanceAt(this.seed, this.position, "people");
      const [player, action] =
        chance
          .sample(this.people, this.people.length)
          .map((person) => [person, this.green(person)])
          .find(([, green]) => green) ?? [];
      if (!action || turn > 500 || this.bots.some((seat) => this.steps(seat).some(isAwaited)))
        throw new Error(`${this.seed} stalls: ${JSON.stringify(this.phase)}`);
      const passes = action.type === "propose" && !this.view(player).refusals.pass;
      this.act(player, passes && chance.below(3) < passesInThree ? { type: "pass" } : action);
    }
    return this;
  }

  /** Opens a scene with everyone in it, in which no stand-in will start anything. */
  scene(captain) {
    this.act("p1", { type: "appoint", player: captain }).enter(...this.seats);
    this.phase.standInTried = true;
    return this;
  }

  /** Its choice at each of a hundred prompts of one question. */
  choices(seat, question) {
    return upTo(100).map((prompt) => {
      question.prompt = prompt;
      return this.choice(seat, this.state, String(prompt));
    });
  }

  last(type) {
    return this.told.findLast((event) => event.type === type);
  }

  said(type) {
    return read(screens.news(this.last(type)).text);
  }
}

const count = (choices, type) => choices.filter((choice) => choice?.type === type).length;

describe("in an election", () => {
  test("stand-ins wait for a person, unawaited themselves, and pass if one stands", () => {
    const table = new Litter().settle();
    expect(table.waitingFor).toEqual(["p1"]);
    table.hold("p1", "10♥").play("p1", { type: "propose", card: "10♥" });
    expect(table.last("elected")).toMatchObject({
      bids: [{ card: "10♥" }],
      captain: { player: "p1" },
    });
  });

  test("once people pass, the shy shed their worst card, and the bold mostly bid their best", () => {
    const table = new Litter(["p1", bold, shy]).act("p1", { type: "pass" });
    for (const seat of [bold, shy]) table.hold(seat, "9♠", "4♠", "2♠", "3♥", "8♥");
    const bids = (seat) => table.choices(seat, table.phase).map(({ card }) => card);
    expect(new Set(bids(shy))).toEqual(new Set(["8♥"]));
    expect(bids(bold).filter((card) => card === "9♠").length).toBeGreaterThan(60);
    table.hold(shy, "9♠", "4♠", "3♠", "2♠", "A♠").act(bold, table.choice(bold));
    expect(table.choice(shy)).toEqual({ type: "pass" });
  });

  test("a stand-in Captain takes a premise from the house that has not just been used", () => {
    const { told } = new Litter().playOut(3);
    const premises = told.flatMap((event) => (event.type === "scene-opened" ? event.premise : []));
    const house = [...HOUSE.situations, ...HOUSE.npcs].map(({ english }) => english);
    expect(new Set(premises).size).toBe(4);
    expect(house).toEqual(expect.arrayContaining(premises));
  });

  test("a person who may not stand still decides whether the story goes on", () => {
    const table = new Litter();
    table.state.scenes = 4;
    table.phase.resting = ["p1"];
    expect(table.settle().green("p1")).toEqual({ type: "last-call" });
    expect(table.waitingFor).toEqual([]);
    table.play("p1", table.open("p1", "election", "play-on").action);
    expect(table.state.scenes).toBe(5);
  });

  test("a lent seat passes, stands only if nobody else may, and then hands the post on", () => {
    const table = new Litter(["p1", "p2", "p3"]);
    table.lent = ["p2", "p3"];
    expect(table.settle().phase.passed).toEqual(["p2", "p3"]);
    Object.assign(table.phase, { resting: ["p1"], passed: [] });
    expect(table.settle().captain).toBe("p1");
    expect(table.last("elected").captain.player).toBe("p3");
  });
});

describe("in a conflict", () => {
  function bidOf(seat, ...hand) {
    const table = new Litter(["p1", seat, "p2"]).scene("p1").hold(seat, ...hand);
    return table.call("p1", { against: seat }).choice(seat).card;
  }

  test("the bold play their best card, and the sly keep it or shed their worst", () => {
    const good = ["10♠", "7♠", "2♠", "3♥", "9♥"];
    const poor = ["2♥", "3♥", "4♥", "5♥", "9♥"];
    expect([bidOf(bold, ...good), bidOf(bold, ...poor)]).toEqual(["10♠", "2♥"]);
    expect([bidOf(sly, ...good), bidOf(sly, ...poor)]).toEqual(["7♠", "9♥"]);
  });

  test("the kind help most, on the person's side, and claim no A that a person must rule on", () => {
    const table = new Litter(["p1", kind, sly, "p2"]).scene("p2").hold(kind, "9♠").hold(sly, "9♠");
    const { conflict } = table.call("p1", { subject: "health" }).phase;
    const helps = table.choices(kind, conflict).filter(Boolean);
    expect(helps.length).toBeGreaterThan(60);
    expect(helps).toEqual(helps.map(() => ({ type: "take-side", side: "p1" })));
    // Health is the sly one's C.
    expect(count(table.choices(sly, conflict), "take-side")).toBe(0);
    delete conflict.bidders[0].subject;
    expect(count(table.choices(sly, conflict), "take-side")).toBeGreaterThan(5);
    expect(count(table.choices(sly, conflict), "take-side")).toBeLessThan(35);
    table.act(kind, helps[0]);
    expect(count(table.choices(sly, conflict), "take-side")).toBe(0);
  });

  test("the bold start more than the shy, after the people arrive and once a scene", () => {
    const table = new Litter(["p1", bold, shy]).act("p1", { type: "appoint", player: "p1" });
    expect(table.settle().phase.conflict).toBeUndefined();
    table.enter("p1");
    expect(count(table.choices(shy, table.phase), "conflict")).toBeLessThan(35);
    expect(count(table.choices(bold, table.phase), "conflict")).toBe(100);
    expect(table.settle().waitingFor).toEqual(["p1"]);
    expect(table.last("conflict-called").goal).not.toBe("");
    expect(table.play("p1", { type: "cancel" }).phase.conflict).toBeUndefined();
  });

  test("one among stand-ins leaves the scene's conflicts to the person", () => {
    const table = new Litter().scene(kind).call(bold).settle();
    expect(table.last("conflict-revealed")).toBeDefined();
    expect(table.view().phase.conflicts).toBe(0);
    expect(table.said("conflict-revealed")).not.toContain("narrates");
  });

  test("fortunes follow the reveal and the laser", () => {
    const table = new Litter().scene("p1").hold("p1", "2♠").hold(bold, "3♠").hold(kind, "9♠");
    table.call("p1", { against: bold }).act(kind, { type: "take-side", side: "p1" });
    table.bid("p1", "2♠").bid(bold, "3♠").bid(kind, "9♠");
    table.charge(bold, ["2♥", "2♥", "3♥", "3♥", "A♠"]).act(bold, { type: "fire" });
    expect(
      table.told.flatMap(standIns.fortunesIn).map(({ player, fortune }) => `${player} ${fortune}`),
    ).toEqual(["p1 leads", "p1 wins", `${kind} helps`, `${bold} loses`, `${bold} hurt`]);
  });
});

describe("a laser", () => {
  const CARDS = ["7♠", "3♥", "2♠", "10♥", "10♦"];

  test("that looks good is fired by the bold before the shy, and never by a lent seat", () => {
    const table = new Litter(["p1", bold, shy, "p2"]).scene("p1");
    table.lent = ["p2"];
    table
      .charge(bold, CARDS, 3)
      .charge(shy, CARDS, 3)
      .charge("p2", ["10♠", "10♣", "9♠", "A♠", "A♣"], 3);
    table.phase.conflicts = 1;
    expect(table.settle().phase.fired).toEqual([]);
    expect(table.call("p1").settle().phase.fired).toEqual([bold]);
  });

  test("that looks bad keeps the shy out of a scene that would force it, as any does a lent seat", () => {
    const table = new Litter(["p1", bold, shy, "p2"]).act("p1", { type: "appoint", player: "p1" });
    const sitsOut = (seat, cards) =>
      count(table.charge(seat, cards, 3).choices(seat, table.phase), "sit-out");
    expect(sitsOut(shy, CARDS.toReversed())).toBeGreaterThan(60);
    expect([sitsOut(shy, CARDS), sitsOut(bold, CARDS.toReversed()), sitsOut("p2", CARDS)]).toEqual([
      0, 0, 100,
    ]);
  });

  test("takes a gift in place of a red card, or else of an unseen one", () => {
    const table = new Litter();
    table.kitten(bold).gift = { card: "5♠", prompt: 1 };
    expect(table.charge(bold, CARDS, 3).choice(bold)).toEqual({ type: "swap", slot: 1 });
    expect(table.charge(bold, ["7♠", "A♠", "2♠", "10♥", "10♦"], 2).choice(bold).slot).toBe(2);
  });
});

describe("a stand-in Captain", () => {
  test("confirms an A, and plays the world's middle card or the one that its temperament leans to", () => {
    const played = [bold, kind, dreamy].map((captain) => {
      const table = new Litter(["p1", "p2", captain]).scene(captain);
      expect(table.call("p1", { subject: "astronomy" }).choice(captain)).toEqual({
        type: "confirm",
      });
      const { conflict } = table.confirm().phase;
      conflict.world.cards = ["9♠", "2♠", "7♥"];
      return [...new Set(table.choices(captain, conflict).map(({ card }) => worth(card)))].sort();
    });
    expect(played).toEqual([[2, 9], [-7, 2], [2]]);
  });

  test("sets a person against the world, once a scene", () => {
    const table = new Litter().play("p1", { type: "pass" }).play("p1", { type: "enter" });
    expect(table.phase.conflict).toMatchObject({
      againstWorld: true,
      goal: expect.stringMatching(/\w/),
    });
    expect(table.phase.conflict.bidders[0].player).toBe("p1");
    expect(
      table.act(table.phase.captain, { type: "cancel" }).settle().phase.conflict,
    ).toBeUndefined();
  });

  test("leaves a person to narrate their own failure", () => {
    const table = new Litter(["p1", "p2", dreamy]).scene(dreamy).hold("p1", "10♥").call("p1");
    table.phase.conflict.world.cards = ["9♠", "2♠", "7♥"];
    table.settle().bid("p1", "10♥");
    expect(table.said("conflict-revealed")).toContain("(p1) fails, and narrates.");
    expect(screens.news(table.last("conflict-revealed")).narrators).toEqual(["p1"]);
  });

  test("sets off a forced laser once the scene is played out, which green then has any person end", () => {
    const table = new Litter(["p1", "p2", dreamy]).scene(dreamy);
    table.charge("p2", ["2♥", "2♥", "3♥", "3♥", "A♠"], 4).phase.conflicts = 1;
    expect(table.settle().phase.fired).toEqual([]);
    table.phase.conflicts = 2;
    expect(table.settle().said("fired")).toContain("(p2) narrates what goes wrong.");
    expect(table.green("p2")).toEqual({ type: "end-scene" });
  });

  test("lets a person go on from narration, and gives people the best cards and nobody a red one", () => {
    const table = new Litter(["p1", "p2", bold]).scene(bold);
    table
      .charge("p1", ["9♠", "2♥", "3♥", "3♥", "A♠"], 1)
      .charge("p2", ["2♥", "2♥", "3♥", "3♥", "A♠"], 4);
    expect(table.play("p2", { type: "end-scene" }).waitingFor).toEqual(["p1", "p2"]);
    table.act("p2", table.green("p2")).phase.drawn = ["8♠", "3♠", "4♥"];
    const { judgements } = table.choice(bold);
    expect(judgements.map(({ gift }) => gift)).toEqual(["3♠", "8♠", undefined]);
    expect(judgements.slice(0, 2).map(({ verdict }) => verdict)).toEqual(["mature", "impulsive"]);
  });

  test("has green end a scene that the only person sits out", () => {
    const table = new Litter().play("p1", { type: "pass" }).play("p1", { type: "sit-out" });
    expect(table.last("conflict-called")).toBeUndefined();
    expect(table.green("p1")).toEqual({ type: "end-scene" });
  });
});

test("a person as Captain is asked for an opening and led to a conflict, and the board marks stand-ins", () => {
  const table = new Litter().scene("p1");
  expect(read(table.open("p1", "scene").page.text)).toContain("Say how the scene opens");
  expect(table.green("p1")).toEqual({ type: "conflict" });
  expect(read(screens.board(table.view()).text)).toContain("Ramen, Dr. Marvin Tofu 🤖");
  const plan = { prompt: 0, isScripted: false, holdsScene: true, complications: [] };
  const steps = screens.steps({ ...table.view("p1"), plan }, NO_OTHER_TABLES);
  expect(read(steps.find(({ id }) => id === "scene").open().page.text)).not.toContain("opens");
  expect(table.said("scene-opened")).toBe("🎬 **Scene 1**");
});

test("a last call ignores stand-ins, a lent seat agrees, and only stand-ins tell an epilogue", () => {
  const table = new Litter(["p1", "p2", "p3", shy]);
  table.lent = ["p3"];
  table.state.language = "de";
  expect(table.play("p1", { type: "last-call" }).waitingFor).toEqual(["p2"]);
  expect(read(screens.board(table.view()).text)).toContain("2 of 3 agree");
  table.play("p2", { type: "vote", agree: true });
  expect(table.told.flatMap(({ type, story }) => (type === "epilogue" ? story : []))).toEqual([
    "",
    EPILOGUES.shy.in("de"),
  ]);
});

test("no secret that it can't see changes a choice, and chance never decides whether it acts", () => {
  let choices = 0;
  for (const round of upTo(runLength(1, 10))) {
    const table = new Litter(["p1", `b${2 + round}`, `b${3 + round}`], `secrets ${round}`);
    const chance = chanceAt(table.seed, 0, "forger");
    const any = () => chance.pick(fullDeck());
    table.playOut(2, () => {
      for (const seat of table.bots) {
        const forged = structuredClone(table.state);
        const { phase } = forged;
        const isOthers = ({ player }) => player !== seat;
        forged.deck = forged.deck.map(any);
        for (const slot of forged.kittens.flatMap(({ laser }) => laser))
          if (!slot.up) slot.card = any();
        for (const kitten of forged.kittens.filter(isOthers)) {
          kitten.hand = kitten.hand.map(any);
          if (kitten.gift) kitten.gift.card = any();
        }
        for (const proposal of phase.proposals?.filter(isOthers) ?? []) proposal.bid &&= any();
        for (const bidder of phase.conflict?.bidders.filter(isOthers) ?? [])
          bidder.bid &&= { card: any(), extra: false };
        if (phase.captain !== seat && phase.conflict?.world?.bid) phase.conflict.world.bid = any();
        const choice = table.choice(seat);
        expect(table.choice(seat, forged)).toEqual(choice);
        expect(table.choice(seat, forged, "other")?.type).toBe(choice?.type);
        if (choice) choices++;
      }
    });
  }
  expect(choices).toBeGreaterThan(25);
});

test("a stand-in beats a random player, over stories of four elections and eight conflicts", () => {
  const results = { win: 0, lose: 0, tie: 0 };
  for (const round of upTo(runLength(20, 500))) {
    const seat = `b${2 + (round % TEMPERAMENTS.length)}`;
    const table = new Litter(["p1", seat, "p2"], `duel ${round}`);
    const chance = chanceAt(table.seed, 0, "random");
    const anyCard = () => chance.pick(table.kitten("p1").hand);
    for (const _ of upTo(4)) {
      // The random player stands half the time, and the stand-in then passes.
      table.phase.resting = ["p2"];
      table.act("p1", chance.below(2) ? { type: "propose", card: anyCard() } : { type: "pass" });
      table.act(seat, table.choice(seat)).enter("p1", seat);
      for (const __ of upTo(2)) {
        table.call("p1", { against: seat }).bid("p1", anyCard()).act(seat, table.choice(seat));
        results[table.last("conflict-revealed").sides[1].result]++;
      }
      table.finishScene();
    }
  }
  const { win, lose, tie } = results;
  expect((win - lose) / (win + lose + tie)).toBeGreaterThan(runLength(0.2, 0.35));
});

describe("whole games by green", () => {
  test("never stall under the rules, whoever sits, passes or lends", () => {
    for (const round of upTo(runLength(5, 186))) {
      const [one, two, three] = upTo(3).map((at) => `b${2 + round + at}`);
      const seats = [
        [one, two],
        [one, two, three],
        [one, two],
        ["p2", one],
        [one, "p2"],
      ][round % 5];
      const table = new Litter(["p1", ...seats], `green ${round}`);
      table.lent = round % 5 === 4 ? ["p2"] : [];
      const { told, state } = table.playOut(round % 3);
      expect(hasAllCardsOnce(state)).toBe(true);
      expect(state.scenes).toBe(4);
      const scenes = told
        .map(({ type, sides }) =>
          type === "scene-opened" ? "|" : sides ? sides[0].lead.player[0] : "",
        )
        .join("");
      expect(scenes).toMatch(/^(\|b?p+){4}$/);
    }
  });

  const [adventure] = ADVENTURES.filter(({ game }) => game === laserKittens);
  const isMidScene = (table) => () => table.state.scenes === 3 && table.state.phase.conflict;

  function seated(name, people, standInSeats) {
    const table = new SoloTable(laserKittens, name);
    for (const person of people) table.act(person, { type: "join", kitten: "random" });
    for (const _ of upTo(standInSeats)) table.table("p1", { type: "add-stand-in" });
    return table;
  }

  const begun = (table) => table.act("p1", { type: "begin" });
  const standInOf = ({ state }) =>
    [state.phase.captain, ...state.kittens.map(({ player }) => player)].find(isStandIn);

  const TABLES = {
    "from an empty lobby": (name) => new SoloTable(laserKittens, name).playOn(),
    "with no adventure": (name) => begun(seated(name, ["p1"], 2)).playOn(),
    "with two people and an adventure": (name) =>
      begun(seated(name, ["p1", "p2"], 1).load(adventure.read().entries)).playOn(undefined, [
        "p1",
        "p2",
      ]),
    "with a seat lent": (name) => {
      const table = begun(seated(name, ["p1", "p2"], 1));
      table.playOn(isMidScene(table), ["p1", "p2"]).table("p2", { type: "lend" }).playOn();
      expect(table.log.some(({ actor }) => (actor.player ?? actor) === MINDER)).toBe(true);
      return table;
    },
    "with an adventure whose host lends their seat": (name) => {
      const table = begun(seated(name, ["p1", "p2"], 1).load(adventure.read().entries));
      table.playOn(isMidScene(table), ["p1", "p2"]).table("p1", { type: "lend" });
      return table.playOn(undefined, ["p2"]);
    },
    "with a take-over": (name) => {
      const table = begun(seated(name, ["p1"], 2)).table("p1", { type: "door", door: "anyone" });
      table.playOn(isMidScene(table)).table("p2", { type: "take-over", player: standInOf(table) });
      return table.playOn(undefined, ["p1", "p2"]);
    },
    "with a drop": (name) => {
      const table = begun(seated(name, ["p1"], 3));
      table.playOn(isMidScene(table));
      return table.table("p1", { type: "drop-stand-in", player: standInOf(table) }).playOn();
    },
  };

  test.each(Object.keys(TABLES).slice(0, runLength(1, undefined)))(
    "end and verify at a stored table, %s",
    (sort) => {
      for (const round of upTo(runLength(1, 2))) {
        const { record } = TABLES[sort](`${sort} ${round}`);
        expect(verify(record, GAMES)).toMatchObject({ ok: true, notReplayed: undefined });
      }
    },
    60_000,
  );

  test("a house line that a stand-in proposes is erased with its writer's words", () => {
    const table = seated("erasure", ["p1", "p2"], 2);
    table.act("p1", { type: "house", situations: ["The zither is loose"], npcs: ["Quentin"] });
    begun(table).act("p1", { type: "pass" }).act("p2", { type: "pass" }).handOver("p2");
    expect(JSON.stringify(table.log.filter(({ action }) => action.action?.fromHouse))).toContain(
      "zither",
    );
    eraseAtOnce(table.services, "101");
    expect(JSON.stringify([table.reload().record, table.state])).not.toMatch(/zither|Quentin/);
  });
});
