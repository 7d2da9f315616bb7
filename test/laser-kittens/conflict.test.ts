import { describe, expect, test } from "vitest";
import { cheerio, dumplin, inScene, ramen, tofu } from "./table.ts";

const HAND = ["9♠", "5♣", "A♠", "3♥", "8♦"];

function duel(ramenCard, tofuCard) {
  const table = inScene([ramen, tofu, dumplin]).hold(ramen, ramenCard).hold(tofu, tofuCard);
  return table.call(ramen, { against: tofu });
}

/** The world's three cards are 6♠, 2♣ and 7♥. */
function confirmAgainstWorld(table) {
  return table.stack("6♠", "2♣", "7♥").confirm();
}

describe("kitten against kitten", () => {
  test("the higher card wins and narrates, and both are discarded and replaced", () => {
    const table = duel("4♠", "6♣").confirm().bid(ramen, "4♠").bid(tofu, "6♣");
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
    const table = duel("4♠", "4♣").confirm().bid(ramen, "4♠").bid(tofu, "4♣");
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
    const table = duel("5♠", "6♣").hold(dumplin, "4♠").act(dumplin, help(ramen)).confirm();
    table.bid(ramen, "5♠").bid(dumplin, "4♠").bid(tofu, "6♣");
    expect(table.results[tofu]).toBe("win");
  });

  test("a helper's card can carry the side, and a late one holds the reveal until confirmed", () => {
    const table = duel("5♥", "6♣").hold(dumplin, "7♠").confirm().bid(ramen, "5♥");
    table.act(dumplin, help(ramen)).bid(tofu, "6♣");
    expect(table.refusal(dumplin, { type: "bid", card: "7♠" })).toBe("unconfirmed");
    expect(table.confirm().bid(dumplin, "7♠").results[ramen]).toBe("win");
  });

  test("teammates who tie each other are no tie", () => {
    const table = duel("7♠", "6♣").hold(dumplin, "7♣").act(dumplin, help(ramen)).confirm();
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

  test("a helper may side with the world", () => {
    const table = inScene().hold(ramen, "5♠").hold(tofu, "9♠").call(ramen).act(tofu, help("world"));
    confirmAgainstWorld(table)
      .act(cheerio, { type: "world", card: "7♥" })
      .bid(ramen, "5♠")
      .bid(tofu, "9♠");
    expect(table.results).toEqual({ [ramen]: "lose" });
  });
});

describe("against the world", () => {
  test("the Captain draws three, may choose a low one, and discards all three", () => {
    const table = confirmAgainstWorld(inScene().hold(ramen, "3♥").call(ramen));
    expect(table.view(cheerio).secrets.world.cards).toEqual(["6♠", "2♣", "7♥"]);
    table.bid(ramen, "3♥").act(cheerio, { type: "world", card: "7♥" });
    expect(table.results).toEqual({ [ramen]: "win" });
    expect(table.state.discards.slice(-4)).toEqual(["6♠", "2♣", "7♥", "3♥"]);
  });

  test("the Captain narrates a failure", () => {
    const table = confirmAgainstWorld(inScene().hold(ramen, "3♥").call(ramen));
    table.bid(ramen, "3♥").act(cheerio, { type: "world", card: "2♣" });
    expect(table.news()).toContain("fails. The Captain, **Cheerio McWheatie** (p3), narrates");
  });

  test("several kittens face one world card, each with a result of its own", () => {
    const table = inScene([ramen, tofu, dumplin])
      .hold(ramen, "7♠")
      .hold(tofu, "6♣")
      .hold(dumplin, "5♠");
    table
      .call(cheerio, { kittens: [ramen, tofu] })
      .act(dumplin, { type: "take-side", side: dumplin });
    confirmAgainstWorld(table).bid(ramen, "7♠").bid(tofu, "6♣").bid(dumplin, "5♠");
    expect(JSON.stringify(table.view(cheerio).phase)).not.toMatch(/[♠♣♥♦]/);
    table.act(cheerio, { type: "world", card: "6♠" });
    expect(table.results).toEqual({ [ramen]: "win", [tofu]: "tie", [dumplin]: "lose" });
  });

  test("the Captain's own kitten commits before the world's cards are drawn", () => {
    const table = inScene([cheerio]).hold(cheerio, "4♠", "9♠").call(cheerio).confirm();
    expect(table.phase.conflict.world).toBeUndefined();
    expect(table.refusal(cheerio, { type: "world", card: "4♠" })).toBe("own-bid-first");
    table.bid(cheerio, "4♠");
    expect(table.phase.conflict.world.cards).toHaveLength(3);
    expect(table.refusal(cheerio, { type: "bid", card: "9♠" })).toBe("seen-world");
  });

  test("a Captain who has seen the world's cards can't join in, even after handing on the post", () => {
    const table = inScene([ramen, cheerio]).call(ramen).confirm();
    const join = { type: "take-side", side: ramen };
    expect(table.refusal(cheerio, join)).toBe("seen-world");
    table.act(cheerio, { type: "world", card: table.phase.conflict.world.cards[0] });
    expect(table.act(cheerio, { type: "appoint", player: tofu }).refusal(cheerio, join)).toBe(
      "seen-world",
    );
    expect(table.view(tofu).secrets.world).toBeUndefined();
  });
});

describe("classes", () => {
  function withClass(subject) {
    const table = inScene().hold(tofu, "2♠").call(ramen, { against: tofu });
    table.kitten(ramen).hand = [...HAND];
    return table.act(ramen, { type: "set-class", player: ramen, subject });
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
    const table = withClass("physics").rig(4, 3, 2).confirm();
    expect(table.view(ramen).secrets.bidding.playable).toEqual(["A♠", "3♥", "8♦"]);
    expect(table.refusal(ramen, { type: "bid", card: "9♠" })).toBe("not-playable");
    table.bid(ramen, "A♠").bid(tofu, "2♠");
    expect(table.kitten(ramen).hand).toEqual(expect.arrayContaining(["9♠", "5♣", "3♥", "8♦"]));
  });

  test("a B changes nothing", () => {
    expect(withClass("health").confirm().view(ramen).secrets.bidding).toMatchObject({
      playable: HAND,
      extras: [],
    });
  });

  test("the Captain has the last word on a class, before any card is drawn", () => {
    const table = withClass("astronomy");
    const deck = table.state.deck.length;
    expect(table.refusal(ramen, { type: "confirm" })).toBe("not-captain");
    expect(table.refusal(tofu, { type: "set-class", player: ramen })).toBe("not-captain");
    table.act(cheerio, { type: "set-class", player: ramen, subject: "physics" }).confirm();
    expect(table.state.deck).toHaveLength(deck);
    expect(table.refusal(ramen, { type: "set-class", player: ramen, subject: "astronomy" })).toBe(
      "already-confirmed",
    );
  });

  test("cancelling gives no fresh draw: it is allowed only before the cards", () => {
    expect(withClass("astronomy").act(cheerio, { type: "cancel" }).phase.conflict).toBeUndefined();
    const dealt = withClass("astronomy").confirm();
    expect(dealt.refusal(ramen, { type: "cancel" })).toBe("already-confirmed");
    expect(dealt.refusal(cheerio, { type: "end-scene" })).toBe("conflict-open");
    expect(dealt.refusal(ramen, { type: "last-call" })).toBe("conflict-open");
  });
});
