import { expect, test } from 'vitest';
import { inside } from '../journal/duel.ts';
import { practiceSim } from '../support/sim.ts';

const search = async (sim, list, text) => (await sim.get(`/${list}?q=${encodeURIComponent(text)}`)).items;

test('a name is found whatever its case and accents', async () => {
  const sim = await practiceSim();
  for (const name of ['Élodie', 'Zoë', 'Bjørn', 'Ψυχή']) await sim.player(name);
  await sim.must('POST', '/characters', { avatar: 'ann.smith', name: 'Ann' });
  const typed = { élodie: 'Élodie', elodie: 'Élodie', ZOË: 'Zoë', bjorn: 'Bjørn', ΨΥΧΗ: 'Ψυχή', 'Ann Smith': 'Ann' };
  for (const [text, name] of Object.entries(typed)) {
    expect(await search(sim, 'characters', text)).toMatchObject([{ name }]);
    expect(await search(sim, 'people', text)).toMatchObject([{ characters: [{ name }] }]);
  }
});

test('curly quotes and straight ones find each other', async () => {
  const sim = await practiceSim();
  await sim.must('PUT', '/catalog/items/a', { name: 'The “Q” key' });
  await sim.must('PUT', '/catalog/items/b', { name: 'The "R" key' });
  expect(await search(sim, 'catalog/items', '"Q"')).toMatchObject([{ id: 'a' }]);
  expect(await search(sim, 'catalog/items', '„R“')).toMatchObject([{ id: 'b' }]);
});

test('a search goes on from page to page, past rows that do not match', async () => {
  const sim = await practiceSim();
  const rows = Array.from({ length: 620 }, (_, n) => `,${n % 200 === 0 ? 'Wolf' : 'Rat'} ${n},yes\n`);
  await sim.must('POST', '/characters/import', `avatar,name,npc\n${rows.join('')}`);
  const first = await sim.get('/characters?q=wolf&limit=3');
  const second = await sim.get(`/characters?q=wolf&limit=3&cursor=${first.next}`);
  expect([...first.items, ...second.items].map(({ name }) => name)).toEqual([600, 400, 200, 0].map((n) => `Wolf ${n}`));
  expect(second.next).toBe(null);
});

test('a search follows a new character, a new name, a first HUD and a deletion', async () => {
  const sim = await practiceSim();
  const found = async (text) => [
    (await search(sim, 'characters', text)).length,
    (await search(sim, 'people', text)).length,
  ];
  expect(await found('wolf')).toEqual([0, 0]);
  const { id } = await sim.must('POST', '/characters', { avatar: 'ann.smith', name: 'Wolf' });
  await sim.must('POST', '/characters', { npc: true, name: 'Dire wolf' });
  expect(await found('wolf')).toEqual([2, 1]);
  expect((await sim.get('/characters?q=wolf&npc=true')).items).toMatchObject([{ name: 'Dire wolf' }]);
  expect((await sim.get('/characters?q=wolf&npc=false')).items).toMatchObject([{ name: 'Wolf' }]);
  await sim.must('PATCH', `/characters/${id}`, { name: 'Fox' });
  expect([await found('wolf'), await found('fox')]).toEqual([
    [1, 0],
    [1, 1],
  ]);
  await sim.must('DELETE', `/characters/${id}`);
  expect(await found('fox')).toEqual([0, 0]);
  await sim.player('Bo');
  expect(await found('player0')).toEqual([1, 1]);
});

test('the audit log is searched by the words that it shows', async () => {
  const sim = await practiceSim();
  const morwen = await sim.player('Morwen');
  await sim.must('PUT', '/factions/rh', { name: 'Red Hand' });
  await morwen.set({ maxHp: 20, faction: 'rh' });
  await sim.must('PATCH', '/settings', { timeZone: 'Europe/Oslo' });
  await sim.staff('POST', `/keys/${morwen.key.key}/revoke`, {});
  const actions = async (text) => (await search(sim, 'audit', text)).map(({ action }) => action);
  expect(await actions('morwen')).toEqual(['Corrected a sheet', 'Made a character']);
  expect(await search(sim, 'audit', 'Max HP')).toMatchObject([{ detailText: 'Max HP: 20; Faction: Red Hand' }]);
  expect(await actions('Time zone')).toEqual(['Changed settings']);
  expect(await search(sim, 'audit', 'Saved one')).toMatchObject([{ target: 'rh', targetName: 'Red Hand' }]);
  expect(await search(sim, 'audit', 'player0')).toMatchObject([{ action: 'Revoked a key', targetName: 'player0' }]);
});

test('a search of the audit log follows a new row, a new name, and a username that changed on the grid', async () => {
  const sim = await practiceSim();
  const ann = await sim.player('Ann');
  const count = async (text) => (await search(sim, 'audit', text)).length;
  expect([await count('ann'), await count('morwen')]).toEqual([1, 0]);
  await ann.do('rename-character', { name: 'Morwen' });
  expect(await count('morwen')).toBe(2);
  await sim.must('PUT', `/people/${ann.avatar}/ban`, { reason: 'A slip' });
  await sim.must('DELETE', `/people/${ann.avatar}/ban`);
  expect(await count('raven')).toBe(0);
  ann.username = 'raven';
  await ann.enroll('hud');
  await ann.do('sync');
  expect(await count('raven')).toBe(2);
});

