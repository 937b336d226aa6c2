import { describe, expect, test, vi } from 'vitest';
import { joined, phrases, worded } from '../../src/rules/core/phrase.ts';
import { hashes } from '../../src/sim/crypto.ts';
import { practiceSim } from '../support/sim.ts';

const FIGHTER = { stats: { str: 2 }, weapon: 'sword', grit: '1d8', maxHp: 30 };

async function recordOfOneHit() {
  const sim = await practiceSim();
  const [ann, bo] = [await sim.player('Ann', FIGHTER), await sim.player('Bo', FIGHTER)];
  await sim.dice(6, 6, 5);
  await ann.do('attack', { target: bo.id });
  await ann.choose('damage', 'guard');
  const { id } = await sim.fight();
  await sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'Late' });
  return sim.must('GET', `/fights/${id}/record`);
}

/** The rules, loaded afresh with every phrase and every option's label in capitals. */
async function rewordedRules() {
  vi.resetModules();
  vi.doMock('../../src/rules/core/phrase.ts', async (original) => {
    const real = await original();
    const upper = (words) =>
      typeof words === 'string'
        ? words.toUpperCase()
        : Object.fromEntries(Object.entries(words).map(([key, inner]) => [key, inner && upper(inner)]));
    const reword = (writer) => (typeof writer === 'function' ? (...given) => upper(writer(...given)) : upper(writer));
    const reworded = (declared) => Object.fromEntries(Object.entries(declared).map(([key, one]) => [key, reword(one)]));
    return { ...real, phrases: (group, declared) => real.phrases(group, reworded(declared)) };
  });
  return {
    ...(await import('../../src/rules/core/phrase.ts')),
    ...(await import('../../src/rules/core/verify.ts')),
    ...(await import('../../src/games/rulesets.ts')),
  };
}

describe('a phrase', () => {
  const LINES = phrases('test', {
    plain: 'Plain.',
    gap: (first, second = 'nothing', third = 'nothing') => `${first}, ${second}, ${third}.`,
    list: (items) => items.join(' '),
  });

  test('reads the same after it has been stored, with parameters left out', () => {
    const line = joined(LINES.plain, LINES.gap(1, undefined, 3), LINES.gap(0));
    expect(JSON.parse(JSON.stringify(line))).toEqual(line);
    expect(worded(line)).toBe('Plain. 1, nothing, 3. 0, nothing, nothing.');
  });

  test('keeps its parameters as they were when it was said', () => {
    const order = ['a', 'b'];
    const line = LINES.list(order);
    order.pop();
    expect(worded(line)).toBe('a b');
  });

  test('cannot take the key of another', () => {
    expect(() => phrases('test', { plain: 'Again.' })).toThrow('Two phrases are named test.plain');
  });

  test("that this release does not know is shown as stored, and an old release's line as it is", () => {
    expect(worded(['later.line', 2])).toBe('["later.line",2]');
    expect(worded('Bo wins.')).toBe('Bo wins.');
  });
});

test('a record holds none of our sentences, and replays whole after every line is reworded', async () => {
  const record = await recordOfOneHit();
  expect(JSON.stringify(record)).not.toMatch(/Hack and Slash|Deal damage|Keep guard|strong hit|staff have ended/);

  const later = await rewordedRules();
  expect([worded(['attack.hit']), later.worded(['attack.hit'])]).toEqual(['A strong hit!', 'A STRONG HIT!']);
  expect(later.verifyRecord(record, later.RULESETS, hashes)).toMatchObject({ holds: true, entries: 3, replayed: 3 });
});
