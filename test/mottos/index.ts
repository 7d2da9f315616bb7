/** A whole feature, as "Adding a feature" describes one: each player may have a motto. */

import { z } from "zod";
import { button, form, goto, panel, textField } from "../../src/engine/controls.ts";
import { PlayerId } from "../../src/engine/seats.ts";
import { lines, md, nameOf } from "../../src/engine/text.ts";
import { tidy } from "../../src/engine/user-text.ts";
import { t } from "../../src/engine/words.ts";
import type { Feature } from "../../src/table/core/model/feature.ts";
import { type Notice, newsItem } from "../../src/table/core/model/notice.ts";
import { invoke } from "../../src/table/core/model/operation.ts";
import { isAtTable } from "../../src/table/core/model/request.ts";
import {
  onOrOff,
  switchSetting,
  type TableValue,
  valueAt,
} from "../../src/table/core/model/setting.ts";
import { NO_SEAT, refuseWith } from "../../src/table/core/reducer/context.ts";
import { playerAcross, textAcross } from "../../src/table/core/request/carrying.ts";
import { tableOperation } from "../../src/table/core/request/operations.ts";
import { tableStep } from "../../src/table/core/request/table-step.ts";
import { saveValue } from "../../src/table/core/storage/tables.ts";

const STEP = "t.mottos";

const MOTTOS: TableValue<{ by: PlayerId; text: string }[]> = {
  key: "mottos",
  schema: z.array(z.object({ by: PlayerId, text: z.string() })),
  initial: [],
};

const ON_BOARD = switchSetting({
  key: "mottosOnBoard",
  initial: false,
  carriesOver: true,
  label: (isOn) => md`Mottos on the board: **${onOrOff(isOn)}**`,
  turnOn: t`Show mottos`,
  turnOff: t`Hide mottos`,
  news: (by, isOn) => ({
    text: isOn ? md`${nameOf(by)} shows the mottos.` : md`${nameOf(by)} hides the mottos.`,
  }),
});

const ADOPTED: Notice<{ by: PlayerId; text: string }> = {
  type: "motto",
  news: ({ by, text }) => ({ text: md`${nameOf(by)} adopts a motto: ${text}` }),
  erase: ({ by, text }, { player, withoutName }) =>
    by === player ? undefined : { by, text: withoutName(text) },
};

const ADOPT = tableOperation(
  "adopt-motto",
  ({ services }, participant, { text }: { text: string }) => {
    const { table, player } = participant;
    if (!isAtTable(participant)) refuseWith(NO_SEAT);
    const motto = { by: player, text: tidy(text) };
    const others = valueAt(table, MOTTOS).filter(({ by }) => by !== player);
    return {
      table: saveValue(services, table, MOTTOS, [...others, motto]),
      stored: text,
      news: { events: [newsItem(ADOPTED, motto)], actor: player },
    };
  },
);

const listOf = (table) =>
  lines(...valueAt(table, MOTTOS).map(({ by, text }) => md`${nameOf(by)}: ${text}`));

function mottosPanel(table) {
  const field = textField({ key: "text", label: t`Your motto`, limit: 80, example: t`Nap first` });
  return panel({ title: t`Mottos`, text: listOf(table) }, [
    button("write", t`Write mine`, "blue", () =>
      form(t`Mottos`, [field], ({ text }) => invoke(ADOPT, { text: text("text") }, goto(STEP))),
    ),
  ]);
}

export const mottos: Feature = {
  steps: (_, { table }) => ({ seat: [tableStep(STEP, t`Mottos`, () => mottosPanel(table))] }),
  operations: [ADOPT],
  notices: [ADOPTED],
  settings: [ON_BOARD],
  values: [MOTTOS],
  boardText: (table) => lines(valueAt(table, ON_BOARD) && listOf(table)),
  erase({ services, table, player, withoutName }) {
    const left = valueAt(table, MOTTOS)
      .filter(({ by }) => by !== player)
      .map(({ by, text }) => ({ by, text: withoutName(text) }));
    saveValue(services, table, MOTTOS, left);
  },
  carry(carrying) {
    const carried = valueAt(carrying.from, MOTTOS).flatMap((motto) => {
      const by = playerAcross(carrying, motto.by);
      return by ? { by, text: textAcross(carrying, motto.text) } : [];
    });
    saveValue(carrying.context.services, carrying.to, MOTTOS, carried);
  },
};
