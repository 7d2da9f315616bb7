import { counterLabel, type Game } from "../../../engine/game.ts";
import { languageName } from "../../../engine/language.ts";
import type { News } from "../../../engine/page.ts";
import {
  joined,
  lines,
  listed,
  type Markdown,
  md,
  moment,
  nameOf,
  timestamp,
} from "../../../engine/text.ts";
import { filled, type Plain, t, type Words } from "../../../engine/words.ts";
import { SOMEONE } from "../model/table.ts";
import type { TableAction } from "../reducer/actions.ts";
import { COUNTER, kindNamed } from "../reducer/desk-kinds.ts";
import type { LoggedEvent, TableEvent } from "../reducer/events.ts";
import type { Door } from "../reducer/state.ts";
import { oracleText, twistText } from "./oracle.ts";
import { remarkIn } from "./remarks.ts";

export function newsOf(game: Game, events: LoggedEvent): News {
  return events.by === "game" ? game.screens.news(events.event) : tableNews(game, events.event);
}

export function publicNews(game: Game, events: readonly LoggedEvent[]): News[] {
  return events.filter(({ to }) => to === undefined).map((each) => newsOf(game, each));
}

export const DOOR_LABELS: Record<Door, Plain> = {
  lobby: t`anyone until Begin, then those approved`,
  anyone: t`anyone`,
  approved: t`those approved`,
  invited: t`those invited`,
};

export function countLine({
  name,
  value,
  size,
}: {
  name: string;
  value: number;
  size: number;
}): Markdown {
  return md`${COUNTER.icon} **${name}**: ${value} of ${size}`;
}

function stepsOut({ character }: { character?: string | undefined }): Markdown | false {
  return character !== undefined && md`**${character}** steps out, and is kept for their return.`;
}

