import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { arena, HIT, MISS, PARTIAL } from './arena.ts';
import { EXAMPLES } from './school.ts';

const ZAP = { name: 'Zap', stat: 'int', spell: true, mana: 1, hit: { effects: [{ type: 'damage', dice: '1d6' }] } };

async function school(moves = {}) {
  const sim = await arena();
  for (const [id, move] of Object.entries({ ...EXAMPLES, ...moves }))
    await sim.must('PUT', `/catalog/house-moves/${id}`, move);
  return sim;
}

/** Ann, a wizard, against Bo and Cy, on her turn. */
async function wizardry(sheets = {}, moves = {}) {
  const sim = await school(moves);
  const players = await sim.cast({ Ann: { class: 'wizard' }, Bo: {}, Cy: {}, ...sheets });
  await sim.start([players.ann], [players.bo, players.cy]);
  await sim.turnOf(players.ann);
  const cast = (caster, faces, move, target) => sim.roll(caster, faces, 'house-move', { move, target: target.id });
  return { sim, cast, ...players };
}

describe('a heal', () => {
  const party = { Ann: {}, Bo: { class: 'cleric', hp: 10 }, Cy: { hp: 15 } };

  test('costs mana and stops at full HP; a miss has only the cost of a 7-9', async () => {
    const { sim, cast, bo, cy } = await wizardry(party);
    await sim.turnOf(bo);
    await cast(bo, [...MISS, 8], 'mend-wounds', cy);
    await bo.choose('vulnerable');
    expect([await bo.sheet(), await cy.sheet()]).toMatchObject([{ mana: 2, vulnerable: true }, { hp: 15 }]);
    await sim.turnOf(bo);
    await cast(bo, [...PARTIAL, 2], 'mend-wounds', cy);
    await sim.turnOf(bo);
    await cast(bo, [6, 6, 8], 'mend-wounds', cy);
    expect(sim.said('rolls')).toContain('-1 forward (Mend Wounds) = 11');
    expect((await cy.sheet()).hp).toBe(20);
    await sim.turnOf(bo);
    expect(await bo.refused('house-move', { move: 'mend-wounds', target: cy.id })).toBe('no-mana');
  });

  test('is not for the healer in a fight, the helpless, an enemy, or another class', async () => {
    const { sim, cast, ann, bo, cy } = await wizardry(party);
    const refusal = (healer, target) => healer.refused('house-move', { move: 'mend-wounds', target: target.id });
    await sim.turnOf(bo);
    await cy.set({ condition: 'helpless' });
    expect([await refusal(bo, bo), await refusal(bo, cy)]).toEqual(['no-self-heal', 'cannot-be-healed']);
    expect([await refusal(bo, ann), await refusal(ann, ann)]).toEqual(['bad-target', 'no-such-move']);
    await sim.command('end');
    await cast(bo, [...HIT, 4], 'mend-wounds', bo);
    expect((await bo.sheet()).hp).toBe(14);
  });
});

describe('a holding spell', () => {
  test.each([
    ['11+ resists', [6, 5], 0, false],
    ['7-10 fails, and leaves the caster vulnerable', [5, 5], 1, true],
    ['6- fails', [3, 3], 1, false],
  ])('a Saving Throw of %s', async (_, save, lasting, vulnerable) => {
    const { sim, cast, ann, bo } = await wizardry();
    await cast(ann, [...HIT, ...save], 'binding-word', bo);
    expect([(await bo.sheet()).lasting.length, (await ann.sheet()).vulnerable, await sim.prompts()]).toEqual([
      lasting,
      vulnerable,
      [],
    ]);
  });

  test('takes the moves of both, and is retaken at the end of each later turn', async () => {
    const { sim, cast, ann, bo } = await wizardry();
    await cast(ann, [...HIT, ...MISS], 'binding-word', bo);
    await sim.turnOf(bo);
    expect(await bo.refused('run-away')).toBe('held');
    expect(await bo.refused('saving-throw')).toBe('not-yet');
    await sim.roll(bo, MISS, 'pass');
    await bo.do('saving-throw');
    await sim.turnOf(ann);
    expect(await ann.refused('hack-and-slash', { target: bo.id })).toBe('holding');
    await sim.turnOf(bo);
    await sim.roll(bo, [6, 6], 'pass');
    await sim.wait(180);
    expect(sim.said('no longer')).toContain('Bo is no longer held.');
    await sim.turnOf(ann);
    await sim.roll(ann, MISS, 'hack-and-slash', { target: bo.id });
  });

  test('with no retake, lasts until the caster lets go', async () => {
    const grip = { ...EXAMPLES['binding-word'], save: { stat: 'wis', retake: false } };
    const { sim, cast, ann, bo } = await wizardry({}, { grip });
    await cast(ann, [...HIT, ...MISS], 'grip', bo);
    await sim.turnOf(ann);
    await ann.do('let-go');
    expect((await bo.sheet()).lasting).toEqual([]);
  });

  test('stays on the sheet after the fight, where the save can be retaken', async () => {
    const { sim, cast, ann, bo } = await wizardry();
    await cast(ann, [...HIT, ...MISS], 'binding-word', bo);
    await sim.command('end');
    expect(await bo.refused('bend-bars')).toBe('held');
    await sim.roll(bo, [6, 6], 'saving-throw');
    expect((await bo.sheet()).lasting).toEqual([]);
  });
});

