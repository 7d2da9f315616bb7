pack: 1
game: laser-kittens
hook:
  name: The Inspection
  text: |-
    A letter has come, and Professor Monks has sat on it long enough to know what it says. At four o'clock an Inspector will decide whether this is a calm, safe home for kittens.

    It is ten past two. There is jam on the ceiling. You have all agreed to help.
  secret: |-
    The Inspector only wants to see that the kittens are loved. Every disaster that they cause will prove it.

    New to this? Read this out, join, and press Begin. Before each scene, Next in my plan offers an opening. Start it to be Captain yourself, or only read it out and let the others bid to run it; take turns. When something could go either way, call a conflict. After two or three, end the scene.
scenes:
  - name: We tidy up before anyone can stop us
    text: |-
      Rae has gone to buy biscuits. Ben is on a call. The living room contains one shredded cushion, eleven hair ties, and a fern that has been through a lot.

      The cupboard door swings open. Something round rolls out, and beeps.
    secret: |-
      Reveal Gordon. Riding him is Physics; negotiating is Political Science. Whatever they hide will fall out in front of the Inspector, so remember where it went. End when the room is differently messy.
  - name: The smallest kitten is missing
    text: |-
      Rae's list says that there is one more kitten than you can find. Crumb was here at lunch. Now there is only a tiny sneeze, and it comes from inside the wall.

      The doorbell rings. She is early.
    secret: |-
      Reveal Crumb and Inspector Voss. Crumb is in the heating vent. Finding the way in the dark is Astronomy; comforting her is Health; impersonating her for the head count is Film Studies. This is a fine moment for a laser.
  - name: Everyone acts normal
    text: |-
      The Inspector sits on the very edge of the sofa and clicks her pen. Rae is smiling with all her teeth. "And are they always this quiet?" the Inspector asks.

      Above her, the jam begins to let go.
    secret: |-
      Bring back everything that they hid, one thing at a time. Give each kitten a conflict. At the worst moment, have Rae and Ben dive to save a kitten and let the best teapot smash. The Inspector notices. Then read the ending.
ending:
  name: The report
  text: |-
    The report is one page long, and slightly sticky. Under "Calm" it says "No". Under "Safe" it says "Somehow". Under "Loved", the pen has gone through the paper.

    The school stays open. The Inspector leaves with Crumb asleep in her hood, and both pretend not to know.
  secret: Now use /game end. Each player tells of their own kitten's forever home.
cast:
  - name: Gordon
    portrait: thing
    text: A robot vacuum. He has one idea, and it is forward.
    secret: He is full of every toy ever lost here, and will give them up if tipped over.
  - name: Crumb
    portrait: cat
    text: The smallest kitten. Mostly ears.
    secret: She hid because she thinks that she is the reason the house is not calm.
  - name: Inspector Voss
    portrait: human
    text: Grey coat, grey clipboard, not one cat hair.
    secret: Her old cat died in the spring. His bell is still in her pocket, and kittens can hear it.
house:
  situations:
    - The Inspector comes at four.
    - There is jam on the ceiling, and nobody will say why.
    - Something beeps in the hall cupboard.
  npcs:
    - "Professor Monks: has prepared a speech, and a longer speech."
    - "Professor Elektra: is disguised as a cushion until this blows over."
    - "Rae, a human: cleans when she is nervous, and makes it worse."
    - "Ben, a human: believes that he is on mute."
    - "Liza, a white rabbit: has packed."
