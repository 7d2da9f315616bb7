import { present } from "../../../engine/controls.ts";
import { type News, SCENE_RUNNER } from "../../../engine/page.ts";
import { isStandIn } from "../../../engine/seats.ts";
import { joined, lines, listed, Markdown, md, nameOf } from "../../../engine/text.ts";
import { plural, t } from "../../../engine/words.ts";
import type { Event, EventOf } from "../events.ts";
import { calledNews, rerolledNews, resolvedNews, rolledNews } from "./dice-news.ts";
import { gainsOf } from "./growth.ts";
import { attributesLine, FEAT_WORDS, foeIcon, hurts, names, titled } from "./wording.ts";

export function news(event: Event): News {
  const told = word(event);
  const worded = told instanceof Markdown ? { text: told } : told;
  const topic = topicOf(event);
  return topic ? { ...worded, topic } : worded;
}

/** The message that an event belongs in. A call shares one with the rolls that answer it. */
function topicOf(event: Event): string | undefined {
  const call = event.type === "called" ? event.call : event.source?.call;
  return call === undefined ? event.source?.player : `call.${call}`;
}

function word(event: Event): News | Markdown {
  switch (event.type) {
    case "joined":
      return {
        text: event.brought
          ? md`🐱 ${nameOf(event.player)} brings over **${event.kitty}**.`
          : md`🐱 ${nameOf(event.player)} plays **${event.kitty}**.`,
        quiet: !event.late,
        ...(event.brought && event.late && { pings: [SCENE_RUNNER] }),
      };
    case "welcomed":
      return md`🐱 The GM welcomes **${event.kitty}**.`;
    case "turned-away":
      return {
        text: md`🐾 The GM says that **${event.kitty}** doesn't suit this game. ${nameOf(event.player)} is welcome to \`/join\` with another kitty.`,
        pings: [event.player],
      };
    case "stepped-out":
      return md`🐾 **${event.kitty}** steps out, and is kept for another day.`;
    case "swapped-back":
      return md`🐱 ${nameOf(event.player)} plays **${event.kitty}** again.`;
    case "described":
      return {
        text: lines(
          event.was !== event.kitty && md`🐱 **${event.was}** is now called **${event.kitty}**.`,
          md`🐱 **${event.kitty}**${event.look && md`: ${event.look}`}`,
          event.human && md`Their human: ${event.human}`,
        ),
        quiet: event.was === event.kitty,
      };
    case "traits-changed":
      return md`📝 **${event.kitty}** is now good at ${listed(event.talents)}. Flaw: ${event.flaw}`;
    case "numbers-changed":
      return md`📝 **${event.kitty}** now has ${attributesLine(event.attributes)}, and an Owie Limit of ${event.owieLimit}.`;
    case "power-changed":
      return {
        text: lines(
          event.heals
            ? md`✨ **${event.kitty}** has the healing power **${event.power}**.`
            : md`✨ **${event.kitty}** has the power **${event.power}**.`,
          event.features.length > 0 && md`Bonus Features: ${listed(event.features)}`,
        ),
        quiet: event.isNew === true,
      };
    case "power-dropped":
      return md`📝 **${event.kitty}** gives up the power **${event.power}**.`;

    case "growth-asked":
      return {
        text: lines(md`🌱 **${event.kitty}** asks the GM for:`, gainsOf(event.growth)),
        pings: [event.gm],
      };
    case "growth-dropped":
      return event.byGm
        ? md`🌱 The GM says that **${event.kitty}** can't have that yet.`
        : md`🌱 **${event.kitty}** takes back their request.`;
    case "grew":
      return {
        text: lines(
          md`🌱 **${event.kitty}** grows, for ${event.cost} experience:`,
          gainsOf(event.growth),
        ),
      };
    case "treats-passed":
      return md`🐟 **${event.kitty}** takes over from **${event.from}**, who had ${plural(event.treats, "# Treat", "# Treats")} left.`;
    case "called":
      return calledNews(event);
    case "passed":
      return md`🐾 **${event.kitty}** passes on the check.`;
    case "rolled":
      return rolledNews(event);
    case "rerolled":
      return rerolledNews(event);
    case "resolved":
      return { text: resolvedNews(event), narrators: [SCENE_RUNNER] };
    case "flaw-offered":
      return md`💡 **${event.kitty}** offers their Flaw: ${event.flaw}`;
    case "suggested":
      return md`💡 **${event.kitty}** has an idea: “${event.text}”`;
    case "ruled":
      return event.approved
        ? md`👍 The GM says yes to **${event.kitty}**: ${event.text}`
        : md`The GM says not this time, **${event.kitty}**.`;

    case "reacted":
      return md`💥 **${event.foe}** reacts: ${event.text}`;
    case "owie":
      return md`🩹 **${event.kitty}** gets an Owie (${event.owies} of ${event.limit}).`;
    case "threatened":
      return md`⚠️ **${event.kitty}** can't take another Owie. This will be an Injury, unless a Treat stops it.`;
    case "injured":
      return md`🤕 **${event.kitty}** is injured! ${plural(event.injuries, "# Injury", "# Injuries")}: ${plural(event.injuries, "# die", "# dice")} fewer on every roll.`;
    case "injury-avoided":
      return event.free
        ? md`🐟 **${event.kitty}** spends a free Treat and dodges the Injury.`
        : md`🐟 **${event.kitty}** spends a Treat and dodges the Injury.`;
    case "incapacitated":
      return md`😵 **${event.kitty}** is knocked out, and can't act until healed.`;
    case "recovered":
      return md`😺 **${event.kitty}** is back on their paws.`;
    case "healed":
      return md`💚 **${event.kitty}** is healed of ${hurts(event.owies, event.injuries)}.`;
    case "healing-power":
      return event.borrowed
        ? md`✨ **${event.kitty}** uses **${event.power}** (${event.borrowed}).`
        : md`✨ **${event.kitty}** uses **${event.power}**.`;
    case "all-shrugged":
      return md`💚 Every kitty shrugs off an Owie.`;
    case "sticky":
      return event.text
        ? md`🕸️ **${event.kitty}** is in a sticky spot: ${event.text}`
        : md`🕸️ **${event.kitty}** is in a sticky spot!`;
    case "unable":
      return md`💫 **${event.kitty}** can't act for a while.`;
    case "freed":
      return md`🐾 **${event.kitty}** is free again.`;
    case "penalty":
      return md`🔻 **${event.kitty}** gets one die fewer on their next roll.`;
    case "flaw":
      if (isStandIn(event.player))
        return md`🙀 **${event.kitty}** gives in to their Flaw: **${event.flaw}**.`;
      return {
        text: md`🙀 **${event.kitty}** gives in to their Flaw: **${event.flaw}**. Tell us what they do!`,
        narrators: present([event.player]),
      };
    case "mishap":
      return md`🙀 Trouble for **${event.kitty}**: ${event.text}`;
    case "friend-die":
      return md`🤝 **${event.kitty}** helps **${event.friend}**, who gets an extra die on their next roll.`;
    case "all-dice":
      return md`🤝 Thanks to **${event.kitty}**, every kitty gets an extra die on their next roll.`;
    case "second-goal":
      return event.text
        ? md`🎯 **${event.kitty}** gets a second thing done: ${event.text}`
        : md`🎯 **${event.kitty}** gets a second thing done, too!`;
    case "free-treat":
      return md`🐟 **${event.kitty}** has a free Treat to use in this scene.`;
    case "borrowed":
      return event.free
        ? md`🐟 **${event.kitty}** spends a free Treat. Just once, **${event.power}** can do more: ${event.feature}`
        : md`🐟 **${event.kitty}** spends a Treat. Just once, **${event.power}** can do more: ${event.feature}`;
    case "story":
      return event.free
        ? md`🐟 **${event.kitty}** spends a free Treat to add to the story: ${event.text}`
        : md`🐟 **${event.kitty}** spends a Treat to add to the story: ${event.text}`;
    case "awarded":
      return md`🐟 The GM gives a Treat to ${names(event.kitties)}.`;

    case "foe-added":
      return event.kind === "foe"
        ? md`${foeIcon(event)} A foe appears: **${event.foe}**!`
        : md`${foeIcon(event)} Disaster strikes: **${event.foe}**!`;
    case "foe-edited":
      return event.was === event.foe
        ? { text: md`The GM changes something about **${event.foe}**.`, quiet: true }
        : md`**${event.was}** is now **${event.foe}**.`;
    case "foe-owie":
      return md`🐾 **${event.foe}** gets an Owie (${event.owies} so far).`;
    case "spared":
      return md`**${event.foe}** gets no Owie, since this roll was not meant to hurt.`;
    case "foe-healed":
      return md`**${event.foe}** heals an Owie (${event.owies} left).`;
    case "held-off":
      return md`🛡️ **${event.foe}** can't cause trouble for a while.`;
    case "released":
      return md`👹 **${event.foe}** can cause trouble again.`;
    case "defeated":
      return {
        text: md`🎉 **${event.foe}** is defeated!`,

        reveals: true,
      };
    case "foe-returned":
      return md`👹 **${event.foe}** is back!`;
    case "foe-removed":
      return event.kind === "foe" ? md`**${event.foe}** is gone.` : md`**${event.foe}** is over.`;

    case "episode-opened":
      return episodeNews(event);
    case "reset":
      return event.healed
        ? md`💚 Everyone starts with no Owies or Injuries.`
        : md`🩹 Everyone keeps their Owies and Injuries.`;
    case "scene-opened": {
      const text = md`**${titled(t`Scene ${event.number}`, event.title)}**`;
      const chapter = titled(t`Episode ${event.episode}, scene ${event.number}`, event.title);
      // An episode's first scene shares its message.
      return {
        text: md`🎬 ${text}`,
        opens: event.number > 1,
        chapter,
      };
    }
    case "episode-named": {
      const text = md`**${titled(t`Episode ${event.number}`, event.title)}**`;
      return md`📺 ${text}`;
    }
    case "scene-named": {
      const text = md`**${titled(t`Scene ${event.number}`, event.title)}**`;
      return md`🎬 ${text}`;
    }
    case "scene-ended":
      return joined(" ", [
        md`Scene ${event.number} ends.`,
        event.healed.length > 0 && md`💚 One Injury heals for ${names(event.healed)}.`,
      ]);
    case "episode-ended":
      return md`📺 That's the end of episode ${event.number}!`;
    case "last-episode":
      return md`🌙 That was the last episode.`;
    case "experience":
      return experienceNews(event);
    case "finished":
      return md`🐾 **The end.** Thank you for playing!`;
  }
}

function episodeNews({ number, title, treats, kept }: EventOf<"episode-opened">): News {
  const heading = titled(t`Episode ${number}`, title);
  return {
    text: lines(
      md`📺 **${heading}**`,
      kept
        ? md`Each kitty gets ${plural(treats, "# more Treat", "# more Treats")}.`
        : md`Each kitty has ${plural(treats, "# Treat", "# Treats")}.`,
    ),
    opens: true,
    chapter: heading,
  };
}

function experienceNews({ feats, only }: EventOf<"experience">): Markdown {
  if (feats.length === 0 || only?.length === 0) return md`No experience this time.`;
  const reasons = listed(feats.map((feat) => FEAT_WORDS[feat]));
  return only
    ? md`⭐ ${names(only)} ${plural(only.length, "earns", "earn")} ${feats.length} experience, for ${reasons}.`
    : md`⭐ Every kitty earns ${feats.length} experience, for ${reasons}.`;
}
