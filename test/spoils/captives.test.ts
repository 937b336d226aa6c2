import { describe, expect, test } from 'vitest';
import { HIT, INN, PARTIAL } from '../mhirdrun/arena.ts';
import { beaten, defeat, market, purse } from './market.ts';

const captor = async (player) => (await player.sheet()).boundBy;

describe('a search', () => {
  test('takes a share and one item, once, and the loser is warned and cannot hide anything', async () => {
    const { sim, ann, bo, cy } = await beaten();
    expect(bo.told.join()).toContain('For 30 minutes, Ann may search you once, for 25%');
    expect(bo.hover).toContain('May be searched or bound: 30 minutes left');
    expect(await bo.refused('give', { target: cy.id, coins: 1 })).toBe('just-beaten');
    expect(await bo.refused('drop', { coins: 1 })).toBe('just-beaten');
    expect(await cy.refused('search', { target: bo.id })).toBe('no-spoils');
    expect(await ann.refused('search', { target: cy.id })).toBe('bad-target');
    expect(await ann.refused('search', { target: bo.id, item: 'locket' })).toBe('keepsake');
    await ann.menu();
    for (const label of ['Search', 'Bo']) await ann.click(label);
    expect(ann.dialog.buttons).not.toContain('Locket');
    await ann.click('Rope');
    expect(await purse(ann)).toEqual({ coins: 25, rope: 1 });
    expect(bo.told).toContain('Ann takes 25 coins and Rope from Bo.');
    expect(await ann.refused('search', { target: bo.id })).toBe('already-searched');

    await sim.wait(1801);
    expect(await ann.refused('bind', { target: bo.id })).toBe('no-spoils');
    await bo.do('drop', { coins: 1 });
    await bo.set({ condition: 'well' });
    await defeat(sim, ann, bo);
    expect(await ann.refused('search', { target: bo.id })).toBe('already-searched');
  });

  test('is not dodged by deleting the character, though its player may switch to another', async () => {
    const { sim, bo } = await beaten();
    const other = await sim.must('POST', '/characters', { avatar: bo.avatar, name: 'Bea' });
    const deletion = { character: bo.id, sure: true };
    await sim.wait(16 * 60);
    await bo.do('switch-character', { character: other.id });
    expect(await bo.refused('delete-character', deletion)).toBe('just-beaten');
    await sim.wait(15 * 60);
    await bo.do('delete-character', deletion);
  });

  test('needs reach, and its setting', async () => {
    const { sim, ann, bo } = await beaten();
    await ann.moveTo([10, 10, 20]);
    expect(await ann.refused('search', { target: bo.id })).toBe('too-far');
    await sim.must('PATCH', '/settings', { searching: false, captiveHours: 0 });
    for (const command of ['search', 'bind']) expect(await ann.refused(command, { target: bo.id })).toBe('turned-off');
  });

  test('is not made of someone who was absent for the whole fight, even once they are back', async () => {
    const sim = await market();
    const { ann, bo } = await sim.cast({ Ann: {}, Bo: { coins: 100 } });
    bo.away = true;
    await sim.open(ann, bo);
    await sim.wait(240);
    await bo.set({ condition: 'unconscious' });
    expect((await sim.fight()).phase).toBe('ended');
    await bo.do('sync');
    expect(await ann.refused('search', { target: bo.id })).toBe('no-spoils');
  });

  test('is undone whole, or not at all; Void goes through, and says who has what is missing', async () => {
    const { sim, ann, bo, cy } = await beaten();
    const { id } = await sim.fight();
    const undo = () => sim.staff('POST', `/fights/${id}/undo`, { reason: 'A test' });
    await ann.do('search', { target: bo.id, item: 'rope' });
    await undo();
    expect(await purse(bo)).toEqual({ coins: 103, rope: 2, locket: 1 });

    await ann.do('search', { target: bo.id, item: 'rope' });
    await ann.do('bind', { target: bo.id });
    await undo();
    expect(await captor(bo)).toBeNull();
    await ann.do('give', { target: cy.id, coins: 20 });
    await cy.choose('accept');
    expect((await undo()).body.error).toBe('changed-since');
    expect((await sim.get(`/fights/${id}/commands`)).items.map(({ command }) => command)).not.toContain('undo');
    const { unreturned } = await sim.command('void');
    expect(unreturned).toHaveLength(1);
    expect(unreturned[0].text).toBe(
      '25 coins and 1 Rope could not go back to Bo. Ann has 5 coins now, and passed some to Cy. Ann has 1 Rope now.',
    );
    expect((await sim.get(`/fights/${id}`)).unreturned).toEqual(unreturned);
    expect(await purse(ann)).toEqual({ coins: 5, rope: 1 });
    expect(await sim.verify('fights', id)).toMatchObject({ holds: true });
  });
});

