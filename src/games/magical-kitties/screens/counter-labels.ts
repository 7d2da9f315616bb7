import { type Plain, t, type Words } from "../../../engine/words.ts";
import { ATTRIBUTE_NAMES, ATTRIBUTES } from "../content.ts";

const LABELS: Record<string, Words> = {
  owies: t`Owies`,
  injuries: t`Injuries`,
  treats: t`Treats`,
  freeTreats: t`free Treats`,
  bonusDice: t`bonus dice`,
  penaltyDice: t`penalty dice`,
  experience: t`experience`,
  limit: t`Owie Limit`,
  used: t`power used this scene`,
  all: t`difficulty`,
};

/**
 * Words a counter's key. A key is its owner, `p2` or `f7`, and then the number's name, which a
 * power's id may follow.
 */
export function counterLabel(key: string): Plain {
  const [owner = "", name = ""] = key.split(".");
  const attribute = ATTRIBUTES.find((each) => each === name);
  if (attribute)
    return owner.startsWith("f")
      ? t`${ATTRIBUTE_NAMES[attribute]} difficulty`
      : ATTRIBUTE_NAMES[attribute];
  return LABELS[name.replace(/\d+$/, "")] ?? key;
}
