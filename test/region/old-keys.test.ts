/** A sim of 0.2.0, whose enrollment key is in every HUD, gets its new giver. */
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { putOnHud, setOutGiver } from '../../demo/giver.ts';
import { blueprints, Region } from '../../simulated-region/index.ts';
import { readScripts } from '../../src/hosts/node/scripts.ts';
import { scratch } from '../hosts/hosts.ts';
import { staffRequest } from '../support/client.ts';
import { Device, TestSim, testServer } from '../support/sim.ts';
import { wearNow } from './scene.ts';

const pathOf = (name) => fileURLToPath(new URL(`../fixtures/0.2.0/${name}`, import.meta.url));
const old = readScripts(pathOf('lsl'));
const filledIn = (name) => new RegExp(`string ${name} = "(.*)";`).exec(old['obelisk-link.lsl'])[1];
const leaked = { key: filledIn('ENROLL_KEY'), secret: filledIn('ENROLL_SECRET') };

async function upgraded(data = undefined) {
  const { now: start } = JSON.parse(readFileSync(pathOf('release.json'), 'utf8'));
  const region = new Region({ mode: 'second-life', start, name: 'Mhirdrun', fetch: (request) => sim.fetch(request) });
  const server = await testServer({ data, clock: Object.defineProperty({}, 'now', { get: region.now, set() {} }) });
  await server.fetch(
    staffRequest(server.token, 'POST', '/api/sims/import', readFileSync(pathOf('sim.ndjson'), 'utf8')),
  );
  const sim = Object.assign(new TestSim(server, 'test'), { enrollKey: leaked });
  return { region, sim };
}

test("old HUDs play on, and a thief's key does no more harm once the giver has called in", async () => {
  const { region, sim } = await upgraded();
  await sim.must('PATCH', '/settings', { gifts: true, approveCharacters: false });
  await sim.must('PUT', '/catalog/items/locket', { name: 'Locket' });
  const [ann, eve] = ['Ann', 'Eve'].map((name) => region.addAvatar(name));
  const make = ({ key }, name) =>
    sim.must('POST', '/characters', { avatar: key, name, coins: 9, items: { locket: 2 } });
  const [hers, thiefs] = [await make(ann, 'Annika'), await make(eve, 'Evelina')];
  for (const avatar of [ann, eve]) await avatar.wear(blueprints(old).hud);
  const thief = await new Device(sim, ann.key, [128, 128, 22]).enroll('hud');
  expect(await thief.raw({ command: 'drop', item: 'locket', count: 1, sure: true })).toMatchObject({ ok: true });
  expect(await sim.get('/givers')).toEqual({ givers: [], exposedKeys: 1 });

  // A move to another server asks for this, to call the copy with.
  expect(await sim.get('/scripts/key')).toEqual({ enrollKey: leaked });

  const objects = blueprints((await sim.get('/scripts')).scripts);
  const asGiver = await thief.raw({ seen: '' }, { route: 'report', key: leaked });
  expect([asGiver.error, (await sim.get('/givers')).exposedKeys]).toEqual(['wrong-key', 1]);
  await setOutGiver(region, objects.giver);
  expect((await sim.get('/givers')).exposedKeys).toBe(0);
  expect(await thief.raw({ kind: 'hud' }, { route: 'enroll', key: leaked })).toMatchObject({ error: 'revoked-key' });
  for (const body of [
    { command: 'give', target: thiefs.id, coins: 9 },
    { command: 'drop', item: 'locket', count: 1, sure: true },
    { command: 'delete-character', character: hers.id, name: 'Annika', sure: true },
    { command: 'type', text: 'give evelina 9' },
  ])
    expect(await thief.raw(body), body.command).toMatchObject({ error: 'not-allowed' });
  await ann.say('/7 d6');
  expect(ann.heard().join()).toContain('Annika rolls 1d6');

  await ann.take();
  await putOnHud(ann, objects.hud);
  expect(await thief.raw({ command: 'sync' })).toMatchObject({ error: 'revoked-key' });
  await ann.say('/7 give evelina 2');
  await eve.click('Accept');
  expect(await sim.get(`/characters/${hers.id}`)).toMatchObject({ coins: 7, items: { locket: 1 } });
});

