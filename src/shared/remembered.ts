interface Keeper<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

/** What a map has under the key. If it has nothing, the value is made and put there. */
export function kept<Key, Value>(map: Keeper<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  const known = map.get(key);
  if (known !== undefined || map.has(key)) return known as Value;
  const value = make(key);
  map.set(key, value);
  return value;
}

/** Works a value out once for each object, for objects that never change. */
export function remembered<Key extends object, Value>(workOut: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => kept(known, key, workOut);
}
