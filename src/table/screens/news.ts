import { counterLabel, type Game } from "../../engine/game.ts";
import type { News } from "../../engine/page.ts";
import { md, nameOf } from "../../engine/text.ts";
import type { TableAction } from "../reducer/actions.ts";
import type { LoggedEvent, TableEvent } from "../reducer/events.ts";

export function newsOf(game: Game, events: LoggedEvent): News {
  return events.by === "game" ? game.screens.news(events.event) : tableNews(game, events.event);
}

export function publicNews(game: Game, events: readonly LoggedEvent[]): News[] {
  return events.filter(({ to }) => to === undefined).map((each) => newsOf(game, each));
}

function tableNews(game: Game, event: TableEvent): News {
  const { title, hostTitle } = game;
  switch (event.type) {
    case "opened":
      return { text: md`🐾 ${nameOf(event.host)} opens a table of **${title}**.` };
    case "left":
      return { text: md`👋 ${nameOf(event.player)} leaves the table.` };
    case "kicked":
      return { text: md`👋 ${nameOf(event.player)}'s seat is freed.` };
    case "handed-over":
      return { text: md`🔑 ${nameOf(event.player)} is now the ${hostTitle}.` };
    case "balloted":
      return {
        text: md`🗳️ ${nameOf(event.voter)} wants ${nameOf(event.player)} as ${hostTitle}: ${event.votes} of ${event.needed} votes. Vote under **More**.`,
      };
    case "away":
      return {
        text: event.away
          ? md`💤 ${nameOf(event.player)} is away. Play goes around them.`
          : md`🐾 ${nameOf(event.player)} is back.`,
      };
    case "skipped":
      return { text: md`⏭️ Play moves on without ${nameOf(event.player)}.` };
    case "adjusted": {
      const change = event.change && md`, from ${event.change.from} to ${event.change.to}`;
      return {
        text: md`✏️ The ${hostTitle} corrects ${event.owner && md`**${event.owner}**: `}${counterLabel(game, event.counter)}${change}.`,
      };
    }
    case "house-rule": {
      const rule = game.houseRules?.find(({ key }) => key === event.rule);
      const option = rule?.options.find(({ value }) => value === event.value);
      return { text: md`⚙️ House rule: ${rule?.label}: **${option?.label}**.` };
    }
    case "undone":
      return {
        text: md`↩️ The ${hostTitle} takes back the last action: ${event.actor ? nameOf(event.actor) : "someone"} ${actionLabel(game, event.action)}.`,
      };
    case "paused":
      return { text: md`⏸️ **Someone has paused play.** Nobody needs to say who, or why.` };
    case "resumed":
      return { text: md`▶️ Play resumes.` };
    case "boundary":
      return {
        text:
          event.kind === "line"
            ? md`🚧 Someone draws a line. This stays out of the story: **${event.text}**`
            : md`🚧 Someone adds a veil. This happens only off screen: **${event.text}**`,
      };
    case "ended":
      return { text: md`🏁 The game is ended.` };
  }
}

const ACTION_LABELS: Record<Exclude<TableAction["type"], "play">, string> = {
  open: "opened the table",
  leave: "left the table",
  kick: "freed a seat",
  "hand-over": "handed over the table",
  ballot: "voted for a new host",
  away: "changed whether they are away",
  skip: "moved on without someone",
  adjust: "corrected a number",
  "house-rule": "changed a house rule",
  undo: "took back an action",
  pause: "paused play",
  resume: "resumed play",
  boundary: "added a line or veil",
  "end-now": "ended the game",
};

/** What an action was, giving no secret away. */
export function actionLabel(game: Game, id: string): string {
  const [type, played] = id.split(":") as [keyof typeof ACTION_LABELS, string?];
  return played ? game.screens.actionLabel(played) : ACTION_LABELS[type];
}
