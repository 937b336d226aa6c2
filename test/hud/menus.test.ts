import { expect, test } from 'vitest';
import { readPick, readToken, writePick, writeToken } from '../../src/hud/token.ts';
import { practiceSim } from '../support/sim.ts';

async function making(...labels) {
  const sim = await practiceSim();
  const player = await sim.avatar();
  await player.menu();
  for (const label of ['Mhirdrun', ...labels]) await player.click(label);
  return { sim, player };
}

test('Back goes back one question, and from the first to the menu', async () => {
  const { player } = await making('Bard', 'DEX', 'CHA');
  expect(player.dialog.text).toContain('Mhirdrun: Bard, DEX, CHA');
  await player.click('Back');
  expect(player.dialog.text).toContain('Mhirdrun: Bard, DEX\n');
  expect(player.dialog.buttons).toContain('CHA');
  await player.type('stonetop');
  await player.click('Back');
  expect(player.dialog.text).toContain('Welcome');
});

test('a name that is too long is asked for again, with the rest of the character kept', async () => {
  const { sim, player } = await making('Bard', 'DEX', 'CHA', 'CON', 'INT', 'WIS', 'Bow');

  expect(await player.answer('x'.repeat(61))).toMatchObject({
    message: '[Practice] That will not do: it may be 60 characters long at most.',
    textbox: expect.stringContaining('name?'),
  });
  await player.answer('Lark');
  expect((await sim.get('/characters')).items).toMatchObject([
    { name: 'Lark', weapon: 'bow', stats: { dex: 3, str: 0 } },
  ]);
});

test('tokens and picks come back as they were written', () => {
  const token = { stamp: '3.4', as: 'char-1', action: 'roll', args: { text: 'Zoë "⚔"\n', edge: null, count: -2 } };
  expect(writeToken(token)).toMatch(/^[\w-]+$/);
  expect(readToken(writeToken(token))).toEqual(token);
  const values = ['true', '12', '', true, false, null, -1].map((value) => ({ to: 'value', value }));
  const others = [
    { to: 'menu', path: 'Cog/Dice' },
    { to: 'action', id: 'pass' },
    { to: 'page', page: -1 },
    { to: 'prompt' },
    { to: 'field', name: 'bonus' },
    { to: 'field', name: 'bonus', value: -1 },
    { to: 'field', name: 'edge', value: 'a=b' },
    { to: 'back' },
  ];
  for (const pick of [...values, ...others]) expect(readPick(writePick(pick))).toEqual(pick);
});

test('a click that no dialog could have sent is refused, and makes nothing', async () => {
  const { sim, player } = await making();
  const { token } = player.dialog;
  const cheat = writeToken({ ...readToken(token), args: { class: 'bard', first: 'str', second: 'str' } });
  expect(await player.refused('click', { token: 'nonsense', pick: '=bard' })).toBe('invalid');
  expect(await player.refused('click', { token, pick: 'bard' })).toBe('invalid');
  expect(await player.refused('click', { token, pick: '=emperor' })).toBe('no-such-class');
  expect(await player.refused('click', { token: cheat, pick: '=dex' })).toBe('stat-twice');
  expect((await sim.get('/characters')).items).toEqual([]);
});
