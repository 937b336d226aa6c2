import { describe, expect, test } from 'vitest';
import { arena, crowd, HIT, INN, MISS } from './arena.ts';

const SIZES = [1, 2, 3, 4, 5, 6];

/** By the size of the joiner's side, then of the enemy. */
const [OK, FULL, ENEMY, EVEN, TWICE] = [undefined, 'side-full', 'enemy-side-full', 'not-outnumbered', 'two-to-one'];
const RULED = [
  [EVEN, TWICE, OK, OK, ENEMY, ENEMY],
  [EVEN, EVEN, OK, TWICE, ENEMY, ENEMY],
  [EVEN, EVEN, EVEN, OK, ENEMY, ENEMY],
  [EVEN, EVEN, EVEN, EVEN, ENEMY, ENEMY],
  [FULL, FULL, FULL, FULL, FULL, FULL],
  [FULL, FULL, FULL, FULL, FULL, FULL],
];

async function fray(a, d, { settings = {}, before = async () => {} } = {}) {
  const sim = await arena({ maxSide: 10 });
  const [attackers, defenders, [joiner, second]] = [
    await crowd(sim, 'A', a),
    await crowd(sim, 'D', d),
    await crowd(sim, 'J', 2),
  ];
  await before({ sim, joiner, attackers, defenders });
  await sim.start(attackers, defenders);
  await sim.must('PATCH', '/settings', { maxSide: 5, ...settings });
  return { sim, attackers, defenders, joiner, second };
}

describe('the bars', () => {
  test.each(SIZES.flatMap((a) => SIZES.map((d) => [a, d])))('%i attackers and %i defenders', async (a, d) => {
    const { joiner } = await fray(a, d);
    const sides = [
      ['attackers', RULED[a - 1][d - 1]],
      ['defenders', RULED[d - 1][a - 1]],
    ];
    // The open side, if there is one, goes last, since joining it changes the fight.
    for (const [side, code] of sides.sort(([, one]) => (one ? -1 : 1))) {
      expect((await joiner.send('join-the-fray', { side })).error).toBe(code);
    }
  });

  test('arriving late comes first, and staff see who stays', async () => {
    const { sim } = await fray(1, 1);
    const late = await sim.fighter('Late');
    expect(await late.refused('join-the-fray', { side: 'defenders' })).toBe('arrived-late');
    expect((await sim.fight()).bystanders).toContain(late.id);
  });

  test('a sim may open 2 to 1 fights', async () => {
    const { sim, joiner } = await fray(2, 1, { settings: { joinTwoToOne: true } });
    await joiner.do('join-the-fray', { side: 'defenders' });
    expect((await sim.standing(joiner)).side).toBe('defenders');
  });

  test('those who fled still count, and cannot join again', async () => {
    const { sim, defenders, joiner } = await fray(3, 3);
    await sim.turnOf(defenders[1]);
    await sim.roll(defenders[1], HIT, 'run-away');
    expect(await joiner.refused('join-the-fray', { side: 'defenders' })).toBe('not-outnumbered');
    expect(await defenders[1].refused('join-the-fray', { side: 'defenders' })).toBe('already-fought');
  });

  test('nor can a linked alt', async () => {
    const link = ({ sim, joiner, attackers }) =>
      sim.must('POST', `/people/${attackers[0].avatar}/alts`, { avatar: joiner.avatar });
    const { joiner } = await fray(3, 2, { before: link });
    expect(await joiner.refused('join-the-fray', { side: 'defenders' })).toBe('already-fought');
  });
});

