pack: 1
game: magical-kitties
hook:
  name: The Sock Tide
  text: |-
    Every left sock in Puddleby has vanished. The postman is hopping. And your young neighbour Wren refuses to swim in tomorrow's gala without her lucky yellow one.

    Tonight, a striped sock wriggles past your nose and out through the cat flap.
  secret: |-
    A sea serpent in the boathouse has forty eggs and a cold nest. She sings, and socks come.

    New to this? Read this out, press Begin, then use Next in my plan. Ask "What do you do?" a lot. When a plan might go wrong, ask for a roll: Cute to charm, Cunning to be clever, Fierce to be bold. Difficulty 4 suits most things.
scenes:
  - name: Follow that sock
    text: |-
      The sock inches down Kipper Lane and joins hundreds more, all crawling towards the harbour. High above, something yellow flaps on a washing line, straining at its peg.

      Below it sits a very large seagull, wearing a mitten as a hat.
    secret: |-
      Reveal Admiral Chips. Climbing the line is Fierce 4; flattering him is Cute 3. On a failure, someone is pegged up by the scruff. Whatever happens, Wren's sock pulls free in the end. Move on when they give chase.
  - name: The launderette
    text: |-
      The trail runs through Mr. Bunce's launderette, where it is warm and smells of lemons. The back door is shut. Socks are piling up against it.

      The biggest dryer opens its one round eye.
    secret: |-
      Reveal Big Bertha. Each successful roll against her can give an Owie; three stop her. Waking Mr. Bunce (Cute 4) gets the door opened. Make sure they notice the basket of warm, unclaimed blankets.
  - name: The boathouse
    text: |-
      Inside is a mountain of socks, and around it, three times, goes a sea serpent. She is humming a lullaby through chattering teeth. On the very top, one small egg wears something yellow.

      Then the tide starts coming under the door.
    secret: |-
      Reveal Maureen, then The Spring Tide. She will swap the socks for anything warmer: blankets, Bertha, a heap of purring kitties. Give every kitty one roll. Three successful rolls save the nest; failures bring water and Owies, never broken eggs.
ending:
  name: Forty small hiccups
  text: |-
    The eggs hatch at sunrise, and all forty babies decide that they are kittens. The socks crawl home, mostly to the right houses.

    Wren comes fourth in the gala, and is delighted. Nobody can explain the helpful wave. Where does your kitty go to dry off?
  secret: Let everyone answer. Then End episode, and give experience.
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
    difficulty: 4
    hurts: [A cold wave slaps a kitty]
    words: [An egg floats off in a slipper]
