/** The Stone: how it looks, where it gets its key, and what it is believed about. */
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { blueprints } from '../../simulated-region/index.ts';
import { economy } from '../../src/features/economy/index.ts';
import { readScripts } from '../../src/hosts/node/scripts.ts';
import { fillScripts } from '../../src/kit/scripts.ts';
import { duel, fighter, fightIn, open, told } from './scene.ts';

const mode = 'second-life';

async function released(venue) {
  const { address, enrollKey } = await venue.staff('GET', '/scripts');
  const sources = readScripts(fileURLToPath(new URL('../fixtures/0.1.0/lsl', import.meta.url)));
  const link = sources['obelisk-link.lsl'].replace(/^(string (ADDRESS|SIM|ENROLL_\w+) = )".*";/gm, '$1"";');
  return blueprints(fillScripts({ ...sources, 'obelisk-link.lsl': link }, { address, sim: 'vale', ...enrollKey }));
}

/** Ann has attacked Bob and placed her Stone, and Cid stands by. */
async function gathering({ old = false, settings = {} } = {}) {
  const venue = await open(mode, { practice: true });
  await venue.staff('PATCH', '/settings', settings);
  const [ann, bob, cid] = [await fighter(venue, 'Ann'), await fighter(venue, 'Bob'), await fighter(venue, 'Cid')];
  if (old) {
    await ann.avatar.take();
    await ann.avatar.wear((await released(venue)).hud);
    await ann.post('returns.');
  }
  await venue.loadDice(1, 1);
  await ann.type('attack bob');
  await ann.type('place stone');
  const sides = async () => (await fightIn(venue)).fighters.map(({ character }) => character);
  return { venue, ann, bob, cid, stone: venue.stone(), sides };
}

test('it stands on the ground, and lists the fighters in the order of turns, with side, health and turn', async () => {
  const { venue, ann, bob } = await duel(mode);
  await venue.staff('PATCH', `/characters/${bob.id}`, { hp: 7 });
  await ann.type('place stone');
  const stone = venue.stone();
  const feet = ann.avatar.place.position[2] - 0.95;
  expect(stone.place.position[2] - stone.root.size[2] / 2).toBeCloseTo(feet, 1);
  expect(['heading', 'side1', 'side2'].map((name) => stone.prim(`sign:${name}`).text)).toEqual([
    "[Practice] Round 1: Ann's turn\n20 minutes left\n \n ",
    '1. ● Bob ■■□□□\n ',
    '► 2. ▲ Ann ■■■■■',
  ]);
});

test("it gets its key from its owner's HUD, and so outlives the enrollment key", async () => {
  const { venue, ann } = await duel(mode);
  const { enrollKey } = await venue.staff('GET', '/scripts');
  await venue.staff('POST', `/keys/${enrollKey.key}/revoke`, {});
  await ann.type('place stone');
  expect(venue.stone().hover).toContain("Ann's turn");
  expect(venue.stone().requests.filter(({ url }) => url.endsWith('/enroll'))).toEqual([]);
});

test("a touch opens the toucher's own HUD, with no extra click, whichever HUD they wear", async () => {
  const { venue, cid, stone, sides } = await gathering();
  await cid.avatar.take();
  await cid.avatar.wear((await released(venue)).hud);
  await cid.avatar.touch(stone);
  expect(cid.avatar.dialog.from).toBe(cid.avatar.hud);
  await cid.click('Defenders');
  expect(await sides()).toContain(cid.id);
  expect(told(cid)).not.toContain('in your name');
  const bare = venue.region.addAvatar('Bare');
  await bare.touch(stone);
  expect(bare.heard()).toEqual([expect.stringContaining('Wear the Obelisk HUD')]);
});

test("a released Stone acts for its owner alone, and anyone else's touch opens their own HUD", async () => {
  const { ann, bob, cid, stone, sides } = await gathering({ old: true });
  await cid.touch(stone);
  expect(cid.avatar.dialog.from).toBe(cid.avatar.hud);
  expect(await sides()).not.toContain(cid.id);
  await cid.click('Attackers');
  expect(await sides()).toContain(cid.id);
  await bob.touch(stone, 'Ready');
  await ann.touch(stone);
  expect(ann.avatar.dialog.from).toBe(stone);
});

test('nothing that a released HUD or Stone is sent is new to it', async () => {
  const { ann, stone } = await gathering({ old: true });
  const fields = [ann.avatar.hud, stone].flatMap(({ requests }) =>
    requests.flatMap(({ response }) => Object.keys(response?.json ?? {})),
  );
  expect(fields.filter((name) => /^(paint|press|left|shown|voice|titleInk|rezKey)$/.test(name))).toEqual([]);
  expect(stone.hover).toContain('Gathering');
});

test("a new kind of prop needs no new script: it has hover text, and opens a command on the toucher's HUD", async () => {
  economy.props.push((_, text) =>
    text === 'dyer' ? { hover: 'The Dyer', opens: { action: 'title-colour', args: {} } } : undefined,
  );
  onTestFinished(() => void economy.props.pop());
  const venue = await open(mode, { practice: false });
  const ann = await fighter(venue, 'Ann');
  const prop = await venue.region.addAvatar('Builder').rez({ ...venue.objects.guard, description: 'Dyer' });
  await ann.touch(prop, 'Teal');
  expect([prop.hover, told(ann)]).toEqual(['The Dyer', expect.stringContaining('now teal')]);
  for (let touches = 0; touches < 40; touches++) venue.region.after(touches, () => ann.avatar.touch(prop));
  await venue.region.run(45);
  expect(told(ann)).toContain('touched too often');
  expect(Object.keys(await venue.staff('GET', '/scripts/call-ins')).sort()).toEqual(['hud', 'prop']);
});
