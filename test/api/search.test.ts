import { expect, test } from 'vitest';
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
