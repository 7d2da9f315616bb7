import { ATTRIBUTE_NAMES, ATTRIBUTES } from "../content.ts";

const LABELS: Record<string, string> = {
  owies: "Owies",
  injuries: "Injuries",
  treats: "Treats",
  freeTreats: "free Treats",
  bonusDice: "bonus dice",
  penaltyDice: "penalty dice",
  experience: "experience",
  limit: "Owie Limit",
  used: "power used this scene",
  all: "difficulty",
};

/** A key is its owner, `p2` or `f7`, and then the number's name, which a power's id may follow. */
export function counterLabel(key: string): string {
  const [owner = "", name = ""] = key.split(".");
  const attribute = ATTRIBUTES.find((each) => each === name);
  if (attribute)
    return `${ATTRIBUTE_NAMES[attribute]}${owner.startsWith("f") ? " difficulty" : ""}`;
  return LABELS[name.replace(/\d+$/, "")] ?? key;
}
