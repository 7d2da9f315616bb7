pack: 2
game: magical-kitties
hook:
  name: Overdue
  text: |-
    Last night, every bedtime story in Little Margin stopped one page early. No child has slept. No parent has slept. Somebody put your breakfast in the teapot.

    A trail of tiny chewed full stops leads to the library.
  secret: A young bookworm named Errata is eating the last pages, because she hates it when her friends in stories go away.
scenes:
  - name: No cats allowed
    text: |-
      The library is shut, but a lamp is on. Your human's favourite story needs its last page back. What is that story about?

      There is a returns slot, a drainpipe, and a stone lion who is pretending not to look at you.
    secret: Any way in works. Remember the humans' stories, because the kitties will tell them later. One room is enough to find the thief, and all three make a longer evening.
    brings: [Little Margin, Gerald]
    rolls:
      - goal: Scratch Gerald behind the ears
        attribute: cute
        difficulty: 3
        success: He purrs like a quarry. "The thief never came past me," he says. "The thief lives here."
        failure: Gerald is ticklish. He sneezes a pigeon at you.
      - goal: Squeeze through the returns slot
        attribute: cunning
        difficulty: 4
        success: You think flat thoughts, and slide in like a postcard.
        failure: You get in, but stamped DUE TUESDAY.
    complications:
      - You are shelved under C
      - Your tail sets off the beeper
    choice: The trail splits three ways. Something is huffing in Picture Books. Sea Stories is leaking. Somebody is sniffling in the office. Where first?
    next: [Loose in Picture Books, Adrift in Sea Stories, The office]
  - name: Loose in Picture Books
    text: |-
      With no endings to go home to, the characters have wandered out. Three bears are queueing at the desk.

      Behind you, someone takes a very deep breath.
    secret: The wolf has huffed, and can't stop until he is told what comes next. The sillier the ending, the better he likes it. The bears know who the thief is.
    brings: [The Unfinished Wolf]
    rolls:
      - goal: Question the three bears
        attribute: cute
        difficulty: 4
        success: Baby Bear whispers, "Somebody's been eating my book. A worm! She cried, and went up to the top shelf."
        failure: One bear is too loud, and one is too shy. The third draws a worm on a high shelf, in porridge.
      - goal: Invent an ending for the wolf
        attribute: cunning
        against: The Unfinished Wolf
        success: He puffs at last, and goes down like a balloon. "Much better than the chimney," he sighs. "Call if you need me."
        failure: He squeaks, and lets out just enough to blow you into the beanbag.
    complications:
      - A pop-up castle pops up under you
      - You step in porridge, and it is too hot
    choice: Will you search a room that you have not seen yet, or climb to the top shelf?
    next: [Adrift in Sea Stories, The office, The top shelf]
  - name: Adrift in Sea Stories
    text: The carpet has waves in it. A pirate rows past on a book trolley. "Three hundred pages I've dug," she roars, "and now there's no treasure!" Behind her rises a whale.
    secret: The captain knows why the pages are going. She will take anything as treasure, if it is presented grandly.
    brings: [Captain Flyleaf]
    rolls:
      - goal: Tow the trolley away from the whale
        attribute: fierce
        difficulty: 4
        success: You haul her safely to Cookery. "Shipmate!" she cries. "Call if you need me."
        failure: The whale swallows you and the captain, says "Shh", and spits you out in Cookery. You are shipmates now.
      - goal: Find her a new treasure
        attribute: cunning
        difficulty: 4
        success: She is thrilled. "That thief on the top shelf said a funny thing. She said, now you'll never have to leave me."
        failure: You find one old toffee. "It'll do," she chews. "That thief on the top shelf begged me not to go. Lonely, I reckon."
    complications:
      - A parrot corrects your miaow
      - You get carpet-sick
    choice: Will you search a room that you have not seen yet, or climb to the top shelf?
    next: [Loose in Picture Books, The office, The top shelf]
  - name: The office
    text: Mr. Adeyemi, the librarian, is mending a book and trying not to cry. Beside him is a drawer of library cards. One of them is the size of a crumb.
    secret: The tiny card shows the cure. Errata has never heard that a book can be read twice.
    brings: [Mr. Adeyemi, Nobody comes to story hour]
    rolls:
      - goal: Cheer him up as you do your human
        attribute: cute
        difficulty: 3
        success: He turns the No Cats sign to the wall, and opens the sardines. "Call if you need me," he says.
        failure: You sit in the glue. He has to mend you too, and it does him good.
      - goal: Read the tiny library card
        attribute: cunning
        difficulty: 4
        success: It says "Errata, top shelf". She has borrowed every book exactly once. Doesn't she know that you can read them twice?
        failure: The drawer lands on you. Mr. Adeyemi picks the card off your nose. "Errata, top shelf. Never read a book twice, poor thing."
    complications:
      - Sticky tape follows you everywhere
      - You are lost up a cardigan sleeve
    choice: Will you search a room that you have not seen yet, or climb to the top shelf?
    next: [Loose in Picture Books, Adrift in Sea Stories, The top shelf]
  - name: The top shelf
    text: |-
      Up here the dust is as deep as your knees. A worm in enormous spectacles sits on a nest of last pages, with a corner of "happily" sticking out of her mouth.

      "If it never ends," she says, "nobody has to leave." The bookcase creaks.
    secret: Errata wants a friend who comes back. A kitty who uses something learned downstairs deserves a Treat.
    brings: [Errata]
    rolls:
      - goal: Tiptoe along the shelf
        attribute: cunning
        difficulty: 5
        success: Not one speck of dust wakes up. Errata makes room on the nest.
        failure: You sneeze, and skid into the nest. Errata says "Bless you", and spells it.
      - goal: Tell how your human always comes back
        attribute: cute
        difficulty: 4
        success: Her spectacles mist up. "They go away, and then you get them again? Would that work with books?"
        failure: You get stuck on the part about dinner. "Every day?" she says. "The same human? Could I do that with a book?"
    complications:
      - A dust bunny wants to fight you
      - You swallow a comma, and keep pausing
    next: [Everything falls over]
  - name: Everything falls over
    text: Errata pushes the pages towards you. Unfortunately, they were holding up the bookcase. It leans on the next one. Every ending in town flutters towards the open window.
    secret: Anyone met tonight will come when called, even Gerald. Ask each kitty how their human's story ends, and whatever they say is right. Errata is never hurt.
    brings: [Mr. Adeyemi, The Great Toppling]
    rolls:
      - goal: Pounce on the flying pages
        attribute: fierce
        against: The Great Toppling
        success: You have been training for this all your life, on moths.
        failure: You catch a lovely big page. It is the fire instructions.
        success-fills: Endings saved
        failure-fills: Fallen shelves
      - goal: Find the end of your human's story
        attribute: cunning
        difficulty: 4
        success: There it is, with your human's thumbprint on it. Read it out! How does it end?
        failure: It sails past, and you see only the last word. What is it?
        success-fills: Endings saved
        failure-fills: Fallen shelves
      - goal: Call a friend you met tonight
        attribute: cute
        difficulty: 3
        success: Help comes running, and holds up a whole bookcase. Who is it?
        failure: Help comes running, and trips over Poetry.
        success-fills: Endings saved
        failure-fills: Fallen shelves
    complications:
      - A dictionary shuts on your whiskers
      - The ladder rolls away with you
    next: [And they all]
counters:
  - name: Endings saved
    text: The last bookcase wobbles, thinks better of it, and stands. Every page is safe, and your human's is on top. Mr. Adeyemi puts Errata in charge of story hour, and adds "Except these" to the No Cats sign.
    size: 1
    per-player: 2
  - name: Fallen shelves
    text: Boom. Boom. Boom. The library lies down, and the endings blow all over town. You spend all day picking them out of hedges, with Errata on your head. Your human's is never found, so you make a new one out of paw prints.
    size: 1
    per-player: 1
ending:
  name: And they all
  text: |-
    The pages go back, nearly all in the right books. The wolf now marries the pirate, and people prefer it.

    By eight o'clock the whole town is snoring. In the library, a very small voice says, "Again." Whose bed does your kitty sleep on tonight?
  secret: Let everyone answer.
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
  - name: Captain Flyleaf
    portrait: human
    text: The terror of the seas. From the side, she is very thin.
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
    text: It starts at A, and is heading for Z.
    difficulty: 4
    hurts: [An atlas lands on a tail]
    words: [The next bookcase starts to lean]
