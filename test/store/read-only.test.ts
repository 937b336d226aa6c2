import { expect, test } from 'vitest';
import { Documents } from '../../src/sim/documents.ts';

test('under test, changing a shared sheet in place fails at once, however deep the change', () => {
  const sheet = new Documents().read('char-1', '', () => ({ hp: 3, bonuses: [{ value: 1 }] }));
  expect(() => sheet.hp--).toThrow(TypeError);
  expect(() => sheet.bonuses.pop()).toThrow(TypeError);
  expect(() => sheet.bonuses[0].value++).toThrow(TypeError);
});