test('a backup from before the giver gives a thief nothing back, even after a power cut', async () => {
  const [data, afterCut] = [scratch(), scratch()];
  const { region, sim } = await upgraded(data);
  await sim.must('PATCH', '/settings', { approveCharacters: false });
  await sim.must('PUT', '/catalog/items/locket', { name: 'Locket' });
  const ann = region.addAvatar('Ann');
  await sim.must('POST', '/characters', { avatar: ann.key, name: 'Annika', items: { locket: 2 } });
  const thief = await new Device(sim, ann.key, [128, 128, 22]).enroll('hud');
  const objects = blueprints((await sim.get('/scripts')).scripts);
  const { host, token, clock } = sim.server;
  const backup = await (await host.fetch(staffRequest(token, 'GET', '/api/sims/test/export'))).text();
  await region.run(60);
  await setOutGiver(region, objects.giver);

  // All that outlives the cut is the notes.
  cpSync(join(data, 'notes'), join(afterCut, 'notes'), { recursive: true });
  host.close();
  sim.server = await testServer({ data: afterCut, clock });
  onTestFinished(sim.server.host.close);
  expect((await sim.server.fetch(staffRequest(token, 'POST', '/api/sims/import', backup))).status).toBe(201);
  expect
    .soft(await thief.raw({ kind: 'hud' }, { route: 'enroll', key: leaked }))
    .toMatchObject({ error: 'revoked-key' });
  const drop = { command: 'drop', item: 'locket', count: 1, sure: true };
  expect(await thief.raw(drop)).toMatchObject({ error: 'not-allowed' });
});

test("a fight round an old Stone goes on when the giver is replaced, and the Stone's owner changes HUD", async () => {
  const { region, sim } = await upgraded();
  await sim.must('PATCH', '/settings', { approveCharacters: false });
  const [ann, bob, cid] = ['Ann', 'Bob', 'Cid'].map((name) => region.addAvatar(name));
  const oldGiver = await setOutGiver(region, blueprints(old).giver);
  for (const [avatar, name] of [
    [ann, 'Annika'],
    [bob, 'Bertram'],
  ]) {
    await sim.must('POST', '/characters', { avatar: avatar.key, name, maxHp: 20 });
    await avatar.wear(blueprints(old).hud);
    await avatar.say('/me arrives.');
  }
  await bob.say('/7 sheet');
  await sim.must('POST', '/practice/dice', { faces: [1, 1] });
  for (const [avatar, typed] of [
    [ann, 'attack bertram'],
    [ann, 'place stone'],
    [bob, 'ready'],
    [ann, 'start'],
  ])
    await avatar.say(`/7 ${typed}`);
  expect(region.find('Obelisk Stone')).toBeDefined();

  const giver = await setOutGiver(region, blueprints((await sim.get('/scripts')).scripts).giver);
  await wearNow(cid, oldGiver);
  expect(cid.heard().join()).toContain('Get a new HUD from the giver');
  await ann.take();
  await wearNow(ann, giver);
  await region.until(() => ann.chat.some(({ text }) => text.includes('If this is a Stone, just delete it')), 100);
  // Her old HUD had said that it had the fight's opening.
  expect(ann.chat.filter(({ text }) => text.includes('Annika attacks Bertram'))).toHaveLength(1);
  for (const avatar of [ann, bob]) avatar.heard();
  await bob.say('/7 pass');
  await region.until(() => /your turn/i.test(ann.hud.hover), 2);
  await ann.say('/7 pass');
  await region.run(70);
  for (const avatar of [ann, bob])
    expect(
      avatar
        .heard()
        .join()
        .match(/\w+ passes/g),
    ).toEqual(['Bertram passes', 'Annika passes']);
});
