import { expect, test } from 'vitest';
import { rulesetsFor } from '../../src/games/rulesets.ts';
import { verifyRecord } from '../../src/rules/core/verify.ts';
import { hashes } from '../../src/sim/crypto.ts';
import { practiceSim, simOn, TestSim, testServer } from '../support/sim.ts';

async function duellists(fields = {}, made = practiceSim({ gatherSeconds: 0 })) {
  const sim = await made;
  const game = await sim.must('POST', '/games', {
    id: 'duel',
    name: 'Duel',
    template: 'opposed',
    only: true,
    ...fields,
  });
  const ada = await sim.player('Ada', { stats: { attack: 3, defense: 2 } });
  const bo = await sim.player('Bo', { stats: { attack: 1, defense: 4 } });
  return { sim, game, ada, bo };
}

/** The game with a word replaced all through, as a careful admin would. */
const replacing = (game, ...pairs) =>
  JSON.parse(pairs.reduce((text, [from, to]) => text.replaceAll(from, to), JSON.stringify(game)));

const withMight = (game) => ({
  ...replacing(game, ['"attack"', '"might"'], ['"Attack"', '"Might"']),
  renames: { stats: { attack: 'might' } },
});

const withoutDefense = (game) => ({
  ...replacing(game, ['"against":"defense"', '"against":"attack"'], ['"stat":"defense"', '"stat":"attack"']),
  stats: { attack: game.stats.attack },
});

async function open(sim, ada, bo) {
  await ada.do('attack', { target: bo.id });
  if ((await sim.fight()).phase === 'gathering') await ada.do('start');
}

async function end(sim) {
  const { id } = await sim.fight();
  await sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'Time' });
  return id;
}

test('a dry run says whom a change touches, and changes nothing', async () => {
  const { sim, game, ada, bo } = await duellists();
  const capped = { ...game, stats: { ...game.stats, defense: { name: 'Guard', most: 3 } } };
  const { impact, version } = await sim.must('PUT', '/games/duel?dryRun=true', capped);
  expect(impact.characters).toEqual([
    { id: ada.id, name: 'Ada', changes: ['Defense is now called Guard'], fighting: false },
    {
      id: bo.id,
      name: 'Bo',
      changes: ['Defense is now called Guard', 'Guard goes from 4 to 3', '1 point to spend'],
      fighting: false,
    },
  ]);
  expect([version, await sim.get('/games/duel'), (await bo.sheet()).stats.defense]).toEqual([1, game, 4]);
  expect(bo.told.join()).not.toContain('changed the rules');
  expect((await sim.must('PUT', '/games/duel', capped)).impact).toEqual(impact);
  expect(bo.told.at(-1)).toContain('Staff have changed the rules of Duel. From now on, for Bo: Defense is now called');
  expect((await sim.get('/audit')).items[0].detail).toBe('Duel, version 2: stats. It touched 2 characters');
});

test('a renamed stat keeps its values, there and back', async () => {
  const { sim, game, ada } = await duellists();
  const wrong = await sim.staff('PUT', '/games/duel', { ...withMight(game), renames: { stats: { atack: 'might' } } });
  expect(wrong.body.message).toContain('the game has no "atack"');
  await sim.must('PUT', '/games/duel', withMight(game));
  expect((await ada.sheet()).stats).toEqual({ might: 3, defense: 2 });
  await ada.set({ stats: { might: 4 } });
  await sim.must('POST', '/games/duel/restore', { from: 1 });
  expect((await ada.sheet()).stats).toEqual({ attack: 4, defense: 2 });
  expect((await sim.get('/games/duel/versions')).items.map(({ version }) => version)).toEqual([3, 2, 1]);
});

