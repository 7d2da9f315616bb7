/** Texts that go from one table to another take their writers along, so that erasing reaches both. */

import { pathInSetting } from "../../engine/sequel.ts";
import type { Member } from "../../store/tables.ts";
import type { Table } from "../core/model/table.ts";
import {
  type ActionOf,
  mapUserText,
  type TableAction,
  type Writers,
} from "../core/reducer/actions.ts";
import { playerAcross } from "../core/request/carrying.ts";
import { type Authors, NOBODY, slotSubject } from "./authors.ts";

export interface Crossing {
  readonly from: Table;
  readonly authors: Authors;
  /** The people of the table that the texts go to. Writers are added to them. */
  readonly members: Member[];
}

/** The action, with the writer of each text. `slots` are the ids that its entries had on the old desk. */
export function credited<Action extends ActionOf<"play" | "prep" | "sequel">>(
  crossing: Crossing,
  action: Action,
  slots: readonly (number | undefined)[] = [],
): Action {
  const {
    from: { game },
    authors,
  } = crossing;
  const writers: Writers = {};
  const carried: TableAction = action;
  mapUserText(game, action, (text, _, path) => {
    const inSetting = pathInSetting(game.sequel, path);
    if (path[0] === "characters" && !inSetting) return text;
    const slot = path[0] === "prep" ? slots[Number(path[2])] : undefined;
    const subject =
      carried.type === "sequel" && inSetting
        ? game.sequel?.subjectAt?.(carried.setting, inSetting)
        : slot === undefined
          ? undefined
          : slotSubject(slot);
    const writer = playerAcross(crossing, authors.writerOf(text, subject));
    if (writer) writers[path.join(".")] = writer;
    return text;
  });
  return { ...action, writers: { "": NOBODY, ...writers } };
}
