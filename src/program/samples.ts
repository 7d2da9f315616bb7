/** One of each kind of message that Clowder posts, for `doctor --channel`. A new kind belongs here. */

import { portraitLink } from "../discord/channel/avatars.ts";
import { Emojis } from "../discord/channel/emojis.ts";
import { type Sender, Webhooks } from "../discord/channel/webhooks.ts";
import { PictureAttacher } from "../discord/render/attachments.ts";
import { renderContext, toBody, wordsOnly } from "../discord/render/message.ts";
import type { Api } from "../discord/rest/api.ts";
import type { Body, Message, Upload } from "../discord/rest/message.ts";
import { NARRATOR } from "../engine/cast.ts";
import { goto } from "../engine/controls.ts";
import type { Game } from "../engine/game.ts";
import type { Portrait } from "../engine/portrait.ts";
import { md } from "../engine/text.ts";
import { GAMES } from "../games/catalog.ts";
import { createLog } from "../log.ts";
import { PictureQueue } from "../pictures/queue.ts";
import { openStore } from "../store/store.ts";

import { boardOf } from "../table/core/board/board.ts";
import { invoke } from "../table/core/model/operation.ts";
import type { Caller } from "../table/core/model/request.ts";
import { createServices } from "../table/core/model/services.ts";
import { STEP } from "../table/core/model/step-ids.ts";
import { loadContext } from "../table/core/request/context.ts";
import { handle } from "../table/core/request/handle.ts";
import { OPEN_LOBBY } from "../table/features/lobby/index.ts";
import { FEATURES } from "../table/index.ts";
import { causeOf, Failure } from "./terminal.ts";

/** The channel that is being tried. */
export interface Trial {
  readonly api: Api;
  readonly channelId: string;
  /** Posts as the bot, and gives the message's id. The message is removed afterwards. */
  post(message: Message): Promise<string>;
  /**
   * Registers the removal of anything else that a sample leaves behind. The last one given runs
   * first.
   */
  afterwards(remove: () => Promise<unknown>): void;
  /** Adds a sentence to what is printed of this sample. */
  remark(sentence: string): void;
}

export interface Sample {
  readonly name: string;
  /** Sends the sample, and throws if Discord refuses it. */
  send(trial: Trial): Promise<unknown>;
}

const NOTE = md`-# A test by whoever runs Clowder. It goes in a moment.`;

const NARRATORS_PORTRAIT: Portrait = {
  ...NARRATOR.likeness,
  details: {},
  looks: { coat: "ginger", markings: "plain", eyes: "green", ears: "pointed" },
};

export const SAMPLES: readonly Sample[] = [
  { name: "News", send: ({ post }) => post({ body: wordsOnly(NOTE.english) }) },
  ...GAMES.map(
    (game): Sample => ({
      name: `A board of ${game.title}`,
      send: ({ post }) => post({ body: lobbyOf(game).board }),
    }),
  ),
  ...GAMES.slice(0, 1).map(
    (game): Sample => ({
      name: "A panel with a menu",
      send: ({ post }) => post({ body: lobbyOf(game).settings }),
    }),
  ),
  {
    name: "A picture",
    send: async ({ post }) => post({ body: wordsOnly(NOTE.english), uploads: await dice() }),
  },
  {
    name: "A file",
    send: ({ post }) =>
      post({
        body: wordsOnly(NOTE.english),
        uploads: [
          { name: "journal.md", data: Buffer.from("# A test\n"), contentType: "text/markdown" },
        ],
      }),
  },
  {
    name: "A character's line",
    send: (trial) => speak(trial, { username: "A cat" }, "a paw."),
  },
  {
    name: "A line with a portrait",
    async send(trial) {
      // The emoji stays, since every game's narrator wears it.
      const link = await portraitLink(new Emojis(trial.api), NARRATORS_PORTRAIT);
      await speak(
        trial,
        { username: NARRATOR.name.english, avatar_url: link },
        `the book at ${link}`,
      );
    },
  },
  {
    name: "An edit",
    async send({ api, channelId, post }) {
      const id = await post({ body: wordsOnly("-# A test.") });
      await api.edit(channelId, id, { body: wordsOnly(NOTE.english), uploads: [] });
    },
  },
];

/** Posts a line by webhook. That stays, since it is the one that games in this channel use. */
async function speak(
  { api, channelId, afterwards, remark }: Trial,
  sender: Sender,
  face: string,
): Promise<void> {
  const webhook = await new Webhooks(api).open(channelId);
  if (!webhook)
    throw new Failure(
      "The bot may not have a webhook there, so lines would go under its own name. Allow Manage Webhooks.",
    );
  const id = await webhook.post({ body: wordsOnly(NOTE.english) }, sender);
  if (!id) return;
  afterwards(() => webhook.remove(id));
  const hasAvatar = (await webhook.read(id))?.author.avatar;
  remark(
    hasAvatar
      ? `It has an avatar, which should be ${face}`
      : `Discord lists no avatar for it yet. Look for ${face}`,
  );
}

const HOST: Caller = {
  ...{ userId: "1", name: "A host", channelId: "1", guildId: "1" },
  ...{
    moderator: false,
    managesServer: false,
    roles: [],
    lacking: [],
    mayWrite: true,
    allowsWebhooks: false,
  },
};

/** Draws a lobby's real screens, from a table that is opened in memory and so belongs to nobody. */
function lobbyOf(game: Game): { board: Body; settings: Body } {
  const store = openStore(":memory:");
  try {
    const services = createServices(store, [game], FEATURES);
    handle(loadContext(services, HOST), {
      interactionId: "1",
      intent: invoke(OPEN_LOBBY, { game: game.id }),
    });
    const table = loadContext(services, HOST).participant?.table;
    const settings = handle(loadContext(services, HOST), {
      interactionId: "2",
      intent: goto(STEP.settings),
    });
    if (!table || settings.kind !== "look") throw new Error(`${game.title} has no lobby to show`);
    const { page, controls } = boardOf(table);
    const render = renderContext(table);
    return {
      board: toBody({ text: NOTE, page, controls }, render),
      settings: toBody({ ...settings.screen, text: NOTE }, render),
    };
  } finally {
    store.close();
  }
}

async function dice(): Promise<Upload[]> {
  let cause: unknown = "it took too long";
  const queue = new PictureQueue({
    onError(error) {
      cause = error;
    },
  });
  const uploads = await new PictureAttacher(queue, createLog("silent")).uploads({
    kind: "dice",
    alt: "Two dice",
    dice: [3, 6].map((pips) => ({ pips, success: pips > 3 })),
  });
  await queue.close();
  if (uploads.length === 0) throw new Failure(`This machine can't draw it: ${causeOf(cause)}.`);
  return uploads;
}