test("a removed stat's points are refunded, and taken back when an earlier version brings it back", async () => {
  const { sim, game, ada, bo } = await duellists();
  const { impact } = await sim.must('PUT', '/games/duel', withoutDefense(game));
  expect(impact.characters[0].changes).toEqual(['Defense 2 is set aside', '2 points to spend']);
  await ada.do('spend-points', { on: 'attack' });
  await ada.type('spend points attack');
  expect(await ada.refused('spend-points', { on: 'attack' })).toBe('not-enough');
  expect((await ada.sheet()).stats).toEqual({ attack: 5 });

  await sim.must('POST', '/games/duel/restore', { from: 1 });
  expect((await ada.sheet()).stats).toEqual({ attack: 3, defense: 2 });
  expect((await bo.sheet()).stats).toEqual({ attack: 1, defense: 4 });
  expect(await bo.refused('spend-points', { on: 'attack' })).toBe('not-enough');
});

test('Redo stats uses up a refund', async () => {
  const { sim, game, ada } = await duellists();
  await sim.must('PUT', '/games/duel', { ...game, points: 7 });
  await ada.do('remake-duel', { 'stat-attack': '4', 'stat-defense': '3' });
  expect(await ada.refused('spend-points', { on: 'attack' })).toBe('not-enough');
});

test('a fight keeps its rules, a latecomer plays by them, and its record replays by them', async () => {
  const { sim, game, ada, bo } = await duellists({}, practiceSim());
  const cy = await sim.player('Cy', { stats: { attack: 5, defense: 0 } });
  await ada.do('attack', { target: bo.id });
  const deadly = replacing(withMight(game), ['"dice":"1"', '"dice":"3"'], ['"max":"10"', '"max":"6"']);
  expect((await sim.must('PUT', '/games/duel', deadly)).impact).toMatchObject({ fights: 1, touched: 3 });
  expect(await ada.sheet()).toMatchObject({ stats: { attack: 3 }, maxHp: 10 });
  await cy.set({ stats: { might: 4 } });
  await cy.do('join', { side: 'defenders' });
  expect(await cy.sheet()).toMatchObject({ stats: { attack: 4 }, hp: 10 });
  await bo.do('ready');
  if ((await sim.fight()).phase === 'gathering') await ada.do('start');
  await bo.do('pass');
  await sim.dice(10, 10);
  await cy.do('attack', { target: ada.id });
  expect((await ada.sheet()).hp).toBe(9);

  const id = await end(sim);
  expect(await ada.sheet()).toMatchObject({ stats: { might: 3 }, maxHp: 6 });
  expect((await cy.sheet()).stats).toEqual({ might: 4, defense: 0 });
  const verdict = await sim.verify('fights', id);
  expect(verdict).toMatchObject({ holds: true, replayed: verdict.entries, ownGame: 'Duel' });
});

test('a public record carries the game without its hidden moves, and does not hold by other rules', async () => {
  const opposed = (await (await practiceSim()).get('/game-templates')).items[0].definition;
  const secret = (name) => ({ ...opposed.moves.strike, name, hidden: true });
  const moves = { ...opposed.moves, jab: secret('Jab'), 'viper-fang': secret('Viper Fang') };
  const { sim, ada, bo } = await duellists({ moves });
  await open(sim, ada, bo);
  await sim.dice(20, 1);
  await bo.do('house-move', { move: 'jab', target: ada.id });
  const { url } = await sim.must('POST', `/fights/${await end(sim)}/proof`);
  const { record } = (await sim.staff('GET', '/proof', undefined, url.split('/').at(-1))).body;
  expect(JSON.stringify(record)).not.toMatch(/viper|carried/i);
  const check = (given) => verifyRecord(given, rulesetsFor(given), hashes);
  expect(check(record)).toMatchObject({ holds: true, replayed: record.entries.length });
  expect(check({ ...record, game: replacing(record.game, ['"dice":"1"', '"dice":"2"']) }).holds).toBe(false);
});

test("Undo names a move as its own sim does, whatever another sim's game of that id calls it", async () => {
  const server = await testServer();
  const { sim, game, ada, bo } = await duellists({}, simOn(server, { id: 'one', settings: { gatherSeconds: 0 } }));
  await open(sim, ada, bo);
  await sim.dice(1);
  await bo.do('flee');
  const other = await simOn(server, { id: 'two' });
  await other.must('POST', '/games', replacing(game, ['"Flee"', '"Scarper"']));
  await sim.must('POST', `/fights/${(await sim.fight()).id}/commands`, { command: 'undo', reason: 'Misclick' });
  expect(sim.chat.join('\n')).toContain("Bo's Flee is taken back");
});

