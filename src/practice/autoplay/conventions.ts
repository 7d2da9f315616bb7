/** All that the practice table reads into the bot's messages. It knows no game and no language. */
import { ButtonStyle } from "discord-api-types/v10";
import type { Field } from "../loopback/bodies/components.ts";
import {
  type Button,
  buttonsOf,
  type Channel,
  type Control,
  controlsOf,
  type Message,
  menusOf,
  type Person,
} from "../loopback/index.ts";
import type { Form } from "../loopback/types.ts";

const WAITING_MARK = "⏳";
const TELLING_MARK = "🎙️";
const TITLE = /^### /m;

/** The newest public message with a control that can be used. */
export function findBoard(messages: readonly Message[]): Message | undefined {
  return messages.findLast(
    (message) =>
      !message.onlyFor &&
      !message.webhook &&
      controlsOf(message).some((it) => it.custom_id && !it.disabled),
  );
}

function names(text: string, { id, name }: Person): boolean {
  return text.includes(name) || text.includes(`<@${id}>`);
}

/**
 * Whether a board is in plain text. It then has no embed and no marks, and stands in the content
 * under its title.
 */
export function isPlainText({ content, embeds }: Message): boolean {
  return embeds.length === 0 && TITLE.test(content);
}

/**
 * The lines that call players on a plain-text board, where they are unmarked, and a paragraph of
 * their own at the foot.
 */
function plainCalls({ content }: Message): string[] {
  const last = content.split("\n\n").at(-1) ?? "";
  return TITLE.test(last) ? [] : last.split("\n");
}

/** Whether a line has a word in bold. Of the lines that call players, only the call to narrate does. */
function hasBold(line: string): boolean {
  return line.includes("**");
}

/** Those whom play waits for: the last line of the board's content mentions or names them. */
export function awaitedIn(board: Message | undefined, seats: readonly Person[]): Person[] {
  const line = board?.content.split("\n").at(-1) ?? "";
  const isWaiting =
    board && isPlainText(board)
      ? plainCalls(board).length > 0 && !hasBold(line)
      : line.startsWith(WAITING_MARK);
  return isWaiting ? seats.filter((seat) => names(line, seat)) : [];
}

/** Those who are to tell what a result means. Play does not wait for them. */
export function narratorsIn(board: Message, seats: readonly Person[]): Person[] {
  const line = isPlainText(board)
    ? plainCalls(board).find(hasBold)
    : board.content.split("\n").findLast((each) => each.startsWith(TELLING_MARK));
  return seats.filter((seat) => names(line ?? "", seat));
}

/** Whether a seat runs the scene. Only such a one is offered the narrator's voice. */
export async function runsScene(seat: Person, channel: Channel): Promise<boolean> {
  const { choices } = await seat.autocomplete(channel, "say", "as");
  return choices?.some(({ value }) => value === "narrator") ?? false;
}

/** Whether a lobby names a seat as having joined. The news above it may name one who has left. */
export function isInLobby(lobby: Message, seat: Person): boolean {
  const { content, embeds } = lobby;
  const page = isPlainText(lobby) ? content.slice(content.search(TITLE)) : JSON.stringify(embeds);
  return names(page, seat) || awaitedIn(lobby, [seat]).length > 0;
}

export function isGreen(control: Control): boolean {
  return "style" in control && control.style === ButtonStyle.Success;
}

/** The expected next steps. */
export function greens(message: Message): Button[] {
  return buttonsOf(message).filter((it) => isGreen(it) && !it.disabled);
}

/** Other ways to move play on. */
export function blues(message: Message): Button[] {
  return buttonsOf(message).filter((it) => it.style === ButtonStyle.Primary && !it.disabled);
}

export function reds(message: Message): Button[] {
  return buttonsOf(message).filter((it) => it.style === ButtonStyle.Danger && !it.disabled);
}

/**
 * A panel's red buttons, if they are its only ways on, as when a roll leaves no choice but a last
 * box.
 */
export function lastResorts(message: Message): Button[] {
  return greens(message).length + blues(message).length > 0 ? [] : reds(message);
}

export function hasNextStep(panel: Message): boolean {
  return (
    greens(panel).length + blues(panel).length > 0 || menusOf(panel).some((it) => !it.disabled)
  );
}

/** A step's id and the keys of the controls that lead on from it, with which a custom id ends. */
function routeOf(control: Control | undefined): string[] {
  return (control?.custom_id?.split(":").at(-1) ?? "").replace(/#\d+$/, "").split("/");
}

type Test = (control: Control | undefined) => boolean;

function inStep(...ids: string[]): Test {
  return (control) => ids.includes(routeOf(control)[0] ?? "");
}

/** Tests for a control that leads to one of these steps, even from another step's panel. */
function leadsTo(...ids: string[]): Test {
  return (control) => routeOf(control).some((part) => ids.includes(part));
}

export const isJoin = inStep("join");
export const isBegin = inStep("begin");
export const isNarrate = inStep("t.narrate");
export const isResume = inStep("t.resume");
export const isEndOfScene = leadsTo("end-scene", "next-scene");
export const isEndOfStory = leadsTo("end-episode", "last-call");
/** A panel's ways to give a scene a title or a premise. One who can no longer pass has given theirs. */
export function sceneWriters(panel: Message): Button[] {
  const buttons = buttonsOf(panel);
  const mayPropose = buttons.some(inStep("pass"));
  return buttons.filter(
    (it) =>
      (mayPropose && inStep("propose")(it)) || ["set", "title"].includes(routeOf(it).at(-1) ?? ""),
  );
}

const isTableQuestion = inStep("t.accept", "t.here", "t.knocks", "t.resume", "t.back", "t.planned");

/** Whether a control is for leaving, undoing, settings or the like, which are for people to choose. */
export function isTableOption(control: Control): boolean {
  const route = routeOf(control);
  const isOwnStory = inStep("t.story")(control) && route.at(-1) === "own";
  return route[0]?.startsWith("t.") === true && !isTableQuestion(control) && !isOwnStory;
}

/** Whether a board is a lobby's. Its second button is then Join. */
export function isLobby(board: Message): boolean {
  return inStep("t.join")(buttonsOf(board)[1]);
}

/**
 * Whether play is paused, or wants a host. Lines and veils has then taken the place of the game's
 * buttons.
 */
export function isHeld(board: Message): boolean {
  return inStep("t.safety")(buttonsOf(board)[1]);
}

/** Whether a panel is More, which the first button opens for someone who has no next step. */
export function isMorePanel(panel: Message): boolean {
  return controlsOf(panel).some(inStep("t.seat"));
}

/**
 * The answer that a text box's placeholder suggests, after an abbreviation such as "e.g.", "z. B."
 * or "par ex.".
 */
export function exampleIn(placeholder: string | null | undefined): string | undefined {
  return placeholder?.replace(/^(?:\p{L}\.\s?|\p{Ll}{3}\s)?\p{L}{1,2}\.\s?:?\s/u, "");
}

/** Whether a box names someone new to speak as, in place of the voice that its form has chosen. */
export function isNewSpeaker(form: Form, { component }: Field): boolean {
  return component.custom_id === "name" && form.custom_id.includes(":t.narrate");
}
