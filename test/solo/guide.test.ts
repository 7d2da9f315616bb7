import { describe, expect, test } from "vitest";
import { chanceAt } from "../../src/engine/chance.ts";
import { goto } from "../../src/engine/controls.ts";
import { GUIDE, hostOf } from "../../src/engine/seats.ts";
import { GAMES } from "../../src/games/catalog.ts";
import { grayCity } from "../../src/games/gray-city/index.ts";
import { magicalKitties } from "../../src/games/magical-kitties/index.ts";
import { markAsBackup } from "../../src/store/copy.ts";
import { TWISTS } from "../../src/table/core/board/oracle.ts";
import { STEP } from "../../src/table/core/model/step-ids.ts";
import { askOracle, TWIST_COUNT } from "../../src/table/core/reducer/guide.ts";
import { loadContext } from "../../src/table/core/request/context.ts";
import { takeUpBackup } from "../../src/table/core/storage/restore.ts";
import { adventuresFor } from "../../src/table/features/prep/shelf.ts";
import { verify } from "../../src/table/history/verify.ts";
import { filesOf } from "../prep/support.ts";
import { pressed, typed } from "../support/anyone.ts";
import { labelsOf, startTestServer } from "../support/discord.ts";
import { playByGreen } from "../support/green.ts";
import { cases, runLength } from "../support/long-tests.ts";
import { eraseAtOnce } from "../table/stored-match.ts";
import { SoloTable } from "./support.ts";

const guided = (name, game = magicalKitties, people = ["p1"]) =>
  new SoloTable(game, name).guided().begun(people);

/** Presses buttons by their labels, from the board's first. */
function press(table, player, ...labels) {
  let result = table.request(player, { intent: goto(STEP.next) });
  for (const label of labels) {
    const { to } = result.screen.controls.find((each) => String(each.label) === label);
    result = table.request(player, { address: to, isPrivate: true });
  }
  return result;
}

function expectToVerify(table) {
  if (table.state.stage !== "over") table.table("p1", { type: "end-now" }, true);
  expect(verify(table.record, GAMES)).toMatchObject({ ok: true, notReplayed: undefined });
}

async function guidedServer(pack = "overdue") {
  const server = await startTestServer();
  const [host] = server.players;
  await host.command("game start", { game: "magical-kitties", guided: true, pack });
  await host.press("Load it");
  await host.command("join", { character: "random" });
  await host.command("game begin");
  return server;
}

test.each(cases(["magical-kitties", "gray-city", "laser-kittens"]))(
  "one person finishes %s by green alone, in Discord, and nobody is pinged",
  async (game) => {
    const server = await startTestServer({ people: 1 });
    const [host] = server.players;
    await host.command("game start", { game, guided: game !== "laser-kittens" });
    await playByGreen(server, chanceAt(game, 0));
    await host.command("game export");
    const [journal, record] = filesOf(server, host);
    expect(journal).toContain("Scene 3");
    expect(verify(JSON.parse(record), GAMES)).toMatchObject({ ok: true, notReplayed: undefined });
    expect(server.transcript()).not.toMatch(/Waiting for[^\n]*(stand-in|Clowder)/);
  },
);

describe("starting", () => {
  test("Laser Kittens is refused, and no table is opened", async () => {
    const server = await startTestServer();
    const [host] = server.players;
    await host.command("game start", { game: "laser-kittens", guided: true });
    expect(host.reads).toContain("needs no guide");
    expect(server.bot.store.tables.allKeys()).toEqual([]);
  });

  test("with no adventure named, ours are offered, and Begin waits for one", async () => {
    const server = await startTestServer();
    const [host] = server.players;
    await host.command("game start", { game: "magical-kitties", guided: true });
    expect(labelsOf(host.panel)).toEqual(
      adventuresFor(magicalKitties).map(({ label }) => String(label)),
    );
    await host.command("join", { character: "random" });
    await host.command("game begin");
    expect([server.state.stage, host.reads]).toEqual([
      "lobby",
      expect.stringContaining("I need an adventure"),
    ]);
  });

  test("a pack with too little is refused, and told what it lacks", async () => {
    const server = await startTestServer();
    const [host] = server.players;
    await host.command("game start", { game: "magical-kitties", guided: true });
    const pack =
      "pack: 2\ngame: magical-kitties\nhook:\n  text: A noise.\nscenes:\n  - name: The attic\n";
    await host.command("pack load", {
      file: server.discord.upload("pack.yaml", Buffer.from(pack)),
    });
    expect(host.reads).toMatch(/lacks.*1 of its scenes.*`rolls`.*`ending`/s);
    expect(host.reads).not.toContain("`hook`");
    expect(server.state.desk).toBeUndefined();
  });
});

