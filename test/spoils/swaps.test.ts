import { expect, test } from 'vitest';
import { beaten, market, purse } from './market.ts';

async function traders(settings = {}) {
  const sim = await market(settings);
  const players = await sim.cast({ Ann: { items: { rope: 3, locket: 1 } }, Bo: { coins: 1200 } });
  return { sim, ...players };
}

const UNTOUCHED = [{ coins: 0, rope: 3, locket: 1 }, { coins: 1200 }];

test.for([
  'swap bo 2 ropes and a locket for 1,000 coins',
  'trade Bo Rope x2, Locket for 1000',
  'swap bo rope 2 and my locket FOR 1000 Coins',
])('"%s" moves both sides in one transfer', async (typed) => {
  const { sim, ann, bo } = await traders();
  await ann.type(typed);
  await bo.choose('accept');
  expect(bo.told.at(-1)).toBe('Ann gives Bo Rope x2 and Locket, and gets 1000 coins.');
  const swapped = [
    { coins: 1000, rope: 1 },
    { coins: 200, rope: 2, locket: 1 },
  ];
  expect([await purse(ann), await purse(bo)]).toEqual(swapped);
  const [{ transfer }] = (await sim.get('/ledger')).items;
  await sim.must('POST', `/transfers/${transfer}/reverse`, { reason: 'A test' });
  expect([await purse(ann), await purse(bo)]).toEqual(UNTOUCHED);
});

test('what is asked for need not be there, so an offer shows nothing of the other pack', async () => {
  const { ann, bo } = await traders();
  await ann.do('swap', { target: bo.id, terms: 'rope for 1201' });
  expect(await ann.refused('give', { target: bo.id, item: 'rope' })).toBe('already-offered');
  await bo.choose('accept');
  expect(ann.told.at(-1)).toContain('nothing changes hands');
  expect([await purse(ann), await purse(bo)]).toEqual(UNTOUCHED);
});

test('silence is no, and so is a walk out of reach', async () => {
  const { sim, ann, bo } = await traders();
  await ann.do('swap', { target: bo.id, terms: 'rope for 5' });
  await sim.wait(900);
  await ann.do('swap', { target: bo.id, terms: 'rope for 5' });
  await ann.moveTo([10, 10, 20]);
  await bo.choose('accept');
  expect([await purse(ann), await purse(bo)]).toEqual(UNTOUCHED);
});

test.for([
  ['4 rope for 5', 'not-enough'],
  ['rope', 'not-understood'],
  ['rope for 2 rope', 'not-understood'],
  ['rope for a dragon', 'no-such-item'],
  ['rope for 0 coins', 'invalid'],
  ['rope for -5', 'no-such-item'],
])('"%s" is refused as %s', async ([terms, code]) => {
  const { ann, bo } = await traders();
  expect(await ann.refused('swap', { target: bo.id, terms })).toBe(code);
});

test('a loser can neither offer a swap nor take one', async () => {
  const { bo, cy } = await beaten();
  await cy.set({ coins: 1 });
  expect(await bo.refused('swap', { target: cy.id, terms: 'rope for 1' })).toBe('just-beaten');
  await cy.do('swap', { target: bo.id, terms: '1 for rope' });
  await bo.choose('accept');
  expect(await purse(cy)).toEqual({ coins: 1 });
});
