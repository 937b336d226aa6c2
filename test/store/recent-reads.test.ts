import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SqliteFile } from '../../src/hosts/node/sqlite.ts';
import { migrate } from '../../src/store/migrate.ts';
import { remove, replace, select, update } from '../../src/store/query.ts';
import { RecentReads } from '../../src/store/recent-reads.ts';
import { sceneOfCharacter } from '../../src/store/scenes.ts';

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
  (sql, scene) => remove(sql, 'members', { scene }),
  (sql) => sql.run('UPDATE members SET engaged = 0'),
];
const everything = (sql) =>
  ['a', 'b'].map((character) => [select(sql, 'members', { character }), sceneOfCharacter.all(sql, { character })]);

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
  fc.assert(fc.property(fc.array(write, { minLength: 10, maxLength: 30 }), holds), { seed: 1, numRuns: 50 });
});

test('a question asked twice reaches the database once', () => {
  let asked = 0;
  const sql = new RecentReads({ all: () => [asked++] });
  for (const character of ['a', 'a', 'b']) select(sql, 'members', { character });
  expect(asked).toBe(2);
});
