import { type APIChannel, Routes } from "discord.js";
import type { SavedJob } from "../../table/core/model/job.ts";
import type { Services } from "../../table/core/model/services.ts";
import { noteChannelDeleted } from "../../table/features/channels/index.ts";
import type { Api } from "../rest/api.ts";
import { isErrorKind } from "../rest/errors.ts";
import { isThread } from "../rest/permissions.ts";

/** Finds out which games' channels have been deleted. */
export class ChannelWatch {
  readonly #services: Services;
  readonly #api: Api;
  readonly #start: (job: SavedJob) => void;

  constructor(services: Services, api: Api, start: (job: SavedJob) => void) {
    this.#services = services;
    this.#api = api;
    this.#start = start;
  }

  deleted(channelId: string): void {
    const job = noteChannelDeleted(this.#services, channelId);
    if (job) this.#start(job);
  }

  /** Asks for a channel, and notes it if it is gone. Discord also says "Unknown Channel" of other things. */
  async look(channelId: string): Promise<APIChannel | undefined> {
    try {
      return (await this.#api.get(Routes.channel(channelId))) as APIChannel;
    } catch (error) {
      if (!isErrorKind(error, "channel-gone")) throw error;
      this.deleted(channelId);
      return undefined;
    }
  }

  /** Looks for channels that went while the bot was away. An archived thread is not listed either, so each is asked for. */
  async compare(guildId: string, listed: ReadonlySet<string>): Promise<void> {
    const { stays } = this.#services.store;
    const holders = stays.inGuild(guildId).map(({ channelId, parentId }) => parentId ?? channelId);
    for (const id of new Set(holders.filter((each) => !listed.has(each)))) {
      const found = await this.look(id).catch((error: unknown) => {
        if (isErrorKind(error, "defect")) throw error;
      });
      if (found && isThread(found.type) && "parent_id" in found && found.parent_id)
        stays.setParent(id, found.parent_id);
    }
  }
}