describe("the players' choices", () => {
  test("are the scene's rolls, and a whole table takes turns at them", () => {
    const people = ["p1", "p2", "p3"];
    const table = guided("turns", grayCity, people).playOn(undefined, people);
    const tries = table.log.filter(({ action }) => action.prep?.type === "try");
    expect(tries.slice(0, 6).map(({ actor }) => actor)).toEqual([...people, ...people]);
    expect(tries[0].action.prep.who).toEqual(["p1"]);
  });

  test("an idea of one's own is a roll at the scene's difficulty, for that player alone", async () => {
    const server = await guidedServer();
    const [host] = server.players;
    await (await host.press("Try something else")).press("With charm");
    // The first scene's own Cute roll is Easy.
    expect(server.state.kitties[0].call).toMatchObject({
      attribute: "cute",
      against: { difficulty: 3 },
      everyone: false,
    });
  });

  test("a bold move in the Gray City has advantage, in harm's way", () => {
    const table = guided("bold", grayCity);
    table.playOn(
      () => table.waits.length === 1 && press(table, "p1").screen.at.step === STEP.choices,
    );
    press(table, "p1", "Try something else", "Boldly");
    expect(table.state.cats[0]).toMatchObject({ harmsWay: true, edge: "advantage" });
  });

  test("someone who only moves on reaches the ending", () => {
    const table = guided("hasty");
    for (let scenes = 0; scenes < 40 && table.state.stage !== "over"; scenes++) {
      let { screen } = press(table, "p1");
      const on = screen.controls.find(({ label }) => String(label) === "Move on");
      if (on) ({ screen } = table.request("p1", { address: on.to, isPrivate: true }));
      const green = () => screen.controls.find(({ tone }) => tone === "green").to;
      ({ screen } = table.request("p1", { address: green(), isPrivate: true }));
      if (screen?.at?.path.includes("~on"))
        table.request("p1", { address: green(), isPrivate: true });
    }
    expect(table.state.stage).toBe("over");
    expect(table.told.map(({ type }) => type)).not.toContain("rolled");
  });

  test("an undo goes back to before a choice, and the guide waits there", () => {
    const table = guided("undo");
    table.playOn(() => table.state.scene.number === 2);
    const { position } = table.undo();
    expect([table.state.scene.number, table.log[position].action.type]).toEqual([1, "undo"]);
    expect(table.journal).not.toContain("Scene 2");
    expectToVerify(table.playOn());
  });

  test("an onlooker has none", () => {
    const table = guided("onlooker");
    const prep = { type: "close", id: table.state.plan.at };
    expect(table.attempt("p2", { type: "prep", seat: GUIDE, prep }).ok).toBe(false);
    expect(table.request("p2", { intent: goto(STEP.choices) }).kind).toBe("refused");
  });
});

describe("the oracle", () => {
  test.each([
    ["even", 1 / 2],
    ["likely", 3 / 4],
    ["unlikely", 1 / 4],
  ])("says yes to a question that is %s with a chance of %f", (odds, expected) => {
    const { game, match } = guided("odds");
    const answers = Array.from({ length: 36 }, (_, at) => {
      const chance = { roll: (count) => [(at % 6) + 1, Math.floor(at / 6) + 1].slice(0, count) };
      const context = { game, match, chance, actor: { player: "p1" }, events: [] };
      askOracle(context, { odds });
      return context.events[0].event.answer;
    });
    expect(answers.filter((answer) => answer >= 4).length / 36).toBe(expected);
  });

  test("draws every twist before any comes again", () => {
    const table = guided("twists");
    for (const _ of TWISTS) table.table("p1", { type: "twist" });
    expect(
      new Set(table.told.flatMap(({ type, nth }) => (type === "twisted" ? nth : []))).size,
    ).toBe(TWIST_COUNT);
    expect(TWISTS).toHaveLength(TWIST_COUNT);
  });

  test("is silent where a person runs the story for people", () => {
    const table = new SoloTable(magicalKitties, "silent")
      .act("p2", { type: "join" })
      .act("p1", { type: "start-episode" });
    expect(table.attempt("p2", { type: "twist" }).ok).toBe(false);
  });
});

