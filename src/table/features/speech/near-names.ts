/** Whether a name that someone has typed could be taken for another. */

import { folded, loose } from "../../../engine/names.ts";

/** A shorter word has to be typed whole and rightly. */
const SHORTEST_PART = 3;
/** A shorter word may be a slip away from another, and yet not be mistaken for it. */
const SHORTEST_SLIP = 5;

function wordsOf(name: string): string[] {
  return folded(name)
    .split(/[\s,()[\]/|-]+/)
    .map(loose)
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
}

/** Whether two words differ by at most one character. */
function isOneOff(one: string, other: string): boolean {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  const [rest, otherRest] = [one.slice(at + 1), other.slice(at + 1)];
  return rest === otherRest || rest === other.slice(at) || one.slice(at) === otherRest;
}

function isLike(typed: string, word: string): boolean {
  if (typed.length < SHORTEST_PART || typed === `${word}s`) return typed === word;
  return word.startsWith(typed) || (word.length >= SHORTEST_SLIP && isOneOff(typed, word));
}

/** True of "Monks" and "Professor Monks" either way round, and of a slip such as "Cheeri0". Someone's "mum" is another person. */
export function isNear(typed: string, name: string): boolean {
  const [given, known] = [wordsOf(typed), wordsOf(name)];
  if (loose(typed) === loose(name)) return true;
  if (given.length === 0 || known.length === 0) return false;
  return (
    given.every((part) => known.some((word) => isLike(part, word))) ||
    known.every((word) => given.includes(word))
  );
}
