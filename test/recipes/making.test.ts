import { describe, expect, test } from 'vitest';
import { growing } from '../growth/growing.ts';
import { INN } from '../mhirdrun/arena.ts';
import { beaten, market, purse } from '../spoils/market.ts';
import { Device } from '../support/sim.ts';

const HOUR = 3600;

async function workshop(recipe, sheet = {}, settings = {}) {
  const sim = await market(settings);
  await sim.must('PUT', '/catalog/items/hemp', { name: 'Hemp', weight: 0.1 });
  await sim.must('PUT', '/catalog/recipes/twist', { name: 'Twist', gives: { rope: 1 }, ...recipe });
  const ann = await sim.fighter('Ann', sheet);
  return { sim, ann };
}

const TWIST = { recipe: 'twist' };

async function propAt(sim, at) {
  const prop = await new Device(sim, sim.newAvatar(), at).enroll('prop');
  return (player) => prop.send('touch', { text: 'Twist', actor: player.avatar });
}

describe('a recipe', () => {
  test('takes items, coins and a bar in one transfer, and keeps the tool', async () => {
    const recipe = { takes: { Hemp: 3 }, coins: 2, costs: [{ bar: 'hp', amount: 4 }], tool: 'locket' };
    const { ann } = await workshop(recipe, { coins: 5, items: { hemp: 5, locket: 1 } });
    await ann.type('make twist');
    expect(ann.told.at(-1)).toBe('Twist: It costs you Hemp x3, 2 coins and 4 HP. You get Rope.');
    expect(await ann.refused('make', TWIST)).toBe('not-enough');
    expect([await purse(ann), (await ann.sheet()).hp]).toEqual([{ coins: 3, hemp: 2, locket: 1, rope: 1 }, 16]);
  });

  test.for([
    [{ tool: 'locket' }, { items: { locket: 1 } }],
    [{ level: 3 }, { level: 3 }],
    [{ needs: 'int >= 1' }, { stats: { int: 1 } }],
    [{ costs: [{ bar: 'hp', amount: 20 }] }, { maxHp: 21, hp: 21 }],
  ])('that needs %j is refused without it', async ([recipe, enough]) => {
    const { ann } = await workshop(recipe);
    expect(await ann.refused('make', TWIST)).toBe('not-enough');
    await ann.set(enough);
    await ann.do('make', TWIST);
  });

  test('is made only at its place, and is left out of a pack', async () => {
    const { sim, ann } = await workshop({});
    await sim.must('PUT', '/places/inn', INN);
    await sim.must('PUT', '/catalog/recipes/twist', { name: 'Twist', gives: { rope: 1 }, place: 'inn' });
    await ann.do('make', TWIST);
    await ann.moveTo([10, 10, 20]);
    expect(await ann.refused('make', TWIST)).toBe('too-far');
    expect((await sim.get('/packs/export')).catalog.recipes).toEqual({});
  });

  test('rolls its check, then its table; a botch hurts but never fells', async () => {
    const botch = { text: 'It snaps', gives: { hemp: 1 }, harm: [{ bar: 'hp', amount: '1d4' }] };
    const table = [{ item: 'locket' }, { item: 'hemp', count: '1d4', weight: 3 }];
    const recipe = { coins: 1, table, check: { roll: '2d6+dex', against: '7', botch } };
    const { sim, ann } = await workshop(recipe, { coins: 2, hp: 3, stats: { dex: 1 } });
    await sim.roll(ann, [3, 3, 2, 4], 'make', TWIST);
    await sim.roll(ann, [3, 2, 4], 'make', TWIST);
    expect(ann.told.slice(-2)).toEqual([
      'Twist: You roll 2d6 [3, 3] +1 DEX = 7 against 7. It costs you 1 coin. You get Rope and Hemp x4.',
      'Twist: You roll 2d6 [3, 2] +1 DEX = 6 against 7. It is a botch. It snaps. It costs you 1 coin and 2 HP. You get Hemp.',
    ]);
    expect([await purse(ann), (await ann.sheet()).hp]).toEqual([{ coins: 0, rope: 1, hemp: 5 }, 1]);
  });

  test('that takes time pays when it is done, in the item that has replaced the one begun', async () => {
    const { sim, ann } = await workshop({ coins: 1, minutes: 30 }, { coins: 2 });
    await ann.do('make', TWIST);
    expect([await ann.refused('make', TWIST), await purse(ann)]).toEqual(['too-soon', { coins: 1 }]);
    await sim.must('POST', '/references/items/rope/replace', { with: 'hemp' });
    await sim.wait(HOUR);
    expect([ann.told.at(-1), await purse(ann)]).toEqual([
      'Ann has finished: Twist. They get Hemp.',
      { coins: 1, hemp: 1 },
    ]);
  });

  test('that takes time keeps its maker from being deleted until it is done', async () => {
    const { sim, ann } = await workshop({ minutes: 30 });
    await ann.do('make', TWIST);
    const remove = { character: ann.id, sure: true };
    expect(await ann.refused('delete-character', remove)).toBe('too-soon');
    const { body } = await sim.staff('DELETE', `/characters/${ann.id}`);
    expect(body.message).toContain('Ann is at work on Twist for 30 minutes more');
    await sim.wait(HOUR);
    await ann.do('delete-character', remove);
  });

  test('is refused whenever a purchase is', async () => {
    const { sim, ann, bo, cy } = await beaten();
    await sim.must('PUT', '/catalog/recipes/twist', { name: 'Twist', gives: { rope: 1 } });
    expect(await bo.refused('make', TWIST)).toBe('just-beaten');
    await sim.open(cy, ann);
    expect(await cy.refused('make', TWIST)).toBe('in-fight');
  });

  test("serves a table game and a sim's own, and names a stat that no game has", async () => {
    const { sim } = await workshop({});
    await sim.must('POST', '/games', { id: 'duel', name: 'Duel', template: 'opposed' });
    const rolled = (roll) => ({ name: 'Haul', gives: { rope: 1 }, check: { roll, against: '0' } });
    await sim.must('PUT', '/catalog/recipes/haul', rolled('1d20+attack'));
    const [di, ed] = [await sim.player('Di', { ruleset: 'duel' }), await sim.player('Ed', { ruleset: 'stonetop' })];
    await di.do('make', { recipe: 'haul' });
    await ed.do('make', TWIST);
    expect(await ed.refused('make', { recipe: 'haul' })).toBe('wrong-game');
    expect([await purse(di), await purse(ed)]).toEqual(Array(2).fill({ coins: 0, rope: 1 }));
    const { body } = await sim.staff('PUT', '/catalog/recipes/haul', rolled('2d6+wsi'));
    expect(body.message).toMatch(/^check.roll: .*wsi/);
  });
});

