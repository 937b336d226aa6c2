/** Scenes, sheets and catalog items are shared between requests, so nothing may change one in place. */

function frozen<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const key in value) frozen(value[key]);
  return Object.freeze(value);
}

/** Under test it is frozen, so that code which tries fails at once. A server does without, since V8 reads frozen lists slowly. */
export const readOnly: <Value>(value: Value) => Value = process.env.NODE_ENV === 'test' ? frozen : (value) => value;