describe('a captive', () => {
  async function captured(settings = {}) {
    const scene = await beaten(settings);
    await scene.ann.do('bind', { target: scene.bo.id });
    return scene;
  }

  test('is shown as one, cannot attack or run, and is free when the time is up', async () => {
    const { sim, ann, bo, cy } = await captured({ captiveHours: 1 });
    await bo.set({ condition: 'well' });
    await bo.do('sync');
    expect([await captor(bo), bo.title]).toEqual([ann.id, expect.stringContaining('Unhurt, captive')]);
    expect(await bo.refused('attack', { target: cy.id })).toBe('bound');
    for (const command of ['run-away', 'rip-redshirt', 'pillage-and-plunder'])
      expect(await bo.refused(command)).toBe('bound');
    await sim.wait(3600);
    expect([await captor(bo), bo.told.at(-1)]).toEqual([null, expect.stringContaining('they are free')]);
  });

  test('is freed by a Void, even after a try at slipping free', async () => {
    const { sim, bo } = await captured();
    await sim.roll(bo, PARTIAL, 'slip-free');
    await sim.command('void');
    expect(await captor(bo)).toBeNull();
  });

  test('cannot strike back in a fight', async () => {
    const { sim, bo, cy } = await captured();
    await bo.set({ condition: 'well' });
    await sim.start([cy], [bo]);
    expect(await bo.refused('hack-and-slash', { target: cy.id })).toBe('bound');
  });

  test('slips free on 10+, trying once an hour', async () => {
    const { sim, ann, bo } = await captured();
    await sim.roll(bo, PARTIAL, 'slip-free');
    expect(await bo.refused('slip-free')).toBe('too-soon');
    await sim.wait(3600);
    await sim.roll(bo, HIT, 'slip-free');
    expect([await captor(bo), ann.told.at(-1)]).toEqual([null, 'Your captive Bo is free.']);
  });

  test('is released by anyone else only while the captor is away, and is not bound twice in a day', async () => {
    const { ann, bo, cy } = await captured();
    expect(await cy.refused('release', { target: bo.id })).toBe('guarded');
    await ann.moveTo([10, 10, 20]);
    expect(await bo.refused('release', { target: bo.id })).toBe('bad-target');
    await cy.type('release bo');
    expect(await captor(bo)).toBeNull();
    await ann.moveTo(bo.at);
    expect(await ann.refused('bind', { target: bo.id })).toBe('already-bound');
  });

  test('is released by the captor, and freed or bound by staff', async () => {
    const { ann, bo, cy } = await captured();
    await ann.do('release', { target: bo.id });
    expect(await captor(bo)).toBeNull();
    await bo.set({ boundBy: 'Cy' });
    expect(await captor(bo)).toBe(cy.id);
    await bo.set({ boundBy: null });
    expect(await captor(bo)).toBeNull();
  });

  test("is freed by a raid on the captor's place", async () => {
    const { sim, ann, bo, cy } = await captured();
    await sim.must('PUT', '/places/inn', { ...INN, holders: [ann.id] });
    await ann.moveTo([10, 10, 20]);
    await sim.roll(cy, [1, 1], 'pillage-and-plunder');
    await cy.choose('recover-ally');
    await cy.write('bo');
    await cy.choose('captive');
    expect([await captor(bo), bo.told.at(-1)]).toEqual([null, 'A raid on The Inn has set you free.']);
  });
});
