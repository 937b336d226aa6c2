import { beforeAll, expect, test } from 'vitest';
import { putOnHud, setOutGiver } from '../../demo/giver.ts';
import { Player } from '../../demo/player.ts';
import { blueprints, Region } from '../../simulated-region/index.ts';
import { simOn } from '../support/sim.ts';
import { serverOn, ZOE } from './hosts.ts';

const servers = {};
const addressOf = (kind) => `https://${kind}.example`;

beforeAll(async () => {
  for (const kind of ['node', 'workerd']) servers[kind] = await serverOn(kind);
});

/** Zoë has rolled a hit on Ann, and is being asked what it does. */
async function fightOn(kind, id) {
  const sim = await simOn(servers[kind], { id });
  const region = new Region({
    mode: 'second-life',
    // The servers keep real time, and signatures allow five minutes either way: room for the play, and for a slow run.
    start: Math.floor(Date.now() / 1000 - 100) * 1000,
    fetch: (request) => servers[new URL(request.url).hostname.split('.')[0]].fetch(request),
  });
  const { hud, giver } = blueprints((await sim.get(`/scripts?address=${addressOf(kind)}`)).scripts);
  await setOutGiver(region, giver);
  const players = [];
  for (const name of ['Ann', ZOE]) {
    const player = new Player(name, region.addAvatar(`Player${players.length}`));
    const { id } = await sim.must('POST', '/characters', { avatar: player.avatar.key, name, maxHp: 20, grit: '1d8' });
    await putOnHud(player.avatar, hud);
    players.push(Object.assign(player, { id, sheet: () => sim.get(`/characters/${id}`) }));
  }
  const [ann, zoe] = players;
  for (const player of players) await player.post('glares.');
  await region.run(61);
  await sim.dice(1, 1);
  await ann.menu('Attack', /^Zo/);
  await ann.type('cog');
  await ann.click('Place Stone');
  const stone = region.find('Obelisk Stone');
  await zoe.touch(stone, 'Ready');
  await ann.touch(stone, 'Start');
  await sim.dice(5, 5, 6);
  await zoe.type('hack and slash Ann');
  expect(await sim.prompts()).toMatchObject([{ character: zoe.id }]);
  return { sim, region, ann, zoe, stone };
}

async function move(sim, to, meanwhile = async () => {}) {
  await sim.must('PUT', '/moved', { address: addressOf(to), hold: true });
  const file = await sim.server.exportOf(sim.id);
  await meanwhile();
  await servers[to].ask('DELETE', `/api/sims/${sim.id}?confirm=${sim.id}`);
  expect((await servers[to].ask('POST', '/api/sims/import', file)).status).toBe(201);
  // These addresses are made up, so the server must not call them.
  await sim.must('PUT', '/moved?untested=true', { address: addressOf(to) });
  sim.server = servers[to];
}

test.each([
  ['node', 'workerd'],
  ['workerd', 'node'],
])('a fight stopped in a prompt on %s goes on on %s, and comes back, with the same HUDs', async (from, to) => {
  const { sim, region, ann, zoe, stone } = await fightOn(from, `from-${from}`);
  const lastCalled = (thing) => new URL(thing.requests.at(-1).url).origin;

  // She clicks while the sim is on neither server.
  await move(sim, to, () => zoe.click(/damage/i));
  expect((await sim.get('')).movedTo).toBe(null);
  await region.run(25);
  await zoe.click(/guard/i);
  expect((await ann.sheet()).hp).toBe(14);
  await zoe.avatar.relog();
  expect([ann.avatar.hud, zoe.avatar.hud, stone].map(lastCalled)).toEqual(Array(3).fill(addressOf(to)));

  const left = await servers[from].ask('PATCH', `/api/sims/${sim.id}/characters/${ann.id}`, { hp: 1 });
  expect([left.status, left.body.error]).toEqual([409, 'moved']);
  expect((await servers[from].ask('GET', `/api/sims/${sim.id}/characters/${ann.id}`)).body.hp).toBe(20);

  await move(sim, from);
  await sim.dice(6, 6);
  await ann.type('run away');
  const { id, phase } = await sim.fight();
  expect([phase, lastCalled(ann.avatar.hud)]).toEqual(['ended', addressOf(from)]);
  expect(await sim.verify('fights', id)).toMatchObject({ holds: true });
  expect(region.chat.filter(({ text }) => text.includes(`${ZOE} rolls Hack and Slash`))).toHaveLength(1);
  // Once for each HUD. The Stone takes its key from the HUD that rezzed it.
  expect(region.http.log.filter(({ url }) => url.endsWith('/claim'))).toHaveLength(2);
});

test('a move that is called off loses no click, and no script has learned the other address', async () => {
  const { sim, region, ann, zoe } = await fightOn('node', 'staying');
  await sim.must('PUT', '/moved', { address: addressOf('workerd'), hold: true });
  await zoe.click(/damage/i);
  await sim.must('DELETE', '/moved');
  await region.run(15);
  await zoe.click(/guard/i);
  expect((await ann.sheet()).hp).toBe(14);
  expect(region.http.log.filter(({ url }) => !url.startsWith(addressOf('node')))).toEqual([]);
});

test.each([
  '',
  'example.org',
  'ftp://example.org',
  'https://example.org/?a',
  'https://a:b@example.org',
  'https://a.org/"',
])('scripts are neither given nor sent to "%s"', async (address) => {
  await servers.node.ask('POST', '/api/sims', { id: 'picky', name: 'Picky' });
  for (const { status, body } of [
    await servers.node.ask('PUT', '/api/sims/picky/moved', { address }),
    await servers.node.ask('GET', `/api/sims/picky/scripts?${new URLSearchParams({ address })}`),
  ])
    expect([status, body.message]).toEqual([400, expect.stringMatching(/^address: /)]);
});