describe.for([{ everyMinutes: 600 }, { mostPerDay: 1 }])('the limit %j', (limit) => {
  test('holds for a new character, a second HUD and an alt that is linked later', async () => {
    const { sim, ann } = await workshop(limit);
    const alt = await sim.fighter('Al');
    await ann.do('make', TWIST);
    await sim.must('DELETE', `/characters/${ann.id}`);
    await sim.must('POST', '/characters', { avatar: ann.avatar, name: 'Anew' });
    await sim.must('POST', `/people/${ann.avatar}/alts`, { avatar: alt.avatar });
    const second = await new Device(sim, ann.avatar, ann.at).enroll('hud');
    for (const one of [ann, second, alt]) expect(await one.refused('make', TWIST)).toBe('too-soon');
    sim.skip(24 * HOUR);
    await alt.do('make', TWIST);
  });

  test('holds through a change of time zone', async () => {
    const { sim, ann } = await workshop(limit, {}, { timeZone: 'Pacific/Honolulu' });
    await ann.do('make', TWIST);
    sim.skip(5 * HOUR);
    await sim.must('PATCH', '/settings', { timeZone: 'UTC' });
    expect(await ann.refused('make', TWIST)).toBe('too-soon');
  });
});

test('a prop must be touched and stood by; each runs out by itself, and grows back', async () => {
  const { sim, ann } = await workshop({ prop: true, stock: 2, regrowMinutes: 60 });
  const bo = await sim.fighter('Bo');
  const [patch, other] = [await propAt(sim, ann.at), await propAt(sim, ann.at)];
  expect(await ann.refused('make', TWIST)).toBe('too-far');
  expect((await patch(ann)).tell).toContain('Twist: It gives Rope. It is made at its prop. This one has 2 uses left.');
  await ann.do('sync');
  await ann.click('Yes');
  await patch(bo);
  await ann.do('make', TWIST);
  expect(await bo.refused('make', TWIST)).toBe('sold-out');
  await other(bo);
  await bo.do('make', TWIST);
  await bo.moveTo([200, 200, 20]);
  expect(await bo.refused('make', TWIST)).toBe('too-far');
  await sim.wait(HOUR);
  expect(await ann.refused('make', TWIST)).toBe('too-far');
  await patch(ann);
  await ann.do('make', TWIST);
  expect(await purse(ann)).toEqual({ coins: 0, rope: 3 });
});

test('a rare find must fit in the pack as well', async () => {
  const table = [{ item: 'hemp', count: '1d20' }, { weight: 99 }];
  const { sim, ann } = await workshop({ gives: {}, table }, { items: { hemp: 10 } }, { carryLimit: 3 });
  await sim.dice(1, 20);
  await ann.type('gather twist');
  await ann.set({ items: { hemp: 11 } });
  expect(await ann.refused('make', TWIST)).toBe('too-much');
  expect(ann.told).toContain('Twist: You get Hemp x20.');
});

