import { describe, expect, test } from "vitest";
import { sorted } from "../../src/games/laser-kittens/cards.ts";
import { allCards, cheerio, dumplin, inScene, ramen, tofu } from "./table.ts";

const HAND = ["9♠", "5♣", "A♠", "3♥", "8♦"];

function duel(ramenCard, tofuCard) {
  const table = inScene([ramen, tofu, cheerio, dumplin])
    .hold(ramen, ramenCard)
    .hold(tofu, tofuCard);
  return table.call(ramen, { against: tofu });
}

/** The world's three cards are 6♠, 2♣ and 7♥. */
function callAgainstWorld(table, player = ramen, details = {}) {
  return table.stack("6♠", "2♣", "7♥").call(player, details);
}

describe("kitten against kitten", () => {
  test("the higher card wins and narrates, and both are discarded and replaced", () => {
    const table = duel("4♠", "6♣").bid(ramen, "4♠").bid(tofu, "6♣");
    expect(table.results).toEqual({ [ramen]: "lose", [tofu]: "win" });
    expect(table.news()).toContain("**Dr. Marvin Tofu** (p2) wins, and narrates");
    expect(table.state.discards.slice(-2)).toEqual(["4♠", "6♣"]);
    expect([ramen, tofu].map((player) => table.kitten(player).hand.length)).toEqual([5, 5]);
  });

  test("both must be in the scene, and one conflict runs at a time", () => {
    const conflict = { type: "conflict", goal: "Pounce" };
    const table = inScene();
    expect(table.refusal(dumplin, conflict)).toBe("not-present");
    expect(table.refusal(ramen, { ...conflict, against: dumplin })).toBe("they-are-not-present");
    expect(table.refusal(ramen, { ...conflict, against: ramen })).toBe("against-self");
    expect(table.call(ramen).refusal(tofu, conflict)).toBe("conflict-open");
  });

  test("a Captain whose kitten is elsewhere is asked to name one, not to enter", () => {
    const conflict = { type: "conflict", goal: "Pounce" };
    expect(inScene().refusal(cheerio, conflict)).toBe("name-a-kitten");
  });

  test("on a tie, the caller picks a distraction from the house sheet or writes one", () => {
    const table = duel("4♠", "4♣").bid(ramen, "4♠").bid(tofu, "4♣");
    expect(table.results).toEqual({ [ramen]: "tie", [tofu]: "tie" });
    expect(table.refusal(tofu, { type: "distract", distraction: "A moth" })).toBe("no-distraction");
    expect(table.open(ramen, "distract").controls[0].options).toHaveLength(5 + 3);
    expect(table.act(ramen, { type: "distract", distraction: "A moth" }).news()).toContain(
      "A moth",
    );
  });
});

describe("helpers", () => {
  const help = (side) => ({ type: "take-side", side });

  test("a team plays its best card, not a sum", () => {
    const table = duel("5♠", "6♣").hold(dumplin, "4♠").act(dumplin, help(ramen));
    table.bid(ramen, "5♠").bid(dumplin, "4♠").bid(tofu, "6♣");
    expect(table.results[tofu]).toBe("win");
  });

  test("a helper's card can carry the side, and a late one holds the reveal", () => {
    const table = duel("5♥", "6♣").hold(dumplin, "7♠").bid(ramen, "5♥");
    table.act(dumplin, help(ramen)).bid(tofu, "6♣");
    expect(table.waitingFor).toEqual([dumplin]);
    expect(table.bid(dumplin, "7♠").results[ramen]).toBe("win");
  });

  test("teammates who tie each other are no tie", () => {
    const table = duel("7♠", "6♣").hold(dumplin, "7♣").act(dumplin, help(ramen));
    table.bid(ramen, "7♠").bid(dumplin, "7♣").bid(tofu, "6♣");
    expect(table.results[ramen]).toBe("win");
    expect(table.phase.distractions).toEqual([]);
  });

  test("a helper bids with their own grade", () => {
    const table = duel("5♠", "6♣")
      .act(dumplin, { ...help(tofu), subject: "health" })
      .confirm();
    expect(table.view(dumplin).secrets.bidding.extras).toHaveLength(2);
    expect(table.view(tofu).secrets.bidding.extras).toHaveLength(0);
  });

  test("a helper may withdraw until they have sealed a card or drawn extras", () => {
    const withdraw = { type: "withdraw" };
    const helping = (subject) =>
      duel("5♠", "6♣")
        .hold(dumplin, "4♠")
        .act(dumplin, { ...help(ramen), subject });
    for (const subject of [undefined, "astronomy", "health"])
      expect(helping(subject).act(dumplin, withdraw).waitingFor).toEqual([ramen, tofu]);
    expect(helping("health").confirm().refusal(dumplin, withdraw)).toBe("committed");
    const sealed = helping().bid(dumplin, "4♠");
    expect(sealed.refusal(dumplin, withdraw)).toBe("committed");
    sealed.act(cheerio, { type: "set-class", player: dumplin });
    expect(sealed.refusal(dumplin, withdraw)).toBe("committed");
    expect(sealed.refusal(ramen, withdraw)).toBe("not-a-helper");
  });

  test("the Captain may say no to a helper who has sealed, who keeps the card and stays out", () => {
    const table = duel("5♠", "6♣").hold(dumplin, "9♠").act(dumplin, help(ramen)).bid(dumplin, "9♠");
    const no = { type: "turn-away", player: dumplin };
    expect(table.refusal(tofu, no)).toBe("not-captain");
    expect(table.refusal(cheerio, { ...no, player: ramen })).toBe("not-a-helper");
    expect(table.act(cheerio, no).refusal(dumplin, help(tofu))).toBe("turned-away");
    expect(table.bid(ramen, "5♠").bid(tofu, "6♣").results[tofu]).toBe("win");
    expect(table.kitten(dumplin).hand).toContain("9♠");
  });

  test("a helper may side with the world", () => {
    const table = inScene().hold(ramen, "5♠").hold(tofu, "9♠");
    callAgainstWorld(table)
      .act(tofu, help("world"))
      .act(cheerio, { type: "world", card: "7♥" })
      .bid(ramen, "5♠")
      .bid(tofu, "9♠");
    expect(table.results).toEqual({ [ramen]: "lose" });
  });
});

