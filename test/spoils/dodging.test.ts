/** The ways by which a loser might dodge the spoils, or a winner take them too often. */
import { describe, expect, test } from 'vitest';
import { count, poll } from '../fair/time.ts';
import { beaten, defeat, market, purse } from './market.ts';

const captor = async (player) => (await player.sheet()).boundBy;

async function rest(sim, ...players) {
  await players[0].do('rest');
  await sim.wait(3 * 3600);
  for (const player of players) await player.post();
}

describe('another fight', () => {
  test("of the winner's stops neither a search nor a binding", async () => {
    const { sim, ann, bo, cy } = await beaten();
    await sim.start([cy], [ann]);
    await ann.menu();
    for (const label of ['Search', 'Bo', 'No item']) await ann.click(label);
    await ann.do('bind', { target: bo.id });
    expect([await purse(ann), await captor(bo)]).toEqual([{ coins: 25 }, ann.id]);
  });

  test("of the loser's stops neither, and the bound are out of it", async () => {
    const { sim, ann, bo, cy } = await beaten();
    const { id } = await sim.fight();
    await bo.set({ condition: 'well' });
    await sim.start([cy], [bo]);
    await ann.do('search', { target: bo.id });
    await ann.do('bind', { target: bo.id });
    await sim.sync();
    expect(sim.said('Bo is a captive now, and out of this fight')).toBeDefined();
    expect((await sim.fight()).phase).toBe('ended');
    for (const fight of [id, (await sim.fight()).id])
      expect(await sim.verify('fights', fight)).toMatchObject({ holds: true });
  });

  test('that the loser throws to a friend leaves the first winner their turn', async () => {
    const { sim, ann, bo, cy } = await beaten();
    await bo.set({ condition: 'well' });
    await defeat(sim, cy, bo);
    await ann.do('search', { target: bo.id });
    expect(await cy.refused('search', { target: bo.id })).toBe('already-searched');
  });
});

test('a search ends the freeze, but not the wait to delete', async () => {
  const { sim, ann, bo } = await beaten();
  await ann.do('search', { target: bo.id });
  await bo.do('drop', { coins: 1 });
  await sim.wait(16 * 60);
  expect(await bo.refused('delete-character', { character: bo.id, sure: true })).toBe('just-beaten');
});

test('the rested can be searched again, but by nobody from the same side for a week', async () => {
  const sim = await market();
  const { ann, al, bo, cy } = await sim.cast({ Ann: {}, Al: {}, Bo: { coins: 100 }, Cy: {} });
  await sim.start([ann, al], [bo]);
  await bo.do('yield');
  await ann.choose('accept');
  await ann.do('search', { target: bo.id });
  await rest(sim, bo, al);
  await defeat(sim, al, bo);
  expect(await al.refused('search', { target: bo.id })).toBe('already-searched');
  await bo.do('drop', { coins: 1 });
  await rest(sim, bo, cy);
  await defeat(sim, cy, bo);
  await cy.do('search', { target: bo.id });
  await bo.do('rest');
  sim.skip(7 * 24 * 3600);
  await sim.sync();
  await al.post();
  await defeat(sim, al, bo);
  await al.do('search', { target: bo.id });
});

test('the freed are safe for as long as they were held, and from the same side for a week', async () => {
  const { sim, ann, bo, cy } = await beaten();
  await ann.do('bind', { target: bo.id });
  await sim.wait(1200);
  await ann.do('release', { target: bo.id });
  await bo.set({ condition: 'well' });
  await defeat(sim, cy, bo);
  await sim.wait(1190);
  expect(await cy.refused('bind', { target: bo.id })).toBe('already-bound');
  await sim.wait(20);
  await cy.do('bind', { target: bo.id });
  await cy.do('release', { target: bo.id });
  await bo.set({ condition: 'well' });
  await defeat(sim, ann, bo);
  expect(await ann.refused('bind', { target: bo.id })).toBe('already-bound');
});

test.for([
  ['dead', (_, ann) => ann.set({ condition: 'dead' })],
  [
    'killed in a fight',
    async (sim, ann, cy) => {
      await sim.start([cy], [ann]);
      await ann.set({ condition: 'dead' });
    },
  ],
  ['deleted', (sim, ann) => sim.must('DELETE', `/characters/${ann.id}`)],
  ['banned', (sim, ann) => sim.must('PUT', `/people/${ann.avatar}/ban`, { reason: 'A test' })],
  ['erased', (sim, ann) => sim.must('DELETE', `/people/${ann.avatar}`)],
])('a captive is free once the captor is %s', async ([, befall]) => {
  const { sim, ann, bo, cy } = await beaten();
  await ann.do('bind', { target: bo.id });
  await befall(sim, ann, cy);
  await bo.do('sync');
  expect([await captor(bo), count(bo.told, 'can hold you no longer')]).toEqual([null, 1]);
});

test('nobody is their own captive', async () => {
  const { sim, bo } = await beaten();
  const other = await sim.must('POST', '/characters', { avatar: bo.avatar, name: 'Bea' });
  for (const boundBy of [bo.id, other.id])
    expect((await sim.staff('PATCH', `/characters/${bo.id}`, { boundBy })).status).toBe(400);
});

test('making, paying and deleting characters earns no more than keeping them would', async () => {
  const sim = await market({ dailyCoins: 10, maxCharacters: 2 });
  const { ann, bo } = await sim.cast({ Ann: {}, Bo: {} });
  for (const name of ['Bea', 'Bess']) {
    await ann.do('gain-xp');
    await ann.do('give', { target: bo.id, coins: 10 });
    await bo.choose('accept');
    await ann.do('delete-character', { character: ann.id, sure: true });
    ann.id = (await sim.must('POST', '/characters', { avatar: ann.avatar, name })).id;
  }
  expect(await ann.refused('gain-xp')).toBe('already-claimed');
  expect(ann.told.at(-1)).toContain('for 2 characters, which is the most');
  sim.skip(24 * 3600);
  await ann.do('gain-xp');
  expect([await purse(ann), await purse(bo)]).toEqual([{ coins: 10 }, { coins: 20 }]);
});

test.for([false, true])(
  '30 minutes out of a fight free a player, though a search awaits (paused: %s)',
  async (paused) => {
    const sim = await market({ turnSeconds: 0 });
    const { ann, bo, cy } = await sim.cast({ Ann: {}, Bo: { coins: 100 }, Cy: {} });
    const other = await sim.must('POST', '/characters', { avatar: bo.avatar, name: 'Bea' });
    await sim.start([ann], [bo, cy]);
    const { id } = await sim.fight();
    await bo.do('yield');
    await ann.choose('accept');
    if (paused) for (const player of [ann, cy]) await player.do('agree-pause');
    await poll(sim, 1790);
    expect(await bo.refused('rest')).toBe('in-fight');
    await poll(sim, 10);
    expect(count(bo.told, 'you may rest or play another character')).toBe(1);
    await bo.do('rest');
    expect(await bo.refused('drop', { coins: 1 })).toBe('just-beaten');
    await bo.do('switch-character', { character: other.id });
    expect(await bo.refused('delete-character', { character: bo.id, sure: true })).toBe('just-beaten');
    await cy.do('yield');
    await ann.choose('accept');
    await ann.do('search', { target: bo.id });
    expect(await purse(ann)).toEqual({ coins: 25 });
    expect(await sim.verify('fights', id)).toMatchObject({ holds: true });
  },
);
