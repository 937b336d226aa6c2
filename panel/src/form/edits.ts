/** What someone has changed in a form, apart from what has changed under it. */
import { canonical } from '../../../src/shared/basis.ts';
import { isValues, type Values } from './schema.ts';

export const isSame = (a: unknown, b: unknown): boolean =>
  (a === undefined) === (b === undefined) && canonical(a) === canonical(b);

const namesIn = (...all: Values[]): string[] => [...new Set(all.flatMap(Object.keys))];

export function changesFrom(before: Values, after: Values): Values {
  return Object.fromEntries(Object.entries(after).filter(([name, value]) => !isSame(value, before[name])));
}

/** The earlier value of each field that is changed, by a path such as `stats.str`: what a PATCH is based on. */
export function overwritten(before: Values, changes: Values): Values {
  return Object.fromEntries(
    Object.entries(changes).flatMap(([name, value]) => {
      const was = before[name];
      if (!isValues(was) || !isValues(value)) return [[name, was]];
      const inner = overwritten(was, changesFrom(was, value));
      return Object.entries(inner).map(([path, seen]) => [`${name}.${path}`, seen]);
    }),
  );
}

/** The edits that led from `start` to `mine`, made to `theirs` instead. */
export function rebased(start: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSame(start, mine)) return theirs;
  if (!isValues(start) || !isValues(mine) || !isValues(theirs)) return mine;
  return Object.fromEntries(
    namesIn(mine, theirs).map((name) => [name, rebased(start[name], mine[name], theirs[name])]),
  );
}
