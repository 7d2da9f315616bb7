pack: 2
game: magical-kitties
hook:
  name: The Marrow That Walked
  text: |-
    The Upper Trowel Show opens at noon, and Grandpa Ilya is sure to win at last. His marrow, Duchess, is as big as a sofa. He has sung to her every night since May.

    This morning there is only a dent in the garden, and some very large footprints.
  secret: Duchess overheard that the winner becomes chutney. She has run away, and her vines grow whenever she is frightened.
scenes:
  - name: Witnesses
    text: |-
      Your human has entered something in the Show too. What is it?

      The footprints cross the allotments and stop at the pond. A snail is shouting "Stop, thief!" very slowly. Every slip will bring noon closer.
    secret: Remember what each human has entered, because it will need saving. Failures only cost time.
    brings: [Upper Trowel, Grandpa Ilya is lonely, Constable Slow]
    rolls:
      - goal: Hurry the snail along
        attribute: cute
        difficulty: 4
        success: He gabbles it out in under a minute. "No thief. She walked."
        failure: He begins with his childhood. Much later, he gets to "She walked."
        failure-fills: The church clock
      - goal: Leap the pond
        attribute: fierce
        difficulty: 4
        success: The frogs give you nine out of ten.
        failure: You find the way, but wetly.
        failure-fills: The church clock
    complications:
      - The snail arrests your tail
      - You fall into a footprint
    choice: The footprints lead to the bus stop. But Mrs. Pell next door is whistling suspiciously, and her greenhouse is a short cut. Which way?
    next: [The number 9 bus, Mrs. Pell's greenhouse]
  - name: The number 9 bus
    text: |-
      Duchess is at the bus stop, in a stolen hat, trying to look like an aunt. The bus is coming.

      Between you and her stands a goose. He has been paid in lettuce to see that she is not disturbed.
    secret: Knuckles will take a better offer. Duchess talks over his head, and bolts at the end, whatever happens.
    brings: [Duchess, Knuckles]
    rolls:
      - goal: Stand up to the goose
        attribute: fierce
        against: Knuckles
        success: Knuckles steps aside. "It was only lettuce," he mutters.
        failure: He chases you in circles, and is not even out of breath.
      - goal: Ask Duchess what is wrong
        attribute: cute
        difficulty: 4
        success: She leans over the goose. "The winner becomes chutney," she whispers. "And I am so very likely to win."
        failure: She pretends to read the timetable for ages. Then she wails, "I don't want to be chutney!"
        failure-fills: The church clock
      - goal: Follow her onto the bus
        attribute: cunning
        difficulty: 4
        success: You ride to the High Street as somebody's fur collar. The goose pays half fare.
        failure: You catch the number 6, and so does the goose. It reaches the High Street by way of everywhere.
        failure-fills: The church clock
    complications:
      - The hat lands on you
      - You are mistaken for luggage
    next: [Downhill]
  - name: Mrs. Pell's greenhouse
    text: Mrs. Pell is polishing her own, much smaller marrow, and whistling. You know that tune. The far door lies beyond a jungle of prize cucumbers.
    secret: The tune is Duchess's lullaby, and it calms her. Let the players make it up.
    brings: [Mrs. Pell]
    rolls:
      - goal: Get Mrs. Pell to confess
        attribute: cute
        difficulty: 4
        success: She blushes. "I only listen over the fence. His singing stops those vines at once." She teaches you the tune.
        failure: She confesses to everything since she was six. Last of all, she loves Ilya's lullaby. It calms any marrow.
        failure-fills: The church clock
      - goal: Creep through the cucumbers
        attribute: cunning
        difficulty: 4
        success: You stay calm, although every one of them looks like a snake.
        failure: One is right behind you. It takes a while to get you off the roof.
        failure-fills: The church clock
    complications:
      - The sprinkler finds you
      - You are planted in a pot
    next: [Downhill]
  - name: Downhill
    text: At the top of the High Street, Duchess sees you, runs, and trips. Marrows roll. At the bottom is the showground, and halfway down is your human, carrying something carefully.
    secret: Nothing stops Duchess, but any clever idea gains on her. No human gets hurt.
    brings: [Duchess]
    rolls:
      - goal: Warn your human
        attribute: cute
        difficulty: 4
        success: Your human bends down to stroke you. Duchess bounces clean over.
        failure: Your human lands in a hedge, holding the precious entry up high. You stop to help.
        failure-fills: The church clock
      - goal: Chase her on a tea tray
        attribute: fierce
        difficulty: 4
        success: Sparks fly. You overtake the bus.
        failure: You go through the bakery, and come out iced.
        failure-fills: The church clock
    complications:
      - You are wrapped in bunting
      - A small dog joins in
    next: [Just in time]
  - name: Just in time
    text: You have beaten the clock! Duchess is hiding behind the cake stall, and sticking out at both ends. Grandpa Ilya wanders by, calling her name.
    secret: He never meant to eat her. She will go into the tent if she has company.
    rolls:
      - goal: Tell her why you trust your human
        attribute: cute
        difficulty: 4
        success: Duchess sniffs. "Mine does that too," she says. "He holds an umbrella over me."
        failure: You mention the vet. It takes three buns to calm her down.
      - goal: Bring Grandpa Ilya to her
        attribute: cunning
        difficulty: 3
        success: He is horrified. "Chutney? I knitted you a blanket!" She takes his arm, and goes in.
        failure: You fetch the wrong grandpa. Duchess is too polite to say so, and goes in with him.
    complications:
      - A wasp wants a word with you
      - You win the raffle, as a prize
    next: [Best in show]
  - name: Too late
    text: When you reach the showground, the gate is shut. Six stewards are carrying Duchess into the tent. The judge's poodle looks down at you. "Exhibits only," she says.
    secret: The poodle respects anything with a label. She knows that the judge hates chutney.
    rolls:
      - goal: Climb the showground fence
        attribute: fierce
        difficulty: 4
        success: You land on your feet. Only the tent flap is left, and the poodle has got there first.
        failure: You land in Best Compost. The poodle waits at the tent flap, breathing through her mouth.
      - goal: Pretend to be your human's entry
        attribute: cunning
        difficulty: 5
        success: The poodle waves you in. "Good luck. The judge likes everything but chutney."
        failure: She laughs so much that you walk straight past.
    complications:
      - You are weighed
      - A label is tied to your ear
    next: [Best in show]
  - name: Best in show
    text: |-
      The big tent smells of cake and wet grass. The judge lifts a silver knife, only to cut the ribbon, but Duchess does not know that.

      Vines burst out in all directions. One has the vicar.
    secret: Duchess is only frightened. A kitty who uses something learned on the way deserves a Treat.
    brings: [Duchess, Mrs. Pell, The Vines]
    rolls:
      - goal: Rescue your human's entry
        attribute: fierce
        against: The Vines
        success: You snatch it back, with hardly a tooth mark. Your human cheers.
        failure: Up it goes, with your human still holding on.
        success-fills: Duchess calms down
        failure-fills: Tent pegs pulled
      - goal: Yowl her lullaby
        attribute: cute
        difficulty: 3
        success: Grandpa Ilya joins in. Then, very pink, so does Mrs. Pell. The vines sway.
        failure: The brass band joins in. This does not help.
        success-fills: Duchess calms down
        failure-fills: Tent pegs pulled
      - goal: Hide anything to do with chutney
        attribute: cunning
        difficulty: 4
        success: The knife and the jars vanish under a tablecloth. A vine relaxes.
        failure: A jar rolls slowly to Duchess's feet, label up.
        success-fills: Duchess calms down
        failure-fills: Tent pegs pulled
    complications:
      - The vicar lands on you
      - A vine plaits your tail
    next: [Highly commended]
counters:
  - name: The church clock
    text: Bong! It is noon already. Duchess has given you the slip, and a shout goes up from the showground. Somebody else has caught her. Run!
    size: 1
    per-player: 2
    next: Too late
  - name: Duchess calms down
    text: The vines put everybody down, and burst into yellow flowers. It is the best Show ever held. Your human wins first prize, and holds you up instead of the cup.
    size: 1
    per-player: 2
  - name: Tent pegs pulled
    text: The tent sails off towards Lower Trowel, and your human's entry goes with it. It starts to rain. Grandpa Ilya puts his coat over Duchess, and at last the vines lie still.
    size: 1
    per-player: 1
ending:
  name: Highly commended
  text: |-
    Duchess is disqualified, for having legs. Grandpa Ilya does not mind at all. He never meant to eat her; he only wanted everyone to see her.

    She lives on his porch now, and Mrs. Pell comes to tea. The judge has some ribbons left over. What does your kitty win one for?
  secret: Let everyone answer.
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
    text: They are as thick as drainpipes, and very upset.
    difficulty: 4
    hurts: [Flings a kitty into the trifle]
    words: [Pulls out another tent peg]