describe('an Interrupt', () => {
  const rivals = { Bo: { class: 'witch' }, Cy: { class: 'witch' } };

  test('is offered before the dice, and a counterspell cancels the spell with its mana spent', async () => {
    const { sim, cast, ann, bo, cy } = await wizardry(rivals, { zap: ZAP });
    await cast(ann, HIT, 'zap', bo);
    expect((await cy.prompt()).options).toEqual(['counterspell', 'decline']);
    await cy.choose('counterspell');
    expect([sim.said('cancelled'), await sim.prompts()]).toEqual([
      expect.stringContaining("Ann's Zap is cancelled."),
      [],
    ]);
    expect([await ann.sheet(), await bo.sheet(), await cy.sheet()]).toMatchObject([
      { mana: 3 },
      { hp: 20, mana: 4 },
      { mana: 3 },
    ]);
  });

  test('declined or missed, it lets the spell through, and nobody Defends against that', async () => {
    const { cast, ann, bo, cy } = await wizardry(rivals, { zap: ZAP });
    await cast(ann, [...MISS, ...HIT, 4], 'zap', bo);
    await cy.choose('decline');
    await bo.choose('counterspell');
    expect(await bo.sheet()).toMatchObject({ hp: 16, debilities: ['stunned'] });
  });

  test('uses up the one interruption, so no Defend follows', async () => {
    const jeer = {
      name: 'Jeer',
      kind: 'interrupt',
      answers: ['attack'],
      classes: ['bard'],
      hit: { effects: [{ type: 'disadvantage' }] },
    };
    const { sim, ann, bo } = await wizardry({}, { jeer });
    await bo.set({ class: 'bard', maxHp: 20 });
    await sim.roll(ann, [6, 3, 4, 5], 'hack-and-slash', { target: bo.id });
    await bo.choose('jeer');
    expect(sim.said('rolls')).toContain('with disadvantage 3d6kl2 [(6), 3, 4]');
    await ann.choose('damage');
    expect((await bo.sheet()).hp).toBe(15);
  });

  test('only a marked one interrupts an Interrupt', async () => {
    const { sim, ann, bo, cy } = await wizardry({ Bo: { class: 'shaman' } });
    await sim.hack(ann, bo, 5);
    await sim.roll(cy, [1, 5, 5], 'defend');
    await bo.choose('ancestors-whisper');
    expect(sim.said('rolls')).toContain('Cy rolls Defend: with advantage 3d6kh2 [(1), 5, 5]');
    expect((await cy.sheet()).hp).toBe(15);
  });

  test('a cancelled Defend lets the blow land', async () => {
    const sim = await school({
      trip: {
        name: 'Trip',
        kind: 'interrupt',
        answers: ['defend'],
        interruptsInterrupts: true,
        classes: ['thief'],
        hit: { effects: [{ type: 'cancel' }] },
      },
    });
    const { ann, al, bo, cy } = await sim.cast({ Ann: {}, Al: { class: 'thief' }, Bo: {}, Cy: {} });
    await sim.start([ann, al], [bo, cy]);
    await sim.hack(ann, bo, 5);
    await cy.do('defend');
    await al.choose('trip');
    expect([(await bo.sheet()).hp, (await cy.sheet()).hp]).toEqual([15, 20]);
  });
});

