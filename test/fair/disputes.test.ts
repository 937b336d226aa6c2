import { expect, test } from 'vitest';
import { arena, duel, INN, MISS } from '../mhirdrun/arena.ts';

async function dying() {
  const { sim, ann, bo } = await duel({ ann: { hp: 1 } });
  await sim.hack(bo, ann, 5);
  await sim.dice(...MISS);
  return { sim, ann, bo };
}

test.each([
  ['answer it', async (_, ann) => [`/prompts/${(await ann.prompt()).id}`, { picks: ['roll'] }]],
  ['send Last Gasp', async (sim) => [`/fights/${(await sim.fight()).id}/commands`, { command: 'last-gasp' }]],
])('a death needs confirming when staff %s for the fallen', async (_, request) => {
  const { sim, ann, bo } = await dying();
  const [path, body] = await request(sim, ann);
  await sim.must('POST', path, { ...body, as: ann.id, reason: 'Ann crashed' });
  await bo.choose('dead');
  expect((await ann.sheet()).condition).toBe('unconscious');
  await sim.must('POST', `/prompts/${(await sim.get('/queue')).items[0].id}`, { picks: ['dead'] });
  expect((await ann.sheet()).condition).toBe('dead');
});

test("staff see each of the storyteller's six answers", async () => {
  const { sim, ann, bo } = await dying();
  await ann.do('last-gasp');
  const answers = {
    struckFirst: true,
    couldFlee: false,
    hadTerms: false,
    wasWarned: true,
    soughtHarm: false,
    oldWrong: false,
  };
  await bo.do('six-questions', answers);
  const [{ questions }] = (await sim.fight()).fates;
  expect(questions.map(({ yes }) => yes)).toEqual(Object.values(answers));
  expect(questions[0].question).toBe('Was the first attack theirs?');
});

test('a call gives the avatar, the place and a link', async () => {
  const sim = await arena();
  await sim.must('PUT', '/places/inn', INN);
  const ann = await sim.fighter('Ann');
  await ann.do('call-staff', { text: 'Help' });
  await ann.moveTo([5, 5, 20]);
  expect((await sim.get('/queue')).items).toMatchObject([
    {
      player: { avatar: ann.avatar, username: 'player0' },
      place: { text: 'The Inn, Mhirdrun 128/128/20', url: 'secondlife:///app/teleport/Mhirdrun/128/128/20' },
    },
  ]);
});

test('Undo names the move that it would reverse, or says why it cannot', async () => {
  const { sim, ann, bo } = await duel();
  await sim.hack(bo, ann, 5);
  const undo = async () => (await sim.get(`/fights/${(await sim.fight()).id}/commands`)).undo;
  expect(await undo()).toEqual({ move: "Bo's Hack and Slash", whyNot: null });
  await ann.set({ hp: 9 });
  expect((await undo()).whyNot).toContain("since changed Ann's HP");
});

test('a voided fight is listed as such', async () => {
  const { sim } = await duel();
  await sim.command('end');
  expect((await sim.fight()).voided).toBe(false);
  await sim.command('void');
  expect((await sim.fight()).voided).toBe(true);
});
