/** Undo in a fight that has ended. */
import { expect, test } from 'vitest';
import { TEMPLATES } from '../../src/games/own-games.ts';
import { tableFor } from '../combat/table.ts';
import { practiceSim } from '../support/sim.ts';
import { duel, inside, strike } from './duel.ts';

test('where a correction ended it, the move is taken back on the sheets, and no turn or clock starts again', async () => {
  const sim = await practiceSim();
  const { ann, bo, id, command } = await duel(sim);
  await strike(sim, bo, ann, 5);
  await sim.must('PATCH', `/characters/${bo.id}`, { condition: 'dead', reason: 'A ruling' });
  const ended = await sim.get(`/fights/${id}`);
  expect(ended.phase).toBe('ended');

  expect((await command('undo')).body).toMatchObject({ phase: 'ended', turn: ended.turn, round: ended.round });
  expect((await ann.sheet()).hp).toBe(30);
  expect(inside(sim).sql.all('SELECT dueAt FROM scenes WHERE id = ?', [id])).toEqual([{ dueAt: null }]);
});

test('a wound that is rolled for the fallen leaves their rest to be taken back with the last blow', async () => {
  const { opposed } = TEMPLATES;
  const wound = { name: 'Wound', target: 'self', hit: { effects: [{ type: 'damage', dice: '1' }] } };
  const { sim, ada, bo, attack } = await tableFor(
    { ...opposed, moves: { ...opposed.moves, wound }, fight: { ...opposed.fight, afterwards: [{ move: 'wound' }] } },
    { Ada: {}, Bo: { hp: 1 } },
  );
  await attack(ada, bo, 1, 20);
  await bo.do('ready');
  await ada.do('start');
  await bo.do('pass');
  await attack(ada, bo, 20, 1);
  expect(await bo.sheet()).toMatchObject({ condition: 'unconscious' });
  expect(sim.chat.join('\n')).toContain('Bo uses Wound');

  await sim.must('POST', `/fights/${(await sim.fight()).id}/undo`, { reason: 'A slip' });
  const [{ sheet }] = inside(sim).sql.all('SELECT sheet FROM characters WHERE id = ?', [bo.id]);
  expect(JSON.parse(sheet)).toMatchObject({ condition: 'well', hp: 1, restingSince: null });
});

test('a move made after the end is taken back whole, though a correction has come since', async () => {
  const sim = await practiceSim({ captiveHours: 1 });
  const { ann, bo, id, command } = await duel(sim);
  await bo.do('yield');
  await ann.choose('accept');
  const scene = () => JSON.parse(inside(sim).sql.all('SELECT data FROM scenes WHERE id = ?', [id])[0].data);
  const before = scene();
  await ann.do('bind', { target: bo.id });
  expect((await command('correct', { target: ann.id, fields: { hp: 7 } })).status).toBe(200);

  expect((await command('undo')).status).toBe(200);
  expect(scene().state).toEqual(before.state);
  expect(Object.keys(scene().clocks)).toEqual(Object.keys(before.clocks));
});
