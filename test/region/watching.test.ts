/** The giver says who is where, and pokes those who have news. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MODES } from '../../simulated-region/index.ts';
import { forged, keyOf } from './hostile.ts';
import { duel, fighter, open, requests, startFight, told } from './scene.ts';

const HERE = [128, 128, 22];
const saying = (venue, { avatar }, claim, body = { command: 'sync' }) =>
  forged(venue, { key: keyOf(avatar.hud), owner: avatar.key, body, ...claim });
const placeOf = async (venue, { avatar }) =>
  (await venue.staff('GET', '/here')).items.find((one) => one.avatar === avatar.key);
const absent = async (venue) =>
  (await venue.staff('GET', '/queue')).items.filter(({ kind }) => kind === 'absent').map(({ id }) => id);

describe.each(MODES)('in %s', (mode) => {
  test('a sighting beats a claim to be within reach, or in another region', async () => {
    const venue = await open(mode);
    const [ann, eve] = [await fighter(venue, 'Ann'), await fighter(venue, 'Eve', {}, [20, 20, 22])];
    const attack = { command: 'attack', target: ann.id, posted: true };
    expect(await saying(venue, eve, { at: HERE }, attack)).toMatchObject({ error: 'too-far' });
    await saying(venue, eve, { region: 'The Mall' });
    expect(await placeOf(venue, eve)).toMatchObject({ region: 'The Vale', position: [20, 20, 22] });

    await eve.avatar.moveTo([121, 128, 22]);
    await venue.region.run(2);
    await eve.avatar.moveTo([127, 128, 22]);
    await venue.region.run(2);
    await saying(venue, eve, { at: [20, 20, 22] }, { command: 'sheet' });
    expect(await placeOf(venue, eve)).toMatchObject({ position: [127, 128, 22] });
    expect(await saying(venue, eve, { at: [20, 20, 22] }, attack)).toMatchObject({ ok: true });
  });

  test('someone who has left cannot claim to be here, and is believed as soon as they are back', async () => {
    const venue = await open(mode);
    const [ann, eve] = [await fighter(venue, 'Ann'), await fighter(venue, 'Eve')];
    await eve.avatar.take();
    await eve.avatar.teleport(HERE, 'The Mall');
    const key = keyOf(eve.avatar.inventory[0]);
    const attack = () =>
      forged(venue, {
        key,
        owner: eve.avatar.key,
        at: HERE,
        body: { command: 'attack', target: ann.id, posted: true },
      });
    await venue.region.run(65);
    expect([(await attack()).ok, await placeOf(venue, eve)]).toEqual([false, undefined]);
    await eve.avatar.teleport(HERE, 'The Vale');
    expect(await attack()).toMatchObject({ ok: true });
  });

  test('a fighter whom it has not seen for a minute is absent, though their HUD still calls', async () => {
    const { venue, region, bob } = await duel(mode);
    await bob.avatar.teleport(HERE, 'The Mall');
    await region.run(50);
    expect(await absent(venue)).toEqual([]);
    await region.run(15);
    expect(await absent(venue)).toEqual([bob.id]);
    await region.run(60);
    expect(await absent(venue)).toEqual([bob.id]);
    await bob.avatar.teleport(HERE, 'The Vale');
    expect(await absent(venue)).toEqual([]);
  });

  test("when it is taken away nobody is absent, play goes by the HUDs' word, and staff are told", async () => {
    const { venue, region, ann, eve } = await duel(mode);
    await eve.type(`pair ${(await venue.staff('POST', '/pairing')).code}`);
    const { owner } = venue.giver;
    await owner.take(venue.giver);
    await region.run(240);
    await ann.avatar.teleport([130, 130, 22]);
    expect([await absent(venue), (await placeOf(venue, ann)).position]).toEqual([[], [130, 130, 22]]);
    expect(told(eve).match(/The giver in The Vale is silent/g)).toHaveLength(1);
    expect((await venue.staff('GET', '/givers')).givers).toEqual([
      { region: 'The Vale', silentSince: expect.any(Number) },
    ]);
    owner.place = { region: region.name, position: HERE };
    await owner.rez(venue.giver);
    expect(told(eve)).toContain('The giver in The Vale is back.');
    expect((await venue.staff('GET', '/givers')).givers).toEqual([{ region: 'The Vale', silentSince: null }]);
  });

  test('a shop goes by the sighting too', async () => {
    const venue = await open(mode);
    const box = { region: 'The Vale', min: [120, 120, 0], max: [136, 136, 50] };
    await venue.staff('PUT', '/places/inn', { name: 'The Inn', ...box });
    await venue.staff('PUT', '/catalog/items/rope', { name: 'Rope' });
    await venue.staff('PUT', '/catalog/shops/store', {
      name: 'Store',
      place: 'inn',
      wares: [{ item: 'rope', price: 5 }],
    });
    const eve = await fighter(venue, 'Eve', { coins: 9 }, [20, 20, 22]);
    const buy = () => saying(venue, eve, { at: HERE }, { command: 'buy', shop: 'store', item: 'rope', count: 1 });
    expect(await buy()).toMatchObject({ ok: false });
    await eve.avatar.moveTo(HERE);
    await venue.region.run(2);
    expect(await buy()).toMatchObject({ ok: true });
  });

  test('an award or an announcement reaches an idle HUD within 5 s', async () => {
    const venue = await open(mode);
    const ann = await fighter(venue, 'Ann');
    for (let round = 0; round < 10; round++) {
      await venue.region.run(20 + round * 0.45);
      const text = `Round ${round}`;
      if (round % 2) await venue.staff('POST', '/announcements', { text });
      else await venue.staff('POST', '/awards', { characters: [ann.id], xp: 1, reason: text });
      await venue.region.until(() => ann.avatar.chat.at(-1).text.includes(text), 5);
    }
    const before = requests(ann).length;
    await venue.region.run(600);
    expect(requests(ann).length - before).toBeLessThanOrEqual(4);
  });
});

test('whoever was seen in a skybox at the lock has arrived late, whatever their HUD said', async () => {
  const venue = await open(MODES[0]);
  const [ann, al, bob] = [await fighter(venue, 'Ann'), await fighter(venue, 'Al'), await fighter(venue, 'Bob')];
  const [eve, kit] = [await fighter(venue, 'Eve', {}, [128, 128, 900]), await fighter(venue, 'Kit')];
  const abe = await fighter(venue, 'Abe');
  await saying(venue, eve, { at: HERE }, { command: 'sheet' });
  await startFight(venue, [ann, al, abe], [bob]);
  await eve.avatar.moveTo(HERE);
  await venue.region.run(5);
  const joining = { command: 'join-the-fray', side: 'defenders', posted: true };
  expect(await saying(venue, eve, { at: HERE }, joining)).toMatchObject({ error: 'arrived-late' });
  expect(await saying(venue, kit, { at: HERE }, joining)).toEqual(expect.objectContaining({ ok: true }));
});

test('a restart of the server leaves no moment in which a claim is believed', async () => {
  const data = mkdtempSync(join(tmpdir(), 'obelisk-watch-'));
  onTestFinished(() => rmSync(data, { recursive: true }));
  const venue = await open('second-life', { data });
  const eve = await fighter(venue, 'Eve', {}, [20, 20, 22]);
  venue.stopServer();
  venue.startServer();
  await saying(venue, eve, { at: HERE });
  expect(await placeOf(venue, eve)).toMatchObject({ position: [20, 20, 22] });
});

test('idle reports write nothing, and nothing is stored of a visitor with no HUD', async () => {
  const venue = await open('second-life');
  const ann = await fighter(venue, 'Ann');
  await ann.avatar.take();
  const sim = venue.sim();
  const [{ revision }, reports] = [sim.sql, venue.giver.requests.length];
  const visitor = venue.region.addAvatar('Visitor');
  for (const x of [10, 50, 90]) await visitor.moveTo([x, 10, 22]);
  await venue.region.run(100);
  expect(venue.giver.requests.length - reports).toBeGreaterThan(25);
  expect(sim.sql.revision).toBe(revision);
  expect(sim.witness.seenAt(sim, ann.avatar.key)).toEqual({ region: 'The Vale', x: 128, y: 128, z: 22 });
  await visitor.teleport(HERE, 'The Mall');
  await venue.region.run(5);
  expect(sim.witness.seenAt(sim, visitor.key)).toBeUndefined();
});

test('a giver in an empty region calls twice a minute, and one that is refused says why', async () => {
  const venue = await open('second-life');
  await venue.region.run(600);
  expect(venue.giver.requests).toHaveLength(21);
  const { enrollKey } = await venue.staff('GET', '/scripts');
  await venue.staff('POST', `/keys/${enrollKey.key}/revoke`, {});
  await venue.region.run(30);
  expect(venue.giver.hover).toContain('Staff have revoked this key. Give this giver the obelisk-giver');
});
