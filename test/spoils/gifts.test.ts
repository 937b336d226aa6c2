import { expect, test } from 'vitest';
import { market, purse } from './market.ts';

async function friends(settings = {}, ruleset = 'mhirdrun') {
  const sim = await market(settings);
  const ann = await sim.player('Ann', { ruleset, coins: 10, items: { Rope: 3 } });
  return { sim, ann, bo: await sim.player('Bo', { ruleset }) };
}

test.for(['mhirdrun', 'stonetop', 'hope-and-fear'])('a gift moves once it is accepted, in %s', async (ruleset) => {
  const { ann, bo } = await friends({}, ruleset);
  await ann.do('give', { target: bo.id, coins: 4, item: 'rope', count: 2 });
  expect(bo.dialog.text).toContain('Ann offers you 4 coins and Rope x2.');
  expect(await purse(bo)).toEqual({ coins: 0 });
  await bo.choose('accept');
  expect([await purse(ann), await purse(bo)]).toEqual([
    { coins: 6, rope: 1 },
    { coins: 4, rope: 2 },
  ]);
});

test('a gift that is refused or ignored stays where it was', async () => {
  const { sim, ann, bo } = await friends();
  await ann.do('give', { target: bo.id, coins: 4 });
  expect(await ann.refused('give', { target: bo.id, coins: 1 })).toBe('already-offered');
  await bo.choose('refuse');
  await ann.do('give', { target: bo.id, coins: 4 });
  await sim.wait(200);
  expect([await bo.prompt(), await purse(bo)]).toEqual([undefined, { coins: 0 }]);
});

test('the same coins offered twice are given once', async () => {
  const { sim, ann, bo } = await friends();
  const cy = await sim.player('Cy');
  for (const taker of [bo, cy]) await ann.do('give', { target: taker.id, coins: 10 });
  await Promise.all([bo.choose('accept'), cy.choose('accept')]);
  expect([(await purse(bo)).coins, (await purse(cy)).coins].sort()).toEqual([0, 10]);
  expect(ann.told.join()).toContain('can no longer be made');
});

test('each wrong gift has its refusal', async () => {
  const { sim, ann, bo } = await friends();
  const second = await sim.must('POST', '/characters', { avatar: ann.avatar, name: 'Second' });
  const [alt, far] = [await sim.player('Alt'), await sim.player('Far', {}, [10, 10, 20])];
  await sim.must('POST', `/people/${alt.avatar}/alts`, { avatar: ann.avatar });
  const tried = (fields) => ann.refused('give', { target: bo.id, ...fields });
  for (const coins of [-1, 0, 1.5, 1e12, 'many']) expect(await tried({ coins })).toBe('invalid');
  for (const more of [{ coins: 11 }, { item: 'locket' }, { item: 'rope', count: 4 }])
    expect(await tried(more)).toBe('not-enough');
  for (const { id } of [ann, second, alt]) expect(await tried({ target: id, coins: 1 })).toBe('bad-target');
  expect([await tried({}), await tried({ target: far.id, coins: 1 })]).toEqual(['no-change', 'too-far']);
  await sim.open(bo, alt);
  expect(await tried({ coins: 1 })).toBe('in-fight');
  await sim.must('PATCH', '/settings', { gifts: false });
  expect(await tried({ coins: 1 })).toBe('turned-off');
});

test("a pack is seen, given from and dropped by menu and by typing, in the sim's own coin", async () => {
  const { ann, bo } = await friends({ coinName: 'crowns', oneCoinName: 'crown' });
  expect(await bo.menu()).not.toContain('Pack');
  await ann.menu();
  for (const label of ['Pack', 'Give', 'Bo', 'Crowns']) await ann.click(label);
  await ann.answer('1');
  await bo.type('accept');
  expect(bo.told).toContain('Ann gives Bo 1 crown.');
  for (const text of ['give bo 2 coins', 'give bo rope 1']) {
    await ann.type(text);
    await bo.click('Accept');
  }
  await ann.type('drop 3');
  await ann.type('pack');
  expect(ann.told.slice(-3)).toEqual(['You drop 3 crowns.', 'Ann has 4 crowns, and:', '- Rope x2: Fifty feet.']);
});

test('Gain XP pays the stipend once a day', async () => {
  const { ann } = await friends({ dailyCoins: 5 });
  await ann.do('gain-xp');
  await ann.refused('gain-xp');
  expect((await purse(ann)).coins).toBe(15);
});
