/** What Undo takes back at a table, and what it leaves. */
import { expect, test } from 'vitest';
import { evening, GAMES, through } from './evening.ts';

const WITH_FEAR = [1, 2];
const ROLLS = { stonetop: ['roll', { stat: 'str' }], 'hope-and-fear': ['reaction-roll', { trait: 'agility' }] };

test.for(GAMES)("only staff undo a GM's own roll in %s", async (game) => {
  const { sim, gm, id, verdict } = await evening(game);
  await gm.do(...ROLLS[game]);
  expect(await gm.refused('undo')).toBe('own-roll');
  await sim.must('POST', `/tables/${id}/commands`, { command: 'undo', reason: 'A test' });
  expect(await verdict()).toMatchObject({ holds: true });
});

test('Undo names all that it takes back', async () => {
  const { sim, gm, ann } = await evening('hope-and-fear');
  await sim.dice(...WITH_FEAR);
  await ann.do('action-roll', { trait: 'agility' });
  await gm.choose('take-fear');
  await gm.do('undo');
  expect(sim.chat.at(-1)).toBe("Ann's Action roll is taken back, with all that followed from it: Gil's answer.");
});

test("Undo leaves another's open text box good, but not their open menu", async () => {
  const { sim, gm, ann, bo } = await evening('stonetop');
  await ann.type('dice');
  const box = ann.dialog;
  expect(box.textbox).toBeDefined();
  await ann.menu();
  await bo.do('roll', { stat: 'str' });
  await gm.do('undo');
  expect((await ann.click('Roll')).error).toBe('stale-menu');
  await ann.do('click', { token: box.token, text: '3d4' });
  expect(sim.chat.at(-1)).toMatch(/^Ann rolls/);
});

test('Undo leaves a question that was open all along as it is', async () => {
  const { sim, gm, ann, bo } = await evening('hope-and-fear');
  await sim.dice(...WITH_FEAR);
  await ann.do('action-roll', { trait: 'agility' });
  const { id } = await gm.prompt();
  await bo.do('reaction-roll', { trait: 'agility' });
  await gm.do('undo');
  await gm.do('choose', { prompt: id, picks: ['take-fear'] });
});

test.for([
  [3, 'HP 3/3'],
  [2, 'HP 2/2'],
  [20, 'HP 20/20'],
  [0, 'No features'],
])('Undo of a mark leaves the HP that were since set to %i', async ([hp, shown]) => {
  const { gm, verdict } = await evening('hope-and-fear');
  await gm.do('write-adversary', { name: 'Ogre', hp: 10 });
  await gm.do('mark-adversary', { threat: 'Ogre', counter: 'hp', change: -8 });
  await gm.do('adversary-figures', { threat: 'Ogre', hp });
  await gm.do('undo');
  await gm.do('read-threat', { threat: 'Ogre' });
  expect(gm.told.at(-1)).toContain(`Ogre: ${shown}`);
  expect(await verdict()).toMatchObject({ holds: true });
});

test('a second question about Fear counts what the first has given', async () => {
  const { sim, gm, ann, bo } = await evening('hope-and-fear');
  for (const player of [ann, bo]) {
    await sim.dice(...WITH_FEAR);
    await player.do('action-roll', { trait: 'agility' });
  }
  await through(gm, 'Answer', 'Take Fear');
  await through(gm, 'Answer');
  expect(gm.dialog.text).toContain('you hold 1 of 12');
});
