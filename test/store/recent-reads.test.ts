import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { SqliteFile } from '../../src/hosts/node/sqlite.ts';
import { migrate } from '../../src/store/migrate.ts';
import { remove, replace, select, update } from '../../src/store/query.ts';
import { RecentReads } from '../../src/store/recent-reads.ts';
import { nextDeadline, sceneOfCharacter } from '../../src/store/scenes.ts';

const SCENE = {
  ruleset: 'x',
  kind: 'fight',
  over: 0,
  openedAt: 0,
  movedAt: 0,
  seq: 0,
  head: '',
  seeds: '',
  counter: 0,
  data: '',
  known: '',
};
const WRITES = [
  (sql, n, character) => replace(sql, 'members', { character, scene: n, engaged: 1 }),
  (sql, n) => replace(sql, 'scenes', { ...SCENE, n, id: `scene-${n}` }),
  (sql, n, opener) => update(sql, 'scenes', { n }, { opener }),
  (sql, n, opener) => update(sql, 'scenes', { id: `scene-${n}` }, { opener, seq: n }),
  (sql, n, data) => update(sql, 'scenes', { id: `scene-${n}` }, { data }),
  (sql, n) => update(sql, 'scenes', { id: `scene-${n}` }, { dueAt: Number.NaN, head: '\ud800' }),
  (sql, n) => update(sql, 'scenes', { id: `scene-${n}` }, { dueAt: n }),
  (sql, n, data) => update(sql, 'scenes', { id: `scene-${n}`, opener: 'a' }, { data }),
  (sql, n, head) => update(sql, 'scenes', { opener: 'a' }, { head, seq: n }),
  (sql, _, opener) => update(sql, 'scenes', { opener: 'a' }, { opener }),
  (sql, n) => update(sql, 'members', { scene: n }, { engaged: 0 }),
  (sql, scene) => remove(sql, 'members', { scene }),
  (sql) => sql.run('UPDATE members SET engaged = 0'),
];
const everything = (sql) => [
  ['a', 'b'].map((name) => [
    select(sql, 'members', { character: name }),
    sceneOfCharacter.all(sql, { character: name }),
    select(sql, 'scenes', { opener: name }),
  ]),
  [1, 2].map((n) => [select(sql, 'scenes', { id: `scene-${n}` }), select(sql, 'scenes', { n })]),
  nextDeadline.all(sql, {}),
];

test('remembered answers are those of the database, through any writes and rollbacks', () => {
  const write = fc.tuple(
    fc.constantFrom(...WRITES),
    fc.integer({ min: 1, max: 2 }),
    fc.constantFrom('a', 'b'),
    fc.boolean(),
  );
  const holds = (writes) => {
    const file = new SqliteFile(':memory:');
    migrate(file);
    const sql = new RecentReads(file);
    for (const [change, n, character, rollBack] of writes) {
      const work = () =>
        sql.transaction(() => {
          change(sql, n, character);
          everything(sql);
          if (rollBack) throw new Error('Taken back');
        });
      if (rollBack) expect(work).toThrow('Taken back');
      else work();
      expect(everything(sql)).toEqual(everything(file));
    }
    file.close();
  };
  fc.assert(fc.property(fc.array(write, { minLength: 30, maxLength: 60 }), holds), { seed: 1, numRuns: 50 });
});

test('a question asked twice reaches the database once', () => {
  let asked = 0;
  const sql = new RecentReads({ all: () => [asked++] });
  for (const character of ['a', 'a', 'b']) select(sql, 'members', { character });
  expect(asked).toBe(2);
});

test('an update costs no read of its own row, of other rows, or of columns that it left alone', () => {
  const file = new SqliteFile(':memory:');
  migrate(file);
  const sql = new RecentReads(file);
  for (const n of [1, 2]) replace(sql, 'scenes', { ...SCENE, n, id: `scene-${n}` });
  const ask = () => [
    ...['scene-1', 'scene-2'].map((id) => select(sql, 'scenes', { id })[0]),
    sceneOfCharacter.all(sql, { character: 'a' }),
  ];
  const [before] = ask();
  const reads = vi.spyOn(file, 'all');
  update(sql, 'scenes', { id: 'scene-1' }, { data: 'new' });
  expect(ask()).toMatchObject([{ data: 'new' }, { data: '' }, []]);
  expect(reads).not.toHaveBeenCalled();
  expect(before.data).toBe('');
});
