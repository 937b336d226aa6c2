/** Whatever goes wrong between a click and the server, the move is played once and its lines are said once. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { putOnHud } from '../../demo/giver.ts';
import { MODES } from '../../simulated-region/index.ts';
import { duel, fighter, fightIn, heard, open, requests, sheetOf, told } from './scene.ts';

const ROLL = 'Ann rolls Hack and Slash against Bob: 2d6 [4, 3] +2 STR = 9. A hit, at a cost.';
const BLOW = [
  ROLL,
  "Ann is vulnerable. Damage: 1d6 [5] = 5. Bob takes 5 damage (15/20 HP). Round 2: it is Bob's turn.",
];

async function aim({ venue, ann }) {
  await venue.loadDice(4, 3, 5);
  await ann.menu();
}

/** Long enough for every resend and poll to have come and gone. */
const calm = ({ region }) => region.run(130);

async function expectOneBlow(scene) {
  await calm(scene);
  expect(heard(scene.eve)).toEqual(BLOW);
  expect(heard(scene.bob)).toEqual(BLOW);
  expect((await sheetOf(scene.venue, scene.bob)).hp).toBe(15);
}

const CLICK = { command: 'click' };
const MISHAPS = {
  'a lost reply': ({ region }) => region.http.loseReply(CLICK),
  'a lost request': ({ region }) => region.http.loseRequest(CLICK),
  'a doubled request': ({ region }) => region.http.doubleRequest(CLICK),
  'a reply that comes after its resend': ({ region }) => region.http.delayReply(20, CLICK),
  "the grid's throttle": ({ region }) => region.http.throttle(25),
  "a proxy's 502": ({ region }) => region.http.failWith(502, { ...CLICK, times: 2 }),
  'a teleport with the reply on its way': ({ region, ann }) =>
    region.after(0.15, () => ann.avatar.teleport([130, 128, 22])),
  'logging in again with the reply on its way': ({ region, ann }) => region.after(0.15, () => ann.avatar.relog()),
};

