/** More mechanics from Dungeon World, by Sage LaTorra and Adam Koebel, and the parts of the language that they need. */
import { expect, test } from 'vitest';
import { arena, HIT, MISS, PARTIAL } from './arena.ts';
import { lesson } from './school.ts';

const passive = (name, fields) => ({ name, kind: 'passive', gained: 'staff', ...fields });
const sure = (name, effects, fields = {}) => ({ name, gained: 'staff', hit: { effects }, ...fields });
const state = (is, fields = {}) => ({ type: 'state', is, ...fields });
const HACKING = { type: 'move', which: ['hack-and-slash'] };

/** Ann has all the moves. */
const withMoves = (moves, ann = {}, allies = {}, enemies = undefined) =>
  lesson(moves, { Ann: { moves: Object.keys(moves), ...ann }, ...allies }, enemies);

async function oddsAgainst(player) {
  await player.menu();
  await player.click('Hack and Slash');
  return player.dialog.text;
}

const TWO = { Bo: {}, Cy: {} };

test('a better stat stands in for the usual one, by name and in the odds', async () => {
  const wit = passive('Wit', { modifiers: [{ stat: 'int', insteadOf: 'str', if: [HACKING] }] });
  const { sim, ann, bo, hack, replays } = await withMoves({ wit }, { stats: { str: 1, int: 2 } }, {}, TWO);
  expect(await oddsAgainst(ann)).toContain('2d6 +2 INT (Wit): 42% for 10+, 42% for 7-9, 17% for 6-');
  await hack(ann, bo, 1);
  expect(sim.said('Ann rolls')).toContain('2d6 [5, 5] +2 INT (Wit) = 12');
  await ann.set({ debilities: ['stunned'] });
  await hack(ann, bo, 1);
  expect(sim.said('Ann rolls')).toContain('2d6 [5, 5] +1 STR = 11');
  await sim.turnOf(ann);
  await sim.roll(ann, MISS, 'run-away');
  expect(sim.said('Ann rolls')).not.toContain('Wit');
  await replays();
});

test('a reroll is kept through a hit, spent on a miss, and counted in the odds', async () => {
  const luck = passive('Luck', { triggers: [{ when: 'fight-starts', effects: [{ type: 'reroll', to: 'self' }] }] });
  const { sim, ann, bo, hack, replays } = await withMoves({ luck }, {}, {}, TWO);
  // Of 1,296 ways: 6 x 51, 15 x 51 and 15 x 15.
  expect(await oddsAgainst(ann)).toContain('and again on a miss for Luck: 24% for 10+, 59% for 7-9, 17% for 6-');
  await hack(ann, bo, 1);
  await sim.turnOf(ann);
  await sim.roll(ann, [...MISS, 1, 2, ...HIT], 'hack-and-slash', { target: bo.id });
  expect(sim.said('Ann rolls')).toContain('= 2, and again for Luck: 2d6 [1, 2] +0 STR = 3. A miss.');
  expect((await ann.sheet()).summary.join()).not.toContain('reroll');
  await sim.command('undo');
  await sim.roll(ann, [...MISS, ...PARTIAL], 'hack-and-slash', { target: bo.id });
  await ann.choose('guard');
  await sim.turnOf(ann);
  await sim.roll(ann, [...MISS, ...HIT], 'hack-and-slash', { target: bo.id });
  expect(sim.said('Ann rolls')).toMatch(/2d6 \[1, 1\] \+0 STR = 2\. A miss\./);
  await replays();
});

test('a standing reroll spares one that would be used up', async () => {
  const { sim, ann, bo } = await withMoves({
    luck: passive('Luck', { triggers: [{ when: 'fight-starts', effects: [{ type: 'reroll', to: 'self' }] }] }),
    drill: passive('Drill', { modifiers: [{ on: 'attack', edge: 'reroll' }] }),
  });
  await sim.roll(ann, [...MISS, ...MISS], 'hack-and-slash', { target: bo.id });
  expect(sim.said('Ann rolls')).toContain('again for Drill');
  expect((await ann.sheet()).summary.join()).toContain('a reroll of a miss');
});

