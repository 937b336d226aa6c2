import { describe, expect, test } from 'vitest';
import { arena, crowd, duel, HIT, MISS, PARTIAL } from './arena.ts';

async function gathering(settings = {}) {
  const sim = await arena(settings);
  const players = await sim.cast({ Ann: {}, Bo: {}, Cy: {}, Di: {} });
  await sim.open(players.ann, players.bo);
  return { sim, ...players };
}

describe('ATTAAAAACK!', () => {
  test('opens a fight and rolls the blow that fits the weapon in hand', async () => {
    const sim = await arena();
    const { ann, bo, cy, di } = await sim.cast({ Ann: { weapon: 'bow' }, Bo: {}, Cy: { weapon: null }, Di: {} });
    await sim.roll(ann, [...HIT, 4], 'attack', { target: bo.id });
    expect(sim.said('rolls')).toContain('Ann rolls Volley against Bo: 2d6 [5, 5] +0 DEX = 10. A strong hit!');
    expect(await sim.fight()).toMatchObject({
      phase: 'gathering',
      round: 1,
      turn: null,
      order: [],
      controller: ann.id,
    });
    expect(await sim.standing(bo)).toMatchObject({
      side: 'defenders',
      out: false,
      hp: 16,
      maxHp: 20,
      summary: 'Sword',
    });
    expect(await cy.refused('attack', { target: di.id, move: 'volley' })).toBe('no-weapon');
    await sim.roll(cy, MISS, 'attack', { target: di.id });
    expect(sim.said('rolls')).toContain('Cy rolls Brawl');
  });

  test('needs a post in the last hour, unless the sim says not', async () => {
    const sim = await arena();
    const { ann, bo } = await sim.cast({ Ann: { posted: false }, Bo: {} });
    expect(await ann.refused('attack', { target: bo.id })).toBe('post-first');
    expect(ann.hover).toContain('Post in local chat');
    await sim.wait(3601);
    expect(await bo.refused('attack', { target: ann.id })).toBe('post-first');
    await sim.must('PATCH', '/settings', { requirePost: false });
    await ann.do('attack', { target: bo.id });
  });

  test('needs a target in reach and in the zone', async () => {
    const sim = await arena();
    await sim.must('PUT', '/zones/crag', { name: 'Crag', region: 'Mhirdrun', min: [0, 0, 0], max: [127, 256, 99] });
    const ann = await sim.fighter('Ann');
    const far = await sim.fighter('Far', {}, [159, 128, 20]);
    const over = await sim.fighter('Over', {}, [126, 128, 20]);
    expect(await ann.refused('attack', { target: far.id })).toBe('too-far');
    expect(await ann.refused('attack', { target: over.id })).toBe('too-far');
    expect(await ann.refused('attack', { target: ann.id })).toBe('bad-target');
    expect(await ann.refused('attack', { target: 'nobody' })).toBe('no-such-target');
  });

  test('spares those who are fighting, down, or without a HUD', async () => {
    const { sim, ann, bo, cy, di } = await gathering();
    expect(await cy.refused('attack', { target: bo.id })).toBe('in-fight');
    expect(await ann.refused('attack', { target: cy.id })).toBe('in-fight');
    for (const condition of ['unconscious', 'dead']) {
      await di.set({ condition });
      expect(await cy.refused('attack', { target: di.id })).toBe('target-down');
    }
    await di.set({ condition: 'well' });
    di.away = true;
    await sim.wait(1000);
    expect(await cy.refused('attack', { target: di.id })).toBe('target-absent');
    expect(cy.told.at(-1)).toContain('call staff');
  });

  test('changing character shields nobody for five minutes, and they can fight back', async () => {
    const sim = await arena();
    const { ann, bo, cy } = await sim.cast({ Ann: {}, Bo: {}, Cy: {} });
    for (const player of [bo, cy]) {
      const alt = await sim.must('POST', '/characters', { avatar: player.avatar, name: `${player.name} Two` });
      await player.do('switch-character', { character: alt.id });
    }
    await sim.start([ann], [bo]);
    await sim.hack(bo, ann, 3);
    expect((await ann.sheet()).hp).toBe(17);
    await sim.command('end');
    await sim.wait(301);
    expect(await ann.refused('attack', { target: cy.id })).toBe('target-absent');
  });

  test('an opening blow that is not settled holds the fight back', async () => {
    const sim = await arena();
    const { ann, bo } = await sim.cast({ Ann: {}, Bo: {} });
    await sim.roll(ann, PARTIAL, 'attack', { target: bo.id });
    await sim.begin(ann, bo);
    expect((await sim.fight()).phase).toBe('gathering');
    await ann.choose('guard');
    expect(await sim.fight()).toMatchObject({ phase: 'running', turn: bo.id, order: [bo.id, ann.id] });
  });
});

