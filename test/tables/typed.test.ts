/** The chat commands that the manual gives as examples. */
import { expect, test } from 'vitest';
import { evening } from './evening.ts';

test.each([
  ['stonetop', 'roll str advantage', 'Ann rolls with advantage: 3d6kh2'],
  ['stonetop', 'damage plain +1d4', 'Ann rolls damage: 1d6 [4] +1d4 [3] = 7'],
  ['stonetop', 'fate', 'Die of Fate: 1d6 [4]'],
  ['hope-and-fear', 'action agility 15 plain', 'against 15: 2d12 [Hope 4, Fear 3]'],
])('in %s, "%s" rolls at once', async (ruleset, text, line) => {
  const { sim, ann } = await evening(ruleset);
  await sim.dice(4, 3, 2);
  await ann.type(text);
  expect(sim.chat.at(-1)).toContain(line);
});

test.each([
  ['level up', 'Which move do you take?'],
  ['hurt 5', 'What kind of blow?'],
  ['order wren', 'tags fit the task?'],
])('in stonetop, "%s" asks for the rest', async (text, question) => {
  const { ann } = await evening('stonetop', { ann: { xp: 8, followers: [{ name: 'Wren', tags: ['archer'] }] } });
  await ann.type(text);
  expect(ann.dialog.text).toContain(question);
});
