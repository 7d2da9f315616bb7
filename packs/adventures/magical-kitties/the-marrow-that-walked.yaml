pack: 1
game: magical-kitties
hook:
  name: The Marrow That Walked
  text: |-
    The Upper Trowel Show opens at noon, and Grandpa Ilya is sure to win at last. His marrow, Duchess, is as big as a sofa. He has sung to her every night since May.

    This morning there is only a dent in the garden, and some very large footprints.
  secret: |-
    Duchess overheard that the winner becomes chutney. She has run away, and her vines grow whenever she is frightened.

    New to this? Read this out, press Begin, then use Next in my plan. Ask "What do you do?" a lot. When a plan might go wrong, ask for a roll: Cute to charm, Cunning to be clever, Fierce to be bold. Difficulty 4 suits most things.
scenes:
  - name: Witnesses
    text: |-
      The footprints cross the allotments and stop at the pond. A snail is shouting "Stop, thief!" very slowly. Next door, Mrs. Pell is polishing her own, much smaller marrow, and whistling.
    secret: |-
      Reveal Constable Slow and Mrs. Pell. Hurrying the snail is Cute 4; finding the trail is Cunning 4; leaping the pond is Fierce 3. A failure still finds the way, but wetly. It leads to the bus stop.
  - name: The number 9 bus
    text: |-
      Duchess is at the bus stop, in a stolen hat, trying to look like an aunt. The bus is coming.

      Between you and her stands a goose. He has been paid in lettuce to see that she is not disturbed.
    secret: |-
      Reveal Knuckles. Three Owies send him off, and so does a better offer. Then let them talk to Duchess. When she hears the word "show", or boards the bus, mention that its next stop is the showground.
  - name: Best in show
    text: |-
      The big tent smells of cake and wet grass. The judge lifts a silver knife, only to cut the ribbon, but Duchess does not know that.

      Vines burst out in all directions. One has the vicar.
    secret: |-
      Reveal The Vines. Give every kitty one roll to rescue someone or reach Duchess. Three successful rolls end it. Getting Grandpa Ilya to sing calms her at once, and yowling the tune at him is Cute 3.
ending:
  name: Highly commended
  text: |-
    Duchess is disqualified, for having legs. Grandpa Ilya does not mind at all. He never meant to eat her; he only wanted everyone to see her.

    She lives on his porch now, and Mrs. Pell comes to tea. The judge has some ribbons left over. What does your kitty win one for?
  secret: Let everyone answer. Then End episode, and give experience.
cast:
  - name: Constable Slow
    portrait: creature
    text: A snail. He has been in hot pursuit since midnight, and has reached the watering can.
    secret: He saw everything. There was no thief.
  - name: Mrs. Pell
    portrait: human
    text: Has won eleven years running, and looks thoroughly guilty.
    secret: She is innocent. She peeps over the fence because she likes the singing.
  - name: Duchess
    portrait: thing
    text: A marrow of great size and delicate feelings.
    secret: She already misses her lullaby.
hometown:
  name: Upper Trowel
  text: A village where nobody locks a door, but everybody locks a greenhouse.
problems:
  - name: Grandpa Ilya is lonely
    text: He lays the table for two, then carries one plate out to the garden.
    secret: He would love to ask Mrs. Pell in, and has been working up to it for six years.
foes:
  - name: Knuckles
    text: The goose lowers his head and hisses like a puncture.
    cute: 5
    cunning: 4
    fierce: 4
    owie-limit: 3
    hurts: [Pecks exactly where it hurts]
    words: [Honks for his cousins]
disasters:
  - name: The Vines
    difficulty: 4
    hurts: [Flings a kitty into the trifle]
    words: [Pulls out another tent peg]