describe("the host of a guided game", () => {
  test.each([magicalKitties, grayCity])(
    "of $id is shown nothing that is off stage, whatever they try",
    (game) => {
      const table = guided(`secrets ${game.id}`, game);
      const chance = chanceAt(game.id, 1);
      const caller = {
        userId: "101",
        name: "Cat 1",
        guildId: "1",
        channelId: table.name,
        lacking: [],
        roles: [],
        mayWrite: true,
        allowsWebhooks: true,
      };
      let screens = 0;
      for (let turn = 0; turn < runLength(150, 1500) && table.state.stage === "playing"; turn++) {
        if (turn % 10 === 0) table.followGreen("p1", chance, true);
        let request = chance.below(2)
          ? { intent: goto(STEP.more) }
          : typed(loadContext(table.services, caller), chance);
        for (let depth = 0; request && depth < 5; depth++) {
          const { position } = table;
          if (
            /"(end-now|delete|leave|erase)|"t\.(guide|end|delete|leave|host|me|safety)"|pause|offer-host/.test(
              JSON.stringify(request),
            )
          )
            break;
          const result = table.request("p1", request);
          // What an undo takes back has been seen already.
          const told = JSON.stringify(table.told);
          const offStage = table.desk.flatMap(({ entry, kind }) => [
            entry.secret,
            kind.use !== "character" && entry.text,
          ]);
          const shown = JSON.stringify([
            result.screen,
            result.form,
            result.receipt,
            result.followUps,
          ]);
          for (const text of offStage
            .filter(Boolean)
            .map((each) => each.split(/["\n]/)[0].slice(0, 30)))
            if (text.length > 15 && !told.includes(text)) expect(shown).not.toContain(text);
          expect(result.followUps?.some(({ kind }) => kind === "send-file") ?? false).toBe(false);
          screens++;
          request = table.position === position && pressed(result, chance);
        }
      }
      expect(screens).toBeGreaterThan(200);
    },
  );

  test("gets no secret in an export or a correction, until the game is over", async () => {
    const server = await guidedServer();
    const [host] = server.players;
    const secrets = adventuresFor(magicalKitties)[0]
      .read()
      .entries.flatMap(({ secret }) => secret?.slice(0, 25) ?? []);
    await host.command("game export");
    const files = filesOf(server, host).join();
    expect(
      secrets.filter(
        (secret) => files.includes(secret) || server.transcript(host).includes(secret),
      ),
    ).toEqual([]);
    expect(files).not.toContain("The top shelf");
    for (const command of ["prep", "pack export"]) {
      await host.command(command);
      expect(host.reads).toContain("I run this story");
    }
    await host.command("game end", { now: true });
    await host.command("pack export");
    expect(filesOf(server, host)[0]).toContain("The top shelf");

    const table = new SoloTable(magicalKitties, "foe").guided();
    press(table, "p1", "Overdue", "Load it");
    table.playOn(() => table.state.foes.some(({ kind }) => kind === "foe"));
    const counter = `f${table.state.foes.find(({ kind }) => kind === "foe").id}.limit`;
    for (const value of [1, 2, 3, 4])
      expect(String(table.attempt("p1", { type: "adjust", counter, value }).reason)).toContain(
        "no such number",
      );
  });

  test("keeps the upkeep, and can hand that on without the secrets", () => {
    const people = ["p1", "p2"];
    const table = guided("upkeep", magicalKitties, people);
    table.table("p2", { type: "pause" }).table("p1", { type: "resume" });
    table
      .table("p1", { type: "offer-host", player: "p2", withDesk: false })
      .table("p2", { type: "take-host" });
    expect([table.state.host, hostOf(table.state), table.state.kitties.length]).toEqual([
      GUIDE,
      "p2",
      2,
    ]);
    expect(table.services.store.listings.hostedIn("1", "102")).toBe(1);
    expectToVerify(table.playOn(undefined, people));
  });

  test.each(["p1", "p2"])("can have %s take over as GM, with the scene card where it was", (gm) => {
    const people = ["p1", "p2"];
    const table = guided("new GM", magicalKitties, people);
    table.playOn(() => table.state.scene.number === 2, people);
    const { at } = table.state.plan;
    if (gm === "p1") table.table("p1", { type: "guide", isOn: false });
    else
      table
        .table("p1", { type: "offer-host", player: gm, withDesk: true })
        .table(gm, { type: "take-host" });
    expect(table.state).toMatchObject({
      host: gm,
      plan: { at },
      kitties: [{}],
      kept: [{ character: { player: gm } }],
    });
    expect(table.state.keeper).toBeUndefined();
    const { position } = table;
    expectToVerify(table.playOn(undefined, people));
    expect(table.log.slice(position).map(({ actor }) => actor)).not.toContain(GUIDE);
  });

  test("who erases their data takes their words along, and leaves the story to the rest", () => {
    const people = ["p1", "p2"];
    const table = guided("erase", magicalKitties, people);
    table.table("p1", { type: "oracle", odds: "even", question: "Is the walrus awake?" });
    const { screen } = press(table, "p1", "Try something else");
    const address = screen.controls.find(({ label }) => String(label) === "Write it down").to;
    table.request("p1", {
      address,
      form: { entries: { goal: ["Wake the walrus"], how: ["cute"] }, basis: "" },
    });
    table.playOn(() => table.state.scene.number === 2, people);
    expect(table.journal.match(/walrus/g)).toHaveLength(2);

    eraseAtOnce(table.services, "101");
    expect(JSON.stringify([table.reload().log, table.state])).not.toContain("walrus");
    expect(table.state.host).toBe(GUIDE);
    table.playOn(undefined, ["p2"]);
    expect(hostOf(table.state)).toBe("p2");
    expectToVerify(table);
  });
});

test("a guided game goes on with an extra seat, after a restore, and in French", () => {
  const table = new SoloTable(magicalKitties, "crossed")
    .table("p1", { type: "language", language: "fr" })
    .guided()
    .begun();
  table.table("p1", { type: "play", seat: "p1a", action: { type: "join" } });
  markAsBackup(table.services.store.db.$client, true);
  takeUpBackup(table.services);
  expectToVerify(table.reload().playOn());
  expect(
    table.log.some(({ action }) => action.seat === "p1a" && action.action.type === "roll"),
  ).toBe(true);
  expect(table.journal).toContain("Scène 3");
});

test("the sequel of a guided game is guided", async () => {
  const server = await guidedServer();
  const [host] = server.players;
  await host.command("game end", { now: true });
  await (await host.command("game sequel")).press("Open the sequel");
  expect(server.state).toMatchObject({ host: GUIDE, keeper: "p1", stage: "lobby" });
  expect(server.state.desk).toBeUndefined();
});

test("/help solo explains both", async () => {
  const [player] = (await startTestServer()).players;
  await player.command("help", { topic: "solo" });
  expect(player.reads).toMatch(/Stand-ins.*guided game.*house rules of ours/s);
});

test("the lobby's Join gives the host of a guided game a character", async () => {
  const server = await startTestServer();
  const [host] = server.players;
  await host.command("game start", { game: "magical-kitties", guided: true });
  await (await host.press("Join", server.board)).press("Surprise me");
  expect(server.state.kitties).toMatchObject([{ player: "p1" }]);
});

test("in the Gray City, the guide answers a mishap with one of the scene's complications", () => {
  const { log } = guided("mishaps", grayCity).playOn();
  const told = log.filter(({ action }) => action.prep?.complication !== undefined);
  expect(told.length).toBeGreaterThan(0);
  for (const { position, actor } of told) {
    const move = log.slice(0, position).findLast(({ action }) => action.action?.type === "assign");
    expect([actor, move.events[0].event.results.some(({ dice }) => dice === 0)]).toEqual([
      GUIDE,
      true,
    ]);
  }
});

test("someone at the door comes before the host's next choice", () => {
  const table = guided("door").table("p2", { type: "knock" });
  expect(press(table, "p1").screen.at.step).toBe(STEP.joinRequests);
});

test("the first choice comes with the scene's opening above it", async () => {
  const [host] = (await guidedServer()).players;
  expect(host.panel.content).toMatch(/The library is shut.*Gerald/s);
});
