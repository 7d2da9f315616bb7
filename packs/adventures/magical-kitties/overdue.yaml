pack: 1
game: magical-kitties
hook:
  name: Overdue
  text: |-
    Last night, every bedtime story in Little Margin stopped one page early. No child has slept. No parent has slept. Somebody put your breakfast in the teapot.

    A trail of tiny chewed full stops leads to the library.
  secret: |-
    A young bookworm named Errata is eating the last pages, because she hates it when her friends in stories go away.

    New to this? Read this out, press Begin, then use Next in my plan. Ask "What do you do?" a lot. When a plan might go wrong, ask for a roll: Cute to charm, Cunning to be clever, Fierce to be bold. Difficulty 4 suits most things.
scenes:
  - name: No cats allowed
    text: |-
      The library is shut, but a lamp is on. Through the window you see Mr. Adeyemi, the librarian, mending a book and trying not to cry.

      There is a returns slot, a drainpipe, and a stone lion who is pretending not to look at you.
    secret: |-
      Reveal Gerald. The slot is Cunning 3, the drainpipe Fierce 4, and looking pitiful at the window Cute 4. A failure still gets them in, but stamped DUE TUESDAY. Move on once everyone is inside.
  - name: Loose in Picture Books
    text: |-
      With no endings to go home to, the characters have wandered out. Three bears are queueing at the desk. A pirate is stuck in the beanbag.

      Behind you, someone takes a very deep breath.
    secret: |-
      Reveal The Unfinished Wolf. He has huffed, and can't stop until he is told what comes next. Three Owies wear him out, or the kitties can invent his ending (Cunning 3). Then he points them to the top shelf.
  - name: The top shelf
    text: |-
      Up here the dust is as deep as your knees. A worm in enormous spectacles sits on a nest of last pages, with a corner of "happily" sticking out of her mouth.

      "If it never ends," she says, "nobody has to leave." The bookcase creaks.
    secret: |-
      Reveal Errata, then The Great Toppling. Give every kitty one roll to save pages, worm or librarian; three successful rolls end it. Errata has never heard that a book can be read twice. Anyone who tells her so needs no roll.
ending:
  name: And they all
  text: |-
    The pages go back, nearly all in the right books. The wolf now marries the pirate, and people prefer it.

    By eight o'clock the whole town is snoring. In the library, a very small voice says, "Again." Whose bed does your kitty sleep on tonight?
  secret: Let everyone answer. Then End episode, and give experience.
cast:
  - name: Gerald
    portrait: cat
    text: A stone lion. He considers himself the senior cat in town.
    secret: Nobody has ever scratched behind his ears. For that, he opens the door.
  - name: Mr. Adeyemi
    portrait: human
    text: The librarian. He has a cardigan for every kind of weather.
    secret: The No Cats sign is not his idea. There are sardines in his desk.
  - name: Errata
    portrait: creature
    text: A bookworm, two inches long and extremely well read.
    secret: She has no friends who are not made of paper.
hometown:
  name: Little Margin
  text: A town so quiet that the church bell apologises.
problems:
  - name: Nobody comes to story hour
    text: Mr. Adeyemi puts out twelve cushions each Saturday, and puts twelve away.
    secret: One worm and a few kitties would be a start.
foes:
  - name: The Unfinished Wolf
    text: His cheeks are the size of footballs, and his eyes say "help".
    cute: 4
    cunning: 3
    fierce: 5
    owie-limit: 3
    hurts: [Puffs a kitty into Large Print]
    words: [Blows the alphabet out of order]
disasters:
  - name: The Great Toppling
    difficulty: 4
    hurts: [An atlas lands on a tail]
    words: [The next bookcase starts to lean]
