/** Reads format 1, which stored English in place of ids. That English is frozen: never reword it. */
import type { Upgrades } from "../../engine/game.ts";

type Stored = Readonly<Record<string, unknown>>;

const HARM: Readonly<Record<string, readonly string[]>> = {
  bruiser: ["Bloodied", "Lame, but still dangerous", "Dead"],
  shadow: ["Suffering in silence", "Hurt and slow", "Slips away to die"],
  magus: ["Lame", "Coughing blood", "In need of warmth", "Dead"],
  gremlin: ["Bruised and rumpled", "Lame in a forepaw", "Dead"],
  "acro-cat": ["Bruised and shaken", "Lame", "Dead"],
  dandy: ["Wincing", "Wheezing and weeping", "Dead"],
  wildcat: ["Bloodied and panting", "Lame", "Barely awake", "Dead"],
};

const TRACKS: Readonly<Record<string, readonly string[]>> = {
  beast: ["Wild-eyed", "Attacks whatever is in the way", "Feral for good"],
  fade: ["See-through", "Only a voice", "Gone beyond the veil"],
  darkness: ["Puts own safety first", "Sure of a plot", "A shadow, and every cat's enemy"],
  void: ["Watched from beyond", "Tormented by spirits", "Dragged into the void"],
  haywire: ["Static behind the eyes", "Odd signals on the radio", "No heartbeat"],
  daring: ["In the zone", "Blind to risk", "Always takes the riskiest way"],
  grime: ["Ruffled", "Dirty", "Retires to a life of comfort"],
  disgrace: ["Feared and hated at court", "Shunned by all but the advocate", "Banished for good"],
};

/** The options' labels, by the slot or use that offered them. Any other choice was a cat's name. */
const OPTIONS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  alpha: { npc: "a supporting character" },
  haunt: { npc: "a supporting character" },
  star: { hope: "What are they hoping or dreading I will do?", win: "What would win them over?" },
  "void-discipline": {
    voice: "take someone's voice",
    mayhem: "wreak havoc all around",
    door: "open a door, or lock it shut",
  },
};

/** The landmarks' labels, in the order of the Prologue's list. */
const LANDMARKS = {
  water: "Dangerous water",
  refuge: "A natural refuge",
  hermit: "A hermit's haunt",
  contested: "Contested territory",
  forbidden: "Forbidden ground",
  abandoned: "An abandoned house",
  portal: "A way into the spirit world",
  human: "A kind human's door",
  hideout: "An outlaw's hideout",
  zoo: "A zoo",
  dogs: "Wild dogs' turf",
  ghost: "An old ghost's corner",
};
const KINDS = { ...LANDMARKS, home: "the sovereign's home", den: "a secret den" };

// A record may have been edited by hand, so nothing here trusts a shape. The schemas judge the result.
function fields(stored: unknown): Stored {
  return Object(stored);
}

function each(list: unknown, upgrade: (item: unknown, at: number) => unknown): unknown {
  return Array.isArray(list) ? list.map(upgrade) : list;
}

function idOf(labels: Readonly<Record<string, string>>, label: unknown): string | undefined {
  return Object.keys(labels).find((id) => labels[id] === label);
}

/** Upgrades a box, which format 1 stored as its label, alone or with its number. */
function box(stored: unknown, who: unknown): unknown {
  const label = typeof stored === "string" ? stored : fields(stored).label;
  if (typeof label !== "string") return stored;
  const tracks = Object.entries({ ...TRACKS, harm: HARM[String(fields(who).sheet)] });
  const [track, labels] =
    tracks.find(([, boxes]) => Array.isArray(boxes) && boxes.includes(label)) ?? [];
  // An erasure can have taken a label that a player also wrote.
  return { track: track ?? "unknown", number: (labels?.indexOf(label) ?? 0) + 1 };
}

/** Upgrades a slot's result, or a use. */
function outcome(stored: unknown, who: unknown): Stored {
  const { choice, ...rest } = fields(stored);
  const option = idOf(OPTIONS[String(rest.slot ?? rest.use)] ?? {}, choice);
  return {
    ...rest,
    ...(choice !== undefined && (option ? { option } : { target: choice })),
    ...(rest.box !== undefined && { box: box(rest.box, who) }),
  };
}

/** Upgrades a place. In format 1, one that nobody named had its kind for a name. */
function place(stored: unknown): Stored {
  const { id, name, kind: label } = fields(stored);
  const kind = idOf(KINDS, label);
  if (!kind) return { id, name, description: label };
  return { id, name: name === label && kind in LANDMARKS ? "" : name, kind };
}

function toFormat2(stored: unknown): unknown {
  const state = fields(stored);
  const cats = each(state.cats, (item) => {
    const cat = fields(item);
    const missedTheDeal = Number(fields(cat.fate).prompt) <= Number(state.prompt);
    return state.scene && !missedTheDeal ? { ...cat, dealt: state.prompt } : cat;
  });
  return { ...state, cats, places: each(state.places, place) };
}

/**
 * Upgrades the places of a Prologue answer. A name that only repeats the kind can't be told from
 * none in the events, so it becomes none here too.
 */
function action(stored: unknown): unknown {
  const { type, picks, places } = fields(stored);
  if (type !== "answer" || !places) return stored;
  const kindAt = (at: number): unknown => Object.values(LANDMARKS)[Number(fields(picks)[at])];
  return {
    ...fields(stored),
    places: each(places, (name, at) => (name === kindAt(at) ? "" : name)),
  };
}

function event(stored: unknown): unknown {
  const old = fields(stored);
  switch (old.type) {
    case "answered":
    case "begun": {
      const isUpgraded = (item: unknown): boolean =>
        String(fields(item).kind) in KINDS || !fields(item).kind;
      return {
        ...old,
        places: each(old.places, (item) => (isUpgraded(item) ? item : place(item))),
      };
    }
    case "assigned":
      return { ...old, results: each(old.results, (result) => outcome(result, old.who)) };
    case "used":
      return outcome(old, old.who);
    case "erased":
      return { ...old, boxes: each(old.boxes, (label) => box(label, old.who)) };
    case "doomed":
    case "retired":
      return { ...old, box: box(old.box, old.who) };
    case "charted": {
      const kind = old.kept ? undefined : idOf(LANDMARKS, old.name);
      return kind ? { ...old, name: "", kind } : stored;
    }
    default:
      return stored;
  }
}

export const upgrades: Upgrades = { state: [toFormat2], action, event };
