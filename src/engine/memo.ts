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