test('a recipe follows a renamed stat and bar, and staff are told of one that a game can no longer play', async () => {
  const { sim, ann } = await growing({ bars: { hp: { max: '9' }, food: { max: '4' } } });
  const recipe = (word, bar) => ({
    needs: `${bar} < max_${bar} + 1`,
    costs: [{ bar, amount: 1 }],
    check: { roll: `1d6+${word}`, against: word, botch: { harm: [{ bar, amount: word }] } },
  });
  await sim.must('PUT', '/catalog/recipes/chop', { name: 'Chop', pays: 1, ...recipe('attack', 'food') });
  const written = JSON.stringify(await sim.get('/games/own'));
  const game = JSON.parse(written.replaceAll('"attack"', '"brute-force"').replace('"food"', '"belly"'));
  const renames = { stats: { attack: 'brute-force' }, bars: { food: 'belly' } };
  await sim.must('PUT', '/games/own', { ...game, renames });
  expect((await sim.get('/catalog/recipes/chop')).item).toMatchObject(recipe('brute_force', 'belly'));
  await ann.do('make', { recipe: 'chop' });
  const barless = { ...(await sim.get('/games/own')), bars: { hp: { max: '9' } } };
  expect(JSON.stringify(await sim.must('PUT', '/games/own?dryRun=true', barless))).toContain(
    'The recipe Chop is no longer offered in this game',
  );
});

test('nobody makes, buys or is given more than they can carry', async () => {
  const { sim, ann } = await workshop({ gives: { hemp: 10 } }, { coins: 9 }, { carryLimit: 3 });
  const bo = await sim.fighter('Bo', { items: { hemp: 1 } });
  await sim.must('PUT', '/catalog/shops/store', { name: 'Store', onHud: true, wares: [{ item: 'hemp', price: 1 }] });
  for (let times = 0; times < 3; times++) await ann.do('make', TWIST);
  expect([await ann.refused('make', TWIST), (await ann.type('buy hemp 1')).error]).toEqual(['too-much', 'too-much']);
  await bo.do('give', { target: ann.id, item: 'hemp' });
  await ann.choose('accept');
  await ann.do('pack');
  expect(ann.told.slice(-2)).toEqual(['- Hemp x30 (weighs 0.1 each)', 'It weighs 3, of the 3 that you can carry.']);
});

describe('the editor', () => {
  const dryRun = async (sim, path, body) => (await sim.must('PUT', `/catalog/${path}?dryRun=true`, body)).odds;

  test('says what a recipe yields an hour', async () => {
    const { sim } = await workshop({});
    const table = [{ item: 'hemp', count: '1d3' }, { item: null }];
    const recipe = { name: 'Reap', table, check: { roll: '1d4', against: '3' }, everyMinutes: 10, mostPerDay: 12 };
    expect(await dryRun(sim, 'recipes/reap', recipe)).toEqual([
      'It succeeds 50% of the time, with stats of 0.',
      'It yields 3 Hemp an hour, and 6 Hemp a day at most.',
    ]);
  });

  test('warns of a loop through two recipes, from whichever edit closes it', async () => {
    const { sim } = await workshop({ takes: { hemp: 3 } });
    const knot = { name: 'Knot', takes: { rope: 2 }, gives: { locket: 1 } };
    const store = (pays) => ({
      name: 'Store',
      wares: [
        { item: 'hemp', price: 1 },
        { item: 'locket', pays },
      ],
    });
    await sim.must('PUT', '/catalog/recipes/knot', knot);
    expect(await dryRun(sim, 'shops/store', store(6))).toEqual([]);
    expect((await sim.must('PUT', '/catalog/shops/store', store(7))).odds.join()).toMatch(
      /without end.*Twist and Knot/,
    );
    expect((await sim.get('/yields')).warnings).toHaveLength(1);
    expect((await dryRun(sim, 'recipes/knot', { ...knot, mostPerDay: 1 })).join()).not.toContain('without end');
  });

  test('warns of two recipes that breed an item which no shop sells', async () => {
    const { sim } = await workshop({ takes: { hemp: 1 } });
    await sim.must('PUT', '/catalog/shops/store', { name: 'Store', wares: [{ item: 'hemp', pays: 1 }] });
    const unpick = (hemp) => ({ name: 'Unpick', takes: { rope: 1 }, gives: { hemp } });
    expect((await dryRun(sim, 'recipes/unpick', unpick(1))).join()).not.toContain('without end');
    expect((await dryRun(sim, 'recipes/unpick', unpick(2))).join()).toContain('without end');
  });
});
