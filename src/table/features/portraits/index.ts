import type { Feature } from "../../core/model/feature.ts";
import { carryPortraits, followToSeat } from "./carry.ts";
import { CHANGE_PORTRAIT } from "./changes.ts";
import { parkUnmadePortraits } from "./portraits.ts";
import { portraitStep } from "./screens.ts";

export { guardArtist, NOT_IN_CAST } from "./changes.ts";
export { castMemberAt, portraitOf } from "./portraits.ts";
export {
  changing,
  NO_CHARACTER,
  ownCharacter,
  portraitSubjects,
  subjectOption,
} from "./screens.ts";

/** How the cast looks. */
export const portraits: Feature = {
  steps: (context, participant) => ({ seat: [portraitStep(context, participant)] }),
  operations: [CHANGE_PORTRAIT],
  erase({ services, table, player }) {
    if (player) services.store.portraits.dropBy(table.row.key, player);
  },
  carry: ({ context, from, to }) => carryPortraits(context.services, from, to),
  afterAction(services, table, { before, action, events }) {
    const isTakenBack = events.some(({ event }) => "action" in event && event.action === "return");
    if (action.type === "return" || action.type === "take-over" || isTakenBack)
      followToSeat(services, before, table);
    if (action.type === "undo") parkUnmadePortraits(services, before, table);
    return table;
  },
};