describe("against the world", () => {
  test("the Captain draws three, may choose a low one, and discards all three", () => {
    const table = callAgainstWorld(inScene().hold(ramen, "3♥"));
    expect(table.view(cheerio).secrets.world.cards).toEqual(["6♠", "2♣", "7♥"]);
    table.bid(ramen, "3♥").act(cheerio, { type: "world", card: "7♥" });
    expect(table.results).toEqual({ [ramen]: "win" });
    expect(table.state.discards.slice(-4)).toEqual(["6♠", "2♣", "7♥", "3♥"]);
  });

  test("the Captain narrates a failure", () => {
    const table = callAgainstWorld(inScene().hold(ramen, "3♥"));
    table.bid(ramen, "3♥").act(cheerio, { type: "world", card: "2♣" });
    expect(table.news()).toContain("fails. The Captain, **Cheerio McWheatie** (p3), narrates");
  });

  test("several kittens face one world card, each with a result of its own", () => {
    const table = inScene([ramen, tofu, dumplin])
      .hold(ramen, "7♠")
      .hold(tofu, "6♣")
      .hold(dumplin, "5♠");
    callAgainstWorld(table, cheerio, { kittens: [ramen, tofu] }).act(dumplin, {
      type: "take-side",
      side: dumplin,
    });
    table.bid(ramen, "7♠").bid(tofu, "6♣").bid(dumplin, "5♠");
    expect(JSON.stringify(table.view(cheerio).phase)).not.toMatch(/[♠♣♥♦]/);
    table.act(cheerio, { type: "world", card: "6♠" });
    expect(table.results).toEqual({ [ramen]: "win", [tofu]: "tie", [dumplin]: "lose" });
  });

  test("the Captain's own kitten commits before the world's cards are drawn", () => {
    const table = inScene([cheerio]).hold(cheerio, "4♠", "9♠").call(cheerio);
    expect(table.phase.conflict.world).toBeUndefined();
    expect(table.refusal(cheerio, { type: "world", card: "4♠" })).toBe("own-bid-first");
    table.bid(cheerio, "4♠");
    expect(table.phase.conflict.world.cards).toHaveLength(3);
    expect(table.refusal(cheerio, { type: "bid", card: "9♠" })).toBe("seen-world");
  });

  test("a Captain who joins in commits before the world's cards are drawn again", () => {
    const table = callAgainstWorld(inScene([ramen, cheerio]).hold(cheerio, "4♠"));
    const join = { type: "take-side", side: ramen };
    expect(table.act(cheerio, join).view(cheerio).secrets.world).toBeUndefined();
    expect(table.act(cheerio, { type: "withdraw" }).phase.conflict.world.cards).toEqual([
      "6♠",
      "2♣",
      "7♥",
    ]);
    table.act(cheerio, join).stack("3♠", "2♠", "A♠").bid(cheerio, "4♠");
    expect(table.phase.conflict.world.cards).toEqual(["3♠", "2♠", "A♠"]);
    expect(table.refusal(cheerio, { type: "set-class", player: cheerio })).toBe("seen-world");
  });

  test("one who has seen the world's cards can't join in after handing on the post", () => {
    const table = inScene([ramen, cheerio]).call(ramen);
    const join = { type: "take-side", side: ramen };
    table.act(cheerio, { type: "world", card: table.phase.conflict.world.cards[0] });
    expect(table.act(cheerio, { type: "appoint", player: tofu }).refusal(cheerio, join)).toBe(
      "seen-world",
    );
    expect(table.view(tofu).secrets.world).toBeUndefined();
  });
});

