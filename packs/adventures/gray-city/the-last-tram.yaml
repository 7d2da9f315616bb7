pack: 2
game: gray-city
hook:
  name: The Last Tram
  text: |-
    The number 12 tram stopped running nine years ago. Lately it has been heard again, after midnight, and each time a cat is gone by morning.

    Last night it took Button, the sovereign's official food taster. The sovereign has not dared to eat since, and is becoming difficult. You are sent for.
  secret: The tram's dead driver is searching for his own cat, Terminus, and stops for any cat who looks cold. Whatever the Prologue says of the menace is how the tram looks from outside.
scenes:
  - name: The stop on Herring Street
    text: |-
      Rain. The rails were tarred over long ago, but tonight they shine through. In the shelter sits an ancient tabby with her back to the road. Across the street, a Catcher's van switches off its engine.

      "Who would you wait nine years for?" she asks. Think of your bond. What have you never told that cat?
    secret: Remember the answers, for the depot. Terminus talks for a hot sausage.
    brings: [Terminus]
    moves:
      - goal: Steal a sausage under the Catcher's nose
        harms-way: true
        success: The net closes on rain. You return with dinner.
        failure: You return with half a sausage. The Catcher has seen you all.
      - goal: Get Terminus talking
        success: She chews. "I knew the driver. One day he didn't come. I don't care."
        failure: She bites you. Her collar has a brass 12 on it.
    complications:
      - A gutter empties over you
      - The rails hum your name
    choice: A bell rings. As Terminus slips away from it, the Catcher's net comes down on her. Do you board the tram, or chase the van?
    next: [All aboard, The Catcher's van]
  - name: All aboard
    text: |-
      It arrives without troubling the puddles. Inside it is golden and warm, and a missing cat is asleep on every seat. Your eyelids grow heavy.

      "Fares, please," says a coat with nobody in it.
    secret: The fare is a memory of being warm, so ask each player for one. Whoever pays forgets it, until their bond tells it back to them.
    brings: [The Conductor, Button]
    moves:
      - goal: Pay with a warm memory of your bond
        success: Click. It is a ticket now, and you can't quite read it.
        failure: The coat takes the memory, and the summer round it.
        success-fills: Seats passed
      - goal: Keep your bond awake
        success: You know exactly what annoys them. It works.
        failure: You both nod off, and wake three seats further back.
        success-fills: Seats passed
      - goal: Wake Button
        success: One eye opens. "I got on by choice. Here, nobody wants my dinner back."
        failure: He rolls over. "My own dinner," he murmurs. "All mine."
        success-fills: Seats passed
    complications:
      - Your paws begin to turn transparent
      - The coat punches your ear
    next: [The driver's cab]
  - name: The driver's cab
    text: The driver's door is locked, but a window is open. Outside, streets go by that were pulled down before you were born. At every corner he calls, "Terminus?"
    secret: He does not know that he is dead, or that he is stealing cats. Cats can talk to ghosts.
    brings: [Mr. Halloran]
    moves:
      - goal: Edge along the outside
        harms-way: true
        success: You pour yourself into the cab. There is a cushion, with a dent in it.
        failure: You slip. A cold hand lifts you in, and sets you on somebody else's cushion.
      - goal: Ask who he is looking for
        success: He shows you a brass 12. "My cat. I'm a bit late. I pick up the cold ones, in case."
        failure: He turns you to the light. "No. She has a brass 12. But stay, you look cold."
      - goal: Make him turn back for her
        success: The tram passes through the Catcher's van. Every lock falls open, and a tabby limps after you.
        failure: He swerves, and the Catcher's van meets a wall. A tabby climbs out, and limps after you, furious.
    complications:
      - You see your den, before it was built
      - Sparks settle in your fur
    next: [The end of the line]
  - name: The Catcher's van
    text: The tram goes one way, and the van another. At the lights you can see the cages. From one comes language that you have never heard before.
    secret: The Catcher once worked on the trams, and is trying to get cats off the street before the 12 does. Terminus gets out, however it goes.
    brings: [The Catcher]
    moves:
      - goal: Leap onto the moving van
        harms-way: true
        success: You drop through the roof vent like a letter.
        failure: You hit the windscreen. The van stops, which is also a way.
      - goal: Work the latches with your bond
        success: One lifts and one pulls. You will argue later about who did more.
        failure: You are now in a cage. Your bond lets you out, and will mention it often.
        success-fills: Cages opened
      - goal: Distract the Catcher
        success: She talks to you. "Better me than the 12. Poor Halloran. Nine years in Linden Cemetery, and still driving."
        failure: She holds you up by the scruff. "It's for your own good. Halloran should have stayed in Linden Cemetery."
        success-fills: Cages opened
    complications:
      - A freed kitten will not let go of you
      - Your tail catches in the wire
    next: [Linden Cemetery]
  - name: Linden Cemetery
    text: Terminus is loose, and ungrateful. Her way home lies through the cemetery, where the crows charge for directions. "I don't know why we're stopping," she says.
    secret: She has slept here for years, but cannot read. His stone is her favourite, because it is warm.
    moves:
      - goal: Bargain with the crows
        success: They read you a stone. "Halloran. Died on his day off." It is where Terminus always sleeps.
        failure: They take a whisker first. Then they read out the stone where Terminus sleeps. It is her driver's.
      - goal: Tell her that he never left her
        edge: disadvantage
        success: She washes one paw for a long time. "He might have said."
        failure: She says that it makes no difference. Her voice does not work properly.
      - goal: Follow the rails from his grave
        success: You carry her by turns, through the old city, with night to spare.
        failure: You lose them twice. She knows the way, of course. The sky is turning pale.
    complications:
      - A stone angel watches only you
      - You smell someone you have lost
    next: [The end of the line]
  - name: The end of the line
    text: |-
      The tram sighs into a depot that was pulled down years ago. Beyond the far doors there is no city at all, only a soft, gray light. At dawn it will roll through, with everyone aboard.

      The driver climbs down, holding a saucer. "Not her either," he says. In the shadows, Terminus sits with her back to him.
    secret: They might pass as her, quote a regulation, or tell either one the truth. Any can work. A cat who says aloud what they never told their bond deserves advantage.
    brings: [The Old Depot, Mr. Halloran, Button]
    moves:
      - goal: Drag the sleepers off
        success: They come out like warm laundry. Button has to be rolled.
        failure: The seats are so soft. For each that you pull off, one climbs back.
        success-fills: Holding the tram
      - goal: Say what you never told your bond
        success: It is very quiet. One of Terminus's ears turns round.
        failure: It comes out as a remark about the weather. "Exactly," says Terminus.
        success-fills: Holding the tram
      - goal: Make the driver see her
        success: He takes off his cap. "She was smaller," he says. "Have I been that long?"
        failure: He is looking for a young cat. He looks straight past.
        success-fills: Holding the tram
      - goal: Throw the points
        harms-way: true
        success: Iron shrieks. The wheels stop a whisker from the light.
        failure: The lever throws you instead. The wheels begin to turn.
        success-fills: Holding the tram
    complications:
      - The gray light smells like your mother
      - The clock jumps when you look at it
    next: [The tram goes through]
  - name: All change
    text: |-
      Terminus turns round. "You're late," she says. He kneels, and puts down the saucer.

      Every sleeper is carried out, and every memory given back. She will ride with him one day, but not tonight. He says that he can wait.
    next: [First light]
  - name: The tram goes through
    text: |-
      Dawn comes too soon. The tram rolls, and you push off Button and what sleepers you can. Three seats are still full.

      Terminus runs, for the first time in years, and just makes the step. You never see whether he turns round. What do you say to your bond, now?
    next: [First light]
counters:
  - name: Seats passed
    text: The coat touches its cap. You have reached the front of the tram.
    size: 1
    per-player: 1
  - name: Cages opened
    text: The last door swings. Cats pour down the street like spilled ink.
    size: 1
    per-player: 1
  - name: Holding the tram
    text: The clock reaches dawn, and the tram has not gone.
    size: 1
    per-player: 1
    next: All change
ending:
  name: First light
  text: |-
    A bell rings once, a long way off, and the rails are only tar again. Cats wake in the weeds of an empty lot, warm right through for the first time in years.

    Button tastes the sovereign's breakfast, all of it. On Herring Street there is a saucer that never quite empties. Who do you bring there?
  secret: Let everyone answer.
cast:
  - name: Terminus
    portrait: cat
    text: Nineteen years old, with one tooth, which she uses.
    secret: She rode in his cab every night. She thinks that he abandoned her, and is too proud to turn round.
  - name: Button
    portrait: cat
    text: The royal taster. Perfectly spherical.
    secret: He boarded on purpose. He wanted one meal that was his.
  - name: The Conductor
    portrait: thing
    text: A uniform, a ticket punch, and a smell of peppermint.
    secret: It must obey any regulation that is quoted with confidence.
  - name: Mr. Halloran
    portrait: human
    text: The driver. You can see the dials through him.
    secret: He died on his day off, and nobody told the cat.
  - name: The Catcher
    portrait: human
    text: Thick gloves, and no sleep for a week.
places:
  - name: The Old Depot
    sort: a ghost of a building
    text: Iron ribs, pigeon dust, and a clock that says nearly dawn.
