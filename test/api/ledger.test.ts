import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULESETS } from '../../src/games/rulesets.ts';
import { phrases } from '../../src/rules/core/phrase.ts';
import { balanceOf, reverse, transfer } from '../../src/sim/people/ledger.ts';
import { perform } from '../../src/sim/play/perform.ts';
import { lookAt } from '../../src/sim/unit/unit-of-work.ts';
import { practiceSim } from '../support/sim.ts';

async function twoPlayers() {
  const sim = await practiceSim();
  await sim.must('PUT', '/places/inn', { name: 'Inn', region: 'Mhirdrun', min: [0, 0, 0], max: [9, 9, 9] });
  await sim.must('PUT', '/catalog/items/rope', { name: 'Rope' });
  const [ann, bo] = [await sim.player('Ann', { xp: 2 }), await sim.player('Bo')];
  return { sim, ann, bo, work: lookAt(sim.server.host.sim('test')) };
}

const gift = (from, to, amount, thing = 'coins') => [
  { holder: from, thing, amount: -amount },
  { holder: to, thing, amount },
];

test('an award is reversed whole, once, and not while anyone has spent their share', async () => {
  const { sim, ann, bo, work } = await twoPlayers();
  const legs = [ann, bo].flatMap(({ id }) => ['xp', 'coins'].map((thing) => ({ holder: id, thing, amount: 5 })));
  const award = transfer(work, legs, { reason: 'The siege' }).transfer;
  const deposit = transfer(work, gift(bo.id, 'place:inn', 3), { reason: 'Deposit' }).transfer;
  const undo = (n) => sim.staff('POST', `/transfers/${n}/reverse`, { reason: 'A slip' });
  expect((await undo(award)).body).toMatchObject({
    error: 'not-enough',
    message: 'Bo has 2 coins, and 5 would be needed.',
  });
  expect((await ann.sheet()).xp).toBe(7);
  const returned = (await undo(deposit)).body.transfer;
  expect((await undo(award)).status).toBe(200);
  expect([(await ann.sheet()).xp, balanceOf(work, bo.id, 'coins')]).toEqual([2, 0]);
  expect([await undo(award), await undo(returned), await undo(999)].map(({ body }) => body.error)).toEqual([
    'already-reversed',
    'is-reversal',
    'not-found',
  ]);
  expect((await sim.get('/ledger?holder=place:inn')).items).toMatchObject([
    { amount: -3, reverses: deposit, reason: 'Reversed: A slip' },
    { amount: 3, reversedBy: returned },
  ]);
  expect((await sim.get(`/ledger?thing=xp&holder=${ann.id}`)).items).toMatchObject(
    [-5, 5, 2].map((amount) => ({ holder: ann.id, amount })),
  );
});

test('XP from a move is taken back by Undo alone', async () => {
  const { sim, ann } = await twoPlayers();
  await ann.do('gain-xp');
  const [row] = (await sim.get('/ledger?thing=xp')).items;
  const reply = await sim.staff('POST', `/transfers/${row.transfer}/reverse`, { reason: 'No' });
  expect(reply.body.error).toBe('from-play');
});

test("a move's transfer is taken back whole by Undo, and Void returns what it can", async () => {
  const { sim, ann, bo, work } = await twoPlayers();
  transfer(work, [{ holder: ann.id, thing: 'coins', amount: 10 }], { reason: 'Wages' });
  await ann.do('attack', { target: bo.id });
  const { id } = await sim.fight();
  const { toll } = phrases('ledger-test', { toll: 'A toll' });
  const pay = (...amounts) => {
    const play = (stage) => amounts.map((amount) => stage.transfer(gift(ann.id, bo.id, amount), toll));
    const order = { ruleset: RULESETS[0], command: { id: 'pay', label: 'Pay', play }, args: {}, scene: id };
    return perform(work, { ...order, actor: { kind: 'player', character: ann.id } }).error;
  };
  const purses = () => [ann, bo].map((one) => balanceOf(work, one.id, 'coins'));
  const staff = async (command) =>
    (await sim.staff('POST', `/fights/${id}/commands`, { command, reason: 'No' })).body.error;

  expect([pay(4, 7), purses()]).toEqual(['not-enough', [10, 0]]);
  expect([pay(4, 3), purses()]).toEqual([undefined, [3, 7]]);
  expect([await staff('undo'), purses()]).toEqual([undefined, [10, 0]]);
  pay(5, 2);
  transfer(work, gift(bo.id, 'place:inn', 4), { reason: 'Deposit' });
  expect([await staff('undo'), purses()]).toEqual(['changed-since', [3, 3]]);
  expect([await staff('void'), purses()]).toEqual([undefined, [5, 1]]);
  expect((await sim.get(`/ledger?holder=${bo.id}`)).items.at(-1)).toMatchObject({ reason: 'A toll', scene: id });
});

test('through any transfers and reversals, each balance is the sum of its rows and never below zero', async () => {
  const { ann, bo, work } = await twoPlayers();
  const holders = [ann.id, bo.id, 'place:inn'];
  const things = ['xp', 'coins', 'item:rope'];
  const leg = fc.record({
    holder: fc.constantFrom(...holders),
    thing: fc.constantFrom(...things),
    amount: fc.constantFrom(-3, -1, 0, 0.5, 1, 4, 2e6),
  });
  const steps = fc.sample(fc.oneof(fc.array(leg, { maxLength: 3 }), fc.nat(40)), { seed: 1, numRuns: 300 });
  const rows = () => work.sim.sql.all('SELECT * FROM ledger');
  for (const step of steps) {
    const before = rows().length;
    const { error } = (Array.isArray(step) ? transfer : reverse)(work, step, { reason: '' });
    const after = rows();
    expect(after.length > before).toBe(error === undefined);
    for (const [holder, thing] of holders.flatMap((one) => things.map((other) => [one, other]))) {
      const own = after.filter((row) => row.holder === holder && row.thing === thing);
      expect(balanceOf(work, holder, thing)).toBe(own.reduce((sum, { amount }) => sum + amount, 0));
      expect(balanceOf(work, holder, thing)).toBeGreaterThanOrEqual(0);
    }
  }
  expect(rows().some(({ reverses }) => reverses !== null)).toBe(true);
});
