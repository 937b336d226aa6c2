import { expect, test } from 'vitest';
import { z } from 'zod';
import { STAFF_ROUTES } from '../../src/app/routes.ts';
import { checkPicks } from '../../src/rules/core/prompts.ts';
import { checked } from '../../src/shared/input.ts';

test.each([
  [z.array(z.int()).max(3), [1, 2, 3, 4], 'must have at most 3 entries'],
  [z.int(), 1.5, 'must be a whole number'],
  [z.int(), '1', 'must be a number'],
  [z.int(), undefined, 'is missing'],
  [z.number().positive(), 0, 'must be more than 0'],
  [z.int().max(9), 10, 'must be at most 9'],
  [z.string().max(2), 'abc', 'must be at most 2 characters long'],
  [z.enum(['a', 'b']), 'c', 'must be one of a, b'],
  [z.union([z.int().min(0), z.string()]), -3, 'must be at least 0'],
  [z.union([z.int(), z.string()]), true, 'must be a number, or text'],
  [z.url(), 'nowhere', 'must be a web address, such as https://example.org'],
  [z.string().max(2, 'is too long'), 'abc', 'is too long'],
])('a wrong value is told in plain words: %#', (schema, value, problem) => {
  expect(checked(z.object({ it: schema }), { it: value })).toMatchObject({ field: 'it', problem });
});

test('a field too many, and an unknown kind, are named', () => {
  expect(checked(z.strictObject({}), { extra: 1 }).message).toBe('extra: is not a field that can be sent');
  const kinds = z.discriminatedUnion('type', [z.object({ type: z.literal('a') }), z.object({ type: z.literal('b') })]);
  expect(checked(kinds, { type: 'c' }).message).toBe('type: must be one of a, b');
});

test("no route's body or query is refused in the validator's own words", () => {
  const wrong = [null, true, -1e9, 0.5, '', 'x'.repeat(5000), [{}], Array(600).fill('a'), { '': [] }];
  const messages = STAFF_ROUTES.flatMap(({ body, query }) => [body, query])
    .filter((schema) => schema?.shape)
    .flatMap((schema) =>
      Object.values(schema.shape).flatMap((field) => wrong.flatMap((value) => checked(field, value)?.message ?? [])),
    );
  expect(messages.length).toBeGreaterThan(500);
  expect(messages.filter((text) => /Invalid |Too (big|small)|expected |Unrecognized/.test(text))).toEqual([]);
});

test('a pick that is not open is refused by the labels of the options, not their ids', () => {
  const options = ['Weak', 'Shaky'].map((label) => ({ id: `debility:${label.toLowerCase()}`, label }));
  const { message } = checkPicks({ text: 'Which?', options, pick: 2 }, ['debility:weak', 'debility:weak']);
  expect(message).toBe('"Weak" cannot be chosen here. Choose Shaky.');
});
