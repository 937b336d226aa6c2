/** What XP buys, on the HUD and the player's page, and staff's refund. */
import { expect, test } from 'vitest';
import { rulesetFrom, TEMPLATES } from '../../src/games/own-games.ts';
import { practiceSim } from '../support/sim.ts';
import { growing, xpOf } from './growing.ts';

const RICH = {
  bars: { hp: { max: '9 + level + defense' } },
  picks: {
    power: {
      name: 'Power',
      least: 0,
      most: 2,
      entries: {
        mend: { name: 'Mend', xp: 4, moves: ['heal'] },
        might: { name: 'Might', xp: 6, needs: 'level >= 2', adds: { attack: 1 } },
      },
    },
  },
  advancement: { levels: { cost: '2 * level', top: 3, points: 1 }, points: { xp: 3, most: 1 }, step: '5 * step' },
};

const refund = ({ sim, id }) => sim.must('POST', `/characters/${id}/refund`, { reason: 'A fresh start' });

async function pageOf(player) {
  const code = (await player.do('my-page')).url.split('/').at(-1);
  return {
    read: async () => (await player.sim.staff('GET', '/player-page/growth', undefined, code)).body.growth,
    buy: async (body) =>
      (await player.sim.staff('POST', '/player-page/growth', { character: player.id, ...body }, code)).body,
  };
}

test('in the opposed template a further step costs 10 XP, outside a fight and up to the top', async () => {
  const { ann, bo } = await growing({});
  await ann.set({ xp: 9, stats: { attack: 4 } });
  expect((await ann.sheet()).summary).toContain('Saving for Attack 5: 9 of 10 XP');
  expect(await ann.type('raise attack')).toMatchObject({ error: 'not-enough-xp' });
  await ann.type('raise defense');
  expect(ann.told.at(-1)).toBe('You can buy none of those yet. Attack 5 costs 10 XP, and you have 9.');
  await ann.set({ xp: 21 });
  await ann.type('raise attack');
  expect(ann.told.at(-1)).toBe('Ann gains Attack 5, for 10 XP. XP left: 11.');
  expect(await ann.refused('raise', { stat: 'attack' })).toBe('at-most');
  expect(await ann.refused('remake-own', { 'stat-attack': 0, 'stat-defense': 5 })).toBe('has-grown');
  await ann.do('attack', { target: bo.id });
  expect(await ann.refused('raise', { stat: 'defense' })).toBe('in-fight');
  expect(await xpOf(ann)).toEqual([11]);
});

test('levels, points, steps and powers are bought, and a refund gives back exactly what they cost', async () => {
  const { sim, ann } = await growing(RICH);
  await ann.set({ xp: 40 });
  const before = await ann.sheet();
  expect(await ann.refused('learn', { pick: 'power.might' })).toBe('condition-unmet');
  for (const command of ['level-up', 'level-up', 'buy-point']) await ann.do(command);
  expect(sim.chat).toContain('Ann reaches level 3, and has 2 points to spend.');
  expect([await ann.refused('level-up'), await ann.refused('buy-point')]).toEqual(['at-most', 'at-most']);
  for (let step = 1; step <= 4; step++) await ann.do('raise', { stat: 'defense' });
  await ann.type('learn might');
  await ann.do('learn', { pick: 'power.mend' });
  expect(await ann.sheet()).toMatchObject({
    level: 3,
    xp: 1,
    maxHp: 16,
    stats: { defense: 4 },
    power: ['might', 'mend'],
  });

  await refund(ann);
  expect(await ann.sheet()).toEqual(before);
  expect(await xpOf(ann)).toEqual([40]);
  expect((await sim.staff('POST', `/characters/${ann.id}/refund`, { reason: 'Again' })).body.error).toBe('no-change');
});

test('a power that only XP buys is not for a new character', async () => {
  const { sim } = await growing(RICH);
  const cy = await sim.avatar();
  await cy.send('new-own', { 'pick-power': 'mend', 'stat-attack': 5, 'stat-defense': 0, name: 'Cy' });
  expect((await sim.get('/characters')).items.find(({ name }) => name === 'Cy').power).toEqual([]);
});

