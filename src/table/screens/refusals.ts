import type { Address } from "../../engine/follow.ts";
import type { Screen } from "../../engine/screen.ts";
import { clip, lines, listed, type Markdown, md, nameOf, paragraphs } from "../../engine/text.ts";
import { linesOf } from "../../engine/user-text.ts";
import { participants } from "../reducer/state.ts";
import type { Participant, RequestContext } from "../request/context.ts";
import { boardButtons, gameSteps, MORE } from "./board.ts";

const MOST_BUTTONS = 9;
const MOST_WRITTEN = 2800;

export function noGame({ caller, unreadable }: RequestContext): Markdown {
  if (unreadable) {
    return md`Sorry, I can't read this game's saved state. Tell whoever runs the bot: it is in the log, and nothing has been changed. \`/game start\` opens a new game here.`;
  }
  return caller.guildId
    ? md`There is no game in this channel. \`/game start\` opens one.`
    : md`Use that in the channel where you are playing.`;
}

export const GAME_OVER = md`This game is over. \`/game export\` keeps its story, and \`/game start\` opens another.`;

export const SUPERSEDED = md`That belongs to an earlier game, and a newer one has been opened here. \`/game status\` shows it.`;

export function notNow({ table }: Participant): Markdown {
  return table.match.state.stage === "over"
    ? GAME_OVER
    : md`You can't do that just now. Here is what you can do.`;
}

/** Why a control did nothing: it is someone else's, or its moment has passed. */
export function outdated(
  { table, game, player }: Participant,
  { step, prompt }: Address,
): Markdown {
  if (table.match.state.stage === "over") return GAME_OVER;
  const owners = participants(game, table.match.state).filter((each) =>
    gameSteps(table, each).some(
      (it) => it.id === step && it.prompt === prompt && !it.disabledReason,
    ),
  );
  return owners.length > 0 && !owners.includes(player)
    ? md`That one is for ${listed(owners.map(nameOf), "or")}. Here is what you can do.`
    : md`That control is out of date, so nothing has changed. Here is what you can do now.`;
}

/** The cause, the caller's current choices, and anything they typed, so that it is not lost. */
export function refusalScreen(
  { participant }: RequestContext,
  reason: Markdown,
  written: readonly string[],
): Screen {
  const isPlaying =
    participant &&
    participant.table.match.state.stage !== "over" &&
    !participant.table.match.tableState.pause;
  const buttons = isPlaying ? boardButtons(gameSteps(participant.table, participant.player)) : [];
  const words = written.map((text) => lines(...linesOf(clip(text, MOST_WRITTEN))));
  return {
    text: reason,
    page: words.length > 0 ? { title: "What you wrote", text: paragraphs(...words) } : undefined,
    controls: participant ? [...buttons.slice(0, MOST_BUTTONS), MORE] : [],
  };
}
