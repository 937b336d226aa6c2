import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SqliteFile } from '../../src/hosts/node/sqlite.ts';
import { addFollow, endFollow, followersOf, followsAfter, STILL } from '../../src/store/follows.ts';
import {
  addLine,
  claimLine,
  dropOldLines,
  lastLine,
  linesAfter,
  readdressLines,
  removeLinesFor,
  removeLinesSaying,
} from '../../src/store/lines.ts';
import { releaseScene, sceneOfCharacter, scenesAsking, setAsked, setMember } from '../../src/store/members.ts';
import { migrate } from '../../src/store/migrate.ts';
import { findScene, insertScene, isAnyDue, updateScene } from '../../src/store/scenes.ts';
import { removeStone, stoneOfKey, stoneOfScene, tieStone, updateStone } from '../../src/store/stones.ts';
import { cached, Store } from '../../src/store/store.ts';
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
};
let ends = 0;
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
  (store, at, recipient) => addLine(store, { recipient, mode: 'tell', text: '' }, at),
  (store, at, recipient) => [...'12345'].map((text) => addLine(store, { recipient, mode: 'say', text }, at)),
  (store, saidAt, name) =>
    linesAfter(store, name, lastLine(store) - 2).map((line) => claimLine(store, line, { saidAt })),
  (store, now) => removeLinesSaying(store, (text) => text === '5', now),
  (store, _, name) => readdressLines(store, name, 'a'),
  (store, n, name) =>
    findScene(store, `scene-${n}`) &&
    setAsked(store, name, { n, id: `scene-${n}` }, !scenesAsking(store, name).some((one) => one.n === n)),
  (store, n) => releaseScene(store, n),
  (store, n, recipient) =>
    followersOf(store, `scene-${n}`).length > 0 ||
    addFollow(store, { recipient, scene: `scene-${n}`, since: 0, until: STILL }),
  (store, n) => followersOf(store, `scene-${n}`).map((one) => endFollow(store, one, lastLine(store) + ++ends)),
  (store, now, recipient) => removeLinesFor(store, recipient, now),
  (store, before) => dropOldLines(store, before),
  (store) => store.run('UPDATE members SET engaged = 0'),
];
const everything = (store) => [
  ['a', 'b'].map((name) => [sceneOfCharacter(store, name), stoneOfKey(store, name), linesAfter(store, name, 2)]),
  [1, 2].map((n) => [findScene(store, `scene-${n}`), stoneOfScene(store, `scene-${n}`)]),
  ['a', 'b'].map((name) => [scenesAsking(store, name), linesAfter(store, name, lastLine(store) - 3)]),
  [lastLine(store), 0, Number.MAX_SAFE_INTEGER - 1].map((cursor) => followsAfter(store, 'a', cursor)),
  isAnyDue(store, 1),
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

test('an update keeps the answers about other rows, and about columns that it left alone', () => {
  const { store } = emptyStore();
  for (const n of [1, 2]) insertScene(store, { ...SCENE, n, id: `scene-${n}` });
  const deadlines = cached(() => store.all('SELECT dueAt FROM scenes'));
  const ask = () => [findScene(store, 'scene-1'), findScene(store, 'scene-2'), deadlines(store)];
  const before = ask();
  updateScene(store, 'scene-1', { data: 'new' });
  const after = ask();
  expect(after).toMatchObject([{ data: 'new' }, { data: '' }, [{}, {}]]);
  expect(after.map((answer, at) => answer === before[at])).toEqual([false, true, true]);
  expect(before[0].data).toBe('');
});

test('an update of several columns drops an answer that names only one of them', () => {
  const { store } = emptyStore();
  insertScene(store, { ...SCENE, n: 1, id: 'scene-1' });
  const deadlines = cached(() => store.all('SELECT dueAt FROM scenes'));
  expect(deadlines(store)).toEqual([{ dueAt: null }]);
  updateScene(store, 'scene-1', { data: 'new', dueAt: 5 });
  expect(deadlines(store)).toEqual([{ dueAt: 5 }]);
});

test('an answer is dropped with any answer that it was made from', () => {
  const { store } = emptyStore();
  insertScene(store, { ...SCENE, n: 1, id: 'scene-1' });
  findScene(store, 'scene-1');
  const shouted = cached(() => findScene(store, 'scene-1').data.toUpperCase());
  expect(shouted(store)).toBe('');
  updateScene(store, 'scene-1', { data: 'new' });
  expect(shouted(store)).toBe('NEW');
});

test('under test, an answer that the database no longer gives is an error', () => {
  const { file, store } = emptyStore();
  insertScene(store, { ...SCENE, n: 1, id: 'scene-1' });
  file.run('CREATE VIEW texts AS SELECT data AS text FROM scenes');
  const hidden = cached(() => store.all('SELECT text FROM scenes JOIN texts'));
  hidden(store);
  updateScene(store, 'scene-1', { data: 'new' });
  expect(() => hidden(store)).toThrow('deep-equal');
});

test('a table cannot have two owners', () => expect(() => ownTable('scenes')).toThrow('already has an owner'));
