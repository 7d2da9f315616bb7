import type { Channel, Person } from "../loopback/index.ts";
import { awaitedIn } from "./awaited.ts";
import type { PracticeGuild } from "./guild.ts";
import type { View } from "./protocol.ts";

/** One channel, or the first screen, as one seat sees it. */
export function viewOf(guild: PracticeGuild, seat: Person, channel: Channel | undefined): View {
  const { discord } = guild;
  const games = guild.games();
  const messages = channel ? seat.sees(channel) : [];
  const awaited = channel?.kind === "text" ? awaitedIn(messages, guild.seats) : [];
  const picks = messages.map((message) => [message.id, seat.picks(message)] as const);
  return {
    online: discord.gateway.connected && games.length > 0,
    bot: { id: discord.bot.id, name: discord.bot.name },
    games,
    languages: guild.languages(),
    locale: seat.user.locale,
    seats: guild.seats.map((each) => ({
      id: each.id,
      name: each.name,
      moderator: each.user.moderator,
      dmsClosed: each.user.dmsClosed,
      timedOut: (each.user.timedOutUntil ?? 0) > discord.now(),
      unreadDms: guild.inbox.unread(each),
      awaited: awaited.includes(each),
    })),
    seatId: seat.id,
    channels: guild.channelsOf(seat).map(({ id, name, kind }) => ({ id, name, dm: kind === "dm" })),
    channelId: channel?.id,
    messages,
    picks: Object.fromEntries(picks.filter(([, picked]) => Object.keys(picked).length > 0)),
    commands: channel ? seat.commands(channel) : [],
    messageCommands: channel ? seat.messageCommands(channel) : [],
    messageContent: discord.messageContent,
    clockAheadMs: guild.clockAheadMs,
  };
}
