/** Writes test/fixtures/VERSION for the version in package.json. Run it once, as the last step of a release. */

import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILT_IN } from '../../src/app/built-in.ts';
import { RULESETS } from '../../src/games/rulesets.ts';
import { arena, HIT, INN } from '../mhirdrun/arena.ts';
import { FIXTURES, migrationHashes, surface } from './surface.ts';

const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
const folder = new URL(`${version}/`, FIXTURES);

function write(name, contents) {
  const file = new URL(name, folder);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, typeof contents === 'string' ? contents : `${JSON.stringify(contents, null, 1)}\n`);
}

function dump(sql) {
  const statements = sql.all('SELECT type, name, sql FROM sqlite_master WHERE sql IS NOT NULL').flatMap((made) => {
    if (made.type !== 'table') return made.sql;
    const values = sql.all(`PRAGMA table_info("${made.name}")`).map(({ name }) => `quote("${name}")`);
    const rows = sql.all(`SELECT ${values.join(" || ',' || ")} AS row FROM "${made.name}"`);
    return [made.sql, ...rows.map(({ row }) => `INSERT INTO "${made.name}" VALUES (${row})`)];
  });
  return `${statements.join(';\n')};\n`;
}

async function furnish(sim) {
  await sim.must('PUT', '/domains/vale', { name: 'The Vale' });
  await sim.must('PUT', '/factions/wardens', { name: 'The Wardens' });
  await sim.must('PUT', '/zones/green', { ...INN, name: 'The Green', min: [0, 0, 0], domain: 'vale' });
  await sim.must('PUT', '/places/inn', {
    ...INN,
    faction: 'wardens',
    strongbox: true,
    npcs: [{ name: 'Doorman', damage: '1d6' }],
  });
  for (const [kind, { examples = {} }] of BUILT_IN.games.catalogs)
    for (const [id, item] of Object.entries(examples)) await sim.must('PUT', `/catalog/${kind}/${id}`, item);
  await sim.must('POST', '/characters', { npc: true, name: 'An ogre' });
  await sim.must('POST', '/staff', { name: 'A DM', role: 'dm' });
}

/** A little of everything that is stored beside play. */
async function community(sim) {
  await sim.must('POST', '/packs/starter');
  await sim.must('PUT', '/catalog/items/lantern', { name: 'Lantern' });
  await sim.must('PUT', '/catalog/shops/store', {
    name: 'Store',
    place: 'inn',
    wares: [{ item: 'lantern', price: 3 }],
  });
  const kit = await sim.player('Kit', { class: 'wizard', faction: 'wardens' });
  await sim.must('POST', '/awards', {
    characters: [kit.id],
    xp: 2,
    coins: 30,
    items: { lantern: 1 },
    reason: 'A feast',
  });
  await sim.must('POST', '/transfers', { holder: 'place:inn', coins: 50, reason: 'Rent' });
  await kit.type('title Keeper of the Lamp');
  for (const kind of ['notes', 'warnings']) await sim.must('POST', `/people/${kit.avatar}/${kind}`, { text: 'Argues' });
  const nextWeek = sim.server.clock.now + 7 * 86_400_000;
  await sim.must('POST', '/announcements', { text: 'The gates open', at: nextWeek });
  await sim.must('POST', '/events', { name: 'The siege', startsAt: nextWeek, endsAt: nextWeek + 3_600_000, xp: 1 });
}

/** With an undo, a timeout, a Last Gasp and a fate in it. */
async function finishedFight(sim) {
  const { eve, fay } = await sim.cast({ Eve: {}, Fay: { maxHp: 8 } });
  await eve.do('gain-xp');
  await sim.start([eve], [fay]);
  await sim.hack(eve, fay, 3);
  await sim.command('undo');
  await sim.wait(901);
  await sim.hack(fay, eve, 1);
  await sim.hack(eve, fay, 8);
  await sim.roll(fay, [1, 1], 'last-gasp');
  await eve.choose('unconscious');
  return (await sim.fight()).id;
}

const ROLLS = { stonetop: ['roll', { stat: 'str' }], 'hope-and-fear': ['action-roll', { trait: 'agility' }] };