function tableNews(game: Game, event: TableEvent): News {
  const { title, hostTitle } = game;
  switch (event.type) {
    case "opened":
      return { text: md`🐾 ${nameOf(event.host)} opens a table of **${title}**.` };
    case "left":
      return {
        text: joined(" ", [md`👋 ${nameOf(event.player)} leaves the table.`, stepsOut(event)]),
      };
    case "kicked":
      return {
        text: joined(" ", [
          md`👋 ${nameOf(event.player)}'s seat is freed.`,
          event.character && md`**${event.character}** leaves the story.`,
        ]),
      };
    case "freed":
      return {
        text: joined(" ", [
          md`🪑 ${nameOf(event.player)}'s seat is free for now. They are welcome back.`,
          stepsOut(event),
        ]),
      };
    case "stepped-out":
      return { text: joined(" ", ["👋", stepsOut(event)]) };
    case "returned":
      return { text: md`🐾 ${nameOf(event.player)} is back, as **${event.character}**.` };
    case "sequel":
      return {
        text: lines(
          md`📖 This is a sequel. If you played last time, **Join** offers your character back.`,
          ...(event.boundaries ?? []).map(({ kind, text }) =>
            kind === "line"
              ? md`🚧 This line still stays out of the story: **${text}**`
              : md`🚧 This veil still happens only off screen: **${text}**`,
          ),
        ),
      };
    case "desk-shared":
      return {
        text: md`🔑 ${nameOf(event.player)} shares their preparation with the ${hostTitle}.`,
      };
    case "erased":
      return {
        text: md`🧹 Someone has erased their data, with any character of theirs. Nothing before this can be undone.`,
      };
    case "door":
      return { text: md`🚪 Who may join: **${DOOR_LABELS[event.door]}**.` };
    case "knocks-answered": {
      const names = listed(event.players.map(nameOf));
      return {
        text: event.isOpen
          ? md`🚪 The door is open to ${names}. \`/join\` takes a seat.`
          : md`🚪 The table is by invitation now, so the door stays shut to ${names} for the time being.`,
        pings: event.players,
      };
    }
    case "declined":
      return {
        text: md`🚪 There is no seat for ${nameOf(event.player)} this time. They are welcome to watch, and to ask again later.`,
        pings: [event.player],
      };
    case "language":
      return {
        text: md`🌐 The table's language is now **${languageName(event.language)}**.`,
        opens: true,
      };
    case "seat-limit":
      return { text: md`🪑 Seats at this table: **${event.seats}**.`, quiet: true };
    case "scheduled":
      if (event.at === undefined) return { text: md`📅 The time to meet is called off.` };
      return event.isStart
        ? { text: md`📅 Play starts ${moment(event.at)}.`, quiet: true }
        : { text: md`📅 The table next meets ${moment(event.at)}.` };
    case "adjourned":
      return {
        text:
          event.at === undefined
            ? md`🌙 That is all for tonight. Reminders rest until someone plays on.`
            : md`🌙 That is all for tonight. I will call everyone ${moment(event.at)}.`,
        opens: true,
      };
    case "meeting":
      return { text: md`🔔 It is time to play **${title}**.`, pings: event.players, opens: true };
    case "invited":
      return {
        text: md`🚪 ${nameOf(event.player)} is invited. \`/join\` takes a seat.`,
        pings: [event.player],
      };
    case "knocked":
      return { text: md`🚪 ${nameOf(event.player)} asks to join.` };
    case "turned-away":
      return { text: md`🚪 ${nameOf(event.player)} can join only if invited.` };
    case "offered":
      return { text: md`🔑 ${nameOf(event.player)} is asked to be the ${hostTitle}.` };
    case "offer-dropped":
      return { text: md`🔑 ${nameOf(event.player)} will not be the ${hostTitle} after all.` };
    case "handed-over": {
      const wayBack =
        event.former &&
        md`${nameOf(event.former)} can take the table back, under **More**, in **My seat**.`;
      return {
        text: joined(" ", [md`🔑 ${nameOf(event.player)} is now the ${hostTitle}.`, wayBack]),
      };
    }
    case "guided":
      return { text: md`🧭 I will run this story, so the host can play too.` };
    case "stood-in":
      return {
        text: md`🤖 I play **${event.character}**, as a stand-in. Anyone who joins can take over.`,
      };
    case "taken-over":
      return {
        text: md`🐾 ${nameOf(event.player)} takes over **${event.character}** from a stand-in.`,
      };
    case "lent":
      return {
        text: md`🤖 ${nameOf(event.player)} is away, and a stand-in plays for them until they are back.`,
      };
    case "remarked":
      return { text: md`🤖 **${event.character}**: “${remarkIn(event)}”`, topic: event.topic };
    case "divined":
      return { text: md`🔮 ${oracleText(event)}`, opens: true };
    case "twisted":
      return { text: md`🔮 ${twistText(event.nth)}`, opens: true };
    case "vacated":
      return { text: md`🔑 The table has no ${hostTitle}, and waits for a player to take it.` };
    case "vote-opened":
      return {
        text: md`🗳️ The players ask whether ${nameOf(event.host)} is still the ${hostTitle}. If the ${hostTitle} does anything here, the vote is off. Otherwise whoever has most of the players' votes can take over ${timestamp(event.ripeAt, "R")}.`,
        opens: true,
      };
    case "balloted":
      return {
        text: joined(" ", [
          md`🗳️ ${nameOf(event.voter)} wants ${nameOf(event.player)} as ${hostTitle}: ${event.votes} of ${event.needed} votes needed.`,
          event.votes < event.needed && md`Vote under **More**, in **My seat**.`,
        ]),
      };
    case "vote-carried":
      return {
        text: md`🗳️ The vote has carried. ${nameOf(event.player)} can now take over as the ${hostTitle}.`,
      };
    case "ballot-withdrawn":
      return { text: md`🗳️ ${nameOf(event.voter)} withdraws their vote.` };
    case "vote-closed": {
      const texts = {
        answered: md`🗳️ The ${hostTitle} is here, so the vote is off.`,
        withdrawn: md`🗳️ No votes are left, so the vote is off.`,
        lapsed: md`🗳️ The vote for a new ${hostTitle} has lapsed.`,
        resting: md`🗳️ The table is resting, so the vote is off.`,
      };
      return { text: texts[event.why] };
    }
    case "away":
      if (event.character) {
        return {
          text: event.away
            ? md`💤 **${event.character}** is away. Play goes around them.`
            : md`🐾 **${event.character}** is back.`,
        };
      }
      if (!event.away) return { text: md`🐾 ${nameOf(event.player)} is back.` };
      return {
        text: event.waits
          ? md`💤 ${nameOf(event.player)}, the ${hostTitle}, is away, and play may have to wait. They can offer the table with \`/game host\`, or the players can vote under **More**, in **My seat**.`
          : md`💤 ${nameOf(event.player)} is away. Play goes around them.`,
      };
    case "marked-away":
      return {
        text: md`💤 ${nameOf(event.player)} is marked away, so play goes around them. Their seat is kept, and **My next step** brings them back.`,
      };
    case "skipped":
      return { text: md`⏭️ Play moves on without ${event.character ?? nameOf(event.player)}.` };
    case "adjusted": {
      const { owner, change } = event;
      const label = counterLabel(game, event.counter);
      const counter = owner ? md`**${owner}**: ${label}` : label;
      return {
        text: change
          ? md`✏️ The ${hostTitle} corrects ${counter}, from ${change.from} to ${change.to}.`
          : md`✏️ The ${hostTitle} corrects ${counter}.`,
      };
    }
    case "house-rule": {
      const rule = game.houseRules?.find(({ key }) => key === event.rule);
      const option = rule?.options.find(({ value }) => value === event.value);
      return { text: md`⚙️ House rule: ${rule?.label}: **${option?.label}**.` };
    }
    case "undone":
      return {
        text: md`↩️ The ${hostTitle} takes back the last action: ${actionLabel(game, event.action, event.actor ? nameOf(event.actor) : SOMEONE)}`,
      };
    case "revealed": {
      const { name, text } = event;
      const heading = name && md`${kindNamed(game, event.kind).icon} **${name}**`;
      return {
        text: lines(heading, text),
        reveals: true,
        ...(heading && { opens: true }),
      };
    }
    case "counted":
      return { text: countLine(event), quiet: event.isNew === true };
    case "paused":
      return {
        text: md`⏸️ **Someone has paused play.** Nobody needs to say who, or why.`,
        opens: true,
      };
    case "restored":
      return {
        text: md`⏪ **This game has gone back to a backup.** Anything played since then is taken back, and dice and cards will fall afresh.`,
        opens: true,
      };
    case "resumed":
      return { text: md`▶️ Play resumes.` };
    case "boundary":
      return {
        text:
          event.kind === "line"
            ? md`🚧 Someone draws a line. This stays out of the story: **${event.text}**`
            : md`🚧 Someone adds a veil. This happens only off screen: **${event.text}**`,
        opens: true,
      };
    case "boundary-dropped": {
      const who = event.by ? nameOf(event.by) : t`Someone`;
      return {
        text: lines(
          event.kind === "line"
            ? md`🚧 ${who} removes a line: **${event.text}**`
            : md`🚧 ${who} removes a veil: **${event.text}**`,
          md`Anyone at the table can put it back, unnamed: **More**, then **Pause, lines and veils**.`,
        ),
        opens: true,
      };
    }
    case "ended":
      return { text: md`🏁 The game is ended.` };
  }
}