describe("classes", () => {
  const impose = (subject) => ({ type: "set-class", player: ramen, subject });
  const offered = (table, player = ramen) => {
    const { playable, extras } = table.view(player).secrets.bidding;
    return { playable, extras };
  };

  function withClass(subject, ...draws) {
    const table = inScene([ramen, tofu, cheerio, dumplin])
      .hold(tofu, "2♠")
      .hold(ramen, ...HAND)
      .call(ramen, { against: tofu });
    return table.rig(...draws).act(ramen, { type: "set-class", player: ramen, subject });
  }

  test("an A chooses from seven, and playing an extra leaves the hand as it was", () => {
    const table = withClass("astronomy").stack("10♠", "6♥").confirm();
    expect(table.open(ramen, "bid").controls.filter(({ kind }) => kind === "button")).toHaveLength(
      7,
    );
    table.act(ramen, { type: "bid", card: "10♠", extra: true }).bid(tofu, "2♠");
    expect(table.kitten(ramen).hand).toEqual(HAND);
    expect(table.state.discards).toEqual(expect.arrayContaining(["10♠", "6♥"]));
  });

  test("an A who plays from the hand loses both extras, and draws one", () => {
    const table = withClass("astronomy").stack("10♠", "6♥").confirm().bid(ramen, "8♦");
    table.stack("4♣").bid(tofu, "2♠");
    expect(table.kitten(ramen).hand).toEqual(["9♠", "5♣", "4♣", "A♠", "3♥"]);
  });

  test("a C chooses from a random three, and the other two come back", () => {
    const table = withClass("physics", 4, 3, 2);
    expect(table.view(ramen).secrets.bidding.playable).toEqual(["A♠", "3♥", "8♦"]);
    expect(table.refusal(ramen, { type: "bid", card: "9♠" })).toBe("not-playable");
    table.bid(ramen, "A♠").bid(tofu, "2♠");
    expect(table.kitten(ramen).hand).toEqual(expect.arrayContaining(["9♠", "5♣", "3♥", "8♦"]));
  });

  test("a B changes nothing", () => {
    expect(withClass("health").view(ramen).secrets.bidding).toMatchObject({
      playable: HAND,
      extras: [],
    });
  });

  test("only a claimed A waits, and only for the Captain", () => {
    for (const subject of [undefined, "health", "physics"])
      expect(withClass(subject).waitingFor).toEqual([ramen, tofu]);
    const table = withClass("astronomy");
    expect(table.waitingFor).toEqual([tofu, cheerio]);
    expect(table.refusal(ramen, { type: "bid", card: "9♠" })).toBe("unconfirmed");
    expect(table.refusal(ramen, { type: "confirm" })).toBe("not-captain");
    expect(table.refusal(tofu, impose())).toBe("not-captain");
  });

  test("an A that the Captain names needs no second yes", () => {
    const table = inScene().call(cheerio, { kittens: [ramen], subject: "astronomy" });
    expect(offered(table).extras).toHaveLength(2);
  });

  test("an imposed class reopens that bid alone, and is the last word", () => {
    const table = inScene([ramen, tofu, cheerio, dumplin])
      .hold(ramen, "9♠")
      .hold(tofu, "2♠")
      .call(cheerio, { kittens: [ramen, tofu] });
    table.bid(ramen, "9♠").bid(tofu, "2♠").act(cheerio, impose("health"));
    expect(table.waitingFor).toEqual([ramen, cheerio]);
    expect(table.refusal(ramen, impose("astronomy"))).toBe("class-settled");
  });

  test("a bidder can't leave a C after seeing its three", () => {
    expect(withClass("physics").refusal(ramen, impose())).toBe("class-settled");
  });

  test("going from class to class and back gives no fresh draw", () => {
    const table = withClass("astronomy").confirm();
    const withA = offered(table);
    const withC = offered(table.act(cheerio, impose("physics")));
    expect(withC.extras).toEqual([]);
    for (let round = 0; round < 3; round++) {
      expect(offered(table.act(cheerio, impose("film-studies")))).toEqual(withA);
      expect(offered(table.act(cheerio, impose("physics")))).toEqual(withC);
    }
  });

  test.each(["astronomy", "physics"])(
    "calling off a conflict in %s gives no fresh draw",
    (subject) => {
      const table = inScene();
      const cards = sorted(allCards(table.state));
      const draws = () => {
        table.call(cheerio, { kittens: [ramen], subject });
        return [offered(table), table.phase.conflict.world.cards];
      };
      const first = draws();
      table.bid(ramen, first[0].playable[0]);
      expect(table.refusal(ramen, { type: "cancel" })).toBe("not-captain");
      expect(table.refusal(ramen, { type: "end-scene" })).toBe("conflict-open");
      expect(table.refusal(ramen, { type: "last-call" })).toBe("conflict-open");
      table.act(cheerio, { type: "cancel" });
      expect(draws()).toEqual(first);
      expect(sorted(allCards(table.act(cheerio, { type: "cancel" }).finishScene().state))).toEqual(
        cards,
      );
    },
  );

  test("a Captain who calls off their own conflict meets the same cards with the same bid", () => {
    const table = inScene([cheerio]).hold(cheerio, "4♠").call(cheerio).bid(cheerio, "4♠");
    const { cards } = table.phase.conflict.world;
    expect(table.act(cheerio, { type: "cancel" }).call(cheerio).phase.conflict).toMatchObject({
      bidders: [{ bid: { card: "4♠" } }],
      world: { cards },
    });
  });
});
