/** Events as the journal and the storybook tell them. */

import { dicePicture } from "../../../engine/dice.ts";
import { aside, type Beat, heading, passing, prose, retitle } from "../../../engine/story.ts";
import { lines, type Markdown, md } from "../../../engine/text.ts";
import { plural, t } from "../../../engine/words.ts";
import type { Result } from "../content.ts";
import type { Event, EventOf } from "../events.ts";
import { resultFor, successes } from "../rules/pool.ts";
import { rollHeading } from "./dice-news.ts";

const RESULTS: Record<Result, (kitty: string) => Markdown> = {
  failure: (kitty) => md`**${kitty}** fails, with a complication.`,
  "success-but": (kitty) => md`**${kitty}** does it, with a complication.`,
  success: (kitty) => md`**${kitty}** does it.`,
  "success-and": (kitty) => md`**${kitty}** does it, with a bonus.`,
  super: (kitty) => md`**${kitty}** does it, with a super bonus.`,
};

export function story(event: Event): Beat[] | undefined {
  switch (event.type) {
    case "joined":
      return event.late ? [passing(md`**${event.kitty}** joins the crew.`)] : [];
    case "turned-away":
      return [aside(md`**${event.kitty}** goes home.`)];
    case "stepped-out":
      return [passing(md`**${event.kitty}** slips away.`)];
    case "swapped-back":
      return [passing(md`**${event.kitty}** is back.`)];
    case "described":
      return event.was === event.kitty
        ? []
        : [aside(md`**${event.was}** is now called **${event.kitty}**.`)];
    case "power-changed":
      return event.isNew ? [] : undefined;
    case "episode-opened":
      return [heading("part", t`Episode ${event.number}`, event.title)];
    case "episode-named":
      return [retitle("part", event.title)];
    case "scene-opened":
      return [heading("scene", t`Scene ${event.number}`, event.title)];
    case "scene-named":
      return [retitle("scene", event.title)];
    case "rolled":
      return [roll(rollHeading(event), event)];
    case "rerolled":
      return [
        roll(
          md`**${event.kitty}** spends a Treat to reroll ${plural(event.count, "# die", "# dice")}.`,
          event,
        ),
      ];
    case "resolved":
      return [aside(RESULTS[resultFor(event.successes)](event.kitty))];
    case "ruled":
      return event.approved ? [prose(md`**${event.kitty}** has an idea: ${event.text}`)] : [];
    case "story":
      return [aside(md`**${event.kitty}** spends a Treat to add to the story.`), prose(event.text)];
    case "flaw":
      return [prose(md`**${event.kitty}** gives in to their Flaw: ${event.flaw}.`)];
    case "mishap":
      return [prose(md`Trouble for **${event.kitty}**: ${event.text}`)];
    case "reacted":
      return [prose(md`**${event.foe}** reacts: ${event.text}`)];
    case "foe-added":
      return event.kind === "foe"
        ? [prose(md`A foe appears: **${event.foe}**!`)]
        : [prose(md`Disaster strikes: **${event.foe}**!`)];
    case "foe-edited":
      return event.was === event.foe ? [] : undefined;
    case "defeated":
      return [prose(md`**${event.foe}** is defeated!`)];
    case "experience":
      return event.feats.length > 0 ? undefined : [];
    case "welcomed":
    case "flaw-offered":
    case "growth-asked":
    case "growth-dropped":
    case "treats-passed":
    case "traits-changed":
    case "numbers-changed":
    case "called":
    case "passed":
    case "suggested":
    case "threatened":
    case "free-treat":
    case "reset":
    case "scene-ended":
    case "episode-ended":
    case "last-episode":
    case "finished":
      return [];
    default:
      return undefined;
  }
}

function roll(lead: Markdown, event: EventOf<"rolled" | "rerolled">): Beat {
  const faces = event.dice.join(", ");
  return aside(
    lines(lead, md`${plural(successes(event), "# success", "# successes")} from ${faces}.`),
    dicePicture(event.dice, event.difficulty),
    lead,
  );
}
