import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { SqliteFile } from '../../src/hosts/node/sqlite.ts';
import { addLine, dropOldLines, lastLine, linesAfter, removeLinesFor } from '../../src/store/lines.ts';
import { sceneOfCharacter, setMember } from '../../src/store/members.ts';
import { migrate } from '../../src/store/migrate.ts';
import { findScene, insertScene, nextDeadline, updateScene } from '../../src/store/scenes.ts';
import { removeStone, stoneOfKey, stoneOfScene, tieStone, updateStone } from '../../src/store/stones.ts';
import { Store } from '../../src/store/store.ts';
import { ownTable } from '../../src/store/table.ts';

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
  (store, n, character) => findScene(store, `scene-${n}`) && setMember(store, { character, scene: n, engaged: 1 }),
  (store, n, character) => setMember(store, { character, scene: n, engaged: 0 }),
  (store, n) => findScene(store, `scene-${n}`) ?? insertScene(store, { ...SCENE, n, id: `scene-${n}` }),
  (store, n, data) => updateScene(store, `scene-${n}`, { data }),
  (store, n) => updateScene(store, `scene-${n}`, { dueAt: n }),
  (store, n) => updateScene(store, `scene-${n}`, { dueAt: null }),
  (store, n, key) => tieStone(store, { scene: `scene-${n}`, key, seenAt: 0 }),
  (store, n, object) => updateStone(store, `scene-${n}`, { object }),
  (store, _, key) => removeStone(store, key),
  (store, at, recipient) => addLine(store, { recipient, mode: 'tell', text: '', at }),
  (store, now, recipient) => removeLinesFor(store, recipient, now),
  (store, before) => dropOldLines(store, before),
  (store) => store.run('UPDATE members SET engaged = 0'),
];
const everything = (store) => [
  ['a', 'b'].map((name) => [sceneOfCharacter(store, name), stoneOfKey(store, name), linesAfter(store, name, 2)]),
  [1, 2].map((n) => [findScene(store, `scene-${n}`), stoneOfScene(store, `scene-${n}`)]),
  nextDeadline(store),
  lastLine(store),
];

function emptyStore() {
  const file = new SqliteFile(':memory:');
  migrate(file);
  return { file, store: new Store(file) };
}

test('cached answers are those of the database, through any writes and rollbacks', () => {
  const write = fc.tuple(
    fc.constantFrom(...WRITES),
    fc.integer({ min: 1, max: 2 }),
    fc.constantFrom('a', 'b'),
    fc.boolean(),
  );
  const holds = (writes) => {
    const { file, store } = emptyStore();
    for (const [change, n, name, rollBack] of writes) {
      const work = () =>
        store.transaction(() => {
          change(store, n, name);
          everything(store);
          if (rollBack) throw 'Taken back';
        });
      if (rollBack) expect(work).toThrow('Taken back');
      else work();
      expect(everything(store)).toEqual(everything(new Store(file)));
    }
    file.close();
  };
  fc.assert(fc.property(fc.array(write, { minLength: 30, maxLength: 60 }), holds), { seed: 1, numRuns: 30 });
});

test('an update costs no read of its own row, of other rows, or of columns that it left alone', () => {
  const { file, store } = emptyStore();
  for (const n of [1, 2]) insertScene(store, { ...SCENE, n, id: `scene-${n}` });
  const ask = () => [findScene(store, 'scene-1'), findScene(store, 'scene-2'), nextDeadline(store)];
  const [before] = ask();
  const reads = vi.spyOn(file, 'all');
  updateScene(store, 'scene-1', { data: 'new' });
  expect(ask()).toMatchObject([{ data: 'new' }, { data: '' }, Number.POSITIVE_INFINITY]);
  expect(reads).not.toHaveBeenCalled();
  expect(before.data).toBe('');
});

test('a table cannot have two owners', () => expect(() => ownTable('scenes')).toThrow('already has an owner'));
