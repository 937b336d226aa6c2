import { expect, test } from 'vitest';
import { beaten, market, purse } from '../spoils/market.ts';

const DAY = 24 * 3600;
const restore = (sim, id) => sim.staff('POST', `/characters/${id}/restore`, { reason: 'A slip' });
const deleted = async (sim) => (await sim.get('/deleted-characters')).items.map(({ name }) => name);
const remove = (player) => player.do('delete-character', { character: player.id, sure: true });

test('a deletion is audited, and staff bring the character back as it was, each time', async () => {
  const sim = await market();
  const ann = await sim.fighter('Ann', { hp: 3, xp: 4, coins: 12, items: { rope: 2 } });
  await ann.do('gain-xp');
  const before = await ann.sheet();
  for (let times = 0; times < 2; times++) {
    await remove(ann);
    expect((await sim.get('/audit')).items[0]).toMatchObject({ action: 'Deleted a character', target: ann.id });
    expect(await deleted(sim)).toEqual(['Ann']);
    expect(await restore(sim, ann.id)).toEqual({ status: 200, body: before });
  }
  expect([(await restore(sim, ann.id)).body.error, await deleted(sim)]).toEqual(['not-deleted', []]);
  expect(await ann.refused('gain-xp')).toBe('already-claimed');
  expect(ann.told).toContain('Staff have restored Ann: A slip');

  await ann.do('drop', { coins: 12, item: 'rope', count: 2 });
  await remove(ann);
  await restore(sim, ann.id);
  expect(await purse(ann)).toEqual({ coins: 0 });
});

test.for([
  [false, (ann) => ann.id],
  [true, () => null],
])('a captive comes back bound, unless the captor has died (%s)', async ([dies, captor]) => {
  const { sim, ann, bo } = await beaten();
  await ann.do('bind', { target: bo.id });
  await sim.must('DELETE', `/characters/${bo.id}`);
  if (dies) await ann.set({ condition: 'dead' });
  expect((await restore(sim, bo.id)).body).toMatchObject({ boundBy: captor(ann), condition: 'helpless' });
});

test('an item that has been deleted meanwhile stays gone', async () => {
  const sim = await market();
  const ann = await sim.fighter('Ann', { items: { rope: 1, locket: 1 } });
  await remove(ann);
  await sim.must('DELETE', '/catalog/items/rope');
  await restore(sim, ann.id);
  expect(await purse(ann)).toEqual({ coins: 0, locket: 1 });
});

test('one that waited for a username goes to the avatar who has come since', async () => {
  const sim = await market();
  const { id } = await sim.must('POST', '/characters', { avatar: 'ann.smith', name: 'Ann' });
  await sim.must('DELETE', `/characters/${id}`);
  const { avatar } = await sim.avatar(undefined, 'Ann Smith');
  expect((await restore(sim, id)).body).toMatchObject({ avatar, active: true });
});

test('it is refused after 30 days, after an erasure, and with no room', async () => {
  const sim = await market({ maxCharacters: 1 });
  const { ann, bo, cy } = await sim.cast({ Ann: {}, Bo: {}, Cy: {} });
  await remove(ann);
  sim.skip(DAY);
  for (const player of [bo, cy]) await remove(player);
  await sim.must('DELETE', `/people/${bo.avatar}`);
  await sim.must('POST', '/characters', { avatar: cy.avatar, name: 'Cyd' });
  sim.skip(29 * DAY);
  const errors = [];
  for (const { id } of [ann, bo, cy]) errors.push((await restore(sim, id)).body.error);
  expect([errors, await deleted(sim)]).toEqual([['deleted-long-ago', 'erased', 'too-many-characters'], ['Cy']]);
});

test('it keeps a class that was removed meanwhile, follows a replacement, and joins no new faction', async () => {
  const sim = await market();
  await sim.must('PUT', '/factions/crag', { name: 'Crag' });
  const ann = await sim.player('Ann', { class: 'bard', faction: 'crag', weapon: 'bow' });
  await remove(ann);
  expect((await sim.get('/references/classes/bard')).uses.map(({ name }) => name)).toContain('Ann (deleted)');
  await sim.must('DELETE', '/catalog/classes/bard');
  await sim.must('POST', '/references/weapons/bow/replace', { with: 'dagger' });
  await sim.must('DELETE', '/factions/crag');
  await sim.must('PUT', '/factions/crag', { name: 'Royal Guard' });
  await restore(sim, ann.id);
  const { summary, weapon, faction } = await ann.sheet();
  expect([summary[0], weapon]).toEqual([expect.stringContaining('Bard'), 'dagger']);
  expect(faction).toMatch(/^retired-crag/);
});
