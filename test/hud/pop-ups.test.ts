import { expect, test } from 'vitest';
import { spentIn } from '../../src/sim/delivery/pop-ups.ts';
import { arena, duel } from '../mhirdrun/arena.ts';
import { evening } from '../tables/evening.ts';

const storeOf = (sim) => sim.server.host.sim(sim.id).sql;

const popUpsFor = (sim, { avatar }) =>
  storeOf(sim).all("SELECT n FROM lines WHERE recipient = ? AND mode IN ('menu', 'prompt')", [avatar]).length;

async function exchangeBlows({ sim, ann, bo }, rounds, beforeEach = () => {}) {
  for (let round = 0; round < rounds; round++) {
    for (const [attacker, target] of [
      [bo, ann],
      [ann, bo],
    ]) {
      beforeEach();
      await sim.hack(attacker, target, 1);
    }
  }
}

test.each([
  ['on a server that keeps running', () => {}],
  ['across restarts', (sim) => storeOf(sim).forget()],
])('a long fight stores no more pop-ups than a short one, %s', async (_, between) => {
  const fight = await duel();
  const { sim, ann, bo } = fight;
  await exchangeBlows(fight, 2, () => between(sim));
  const early = [popUpsFor(sim, ann), popUpsFor(sim, bo)];
  await exchangeBlows(fight, 6, () => between(sim));
  expect([popUpsFor(sim, ann), popUpsFor(sim, bo)]).toEqual(early);
  expect(bo.dialog.text).toContain('YOUR TURN');
});

test("a HUD that missed its turn's menu still gets it, once the turn has come round again", async () => {
  const { sim, ann, bo } = await duel();
  ann.away = true;
  ann.dialog = undefined;
  await bo.do('pass');
  await sim.command('skip');
  await bo.do('pass');
  ann.away = false;
  await ann.do('sync');
  expect(ann.dialog.text).toContain('YOUR TURN');
  expect((await ann.click('Pass')).ok).toBe(true);
});

test.each([
  ['a pass', ({ bo }) => bo.do('pass')],
  ['a blow', ({ sim, ann, bo }) => sim.hack(bo, ann, 1)],
  ['a skip by staff', ({ sim }) => sim.command('skip')],
])('whoever gets their turn back when %s is undone gets its menu again', async (_, play) => {
  const fight = await duel();
  const { sim, ann, bo } = fight;
  await play(fight);
  await sim.sync();
  ann.dialog = undefined;
  bo.dialog = undefined;
  await sim.command('undo');
  await sim.sync();
  expect([ann.dialog, bo.dialog.text]).toEqual([undefined, expect.stringContaining('YOUR TURN')]);
  expect((await bo.click('Pass')).ok).toBe(true);
});

/** Whose dialogs an Undo opens, by their buttons. */
async function dialogsAfter(sim, undo, players) {
  await sim.sync();
  for (const player of players) player.dialog = undefined;
  await undo();
  await sim.sync();
  return players.map(({ dialog }) => dialog?.buttons);
}

test('while sides gather, whoever pressed the button that is undone gets their menu again', async () => {
  const sim = await arena();
  const { ann, bo } = await sim.cast({ Ann: {}, Bo: {} });
  await sim.open(ann, bo);
  await bo.do('ready');
  await ann.do('start');
  const undone = () => dialogsAfter(sim, () => sim.command('undo'), [ann, bo]);
  expect(await undone()).toEqual([expect.arrayContaining(['Start']), undefined]);
  expect(await undone()).toEqual([undefined, expect.arrayContaining(['Ready'])]);
  expect(await undone()).toEqual([undefined, undefined]);
});

test.each([
  [
    'Roll as asked',
    'roll-as-asked',
    'hope-and-fear',
    {},
    ({ gm, ann }) => gm.do('ask-roll', { target: ann.id, trait: 'agility' }),
  ],
  ["Death's Door", 'deaths-door', 'stonetop', { hp: 0 }, () => {}],
])('at a table, whoever has %s undone gets their menu again', async (button, command, game, sheet, before) => {
  const night = await evening(game, { ann: sheet });
  const { sim, gm, ann, bo } = night;
  await before(night);
  await sim.dice(1, 1);
  await ann.do(command);
  expect(await dialogsAfter(sim, () => gm.do('undo'), [ann, bo])).toEqual([
    expect.arrayContaining([button]),
    undefined,
  ]);
  expect((await ann.click(button)).ok).toBe(true);
  expect(await night.verdict()).toMatchObject({ holds: true });
});

test('an Undo opens no menu for a roll that nothing waits for, nor for someone who has left the table', async () => {
  const { sim, gm, ann } = await evening('stonetop', { ann: { hp: 0 } });
  await sim.dice(1, 1);
  await ann.do('deaths-door');
  await ann.do('leave-table');
  await gm.do('roll', { stat: 'str' });
  const menusStored = () => storeOf(sim).all("SELECT n FROM lines WHERE mode = 'menu'");
  const before = menusStored();
  await sim.must('POST', `/tables/${(await sim.table()).id}/commands`, { command: 'undo', reason: 'A slip' });
  await sim.must('POST', `/tables/${(await sim.table()).id}/commands`, { command: 'undo', reason: 'A slip' });
  expect([menusStored(), (await ann.sheet()).dying]).toEqual([before, true]);
});

test('an Undo puts no menu over an open question', async () => {
  const { sim, gm } = await evening('hope-and-fear');
  const { id } = await sim.table();
  const cy = await sim.player('Cy', { ruleset: 'hope-and-fear' });
  await cy.do('join-table', { table: id });
  await sim.dice(1, 2);
  await cy.do('action-roll', { trait: 'agility', difficulty: 20 });
  await gm.do('ask-roll', { target: gm.id, trait: 'agility' });
  await gm.do('roll-as-asked');
  const undo = () => sim.must('POST', `/tables/${id}/commands`, { command: 'undo', reason: 'A slip' });
  expect(await dialogsAfter(sim, undo, [gm])).toEqual([undefined]);
  expect((await gm.prompt()).options).toContain('take-fear');
});

test.each([
  ['menu', 'char-1 1.7', true],
  ['menu', 'char-1 1.9', false],
  ['menu', 'char-1 11.7', false],
  ['prompt', 'char-1 scene-1-6-1', true],
  ['prompt', 'char-1 scene-1-8-1', false],
  ['prompt', 'char-1 scene-11-6-1', false],
  ['tell', 'char-1 scene-1-6-1', false],
  ['touch', 'char-1 1.7', false],
])('only a pop-up of the same scene that can never open again gives up its place: %s "%s"', (mode, text, spent) => {
  const stored = { row: { n: 1, id: 'scene-1' }, scene: { moment: 9, prompts: [{ id: 'scene-1-8-1' }] } };
  expect(spentIn(stored)({ mode, text })).toBe(spent);
});