describe('gathering', () => {
  test('those who were there join either side, up to five', async () => {
    const sim = await arena();
    const [ann, bo, ...others] = await crowd(sim, 'P', 7);
    await sim.open(ann, bo);
    const late = await sim.fighter('Late');
    expect(await late.refused('join', { side: 'defenders' })).toBe('arrived-late');
    expect(late.told.at(-1)).toContain('leave');
    for (const other of others.slice(0, 4)) await other.do('join', { side: 'attackers' });
    expect(await others[4].refused('join', { side: 'attackers' })).toBe('side-full');
    expect(await others[0].refused('join', { side: 'defenders' })).toBe('already-fought');
  });

  test('a founder dismisses from their own side until the lock, and the dismissed count for nothing', async () => {
    const { sim, ann, bo, cy, di } = await gathering();
    await cy.do('join', { side: 'defenders' });
    await di.do('join', { side: 'defenders' });
    expect(await ann.refused('dismiss', { target: cy.id })).toBe('bad-target');
    expect(await di.refused('dismiss', { target: cy.id })).toBe('not-founder');
    await bo.do('dismiss', { target: cy.id });
    expect(await sim.standing(cy)).toBeUndefined();
    await cy.do('join', { side: 'attackers' });
    await sim.begin(ann, bo);
    expect(await bo.refused('dismiss', { target: di.id })).toBe('too-late');
  });

  test('control passes on when the controller is taken out', async () => {
    const { sim, ann, bo, cy } = await gathering();
    await cy.do('join', { side: 'attackers' });
    await sim.command('remove', { target: ann.id });
    await bo.do('lock');
    await bo.do('shuffle');
    expect((await sim.fight()).phase).toBe('running');
  });

  test('the lock waits for the other founder, or for the time to gather', async () => {
    const { sim, ann, bo, cy } = await gathering();
    await cy.do('join', { side: 'defenders' });
    await cy.do('ready');
    expect(await bo.refused('lock')).toBe('not-controller');
    expect(await bo.refused('shuffle')).toBe('not-controller');
    expect(await ann.refused('lock')).toBe('side-not-ready');
    await sim.wait(180);
    await ann.do('lock');
    expect((await sim.fight()).phase).toBe('gathering');
    await ann.do('shuffle');
    expect((await sim.fight()).phase).toBe('running');
  });

  test('a change of sides discards the one shuffle, and then the lock shuffles', async () => {
    const { sim, ann, bo, cy, di } = await gathering();
    await ann.do('shuffle');
    expect(await ann.refused('shuffle')).toBe('already-shuffled');
    await cy.do('join', { side: 'defenders' });
    expect((await sim.fight()).order).toEqual([]);
    expect(await ann.refused('shuffle')).toBe('already-shuffled');
    await bo.do('ready');
    await ann.do('lock');
    expect(await sim.fight()).toMatchObject({
      phase: 'running',
      order: [expect.anything(), expect.anything(), ann.id],
    });
    expect(await di.refused('join', { side: 'attackers' })).toBe('locked');
  });

  test('after 20 minutes the server begins the fight, and the controller cannot restart that clock', async () => {
    const { sim, ann } = await gathering();
    await sim.wait(900);
    await ann.do('lock');
    await ann.do('unlock');
    await sim.wait(290);
    expect((await sim.fight()).phase).toBe('gathering');
    await sim.wait(11);
    expect((await sim.fight()).phase).toBe('running');
  });

  test('only staff unlock a running fight, and nobody gains or loses a turn by it', async () => {
    const { sim, ann, bo, cy } = await gathering();
    await sim.begin(ann, bo);
    await bo.do('pass');
    expect(await ann.refused('unlock')).toBe('not-controller');
    await sim.command('unlock');
    await cy.do('join', { side: 'defenders' });
    await ann.do('lock');
    expect(await sim.fight()).toMatchObject({ round: 1, turn: cy.id });
    await cy.do('pass');
    expect(await sim.fight()).toMatchObject({ round: 1, turn: ann.id });
  });

  test('the first Stone makes its owner the controller, and no later one changes that', async () => {
    const { sim, ann, bo, cy } = await gathering();
    expect(await (await cy.stone()).refused('place-stone')).toBe('not-in-fight');
    const [first, second] = [await bo.stone(), await ann.stone()];
    await first.do('place-stone');
    expect(await second.refused('place-stone')).toBe('stone-stands');
    expect(await ann.refused('shuffle')).toBe('not-controller');
    expect(await first.refused('join', { actor: cy.avatar, side: 'attackers' })).toBe('wrong-owner');
    await cy.do('join', { side: 'attackers' });
    expect(first.hover).toContain('Ann, Cy\nv Bo');
    first.away = true;
    await sim.wait(61);
    await second.do('place-stone');
    expect((await sim.fight()).controller).toBe(bo.id);
    await ann.do('ready');
    await bo.do('shuffle');
    await bo.do('lock');
    expect(second.hover).toContain("Round 1: Cy's turn\n20 minutes left\n> ▲ Cy\n● Bo\n▲ Ann");
  });
});

