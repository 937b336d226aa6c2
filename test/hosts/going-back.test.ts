/** A restore, where it meets bans, Discord, announcements, erasing and the practice twin. */

import { expect, test } from 'vitest';
import { waitingPosts } from '../../src/features/discord/outbox.ts';
import { staffRequest } from '../support/client.ts';
import { simOn, testServer } from '../support/sim.ts';
import { duelIn } from './hosts.ts';

const HOUR = 3600;
/** Nothing is sent: these servers have no alarm. */
const discordOrigin = 'http://discord.invalid';

const inSeconds = (sim, seconds) => new Date(sim.server.clock.now + seconds * 1000).toISOString();

async function bringIn({ fetch, token }, file, origin = undefined) {
  return (await (await fetch(staffRequest(token, 'POST', '/api/sims/import', file, origin))).json()).notes;
}

async function restore(sim, file) {
  await sim.staff('DELETE', `?confirm=${sim.id}`);
  return bringIn(sim.server, file);
}

test('each ban keeps its latest end, and a lifted one that returns is mentioned', async () => {
  const sim = await simOn(await testServer());
  const players = [await sim.player('Ann'), await sim.player('Bob'), await sim.player('Cat'), await sim.player('Dan')];
  const [ann, bob, cat, dan] = players;
  const ban = ({ avatar }, hours = 0) =>
    sim.must('PUT', `/people/${avatar}/ban`, {
      reason: 'Griefing',
      until: hours ? inSeconds(sim, hours * HOUR) : null,
    });
  const barred = () => Promise.all(players.map(async (player) => (await player.send('sync')).error === 'banned'));
  await ban(ann, 1);
  await ban(cat);
  await ban(dan);
  const file = await sim.get('/export');
  await ban(ann);
  await ban(bob, 2);
  await ban(cat, 2);
  await sim.must('DELETE', `/people/${dan.avatar}/ban`);

  sim.skip(1.5 * HOUR);
  expect(await restore(sim, file)).toContain('Bans lifted since then, which are in force again: 1.');
  expect(await barred()).toEqual([true, true, true, true]);
  sim.skip(HOUR);
  expect(await barred()).toEqual([true, false, false, true]);
});

test('nothing is said or posted twice, what fell due meanwhile is heard, and a removed channel stays removed', async () => {
  const sim = await simOn(await testServer({ discordOrigin }));
  const ann = await sim.player('Ann');
  const connect = (id) =>
    sim.must('PUT', `/discord/${id}`, { url: `${discordOrigin}/${id}`, events: ['announcement'] });
  await connect('leaked');
  await sim.must('POST', '/announcements', { text: 'First', at: inSeconds(sim, 10) });
  await sim.must('POST', '/announcements', { text: 'Second', at: inSeconds(sim, 60) });
  const file = await sim.get('/export');
  await sim.wait(20);
  await sim.must('DELETE', '/discord/leaked');
  await connect('news');

  await sim.staff('DELETE', `?confirm=${sim.id}`);
  sim.skip(60);
  await bringIn(sim.server, file);
  await sim.sync();
  expect(ann.told.filter((line) => line.includes('Announcement'))).toEqual([
    '[Announcement] First',
    '[Announcement] Second',
  ]);
  expect((await sim.get('/discord')).items).toMatchObject([{ id: 'news' }]);
  expect(waitingPosts(sim.server.host.sim(sim.id))).toMatchObject([
    { hook: 'news', text: expect.stringContaining('Second') },
  ]);
});

test('on another server, the owner is told that Discord waits, and its links lead to that server', async () => {
  const sim = await simOn(await testServer({ discordOrigin }));
  await sim.must('PUT', '/discord/staff', { url: `${discordOrigin}/staff`, events: ['call'] });
  const away = await testServer();
  expect(await bringIn(away, await sim.get('/export'), 'https://new.example')).toContain(
    'Nothing is posted to Discord until a HUD calls in, or you say on the Discord page that this copy is live.',
  );
  expect(away.host.sim(sim.id).sql.all('SELECT address FROM hooks')).toEqual([{ address: 'https://new.example' }]);
});