describe.each(MODES)('in %s', (mode) => {
  test.each(Object.keys(MISHAPS))('a blow lands once through %s', async (mishap) => {
    const scene = await duel(mode);
    await aim(scene);
    for (const label of ['Hack and Slash', 'Deal damage']) {
      MISHAPS[mishap](scene);
      await scene.ann.click(label);
      await scene.region.run(60);
    }
    await expectOneBlow(scene);
    if (mishap !== 'a doubled request') expect(requests(scene.ann, 'click').length).toBeGreaterThan(4);
  });

  test("a blow lands once through the server's 429", async () => {
    const scene = await duel(mode);
    await aim(scene);
    await scene.venue.staff('PATCH', '/settings', { requestsPerMinute: 1 });
    await scene.ann.click('Hack and Slash');
    await scene.ann.click('Deal damage');
    expect(requests(scene.ann, 'click').at(-1).response.status).toBe(429);
    await expectOneBlow(scene);
  });

  test('a prompt outlives a restart of the server, and a click made meanwhile counts', async () => {
    const data = mkdtempSync(join(tmpdir(), 'obelisk-region-'));
    onTestFinished(() => rmSync(data, { recursive: true }));
    const scene = await duel(mode, { data });
    await aim(scene);
    await scene.ann.click('Hack and Slash');
    scene.venue.stopServer();
    await scene.ann.click('Deal damage');
    await scene.region.run(30);
    expect(told(scene.ann)).toContain('Still trying');
    scene.venue.startServer();
    await expectOneBlow(scene);
  });

  test('a HUD taken off and put on again in the middle of a move shows the question, and repeats nothing', async () => {
    const scene = await duel(mode);
    await aim(scene);
    await scene.ann.click('Hack and Slash');
    const { avatar } = scene.ann;
    await avatar.wear(await avatar.take());
    await scene.ann.menu('Deal damage');
    await expectOneBlow(scene);
  });

  test('a new copy of the HUD carries on, and says nothing aloud again', async () => {
    const scene = await duel(mode);
    await aim(scene);
    await scene.ann.click('Hack and Slash');
    await scene.ann.avatar.take();
    await putOnHud(scene.ann.avatar, scene.venue.objects.hud);
    await scene.ann.menu('Deal damage');
    await expectOneBlow(scene);
  });

  test('a second HUD is warned of, and does not repeat what the first says', async () => {
    const scene = await duel(mode);
    await putOnHud(scene.ann.avatar, scene.venue.objects.hud);
    expect(told(scene.ann)).toContain('You are wearing two Obelisk HUDs');
    await aim(scene);
    await scene.ann.click('Hack and Slash', 'Deal damage');
    await expectOneBlow(scene);
  });

  test('what is typed to two HUDs is rolled once each time, and again on a HUD put on later', async () => {
    const { venue, ann, eve } = await duel(mode);
    const rolls = () => told(eve).match(/Ann rolls 1d20/g).length;
    const second = await ann.avatar.wear(ann.avatar.give(ann.avatar.hud, ann.avatar));
    for (const _ of [1, 2]) await ann.type('roll d20');
    expect(rolls()).toBe(2);
    await ann.avatar.take(second);
    await ann.type('roll d20');
    await ann.avatar.take();
    await putOnHud(ann.avatar, venue.objects.hud);
    await ann.type('roll d20');
    expect(rolls()).toBe(2);
  });

  test('one HUD plays each of two like rolls that waited through a log-in', async () => {
    const { region, ann, eve } = await duel(mode);
    await ann.type('roll d20');
    region.http.goDown();
    for (const _ of [1, 2]) await ann.type('roll d20');
    await region.run(20);
    await ann.avatar.relog();
    region.http.comeUp();
    await calm({ region });
    expect(told(eve).match(/Ann rolls 1d20/g)).toHaveLength(3);
  });

  test('a second HUD whose request is slow does not roll again', async () => {
    const { region, ann, eve } = await duel(mode);
    await ann.avatar.wear(ann.avatar.give(ann.avatar.hud, ann.avatar));
    region.http.loseRequest({ command: 'type' });
    await ann.type('roll d20');
    await calm({ region });
    expect(told(eve).match(/Ann rolls 1d20/g)).toHaveLength(1);
  });

  test('two HUDs that share a key say and tell each line once', async () => {
    const { venue, region, ann, eve } = await duel(mode);
    await ann.avatar.wear(ann.avatar.give(ann.avatar.hud, ann.avatar));
    heard(ann);
    await ann.menu('Cog', 'Sheet');
    await ann.menu('Pass');
    await venue.staff('POST', '/transfers', { holder: ann.id, coins: 3, reason: 'A prize' });
    await region.run(200);
    const lines = heard(ann);
    expect(lines.join()).toContain('A prize');
    expect(lines).toEqual([...new Set(lines)]);
    expect(told(eve).match(/Ann passes/g)).toHaveLength(1);
  });

  test('a HUD that comes back tells what its wearer missed before it says what is new', async () => {
    const { venue, region, ann, bob, eve } = await duel(mode);
    const huds = [];
    for (const { avatar } of [ann, bob, eve]) huds.push(await avatar.take());
    await venue.staff('POST', '/transfers', { holder: ann.id, coins: 3, reason: 'A prize' });
    await venue.staff('POST', `/fights/${(await fightIn(venue)).id}/commands`, { command: 'skip', reason: 'Away' });
    await region.run(2);
    await ann.avatar.wear(huds[0]);
    expect(told(ann)).toMatch(/A prize.*skipped/s);
  });

  test('whoever had their HUD off is shown their turn when it is back on', async () => {
    const scene = await duel(mode);
    const hud = await scene.bob.avatar.take();
    await scene.ann.menu('Pass');
    scene.bob.ignoreDialogs();
    await scene.bob.avatar.wear(hud);
    expect(scene.bob.avatar.dialog.text).toContain('YOUR TURN');
  });

  test("a HUD handed to someone else is theirs, and cannot play the giver's turn", async () => {
    const scene = await duel(mode);
    const { ann, eve, venue } = scene;
    await eve.avatar.take();
    await putOnHud(eve.avatar, ann.avatar.give(ann.avatar.hud, eve.avatar));
    await eve.type('hack bob');
    expect(heard(eve)).toEqual(['You are not in a fight. Attack opens one.']);
    expect((await fightIn(venue)).turn).toBe(ann.id);
    await aim(scene);
    await ann.click('Hack and Slash', 'Deal damage');
    await expectOneBlow(scene);
  });

  test('a dialog from an earlier turn plays nothing, and brings up the present menu', async () => {
    const { venue, ann, bob, eve } = await duel(mode);
    await ann.menu();
    const old = ann.avatar.dialog;
    // A re-attached HUD is a new object to the viewer, so its dialogs leave this one open.
    await ann.avatar.wear(await ann.avatar.take());
    await ann.type('pass');
    await bob.type('pass');
    heard(ann);
    heard(eve);
    await ann.avatar.click('Hack and Slash', old);
    expect(told(ann)).toMatch(/^That menu was from earlier, so nothing was played/);
    expect(ann.avatar.dialog.text).toContain('Round 2: YOUR TURN');
    expect(heard(eve)).toEqual([]);
    expect((await fightIn(venue)).turn).toBe(ann.id);
  });

  test('a second dialog for a question already answered plays nothing', async () => {
    const scene = await duel(mode);
    await aim(scene);
    await scene.ann.click('Hack and Slash');
    const first = scene.ann.avatar.dialog;
    await scene.ann.avatar.wear(await scene.ann.avatar.take());
    await scene.ann.menu('Deal damage');
    await scene.ann.avatar.click('Deal damage', first);
    expect(told(scene.ann)).toContain('That question is no longer open');
    await expectOneBlow(scene);
  });

  test('of two Defends at once, one is rolled and the other is told that it came too late', async () => {
    const { venue, region, ann, bob, eve, others } = await duel(mode, { allies: ['Cid', 'Dee'] });
    await venue.loadDice(4, 3, 5, 6, 6);
    await ann.menu('Hack and Slash', 'Bob', 'Deal damage');
    await region.together(() => {
      for (const ally of others) ally.avatar.click('Defend');
    });
    await region.run(30);
    expect(told(eve).match(/rolls Defend|takes 5 damage/g)).toHaveLength(2);
    const hp = await Promise.all([bob, ...others].map(async (player) => (await sheetOf(venue, player)).hp));
    expect([hp[0], hp.slice(1).sort()]).toEqual([20, [15, 20]]);
    expect(told(others[hp.indexOf(20, 1) - 1])).toContain('That question is no longer open');
  });

  test('where nothing can be rezzed, the HUD has the controls', async () => {
    const venue = await open(mode);
    const [ann, bob] = [await fighter(venue, 'Ann'), await fighter(venue, 'Bob')];
    venue.region.forbidRezzing();
    await venue.loadDice(1, 1);
    await ann.menu('Attack', 'Bob');
    await bob.menu('Ready');
    await ann.menu('Cog', 'Place Stone');
    await venue.region.run(15);
    expect(told(ann)).toContain('No Stone appeared');
    await ann.click('Start');
    expect(await fightIn(venue)).toMatchObject({ phase: 'running', turn: bob.id });
  });

  test.each([
    ['near', [133, 128, 22]],
    ['at the edge of earshot', [146, 128, 22]],
    ['out of earshot', [150, 128, 22]],
  ])('a fighter who is %s reads each line once', async (_, position) => {
    const scene = await duel(mode);
    await scene.bob.avatar.moveTo(position);
    await scene.region.run(20);
    await aim(scene);
    await scene.ann.click('Hack and Slash', 'Deal damage');
    await expectOneBlow(scene);
  });

  test('so does one who has teleported to another region', async () => {
    const scene = await duel(mode);
    // A giver would find him absent.
    await scene.venue.giver.owner.take(scene.venue.giver);
    await scene.region.run(30);
    await scene.bob.avatar.teleport([128, 128, 22], 'Elsewhere');
    await aim(scene);
    await scene.ann.click('Hack and Slash', 'Deal damage');
    await expectOneBlow(scene);
  });

  test("a click becomes a chat line in one request, and a bystander's HUD makes none", async () => {
    const scene = await duel(mode);
    const { region, ann, eve } = scene;
    await aim(scene);
    await eve.menu();
    const before = region.http.log.length;
    await ann.click('Hack and Slash');
    const made = region.http.log.slice(before);
    expect(made.filter(({ owner }) => owner === eve.avatar)).toEqual([]);
    expect(made.filter(({ owner }) => owner === ann.avatar).map(({ response }) => response.json)).toMatchObject([
      { say: `[Practice] ${ROLL}`, buttons: expect.stringContaining('Deal damage') },
    ]);
  });

  test('a turn that runs out is said once, with nobody clicking', async () => {
    const { region, ann, eve } = await duel(mode);
    await region.run(1260);
    expect(told(ann)).toMatch(/Your turn passes in/);
    expect(heard(eve)).toEqual(["Ann's time is up: they pass. Round 2: it is Bob's turn."]);
  });
});
