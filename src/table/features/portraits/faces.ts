/** Reads what someone is from their name and description, so that "a seagull" is drawn as a bird. */
import { ENGLISH, type Language } from "../../../engine/language.ts";
import { folded, loose } from "../../../engine/names.ts";
import type { Face } from "../../../engine/portrait.ts";
import { inContext, type Words } from "../../../engine/words.ts";

/** Each is a list of single words, with commas. A translation may have any number. */
type Vocabulary = Partial<Record<Face, Words>>;

const SPECIES: Vocabulary = {
  cat: inContext(
    "typed: list single nouns, in the singular",
  )`cat, kitten, kitty, tomcat, tabby, calico, siamese, moggy, lion, lioness, tiger, lynx, panther`,
  human: inContext(
    "typed: list single nouns, in the singular",
  )`human, man, woman, boy, girl, child, toddler, teenager`,
  bird: inContext(
    "typed: list single nouns, in the singular",
  )`bird, gull, seagull, pigeon, dove, crow, raven, magpie, owl, sparrow, parrot, budgie, canary, duck, goose, swan, hen, chicken, rooster, hawk, eagle, heron, penguin`,
  dog: inContext(
    "typed: list single nouns, in the singular",
  )`dog, puppy, pup, hound, mutt, terrier, poodle, spaniel, bulldog, sheepdog, beagle, dachshund, labrador, retriever, pug, corgi, fox, wolf, coyote`,
  rodent: inContext(
    "typed: list single nouns, in the singular",
  )`rodent, mouse, rat, hamster, gerbil, squirrel, chipmunk, vole, shrew, dormouse, beaver`,
  rabbit: inContext("typed: list single nouns, in the singular")`rabbit, bunny, hare`,
  creature: inContext(
    "typed: list single nouns, in the singular",
  )`creature, monster, serpent, snake, dragon, lizard, frog, toad, turtle, tortoise, fish, goldfish, octopus, crab, snail, worm, bookworm, spider, moth, bee, beetle, bat, hedgehog, raccoon, badger, ghost, spirit, troll, goblin, alien`,
  thing: inContext(
    "typed: list single nouns, in the singular",
  )`robot, machine, vacuum, toaster, kettle, teapot, clock, lamp, radio, computer, toy, doll, puppet, statue, scarecrow, box, sock, vegetable, marrow, pumpkin`,
};

/** These count only if no species is named: Mr. Toad is a toad. In a game about cats, cats rule. */
const STATIONS: Vocabulary = {
  human: inContext(
    "typed: list single titles and trades, in every gender",
  )`mr, mrs, ms, miss, dr, doctor, vet, baker, librarian, teacher, driver, postman, shopkeeper, farmer, gardener, janitor, inspector, mayor, neighbour, neighbor, grandma, grandpa`,
  cat: inContext(
    "typed: list single titles, in every gender",
  )`sovereign, monarch, queen, king, prince, princess, empress, emperor, duke, duchess, knight`,
};

/** "She is a crow" says what she is, from here on. */
const IS = inContext("typed: list the words for ‘is’ in ‘she is a crow’")`is, was`;
/** What follows one of these is about someone else, as in "Owns a dog" or "A girl with a rat". */
const TURNS = inContext(
  "typed: list articles, and single words that start a clause",
)`a, an, the, his, her, their, my, who, whose, that, which, with, not, no`;
const MOST_OPENING_WORDS = 6;

function wordsOf(text: string): string[] {
  // The baker's dog is no baker.
  const plain = folded(text).replace(/\p{L}+'s(?!\p{L})/gu, "");
  return plain.match(/[\p{L}\p{M}]+/gu)?.map(loose) ?? [];
}

const lists = new Map<string, ReadonlySet<string>>();

function isAmong(list: Words, language: Language): (word: string) => boolean {
  const text = list.in(language);
  const words = lists.get(text) ?? new Set(wordsOf(text));
  lists.set(text, words);
  return (word) => words.has(word);
}

/** The words with which a description says what its subject is. */
function openingOf(description: string, language: Language): string[] {
  const sentence = wordsOf(description.split(/[.;:!?\n]/, 1)[0] ?? "");
  const start = sentence.slice(0, 2).findIndex(isAmong(IS, language)) + 1;
  const words = sentence.slice(start, start + MOST_OPENING_WORDS);
  const turn = words.slice(1).findIndex(isAmong(TURNS, language));
  return turn < 0 ? words : words.slice(0, turn + 1);
}

function read(
  vocabulary: Vocabulary,
  name: string,
  description: string,
  language: Language,
): Face | undefined {
  const faces = Object.entries(vocabulary).map(([face, list]) => ({
    face: face as Face,
    has: isAmong(list, language),
  }));
  const words = [...openingOf(description, language), ...wordsOf(name)];
  return words.flatMap((word) => faces.filter(({ has }) => has(word)))[0]?.face;
}

/** The face that a name or description calls for, in the table's language or else in English. */
export function faceIn(name: string, description: string, language: Language): Face | undefined {
  for (const vocabulary of [SPECIES, STATIONS])
    for (const each of new Set<Language>([language, ENGLISH])) {
      const face = read(vocabulary, name, description, each);
      if (face) return face;
    }
  return undefined;
}
