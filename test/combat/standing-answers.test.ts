import { describe, expect, test } from 'vitest';
import { duel, HIT, outnumbered, PARTIAL } from '../mhirdrun/arena.ts';
import { lesson } from '../mhirdrun/school.ts';
import { practiceSim } from '../support/sim.ts';

describe('standing picks', () => {
  test('are taken as far as the roll allows, and the prompt comes for the rest', async () => {
    const { sim, ann, bo } = await duel();
    await bo.do('standing-answer', { move: 'hack-and-slash', picks: ['damage'] });
    await sim.roll(bo, [...PARTIAL, 3], 'hack-and-slash', { target: ann.id });
    expect([await sim.prompts(), (await ann.sheet()).hp, (await bo.sheet()).vulnerable]).toEqual([[], 17, true]);

    await sim.turnOf(bo);
    await sim.roll(bo, [...HIT, 2], 'hack-and-slash', { target: ann.id });
    expect(await bo.prompt()).toMatchObject({ pick: 1, options: expect.not.arrayContaining(['damage']) });
    await bo.click('Remember');
    await bo.click('Debility');
    await bo.click('Make weak');
    expect(await ann.sheet()).toMatchObject({ hp: 15, debilities: ['weak'] });
    await bo.do('standing-answer', { move: 'hack-and-slash' });
    expect(bo.told.at(-1)).toBe('Hack and Slash: Deal damage, then Make weak.');
  });

  test('give way to picks sent with the move, and can be cleared from the menu', async () => {
    const { sim, ann, bo } = await duel();
    await bo.menu();
    for (const label of ['Cog', 'Characters', 'Standing answers', 'Hack and Slash', 'Deal damage', 'That is all'])
      await bo.click(label);
    expect(bo.told.at(-1)).toBe('Hack and Slash: Deal damage.');
    await sim.roll(bo, PARTIAL, 'hack-and-slash', { target: ann.id, picks: ['guard'] });
    expect((await ann.sheet()).hp).toBe(20);
    await bo.menu();
    for (const label of ['Cog', 'Characters', 'Standing answers', 'Hack and Slash', 'Ask me']) await bo.click(label);
    await sim.turnOf(bo);
    await sim.roll(bo, PARTIAL, 'hack-and-slash', { target: ann.id });
    expect(await bo.prompt()).toBeDefined();
  });

  test('carry a Last Gasp through its roll, its debility and its chance to run', async () => {
    const { sim, ann, bo } = await duel({ ann: { hp: 1 } });
    await ann.do('standing-answer', { move: 'last-gasp', picks: ['roll', 'stay'] });
    await ann.do('standing-answer', { move: 'debility', picks: ['debility:scarred'] });
    await sim.roll(bo, [...PARTIAL, 3, ...HIT], 'hack-and-slash', { target: ann.id, picks: ['damage'] });
    expect([await ann.sheet(), await sim.whoseTurn()]).toMatchObject([
      { hp: 1, debilities: ['scarred'] },
      { name: 'Ann' },
    ]);
    expect(sim.said('is rolled for')).toBeUndefined();
  });

  test('follow a move and a status to their new ids, there and back', async () => {
    const sim = await practiceSim();
    const options = ['one', 'two'].map((id) => ({ id, label: id, effects: [{ type: 'damage', dice: '1' }] }));
    const strike = { name: 'Strike', stat: 'attack', against: 'defense', hit: { options } };
    const statuses = { lame: { tag: 'wound' }, numb: { tag: 'wound' } };
    const made = { id: 'own', name: 'Own', template: 'opposed', only: true, moves: { strike }, statuses };
    const game = JSON.stringify(await sim.must('POST', '/games', made));
    const ann = await sim.player('Ann');
    await ann.do('standing-answer', { move: 'strike', picks: ['two'] });
    await ann.do('standing-answer', { move: 'wound', picks: ['wound:numb'] });
    const answers = async (...moves) => {
      for (const move of moves) await ann.do('standing-answer', { move });
      return ann.told.slice(-2);
    };
    const next = JSON.parse(game.replaceAll('"strike"', '"smite"').replaceAll('"numb"', '"cold"'));
    await sim.must('PUT', '/games/own', {
      ...next,
      renames: { moves: { strike: 'smite' }, statuses: { numb: 'cold' } },
    });
    expect(await answers('smite', 'wound')).toEqual(['Strike: two.', 'Taking a wound: Be cold.']);
    await sim.must('POST', '/games/own/restore', { from: 1 });
    expect(await answers('strike', 'wound')).toEqual(['Strike: two.', 'Taking a wound: Be numb.']);
  });

  test('that the move does not have are refused', async () => {
    const { bo } = await duel();
    expect(await bo.refused('standing-answer', { move: 'hack-and-slash', picks: ['behead'] })).toBe('bad-pick');
    expect(await bo.refused('standing-answer', { move: 'hack-and-slash', when: 5 })).toBe('bad-pick');
    expect(await bo.refused('standing-answer', { move: 'fireball', when: 'always' })).toBe('not-found');
  });
});

