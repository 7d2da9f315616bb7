# yaml-language-server: $schema=pack.schema.json
# Everything after the first two fields may be left out.
pack: 2
game: magical-kitties

hook:
  name: The Case of the Missing Moon
  # "text" is what the table is told. "secret" is for the host alone.
  text: The moon did not come up last night.
  secret: A magpie has it, and can't find the switch.

scenes:
  - name: Up on the rooftops
    text: |
      The tiles are wet, and every chimney casts two shadows.

      One nest is much too bright.
    secret: Climbing is Fierce 4.

ending:
  text: The moon rises, a little dented.

cast:
  - name: Mrs. Okra
    portrait: human
    text: Runs the bakery, and smells of it.
    secret: She has always understood cats.

hometown:
  name: Crumbwell
  text: A hill with a bakery on top.

problems:
  - name: Ines can't sleep
    text: She sits up all night with the lamp on.

foes:
  - name: Glint
    text: A magpie in dark glasses looks down at you.
    cute: 5
    cunning: 4
    fierce: 3
    owie-limit: 2
    hurts:
      - Drops a teaspoon from a great height
    words:
      - Steals a collar

disasters:
  - name: Moonslide
    difficulty: 5
    hurts:
      - Rolls over a tail

kitties:
  - name: Pilchard
    look: Silver, and slightly damp
    human: Ines, who is seven
    cute: 1
    cunning: 3
    fierce: 2
    talents: [Climbing]
    flaw: Nosy
    powers:
      - name: Glows in the dark

notes:
  - name: If they ask the owl
    text: He saw nothing. It was dark.
