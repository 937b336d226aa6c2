/** Players who are careless or mean harm at the giver, and a giver or a server that changes under them. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { staffRequest } from '../support/client.ts';
import { testServer } from '../support/sim.ts';
import { ADDRESS, forged, GIVER_CHANNEL, gift, keyOf } from './hostile.ts';
import { fighter, isPainted, open, wearNow } from './scene.ts';

const mode = 'second-life';
const HERE = [128, 128, 22];
const said = (avatar) => avatar.heard().join('\n');
const placeOf = async (venue, { avatar }) =>
  (await venue.staff('GET', '/here')).items.find((one) => one.avatar === avatar.key);

function openOnDisk() {
  const data = mkdtempSync(join(tmpdir(), 'obelisk-giver-'));
  onTestFinished(() => rmSync(data, { recursive: true }));
  return open(mode, { data });
}

function giverIn(venue, region) {
  const builder = venue.region.addAvatar('Second Builder');
  builder.place = { region, position: HERE };
  return builder.rez(venue.objects.giver);
}

test('someone who says No to their own HUD is told how to be asked again', async () => {
  const venue = await open(mode);
  const ann = venue.region.addAvatar('Ann');
  await ann.wear(venue.objects.hud);
  await ann.click('No');
  expect(said(ann)).toContain('take it off and put it on again');
  await ann.wear(await ann.take());
  await ann.click('Yes');
  expect(isPainted(ann)).toBe(true);
});

test('a newcomer whose name the giver could not read gets a key only once it can', async () => {
  const venue = await open(mode);
  const ann = venue.region.addAvatar('Ann');
  const { name } = ann;
  await ann.wear(venue.objects.hud);
  ann.name = '';
  await ann.click('Yes');
  await venue.region.run(90);
  expect(isPainted(ann)).toBe(false);
  ann.name = name;
  await ann.touch();
  await ann.click('Yes');
  expect(isPainted(ann)).toBe(true);
  expect(await venue.staff('GET', `/people/${ann.key}`)).toMatchObject({ username: 'ann' });
});

test('a gift that was refused, and keeps asking, does not keep the HUD from its key', async () => {
  const venue = await open(mode);
  const ann = venue.region.addAvatar('Ann');
  const nagging = 'on_rez(integer n) { ask(); } listen(integer c, string n, key k, string t) { ask(); }';
  const thing = await ann.wear(gift({ asks: nagging }));
  await ann.click('No');
  const hud = await ann.wear(venue.objects.hud);
  await ann.click('Yes');
  await venue.region.run(10);
  expect([keyOf(thing), keyOf(hud)?.key]).toEqual([undefined, expect.stringContaining('hud')]);
});

test('someone whose script asks without end does not keep others from a menu, a folder or a key', async () => {
  const venue = await open(mode);
  const { region, giver } = venue;
  const [eve, ann] = [region.addAvatar('Eve'), region.addAvatar('Ann')];
  const pest = `default {
    state_entry() { llSetTimerEvent(0.3); }
    timer() { llRegionSay(${GIVER_CHANNEL}, "vale hud ${'a'.repeat(32)}"); }
  }`;
  const step = (action, done) => {
    region.instantly(action);
    return region.until(done, 10);
  };
  await step(
    () => eve.wear({ name: 'Pest', scripts: { pest } }),
    () => eve.dialog,
  );
  await step(
    () => ann.touch(giver),
    () => ann.dialog,
  );
  await step(
    () => ann.click('Get a copy'),
    () => ann.inventory.length > 0,
  );
  await step(
    () => ann.wear(ann.inventory[0]),
    () => ann.dialog,
  );
  await step(
    () => ann.click('Yes'),
    () => isPainted(ann),
  );
});

test("a prop that a victim rezzes gets a key with no question, and it plays none of the victim's commands", async () => {
  const venue = await open(mode);
  const [ann, eve] = [await fighter(venue, 'Ann', { coins: 9 }), await fighter(venue, 'Eve')];
  const key = keyOf(await ann.avatar.rez(gift({ kind: 'prop' })));
  const asAnn = { key, owner: ann.avatar.key, at: HERE };
  for (const body of [
    { command: 'give', target: eve.id, coins: 9 },
    { command: 'type', text: 'give eve 9' },
    { command: 'delete-character', character: ann.id, name: 'Ann', sure: true },
  ])
    expect(await forged(venue, { ...asAnn, body: { ...body, actor: ann.avatar.key } })).toMatchObject({ ok: false });
  expect(await venue.staff('GET', `/characters/${ann.id}`)).toMatchObject({ coins: 9 });
});

test('a giver that is reset under its question leaves a HUD that says how to ask again', async () => {
  const venue = await open(mode);
  const ann = venue.region.addAvatar('Ann');
  await ann.wear(venue.objects.hud);
  await venue.giver.resetScripts();
  await ann.click('Yes');
  expect(said(ann)).toContain('touch the HUD to ask again');
  await ann.touch();
  await ann.click('Yes');
  expect(isPainted(ann)).toBe(true);
});

test('with two givers in a region one Yes makes one key, and either giver may be taken away', async () => {
  const venue = await open(mode);
  const { region, giver } = venue;
  giver.owner.place = { region: region.name, position: HERE };
  const second = await giver.owner.rez(venue.objects.giver);
  const [ann, bob] = [region.addAvatar('Ann'), region.addAvatar('Bob')];
  await ann.wear(venue.objects.hud);
  for (let left = 2; left > 0; left--) await ann.click('Yes');
  await wearNow(bob, second);
  expect([isPainted(ann), isPainted(bob), bob.dialogs]).toEqual([true, true, []]);
  expect((await venue.staff('GET', `/keys?q=${ann.key}`)).items).toHaveLength(1);
  await giver.owner.take(giver);
  await region.run(240);
  await venue.staff('POST', '/announcements', { text: 'Still here' });
  await region.until(() => ann.chat.at(-1)?.text.includes('Still here'), 5);
});

test('Wear now while the server is down paints the face when it is back, and blames no missing giver', async () => {
  const venue = await openOnDisk();
  const ann = venue.region.addAvatar('Ann');
  venue.stopServer();
  await wearNow(ann, venue.giver);
  venue.startServer();
  await venue.region.until(() => isPainted(ann), 30);
  expect(said(ann)).not.toContain('there is none here');
});

test('after a move, the giver and a HUD from it find the new server by themselves', async () => {
  const venue = await open(mode);
  const { region } = venue;
  const ann = await fighter(venue, 'Ann');
  const there = await testServer({ clock: Object.defineProperty({}, 'now', { get: region.now, set() {} }) });
  await venue.staff('PUT', '/moved', { address: 'https://new.example', hold: true });
  const bob = region.addAvatar('Bob');
  await wearNow(bob, venue.giver);
  await there.fetch(staffRequest(there.token, 'POST', '/api/sims/import', await venue.exported()));
  const old = venue.fetch.bind(venue);
  venue.fetch = (request) => (request.url.startsWith(ADDRESS) ? old(request) : there.fetch(request));
  await venue.staff('PUT', '/moved', { address: 'https://new.example' });
  await region.until(() => isPainted(bob), 60);
  await there.fetch(staffRequest(there.token, 'POST', '/api/sims/vale/announcements', { text: 'We have moved' }));
  await region.until(() => ann.avatar.chat.at(-1)?.text.includes('We have moved'), 5);
});

test('after a restore, those who came since the backup get a new key, with no new HUD', async () => {
  const venue = await open(mode);
  const file = await venue.exported();
  const [ann, bob] = [venue.region.addAvatar('Ann'), (await venue.arrive('Bob')).avatar];
  await wearNow(ann, venue.giver);
  await venue.restore(file);
  for (const avatar of [ann, bob]) await avatar.say('/7 help');
  await bob.click('Yes');
  for (const { hud } of [ann, bob])
    expect(hud.requests.at(-1)).toMatchObject({ json: { text: 'help' }, response: { status: 200 } });
});

test('a banned avatar gets no key, and an erased one is not kept for standing there', async () => {
  const venue = await open(mode);
  const [ann, eve] = [await fighter(venue, 'Ann'), await fighter(venue, 'Eve')];
  for (const { avatar } of [ann, eve]) await avatar.take();
  await venue.staff('PUT', `/people/${eve.avatar.key}/ban`, { reason: 'Griefing' });
  await wearNow(eve.avatar, venue.giver);
  expect([keyOf(eve.avatar.hud), said(eve.avatar)]).toEqual([undefined, expect.stringContaining('Griefing')]);

  await venue.staff('DELETE', `/people/${ann.avatar.key}`);
  await ann.avatar.moveTo([20, 20, 22]);
  await venue.region.run(10);
  await ann.avatar.teleport(HERE, 'The Mall');
  await venue.region.run(70);
  expect(await venue.exported()).not.toContain(ann.avatar.key);
});

test("erasing a giver's owner leaves no trace of them in the list of givers", async () => {
  const venue = await open(mode);
  const ann = await fighter(venue, 'Ann');
  const { owner } = venue.giver;
  await venue.staff('POST', '/characters', { avatar: owner.key, name: 'Olwen' });
  await owner.take(venue.giver);
  const givers = async () => (await venue.exported()).split('\n').find((line) => line.includes('"givers"'));
  expect(await givers()).toContain(owner.key);
  await venue.staff('DELETE', `/people/${owner.key}`);
  expect(await givers()).not.toContain(owner.key);
  expect(await venue.exported()).toContain(ann.avatar.key);
});

test.each([
  ['a giver', 3],
  ['no giver', 15],
])('someone who goes to a second region with %s is known to be there within %i s', async (giver, seconds) => {
  const venue = await open(mode);
  if (giver === 'a giver') await giverIn(venue, 'The Mall');
  const ann = await fighter(venue, 'Ann');
  venue.region.instantly(() => ann.avatar.teleport([50, 50, 22], 'The Mall'));
  await venue.region.run(seconds);
  expect(await placeOf(venue, ann)).toMatchObject({ region: 'The Mall', position: [50, 50, 22] });
});
