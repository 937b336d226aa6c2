import { expect, test } from 'vitest';
import { simOn } from '../support/sim.ts';
import { defeat, market, purse } from './market.ts';

test('gear from a pack comes off when its item goes, and a sim may require it to be owned', async () => {
  const sim = await market({ ownedGear: true });
  await sim.must('PUT', '/catalog/items/mail', { name: 'Mail', armor: 2 });
  await sim.must('PUT', '/catalog/items/old-axe', { name: 'Old axe', weapon: 'axe' });
  const { ann, bo } = await sim.cast({ Ann: {}, Bo: { armor: 1, items: { mail: 1, 'old-axe': 1 } } });
  expect([await ann.refused('carry', { weapon: 'axe' }), await ann.refused('take-shield')]).toEqual([
    'not-owned',
    'not-owned',
  ]);
  await bo.do('carry', { weapon: 'axe' });
  await bo.type('wear mail');
  expect(await bo.sheet()).toMatchObject({ armor: 2, weapons: ['sword', 'axe'] });
  await bo.type('drop old axe');
  await defeat(sim, ann, bo);
  await ann.do('search', { target: bo.id, item: 'mail' });
  expect(await bo.sheet()).toMatchObject({ armor: 1, weapons: ['sword'] });
});

test('an item is used up to play its move, and Undo gives it back', async () => {
  const sim = await market();
  const move = { name: 'Burn', gained: 'staff', stat: null, hit: { effects: [{ type: 'damage', dice: '4' }] } };
  await sim.must('PUT', '/catalog/house-moves/burn', move);
  await sim.must('PUT', '/catalog/items/flask', { name: 'Flask', move: 'Burn' });
  const { ann, bo } = await sim.cast({ Ann: {}, Bo: { items: { flask: 1 } } });
  await sim.start([ann], [bo]);
  await bo.type('use flask');
  expect([(await ann.sheet()).hp, await purse(bo), await sim.whoseTurn()]).toEqual([16, { coins: 0 }, ann]);
  expect(await bo.refused('use-item', { item: 'flask', target: ann.id })).toBe('not-enough');
  await sim.command('undo');
  expect([(await ann.sheet()).hp, await purse(bo)]).toEqual([20, { coins: 0, flask: 1 }]);
});

test('staff grant and take with a reason, and never below nothing', async () => {
  const sim = await market();
  const ann = await sim.player('Ann', { coins: 5, items: { locket: 1 } });
  const send = (fields) => sim.staff('POST', '/transfers', { holder: ann.id, reason: 'A prize', ...fields });
  expect((await send({ coins: -6, items: { rope: 1 } })).body.error).toBe('not-enough');
  for (const wrong of [{ coins: 0.5 }, { items: { nothing: 1 } }, { holder: 'place:nowhere', coins: 1 }])
    expect((await send(wrong)).status).toBe(400);
  await send({ coins: -2, items: { Rope: 2 } });
  await ann.do('sync');
  expect(ann.told.at(-1)).toBe("Staff change Ann's pack: -2 coins, +2 Rope. A prize");
  expect((await sim.staff('PATCH', `/characters/${ann.id}`, { hp: 1, coins: -1 })).status).toBe(400);
  await ann.set({ items: { rope: 1 } });
  expect([await purse(ann), (await ann.sheet()).summary.at(-1)]).toEqual([
    { coins: 3, rope: 1 },
    'Pack: 3 coins and Rope',
  ]);
});

test('an item that someone holds is retired or replaced, and an erased player holds nothing', async () => {
  const sim = await market();
  const ann = await sim.player('Ann', { coins: 5, items: { rope: 2, locket: 1 } });
  expect((await sim.must('DELETE', '/catalog/items/rope')).retired).toBe(true);
  await sim.must('POST', '/references/items/rope/replace', { with: 'Locket' });
  expect(await purse(ann)).toEqual({ coins: 5, locket: 3 });
  ann.away = true;
  await sim.must('DELETE', `/people/${ann.avatar}`);
  expect((await sim.get('/holdings')).items).toEqual([]);
});

