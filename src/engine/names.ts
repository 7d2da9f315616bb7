/** Matching the names that people type. */

export function isSameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

/** Without case, accents, spaces or marks, which are awkward on a phone. */
export function squashed(text: string): string {
  return (
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "") || text
  );
}

/** The item with that name, or else the only one whose name holds what was typed. */
export function named<T>(
  items: readonly T[],
  typed: string | undefined,
  namesOf: (item: T) => readonly string[],
): T | undefined {
  if (typed === undefined) return undefined;
  const wanted = squashed(typed);
  const where = (fits: (name: string) => boolean): T[] =>
    items.filter((item) => namesOf(item).some(fits));
  const [close, rival] = where((name) => squashed(name).includes(wanted));
  return (
    where((name) => isSameName(name, typed))[0] ??
    where((name) => squashed(name) === wanted)[0] ??
    (rival === undefined ? close : undefined)
  );
}

/** For `named`, where an item has just its one name. */
export function byName({ name }: { readonly name: string }): string[] {
  return [name];
}