test('a refund follows a stat that has been renamed, and returns the price that was paid', async () => {
  const stats = { ...TEMPLATES.opposed.stats, luck: { name: 'Luck', most: 5 } };
  const { ann, define } = await growing({ stats });
  await ann.set({ xp: 10 });
  await ann.do('raise', { stat: 'luck' });
  const renamed = { ...TEMPLATES.opposed.stats, fate: { name: 'Fate', most: 5 } };
  await define({ stats: renamed, advancement: { step: '50' } }, { renames: { stats: { luck: 'fate' } } });
  expect(await refund(ann)).toMatchObject({ xp: 10, stats: { fate: 0 } });
});

test('points bought with XP follow a renamed pool, and the loss of their pool is told', async () => {
  const withPool = (pool) => ({
    pools: { [pool]: { name: 'gifts', points: 0 } },
    stats: { ...TEMPLATES.opposed.stats, luck: { name: 'Luck', most: 5, from: pool } },
    advancement: { points: { pool, xp: 3, most: 2 } },
  });
  const { ann, define } = await growing(withPool('gifts'));
  await ann.set({ xp: 20 });
  await ann.do('buy-point');
  await ann.do('buy-point');
  await ann.do('raise', { stat: 'luck' });
  await define(withPool('boons'), { renames: { pools: { gifts: 'boons' } } });
  expect(await ann.refused('buy-point')).toBe('at-most');
  await ann.do('raise', { stat: 'luck' });
  expect(await ann.refused('raise', { stat: 'luck' })).toBe('not-enough');
  expect(await ann.sheet()).toMatchObject({ xp: 14, stats: { luck: 2 } });
  const { impact } = await define(withPool('others'));
  expect(impact.characters[0].changes).toEqual(['2 gifts bought with XP are set aside']);
});

test('the page shows what they are saving for, and a second click on one offer buys nothing more', async () => {
  const { ann } = await growing(RICH);
  await ann.set({ xp: 15 });
  const page = await pageOf(ann);
  expect((await page.read()).offers.map(({ label, price }) => `${label}: ${price}`)).toEqual([
    'Level 2: 2 XP',
    '1 point: 3 XP',
    'Mend: 4 XP',
    'Attack 1: 5 XP',
    'Defense 1: 5 XP',
  ]);
  const offer = { label: 'Attack 1', price: '5 XP' };
  expect([(await page.buy(offer)).ok, (await page.buy(offer)).error]).toEqual([true, 'no-change']);
  expect(await ann.sheet()).toMatchObject({ xp: 10, stats: { attack: 1 } });
});

test("Mhirdrun's Level Up is on the page too, and a refund takes back its mana and its move", async () => {
  const sim = await practiceSim();
  await sim.must('POST', '/packs/starter');
  const ann = await sim.player('Ann', { class: 'wizard', xp: 20 });
  const [before, page] = [await ann.sheet(), await pageOf(ann)];
  const [{ label, price, moves }] = (await page.read()).offers;
  await page.buy({ label, price, move: moves[0].value });
  await ann.do('level-up', { move: 'Juggling' });
  expect(await ann.sheet()).toMatchObject({ level: 3, xp: 3, maxMana: before.maxMana + 2, moves: [moves[0].value] });
  await refund(ann);
  expect(await ann.sheet()).toEqual(before);
});

test("the rulebook has a chapter, with the sim's rates where the game gives none", async () => {
  const { sim } = await growing(RICH, { xpMinutes: 60, xpPerWeek: 5 });
  const { rules } = (await sim.get('/games/own/rulebook')).chapters.find(({ id }) => id === 'advancement');
  expect(rules).toMatchInlineSnapshot(`
    [
      "Gain XP gives each of your characters 1 XP once a day.",
      "You earn 1 XP for every 60 minutes in play, up to 5 a week. Time counts while you are in the sim, in character, within 20 m of another player, and have posted in the last half hour.",
      "All your characters and linked alts share each cap. A week begins on Monday.",
      "The XP for the next level is 2 times your level. The top level is 3.",
      "Each level gives 1 point to spend.",
      "1 point costs 3 XP, and you may buy 1.",
      "The XP for a further step of a stat is 5 times its new value.",
      "Power: you can learn Mend for 4 XP and Might for 6 XP.",
    ]
  `);
});

test.for([
  [{ step: '1d6' }, 'advancement.step'],
  [{ levels: { cost: 'rank' } }, 'advancement.levels.cost'],
  [{ points: { pool: 'skills' } }, 'advancement.points.pool'],
])('%j is refused by its path', ([advancement, path]) => {
  expect(rulesetFrom('own', { ...TEMPLATES.opposed, advancement }).message).toContain(path);
});
