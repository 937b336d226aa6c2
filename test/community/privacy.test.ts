/** What running a community stores about people: who can fetch it, and what is left of it after erasing. */
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { STAFF_ROUTES } from '../../src/app/routes.ts';
import { sendOutbox } from '../../src/features/discord/sending.ts';
import { duel, FIGHTER, inside } from '../journal/duel.ts';
import { discordStandIn } from '../support/discord.ts';
import { simOn, testServer } from '../support/sim.ts';

const BARD = { class: 'bard', first: 'str', second: 'dex', third: 'con', fourth: 'int', fifth: 'wis' };
const codeIn = ({ url }) => url.split('\n')[0].split('/').at(-1);

/** Ygraine has been noted, warned, paid and sent back, and has fought Bo. Discord has yet to be sent any of it. */
async function community(options) {
  const discord = await discordStandIn();
  const server = await testServer({ discordOrigin: discord.origin, ...options });
  const sim = await simOn(server, { settings: { approveCharacters: true, greeting: 'Ask Ygraine the way' } });
  const topics = ['announcement', 'fight-ended'];
  await sim.must('PUT', '/discord/town', { url: discord.urlOf('town-token'), events: topics, public: true });
  await sim.must('PUT', '/discord/staff', { url: discord.urlOf('staff-token'), events: ['call', 'approval'] });
  const ann = await sim.player('Ygraine', { ...FIGHTER, coins: 737_373 });
  const [bo, gm] = [await sim.player('Bo', FIGHTER), await sim.player('Gil', { ruleset: 'stonetop' })];
  await gm.do('open-table');
  await ann.do('title', { text: 'Warden of Thistles' });
  await ann.do('call-staff', { text: 'About the quince' });
  await sim.must('POST', `/people/${ann.avatar}/notes`, { text: 'Rumoured to hoard' });
  await sim.must('POST', `/people/${ann.avatar}/warnings`, { text: 'No more shouting' });
  await sim.must('POST', '/awards', { characters: [ann.id], xp: 1, reason: 'For spying' });
  await sim.must('POST', '/awards', { characters: [ann.id, bo.id], xp: 1, reason: 'For the siege' });
  const { now } = server.clock;
  await sim.must('POST', '/announcements', { text: 'The surprise ambush', at: now + 3600_000 });
  await sim.must('POST', '/events', { name: 'The feast', startsAt: now, endsAt: now + 3600_000, xp: 1 });
  await ann.do('new-mhirdrun', { ...BARD, name: 'Zephyrine' });
  const [second] = (await sim.get('/characters')).items;
  await sim.must('POST', `/characters/${second.id}/approval`, { approved: false, remark: 'Too many lutes' });
  await ann.do('switch-character', { character: ann.id });
  await ann.post();
  const { id, command } = await duel(sim, ann, bo);
  await command('end');
  return { discord, sim, ann, bo, gm, id };
}

test('each audience can fetch only what is theirs', async () => {
  const { discord, sim, ann, bo, gm, id } = await community();
  await sendOutbox({ sim: inside(sim), discordOrigin: discord.origin, durably: async (run) => run() });
  async function readWith(token) {
    const replies = [];
    for (const { path } of STAFF_ROUTES.filter(({ method }) => method === 'GET')) {
      const filled = path.replace(':avatar', ann.avatar).replace(/:\w+/g, path.startsWith('/characters') ? ann.id : id);
      replies.push((await sim.staff('GET', filled, undefined, token)).body);
    }
    return replies;
  }
  const tokenOf = async (role) =>
    (await sim.staff('POST', '/sign-in', undefined, (await sim.must('POST', '/staff', { name: role, role })).code)).body
      .token;

  const hers = ['737373', 'No more shouting', 'For spying', 'Zephyrine', 'Too many lutes'];
  const staffs = ['About the quince', 'Rumoured to hoard', 'The surprise ambush'];
  const hooks = ['town-token', 'staff-token'];
  const found = (seen) => [...hers, ...staffs, ...hooks].filter((secret) => JSON.stringify(seen).includes(secret));
  expect(found(await readWith(sim.server.token))).toEqual([...hers, ...staffs, ...hooks]);
  for (const role of ['admin', 'dm'])
    expect(found(await readWith(await tokenOf(role))), role).toEqual([...hers, ...staffs]);
  expect(found([ann.replies, await readWith(codeIn(await ann.do('my-page')))])).toEqual(hers);
  expect(discord.read('town-token')).toHaveLength(2);
  const others = {
    foe: [bo.replies, await readWith(codeIn(await bo.do('my-page')))],
    gm: [gm.replies, await readWith(codeIn(await gm.do('gm-page')))],
    public: [
      sim.chat,
      discord.read('town-token'),
      await readWith(codeIn(await sim.must('POST', `/fights/${id}/proof`))),
    ],
  };
  for (const [audience, seen] of Object.entries(others)) expect(found(seen), audience).toEqual([]);
});

test('erasing leaves none of it in the file, and spoils nothing of what others were given', async () => {
  const data = mkdtempSync(join(tmpdir(), 'obelisk-erase-'));
  const { sim, ann } = await community({ data });
  onTestFinished(() => {
    sim.server.host.close();
    rmSync(data, { recursive: true });
  });
  const traces = ['Zephyrine', 'Thistles', 'quince', 'Rumoured', 'shouting', 'lutes', 'player0', ann.avatar.slice(9)];
  const folder = join(data, 'sims');
  const left = () =>
    traces.filter((trace) => readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes(trace)));
  expect(left()).toEqual(traces);
  const { mentions } = await sim.must('DELETE', `/people/${ann.avatar}`);
  expect(left()).toEqual([]);
  expect(mentions).toContainEqual(expect.objectContaining({ where: ['The greeting'], text: 'Ask Ygraine the way' }));
  expect((await sim.get('/awards')).items[0]).toMatchObject({ reason: 'For the siege', prize: '1 XP' });
});
