import { expect, onTestFinished, test, vi } from 'vitest';
import { JOURNAL_LIMITS } from '../../src/store/scenes.ts';
import { practiceSim } from '../support/sim.ts';
import { evening } from '../tables/evening.ts';
import { duel, inside, strike } from './duel.ts';

function lower(limits) {
  const before = { ...JOURNAL_LIMITS };
  Object.assign(JOURNAL_LIMITS, limits);
  onTestFinished(() => Object.assign(JOURNAL_LIMITS, before));
  return () => Object.assign(JOURNAL_LIMITS, before);
}

const reason = 'A test';

test('a fight whose journal is full ends, holds, takes only a Void, and leaves its fighters free', async () => {
  const sim = await practiceSim();
  const { id, ann, bo, command } = await duel(sim);
  await strike(sim, bo, ann, 5);
  lower({ entries: 8 });
  await ann.do('pass');
  expect(await sim.get(`/fights/${id}`)).toMatchObject({ phase: 'running', seq: 7 });
  await bo.do('pass');
  expect(sim.chat.join('\n')).toContain("This fight's journal is full, so the fight ends here");
  expect(await sim.get(`/fights/${id}`)).toMatchObject({ phase: 'ended', seq: 9 });
  expect(await sim.verify('fights', id)).toMatchObject({ holds: true, replayed: 9 });
  expect((await command('undo')).body.error).toBe('journal-full');
  await command('void');
  expect((await sim.get(`/characters/${ann.id}`)).hp).toBe(30);
  expect((await duel(sim, ann, bo)).id).not.toBe(id);
});

test.each([{ entries: 6 }, { bytes: 1 }])(
  'a table that is full by %j goes on, with its seats and adversaries',
  async (limit) => {
    const { sim, gm, ann, id } = await evening('hope-and-fear');
    await gm.do('write-adversary', { name: 'Ogre', hp: 3 });
    await gm.do('name-table', { name: 'Tuesdays' });
    const restore = lower(limit);
    await gm.do('mark-adversary', { threat: 'Ogre', counter: 'hp', change: -1 });
    restore();
    expect(sim.chat.join('\n')).toContain('so it goes on in a new one');
    const next = await sim.table();
    expect(next.id).not.toBe(id);
    expect(next).toMatchObject({ name: 'Tuesdays', gm: gm.id });
    expect(await gm.refused('undo')).toBe('nothing-to-undo');
    await gm.do('mark-adversary', { threat: 'Ogre', counter: 'hp', change: -1 });
    expect(gm.told.at(-1)).toContain('HP 1/3');

    await ann.do('leave-table');
    expect(await ann.refused('join-table', { table: id })).toBe('journal-full');
    await ann.do('join-table', { table: next.id });
    await sim.wait(7201);
    for (const table of [id, next.id]) expect(await sim.verify('tables', table)).toMatchObject({ holds: true });
  },
);

test('a table that fills as the last one leaves is offered once, and can be joined again', async () => {
  const { sim, gm, ann, bo, id } = await evening('hope-and-fear');
  await gm.do('write-adversary', { name: 'Ogre', hp: 3 });
  for (const player of [ann, bo]) await player.do('leave-table');
  const restore = lower({ bytes: 1 });
  await gm.do('leave-table');
  restore();
  const [next, old] = (await sim.get('/tables')).items;
  expect(old.id).toBe(id);
  await gm.menu();
  const { buttons } = await gm.click('Join table');
  expect(buttons.match(/Gil/g)).toHaveLength(1);
  await gm.do('join-table', { table: next.id });
  await gm.do('mark-adversary', { threat: 'Ogre', counter: 'hp', change: -1 });
  expect(gm.told.at(-1)).toContain('HP 2/3');
});

test('Undo looks back 200 entries and no further', async () => {
  const { sim, gm, id } = await evening('hope-and-fear', { settings: { requestsPerMinute: 0 } });
  await gm.do('write-adversary', { name: 'Ogre', hp: 3 });
  await gm.do('mark-adversary', { threat: 'Ogre', counter: 'hp', change: -1 });
  const rename = (n) => gm.do('name-table', { name: `Table ${n}` });
  for (let n = 0; n < 199; n++) await rename(n);
  expect((await sim.get(`/tables/${id}/commands`)).undo.move).toContain('Mark adversary');
  for (let n = 0; n < 100; n++) await rename(n);
  const reads = vi.spyOn(inside(sim).sql, 'all');
  expect(await gm.refused('undo')).toBe('nothing-to-undo');
  const rows = reads.mock.calls.flatMap(([query], at) =>
    query.includes('"entries"') ? reads.mock.results[at].value : [],
  );
  expect(rows.length).toBeLessThan(250);

  await sim.staff('POST', `/tables/${id}/commands`, { command: 'void', reason });
  expect(await sim.verify('tables', id)).toMatchObject({ holds: true, replayed: 305 });
});

test('a record holds when the server forgot, in mid-fight, what its journal had read', async () => {
  const sim = await practiceSim();
  const { id, ann, bo, command } = await duel(sim);
  await strike(sim, bo, ann, 5);
  await ann.do('pass');
  await bo.do('pass');
  inside(sim).sql.forget();
  await ann.do('pass');
  await command('end');
  const { entries } = await sim.get(`/fights/${id}/record`);
  expect(entries[7].reads).toEqual({});
  expect(entries[8].reads).toHaveProperty([`sheet:${ann.id}`]);
  expect(await sim.verify('fights', id)).toMatchObject({ holds: true, replayed: 10 });
});

test('a log of very large entries comes in shorter pages, which leave none out', async () => {
  const { sim, gm, id } = await evening('hope-and-fear', { settings: { requestsPerMinute: 0 } });
  const feature = (n, time) => ({ name: `Feature ${n}`, text: `${time}`.padEnd(500, 'x'), fear: 0 });
  await gm.do('write-adversary', { name: 'Ogre', features: [...'123456789'].map((n) => feature(n, 0)) });
  for (let time = 1; time <= 150; time++) await gm.do('add-feature', { threat: 'Ogre', ...feature(1, time) });
  const first = await sim.get(`/tables/${id}/log?limit=500`);
  expect(first.items.length).toBeLessThan(100);
  const seqs = [];
  for (let page = first; page; page = page.next && (await sim.get(`/tables/${id}/log?limit=500&cursor=${page.next}`)))
    seqs.push(...page.items.map(({ seq }) => seq));
  expect(seqs).toEqual(Array.from({ length: 154 }, (_, at) => 154 - at));
});
