/**
 * Works a value out once for each object, which must never change. The value is kept on the object
 * itself, where a spread doesn't copy it. In a WeakMap, a value that refers to its key would
 * outlive every quick collection, and be left for the slow ones.
 */
export function memoised<Key extends object, Value>(
  make: (key: Key) => Value,
): (key: Key) => Value {
  const slot = Symbol("memo");
  return (key) => {
    if (!Object.hasOwn(key, slot)) Object.defineProperty(key, slot, { value: make(key) });
    return Reflect.get(key, slot) as Value;
  };
}

/**
 * Works a value out once for the latest object only, where the values are too large to keep for
 * each.
 */
export function memoisedLast<Key extends object, Value>(
  make: (key: Key) => Value,
): (key: Key) => Value {
  let last: { readonly key: Key; readonly value: Value } | undefined;
  return (key) => {
    if (last?.key !== key) last = { key, value: make(key) };
    return last.value;
  };
}