describe('a joiner', () => {
  test('goes last and acts in this round', async () => {
    const { sim, attackers, joiner } = await fray(3, 2);
    await sim.turnOf(attackers[0]);
    await joiner.do('join-the-fray', { side: 'defenders' });
    await attackers[0].do('pass');
    expect(await sim.fight()).toMatchObject({ round: 1, turn: joiner.id });
  });

  test('can be dismissed until their first roll', async () => {
    const { sim, attackers, defenders, joiner, second } = await fray(3, 2);
    await joiner.do('join-the-fray', { side: 'defenders' });
    await sim.turnOf(joiner);
    await defenders[0].do('dismiss', { target: joiner.id });
    expect((await sim.fight()).round).toBe(2);
    await second.do('join-the-fray', { side: 'defenders' });
    await sim.turnOf(second);
    await sim.roll(second, MISS, 'hack-and-slash', { target: attackers[0].id });
    expect(await defenders[0].refused('dismiss', { target: second.id })).toBe('too-late');
  });

  test('once dismissed, leaves no yield to answer and holds nobody', async () => {
    const grip = { name: 'Grip', hit: { effects: [{ type: 'lasting', name: 'held', holds: true }] } };
    const before = ({ sim }) => sim.must('PUT', '/catalog/house-moves/grip', grip);
    const { sim, attackers, defenders, joiner } = await fray(3, 2, { before });
    const [victim] = attackers;
    await joiner.do('join-the-fray', { side: 'defenders' });
    await sim.turnOf(joiner);
    await joiner.do('house-move', { move: 'grip', target: victim.id });
    for (const ally of attackers.slice(1)) await ally.choose('decline');
    await joiner.do('yield');
    expect((await victim.sheet()).lasting).toHaveLength(1);
    await defenders[0].do('dismiss', { target: joiner.id });
    expect([await sim.prompts(), (await victim.sheet()).lasting]).toEqual([[], []]);
  });

  test('names the fight where the zone has two', async () => {
    const sim = await arena();
    const [a, b, c, d, joiner] = await crowd(sim, 'P', 5);
    await sim.open(a, b);
    await sim.open(c, d);
    expect(await joiner.refused('join', { side: 'defenders' })).toBe('which-fight');
    await joiner.menu();
    await joiner.click('Join');
    await joiner.click("P1's");
    await joiner.click('Defenders');
    expect((await sim.get('/fights')).items[1].fighters).toHaveLength(3);
  });
});

describe('the exceptions', () => {
  const zone = { name: 'Town', region: 'Mhirdrun', min: [0, 0, 0], max: [256, 256, 99], domain: 'town' };
  const world =
    (sheet, place = () => ({})) =>
    async ({ sim, joiner, attackers, defenders }) => {
      await sim.must('PUT', '/domains/town', { name: 'Town' });
      await sim.must('PUT', '/factions/red', { name: 'Red' });
      await sim.must('PUT', '/factions/blue', { name: 'Blue' });
      await sim.must('PUT', '/domains/crag', { name: 'Crag' });
      await sim.must('PUT', '/zones/town', zone);
      await sim.must('PUT', '/places/inn', { ...INN, ...place(joiner, defenders[0]) });
      await attackers[0].post();
      await defenders[0].set({ faction: 'blue' });
      await joiner.set(sheet);
    };

  test.each([
    ['guard', { guardOf: 'town' }, undefined, 'attackers'],
    ['ruler', { rulerOf: 'town' }, undefined, 'defenders'],
    ['holder', {}, (joiner) => ({ holders: [joiner.id], min: [137, 120, 0], max: [150, 135, 40] }), 'attackers'],
    ['holding-faction', { faction: 'red' }, () => ({ faction: 'red' }), 'attackers'],
    ['resident', {}, (joiner) => ({ residents: [joiner.id] }), 'defenders'],
    ['defending-faction', { faction: 'blue' }, (_, defender) => ({ residents: [defender.id] }), 'defenders'],
  ])('%s', async (exception, sheet, place, side) => {
    const { sim, joiner } = await fray(1, 1, { before: world(sheet, place) });
    await joiner.do('join-the-fray', { side });
    expect((await sim.standing(joiner)).exception).toBe(exception);
  });

  test.each([
    ["another domain's guard", { guardOf: 'crag' }, undefined],
    [
      'a holder of a place 11 m off',
      {},
      (joiner) => ({ holders: [joiner.id], min: [139, 120, 0], max: [150, 135, 40] }),
    ],
    ['a resident, for the attackers', {}, (joiner) => ({ residents: [joiner.id] })],
  ])('none for %s', async (_, sheet, place) => {
    const { joiner } = await fray(1, 1, { before: world(sheet, place) });
    expect(await joiner.refused('join-the-fray', { side: 'attackers' })).toBe('not-outnumbered');
  });

  test('guards come late, up to ten a side; a resident may not come late', async () => {
    const { sim } = await fray(1, 1, { before: world({}) });
    const lodger = await sim.fighter('Lodger');
    await sim.must('PUT', '/places/inn', { ...INN, residents: [lodger.id] });
    expect(await lodger.refused('join-the-fray', { side: 'defenders' })).toBe('arrived-late');
    const [last, ...guards] = await crowd(sim, 'G', 10, { guardOf: 'town' });
    for (const guard of guards) await guard.do('join-the-fray', { side: 'defenders' });
    expect(await last.refused('join-the-fray', { side: 'defenders' })).toBe('side-full');
  });
});
