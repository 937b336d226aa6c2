/** A fight played by the face alone, through the real scripts. */
import { expect, test } from 'vitest';
import { COLOURS } from '../../src/hud/face/tiles.ts';
import { duel, fighter, open, requests, sheetOf, startFight, told, turnOf } from './scene.ts';

const mode = 'second-life';
const label = ({ avatar }, name) => avatar.hud.prim(`text:${name}`).text;
const keys = (player) => Array.from({ length: 12 }, (_, at) => label(player, `b${at + 1}`)).filter(Boolean);
const names = (player) => keys(player).map((text) => text.split('\n')[0]);
const tint = ({ avatar }, name) =>
  Buffer.from(avatar.hud.prim(`face:${name}`).colour.map((part) => Math.round(part * 255))).toString('hex');

const ZAP = { name: 'Zap', kind: 'standard', target: 'enemy', stat: 'int', spell: true, mana: 1 };
const hurts = { effects: [{ type: 'damage', to: 'target', dice: '1d4' }] };

/** Ann, who knows Zap and a Free Move, against two goblins, on her turn. */
async function caster() {
  const venue = await open(mode);
  await venue.staff('PUT', '/catalog/house-moves/zap', { ...ZAP, hit: hurts, partial: hurts });
  await venue.staff('PUT', '/catalog/house-moves/taunt', { name: 'Taunt', kind: 'free', target: 'self', stat: null });
  const ann = await fighter(venue, 'Ann', { moves: ['zap', 'taunt'], maxMana: 2, mana: 2 });
  const goblins = [];
  for (const name of ['Goblin 21', 'Goblin 2']) goblins.push(await fighter(venue, name));
  await startFight(venue, [ann], goblins);
  await turnOf(venue, ann);
  ann.ignoreDialogs();
  return { venue, ann, goblins };
}

async function declineAll(players) {
  for (const player of players) if (player.buttons.includes('Decline')) await player.click('Decline');
}

test('a spell comes first with its odds, its target is chosen on the face, and one press repeats both', async () => {
  const { venue, ann, goblins } = await caster();
  const places = names(ann).slice(1, 6);
  expect(places).toEqual(['Zap', 'Hack and Slash', 'Moves', 'Run Away', 'Pass']);
  expect([label(ann, 'b2'), label(ann, 'order')]).toEqual([
    'Zap\n58%, 1 mana',
    expect.stringMatching(/^► Ann, Goblin 2.*, Goblin 2/),
  ]);
  await ann.avatar.press('Zap');
  await ann.avatar.press('Back');
  await ann.avatar.press('Zap');
  await venue.region.run(70);
  expect(keys(ann).sort()).toEqual(['Back', 'Goblin 2\n20/20 HP', 'Goblin 21\n20/20 HP']);
  await venue.loadDice(6, 6, 3);
  await ann.avatar.press('Goblin 2');
  await declineAll(goblins);

  await turnOf(venue, ann);
  await venue.loadDice(6, 6, 4);
  const before = requests(ann, 'click').length;
  await ann.avatar.press('Again: Goblin 2');
  await declineAll(goblins);
  expect([requests(ann, 'click').length - before, (await sheetOf(venue, goblins[1])).hp]).toEqual([1, 13]);

  await turnOf(venue, ann);
  expect([names(ann).slice(1, 6), label(ann, 'b2'), tint(ann, 'b2')]).toEqual([places, 'Zap\nno mana', COLOURS.panel]);
  await ann.avatar.press('Zap');
  expect([told(ann), ann.avatar.dialog]).toEqual([expect.stringContaining('costs 1 mana, and you have 0'), undefined]);
});

test('with their picks remembered, a whole Hack and Slash on their last target is one press', async () => {
  const { venue, ann, bob, others } = await duel(mode, { allies: ['Cid'] });
  await venue.loadDice(6, 6, 3);
  for (const name of ['Hack and Slash', 'Bob', 'Remember', 'Deal damage', 'Keep guard']) await ann.avatar.press(name);
  await declineAll(others);
  await turnOf(venue, ann);
  await venue.loadDice(6, 6, 4);
  const before = requests(ann, 'click').length;
  await ann.avatar.press('Again: Bob');
  await declineAll(others);
  expect([requests(ann, 'click').length - before, (await sheetOf(venue, bob)).hp]).toEqual([1, 13]);
});

test('"zap gob 2" is for Goblin 2, and the menu comes back after a Free Move', async () => {
  const { venue, ann } = await caster();
  await ann.type('taunt');
  expect(ann.buttons).toContain('Pass');
  await venue.loadDice(1, 1);
  await ann.type('zap gob 2');
  expect(told(ann)).toContain('Zap against Goblin 2:');
});

test('Run Away stays where it was when the enemy is out of reach', async () => {
  const { venue, ann, bob } = await duel(mode);
  const places = names(ann).slice(0, 3);
  await ann.avatar.press('Pass');
  expect(names(ann).slice(0, 3)).toEqual(places);
  await venue.loadDice(4, 4);
  await bob.avatar.press('Run Away');
  expect([names(ann).slice(0, 3), label(ann, 'b1')]).toEqual([places, 'Hack and Slash\nout of reach']);
});

test('a duel shows only its next step, and a bystander sees Join at once', async () => {
  const venue = await open(mode);
  const [ann, bob, eve] = [await fighter(venue, 'Ann'), await fighter(venue, 'Bob'), await fighter(venue, 'Eve')];
  const steps = (player) => names(player).filter((name) => /Ready|Start|Shuffle|Lock|Join/.test(name));
  await venue.loadDice(1, 1);
  await ann.type('attack bob');
  expect([ann, bob, eve].map(steps)).toEqual([[], ['Ready'], ['Join']]);
  await bob.avatar.press('Ready');
  expect([ann, bob].map(steps)).toEqual([['Start'], []]);
  await ann.avatar.press('Start');
  expect(names(eve)).not.toContain('Join');
});

test('a press on a status explains it, and help explains any other', async () => {
  const { venue, region, ann } = await duel(mode);
  await venue.staff('PATCH', `/characters/${ann.id}`, { debilities: ['shaky'] });
  await region.run(11);
  told(ann);
  await ann.avatar.press(/^Shaky/);
  expect(told(ann)).toBe('Shaky: While someone is shaky: -1 DEX. Recover clears it, outside a fight.');
  await ann.type('help vulnerable');
  expect(told(ann)).toMatch(/^Vulnerable: .*ignores their armor.*\+1/);
});
