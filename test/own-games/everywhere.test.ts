import { expect, test } from 'vitest';
import { staffRequest } from '../support/client.ts';
import { practiceSim, simOn, TestSim, testServer } from '../support/sim.ts';

const DUEL = { id: 'duel', name: 'Duel', template: 'opposed', only: true };

async function upload(sim, path, body) {
  const { url, headers } = staffRequest(sim.server.token, 'POST', `/api/sims/${sim.id}${path}`);
  return (await sim.fetch(new Request(url, { method: 'POST', headers, body }))).json();
}

test('a pack carries a game, and says whom replacing one would touch', async () => {
  const [from, to] = [await practiceSim(), await practiceSim()];
  const game = await from.must('POST', '/games', DUEL);
  const pack = await from.get('/packs/export');
  expect(await to.must('POST', '/packs/import?dryRun=true', pack)).toMatchObject({ added: 1 });
  expect((await to.staff('GET', '/games/duel')).status).toBe(404);
  await to.must('POST', '/packs/import', pack);
  expect(await to.get('/games/duel')).toEqual(game);

  const ada = await to.player('Ada', { ruleset: 'duel' });
  pack.games.duel.bars = { hp: { max: '4' } };
  const { entries } = await to.must('POST', '/packs/import', pack);
  expect(entries[0]).toMatchObject({
    change: 'kept',
    reading: expect.stringContaining('Ada: HP goes from 10/10 to 4/4'),
  });
  expect((await to.staff('POST', '/packs/import?replace=true', { ...pack, catalog: { spells: {} } })).status).toBe(400);
  expect((await ada.sheet()).maxHp).toBe(10);
  await to.must('POST', '/packs/import?replace=true', pack);
  expect((await ada.sheet()).maxHp).toBe(4);
});

test('the practice twin plays the game as it is now, with characters that a player could have made', async () => {
  const server = await testServer();
  const sim = await simOn(server, { id: 'real', practice: false });
  await sim.must('POST', '/games', { ...DUEL, id: 'dropped' });
  await sim.must('POST', '/practice-sim');
  await sim.must('PATCH', '/settings', { games: ['stonetop'] });
  await sim.must('DELETE', '/games/dropped');
  await sim.must('POST', '/games', { ...DUEL, points: 6 });
  const twin = new TestSim(server, (await sim.must('POST', '/practice-sim')).id);
  expect((await twin.get('/practice/games')).games.map(({ id }) => id)).toEqual(['duel']);
  const { seats } = await twin.must('PUT', `/practice/sittings/${'a'.repeat(32)}`, { game: 'duel', seats: 4 });
  for (const { id } of seats) {
    const { stats } = await twin.get(`/characters/${id}`);
    expect(stats.attack + stats.defense).toBe(6);
  }
});

test("a roster has the game's own stats, even one called what another game's column is", async () => {
  const [from, to] = [await practiceSim(), await practiceSim()];
  const stat = (name) => ({ name, most: 5 });
  const stats = { attack: stat('Attack'), defense: stat('Defense'), class: stat('Class') };
  for (const sim of [from, to]) await sim.must('POST', '/games', { ...DUEL, stats });
  await from.player('Ada', { stats: { attack: 1, defense: 2, class: 3 } });
  expect(await from.get('/characters/export')).toContain('avatar,name,ruleset,npc,attack,defense,class,');
  await from.player('Cy', { ruleset: 'mhirdrun', class: 'thief' });
  const csv = await from.get('/characters/export');
  expect(await upload(to, '/characters/import', csv)).toMatchObject({ added: 2 });
  expect(await upload(to, '/characters/import', 'avatar,name,Class\nbo.lee,Bo,5')).toMatchObject({ added: 1 });
  expect((await to.get('/characters')).items).toMatchObject([
    { stats: { attack: 0, defense: 0, class: 5 } },
    { class: 'thief' },
    { stats: { attack: 1, defense: 2, class: 3 } },
  ]);
});

test("a move's button cannot hide one of the HUD's own commands", async () => {
  const sim = await practiceSim();
  const game = await sim.must('POST', '/games', DUEL);
  for (const id of ['help', 'sheet', 'sync', 'spend-points']) {
    const { body } = await sim.staff('PUT', '/games/duel', {
      ...game,
      moves: { ...game.moves, [id]: { ...game.moves.heal, name: 'Mend' } },
    });
    expect(body.message, id).toContain('Give the move another');
  }
});

test('a player of a sim with one game hears nothing of the others', async () => {
  const sim = await practiceSim({ gatherSeconds: 0 });
  await sim.must('POST', '/games', DUEL);
  const [ada, bo] = [await sim.avatar(), await sim.player('Bo')];
  await ada.menu();
  await ada.click('Duel');
  await ada.click('3');
  await ada.answer('Ada');
  await ada.post();
  for (const words of ['help', 'help attack', 'help heal', 'odds', 'sheet', 'cog', 'volley', 'strike bo'])
    await ada.type(words);
  await ada.menu();
  await bo.menu();
  expect((await bo.type('odds')).tell).toContain('Attack: The odds depend on the target');
  expect(JSON.stringify([ada.replies, bo.replies, sim.chat])).not.toMatch(
    /mhirdrun|stonetop|hope and fear|\bSTR\b|hack and/i,
  );
  expect(await sim.fight()).toMatchObject({ ruleset: 'duel' });
});
