import { expect, test } from 'vitest';
import '../../src/games/rulesets.ts';
import { TEMPLATES } from '../../src/games/own-games.ts';
import { ALONE, OPENS, SHARED } from '../../src/rules/combat/chat/passages.ts';
import { phraseKeys } from '../../src/rules/core/phrase.ts';
import { HIT } from '../mhirdrun/arena.ts';
import { lesson } from '../mhirdrun/school.ts';
import { playing } from './own-game.ts';

test('every key that shapes a line is the key of a phrase', () => {
  expect(phraseKeys()).toEqual(expect.arrayContaining([...OPENS, ...ALONE, ...Object.keys(SHARED)]));
});

test('a move on several is one line with every die, and an effect that they share is one sentence', async () => {
  const storm = { name: 'Storm', stat: 'int', spell: true, spread: {}, save: { stat: 'dex' }, gained: 'staff' };
  const effects = [{ type: 'damage', dice: '1d6' }];
  const rally = [
    { type: 'bonus', to: 'party', value: 1 },
    { type: 'lasting', to: 'party', name: 'bold' },
  ];
  const { sim, ann, bo } = await lesson(
    {
      storm: { ...storm, hit: { effects } },
      rally: { name: 'Rally', kind: 'free', target: 'self', gained: 'staff', hit: { effects: rally } },
    },
    { Ann: { moves: ['storm', 'rally'] }, Al: {} },
    { Bo: {}, Cy: {} },
  );
  sim.chat.length = 0;
  await ann.do('house-move', { move: 'rally', target: ann.id });
  await sim.roll(ann, [...HIT, 4, 1, 1, 6, 6], 'house-move', { move: 'storm', target: bo.id });
  expect(sim.chat).toEqual([
    'Ann uses Rally. Ann and Al get +1 forward. Ann and Al are bold.',
    [
      'Ann rolls Storm against Bo: 2d6 [5, 5] +0 INT +1 forward (Rally) = 11. A success! Storm reaches Bo and Cy.',
      'Damage, for each: 1d6 [4] = 4. Bo rolls a Saving Throw: 2d6 [1, 1] +0 DEX = 2. They fail.',
      'Bo takes 4 damage (16/20 HP). Cy rolls a Saving Throw: 2d6 [6, 6] +0 DEX = 12. They resist!',
    ].join(' '),
    expect.stringMatching(/^Round 2: it is \w+'s turn\.$/),
  ]);
});

test("the lines about 2 to 1 name the game's own way to flee", async () => {
  const game = { ...TEMPLATES.opposed, extensions: { 'two-to-one': {} } };
  const { ann, al, abe, bo, said } = await playing(game, { Ann: {}, Al: {}, Abe: {}, Bo: {} });
  await ann.do('attack', { target: bo.id });
  for (const ally of [al, abe]) await ally.do('join', { side: 'attackers' });
  await ann.do('start');
  expect(said('Warning')).toContain('each defender may Flee without dice');
  expect(said('first turn')).toContain('each defender may Flee without dice');
});