async function finishedTable(sim, ruleset) {
  const [gm, player] = [await sim.player('Gail', { ruleset }), await sim.player('Hal', { ruleset })];
  await gm.do('open-table');
  const { id } = await sim.table();
  await player.do('join-table', { table: id });
  await sim.roll(player, [1, 2], ...ROLLS[ruleset]);
  await player.do(...ROLLS[ruleset]);
  await sim.wait(2 * 3600 + 600);
  write(`records/${ruleset}.json`, await sim.get(`/tables/${id}/record`));
  return { id, player: player.avatar, roll: ROLLS[ruleset] };
}

/** A duel in a game of the sim's own, at Ned's turn. It keeps version 1, though staff have since doubled the HP. */
async function ownGame(sim) {
  const id = 'opposed';
  const definition = await sim.must('POST', '/games', { id, name: 'Opposed', template: 'opposed' });
  const [mia, ned] = [await sim.player('Mia', { ruleset: id }), await sim.player('Ned', { ruleset: id })];
  await sim.roll(mia, [20, 1], 'attack', { target: ned.id });
  await ned.do('ready');
  await mia.do('start');
  await sim.must('PUT', `/games/${id}`, { ...definition, bars: { hp: { ...definition.bars.hp, max: '20' } } });
  return { fight: (await sim.fight()).id, avatars: [mia.avatar, ned.avatar] };
}

/** Ann's blow of 5 is about to land on Bo, and Cy has the offer to Defend on screen. */
async function stoppedFight(sim) {
  const { ann, bo, cy } = await sim.cast({ Ann: {}, Bo: {}, Cy: {} });
  await cy.pair();
  await sim.start([ann], [bo, cy]);
  await (await ann.stone()).do('place-stone');
  await sim.turnOf(ann);
  await sim.roll(ann, [...HIT, 5], 'hack-and-slash', { target: bo.id });
  const body = { command: 'choose', prompt: (await ann.prompt()).id, picks: ['damage', 'guard'] };
  const id = randomUUID();
  const reply = await ann.raw(body, { id });
  await sim.sync();
  expect(cy.dialog.buttons).toContain('Defend');
  return {
    id: (await sim.fight()).id,
    avatars: [ann, bo, cy].map(({ avatar }) => avatar),
    lastRequest: { id, body, reply },
  };
}

test(`writes the fixtures of ${version}`, async () => {
  rmSync(folder, { recursive: true, force: true });
  const sim = await arena({ turnSeconds: 900 });
  await furnish(sim);
  await community(sim);
  const finished = await finishedFight(sim);
  const tables = [];
  for (const { id } of RULESETS.filter(({ sceneKind }) => sceneKind === 'table'))
    tables.push(await finishedTable(sim, id));
  const own = await ownGame(sim);
  const fight = await stoppedFight(sim);
  // Only now, since the end of the loser's rest is in that fight's journal too.
  write('records/mhirdrun.json', await sim.get(`/fights/${finished}/record`));

  const { scripts } = await sim.get('/scripts?address=https://obelisk.example');
  for (const [name, source] of Object.entries(scripts)) write(`lsl/${name}`, source);
  write('sim.ndjson', await sim.get('/export'));
  write('sim.sql', dump(sim.server.host.sim(sim.id).sql));

  const shown = {};
  const lists = ['characters', 'prompts', 'fights', 'tables', 'zones', 'places', 'staff', 'catalog/house-moves'];
  const more = ['ledger', 'holdings', 'catalog/items', 'catalog/shops', 'awards', 'events', 'announcements'];
  const games = ['games', 'games/opposed', 'games/opposed/versions', 'catalog/recipes', 'catalog/encounters'];
  for (const path of ['settings', ...lists, ...more, ...games]) shown[path] = await sim.get(`/${path}`);
  const players = sim.devices
    .filter(({ name }) => name)
    .map(({ id, name, avatar, key, at, username, cursor, dialog }) => ({
      id,
      name,
      avatar,
      key,
      at,
      username,
      cursor,
      dialog,
    }));
  write('release.json', {
    now: sim.server.clock.now,
    migrations: migrationHashes(),
    surface: surface(),
    players,
    fight,
    own,
    tables,
    shown,
  });
});
