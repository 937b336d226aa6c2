// A whole fight by the real scripts, in a simulated region, against a server that is running. For try-install.js.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** `root` is the copy of Obelisk whose simulated region is used. */
export async function duel(root, url, token) {
  const load = (path) => import(pathToFileURL(join(root, 'dist', path)));
  const { blueprints, Region } = await load('simulated-region/index.js');
  const { Player } = await load('demo/player.js');
  const { putOnHud, setOutGiver } = await load('demo/giver.js');
  async function staff(method, path, body) {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(`${url}/api/sims${path}`, { method, headers, body: JSON.stringify(body) });
    const reply = await response.json();
    assert.ok(response.ok, reply.message);
    return reply;
  }
  const dice = (...faces) => staff('POST', '/duel/practice/dice', { faces });

  await staff('POST', '', { id: 'duel', name: 'Duel', practice: true });
  // The region's clock runs faster than the server's, and signatures allow five minutes either way.
  const region = new Region({ mode: 'second-life', start: Math.floor(Date.now() / 1000 - 100) * 1000, fetch });
  const { hud, giver } = blueprints((await staff('GET', '/duel/scripts')).scripts);
  await setOutGiver(region, giver);
  const [ann, bob] = ['Ann', 'Bob'].map((name) => new Player(name, region.addAvatar(name)));
  for (const player of [ann, bob]) {
    await staff('POST', '/duel/characters', { avatar: player.avatar.key, name: player.name, maxHp: 20, grit: '1d8' });
    await putOnHud(player.avatar, hud);
    await player.post('glares.');
  }
  await region.run(61);
  await dice(1, 1);
  await ann.type('attack Bob');
  await bob.type('ready');
  await ann.type('start');
  await dice(5, 5, 6);
  await bob.type('hack and slash Ann');
  await bob.click(/damage/i, /guard/i);
  await dice(6, 6);
  await ann.type('run away');

  const chat = region.chat.map(({ text }) => text).join('\n');
  assert.match(chat, /Ann takes 6 damage/);
  assert.equal((await staff('GET', '/duel/fights')).items[0].phase, 'ended', chat);
}
