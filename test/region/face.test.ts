/** The HUD's face, painted by the real scripts from the real server's replies. */
import { describe, expect, test } from 'vitest';
import { putOnHud } from '../../demo/giver.ts';
import { draw, MODES } from '../../simulated-region/index.ts';
import { COLOURS } from '../../src/hud/face/tiles.ts';
import { duel, fighter, fightIn, heard, open, requests, sheetOf } from './scene.ts';

const label = ({ avatar }, name) => avatar.hud.prim(`text:${name}`).text;
const tile = ({ avatar }, name) => avatar.hud.prim(`face:${name}`);
const tint = (player, name) =>
  Buffer.from(tile(player, name).colour.map((part) => Math.round(part * 255))).toString('hex');

describe.each(MODES)('in %s', (mode) => {
  test('it shows name, bars, conditions, turn and time, and lights the buttons of whoever is to act', async () => {
    const { venue, region, ann, bob } = await duel(mode);
    await venue.staff('PATCH', `/characters/${ann.id}`, { hp: 5, maxMana: 4, mana: 4, debilities: ['shaky'] });
    await region.run(11);
    expect(['name', 'bar1', 'bar2', 'notes', 'turn'].map((name) => label(ann, name))).toEqual([
      '[Practice] Ann',
      'HP 5/20',
      'Mana 4/4',
      expect.stringMatching(/^Shaky · Sword/),
      'Round 1: YOUR TURN',
    ]);
    expect(tile(ann, 'fill1').size[1] / tile(ann, 'bar1').size[1]).toBeCloseTo(0.25, 1);
    expect([tint(ann, 'fill1'), tint(ann, 'b1'), tint(bob, 'b1')]).toEqual([
      COLOURS.lowHealth,
      COLOURS.lit,
      COLOURS.panel,
    ]);
    expect(label(bob, 'turn')).toBe("Round 1: Ann's turn");
    const minutes = Number.parseInt(label(bob, 'clock'), 10);
    await region.run(120);
    expect(label(bob, 'clock')).toBe(`${minutes - 2} min`);
  });

  test('a new HUD shows its face at once, whichever script starts first, with no floating text over it', async () => {
    const ann = await (await open(mode)).arrive('Ann');
    await ann.avatar.region.run(3);
    expect([label(ann, 'turn'), ann.avatar.hud.root.text]).toEqual(['Choose a game to make your character', '']);
  });

  test('the post that it asks for brings Attack at once, and later posts cost no request', async () => {
    const venue = await open(mode);
    const ann = await venue.arrive('Ann');
    await venue.staff('POST', '/characters', { avatar: ann.avatar.key, name: 'Ann' });
    await ann.type('sheet');
    expect(label(ann, 'turn')).toBe('Post in local chat before you attack');
    await ann.post('arrives.');
    await venue.region.run(2);
    expect([label(ann, 'turn'), label(ann, 'b1')]).toEqual(['', 'Attack']);
    const before = requests(ann).length;
    await ann.post('sits.');
    await venue.region.run(2);
    expect(requests(ann)).toHaveLength(before);
  });

  test("a strong hit's two picks are both made on the face, however long the second takes", async () => {
    const { venue, region, ann, bob } = await duel(mode);
    await venue.loadDice(6, 6, 5);
    ann.ignoreDialogs();
    await ann.avatar.press('Hack and Slash');
    expect(ann.avatar.dialog).toBeUndefined();
    for (const name of ['Debility', 'Make weak', 'Back', 'Back']) await ann.avatar.press(name);
    await ann.avatar.press('Deal damage');
    await region.run(70);
    expect([label(ann, 'turn'), ann.avatar.dialog]).toEqual(['You have Deal damage. Choose 1 more.', undefined]);
    await ann.avatar.press('Debility');
    await ann.avatar.press('Make shaky');
    expect(await sheetOf(venue, bob)).toMatchObject({ hp: 15, debilities: ['shaky'] });
  });

  test('a turn is played by the face alone, and the next one opens no dialog unless it is folded away', async () => {
    const { venue, ann, bob } = await duel(mode);
    await venue.loadDice(4, 3, 5);
    await ann.avatar.press('Hack and Slash');
    await ann.avatar.press(/^Deal/);
    expect((await sheetOf(venue, bob)).hp).toBeLessThan(20);
    ann.ignoreDialogs();
    await bob.avatar.press('Pass');
    expect([label(ann, 'turn'), ann.avatar.dialog]).toEqual(['Round 2: YOUR TURN', undefined]);

    await ann.avatar.press('Pass');
    await ann.avatar.touch(ann.avatar.hud, 'mark:fold');
    await bob.avatar.press('Pass');
    const reach = ann.avatar.hud.prims.slice(1).map(({ position, size }) => Math.abs(position[1]) + size[1] / 2);
    expect([ann.avatar.hud.hover, Math.max(...reach), tint(ann, 'fold')]).toEqual([
      '',
      expect.closeTo(0.027),
      COLOURS.lit,
    ]);
    expect(ann.buttons).toContain('Pass');
    await ann.avatar.touch(ann.avatar.hud, 'face:fold');
    expect(label(ann, 'turn')).toBe('Round 3: YOUR TURN');
  });
});

