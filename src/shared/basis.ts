/** How a write says what it was based on. The panel writes the header, and the server reads it. */

export const BASED_ON = 'based-on';

/** The whole header, for a write that expects to find nothing at its address. */
export const NOTHING = 'nothing';

export const DIGEST_LENGTH = 12;

/** JSON in one form for each value: an object's keys are in order. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value ?? null, (_, inner: unknown) => {
    if (typeof inner !== 'object' || inner === null || Array.isArray(inner)) return inner;
    return Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)));
  });

/** A field that is left out is the same as one that is null. */
export const digestOf = (value: unknown, sha256: (text: string) => string): string =>
  sha256(canonical(value)).slice(0, DIGEST_LENGTH);

/** The value at a path such as `stats.str`. */
export function valueAt(whole: unknown, path: string): unknown {
  const step = (outer: unknown, name: string): unknown =>
    typeof outer === 'object' && outer !== null && Object.hasOwn(outer, name) ? Reflect.get(outer, name) : undefined;
  return path.split('.').reduce(step, whole);
}