describe('an offer', () => {
  const offered = async (sim) => (await sim.prompts()).map(({ character }) => character).sort();

  test('to Defend comes only for a blow of the size asked for, and the record shows no answer', async () => {
    const { sim, ann, bo, cy, di } = await outnumbered();
    await cy.do('standing-answer', { move: 'defend', when: 5 });
    await di.do('standing-answer', { move: 'defend', when: 777 });
    await ann.do('standing-answer', { move: 'hack-and-slash', picks: ['damage', 'guard', 'debility:scarred'] });
    await sim.roll(ann, [...HIT, 4], 'hack-and-slash', { target: bo.id });
    expect([await offered(sim), sim.said('may Defend')]).toEqual([[], undefined]);
    await sim.turnOf(ann);
    await sim.roll(ann, [...HIT, 5], 'hack-and-slash', { target: bo.id });
    expect(await offered(sim)).toEqual([cy.id]);
    expect(cy.dialog.text).toContain('about to land on Bo (16 HP): 5 damage');
    await cy.choose('decline');

    const { id } = await sim.fight();
    await sim.command('end');
    const record = await sim.get(`/fights/${id}/record`);
    const reads = JSON.stringify(record.entries.map((entry) => [entry.reads, entry.private?.reads]));
    expect(reads).toContain('damage guard');
    expect(reads).not.toMatch(/\b777\b|scarred|standingAnswer/);
    expect(await sim.verify('fights', id)).toMatchObject({ holds: true, replayed: record.entries.length });
  });

  test('is declined by Not this fight, and comes again only in the next fight', async () => {
    const { sim, ann, bo, cy, di } = await outnumbered();
    await sim.hack(ann, bo, 2);
    await cy.click('Not this fight');
    expect(await offered(sim)).toEqual([di.id]);
    await di.type('not this fight');
    expect((await bo.sheet()).hp).toBe(18);
    await sim.hack(ann, bo, 2);
    expect(await offered(sim)).toEqual([]);

    await sim.command('end');
    await sim.start([ann], [bo, cy]);
    await sim.hack(ann, bo, 2);
    expect(await offered(sim)).toEqual([cy.id]);
  });

  test('to interrupt names the target, the threat and the cost, and goes by the damage expected', async () => {
    const jeer = {
      name: 'Jeer',
      text: 'They falter.',
      kind: 'interrupt',
      mana: 1,
      answers: ['attack'],
      gained: 'staff',
    };
    const { sim, ann, bo } = await lesson({ jeer: { ...jeer, hit: { effects: [{ type: 'cancel' }] } } }, { Ann: {} });
    await bo.set({ moves: ['jeer'], maxMana: 2, mana: 2 });
    await bo.do('standing-answer', { move: 'jeer', when: 8 });
    await sim.hack(ann, bo, 1);
    await bo.do('standing-answer', { move: 'jeer', when: 3 });
    await sim.turnOf(ann);
    await ann.do('hack-and-slash', { target: bo.id });
    expect(bo.dialog.text).toContain('Ann is about to use Hack and Slash on Bo, for about 5 damage.');
    expect(bo.dialog.text).toContain('Jeer: costs your Interrupt and 1 mana. They falter.');
    expect(bo.dialog.buttons).toEqual(['Jeer', 'Decline', 'Not this fight', 'Menu']);
  });
});

test("a player's page shows and changes them", async () => {
  const { sim, ann, bo } = await duel();
  const code = (await bo.do('my-page')).url.split('/').at(-1);
  const path = '/player-page/standing-answers';
  expect((await sim.staff('POST', path, { move: 'hack-and-slash', picks: ['guard'] }, code)).status).toBe(200);
  expect((await sim.staff('POST', path, { move: 'defend', when: 'not-this-fight' }, code)).status).toBe(200);
  const { answers } = (await sim.staff('GET', path, undefined, code)).body;
  expect(Object.fromEntries(answers.map(({ move, summary }) => [move, summary]))).toMatchObject({
    'hack-and-slash': 'Keep guard',
    volley: 'you pick each time',
    defend: 'offered not this fight',
  });
  await sim.roll(bo, PARTIAL, 'hack-and-slash', { target: ann.id });
  expect(await sim.prompts()).toEqual([]);
});
