import { expect, test } from 'vitest';
import { paintFace } from '../../src/hud/face/layout.ts';
import { readPaint } from '../../src/hud/face/tiles.ts';
import { jsonBytes } from '../../src/hud/text.ts';
import { NOTHING_TO_SHOW } from '../../src/rules/core/glance.ts';

const all = { label: 'All', pick: { to: 'menu', path: '' } };
const paint = (face) =>
  paintFace({ ...NOTHING_TO_SHOW, name: 'Ann', buttons: [], all, pixels: 600, ...face }, { named: (text) => text });
const texts = (face) => readPaint(paint(face)).flatMap(({ text }) => text || []);

test("a game's own bars all show, however many it has, and a long name never hides the figures", () => {
  const gauges = ['Blood', 'Extraordinary willpower', 'Luck', 'Heat', 'Debt'].map((label) => ({
    label,
    value: 10,
    most: 12,
    kind: 'power',
  }));
  expect(texts({ gauges }).slice(2)).toEqual([
    'Blood 10/12',
    expect.stringMatching(/^Extra.* 10\/12$/),
    'Luck 10/12',
    'Heat 10/12 · Debt 10/12',
  ]);
  expect(texts({})).toEqual(['Ann', '⚙']);
});

test('a face of the longest buttons fits a reply, and All leads to the rest', () => {
  const buttons = Array.from({ length: 12 }, (_, at) => ({
    label: `${at}${'灯'.repeat(30)}`,
    note: '灯'.repeat(30),
    pick: { to: 'action', id: 'house-move', args: { move: 'x'.repeat(64) } },
  }));
  expect(jsonBytes(paint({ buttons }))).toBeLessThan(1500);
  expect(texts({ buttons }).at(-1)).toBe('All ›');
});