const ACTION_LABELS: Record<Exclude<TableAction["type"], "play">, Plain> = {
  open: t`{who} opened the table.`,
  prep: t`{who} used their preparation.`,
  leave: t`{who} left the table.`,
  kick: t`{who} freed a seat.`,
  "free-seat": t`{who} freed a seat.`,
  ban: t`{who} freed a seat.`,
  reopen: t`{who} took back an action.`,
  decline: t`{who} answered the door.`,
  "mark-away": t`{who} marked someone away.`,
  return: t`{who} brought back a character.`,
  sequel: t`{who} carried on from an earlier game.`,
  erase: t`{who} erased their data.`,
  door: t`{who} changed who may join.`,
  invite: t`{who} invited someone.`,
  language: t`{who} changed the language.`,
  "seat-limit": t`{who} changed the number of seats.`,
  schedule: t`{who} changed when the table meets.`,
  adjourn: t`{who} stopped for the night.`,
  knock: t`{who} asked to join.`,
  "hold-door": t`{who} asked to join.`,
  "share-desk": t`{who} used their preparation.`,
  "offer-host": t`{who} offered the table.`,
  "drop-offer": t`{who} called off an offer of the table.`,
  "take-host": t`{who} took the table.`,
  vote: t`{who} voted on a new host.`,
  "check-in": t`{who} checked in.`,
  "drop-boundary": t`{who} removed a line or veil.`,
  "hand-over": t`{who} handed over the table.`,
  ballot: t`{who} voted for a new host.`,
  away: t`{who} changed whether they are away.`,
  skip: t`{who} moved on without someone.`,
  lend: t`{who} changed whether they are away.`,
  "add-stand-in": t`{who} added a stand-in.`,
  "drop-stand-in": t`{who} dropped a stand-in.`,
  "take-over": t`{who} took over from a stand-in.`,
  remark: t`{who} made a remark.`,
  guide: t`{who} changed who runs the story.`,
  oracle: t`{who} asked the oracle.`,
  twist: t`{who} asked the oracle.`,
  adjust: t`{who} corrected a number.`,
  "house-rule": t`{who} changed a house rule.`,
  undo: t`{who} took back an action.`,
  pause: t`{who} paused play.`,
  resume: t`{who} resumed play.`,
  boundary: t`{who} added a line or veil.`,
  "end-now": t`{who} ended the game.`,
  restore: t`{who} went back to a backup.`,
  damaged: t`{who} did something that can no longer be read.`,
};

/** What someone did, in a sentence. It gives no secret away. */
export function actionLabel(game: Game, id: string, who: Plain): Words {
  const [type, played] = id.split(":") as [keyof typeof ACTION_LABELS, string?];
  return filled(played ? game.screens.actionLabel(played) : ACTION_LABELS[type], { who });
}
