/** The starter world. */
import { expect, test } from 'vitest';
import { playableClasses } from '../../src/games/mhirdrun/sparring/spar.ts';
import { arena } from '../mhirdrun/arena.ts';

async function started() {
  const sim = await arena();
  await sim.must('POST', '/packs/starter');
  return sim;
}

test('every class has a new move at each level to 10, and a choice whatever it has taken', async () => {
  const { catalog } = await (await started()).get('/packs/export');
  const learned = Object.values(catalog['house-moves']).filter(({ gained }) => gained === 'level-up');
  for (const id of playableClasses(catalog))
    for (let level = 2; level <= 10; level++) {
      const open = learned.filter((move) => move.level <= level && [id, undefined].includes(move.classes[0]));
      const unconditional = open.filter(({ requires, replaces }) => !requires && !replaces);
      const news = open.filter((move) => move.level === level && move.classes.length > 0);
      expect([news.length > 0, unconditional.length - (level - 2) >= 2], `${id} ${level}`).toEqual([true, true]);
    }
});

test('no two weapons are alike, and two hands exclude a shield', async () => {
  const sim = await started();
  const weapons = Object.values((await sim.get('/packs/export')).catalog.weapons);
  expect(new Set(weapons.map(({ name: _, ...rules }) => JSON.stringify(rules))).size).toBe(weapons.length);
  const left = [];
  for (const weapon of ['greatsword', 'sword']) {
    const [ann, bo] = [await sim.fighter(`Ann ${weapon}`), await sim.fighter(`Bo ${weapon}`, { shield: true, weapon })];
    await sim.start([ann], [bo]);
    await sim.hack(ann, bo, 5);
    left.push((await bo.sheet()).hp);
    await sim.command('end');
  }
  expect(left).toEqual([15, 16]);
});

test('a new player earns, buys and gathers from the HUD alone, and nothing makes coins without end', async () => {
  const sim = await started();
  const ann = await sim.fighter('Ann', { coins: 6 });
  for (const typed of ['make odd jobs', 'buy kettle 1', 'make gather herbs'])
    expect((await ann.type(typed)).ok, typed).toBe(true);
  const { items, warnings } = await sim.get('/yields');
  expect([items.length, warnings, (await ann.sheet()).coins]).toEqual([16, [], 0]);
  for (const { id, item } of (await sim.get('/catalog/recipes')).items)
    await sim.must('PUT', `/catalog/recipes/${id}?dryRun=true`, item);
});

test("it neither makes nor sells an item of staff's own, and stays out where it would undercut their shop", async () => {
  const sim = await arena();
  await sim.must('PUT', '/catalog/items/mail', { name: 'Chain mail', armor: 3 });
  await sim.must('POST', '/packs/starter');
  const { shops, recipes } = (await sim.get('/packs/export')).catalog;
  expect([JSON.stringify({ shops, recipes }).includes('mail'), shops.market.wares.length > 20]).toEqual([false, true]);

  const other = await arena();
  await other.must('PUT', '/catalog/items/rope', { name: 'Rope', text: 'Fifty feet of it.' });
  await other.must('PUT', '/catalog/shops/dock', { name: 'Dock', wares: [{ item: 'rope', pays: 3 }] });
  const { entries } = await other.must('POST', '/packs/starter');
  expect(entries.find(({ id }) => id === 'market').change).toBe('left-out');
});