const mode = 'second-life';

test('a double click, and a second press while the server is slow, play once', async () => {
  const { venue, region, ann, eve } = await duel(mode);
  const name = ann.avatar.hud.prims.find(({ text }) => text === 'Pass').name;
  region.http.delayReply(4, { command: 'click' });
  for (const seconds of [0.2, 2]) region.after(seconds, () => ann.avatar.touch(ann.avatar.hud, name));
  await ann.avatar.press('Pass');
  await region.run(10);
  expect(requests(ann, 'click').filter(({ json }) => json.pick === '!pass')).toHaveLength(1);
  expect(heard(eve).filter((line) => line.startsWith('Ann passes.'))).toHaveLength(1);
  expect((await fightIn(venue)).turn).not.toBe(ann.id);
});

test('an idle poll brings no face and moves no prim, and a lost face is sent again', async () => {
  const venue = await open(mode);
  const ann = await fighter(venue, 'Ann');
  await venue.region.run(70);
  const [updates, before] = [ann.avatar.hud.updates, requests(ann).length];
  await venue.region.run(300);
  expect(
    requests(ann)
      .slice(before)
      .map(({ response }) => Object.keys(response.json)),
  ).toEqual(Array(2).fill(['ok', 'v', 'poll', 'cursor']));
  expect(ann.avatar.hud.updates).toBe(updates);
  // Nobody is near, but somebody may be by the time that it is pressed.
  expect(label(ann, 'b1')).toBe('Attack');

  await venue.staff('PATCH', `/characters/${ann.id}`, { hp: 3 });
  venue.region.http.loseReply({ from: ann.avatar });
  await venue.region.run(80);
  expect(label(ann, 'bar1')).toBe('HP 3/20');
  await ann.avatar.press('⚙');
  expect(ann.buttons).toContain('Sheet');
});

test("a HUD handed on shows nothing of its last owner's, and a name cannot spoil the face or its drawing", async () => {
  const venue = await open(mode, { practice: false });
  const ann = await fighter(venue, 'A|n <b> & 灯里');
  await ann.type('sheet');
  expect(label(ann, 'name')).toBe('A¦n <b> & 灯里');
  expect(draw(ann.avatar.hud, { x: 0, y: 0, scale: 740 })).toContain('>A¦n &#60;b> &#38; 灯里</text>');
  const bob = venue.region.addAvatar('Bob');
  venue.region.http.goDown();
  expect((await bob.wear(ann.avatar.give(await ann.avatar.take(), bob))).hover).toBe('');
});

test('a HUD with no face still has its hover text', async () => {
  const venue = await open(mode);
  const ann = venue.region.addAvatar('Ann');
  expect((await putOnHud(ann, { ...venue.objects.hud, prims: [] })).hover).toContain('Touch to make a character');
});
