import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashOf } from '../../src/rules/core/entry.ts';
import { diff } from '../../src/rules/core/patch.ts';
import { hashes } from '../../src/sim/crypto.ts';
import { recorded } from '../../src/sim/play/entries.ts';
import { pack, unpack } from '../../src/sim/play/packing.ts';
import { practiceSim } from '../support/sim.ts';
import { duel, inside, strike } from './duel.ts';

const ENTRY = {
  form: 2,
  seq: 3,
  at: 1000,
  version: 2,
  actor: { kind: 'player', character: 'char-1' },
  command: 'hack-and-slash',
  args: { target: 'char-2' },
  undo: 'move',
  pending: { clocks: { idle: { seconds: 60, next: { kind: 'idled', data: null }, first: true } } },
  reads: { 'sheet:char-2': { hp: 9, xp: 4 } },
  dice: [
    { sides: 6, face: 6, loaded: true },
    { sides: 6, face: 2, n: 7 },
    { sides: 8, face: 1, n: 8 },
  ],
  events: [
    { type: 'say', text: ['blow.takes', 'char-2', 1] },
    { type: 'tell', to: ['char-2'], text: ['attack.warned'] },
  ],
  patches: [{ path: ['sheet:char-2', 'hp'], from: 9, to: 8 }],
  seed: 1,
  secret: { salt: 'ab', reads: { 'sheet:char-2': { hp: 9, xp: 0 } } },
};

const stored = (entry) => unpack(entry.seq, JSON.parse(JSON.stringify(pack(entry))));

test('any change comes back from storage as it went in, whatever its keys', () => {
  const key = fc.constantFrom('state', 'a', 'a/b', '/', '', '0');
  const value = fc.oneof(fc.constantFrom(null, 0, '', []), fc.dictionary(key, fc.constantFrom(null, 1)));
  const tree = fc.dictionary(key, fc.oneof(value, fc.dictionary(key, value)));
  const property = fc.property(tree, tree, (before, after) => {
    const entry = { ...ENTRY, patches: diff({ scene: before }, { scene: after }) };
    expect(stored(entry)).toEqual(entry);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a stored entry keeps its hash for ever', () => {
  const chained = { scene: 'scene-1', prev: 'aa', ruleset: 'mhirdrun', practice: undefined, seal: 'bb' };
  expect(hashOf(hashes, recorded(stored(ENTRY), chained))).toBe(
    '9a9dffc676c68af350634cb16fd6684266e284dafb090a65fe43e34bfd149b56',
  );
});

test('a whole hit adds little more than a kilobyte to the journal', async () => {
  const sim = await practiceSim();
  const { ann, bo } = await duel(sim);
  const bytes = () => inside(sim).sql.all('SELECT sum(length(json)) AS bytes FROM entries')[0].bytes;
  await strike(sim, bo, ann, 1);
  await strike(sim, ann, bo, 1);
  const before = bytes();
  await strike(sim, bo, ann, 1);
  expect(bytes() - before).toBeLessThan(1300);
});