test('someone who was banned and erased stays both, though the backup has them in a fight', async () => {
  const sim = await simOn(await testServer());
  const { ann, zoe } = await duelIn(sim);
  await ann.set({ name: 'Erica' });
  const cat = await sim.player('Cat');
  await sim.must('POST', '/characters/import', 'avatar,name\nwren.ash,Wrenna');
  const file = await sim.get('/export');
  await sim.must('POST', `/fights/${(await sim.fight()).id}/commands`, { command: 'end', reason: 'Enough' });
  await sim.must('PUT', `/people/${ann.avatar}/ban`, { reason: 'Griefing' });
  for (const name of [ann.avatar, 'wren.ash']) await sim.must('DELETE', `/people/${name}`);
  const enrolling = async () => (await ann.raw({ kind: 'hud' }, { route: 'enroll', key: sim.enrollKey })).error;
  expect(await enrolling()).toBe('banned');

  for (let times = 0; times < 2; times++) {
    expect(await restore(sim, file)).toContain('People erased since then, who stay erased: 2.');
    expect(await enrolling()).toBe('banned');
    expect(await sim.get('/export')).not.toMatch(new RegExp(`Erica|Wrenna|wren.ash|${ann.avatar}`));
    expect((await sim.get('/people')).items.map(({ avatar }) => avatar).sort()).toEqual(
      [zoe.avatar, cat.avatar].sort(),
    );
    expect((await sim.fight()).phase).toBe('ended');
  }
});

test('someone who was erased, and came back by choice, is in a later backup', async () => {
  const sim = await simOn(await testServer());
  const ann = await sim.player('Ann');
  await sim.must('DELETE', `/people/${ann.avatar}`);
  await ann.enroll('hud');
  await restore(sim, await sim.get('/export'));
  await ann.do('sync');
});

test('revocations outlast restoring too early a backup first', async () => {
  const sim = await simOn(await testServer());
  const tooEarly = await sim.get('/export');
  const ann = await sim.player('Ann');
  const { id } = await sim.must('POST', '/staff', { name: 'Dee', role: 'dm' });
  const wanted = await sim.get('/export');
  await sim.must('DELETE', `/staff/${id}`);
  await sim.must('POST', `/keys/${ann.key.key}/revoke`);
  await restore(sim, tooEarly);
  expect(await restore(sim, wanted)).toContain('Still revoked: Dee.');
  expect(await ann.refused('sync')).toBe('revoked-key');
});

test('the practice twin can outlast a replacement, and is shut to the staff of a copy that has moved', async () => {
  const sim = await simOn(await testServer(), { practice: false });
  const { token } = await sim.must('POST', '/practice-sim');
  const inTwin = async () => (await sim.fetch(staffRequest(token, 'GET', '/api/sims/test-practice/scripts'))).status;
  const file = await sim.get('/export');
  await sim.staff('DELETE', '?confirm=test&keepPractice=true');
  await bringIn(sim.server, file);
  expect(await inTwin()).toBe(200);
  await sim.must('PUT', '/moved', { address: 'https://new.example' });
  expect([await inTwin(), (await sim.staff('POST', '/practice-sim')).body.error]).toEqual([401, 'moved']);
});

test('a link to the practice table stays withdrawn, and one that ran out takes no other with it', async () => {
  const sim = await simOn(await testServer());
  const newLink = async () => (await sim.must('POST', '/practice/links')).url.split('/').at(-1);
  const opens = async (code) => (await sim.staff('GET', '/practice-link/games', undefined, code)).status;
  await newLink();
  sim.skip(20 * 24 * HOUR);
  const code = await newLink();
  const file = await sim.get('/export');
  sim.skip(11 * 24 * HOUR);
  await opens(code);
  await restore(sim, file);
  expect(await opens(code)).toBe(200);
  await sim.must('DELETE', '/practice/links');
  await restore(sim, file);
  expect(await opens(code)).toBe(401);
});

test('the rolls made before a move are still vouched for after it', async () => {
  const sim = await simOn(await testServer());
  const ann = await sim.player('Ann');
  await sim.dice(11);
  await ann.type('d20');
  const file = await sim.get('/export');
  sim.server = await testServer({ clock: sim.server.clock });
  await bringIn(sim.server, file);
  await ann.type('log');
  expect(ann.told.at(-1)).toMatch(/ago: Ann rolls 1d20 \[11\]/);
});
