import { SlashCommandBuilder } from "discord.js";
import { gameCommand } from "../../src/discord/inbound/command.ts";
import { act, form, textField } from "../../src/engine/controls.ts";
import { type Game, JOIN } from "../../src/engine/game.ts";
import { guardedSteps } from "../../src/engine/guards.ts";
import { ALWAYS } from "../../src/engine/seats.ts";
import { bold, lines, md } from "../../src/engine/text.ts";
import {
  guardBegin,
  guardJoin,
  guardPull,
  NAME_LIMIT,
  rules,
  SEATS,
  YARN,
  type YarnTug,
} from "./rules.ts";

const REFUSALS = {
  "no-cats": md`Nobody has a cat yet. \`/join\` takes one.`,
  begun: md`The game has begun already.`,
  "not-begun": md`The host has yet to begin the game.`,
  "not-your-turn": md`It is another cat's turn. Wait for yours.`,
};
const explain = ({ why }: YarnTug["refusal"]) => REFUSALS[why];
const { step } = guardedSteps<YarnTug>(explain, "host");
const NAME = textField({ key: "name", label: "Name", limit: NAME_LIMIT, example: "Bobbin" });

export const yarnTug: Game<YarnTug> = {
  id: "yarn-tug",
  title: "Yarn Tug",
  credit: "Clowder's tests",
  colour: 0xcc_88_44,
  hostTitle: "host",
  seats: SEATS,
  rules,
  screens: {
    explain,
    actionLabel: (type) =>
      ({ join: "{who} joined.", begin: "{who} began the game.", pull: "{who} pulled." })[type],
    board: ({ cats }) => ({
      title: `First to ${YARN}`,
      text: lines(...cats.map((cat) => md`${bold(cat)}: ${cat.yarn}`)),
    }),
    news(event) {
      if (event.type === "joined") return { text: md`${bold(event)} joins.` };
      if (event.type === "begun") return { text: md`The ball is on the floor.`, opens: true };
      return {
        text: md`${bold(event)} pulls ${event.pips}.${event.won && " That wins!"}`,
        opens: true,
      };
    },
    steps(view) {
      const { viewer, prompt } = view;
      const next = { tone: "green", place: "next" } as const;
      const join = () =>
        form<YarnTug["action"]>("Your cat", [NAME], ({ text }) =>
          act({ type: "join", name: text("name") }),
        );
      return [
        step(JOIN, guardJoin(view, viewer), { ...next, prompt: ALWAYS, label: "Join", open: join }),
        step("begin", guardBegin(view, viewer), {
          ...next,
          prompt: ALWAYS,
          label: "Begin",
          due: true,
          open: () => act({ type: "begin" }),
        }),
        step("pull", guardPull(view, viewer), {
          ...next,
          prompt,
          label: "Pull",
          due: true,
          open: () => act({ type: "pull" }),
        }),
      ];
    },
  },
  commands: {
    join: (_view, _character, name) => act({ type: "join", name }),
    begin: () => act({ type: "begin" }),
  },
};

/** Magical Kitties has a `/roll` too. */
export const roll = gameCommand(yarnTug, {
  definition: new SlashCommandBuilder().setName("roll").setDescription("Yarn Tug: pull"),
  aloud: true,
  run: () => act({ type: "pull" }),
});
