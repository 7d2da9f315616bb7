/** What stand-ins say. Each line has to fit any of the games, and any character. */

import type { Temperament } from "../../../engine/stand-ins.ts";
import { temperamentOf } from "../../../engine/stand-ins.ts";
import type { Plain, Words } from "../../../engine/words.ts";
import { t } from "../../../engine/words.ts";
import type { Occasion, TableEvent } from "../reducer/events.ts";

export const REMARKS: Record<Temperament, Record<Occasion, readonly Words[]>> = {
  bold: {
    arrives: [
      t`Whatever it is, I'm going first.`,
      t`You can all relax. I'm here.`,
      t`I heard there was trouble. Did you save me any?`,
    ],
    wins: [
      t`Did everyone see that? I can do it again.`,
      t`Too easy. Is there a bigger one?`,
      t`And that is why I go first.`,
      t`I didn't even use my good paw.`,
    ],
    loses: [t`That was the practice go.`, t`I demand a rematch.`, t`Nobody saw that. Nobody.`],
    helps: [t`Move over, I'm helping.`, t`You take the left. I'll take all the rest.`],
    hurt: [t`It's a scratch. I've had worse from a cushion.`, t`Now I'm cross.`],
    leads: [t`Follow me, and try to keep up.`, t`I have a plan. It is mostly running.`],
    cheers: [t`Ha! Nearly as good as me.`, t`That's the way. Again!`, t`You can be in my gang.`],
    consoles: [t`Up you get. We're not finished.`, t`Point me at whatever did that.`],
  },
  shy: {
    arrives: [
      t`I'll just sit at the back, if nobody minds.`,
      t`Hello. That's all I had prepared.`,
      t`I've been here for a while, actually.`,
    ],
    wins: [
      t`Oh. Was that me?`,
      t`It worked? Please don't all look.`,
      t`I had my eyes shut the whole time.`,
      t`I'd like to go under the sofa now.`,
    ],
    loses: [
      t`I did say this would happen. Quietly.`,
      t`Sorry. Sorry, everyone.`,
      t`Could we pretend I wasn't here?`,
    ],
    helps: [
      t`I'm right behind you. Quite a long way behind.`,
      t`I can help a bit, if it isn't loud.`,
    ],
    hurt: [t`Ow. I mean, never mind me.`, t`I knew I should have stayed in the box.`],
    leads: [t`Me? Well. This way, I think.`, t`Stay close, please. For my sake.`],
    cheers: [
      t`I could never have done that.`,
      t`That was so brave that I had to sit down.`,
      t`Hooray. Was that too loud?`,
    ],
    consoles: [t`There's room in my hiding place.`, t`That happens to me all the time.`],
  },
  kind: {
    arrives: [
      t`Hello, all. Has everyone eaten?`,
      t`You looked as if you could use a friend.`,
      t`I brought you a leaf.`,
    ],
    wins: [
      t`We did that together, really.`,
      t`There. Is everyone all right?`,
      t`I hope that didn't upset anyone.`,
      t`That one was for you.`,
    ],
    loses: [
      t`Oh dear. Well, at least it was only me.`,
      t`I'll do better for you next time.`,
      t`Never mind. Who needs a wash?`,
    ],
    helps: [t`You're not doing that alone.`, t`Lean on me. I'm mostly fluff.`],
    hurt: [t`Don't fuss. See to the others first.`, t`It only hurts when I purr.`],
    leads: [
      t`Tails together, and nobody gets left behind.`,
      t`We'll go at the speed of the smallest.`,
    ],
    cheers: [
      t`I knew you could.`,
      t`I'm so proud that I'm purring.`,
      t`Wait until I tell everyone about you.`,
    ],
    consoles: [t`Come here. Your ear is inside out.`, t`It was a lovely try.`],
  },
  sly: {
    arrives: [
      t`I was never here, and I want a share.`,
      t`Whatever you've heard, it was another cat.`,
      t`The door was locked, so I let myself in.`,
    ],
    wins: [
      t`Exactly as I planned. More or less.`,
      t`Don't ask how. You'd only have to lie about it.`,
      t`Somebody owes me a sardine.`,
      t`It isn't cheating if it's elegant.`,
    ],
    loses: [
      t`That is what I wanted them to think.`,
      t`I blame the dog.`,
      t`All part of a longer scheme.`,
    ],
    helps: [t`I'll help. We can discuss my fee later.`, t`You distract them. It's your gift.`],
    hurt: [t`I am adding that to my list.`, t`Somebody will find something in their shoe.`],
    leads: [t`I know a short cut. It's barely forbidden.`, t`Act innocent, and follow me.`],
    cheers: [
      t`Not bad. I'll say that I taught you.`,
      t`You may be useful after all.`,
      t`Remind me never to bet against you.`,
    ],
    consoles: [t`If anyone asks, you meant to do that.`, t`I saw nothing, for a small fee.`],
  },
  dreamy: {
    arrives: [
      t`I followed a moth, and here you all are.`,
      t`Is this today? Oh, good.`,
      t`I think I dreamed you. You were taller.`,
    ],
    wins: [
      t`Oh, good. What were we doing?`,
      t`It went just like that in my nap.`,
      t`I only did what the dust suggested.`,
      t`I was aiming at something else, but this is nice.`,
    ],
    loses: [
      t`Sorry, there was a sunbeam.`,
      t`How interesting the floor is, close up.`,
      t`Perhaps it worked somewhere else.`,
    ],
    helps: [t`I'll come too. Is it far?`, t`I'll hum. It usually helps.`],
    hurt: [t`Look at all the little stars.`, t`Part of me has gone fizzy.`],
    leads: [t`My whiskers say this way. One of them does.`, t`Let's go where the smell is going.`],
    cheers: [
      t`That looked like a poem.`,
      t`I shall dream about that later.`,
      t`You went all shiny for a moment.`,
    ],
    consoles: [t`Even the moon falls down every morning.`, t`A nap would mend that.`],
  },
};

export function remarkIn({
  player,
  occasion,
  nth,
}: Extract<TableEvent, { type: "remarked" }>): Plain {
  return REMARKS[temperamentOf(player)][occasion][nth] ?? "…";
}
