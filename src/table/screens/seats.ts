import { confirm, menu, panel, refuse } from "../../engine/controls.ts";
import type { Step } from "../../engine/flow.ts";
import { playersOf } from "../../engine/game.ts";
import type { Page } from "../../engine/page.ts";
import type { PlayerId } from "../../engine/seats.ts";
import { md, nameOf } from "../../engine/text.ts";
import { isHost, type Participant, type RequestContext } from "../request/context.ts";
import { atTable, type Operation } from "../request/intent.ts";
import { boardOf } from "./board.ts";
import { STEP } from "./ids.ts";
import { guardAuthority, guardNotOver, type Next, personOption, tableStep } from "./step.ts";

export function seatSteps(context: RequestContext, participant: Participant): Step<Operation>[] {
  const { game, table, player } = participant;
  const { hostTitle } = game;
  const players = playersOf(game, table.match.state);
  const guests = players.filter((each) => each !== table.match.state.host);
  const forHost = guardNotOver(participant) ?? guardAuthority(context, participant);
  const forPlayer =
    guardNotOver(participant) ??
    (players.includes(player) ? undefined : md`You have no seat here. \`/join\` takes one.`);
  const forGuest =
    forPlayer ??
    (isHost(participant)
      ? md`You are the ${hostTitle}. Hand over with \`/game host\`.`
      : undefined);
  const losesSeat = !game.seats.hostPlays && md` They give up their character.`;

  const handOver = (): Next =>
    choose(
      { title: "Hand over the table", text: md`Who is to be ${hostTitle}?${losesSeat}` },
      guests,
      (heir) =>
        confirm(
          { title: `Make ${nameOf(heir)} the ${hostTitle}?`, text: losesSeat || undefined },
          "Hand over",
          { table: { type: "hand-over", player: heir } },
        ),
    );
  const kick = (): Next =>
    choose({ title: "Free a seat" }, players, (kicked) =>
      confirm(
        { title: `Free ${nameOf(kicked)}'s seat?`, text: md`Their character leaves the game.` },
        "Free the seat",
        { table: { type: "kick", player: kicked } },
      ),
    );
  const ballot = (): Next =>
    choose(
      {
        title: `Is the ${hostTitle} gone?`,
        text: md`Once most of the players vote for the same person, that person takes over.${losesSeat}`,
      },
      guests,
      (choice) => atTable({ type: "ballot", player: choice }),
    );
  const leave = (): Next =>
    confirm(
      {
        title: "Leave the game?",
        text: md`Your character goes too. To keep it, set yourself away in \`/me\`.`,
      },
      "Leave",
      { table: { type: "leave" } },
    );

  return [
    tableStep(STEP.skip, "Move on without someone", () => skipPanel(participant), forHost),
    tableStep(STEP.handOver, "Hand over the table", handOver, forHost),
    tableStep(STEP.ballot, `Replace an absent ${hostTitle}`, ballot, forGuest),
    tableStep(STEP.kick, "Free a seat", kick, forHost, "red"),
    tableStep(STEP.leave, "Leave the game", leave, forPlayer, "red"),
  ];
}

function choose(page: Page, players: readonly PlayerId[], next: (player: PlayerId) => Next): Next {
  if (players.length === 0)
    return refuse(md`There is nobody to choose until someone uses \`/join\`.`);
  return panel(page, [menu("who", "Choose a player", players, personOption, next)]);
}

function skipPanel({ table }: Participant): Next {
  const { waits } = boardOf(table);
  const firsts = waits.filter(
    (wait, at) => waits.findIndex(({ player }) => player === wait.player) === at,
  );
  if (firsts.length === 0)
    return refuse(
      md`Play is not waiting for anyone in particular. \`/game status\` shows the next step.`,
    );
  const page = {
    title: "Move on without someone",
    text: md`They pass where they can, and otherwise chance chooses for them. They keep their seat.`,
  };
  return panel(page, [
    menu(
      "who",
      "Choose a player",
      firsts,
      // The value names the question, so that an old menu can't skip a later one.
      ({ player, question }) => ({
        ...personOption(player),
        value: `${player}.${question.split(":").at(-1)}`,
      }),
      ({ player }) => atTable({ type: "skip", player }),
    ),
  ]);
}
