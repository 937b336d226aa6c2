import { expect, test } from 'vitest';
import { regionOf } from '../../src/features/practice/sitting.ts';
import { LastSeen } from '../../src/sim/last-seen.ts';
import { arena, duel, HIT, MISS } from '../mhirdrun/arena.ts';
import { EXAMPLES } from '../mhirdrun/school.ts';
import { count, poll } from './time.ts';

const queue = async (sim) => (await sim.get('/queue')).items;
const turn = async (sim) => (await sim.whoseTurn()).name;

/** Ann against Bo and Cy, on her turn. */
async function oneAgainstTwo(sheets = {}) {
  const sim = await arena();
  const players = await sim.cast({ Ann: {}, Bo: {}, Cy: {}, ...sheets });
  await sim.start([players.ann], [players.bo, players.cy]);
  await sim.turnOf(players.ann);
  await sim.sync();
  return { sim, ...players };
}

test('three minutes of silence make a fighter absent: everyone is told, and staff see it', async () => {
  const { sim, cy } = await oneAgainstTwo();
  // The stored time now lags behind the last request.
  await poll(sim, 90);
  cy.away = true;
  await poll(sim, 179);
  expect(count(sim.chat, 'is absent')).toBe(0);
  await poll(sim, 1);
  expect(count(sim.chat, 'Cy is absent')).toBe(1);
  expect(await queue(sim)).toMatchObject([{ kind: 'absent', character: cy.id, text: expect.stringContaining('Cy') }]);
  cy.away = false;
  await sim.sync();
  expect(count(sim.chat, 'Cy is back')).toBe(1);
  expect(await queue(sim)).toEqual([]);
});

test('a server that has lost its memory takes the bound that cannot wrong the player', () => {
  const [heard, person] = [new LastSeen(), { avatar: 'a', seenAt: 1_000_000 }];
  expect(heard.isSilent(person, 1_359_999)).toBe(false);
  expect(heard.isSilent(person, 1_360_000)).toBe(true);
});

test('their first turn waits five minutes, and later ones not at all, until they are back', async () => {
  const { sim, ann, bo } = await duel();
  await bo.do('pass');
  bo.away = true;
  await poll(sim, 400);
  await ann.do('pass');
  expect(ann.hover).toContain('5 minutes left');
  await poll(sim, 299);
  expect(await turn(sim)).toBe('Bo');
  await poll(sim, 1);
  expect(await turn(sim)).toBe('Ann');
  await ann.do('pass');
  expect(await sim.fight()).toMatchObject({ turn: ann.id, round: 3 });

  bo.away = false;
  await sim.sync();
  await ann.do('pass');
  await poll(sim, 600);
  expect(await turn(sim)).toBe('Bo');
  await sim.command('end');
  expect((await sim.verify('fights', (await sim.fight()).id)).holds).toBe(true);
});

test('a crash during the turn is waited for from the last request, and a return restores the whole turn', async () => {
  const { sim, bo } = await duel();
  await poll(sim, 240);
  bo.away = true;
  await poll(sim, 290);
  bo.away = false;
  await sim.sync();
  bo.away = true;
  await poll(sim, 299);
  expect(await turn(sim)).toBe('Bo');
  await poll(sim, 1);
  expect(await turn(sim)).toBe('Ann');
});

test('the absent are offered no Defend, and an open offer is taken from them', async () => {
  const { sim, ann, bo, cy } = await oneAgainstTwo();
  cy.away = true;
  await poll(sim, 120);
  await sim.hack(ann, bo, 3);
  expect((await cy.prompt()).options).toContain('defend');
  await poll(sim, 60);
  expect((await bo.sheet()).hp).toBe(17);
  while ((await turn(sim)) !== 'Ann') await ((await turn(sim)) === 'Bo' ? bo.do('pass') : poll(sim, 30));
  await sim.hack(ann, bo, 3);
  expect([(await bo.sheet()).hp, count(sim.chat, 'may Defend')]).toEqual([14, 1]);
});

test("an absent fighter's Last Gasp is rolled at once, and their death needs staff", async () => {
  const { sim, ann, bo } = await duel({ ann: { hp: 1 } });
  ann.away = true;
  await poll(sim, 180);
  await sim.roll(bo, [...HIT, 5, ...MISS], 'hack-and-slash', { target: ann.id });
  await bo.choose('damage', 'guard');
  await bo.choose('dead');
  expect((await ann.sheet()).condition).toBe('unconscious');
  expect(await queue(sim)).toMatchObject([{ text: expect.stringContaining('chose death for Ann') }]);
});

test('nothing is hurried while all are silent, and silence counts anew from the first return', async () => {
  const { sim, ann, bo } = await duel();
  sim.skip(600);
  expect(await turn(sim)).toBe('Bo');
  bo.away = true;
  await ann.do('sync');
  await poll(sim, 179);
  expect(count(sim.chat, 'is absent')).toBe(0);
  await poll(sim, 120);
  expect(await turn(sim)).toBe('Bo');
  await poll(sim, 1);
  expect(await turn(sim)).toBe('Ann');
});

test('a wait that was cut short is given back when everyone else goes silent too', async () => {
  const { sim, bo } = await duel();
  bo.away = true;
  await poll(sim, 210);
  sim.skip(400);
  expect(await turn(sim)).toBe('Bo');
});

test('nothing is hurried during a pause', async () => {
  const { sim, bo } = await duel();
  await sim.command('pause');
  bo.away = true;
  await poll(sim, 600);
  expect(await turn(sim)).toBe('Bo');
  await sim.command('resume');
  await poll(sim, 300);
  expect(await turn(sim)).toBe('Ann');
});

