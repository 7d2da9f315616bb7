/** What a caller is shown in place of what they asked for. */

import type { Form } from "../../../engine/flow.ts";
import type { Address } from "../../../engine/follow.ts";
import type { Entries } from "../../../engine/forms.ts";
import type { Warning } from "../../../engine/game.ts";
import type { Screen, ScreenButton } from "../../../engine/screen.ts";
import { buttonsFor } from "../../../engine/screen.ts";
import { lines, listed, type Markdown, md, nameOf } from "../../../engine/text.ts";
import { linesOf } from "../../../engine/user-text.ts";
import { inContext, type Plain, t } from "../../../engine/words.ts";
import {
  MORE,
  NEXT,
  nextSteps,
  stepsOfPerson,
  tableButton,
  tableQuestions,
} from "../board/board.ts";
import { isKicked, type RequestContext } from "../model/request.ts";
import { STEP } from "../model/step-ids.ts";
import { GAME_OVER } from "../reducer/context.ts";
import { isStopped, participants } from "../reducer/state.ts";
import { readTableIfSound } from "../storage/tables.ts";
import { isRemote, mayRead, whereabouts } from "./access.ts";
import { hasExtraSeat } from "./seat-flows.ts";
import { ownSteps } from "./steps.ts";

/** With More, one row. */
const MOST_BUTTONS = 4;

export const SUPERSEDED = md`That belongs to an earlier game, and a newer one has been opened here. \`/game status\` shows it.`;
export const OUT_OF_DATE = md`That control is out of date, so nothing has changed. Here is what you can do now.`;
export const RESTORED = md`That control is from play that was lost when the game went back to a backup, so nothing has changed. Here is what you can do now.`;
export const CHANGED = md`Things have changed since you were shown that, so nothing was done. Here is how they stand.`;

export function hasDeletedGames({ services, caller }: RequestContext): boolean {
  return services.store.tables.deletedIn(caller.channelId).length > 0;
}

export function noGame(context: RequestContext): Markdown {
  const { caller, unreadable } = context;
  if (unreadable) {
    return md`Sorry, I can't read this game's saved state. Tell whoever runs the bot: it is in the log, and nothing has been changed. \`/game start\` opens a new game here.`;
  }
  if (hasDeletedGames(context))
    return md`The game in this channel was deleted. For now, its host or a moderator can bring it back. \`/game start\` opens a new one.`;
  const { services } = context;
  const key = services.store.stays.lastToLeave(caller.channelId);
  const left = key && readTableIfSound(services, services.store.tables.byKey(key));
  if (left)
    return lines(
      md`The game that was here has left this channel.`,
      mayRead(context, left) && whereabouts(services, left),
    );
  return caller.guildId
    ? md`There is no game in this channel. \`/game start\` opens one.`
    : md`Use that in the channel where you are playing.`;
}

/** As Discord's settings name them. */
const PERMISSIONS: Readonly<Record<string, Plain>> = {
  "View Channel": inContext("a Discord permission")`View Channel`,
  "Send Messages": inContext("a Discord permission")`Send Messages`,
  "Send Messages in Threads": inContext("a Discord permission")`Send Messages in Threads`,
  "Embed Links": inContext("a Discord permission")`Embed Links`,
  "Attach Files": inContext("a Discord permission")`Attach Files`,
};

export function permissionsAdvice(lacking: readonly string[]): Markdown {
  const permissions = listed(lacking.map((name) => md`**${PERMISSIONS[name] ?? name}**`));
  return lacking.length > 1
    ? md`I need the ${permissions} permissions in this channel. Ask a moderator to allow it.`
    : md`I need the ${permissions} permission in this channel. Ask a moderator to allow it.`;
}

export function notNow(context: RequestContext): Markdown {
  const stage = context.participant?.table.match.state.stage;
  if (!stage) return noGame(context);
  if (context.participant && isRemote(context))
    return whereabouts(context.services, context.participant.table);
  return stage === "over" ? GAME_OVER : md`You can't do that just now. Here is what you can do.`;
}

/** Why a table that was named by its id is not there. */
export function notReached(context: RequestContext): Markdown {
  if (context.unreadable) return noGame(context);
  return context.isOutOfSight
    ? md`That game is not here. I show it only to those at its table, and to those who can see where it is played.`
    : md`That game has been deleted. \`/game start\` opens a new one.`;
}

/** Why a control did nothing: it is someone else's, or its moment has passed. */
export function whyOutdated(context: RequestContext, { step, prompt }: Address): Markdown {
  if (!context.participant) return notReached(context);
  const { table, game, player } = context.participant;
  if (table.match.state.stage === "over") return GAME_OVER;
  if (isRemote(context)) return whereabouts(context.services, table);
  const owners = participants(game, table.match.state).filter((each) =>
    [...tableQuestions(table, each), ...stepsOfPerson(table, each)].some(
      (it) => it.id === step && it.prompt === prompt && !it.disabledReason,
    ),
  );
  return owners.length > 0 && !owners.includes(player)
    ? md`That one is for ${listed(owners.map(nameOf), "or")}. Here is what you can do.`
    : OUT_OF_DATE;
}

/** What was typed into a form, to hand back so that it is not lost. */
export function whatWasWritten(entries: Entries = {}, form?: Form<unknown>): Markdown | undefined {
  const isChoice = (key: string): boolean =>
    form?.fields.some((field) => field.key === key && field.kind === "choice") ?? false;
  const texts = Object.entries(entries).flatMap(([key, [text]]) =>
    text && !isChoice(key) ? [text] : [],
  );
  if (texts.length === 0) return undefined;
  return lines(md`**What you wrote**`, ...linesOf(texts.join("\n")));
}

/** The cause, anything that the caller typed, and their ways on. `retry` reopens a form. */
export function refusalScreen(
  context: RequestContext,
  reason: Markdown,
  written?: Markdown,
  retry?: Address,
): Screen {
  const page = written && { title: t`Nothing was saved`, text: written };
  const { participant } = context;
  if (!participant)
    return {
      text: reason,
      page,
      controls: context.services.features.flatMap((it) => it.buttonsWithoutGame?.(context) ?? []),
    };
  if (isRemote(context)) return { text: reason, page, controls: [MORE] };

  const { table, player } = participant;
  const isPlaying = table.match.state.stage !== "over" && !isKicked(participant);
  const steps = [
    ...tableQuestions(table, player),
    ...(isStopped(table) ? [] : ownSteps(context, participant)),
  ];
  const buttons: ScreenButton[] = retry
    ? [{ kind: "button", to: retry, label: t`Change it`, tone: "green" }]
    : isPlaying && hasExtraSeat(participant)
      ? [NEXT]
      : buttonsFor(nextSteps(isPlaying ? steps : []));
  return { text: reason, page, controls: [...buttons.slice(0, MOST_BUTTONS), MORE] };
}

export function warningScreen(
  { title, text, label }: Warning,
  yes: Address,
  isAgain: boolean,
): Screen {
  return {
    text: isAgain ? CHANGED : undefined,
    page: { title, text },
    controls: [
      { kind: "button", to: yes, label, tone: "red" },
      tableButton(STEP.dismiss, t`Not now`),
    ],
  };
}
