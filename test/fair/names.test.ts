import { expect, test } from 'vitest';
import { fairPlay } from '../../migrations/0004-fair-play.ts';
import { likenessOf } from '../../src/shared/likeness.ts';
import { arena } from '../mhirdrun/arena.ts';
import { practiceSim } from '../support/sim.ts';

const rename = (player, name) => player.send('rename-character', { name });

test('a name that is taken, or only looks so, is refused', async () => {
  const sim = await arena();
  const { rook } = await sim.cast({ 'Queen Isolde': {}, Rook: {} });
  const alike = [
    'Queen Isolde',
    'queen  isolde',
    'QUEEN ISOLDE.',
    'Queen lsolde',
    'Queen 1s0lde',
    'Qu\u0435\u0435n Is\u03bflde',
    'Queen Iso\u200blde',
    'Queen Isolde\u3164',
    'Ｑｕｅｅｎ Ｉｓｏｌｄｅ',
    '𝐐𝐮𝐞𝐞𝐧 𝐈𝐬𝐨𝐥𝐝𝐞',
    'Queen-Isoldé',
  ];
  for (const name of alike) expect((await rename(rook, name)).error, name).toBe('name-taken');
  await rook.type('rename Queen Isolde');
  expect((await rook.sheet()).name).toBe('Rook');
});

test("a dead character's name is free, and so is another spelling of one's own", async () => {
  const sim = await arena();
  const { rook } = await sim.cast({ Isolde: { condition: 'dead' }, Rook: {} });
  await rook.do('rename-character', { name: 'ROOK' });
  await rook.do('rename-character', { name: 'Isolde' });
  expect(rook.told.at(-1)).toBe('ROOK is now Isolde.');
});

test('a name that is invisible, or passes for a roll, staff or a system line, is refused', async () => {
  const sim = await arena();
  const rook = await sim.fighter('Rook');
  const bad = [
    'Staff (Correction): Bo is dead',
    'Staff',
    'St\u0430ff Member',
    'S t a f f',
    '[Practice]',
    '［Practice］ Bo',
    '/me',
    '\u2215me bows',
    'Bo rolls Last Gasp',
    'Bo r\u043ells 12',
    'Bo Rolls 12',
    'Bo 2d6',
    'Round 3',
    'Bo is dead. Ann',
    'Bo (bo.resident)',
    'Bo\ua789 hello',
    'The clock',
    '\u200b',
    '\u3164',
    '\u2800',
    '...',
    `Z${'\u0351'.repeat(9)}`,
  ];
  for (const name of bad) expect((await rename(rook, name)).error, name).toBe('bad-name');
});

test('real names pass, in any script', async () => {
  const sim = await arena();
  const rook = await sim.fighter('Rook');
  const names = [
    "Seán O'Brien-Ní Dhuibh",
    'Charles Rolls',
    'Lord Stafford III',
    'St. John, the Younger',
    'Ragnar "Red" Þórsson',
    'Nguyễn Thị Hạnh',
    'Борис Годунов',
    'Ἀλέξανδρος',
    'דוד בן־גוריון',
    'علی\u200cرضا',
    'दुःशासन',
    'สมศักดิ์',
    'ノブナガ・オダ',
    '李白',
    '김유신',
    'བསྟན་འཛིན',
    'Keʻala',
    '~*Luna*~ 🌙',
  ];
  for (const name of names) expect((await rename(rook, name)).ok, name).toBe(true);
  expect(new Set(names.map(likenessOf)).size).toBe(names.length);
});

test('a character that has rolled is renamed once a week, and every rename is audited', async () => {
  const sim = await arena();
  const rook = await sim.fighter('Rook');
  await rook.do('rename-character', { name: 'Crow' });
  await rook.do('roll-dice', { notation: 'd6' });
  await rook.do('rename-character', { name: 'Raven' });
  sim.skip(7 * 86_400 - 60);
  expect(await rook.refused('rename-character', { name: 'Jay' })).toBe('too-soon');
  sim.skip(60);
  await rook.do('rename-character', { name: 'Jay' });
  const renames = (await sim.get('/audit')).items.filter(({ action }) => action === 'Renamed a character');
  expect(renames.map(({ detailText }) => detailText)).toEqual([
    'Name: Jay; Former name: Raven',
    'Name: Raven; Former name: Crow',
    'Name: Crow; Former name: Rook',
  ]);
});

test('twins that staff made are shown with their usernames', async () => {
  const sim = await arena();
  const [first, second] = [await sim.fighter('Ash'), await sim.fighter('Ash')];
  await sim.open(first, second);
  expect(sim.said('attacks')).toContain('Ash (player0) attacks Ash (player1)');
});

test('an upgrade gives old names the likeness that new ones get', () => {
  const names = ['Queen Isolde', 'Борис', 'Ｍｉｒａ-é\u200b'];
  const stored = [];
  const sql = { all: () => names.map((name, n) => ({ n, name })), run: (_, [likeness]) => stored.push(likeness) };
  fairPlay.find((part) => typeof part === 'function')(sql);
  expect(stored).toEqual(names.map(likenessOf));
});

test("an owner's name is believed only at enrollment", async () => {
  const sim = await practiceSim();
  const { id } = await sim.must('POST', '/characters', { avatar: 'ann.smith', name: 'Ann' });
  const thief = await sim.avatar(undefined, 'Mal Resident');
  thief.username = 'Ann Smith';
  await thief.do('sync');
  expect(await sim.get(`/characters/${id}`)).toMatchObject({ avatar: 'ann.smith' });
  expect(await sim.get(`/people/${thief.avatar}`)).toMatchObject({ username: 'mal' });
  const ann = await sim.avatar(undefined, 'Ann Smith');
  expect(await sim.get(`/characters/${id}`)).toMatchObject({ avatar: ann.avatar });
});