test('an absent controller hands the controls on', async () => {
  const sim = await arena();
  const { ann, bo } = await sim.cast({ Ann: {}, Bo: {} });
  await sim.open(ann, bo);
  ann.away = true;
  await poll(sim, 180);
  await bo.do('start');
  expect((await sim.fight()).phase).toBe('running');
});

test("an NPC is never absent, and its turn is in staff's queue", async () => {
  const sim = await arena();
  const ann = await sim.fighter('Ann');
  const ogre = await sim.must('POST', '/characters', { npc: true, name: 'Ogre' });
  await sim.open(ann, ogre);
  await poll(sim, 180);
  await ann.do('start');
  await poll(sim, 400);
  expect((await sim.fight()).turn).toBe(ogre.id);
  expect(await queue(sim)).toMatchObject([{ kind: 'turn', character: ogre.id }]);
});

test('a seat at the practice table is never absent', async () => {
  const sim = await arena({ requirePost: false });
  const ann = await sim.fighter('Ann');
  const sitting = `/practice/sittings/${'0'.repeat(32)}`;
  await ann.moveTo(ann.at, regionOf('0'.repeat(32)));
  const [seat] = (await sim.must('PUT', sitting, { game: 'mhirdrun', seats: 1 })).seats;
  await sim.must('POST', `${sitting}/hud`, { seat: 0, request: { command: 'sync' } });
  await sim.open(ann, seat);
  await poll(sim, 300);
  expect(count(sim.chat, 'is absent')).toBe(0);
});

test('a banned fighter is out at once, even in the middle of their move', async () => {
  const { sim, ann, bo } = await oneAgainstTwo();
  await sim.turnOf(bo);
  await sim.roll(bo, HIT, 'hack-and-slash', { target: ann.id });
  bo.away = true;
  await sim.must('PUT', `/people/${bo.avatar}/ban`, { reason: 'Cheating' });
  expect(await sim.standing(bo)).toMatchObject({ why: 'removed' });
  expect(await turn(sim)).not.toBe('Bo');
  expect(await sim.prompts()).toEqual([]);
});

test('everyone can see how long the present wait has left', async () => {
  const { sim, ann, bo } = await duel();
  const stone = await ann.stone();
  await stone.do('place-stone');
  await poll(sim, 300);
  for (const { hover } of [ann, bo, stone]) expect(hover).toContain('15 minutes left');
  await sim.roll(bo, HIT, 'hack-and-slash', { target: ann.id });
  await poll(sim, 150);
  for (const { hover } of [ann, bo, stone]) expect(hover).toContain('30 seconds left');
});

test('a caster who has crashed holds their victim only until their turn is passed', async () => {
  const sim = await arena();
  const grip = { ...EXAMPLES['binding-word'], save: { stat: 'wis', retake: false } };
  await sim.must('PUT', '/catalog/house-moves/grip', grip);
  const { ann, bo } = await sim.cast({ Ann: { class: 'wizard', maxMana: 4, mana: 4 }, Bo: {} });
  await sim.start([ann], [bo]);
  await sim.turnOf(ann);
  await sim.roll(ann, [...HIT, ...MISS], 'house-move', { move: 'grip', target: bo.id });
  ann.away = true;
  await poll(sim, 200);
  expect(await bo.refused('hack-and-slash', { target: ann.id })).toBe('held');
  await bo.do('pass');
  await poll(sim, 300);
  await bo.do('hack-and-slash', { target: ann.id });
});

test.for([
  ['agree-end', { phase: 'ended' }],
  ['agree-pause', { pause: { by: 'players' } }],
])('%s does not need the absent, but needs a yes from each side', async ([command, outcome]) => {
  const { sim, ann, bo, cy } = await oneAgainstTwo();
  for (const player of [ann, bo]) await player.do(command);
  expect(await sim.fight()).not.toMatchObject(outcome);
  cy.away = true;
  await poll(sim, 210);
  expect(await sim.fight()).toMatchObject(outcome);

  const pair = await duel();
  pair.bo.away = true;
  await poll(pair.sim, 210);
  await pair.ann.do(command);
  expect(await pair.sim.fight()).not.toMatchObject(outcome);
});

test('Undo does not bring back a spent vote to pause', async () => {
  const { sim, ann, bo } = await duel();
  await ann.do('agree-pause');
  await sim.hack(bo, ann, 1);
  for (const player of [ann, bo]) await player.do('agree-pause');
  await ann.do('resume');
  await sim.must('POST', `/fights/${(await sim.fight()).id}/undo`, { reason: 'A test' });
  await bo.do('agree-pause');
  expect((await sim.fight()).pause).toBeNull();
});

test('a fight against NPCs pauses while its only player is absent', async () => {
  const { sim, ann, bo } = await duel();
  const ogre = await sim.must('POST', '/characters', { npc: true, name: 'Ogre' });
  await sim.command('add-npc', { target: ogre.id, side: 'defenders' });
  await sim.command('remove', { target: bo.id });
  await sim.command('skip');
  if ((await sim.fight()).turn !== ann.id) await sim.command('skip');
  ann.away = true;
  await sim.wait(3600);
  expect(await sim.fight()).toMatchObject({ turn: ann.id, pause: { by: 'absence' } });
  ann.away = false;
  await sim.sync();
  expect(await sim.fight()).toMatchObject({ turn: ann.id, pause: null });
  expect(ann.hover).toContain('20 minutes left');
});