test('picks, bars and texts are renamed, set aside, refunded and brought back, and NPC templates follow', async () => {
  const entries = { elf: { name: 'Elf' }, troll: { name: 'Troll', price: 2 } };
  const { sim, game, ada } = await duellists({
    picks: { race: { name: 'Race', entries } },
    bars: { hp: { max: '10' }, food: { max: '4' } },
    texts: { motto: { name: 'Motto' } },
  });
  await ada.set({ race: 'troll', food: 1, motto: 'Onward' });
  await sim.must('PUT', '/catalog/npcs/brute', { name: 'Brute', game: 'duel', picks: { race: 'troll' } });
  const second = {
    ...game,
    picks: { kin: { name: 'Kin', entries } },
    bars: { hp: game.bars.hp, meat: { max: '4' } },
    renames: { picks: { race: 'kin' }, bars: { food: 'meat' } },
  };
  const { renames: _, ...renamed } = second;
  expect((await sim.must('PUT', '/games/duel', second)).impact).toMatchObject({ touched: 0, problems: [] });
  expect(await ada.sheet()).toMatchObject({ kin: 'troll', meat: 1 });

  const third = { ...renamed, version: 2, picks: { kin: { name: 'Kin', entries: { elf: entries.elf } } } };
  const { impact } = await sim.must('PUT', '/games/duel', { ...third, bars: { hp: game.bars.hp }, texts: {} });
  expect(impact.characters[0].changes).toEqual([
    'Troll is set aside',
    'Kin is to be picked',
    'meat 1/4 is set aside',
    'Motto is set aside',
    '2 points to spend',
  ]);
  expect(impact.problems).toEqual([expect.stringContaining('The NPC template Brute must be edited')]);
  await ada.do('spend-points', { on: 'kin.elf' });
  await ada.do('spend-points', { on: 'defense' });

  await sim.must('POST', '/games/duel/restore', { from: 1 });
  expect(await ada.sheet()).toMatchObject({
    race: 'troll',
    food: 1,
    motto: 'Onward',
    stats: { attack: 3, defense: 2 },
  });
  expect((await sim.get('/catalog/npcs/brute')).item.picks).toEqual({ race: 'troll' });
});

test('a game comes through an export with its versions, and a deleted character comes back by the new rules', async () => {
  const { sim, game, ada } = await duellists();
  await sim.must('DELETE', `/characters/${ada.id}`);
  await sim.must('PUT', '/games/duel', withMight(game));
  const other = await testServer();
  const headers = { authorization: `Bearer ${other.token}` };
  const body = await sim.get('/export');
  expect(
    (await other.fetch(new Request('http://localhost/api/sims/import', { method: 'POST', headers, body }))).status,
  ).toBe(201);
  const copy = new TestSim(other, sim.id);
  expect(await copy.get('/games/duel?version=1')).toEqual(game);
  await copy.must('POST', `/characters/${ada.id}/restore`, { reason: 'A slip' });
  expect((await copy.get(`/characters/${ada.id}`)).stats).toEqual({ might: 3, defense: 2 });
});

test("a potion's bonus follows its stat to a new id", async () => {
  const { sim, game, ada } = await duellists();
  const effects = [{ type: 'lasting', to: 'self', name: 'quick', stats: { defense: 2 }, hours: 8 }];
  const moves = { ...game.moves, drink: { name: 'Drink', button: {}, target: 'self', hit: { effects } } };
  const second = await sim.must('PUT', '/games/duel', { ...game, moves });
  await ada.do('drink');
  await sim.must('PUT', '/games/duel', {
    ...replacing(second, ['"defense"', '"guard"']),
    renames: { stats: { defense: 'guard' } },
  });
  expect((await ada.sheet()).lasting[0].rules.stats).toEqual({ guard: 2 });
});
