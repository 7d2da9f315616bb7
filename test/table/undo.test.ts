import { describe, expect, test } from "vitest";
import { laserKittens } from "../../src/games/laser-kittens/index.ts";
import { UNDO_DEPTH } from "../../src/table/core/reducer/corrections.ts";
import { changeSettings } from "../../src/table/core/storage/tables.ts";
import { openGame } from "../support/discord.ts";
import { EVERY_GAME } from "../support/games.ts";
import { cases, runLength } from "../support/long-tests.ts";
import { read } from "../support/match.ts";
import { wordsOf } from "../support/messages.ts";
import { playRandomly } from "../support/random-play.ts";
import { StoredMatch } from "./stored-match.ts";

const SEATS = [undefined, "p1", "p2", "p3", "p4", "p5"];
const views = (table) => SEATS.map((seat) => ({ ...table.view(seat), kept: undefined }));

test.each(cases(EVERY_GAME, "magical-kitties"))(
  "in $title, undoing any seeded action restores every seat's view",
  (game) => {
    let undone = 0;
    for (const seed of cases(["a", "b", "c", "d"])) {
      const table = new StoredMatch(game, seed);
      let before = views(table);
      playRandomly(
        game,
        {
          seed,
          people: 5,
          actions: 200,
          disturbed: 8,
          avoid: ["close"],
          after(_, player, action) {
            // Every action is taken back, then made again so that the game goes on.
            // With someone away, play goes around them again at once.
            if (
              table.lastAction?.position === table.position &&
              table.match.tableState.away.length === 0
            ) {
              expect(views(table.undo())).toEqual(before);
              undone++;
              table.attempt(player, action);
            }
            before = views(table);
          },
        },
        table,
      );
    }
    expect(undone).toBeGreaterThan(runLength(4, 50));
  },
);

function inLobby() {
  const table = new StoredMatch(laserKittens, "undo");
  for (const player of ["p1", "p2", "p3"]) table.act(player, { type: "join", kitten: "random" });
  return table;
}

test("what is drawn again after an undo is fresh", () => {
  const table = inLobby().act("p1", { type: "begin" });
  const dealt = table.state.kittens;
  expect(table.undo().act("p1", { type: "begin" }).state.kittens).not.toEqual(dealt);
});

test("undo goes back as many actions as it says, and no further", () => {
  const table = inLobby();
  for (let count = 1; count <= UNDO_DEPTH + 2; count++)
    table.act("p2", { type: "describe", description: `${count}` });
  for (let count = 0; count < UNDO_DEPTH; count++) table.undo();
  expect(table.state.kittens[1].description).toBe("2");
  expect(table.lastAction).toBeUndefined();
});

test("an undo that is already on its way is refused once the seed has been exported", () => {
  const table = inLobby().table("p1", { type: "end-now" });
  const { position } = table.lastAction;
  changeSettings(table.services, table.stored, { seedShown: true });
  expect(read(table.attempt("p1", { type: "undo", position }).reason)).toContain(
    "has been exported",
  );
  expect(table.reload().state.stage).toBe("over");
});

test("undoing “I'm away” brings the player back, and undoing anything else still goes around them", () => {
  const table = inLobby().act("p1", { type: "begin" }).table("p3", { type: "away", away: true });
  expect(table.undo().news()).toContain("p3 is back");
  expect([table.match.tableState.away, table.waitingFor]).toEqual([[], ["p1", "p2", "p3"]]);

  table.act("p3", { type: "pass" }).table("p3", { type: "away", away: true }).undo();
  expect([table.match.tableState.away, table.waitingFor]).toEqual([["p3"], ["p1", "p2"]]);
});

test("an undo does not lift a pause or remove a line", () => {
  const table = inLobby()
    .table("p2", { type: "boundary", kind: "line", text: "Vets" })
    .table("p2", { type: "pause" });
  table.undo();
  expect(table.state.kittens).toHaveLength(2);
  expect(table.match.tableState).toMatchObject({ pause: {}, boundaries: [{ text: "Vets" }] });
});

describe("at the table", () => {
  async function afterReveal() {
    const server = await openGame("laser-kittens");
    const [tabby, calico, manx] = server.players;
    await calico.command("captain", { premise: "Snow!" });
    for (const player of [tabby, manx]) await player.press("Pass");
    const hand = wordsOf(calico.dms[0]);
    await calico.press(/\(/);
    return { server, tabby, calico, hand };
  }

  test("the host sees the action and a warning first; then the table is told, and hands and controls follow", async () => {
    const { server, tabby, calico, hand } = await afterReveal();
    await calico.command("undo");
    expect(calico.reads).toContain("Only the host");

    await tabby.command("undo");
    expect(tabby.reads).toMatch(/Calico sealed a bid[\s\S]*This revealed something/);
    expect(server.state.phase.name).toBe("scene");

    await tabby.press("Take it back");
    expect(wordsOf(server.board)).toContain("takes back the last action: Calico sealed a bid");
    expect(server.waitingFor).toEqual([calico]);
    expect(wordsOf(calico.dms[0])).toBe(hand);
    expect(tabby.reads).toContain("Manx passed");
    expect(tabby.reads).not.toContain("revealed");
  });

  test("the preview of a sealed bid does not show the card", async () => {
    const server = await openGame("laser-kittens");
    const [tabby, calico] = server.players;
    await (await calico.command("captain", { premise: "Snow!" })).press(/\(/);
    await tabby.command("undo");
    expect(tabby.reads).toContain("sealed a bid");
    expect(tabby.reads).not.toMatch(/[♠♣♥♦]/);
  });

  test("a preview takes back only the action that it showed", async () => {
    const { server, tabby, calico } = await afterReveal();
    await tabby.command("undo");
    await calico.command("scene join");
    await tabby.press("Take it back");
    expect(tabby.reads).toContain("Calico entered the scene");
    expect(server.state.phase.present).toEqual(["p2"]);
  });

  test("a game's end can be taken back, until its seed has been exported", async () => {
    const { server, tabby } = await afterReveal();
    await tabby.command("game end", { now: true });
    await (await tabby.command("undo")).press("Take it back");
    expect(server.state.stage).toBe("playing");

    await tabby.command("game end", { now: true });
    await tabby.command("game export");
    expect((await tabby.command("undo")).reads).toContain("has been exported");
  });

  test("/adjust corrects a number within its range, in public and in the log", async () => {
    const { server, tabby, calico } = await afterReveal();
    expect(await calico.suggestions("adjust", "counter")).toEqual([]);
    const [{ value: counter }] = await tabby.suggestions("adjust", "counter", "face up");
    expect((await calico.command("adjust", { counter, value: 2 })).reads).toContain(
      "Only the host",
    );
    expect((await tabby.command("adjust", { counter, value: 4 })).reads).toContain("from 0 to 3");

    await (await (await tabby.command("adjust")).choose(counter)).fill({ value: "2" });
    expect(wordsOf(server.board)).toContain("laser cards face up, from 0 to 2");
    expect(server.bot.store.log.at(1, server.position).type).toBe("adjust");
  });
});
