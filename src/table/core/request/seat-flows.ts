/** A game's steps, moved into one of a person's several seats. The game knows nothing of this. */

import { castIdOf, PORTRAIT_STEP } from "../../../engine/cast.ts";
import { act, button, drafted, form, goto, link, panel } from "../../../engine/controls.ts";
import type { Act, Control, Goto, Step } from "../../../engine/flow.ts";
import { isExtraSeat, ownerOf, type PlayerId } from "../../../engine/seats.ts";
import { clip } from "../../../engine/text.ts";
import { mapWords, type Plain, t } from "../../../engine/words.ts";
import { stepIdIn } from "../board/seat-names.ts";
import { type Effect, type Intent, tableActionOf } from "../model/effect.ts";

import type { Participant } from "../model/request.ts";
import { seatsOf } from "../reducer/state.ts";
import type { Next } from "./table-step.ts";

/** The most characters in a form's title. */
const FORM_TITLE = 45;
const SHORTEST_NAME = 6;

export function hasExtraSeat({ game, table, player }: Participant): boolean {
  return seatsOf(game, table.match.state, ownerOf(player)).some(isExtraSeat);
}

/** Moves a step into a seat. `acting` is the caller in that seat. */
export function stepInSeat(acting: Participant, step: Step<Effect>): Step<Effect> {
  if (!isExtraSeat(acting.player) && !hasExtraSeat(acting)) return step;
  return {
    ...step,
    id: stepIdIn(acting.player, step.id),
    open: () => flowInSeat(acting, step.open(), step.place !== "board"),
  };
}

export function intentInSeat({ player: seat }: Participant, intent: Intent): Intent {
  if (intent.kind === "refuse") return intent;
  return intent.kind === "goto" ? gotoIn(seat, intent) : actIn(seat, intent);
}

function gotoIn(seat: PlayerId, target: Goto): Goto {
  return { ...target, step: stepIdIn(seat, target.step) };
}

function actIn(seat: PlayerId, { action, next }: Act<Effect>): Act<Effect> {
  const played = isExtraSeat(seat) && tableActionOf(action);
  return act(
    played && played.type === "play" ? { table: { ...played, seat } } : action,
    next && gotoIn(seat, next),
  );
}

/** Moves a flow into a seat. With `isSigned`, a title that names no character says who is acting. */
function flowInSeat(acting: Participant, flow: Next, isSigned: boolean): Next {
  const { game, table, player: seat } = acting;
  const characters = game.rules.characters(table.match.state);
  const own = characters.find(({ player }) => player === seat);
  const isUnsigned = (title: string, name: string): boolean =>
    !title.includes(name) && !characters.some((each) => each.name === title);
  // Where room is short it is the name that gives way, and not the title's end.
  const signed = (title: Plain, limit = Number.POSITIVE_INFINITY): Plain =>
    own && isSigned
      ? mapWords(title, (text) => {
          const room = limit - ` · ${text}`.length;
          const fits = room >= Math.min(own.name.length, SHORTEST_NAME);
          return fits && isUnsigned(text, own.name) ? `${clip(own.name, room)} · ${text}` : text;
        })
      : title;
  const onward = (next: Next): Next => flowInSeat(acting, next, isSigned);

  function controlIn(control: Control<Effect>): Control<Effect> {
    if (control.kind === "button") return { ...control, next: () => onward(control.next()) };
    if (control.kind === "menu")
      return { ...control, next: (values) => onward(control.next(values)) };
    return control.step === PORTRAIT_STEP && own
      ? button("portrait", t`Portrait`, "grey", () => goto(PORTRAIT_STEP, drafted(castIdOf(own))))
      : link(stepIdIn(seat, control.step));
  }

  switch (flow.kind) {
    case "act":
      return actIn(seat, flow);
    case "goto":
      return gotoIn(seat, flow);
    case "draft":
      return { ...flow, show: (value) => onward(flow.show(value)) };
    case "panel":
      return panel({ ...flow.page, title: signed(flow.page.title) }, flow.controls.map(controlIn));
    case "form":
      return form(signed(flow.title, FORM_TITLE), flow.fields, (answers) => {
        const result = flow.submit(answers);
        return result.kind === "act" ? actIn(seat, result) : result;
      });
    default:
      return flow;
  }
}