test('a roster carries coins, items and captors to another sim, and reads them as people write them', async () => {
  const sim = await market();
  const upload = (to, text) => to.staff('POST', '/characters/import', new TextEncoder().encode(text));
  const typed = 'avatar,name,Coins,Items,Bound by\nann.a,Ann,12,"Rope x2; locket",Bo\nbo.b,Bo,,,\n';
  expect((await upload(sim, typed.replace('x2', 'x2.5'))).body.message).toContain('Row 2, column "Items"');
  expect((await upload(sim, typed)).body).toMatchObject({ added: 2 });
  const exported = await sim.get('/characters/export');
  expect((await upload(sim, exported)).body).toMatchObject({ unchanged: 2 });

  const other = await simOn(sim.server, { id: 'other' });
  await other.player('Zed');
  expect((await upload(other, exported)).body).toMatchObject({ added: 2 });
  const [bo, ann] = (await other.get('/characters')).items;
  expect(ann).toMatchObject({ coins: 12, items: { rope: 2, locket: 1 }, boundBy: bo.id });
});

test('outside a fight, neither an item nor a spell picks the only bystander as its victim', async () => {
  const sim = await market();
  await sim.must('POST', '/packs/starter');
  const { ann } = await sim.cast({ Ann: { class: 'wizard', items: { 'fire-flask': 1 } }, Bo: {} });
  for (const words of ['spark', 'use flask']) {
    await ann.type(words);
    expect([ann.dialog.buttons, await sim.fight()]).toEqual([['Bo', 'Back'], undefined]);
  }
  await ann.type('use the flask on bo');
  expect((await sim.fight()).phase).toBe('gathering');
});

test('a potion is not spent on someone who is unhurt', async () => {
  const sim = await market();
  await sim.must('POST', '/packs/starter');
  const ann = await sim.fighter('Ann', { items: { 'healing-draught': 1 } });
  expect((await ann.type('drink draught')).message).toContain('You are unhurt, so Healing Draught would be wasted.');
  expect(await ann.refused('use-item', { item: 'healing-draught' })).toBe('no-change');
  await ann.set({ hp: 19 });
  await ann.type('drink draught');
  expect([(await ann.sheet()).hp, await purse(ann)]).toEqual([20, { coins: 0 }]);
});

test('an item cannot be given a move that nobody presses, nor its move be made one', async () => {
  const sim = await market();
  await sim.must('POST', '/packs/starter');
  for (const move of ['heckle', 'drilled-edge'])
    expect((await sim.staff('PUT', '/catalog/items/charm', { name: 'Charm', move })).body.field).toBe('move');
  const ritual = await sim.staff('PUT', '/catalog/house-moves/antidote', { name: 'Antidote', kind: 'ritual' });
  expect(ritual.body.error).toBe('in-use');
});

test('armor that staff rewrite can be put on anew', async () => {
  const sim = await market();
  await sim.must('PUT', '/catalog/items/mail', { name: 'Mail', armor: 1 });
  const ann = await sim.fighter('Ann', { items: { mail: 1 } });
  await ann.do('use-item', { item: 'mail' });
  expect(await ann.refused('use-item', { item: 'mail' })).toBe('no-change');
  await sim.must('PUT', '/catalog/items/mail', { name: 'Mail', armor: 3 });
  await ann.do('use-item', { item: 'mail' });
  expect((await ann.sheet()).armor).toBe(3);
  await ann.type('drop mail');
  expect((await ann.sheet()).armor).toBe(0);
});

test('holdings go richest first from page to page, and end with those who have no coins', async () => {
  const sim = await market();
  const purses = { Ann: [0, 1], Bo: [2, 5], Cy: [9, 0], Di: [0, 3], Ed: [2, 0] };
  for (const [name, [coins, rope]] of Object.entries(purses))
    await sim.must('POST', '/characters', { npc: true, name, coins, items: rope ? { rope } : {} });
  const names = async (query) => (await sim.get(`/holdings?${query}`)).items.map(({ name }) => name).join(' ');
  expect([await names('limit=2'), await names('limit=2&cursor=2'), await names('limit=2&cursor=4')]).toEqual([
    'Cy Bo',
    'Ed Ann',
    'Di',
  ]);
  expect(await names('thing=item:rope')).toBe('Bo Di Ann');
});