describe('2 to 1', () => {
  test('more than that lets a defender run on their first turn without dice', async () => {
    const sim = await arena();
    const [bo, ...mob] = await crowd(sim, 'P', 4);
    await sim.start(mob, [bo]);
    expect(sim.said('Warning')).toContain('more than 2 to 1');
    await sim.turnOf(bo);
    await sim.roll(bo, MISS, 'run-away');
    expect(await sim.standing(bo)).toMatchObject({ out: true, why: 'fled' });
    expect((await sim.fight()).phase).toBe('ended');
  });

  test.each([
    ['exactly that gives nothing', 2, 0],
    ['a second turn gives nothing', 3, 1],
  ])('%s', async (_, attackers, passes) => {
    const sim = await arena();
    const [bo, ...mob] = await crowd(sim, 'P', attackers + 1);
    await sim.start(mob, [bo]);
    await sim.turnOf(bo);
    if (passes) await bo.do('pass');
    await sim.turnOf(bo);
    await sim.roll(bo, MISS, 'run-away');
    expect(sim.said('rolls')).toContain('fail to get away');
  });
});

describe('NPCs', () => {
  test('staff add one, play it and take it out, with no whereabouts or post', async () => {
    const { sim, ann, bo } = await duel();
    const wolf = await sim.must('POST', '/characters', { name: 'Wolf', npc: true, grit: '4' });
    await sim.command('add-npc', { target: wolf.id, side: 'defenders' });
    await bo.do('pass');
    await ann.do('pass');
    await sim.dice(...HIT);
    await sim.command('hack-and-slash', { as: wolf.id, target: ann.id });
    const [prompt] = await sim.prompts();
    await sim.command('choose', { as: wolf.id, prompt: prompt.id, picks: ['damage', 'guard'] });
    expect((await ann.sheet()).hp).toBe(16);
    await sim.command('remove', { target: wolf.id });
    expect(await sim.standing(wolf)).toMatchObject({ npc: true, out: true, why: 'removed' });
  });
});
