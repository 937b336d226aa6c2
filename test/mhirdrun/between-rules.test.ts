/** Where two rules meet: what one fight leaves for the next, and what must hold by every way of making a move. */
import { describe, expect, test } from 'vitest';
import { arena, HIT, MISS, PARTIAL } from './arena.ts';
import { lesson, packOf } from './school.ts';

const leaving = (effect, move = {}) => ({ name: 'Spell', ...move, hit: { effects: [{ type: 'lasting', ...effect }] } });

async function publicRecord(sim) {
  const { id } = await sim.fight();
  await sim.command('end');
  const { url } = await sim.must('POST', `/fights/${id}/proof`);
  return (await sim.staff('GET', '/proof', undefined, url.split('/').at(-1))).body.record;
}

const sheetsIn = ({ entries }) =>
  [...new Set(entries.flatMap(({ reads }) => Object.keys(reads).filter((key) => key.startsWith('sheet:'))))].sort();

describe("a fight's public record", () => {
  test("does not say when XP was claimed, which is the same instant for all of an avatar's characters", async () => {
    const sim = await arena();
    const { ann, bo } = await sim.cast({ Ann: {}, Bo: {} });
    await ann.do('gain-xp');
    await sim.open(ann, bo);
    const record = await publicRecord(sim);
    expect(record.entries[0].reads[`sheet:${ann.id}`].xpClaim).toBe(null);
  });

  test('has no sheet of someone whom a fighter held in an earlier fight', async () => {
    const hold = leaving({ name: 'held', holds: true }, { save: { stat: 'wis' } });
    const { sim, ann, bo, use, lasting } = await lesson({ hold }, { Ann: {} });
    await use(ann, 'hold', bo, MISS);
    await bo.do('pass');
    await sim.dice(6, 6);
    await bo.choose('roll');
    expect(await lasting(bo)).toEqual([]);
    await sim.command('end');
    const cy = await sim.fighter('Cy');
    await sim.open(ann, cy);
    expect(sheetsIn(await publicRecord(sim))).toEqual([`sheet:${ann.id}`, `sheet:${cy.id}`].sort());
  });
});

describe('a retaken Saving Throw of 7 to 10', () => {
  async function poisoned() {
    const poison = leaving({ name: 'poisoned' }, { save: { stat: 'con' } });
    const fight = await lesson({ poison }, { Ann: {} });
    await fight.use(fight.ann, 'poison', fight.bo, MISS);
    await fight.sim.command('end');
    return fight;
  }

  test('in a later fight does nothing to a caster who is not in it', async () => {
    const { sim, ann, bo } = await poisoned();
    await sim.start([await sim.fighter('Cy')], [bo]);
    await bo.do('pass');
    await sim.dice(...PARTIAL);
    await bo.choose('roll');
    expect(sim.said('Bo rolls a Saving Throw')).toMatch(/= 7\. They fail\./);
    expect((await ann.sheet()).vulnerable).toBe(false);
  });

  test('outside a fight makes the caster vulnerable only while they are near, and in no fight', async () => {
    const { sim, ann, bo } = await poisoned();
    const opensAnn = async () => {
      await sim.roll(bo, PARTIAL, 'saving-throw');
      return (await ann.sheet()).vulnerable;
    };
    await ann.moveTo([20, 20, 20]);
    expect(await opensAnn()).toBe(false);
    await ann.moveTo(bo.at);
    await sim.open(ann, await sim.fighter('Cy'));
    expect(await opensAnn()).toBe(false);
    await sim.command('end');
    expect(await opensAnn()).toBe(true);
  });
});

