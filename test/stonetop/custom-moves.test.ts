import { describe, expect, test } from 'vitest';
import { evening, onward, through } from '../tables/evening.ts';

const SCREE = {
  kind: 'roll',
  name: 'Cross the Scree',
  text: 'When you cross the slope',
  stat: 'dex',
  hit: 'You are across',
  partial: {
    text: 'It costs you',
    pick: 1,
    options: [
      { id: 'fall', label: 'Fall', effects: [{ kind: 'damage', amount: '1d4' }] },
      { id: 'noise', label: 'Noise' },
    ],
  },
  visibility: 'revealed',
};

describe('custom moves', () => {
  test('a roll is written, revealed and played with only the HUD', async () => {
    const { sim, gm, ann, verdict } = await evening('stonetop');
    const write = (...steps) => through(gm, 'GM', 'Write moves', ...steps);
    await write('New move', 'Roll', { text: 'Ford' }, { text: 'When you wade in' }, 'STR');
    await onward(gm, { text: 'Dry land' }, { text: 'Soaked' }, { text: '' });
    await write('Add option', '7-9', { text: 'Bruised' });
    await write('Add option', '7-9', { text: 'Chilled' }, '1');
    await write('Add effect', '7-9', 'Bruised', 'Lose HP', { text: '1d4' });
    await write('Add effect', '7-9', 'Chilled', 'Mark miserable');
    await write('Reword', '10+', { text: 'The far bank' });
    expect(await ann.menu()).not.toContain('Custom move');
    await through(gm, 'GM', 'Reveal', 'Ford');
    expect(sim.chat.slice(-3)).toEqual([
      'The GM reveals Ford (roll). When you wade in. Roll +STR.',
      '10+: The far bank.',
      '7-9: Soaked. Choose 1: Bruised (lose 1d4 HP); Chilled (mark miserable).',
    ]);
    await sim.dice(4, 4, 3);
    await through(ann, 'Custom move', 'Ford', 'Plain roll');
    expect(await ann.refused('roll', { stat: 'str' })).toBe('outcome-waits');
    await onward(ann, 'Bruised');
    expect((await ann.sheet()).hp).toBe(15);
    expect(await verdict()).toMatchObject({ holds: true });
  });

  test('a miss that has no words of its own earns XP, and prompts a hard move', async () => {
    const { sim, gm, ann } = await evening('stonetop');
    await gm.do('write-move', SCREE);
    await sim.dice(1, 1, 1, 1);
    await ann.do('custom-move', { move: 'own-1' });
    expect((await ann.sheet()).xp).toBe(1);
    expect(gm.told.at(-1)).toBe('Ann missed: make a hard move.');
    await gm.do('reword-move', { move: 'own-1', part: 'miss', text: 'You slide to the bottom' });
    await ann.do('custom-move', { move: 'own-1' });
    expect(sim.chat.at(-1)).toContain('You slide to the bottom');
    expect(gm.told.filter((line) => line.includes('hard move'))).toHaveLength(1);
  });

  test('a standing rule is read, and never played', async () => {
    const { gm, ann } = await evening('stonetop');
    await gm.do('write-move', { kind: 'standing', name: 'Truce', text: 'No blades here', visibility: 'revealed' });
    await through(ann, 'Table', 'Read a move', 'Truce');
    expect(ann.told.at(-1)).toBe('Truce (standing rule). No blades here.');
    expect(await ann.refused('custom-move', { move: 'own-1' })).toBe('no-move');
    expect(await gm.refused('trigger-move', { move: 'own-1', target: ann.id })).toBe('no-move');
  });

  test("a move with no roll just happens, and staff's moves are at every table", async () => {
    const { sim, ann } = await evening('stonetop', { ann: { hp: 5 } });
    const hit = { text: 'Warmth', effects: [{ kind: 'heal', amount: '4' }] };
    await sim.must('PUT', '/catalog/custom-moves/spring', {
      kind: 'no-roll',
      name: 'Spring',
      hit,
      visibility: 'revealed',
    });
    await through(ann, 'Custom move', 'Spring');
    expect(sim.chat.slice(-3)).toEqual(['Ann uses Spring.', 'Warmth.', 'Ann heals 4 and is at 9/18 HP.']);
  });

  test('a reactive move is triggered only by the GM, on a player', async () => {
    const { sim, gm, ann } = await evening('stonetop', { ann: { stats: { dex: 1 } } });
    await gm.do('write-move', { ...SCREE, kind: 'reactive' });
    expect(await ann.refused('custom-move', { move: 'own-1' })).toBe('no-move');
    await sim.dice(3, 3);
    await through(gm, 'GM', 'Trigger move', 'Cross the Scree', 'Ann', 'Plain roll');
    expect(sim.chat.at(-2)).toBe('Ann faces Cross the Scree: 2d6 [3, 3] +1 DEX = 7. A weak hit (7-9).');
    expect((await ann.prompt()).options).toEqual(['fall', 'noise']);
  });

  test("a follower's player rolls and chooses, and is not hurt in their place", async () => {
    const { sim, gm, ann } = await evening('stonetop', { ann: { followers: [{ name: 'Wren', tags: ['nimble'] }] } });
    await gm.do('write-move', SCREE);
    await sim.dice(3, 3);
    await ann.do('order-follower', { follower: 'Wren', move: 'own-1', fitting: 'nimble' });
    await ann.choose('fall');
    expect(sim.chat.at(-1)).toBe('For Wren: lose 1d4 HP.');
    expect((await ann.sheet()).hp).toBe(18);
  });

  test("a move may take another spelling of its own name, but not another move's", async () => {
    const { gm } = await evening('stonetop');
    for (const name of ['ford', 'Truce']) await gm.do('write-move', { kind: 'standing', name });
    expect(await gm.refused('reword-move', { move: 'own-1', part: 'name', text: 'truce' })).toBe('name-taken');
    await gm.do('reword-move', { move: 'own-1', part: 'name', text: 'Ford' });
    expect(gm.told.at(-1)).toBe('Ford (standing rule).');
  });

  test('another option leaves the number of picks as it was, unless one is given', async () => {
    const { gm } = await evening('stonetop');
    await gm.do('write-move', SCREE);
    await gm.do('add-option', { move: 'own-1', outcome: 'partial', label: 'Dust', pick: 2 });
    await gm.do('add-option', { move: 'own-1', outcome: 'partial', label: 'Delay' });
    expect(gm.told.at(-1)).toBe('7-9: It costs you. Choose 2: Fall (lose 1d4 HP); Noise; Dust; Delay.');
  });

  test('a move that makes no sense is refused, naming the field', async () => {
    const { sim, gm } = await evening('stonetop');
    expect((await gm.send('write-move', { ...SCREE, kind: 'standing' })).message).toContain('stat:');
    expect((await gm.send('write-move', { ...SCREE, kind: 'reactive', stat: undefined })).message).toContain(
      'partial:',
    );
    const { status, body } = await sim.staff('PUT', '/catalog/custom-moves/odd', { kind: 'roll', name: 'Odd' });
    expect([status, body.message]).toEqual([400, expect.stringContaining('stat')]);
  });
});

