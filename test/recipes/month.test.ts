import { writeFileSync, writeSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inside } from '../journal/duel.ts';
import { checkLedger } from '../reliability/play/invariants.ts';
import { chart } from './chart.ts';
import { DAYS, month } from './month.ts';

const mean = (figures) => figures.reduce((sum, one) => sum + one, 0) / figures.length;

test(
  'in a month of forty players the coins level off, and every regular has something new each week',
  async () => {
    const { sim, held, regulars } = await month();
    const news = regulars.map((one) => one.news);
    const means = Array.from({ length: Math.floor(DAYS / 7) }, (_, back) =>
      Math.round(mean(held.slice(held.length - 7 * (back + 1), held.length - 7 * back))),
    ).reverse();
    if (process.env.npm_lifecycle_event === 'month') {
      writeSync(1, `Coins held, week by week: ${means.join(', ')}\n`);
      if (DAYS === 30) writeFileSync(new URL('../../docs/images/month.svg', import.meta.url), chart(held, news));
    }
    checkLedger(inside(sim));
    expect(means.at(-1)).toBeLessThan(means.at(-2) * 1.1);
    const weeks = [0, 1, 2, 3];
    const dullWeeks = news.flatMap((days) => weeks.filter((week) => !days.some((day) => Math.floor(day / 7) === week)));
    expect(dullWeeks).toEqual([]);
  },
  DAYS * 10_000,
);
