pack: 1
game: gray-city
hook:
  name: The Last Tram
  text: |-
    The number 12 tram stopped running nine years ago. Lately it has been heard again, after midnight, and each time a cat is gone by morning.

    Last night it took Button, the sovereign's official food taster. The sovereign has not dared to eat since, and is becoming difficult. You are sent for.
  secret: |-
    The tram's dead driver is searching for his own cat, Terminus, and stops for any cat who looks cold. Whatever the Prologue says of the menace is how the tram looks from outside.

    New to this? Play the Prologue, read this out, and press Begin. Next in my plan has each scene. Describe, then ask "What do you do?" When it matters, ask for a move, and say if they are in harm's way. End a scene once two cats are out of dice.
scenes:
  - name: The stop on Herring Street
    text: |-
      Rain. The rails were tarred over long ago, but tonight they shine through. In the shelter sits an ancient tabby with her back to the road.

      Across the street, a Catcher's van switches off its engine.
    secret: |-
      Reveal Terminus. She knows when the tram comes, and wants a hot sausage from the night stall first. Crossing near the Catcher is harm's way. On a failed goal, offer a choice: lose the sausage, or be seen. End with a bell.
  - name: All aboard
    text: |-
      It arrives without troubling the puddles. Inside it is golden and warm, and a missing cat is asleep on every seat. Your eyelids grow heavy.

      "Fares, please," says a coat with nobody in it.
    secret: |-
      Reveal The Conductor and Button. The fare is a memory of being warm: ask each player for one. Dodging it is harm's way. Staying awake, waking Button and reaching the cab are each a move. The driver keeps calling one name.
  - name: The end of the line
    text: |-
      The tram sighs into a depot that was pulled down years ago. Beyond the far doors there is no city at all, only a soft, gray light. At dawn it will roll through, with everyone aboard.

      The driver climbs down, holding a saucer. "Not her either," he says.
    secret: |-
      Reveal The Old Depot and Mr. Halloran. They might fetch Terminus, pass as her, throw the points, or drag the sleepers off. Any can work; the wheels are harm's way. If Terminus comes, let the cats help her to choose.
ending:
  name: First light
  text: |-
    A bell rings once, a long way off, and the rails are only tar again. Cats wake in the weeds of an empty lot, warm right through for the first time in years.

    Button tastes the sovereign's breakfast, all of it. On Herring Street there is a saucer that never quite empties. Who do you bring there?
  secret: Change this if they failed, or if Terminus rode on. Let everyone answer, then Close the story.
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
places:
  - name: The Old Depot
    sort: a ghost of a building
    text: Iron ribs, pigeon dust, and a clock that says nearly dawn.
