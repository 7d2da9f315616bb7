pack: 2
game: laser-kittens
hook:
  name: The Inspection
  text: |-
    A letter has come, and Professor Monks has sat on it long enough to know what it says. At four o'clock an Inspector will decide whether this is a calm, safe home for kittens.

    It is ten past two. There is jam on the ceiling. You have all agreed to help.
  secret: The Inspector only wants to see that the kittens are loved. Every disaster that they cause will prove it.
scenes:
  - name: We tidy up before anyone can stop us
    text: |-
      Rae has gone to buy biscuits. Ben is on a call. The living room contains one shredded cushion, eleven hair ties, and a fern that has been through a lot. What did your laser do in here, and where will you hide it?

      The cupboard door swings open. Something round rolls out, and beeps.
    secret: Whatever they hide will fall out in front of the Inspector, so remember where it went.
    brings: [Gordon]
    conflicts:
      - goal: Ride Gordon through the mess
        class: physics
        success: Gordon eats the cushion, the hair ties and some of the fern. There is now one very clean stripe.
        failure: Gordon hits the sofa, and brings up everything that he has eaten since March.
      - goal: Hide what your laser did
        class: film-studies
        success: Nobody would ever know, as long as nobody touches anything.
        failure: It is hidden under something smaller than itself. The room is differently messy.
    complications:
      - Gordon has the end of your tail
      - A drip of jam chooses you
    next: [The smallest kitten is missing]
  - name: The smallest kitten is missing
    text: |-
      Rae's list says that there is one more kitten than you can find. Crumb was here at lunch. Now there is only a tiny sneeze, and it comes from inside the wall.

      The doorbell rings. She is early.
    secret: Crumb is in the heating vent, and will not come out for calling. Any trick may fool the head count. This is a fine moment for a laser.
    brings: [Crumb, Inspector Voss]
    conflicts:
      - goal: Get counted twice
        class: film-studies
        success: You run round the sofa, and come back with bigger ears. The Inspector ticks off Crumb.
        failure: You are counted four times. The Inspector writes "Overcrowded?"
      - goal: Cover up the sneezing
        class: health
        success: You sneeze so bravely that nobody suspects the wall.
        failure: The wall sneezes. "Bless you," says the Inspector, and slowly writes it down.
    complications:
      - Your laser hiccups
      - Ben picks you up to show his meeting
    choice: The Inspector hangs up her coat, and its pocket jingles. The wall sneezes again, further off. Do you go into the wall, or into the coat?
    next: [We go into the wall, We inspect the Inspector]
  - name: We go into the wall
    text: |-
      It is dark, and full of old warm fluff. At the far end sits Crumb, with a spider. "It's me that isn't calm," she says. "If I stay here, you'll pass. Nobody will want me anyway."

      Tell her about the home that you hope for. What is the best thing in it?
    secret: Crumb needs to hear that the others are trouble too. She comes out in the end. Remember each hoped-for home.
    brings: [Mrs. Lintel]
    conflicts:
      - goal: Give Crumb a home to hope for
        class: health
        success: She thinks about yours. "I'd like somebody quiet," she says. "With a hood."
        failure: You make yourself cry. Crumb has to come along to look after you.
      - goal: Light the way out with your laser
        class: astronomy
        success: The dust shines like stars. The spider points you to the living room. "Rae sings about you all," she says. "I hear everything."
        failure: You all come down the chimney, one colour. The spider calls after you, "Rae won't mind! She sings about you!"
    complications:
      - The heating comes on under you
      - You are wearing a cobweb
    choice: Crumb is back, and the Inspector is heading for the sofa. Will you all act normal, or show her who you really are?
    next: [Everyone acts normal, We show her everything]
  - name: We inspect the Inspector
    text: |-
      The coat hangs very high. Under it sits Liza the rabbit, on her suitcase. "That's the one who picks your forever home," she says. "The forms are in the pocket."

      What home would you put on yours?
    secret: The pocket holds the forms and her old cat's bell. Its sound draws Crumb out of the wall. Remember each hoped-for home.
    brings: [Liza]
    conflicts:
      - goal: Climb into the pocket
        class: physics
        success: Under the forms is a little bell, worn smooth. The tag says Mister Toast. It smells of an old cat, and of being held a lot.
        failure: The coat comes down. A little bell rolls out. The Inspector snatches it up. "My old cat's," she says, to nobody, and puts it back.
      - goal: Get Liza to fill in your form
        class: political-science
        success: She nibbles your dream home into the boxes. The bell jingles, and two large ears come out of the vent to listen.
        failure: Liza eats the form. Your scuffle rings the bell, and Crumb comes out of the vent to see who is sad.
    complications:
      - You are stuck in a sleeve
      - A cough sweet bonds with your fur
    choice: Crumb is back, and the Inspector is heading for the sofa. Will you all act normal, or show her who you really are?
    next: [Everyone acts normal, We show her everything]
  - name: Everyone acts normal
    text: |-
      The Inspector sits on the very edge of the sofa and clicks her pen. Rae is smiling with all her teeth. "And are they always this quiet?" the Inspector asks.

      Above her, the jam begins to let go.
    secret: Bring back everything that they hid, one thing at a time. Rae and Ben will always save a kitten before the furniture, and the Inspector notices.
    conflicts:
      - goal: Stop the jam, casually
        class: physics
        success: It lands on a biscuit. The Inspector says that they are very good biscuits.
        failure: It lands on the clipboard. Everybody looks at the fern.
        success-fills: Ticks
        failure-fills: Crosses
      - goal: Keep your laser's damage hidden
        class: film-studies
        success: You fall asleep on the evidence. By law, nobody can move you.
        failure: Out it all comes. Gordon carries it slowly past her feet.
        success-fills: Ticks
        failure-fills: Crosses
      - goal: Behave as you would in your dream home
        class: political-science
        success: For a moment she can see you there. She writes down an address.
        failure: You try so hard that your laser goes off a little.
        success-fills: Ticks
        failure-fills: Crosses
    complications:
      - You badly need to bite the pen
      - Professor Monks starts his speech at you
    next: [The report]
  - name: We show her everything
    text: You line up on the rug, and drag out everything that you hid. Professor Monks closes his eyes. The Inspector turns to a fresh page. "Go on, then," she says.
    secret: Nobody has ever been honest with her before. Rae and Ben will always save a kitten before the furniture, and the Inspector notices.
    conflicts:
      - goal: Show her the good in your laser
        class: astronomy
        success: The jam glows like a church window. She forgets to write.
        failure: She asks whether the house has always had that hole.
        success-fills: Ticks
        failure-fills: Crosses
      - goal: Act out the home that you hope for
        class: film-studies
        success: She understands every word. She knows somebody just like that.
        failure: She thinks that you have worms.
        success-fills: Ticks
        failure-fills: Crosses
      - goal: Help Crumb onto her lap
        class: health
        success: Crumb arrives. The Inspector's hand remembers what to do.
        failure: Crumb arrives at speed, by way of the tea.
        success-fills: Ticks
        failure-fills: Crosses
    complications:
      - You get stage fright, all over
      - Gordon joins your act
    next: [The report]
counters:
  - name: Ticks
    text: Crumb slips off the sofa. Rae and Ben both dive for her, and let the best teapot smash. The Inspector laughs until she has to sit on the floor. You pass, with a gold star, and she promises to find each of you the home that you hope for.
    size: 3
    per-player: 0
  - name: Crosses
    text: The shelf comes down. Rae and Ben dive to save you, and let the best teapot smash. The Inspector has already written FAILED. She looks at them for a long time, and adds "Try again in a month". Until then, no adoptions, and no jam.
    size: 3
    per-player: 0
ending:
  name: The report
  text: |-
    The report is one page long, and slightly sticky. Under "Calm" it says "No". Under "Safe" it says "Somehow". Under "Loved", the pen has gone through the paper.

    The school stays open. The Inspector leaves with Crumb asleep in her hood, and both pretend not to know.
  secret: Each player tells of their own kitten's forever home.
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
  - name: Mrs. Lintel
    portrait: creature
    text: A spider. She was not expecting guests.
  - name: Liza
    portrait: rabbit
    text: A white rabbit. She expects the worst, and likes to be early for it.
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