describe('other house moves', () => {
  test('a potion heals its drinker, until it is empty', async () => {
    const { sim, ann } = await wizardry({ Ann: { hp: 1, moves: ['healing-draught'] } });
    for (let swallow = 0; swallow < 3; swallow++) {
      await sim.dice(1, 2);
      await ann.type('healing draught');
      await sim.turnOf(ann);
    }
    expect((await ann.sheet()).hp).toBe(10);
    expect((await ann.type('use healing draught')).error).toBe('no-uses');
  });

  test('a Free Move costs no turn and works once a fight; its ongoing bonus ends with the fight, and skips Brawl', async () => {
    const rage = {
      name: 'Rage',
      kind: 'free',
      target: 'self',
      races: ['orc'],
      hit: { effects: [{ type: 'bonus', value: 2, on: 'damage', lasts: 'ongoing' }] },
    };
    const { sim, cast, ann, bo, cy } = await wizardry({ Ann: { race: 'Orc' }, Cy: { vulnerable: true } }, { rage });
    expect(await cy.refused('house-move', { move: 'rage', target: cy.id })).toBe('no-such-move');
    await cast(ann, [], 'rage', ann);
    expect(await ann.refused('house-move', { move: 'rage', target: ann.id })).toBe('free-move-spent');
    await sim.hack(ann, bo, 3);
    await sim.turnOf(ann);
    await ann.do('switch-it-up', { weapon: 'none' });
    await sim.roll(ann, [...HIT, 3], 'brawl', { target: bo.id });
    expect((await bo.sheet()).hp).toBe(12);
    await sim.command('end');
    expect((await ann.sheet()).bonuses).toEqual([]);
  });

  test('a fight keeps the versions that it began with', async () => {
    const { sim, cast, ann, bo } = await wizardry({}, { zap: ZAP });
    await sim.must('PUT', '/catalog/house-moves/zap', { ...ZAP, hit: { effects: [{ type: 'damage', dice: '19' }] } });
    await cast(ann, [...HIT, 2], 'zap', bo);
    expect((await bo.sheet()).hp).toBe(18);
  });

  test('a ritual waits for staff, and a refused one costs nothing', async () => {
    const ward = { name: 'Ward', kind: 'ritual', mana: 2, target: 'self', hit: { effects: [{ type: 'advantage' }] } };
    const sim = await school({ ward });
    const ann = await sim.fighter('Ann', { class: 'wizard' });
    for (const [verdict, mana, bonuses] of [
      ['refuse', 4, 0],
      ['approve', 2, 1],
    ]) {
      await ann.do('ritual', { move: 'ward', text: 'Salt, at dusk' });
      await sim.must('POST', `/prompts/${(await sim.prompts())[0].id}`, { picks: [verdict], reason: 'Read it' });
      expect([(await ann.sheet()).mana, (await ann.sheet()).bonuses.length]).toEqual([mana, bonuses]);
      expect(ann.told.join()).toContain(`Staff ${verdict} Ann's ritual`);
    }
  });
});

test.each([
  ['hit.effects.0.dice', { hit: { effects: [{ type: 'damage', dice: '999999d6' }] } }],
  ['hit.effects.0.dice', { hit: { effects: [{ type: 'heal', dice: '2d0' }] } }],
  ['hit.effects.0.type', { hit: { effects: [{ type: 'explode' }] } }],
  ['hit.effects.0', { hit: { effects: [{ type: 'cancel' }] } }],
  [
    'miss.options.0.effects.0',
    {
      miss: {
        pick: 1,
        options: [{ id: 'a', label: 'A', effects: [{ type: 'lasting', to: 'self', name: 'x', holds: true }] }],
      },
    },
  ],
  ['hit.pick', { hit: { pick: 1 } }],
  ['classes', { classes: ['pirate'] }],
  ['stat', { stat: 'luck' }],
  ['partial', { stat: null, partial: {} }],
  ['save', { target: 'self', save: { stat: 'wis' } }],
  ['answers', { kind: 'interrupt' }],
  ['answers', { kind: 'interrupt', answers: ['fireball'] }],
  ['answers', { kind: 'interrupt', answers: ['defend'] }],
  ['answers', { answers: ['spell'] }],
])('a house move with a bad %s is refused', async (part, fields) => {
  const { status, body } = await (await arena()).staff('PUT', '/catalog/house-moves/bad', { ...ZAP, ...fields });
  expect([status, body.message.split(':')[0]]).toEqual([400, part]);
});

test("the manual's example can be saved and played, and its miss is the 7-9's cost alone", async () => {
  const manual = readFileSync(new URL('../../docs/house-moves.md', import.meta.url), 'utf8');
  const ember = JSON.parse(/```json\n(.*?)```/s.exec(manual)[1]);
  const { cast, ann, bo } = await wizardry({}, { ember });
  await cast(ann, [...MISS, 3], 'ember', bo);
  await ann.choose('singed');
  expect([(await ann.sheet()).hp, (await bo.sheet()).hp]).toEqual([17, 20]);
});
