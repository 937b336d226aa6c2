import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copy, patched, setAt } from '../../src/rules/core/patch.ts';

const { tree } = fc.letrec((tie) => ({
  tree: fc.dictionary(fc.constantFrom('a', 'b', 'c', 'd'), tie('value'), { noNullPrototype: true }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, 'x', null, undefined),
    tie('tree'),
    fc.array(fc.nat(1), { maxLength: 2 }),
  ),
}));

const partsOf = (value) =>
  value && typeof value === 'object' ? [value, ...Object.values(value).flatMap(partsOf)] : [];

test('what is stored after a move is, byte for byte, the old document with its patches applied', () => {
  const holds = (stored, working) => {
    const [before, patches] = [copy(stored), []];
    const after = patched(before, working, [], patches);
    const replayed = copy(stored);
    for (const { path, to } of patches) expect(setAt(replayed, path, to)).toBe(true);
    expect(JSON.stringify(after)).toBe(JSON.stringify(replayed));
    expect(after).toStrictEqual(copy(working));
    expect(before).toStrictEqual(copy(stored));
    expect(after === before).toBe(patches.length === 0);
    expect(partsOf(after).filter((part) => partsOf(working).includes(part))).toEqual([]);
  };
  fc.assert(fc.property(tree, tree, holds), { seed: 1, numRuns: 1000 });
});
