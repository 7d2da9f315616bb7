pack: 2
game: magical-kitties
hook:
  name: The Sock Tide
  text: |-
    Every left sock in Puddleby has vanished. The postman is hopping. And your young neighbour Wren refuses to swim in tomorrow's gala without her lucky yellow one.

    Tonight, a striped sock wriggles past your nose and out through the cat flap.
  secret: A sea serpent in the boathouse has forty eggs and a cold nest. She sings, and socks come.
scenes:
  - name: Follow that sock
    text: |-
      The sock inches down Kipper Lane and joins hundreds more, all crawling towards the harbour. Your human's is in there somewhere. What does it look like?

      High above, something yellow flaps on a washing line, straining at its peg. Below it sits a very large seagull, wearing a mitten as a hat.
    secret: Remember each human's sock, because it will help to save an egg. Whatever happens, Wren's sock pulls free in the end.
    brings: [Puddleby, Wren's lucky sock, Admiral Chips]
    rolls:
      - goal: Flatter Admiral Chips
        attribute: cute
        difficulty: 3
        success: He salutes. "Something sings in the boathouse," he whispers. "I am not scared. I am guarding this end."
        failure: He tells you his whole naval career. It ends with "Keep away from the boathouse."
      - goal: Climb the washing line
        attribute: fierce
        difficulty: 4
        success: You catch Wren's sock just as the peg pops. It flies you to the harbour, and wriggles free.
        failure: You are pegged up by the scruff. Wren's sock escapes, and you follow it in somebody's vest.
    complications:
      - A sock tries to take you along
      - The postman hops on your tail
    next: [Across the harbour]
  - name: Across the harbour
    text: At the end of the pier, the socks knot themselves into a raft. Far across the black water, somebody is singing. The raft starts to leave.
    secret: Anything that floats will do, and so will any magic. Nobody sinks.
    rolls:
      - goal: Leap aboard the raft
        attribute: fierce
        difficulty: 4
        success: You land like a pirate. It is the softest ship that ever sailed.
        failure: Splash. A long football sock fishes you out, and wrings you gently.
      - goal: Sniff out your human's sock
        attribute: cunning
        difficulty: 4
        success: You would know that smell anywhere. The sock curls round your neck, and stays.
        failure: You hug eleven wrong socks. The right one finds you, and clings on, a little hurt.
      - goal: Steer for the singing
        attribute: cunning
        difficulty: 4
        alone: true
        success: A tail makes a fine rudder. You glide up to the old boathouse.
        failure: You go round the lighthouse twice, and reach the old boathouse backwards.
    complications:
      - A crab takes a liking to your whiskers
      - Your bit of the raft unravels
    next: [The boathouse]
  - name: The boathouse
    text: |-
      Inside is a mountain of socks, and around it, three times, goes a sea serpent. She is humming a lullaby through chattering teeth. On the very top, one small egg wears something yellow.

      She looks so worried. What does your human do for you when you are cold?
    secret: Maureen will swap the socks for anything warmer. Whatever the humans do for their kitties works on serpents too.
    brings: [Maureen]
    rolls:
      - goal: Comfort her as your human would
        attribute: cute
        difficulty: 3
        success: Her teeth stop chattering. "Nobody ever did that for me," she says. "Your human must be very wise."
        failure: There is a lot of her, and you have comforted the wrong end. She thanks you anyway.
      - goal: Listen to the eggs
        attribute: cunning
        difficulty: 4
        success: Tap, tap. They will hatch at sunrise, if only they can get warm.
        failure: You start a sock avalanche. At the bottom, a very cold egg sneezes in your ear.
    complications:
      - An egg decides that you are its mother
      - The lullaby makes you yawn
    choice: Maureen will give back every sock for something warmer. Will you try the launderette, where something growls at night? Or Wren's window, where a light is still on?
    next: [The launderette, Wren's window]
  - name: The launderette
    text: |-
      Maureen's tail sets you down at Mr. Bunce's launderette, where it is warm and smells of lemons. On a high shelf is a basket of blankets.

      The biggest dryer opens its one round eye.
    secret: Bertha is cross because she has had no socks all week. She would love a job, and could be talked into warming eggs.
    brings: [Mr. Bunce, Big Bertha]
    rolls:
      - goal: Wake Mr. Bunce
        attribute: cute
        difficulty: 4
        success: He sees you staring at the blankets. "Thirty years I've kept those," he says. "Does somebody need them at last?"
        failure: He snores, and kicks the shelf. Thirty years of lost blankets land on you.
      - goal: Outwit Big Bertha
        attribute: cunning
        against: Big Bertha
        success: Bertha rumbles to a stop. She only wanted something to hug. She toasts every blanket for you.
        failure: Bertha gulps a blanket, with you in it. You both come out lovely and hot.
    complications:
      - Static sticks you to the wall
      - You sneeze soap bubbles
    next: [High tide]
  - name: Wren's window
    text: Maureen's tail lifts you to Wren's window. She is wide awake, in her goggles, under six hot water bottles. "What if I come last?" she asks the ceiling.
    secret: Wren cannot understand cats, but she is good at guessing. Once somebody needs her, she forgets to be afraid.
    brings: [Wren]
    rolls:
      - goal: Cheer Wren up
        attribute: cute
        difficulty: 4
        success: Wren sniffs. "It's not really the sock," she says. "I just don't want to go on my own."
        failure: You sit on her face. "At least I'm not on my own," she says, through the fur. "That's the scary part."
      - goal: Act out a cold sea serpent
        attribute: cunning
        difficulty: 4
        success: She gets it at once, and piles the hot water bottles into her swimming bag.
        failure: She guesses "sick sausage". Then Maureen waves. Wren quietly packs the hot water bottles.
      - goal: Lead her down Maureen's tail
        attribute: fierce
        difficulty: 3
        alone: true
        success: You go first. Wren slides after you, whooping in a whisper.
        failure: You freeze. Wren has to be brave for you, and finds that she can.
    complications:
      - A hot water bottle burps at you
      - Wren's goggles snap onto your head
    next: [High tide]
  - name: High tide
    text: |-
      You are back, with enough warm things for forty eggs. Maureen clears a dry place up in the rafters.

      Then the tide starts coming under the door.
    secret: Failures bring water, never broken eggs. Let Wren swim or Mr. Bunce bail, if they were fetched. A kitty who remembers their human's sock deserves a Treat.
    brings: [The Spring Tide]
    rolls:
      - goal: Hold the door against the sea
        attribute: fierce
        against: The Spring Tide
        success: The sea pushes. You push back. Maureen whisks an armful of eggs upstairs, without any arms.
        failure: The sea comes in through the keyhole, and brings a herring.
        success-fills: The new nest
        failure-fills: The water
      - goal: Carry eggs in your human's sock
        attribute: cunning
        difficulty: 3
        success: A perfect fit. The egg smells of your home now, and stops shivering.
        failure: The sock has a hole. The egg bobs off, enjoying itself.
        success-fills: The new nest
        failure-fills: The water
      - goal: Purr the eggs warm
        attribute: cute
        difficulty: 4
        success: The rafters hum. Inside the shells, something purrs back.
        failure: It is hard to purr with wet feet. You gargle.
        success-fills: The new nest
        failure-fills: The water
    complications:
      - You are swept off in a boot
      - A wet sock lands over your eyes
    next: [Forty small hiccups]
counters:
  - name: The new nest
    text: The last egg is tucked in, high and dry and warm as toast. The sea gives up and goes home. Maureen sings every sock clean, and your human's gets a pearl in the toe.
    size: 1
    per-player: 2
  - name: The water
    text: Whoosh! The sea takes the nest, the socks and most of the boathouse. Maureen catches all forty eggs in her mouth. They spend the night in your human's bath, and so does she. Every sock will smell of herring for ever.
    size: 1
    per-player: 1
ending:
  name: Forty small hiccups
  text: |-
    The eggs hatch at sunrise, and all forty babies decide that they are kittens. The socks crawl home, mostly to the right houses.

    Wren comes fourth in the gala, and is delighted. Nobody can explain the helpful wave. Where does your kitty go to dry off?
  secret: Let everyone answer.
cast:
  - name: Admiral Chips
    portrait: bird
    text: A seagull who believes that he owns the sea, and lets it out twice a day.
    secret: He heard singing in the boathouse, and is too scared to look. He will tell for a snack.
  - name: Mr. Bunce
    portrait: human
    text: Runs the launderette, mostly while asleep.
    secret: Has kept every lost blanket for thirty years, hoping that someone would need them.
  - name: Maureen
    portrait: creature
    text: Sixty feet of sea serpent, all of it apologetic.
    secret: She thought that humans grew socks, like leaves, and would not miss a few.
  - name: Wren
    portrait: human
    text: Eight years old, with one cold foot.
hometown:
  name: Puddleby
  text: One harbour, nine chip shops, and rain that knows everyone by name.
problems:
  - name: Wren's lucky sock
    text: She has packed and unpacked her swimming bag six times.
    secret: She is afraid of coming last. She needs company more than luck.
foes:
  - name: Big Bertha
    text: The dryer shuffles forward. She has been promised socks.
    cute: 5
    cunning: 3
    fierce: 4
    owie-limit: 3
    hurts: [Gives a kitty a short spin]
    words: [Makes everyone's fur stand on end]
disasters:
  - name: The Spring Tide
    text: The whole sea would like to come in.
    difficulty: 4
    hurts: [A cold wave slaps a kitty]
    words: [An egg floats off in a slipper]