describe('a move that is not revealed', () => {
  const outcome = (tier) => ({
    text: `SECRET ${tier}`,
    effects: [{ kind: 'damage', amount: '1' }],
    pick: 1,
    options: ['one', 'two'].map((id) => ({ id: `secret-${id}`, label: `SECRET ${id}` })),
  });
  const secret = (name) => ({
    kind: 'roll',
    name,
    text: 'SECRET text',
    stat: 'wis',
    hit: outcome('hit'),
    partial: outcome('partial'),
    miss: outcome('miss'),
  });

  test("of the staff's is kept from someone who opens a table, until staff lend it", async () => {
    const { sim, gm, id } = await evening('stonetop');
    await sim.must('PUT', '/catalog/custom-moves/staffs', secret('SECRET name'));
    expect(await gm.refused('read-move', { move: 'staffs' })).toBe('no-move');
    expect(await gm.refused('lend-moves')).toBe('not-staff');
    const code = (await gm.do('gm-page')).url.split('/').at(-1);
    const page = async () => JSON.stringify((await sim.staff('GET', '/gm-page', undefined, code)).body);
    expect(await page()).not.toContain('SECRET');
    await sim.must('POST', `/tables/${id}/commands`, { command: 'lend-moves', reason: 'For tonight' });
    expect(await page()).toContain('SECRET');
  });

  test.each(['hidden', 'hinted'])('reaches no player by any route when %s', async (visibility) => {
    const { sim, gm, ann, bo, id } = await evening('stonetop', { ann: { xp: 20, followers: [{ name: 'Wren' }] } });
    const name = visibility === 'hidden' ? 'SECRET name' : 'Whisper';
    await gm.do('write-move', secret(`${name} 1`));
    await sim.must('PUT', '/catalog/custom-moves/staffs', secret(`${name} 2`));
    await sim.must('POST', `/tables/${id}/commands`, { command: 'lend-moves', reason: 'For tonight' });
    await ann.do('standing-answer', { move: 'burn-brightly', when: 'always' });
    for (const move of ['own-1', 'staffs']) {
      if (visibility === 'hinted') await gm.do('hint-move', { move });
      for (const face of [1, 4, 6]) {
        await sim.dice(face, face);
        await gm.do('trigger-move', { move, target: ann.id });
        await ann.choose('keep');
        await gm.choose('secret-two');
      }
      await gm.do('undo');
      await sim.must('POST', `/tables/${id}/commands`, { command: 'read-move', move, as: ann.id, reason: 'Checking' });
      for (const command of ['custom-move', 'read-move', 'order-follower', 'reveal-move', 'trigger-move']) {
        await ann.send(command, { move, follower: 'Wren', target: bo.id });
      }
    }
    for (const text of [
      'help',
      'odds',
      'sheet',
      'read a move',
      'read a move x',
      'custom move x',
      'reveal x',
      'trigger x',
      'reword x',
      'order',
    ]) {
      await ann.type(text);
    }
    const ledger = await sim.get(`/ledger?thing=xp&holder=${ann.id}`);
    const reached = JSON.stringify([sim.chat, ann.replies, bo.replies, await ann.sheet(), ledger]);
    expect(reached).not.toMatch(/secret[- ](name|text|hit|partial|miss|one|two)/i);
    expect(reached.includes('Whisper')).toBe(visibility === 'hinted');
    expect(gm.told.join('\n')).toMatch(/SECRET miss.*SECRET two.*SECRET partial.*SECRET hit/s);
  });

  test('is refused in the same words as a move that does not exist', async () => {
    const { gm, ann } = await evening('stonetop');
    await gm.do('write-move', secret('SECRET name'));
    for (const command of ['custom-move', 'read-move']) {
      const [hidden, absent] = [await ann.send(command, { move: 'own-1' }), await ann.send(command, { move: 'own-9' })];
      expect([hidden.error, hidden.message]).toEqual(['no-move', absent.message]);
    }
  });

  test("is on the GM's page, and is hidden again by undoing its reveal", async () => {
    const { gm, ann, table } = await evening('stonetop');
    await gm.do('write-move', secret('SECRET name'));
    await gm.do('reveal-move', { move: 'own-1' });
    await gm.do('undo');
    expect(await ann.refused('read-move', { move: 'own-1' })).toBe('no-move');
    const { items } = (await table()).sections.find(({ title }) => title === 'Hidden moves');
    expect(items).toEqual([{ name: 'SECRET name', text: expect.stringContaining('SECRET partial') }]);
  });
});

test("an address in staff's move arrives whole, and one in a GM's is broken", async () => {
  const { sim, gm, ann, table } = await evening('stonetop');
  const lore = 'https://vale.example/lore';
  await sim.must('PUT', '/catalog/custom-moves/lore', {
    kind: 'no-roll',
    name: 'Lore',
    text: lore,
    hit: { text: lore },
    visibility: 'revealed',
  });
  await ann.do('read-move', { move: 'lore' });
  await ann.do('custom-move', { move: 'lore' });
  expect([ann.told.join(), sim.chat.at(-1)]).toEqual([expect.stringContaining(lore), expect.stringContaining(lore)]);
  expect(JSON.stringify(await table())).not.toContain('⟦');
  await gm.do('write-move', { kind: 'no-roll', name: 'Bait', text: lore, hit: lore, visibility: 'revealed' });
  expect(sim.chat.at(-1)).toContain('https: //vale.example');
});
