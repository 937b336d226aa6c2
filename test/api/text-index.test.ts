import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folded } from '../../src/shared/spelling.ts';
import { TextIndex } from '../../src/shared/text-index.ts';

const text = fc.string({ unit: fc.constantFrom('a', 'A', 'b', 'é', 'e', 'ß', 's', ' ', '\n', '\u0301'), maxLength: 4 });

test('an index finds the rows that looking at each would, and no match runs from one text into the next', () => {
  const rows = fc.array(fc.array(fc.option(text), { maxLength: 3 }), { maxLength: 8 });
  const holds = (all, typed) => {
    const matching = all.filter((texts) => texts.some((one) => one && folded(one).includes(folded(typed))));
    expect(new TextIndex(all, (texts) => texts).find(typed)).toEqual(matching);
  };
  fc.assert(fc.property(rows, text, holds), { seed: 1, numRuns: 2000 });
});