test('Armor Mastery: the armor takes blows until it is worn away', async () => {
  const dent = { type: 'bonus', to: 'self', on: 'armor', value: -1, lasts: 'ongoing', stacks: true };
  const mastery = passive('Armor Mastery', {
    triggers: [{ when: 'attacked', asks: true, if: [state('armored')], effects: [{ type: 'cancel' }, dent] }],
  });
  const { ann, bo, hack, hp, replays } = await withMoves({ mastery }, { armor: 2 });
  for (const _ of [1, 2]) {
    await hack(bo, ann, 8);
    await ann.choose('use');
  }
  expect(await hp(ann)).toBe(20);
  await hack(bo, ann, 8);
  expect([await ann.prompt(), await hp(ann)]).toEqual([undefined, 12]);
  await replays();
});

test('Bloody Aegis: a debility in place of a blow, while there is one left to take', async () => {
  const aegis = passive('Bloody Aegis', {
    triggers: [{ when: 'attacked', asks: true, effects: [{ type: 'cancel' }, { type: 'debility', to: 'self' }] }],
  });
  const { ann, bo, hack, hp } = await withMoves(
    { aegis },
    { debilities: ['shaky', 'sick', 'stunned', 'confused', 'scarred'] },
  );
  await hack(bo, ann, 8);
  await ann.choose('use');
  expect([await hp(ann), (await ann.sheet()).debilities.length]).toEqual([20, 6]);
  await hack(bo, ann, 8);
  expect([await ann.prompt(), await hp(ann)]).toEqual([undefined, 12]);
});

test('Exterminatus: more against one foe and less against the rest, until that foe is out', async () => {
  const marked = state('marked', { of: 'target' });
  const sworn = {
    type: 'lasting',
    to: 'self',
    name: 'sworn',
    until: ['marked-leaves'],
    modifiers: [
      { on: 'damage', amount: '2d4', if: [marked] },
      { on: 'damage', amount: '-4', if: [{ ...marked, not: true }] },
    ],
  };
  const vow = sure('Exterminatus', [sworn], { kind: 'free' });
  const { sim, ann, bo, cy, use, hack, hp, lasting, replays } = await withMoves({ vow }, {}, {}, TWO);
  await use(ann, 'vow', bo);
  await hack(ann, bo, 1, 3, 3);
  await hack(ann, cy, 5);
  expect([await hp(bo), await hp(cy), await lasting(ann)]).toEqual([13, 19, ['sworn']]);
  await bo.do('yield');
  await ann.choose('accept');
  expect([await lasting(ann), (await sim.fight()).phase]).toEqual([[], 'running']);
  await replays();
});

test('Blot Out the Sun: one roll for two targets, while the arrows last', async () => {
  const rain = sure(
    'Blot Out the Sun',
    [
      { type: 'damage', dice: 'weapon' },
      { type: 'spend-ammo', to: 'self' },
    ],
    {
      stat: 'dex',
      spread: { most: '2' },
      if: [state('with-ammo')],
    },
  );
  const { sim, ann, bo, cy, use, hp } = await withMoves({ rain }, { weapons: ['sword', 'bow'], ammo: 1 }, {}, TWO);
  await use(ann, 'rain', bo, [...HIT, 6]);
  for (const player of [cy, bo]) if (await player.prompt()) await player.choose('decline');
  expect([await hp(bo), await hp(cy)]).toEqual([14, 14]);
  await sim.turnOf(ann);
  expect(await ann.refused('house-move', { move: 'rain', target: bo.id })).toBe('condition-unmet');
});

test('Hospitaller and Devoted Healer add up on a healing spell, and Invigorate follows it', async () => {
  const { sim, ann, di, use, hp } = await withMoves(
    {
      cure: sure('Cure Moderate Wounds', [{ type: 'heal', dice: '2d8' }], { target: 'ally', stat: 'wis', spell: true }),
      hospitaller: passive('Hospitaller', { modifiers: [{ on: 'healing', amount: '1d8' }] }),
      devoted: passive('Devoted Healer', { modifiers: [{ on: 'healing', amount: 'level' }] }),
      invigorate: passive('Invigorate', {
        triggers: [{ when: 'heals', effects: [{ type: 'bonus', on: 'damage', value: 2 }] }],
      }),
    },
    { level: 4 },
    { Di: { hp: 2 } },
  );
  await use(ann, 'cure', di, [...HIT, 1, 2, 3]);
  expect([await hp(di), sim.said('Di gets')]).toEqual([12, expect.stringContaining('Di gets +2 forward to damage.')]);
});

