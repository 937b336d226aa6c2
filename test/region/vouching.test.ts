/** How a HUD gets its key, and how nobody else gets it. */
import { describe, expect, test } from 'vitest';
import { putOnHud } from '../../demo/giver.ts';
import { MEMORY_LIMIT, MODES } from '../../simulated-region/index.ts';
import { ADDRESS, FALSE_GIVER, forged, gift, keyOf } from './hostile.ts';
import { fighter, isPainted, open, wearNow } from './scene.ts';

const keysOf = async (venue, { key }) =>
  (await venue.staff('GET', `/keys?q=${key}`)).items.filter(({ revokedAt }) => revokedAt === null);

describe.each(MODES)('in %s', (mode) => {
  test('only the giver holds the enrollment key', async () => {
    const venue = await open(mode);
    const { enrollKey, scripts } = await venue.staff('GET', '/scripts');
    const holding = Object.keys(scripts).filter((name) => scripts[name].includes(enrollKey.secret));
    expect(holding).toEqual(['obelisk-giver.lsl']);
    const ann = venue.region.addAvatar('Ann');
    await ann.touch(venue.giver);
    await ann.click('Get a copy');
    expect(ann.inventory.flatMap(({ scripts }) => scripts.map(({ name }) => name))).toEqual(
      ['link', 'show', 'hud', 'titler'].map((job) => `obelisk-${job}.lsl`),
    );
  });

  test('Wear now asks only to attach, and its one sync paints the face', async () => {
    const venue = await open(mode);
    const ann = venue.region.addAvatar('Ann Smith');
    await wearNow(ann, venue.giver);
    expect(ann.hud.requests.map(({ json }) => json)).toMatchObject([{ kind: 'hud' }, { command: 'sync', face: true }]);
    expect([isPainted(ann), ann.dialogs]).toEqual([true, []]);
    expect(await keysOf(venue, ann)).toMatchObject([{ kind: 'hud', username: 'ann.smith' }]);
  });

  test('Wear now works once the giver has changed hands, for a visitor and for its new owner', async () => {
    const venue = await open(mode);
    const { region, giver } = venue;
    const [heir, ann] = [region.addAvatar('Heir'), region.addAvatar('Ann')];
    const builder = giver.owner;
    await builder.teleport([1, 1, 22], region.name);
    giver.takeOut('Obelisk HUD');
    await giver.putIn(await builder.take(await builder.wear(venue.objects.hud)));
    const handed = await heir.rez(builder.give(await builder.take(giver), heir));
    for (const avatar of [ann, heir]) {
      await wearNow(avatar, handed);
      await avatar.say('/7 help');
      expect(avatar.hud.requests.at(-1)).toMatchObject({ json: { text: 'help' }, response: { status: 200 } });
    }
    await ann.touch(handed);
    await ann.click('Wear now');
    await region.run(70);
    expect(region.find('Obelisk HUD')).toBeUndefined();
  });

  test('a HUD that finds no room on its wearer says so, and deletes itself', async () => {
    const venue = await open(mode);
    const ann = venue.region.addAvatar('Ann');
    await venue.region.together(() => {
      for (let worn = 0; worn < 38; worn++) ann.wear({ name: 'Ring', scripts: {} });
    });
    await wearNow(ann, venue.giver);
    expect(venue.region.find('Obelisk HUD').owner).toBe(ann);
    await venue.region.run(15);
    expect([venue.region.find('Obelisk HUD'), ann.heard().at(-1)]).toEqual([
      undefined,
      expect.stringContaining('Take something off'),
    ]);
  });

  test.each(['hud', 'stone'])("a gift gets no %s's key unless its owner says Yes", async (kind) => {
    const venue = await open(mode);
    const ann = venue.region.addAvatar('Ann');
    const thing = await (kind === 'hud' ? ann.wear(gift({ kind })) : ann.rez(gift({ kind })));
    await venue.region.run(20);
    expect(ann.dialog.text).toContain('rob or delete your characters');
    await ann.click('No');
    await venue.region.run(20);
    expect([keyOf(thing), await keysOf(venue, ann), ann.dialogs]).toEqual([undefined, [], []]);

    await ann.take(thing);
    const again = await (kind === 'hud' ? ann.wear(gift({ kind })) : ann.rez(gift({ kind })));
    await ann.click('Yes');
    expect(keyOf(again).key).toContain(kind);
  });

  test.each([
    ['as it hears the HUD ask', { asks: 'listen(integer c, string n, key k, string t) { ask(); }' }],
    ['before the HUD does', {}],
  ])('a gift that asks %s does not get the Yes that was meant for the HUD', async (_, how) => {
    const venue = await open(mode);
    const ann = venue.region.addAvatar('Ann');
    const thing = await ann.wear(gift(how));
    await ann.wear(venue.objects.hud);
    if (ann.dialog) await ann.click('Yes');
    await venue.region.run(20);
    expect([keyOf(thing), await keysOf(venue, ann)]).toEqual([undefined, []]);
    expect(ann.heard().join()).toContain('Two of your things asked to play as you');

    await ann.take(ann.attachments[1]);
    await wearNow(ann, venue.giver);
    await venue.region.run(20);
    expect([keyOf(thing), await keysOf(venue, ann)]).toMatchObject([undefined, [{ kind: 'hud' }]]);
  });

  test("a thief's own Yes, key and proof are good for the thief alone, and name nobody else", async () => {
    const venue = await open(mode);
    const ann = await fighter(venue, 'Ann', { coins: 9 });
    await venue.staff('POST', '/characters/import', 'avatar,name\nrich.heir,Heiress');
    const eve = venue.region.addAvatar('Eve');
    await eve.wear(gift({ asks: 'touch_start(integer n) { ask(); llSetTimerEvent(0.0); }' }));
    await eve.touch();
    await eve.click('Yes');
    const claim = { route: 'claim', key: { key: 'none', secret: '' }, name: 'Rich Heir' };
    const body = { kind: 'hud', proof: "a thief's proof, which is long enough" };
    expect(await forged(venue, { ...claim, body, owner: ann.avatar.key })).toMatchObject({ error: 'not-allowed' });
    const key = await forged(venue, { ...claim, body, owner: eve.key });
    expect(await keysOf(venue, eve)).toMatchObject([{ id: key.key, username: 'eve' }]);

    const asAnn = { key, owner: ann.avatar.key };
    expect(await forged(venue, { ...asAnn, body: { command: 'sync' } })).toMatchObject({ error: 'wrong-owner' });
    for (const route of ['enroll', 'report'])
      expect(await forged(venue, { key, owner: eve.key, route, body: { kind: 'hud' } })).toMatchObject({
        error: 'wrong-key',
      });
  });

  test('a false giver neither steers a HUD elsewhere nor keeps it from its key', async () => {
    const venue = await open(mode);
    const { region } = venue;
    await region.addAvatar('Eve').rez(FALSE_GIVER);
    const ann = region.addAvatar('Ann');
    region.instantly(() => ann.wear(venue.objects.hud));
    await region.run(20);
    region.instantly(() => ann.click('Yes'));
    await region.until(() => isPainted(ann), 5);
    await region.run(60);
    expect(new Set(ann.hud.requests.map(({ url }) => new URL(url).origin))).toEqual(new Set([ADDRESS]));
    expect(ann.hud.requests.filter(({ fate }) => fate === 'throttled')).toEqual([]);
    expect(ann.hud.requests.length).toBeLessThan(85 / 2 + 5);
  });

  test('the key that a HUD got while its builder wore it is revoked once that HUD is in the giver', async () => {
    const venue = await open(mode);
    const { region, giver } = venue;
    await giver.owner.teleport([1, 1, 22], region.name);
    const hud = await putOnHud(giver.owner, venue.objects.hud);
    const asBuilder = { key: keyOf(hud), owner: giver.owner.key, body: { command: 'sync' } };
    expect(await forged(venue, asBuilder)).toMatchObject({ ok: true });
    await region.act(() => giver.takeOut('Obelisk HUD'));
    await giver.putIn(await giver.owner.take(hud));
    expect(await forged(venue, asBuilder)).toMatchObject({ error: 'revoked-key' });
  });

  test.each([
    ['copies that they kept', (avatar, { objects }) => avatar.wear(objects.hud)],
    ['Wear now', (avatar, { giver }) => avatar.touch(giver)],
  ])('forty who arrive at once are all served, by %s', async (_, begin) => {
    const venue = await open(mode);
    const { region, giver } = venue;
    const crowd = Array.from({ length: 40 }, (_, n) => region.addAvatar(`Guest${n}`));
    region.instantly(() => crowd.map((avatar) => begin(avatar, venue)));
    for (let second = 0; second < 60 && !crowd.every(isPainted); second++) {
      await region.run(1);
      region.instantly(() => {
        for (const avatar of crowd) {
          if (avatar.dialog) avatar.click(/^(Yes|Wear now)$/);
          if (avatar.questions.length > 0) avatar.permit();
        }
      });
    }
    expect(crowd.filter(isPainted)).toHaveLength(40);
    expect(giver.requests.filter(({ fate }) => fate === 'throttled')).toEqual([]);
  });

  test('forty who all say Yes at once have their keys in five seconds, in a full region', async () => {
    const venue = await open(mode);
    const { region, giver } = venue;
    const crowd = Array.from({ length: 100 }, (_, n) => region.addAvatar(`Guest${n}`, [200.5, 200.5, 3000.5])).slice(
      60,
    );
    region.instantly(() => crowd.map((avatar) => avatar.wear(venue.objects.hud)));
    await region.until(() => crowd.every(({ dialog }) => dialog));
    await region.run(2);
    region.instantly(() => crowd.map((avatar) => avatar.click('Yes')));
    await region.until(() => crowd.every(isPainted), 5);
    expect(giver.requests.filter(({ fate }) => fate === 'throttled')).toEqual([]);
    expect(giver.scripts[0].estimatedPeakBytes).toBeLessThan(MEMORY_LIMIT * 0.85);
  });

  test('a vouch outlasts a lost report and a lost reply, and makes one key', async () => {
    const venue = await open(mode);
    const ann = venue.region.addAvatar('Ann');
    await ann.wear(venue.objects.hud);
    venue.region.http.loseRequest({ command: 'report' });
    venue.region.http.loseReply({ command: 'report' });
    await ann.click('Yes');
    await venue.region.until(() => isPainted(ann), 30);
    expect(await keysOf(venue, ann)).toHaveLength(1);
  });

  test('a HUD with no giver in its region says where to go, and asks by itself when it gets there', async () => {
    const venue = await open(mode);
    const ann = venue.region.addAvatar('Ann');
    await ann.teleport([1, 1, 22], 'The Mall');
    await ann.wear(venue.objects.hud);
    await venue.region.run(600);
    expect(ann.heard()).toEqual([expect.stringContaining('there is none here. Wear it in The Vale.')]);
    expect(ann.hud.requests).toHaveLength(1);
    await ann.teleport([1, 1, 22], 'The Vale');
    await ann.click('Yes');
    expect(isPainted(ann)).toBe(true);
  });
});

test('with an Experience, each arrival in it who wears no HUD gets one, with no prompt', async () => {
  const venue = await open('second-life');
  const { region, objects } = venue;
  const experience = (await venue.staff('GET', '/scripts')).scripts['obelisk-experience.lsl'];
  const withIt = (object) => ({ ...object, scripts: { ...object.scripts, experience } });
  const [ann, bob, cid] = ['Ann', 'Bob', 'Cid'].map((name) => region.addAvatar(name));
  for (const avatar of [ann, bob]) avatar.inExperience = true;
  await putOnHud(bob, objects.hud);
  await venue.giver.owner.take(venue.giver);
  await cid.rez({ ...withIt(objects.giver), inventory: [withIt(objects.hud)] });
  await region.run(60);
  expect([ann, bob, cid].map(({ attachments }) => attachments.length)).toEqual([1, 1, 0]);
  expect([isPainted(ann), ann.questions, ann.dialogs, region.find('Obelisk HUD')]).toEqual([true, [], [], undefined]);
});