describe('what lasts only for a fight', () => {
  test('ends for a joiner who is dismissed', async () => {
    const stun = {
      name: 'Stun',
      hit: {
        effects: [
          { type: 'lasting', name: 'frozen', prevents: ['moves'], rounds: 3 },
          { type: 'bonus', value: -1, lasts: 'ongoing' },
        ],
      },
    };
    const sim = await arena();
    await sim.must('POST', '/packs/import', packOf({ 'house-moves': { stun } }));
    const { ann, al, abe, bo, cy } = await sim.cast({ Ann: {}, Al: {}, Abe: {}, Bo: {}, Cy: {} });
    await sim.start([ann, al, abe], [bo]);
    await cy.do('join-the-fray', { side: 'defenders' });
    await sim.turnOf(ann);
    await ann.do('house-move', { move: 'stun', target: cy.id });
    await bo.choose('decline');
    expect((await cy.sheet()).lasting).toHaveLength(1);
    await bo.do('dismiss', { target: cy.id });
    expect(await cy.sheet()).toMatchObject({ lasting: [], bonuses: [] });
  });

  test('an effect whose last charge is being used when staff end the fight is gone', async () => {
    const triggers = [{ when: 'turn-ends', effects: [{ type: 'debility', to: 'self' }] }];
    const curse = leaving({ name: 'cursed', charges: '1', triggers });
    const { sim, ann, bo, use, lasting } = await lesson({ curse }, { Ann: {} });
    await use(ann, 'curse', bo);
    await bo.do('pass');
    expect((await bo.prompt()).options).toContain('debility:weak');
    await sim.command('end');
    expect(await lasting(bo)).toEqual([]);
  });
});

test('whoever cannot attack cannot open a fight with their fists either', async () => {
  const calm = leaving({ name: 'calmed', prevents: ['attacks'] });
  const { sim, ann, bo, use } = await lesson({ calm }, { Ann: {} });
  await use(ann, 'calm', bo);
  await sim.command('end');
  expect(await bo.refused('attack', { target: ann.id })).toBe('prevented');
  expect(await bo.refused('attack', { target: ann.id, fists: true })).toBe('prevented');
});

test('a bow with no ammo cannot hit a summoned ally', async () => {
  const call = { name: 'Call', target: 'self', hit: { effects: [{ type: 'summon', name: 'Wolf', hp: '30' }] } };
  const { sim, ann, bo } = await lesson({ call }, { Ann: {} }, { Bo: { weapon: 'bow', ammo: 0 } });
  await sim.roll(ann, [...HIT, 1], 'house-move', { move: 'call', target: ann.id });
  expect(await bo.refused('strike-summons', { target: ann.id })).toBe('no-ammo');
  await bo.set({ ammo: 1 });
  await bo.do('strike-summons', { target: ann.id });
});

test('an NPC that the server plays leaves its victim unconscious, also when that fall ends the fight', async () => {
  const sim = await arena();
  const ann = await sim.fighter('Ann', { hp: 1 });
  const ogre = await sim.must('POST', '/characters', { name: 'Ogre', npc: true });
  await sim.open(ann, ogre);
  await sim.command('autopilot', { target: ogre.id, on: true });
  await sim.command('start');
  await sim.dice(...HIT, 6, ...MISS);
  await sim.wait(6);
  await ann.do('last-gasp');
  expect((await sim.fight()).phase).toBe('ended');
  expect([(await ann.sheet()).condition, await sim.prompts()]).toEqual(['unconscious', []]);
});

test("the HUD's face counts a rest down", async () => {
  const sim = await arena({ restHours: 3 });
  const ann = await sim.fighter('Ann');
  const left = async () => (await ann.do('sync', { face: true, shown: '' })).left;
  expect(await left()).toBeUndefined();
  await ann.do('rest');
  sim.skip(3600);
  expect(await left()).toBe(2 * 3600);
});

test('a rest that a Void brings back after its time is finished by Rest', async () => {
  const sim = await arena({ restHours: 1 });
  const { ann, bo } = await sim.cast({ Ann: { hp: 5 }, Bo: {} });
  await ann.do('rest');
  await sim.open(ann, bo);
  await sim.command('end');
  await sim.wait(3700);
  await sim.command('void');
  expect(await ann.sheet()).toMatchObject({ hp: 5, resting: true });
  await ann.do('rest');
  expect(await ann.sheet()).toMatchObject({ hp: 20, resting: false });
});

test('a turn that staff cut short by unlocking does not burn its fighter twice', async () => {
  const triggers = [{ when: 'turn-starts', effects: [{ type: 'damage', to: 'self', dice: '3' }] }];
  const { sim, ann, bo, use, hp, replays } = await lesson(
    { burn: leaving({ name: 'burning', triggers }) },
    { Ann: {} },
  );
  await use(ann, 'burn', bo);
  await sim.command('unlock');
  await sim.command('lock');
  expect([(await sim.whoseTurn()).id, await hp(bo)]).toEqual([bo.id, 17]);
  await bo.do('pass');
  await ann.do('pass');
  expect(await hp(bo)).toBe(14);
  await replays();
});
