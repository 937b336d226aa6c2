import { expect, test } from 'vitest';
import { TEMPLATES } from '../../src/games/own-games.ts';
import { practiceSim } from '../support/sim.ts';

const read = (sim, game) => sim.staff('GET', '/rulebook', undefined, game);
const chapter = ({ chapters }, id) => chapters.find((one) => one.id === id);

test('a rulebook is public only while staff say so, and has the odds', async () => {
  const sim = await practiceSim();
  await sim.must('POST', '/games', { id: 'duel', name: 'Duel', template: 'target-number' });
  expect((await read(sim, 'duel')).status).toBe(401);
  await sim.must('PATCH', '/games/duel/rulebook', { public: true, foreword: '# Welcome\r\nPost first.' });
  const { body } = await read(sim, 'duel');
  expect(body.foreword).toBe('# Welcome\nPost first.');
  // With Might 0, a d20 reaches 10 on 11 faces, and 15 on 6.
  const [might0] = chapter(body, 'rolling').articles[0].grids[0].rows;
  expect(might0).toEqual(['0', '55%', '50%', '45%', '40%', '35%', '30%']);

  await sim.must('DELETE', '/games/duel');
  await sim.must('POST', '/games', { id: 'duel', name: 'Secret', template: 'pool' });
  expect((await read(sim, 'duel')).status).toBe(401);
  expect((await sim.staff('GET', '/games/stonetop/rulebook')).status).toBe(404);
});

test.each(Object.keys(TEMPLATES))('%s reads with no gap', async (template) => {
  const sim = await practiceSim();
  await sim.must('POST', '/games', { id: 'own', template });
  const book = await sim.get('/games/own/rulebook');
  expect(chapter(book, 'moves').articles[0].name).toBe('Strike');
  expect(JSON.stringify(book)).not.toMatch(/undefined|NaN|\[object/);
});

test('what is hidden is nowhere in it', async () => {
  const sim = await practiceSim();
  const { moves } = TEMPLATES.opposed;
  const entries = {
    elf: { name: 'Elf', adds: { attack: 1 }, needs: 'not race.vampire' },
    vampire: { name: 'Vampire', hidden: true, moves: ['drain'] },
  };
  const secrets = {
    drain: { ...moves.strike, name: 'Drain' },
    viper: { ...moves.strike, name: 'Viper', hidden: true },
  };
  const fields = { picks: { race: { name: 'Race', entries } }, moves: { ...moves, ...secrets } };
  await sim.must('POST', '/games', { id: 'own', template: 'opposed', ...fields });
  const book = await sim.get('/games/own/rulebook');
  expect(chapter(book, 'picks-race').articles).toMatchObject([{ name: 'Elf' }]);
  expect(JSON.stringify(book)).not.toMatch(/vampire|drain|viper/i);
});

test("Mhirdrun's has the sim's classes with their moves, but for the hidden", async () => {
  const sim = await practiceSim();
  await sim.must('PUT', '/catalog/classes/lich', { name: 'Lich', hidden: true });
  for (const [name, fields] of [
    ['Cleave', { classes: ['fighter'] }],
    ['Wither', { classes: ['lich'] }],
    ['Backstab', { hidden: true }],
    ['Boon', { gained: 'staff' }],
  ])
    await sim.must('PUT', `/catalog/house-moves/${name.toLowerCase()}`, { name, stat: 'str', ...fields });
  const book = await sim.get('/games/mhirdrun/rulebook');
  expect(chapter(book, 'classes').articles.find(({ id }) => id === 'fighter').articles).toMatchObject([
    { name: 'Cleave' },
  ]);
  expect(chapter(book, 'rolling').articles[0].grids[0].headings).toEqual(['Your STR', '12+', '10-11', '7-9', '6-']);
  expect(JSON.stringify(book)).not.toMatch(/\blich|wither|backstab|boon/i);
});