test('Cloudkill: each wound brings another, and that one brings none', async () => {
  const more = { type: 'damage', to: 'self', dice: '1d6', ignoresArmor: true };
  const cloud = { type: 'lasting', name: 'choking', triggers: [{ when: 'takes-damage', effects: [more] }] };
  const { ann, bo, use, hack, hp } = await withMoves({ cloud: sure('Cloudkill', [cloud], { spell: true }) });
  await use(ann, 'cloud', bo);
  await hack(ann, bo, 4, 3);
  expect(await hp(bo)).toBe(13);
});

test('Divine Intervention: once between rests, an attack on an ally comes to nothing', async () => {
  const grace = sure('Divine Intervention', [{ type: 'cancel' }], { kind: 'interrupt', answers: ['attack'], uses: 1 });
  const sim = await arena();
  await sim.must('PUT', '/catalog/house-moves/grace', grace);
  const { ann, bo, di } = await sim.cast({ Ann: {}, Bo: {}, Di: { moves: ['grace'] } });
  await sim.start([ann, di], [bo]);
  await sim.turnOf(bo);
  await bo.do('hack-and-slash', { target: ann.id });
  await di.choose('grace');
  expect([sim.said('Bo rolls'), (await di.sheet()).used]).toEqual([undefined, { grace: 1 }]);
});

test('Indomitable: a debility gives +1 against whoever gave it', async () => {
  const spite = { type: 'bonus', to: 'self', value: 1, againstTarget: true };
  const indomitable = passive('Indomitable', { triggers: [{ when: 'takes-debility', effects: [spite] }] });
  const { sim, ann, bo, cy, hack } = await withMoves({ indomitable }, {}, {}, TWO);
  await sim.turnOf(bo);
  await sim.roll(bo, HIT, 'hack-and-slash', { target: ann.id });
  await bo.choose('guard', 'debility:scarred');
  await hack(ann, cy, 1);
  expect(sim.said('Ann rolls')).not.toContain('Indomitable');
  await hack(ann, bo, 1);
  expect(sim.said('Ann rolls')).toContain('+1 forward (Indomitable)');
});

test.each([
  [{ on: 'attack', stat: 'int', insteadOf: 'str' }, 'You have INT in place of a lower STR to attack.'],
  [{ stat: 'wis' }, 'You have WIS in place of a lower stat on every roll.'],
  [{ on: 'saving-throw', edge: 'reroll' }, 'You have a reroll of a miss to Saving Throws.'],
  [{ on: 'damage', stat: 'int' }, 'modifiers.0.stat: only'],
  [{ on: 'attacks-against', stat: 'int' }, 'modifiers.0.stat: only'],
  [{ insteadOf: 'str' }, 'modifiers.0.stat: is missing'],
  [{ on: 'armor', edge: 'reroll' }, 'modifiers.0.edge: only'],
])('the editor answers the modifier %j', async (modifier, words) => {
  const sim = await arena();
  const { body } = await sim.staff(
    'PUT',
    '/catalog/house-moves/x?dryRun=true',
    passive('X', { modifiers: [modifier] }),
  );
  expect(body.reading ?? body.message).toContain(words);
});

test('a healing song spends none of its places on a singer who cannot heal themselves', async () => {
  const song = sure('Song', [{ type: 'heal', dice: '2' }], { target: 'ally', spread: { most: '2' } });
  const { sim, ann, di, ed, use, hp } = await withMoves({ song }, { hp: 5 }, { Di: { hp: 5 }, Ed: { hp: 5 } }, TWO);
  await use(ann, 'song', di);
  expect([await hp(ann), await hp(di), await hp(ed)]).toEqual([5, 7, 7]);
  expect(sim.said('Ed regains')).toContain('Healing: 2. Ed regains 2 HP (7/20).');
});