test('a search of a long audit log gives each row once, and goes on from where it had to stop', async () => {
  const sim = await practiceSim();
  const needles = [21_000, 20_500, 20_499, 1001, 1000, 999, 500, 499, 100];
  inside(sim).sql.run(`WITH RECURSIVE k(n) AS (SELECT 100 UNION ALL SELECT n + 1 FROM k WHERE n < 21000)
    INSERT INTO audit SELECT n, 0, NULL, 'Staff', iif(n IN (${needles}), 'Needle', 'Hay'), '', '', 0 FROM k`);
  for (const limit of [1, 2, 4, 100]) {
    const pages = [await sim.get(`/audit?q=needle&limit=${limit}`)];
    while (pages.at(-1).next) pages.push(await sim.get(`/audit?q=needle&limit=${limit}&cursor=${pages.at(-1).next}`));
    expect(pages.flatMap(({ items }) => items.map(({ n }) => n))).toEqual(needles);
  }
  expect(await sim.get('/audit?q=nothing')).toEqual({ items: [], next: '1500' });
});

test('a log with more text than is kept in memory is still searched to its end, each time', async () => {
  const sim = await practiceSim();
  inside(sim).sql.run(`WITH RECURSIVE k(n) AS (SELECT 100 UNION ALL SELECT n + 1 FROM k WHERE n < 2000)
    INSERT INTO audit SELECT n, 0, NULL, 'Staff', iif(n = 100, 'Needle', 'Hay'), '', n || hex(zeroblob(450)), 0 FROM k`);
  for (const _ of ['first', 'again']) expect(await search(sim, 'audit', 'needle')).toMatchObject([{ n: 100 }]);
});

test('a catalog is newest first, and in order of name when it is searched', async () => {
  const sim = await practiceSim();
  for (const n of [2, 10, 1]) await sim.must('PUT', `/catalog/items/key-${n}`, { name: `Key ${n}` });
  const names = ({ items }) => items.map(({ item }) => item.name);
  expect(names(await sim.get('/catalog/items'))).toEqual(['Key 1', 'Key 10', 'Key 2']);
  const first = await sim.get('/catalog/items?q=&limit=2');
  const second = await sim.get(`/catalog/items?q=&limit=2&cursor=${first.next}`);
  expect([names(first), names(second), second.next]).toEqual([['Key 1', 'Key 2'], ['Key 10'], null]);
  expect(await sim.get('/catalog/items/key-10')).toEqual(second.items[0]);
  expect((await sim.staff('GET', '/catalog/items/constructor')).status).toBe(404);
});

test('a catalog is searched by name, description and class, and follows each change', async () => {
  const sim = await practiceSim();
  await sim.must('PUT', '/catalog/house-moves/a', { name: 'Éclair', text: 'A bolt', classes: ['wizard'], hit: {} });
  await sim.must('PUT', '/catalog/house-moves/b', { name: 'Kick', hit: {} });
  const ids = async (text) => (await search(sim, 'catalog/house-moves', text)).map(({ id }) => id);
  expect([await ids('eclair'), await ids('BOLT'), await ids('wizard'), await ids('mage')]).toEqual([
    ['a'],
    ['a'],
    ['a'],
    [],
  ]);
  expect([await ids('wizard  eclair'), await ids('wizard kick'), await ids('standard')]).toEqual([
    ['a'],
    [],
    ['a', 'b'],
  ]);
  const { item } = await sim.get('/catalog/classes/wizard');
  await sim.must('PUT', '/catalog/classes/wizard', { ...item, name: 'Mage', about: 'Hurls thunder' });
  expect(await search(sim, 'catalog/classes', 'thunder')).toMatchObject([{ id: 'wizard' }]);
  expect(await ids('mage')).toEqual(['a']);
  expect((await sim.get('/references/classes')).items).toContainEqual({ id: 'wizard', name: 'Mage', retired: false });
  await sim.must('DELETE', '/catalog/house-moves/a');
  expect(await ids('mage')).toEqual([]);
});

test('saving what is already so is not logged', async () => {
  const sim = await practiceSim();
  const ann = await sim.player('Ann');
  const saves = [
    ['PATCH', `/characters/${ann.id}`, { name: 'Ann', hp: 3, stats: { str: 1 }, reason: 'A slip' }],
    ['PATCH', '/settings', { dailyXp: 2 }],
    ['PATCH', '', { name: 'Vale' }],
    ['PUT', '/factions/rh', { name: 'Red Hand' }],
    ['PUT', '/catalog/weapons/pike', { name: 'Pike' }],
    ['POST', '/characters/import', 'avatar,name\nbo.smith,Bo'],
    ['PUT', '/people/bo.smith/ban', { reason: 'Griefing' }],
  ];
  const logged = async () => (await sim.get('/audit')).items.length;
  const before = await logged();
  for (const save of [...saves, ...saves, ['PATCH', `/characters/${ann.id}`, {}]]) await sim.must(...save);
  expect(await logged()).toBe(before + saves.length);
});

test('the pages of people are in the order of a search that finds everyone', async () => {
  const sim = await practiceSim();
  for (const name of ['ann.aa', 'bo.aa', 'ann.aa', 'cy.aa']) {
    await sim.must('POST', '/characters', { avatar: name, name: 'Aa' });
    await sim.player('Aa');
  }
  await sim.must('PUT', '/people/bo.aa/ban', { reason: 'Gives the username a row of its own' });
  const paged = [];
  for (let cursor = '0'; cursor !== null; ) {
    const page = await sim.get(`/people?limit=2&cursor=${cursor}`);
    paged.push(...page.items);
    cursor = page.next;
  }
  expect(paged).toHaveLength(7);
  expect(paged).toEqual(await search(sim, 'people', 'aa'));
});
