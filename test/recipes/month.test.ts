import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inside } from '../journal/duel.ts';
import { checkLedger } from '../reliability/play/invariants.ts';
import { chart } from './chart.ts';
import { month } from './month.ts';

const mean = (figures) => figures.reduce((sum, one) => sum + one, 0) / figures.length;

test('in a month of forty players the coins level off, and every regular has something new each week', async () => {
  const { sim, held, regulars } = await month();
  const news = regulars.map((one) => one.news);
  if (process.env.MODE === 'chart')
    writeFileSync(new URL('../../docs/images/month.svg', import.meta.url), chart(held, news));
  checkLedger(inside(sim));
  const weeks = [0, 1, 2, 3];
  const [third, fourth] = [2, 3].map((week) => mean(held.slice(3 + week * 7, 10 + week * 7)));
  expect(fourth).toBeLessThan(third * 1.1);
  const dullWeeks = news.flatMap((days) => weeks.filter((week) => !days.some((day) => Math.floor(day / 7) === week)));
  expect(dullWeeks).toEqual([]);
});
