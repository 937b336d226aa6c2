import { describe, expect, test } from 'vitest';
import { houseMove } from '../../src/games/mhirdrun/character/house-moves.ts';
import { playableClasses, trial } from '../../src/games/mhirdrun/sparring/spar.ts';
import { arena } from './arena.ts';
import { packOf } from './school.ts';

async function started() {
  const sim = await arena();
  await sim.must('POST', '/packs/starter');
  return sim;
}

describe('the starter pack', () => {
  test('gives twelve classes six moves each over levels 1 to 10, and twenty NPC templates', async () => {
    const { catalog } = await (await started()).get('/packs/export');
    expect([playableClasses(catalog).length, Object.keys(catalog.npcs).length, catalog.classes.commoner.hp]).toEqual([
      12, 20, 16,
    ]);
    for (const id of playableClasses(catalog)) {
      const levels = Object.values(catalog['house-moves']).flatMap(({ classes, level }) =>
        classes.includes(id) ? level : [],
      );
      expect([levels.length >= 6, Math.min(...levels), Math.max(...levels)], id).toEqual([true, 1, 10]);
    }
  });

  test("twice is the same as once, and staff's edits and removals stay", async () => {
    const sim = await arena();
    await sim.must('DELETE', '/catalog/classes/bard');
    const { entries } = await sim.must('POST', '/packs/starter');
    expect(entries.find(({ id }) => id === 'heckle').change).toBe('left-out');
    await sim.must('PUT', '/catalog/house-moves/spark', { name: 'Fizz', hit: {} });
    await sim.must('DELETE', '/catalog/npcs/goblin');
    const before = await sim.get('/packs/export');
    expect(await sim.must('POST', '/packs/starter')).toMatchObject({ added: 0, replaced: 0 });
    expect(await sim.get('/packs/export')).toEqual(before);
  });

  test("a fight's record holds the fighters' own passives, and no other move of the pack", async () => {
    const sim = await started();
    const { ann, bo } = await sim.cast({ Ann: { class: 'fighter' }, Bo: { class: 'wizard' } });
    await sim.start([ann], [bo]);
    await sim.hack(ann, bo, 3);
    const { id } = await sim.fight();
    await sim.command('end');
    const reads = (await sim.get(`/fights/${id}/record`)).entries.flatMap(({ reads = {} }) => Object.values(reads));
    expect(reads.filter((read) => read?.hit).map(({ name }) => name)).toEqual(['Measured Guard']);
  });

  test('has no move that cannot be typed by its name', async () => {
    const sim = await arena();
    await sim.must('POST', '/packs/starter');
    const all = Object.entries((await sim.get('/packs/export')).catalog['house-moves']);
    const ann = await sim.fighter('Ann');
    for (const [id, { name, kind }] of all.filter(([, move]) => move.classes.length > 0)) {
      await ann.set({ moves: [id] });
      const { message } = await ann.type(`${name} zzz`);
      const why = { passive: 'always at work', interrupt: 'is offered to you' }[kind] ?? name;
      expect(message, name).toMatch(new RegExp(`${why}|Moves|no mana|costs`));
    }
  });

  test('Level Up offers the moves with what they do', async () => {
    const ann = await (await started()).fighter('Ann', { class: 'fighter', xp: 9 });
    await ann.menu();
    await ann.click('Level Up');
    expect(ann.dialog.text).toMatch(/Drilled Edge.*\+2 damage with Hack and Slash/);
  });
});

describe('a pack', () => {
  test('moves to another sim, with a preview that changes nothing', async () => {
    const [from, to] = [await started(), await arena()];
    await from.must('PUT', '/catalog/classes/wizard', { name: 'Wizard', hp: 30 });
    const pack = await from.get('/packs/export');
    const merlin = await to.fighter('Merlin', { class: 'wizard', maxHp: null });
    const preview = await to.must('POST', '/packs/import?dryRun=true', pack);
    expect(
      preview.entries.filter(({ id }) => ['wizard', 'spark', 'sword'].includes(id)).map(({ change }) => change),
    ).toEqual(['kept', 'same', 'added']);
    expect((await to.get('/catalog/house-moves')).items).toEqual([]);
    await to.must('POST', '/packs/import?replace=true', pack);
    expect((await to.get('/packs/export')).catalog).toEqual(pack.catalog);
    expect((await merlin.sheet()).maxHp).toBe(30);
  });

  test('with one bad item adds nothing, and names it', async () => {
    const sim = await arena();
    for (const [pack, cause] of [
      [
        packOf({ 'house-moves': { good: { name: 'Good' }, bad: { name: 'Bad', classes: ['monk'] } } }),
        /bad: classes.0: there is no class "monk"/,
      ],
      [packOf({ spells: {} }), /no catalog of "spells"/],
      [{ name: 'Fireball' }, /^format/],
      ['{"version": 1,}', /not JSON.*position 14/],
    ])
      expect((await sim.staff('POST', '/packs/import', pack)).body.message).toMatch(cause);
    expect((await sim.get('/catalog/house-moves')).items).toEqual([]);
  });
});

describe('NPCs from a template', () => {
  async function ambush(body) {
    const sim = await started();
    const { ann, bo } = await sim.cast({ Ann: { maxHp: 200 }, Bo: {} });
    await sim.start([ann], [bo]);
    const { id } = await sim.fight();
    return { sim, ann, bo, id, reply: await sim.staff('POST', `/fights/${id}/npcs`, { side: 'defenders', ...body }) };
  }

  test('three goblins join in one step, and the server takes their turns', async () => {
    const { sim, ann, bo, id, reply } = await ambush({ template: 'Goblin', count: 3, auto: true });
    await sim.sync();
    expect(sim.chat).toContain('Goblin 1, Goblin 2 and Goblin 3 join the defenders.');
    expect((await sim.get(`/characters/${reply.body.added[0]}`)).summary).toContain('Moves: Pack Hunter');
    await sim.dice(...Array(3).fill([5, 5, 2]).flat());
    for (const player of [bo, ann]) await player.do('pass');
    for (let goblins = 0; goblins < 3; goblins++) await sim.wait(6);
    expect(sim.said('Goblin 3 rolls')).toContain('+1 DEX +1 Pack Hunter = 12');
    expect([(await ann.sheet()).hp, (await sim.fight()).turn]).toEqual([194, bo.id]);
    await sim.command('end');
    expect(await sim.verify('fights', id)).toMatchObject({ holds: true });
  });

  test('too many for the side makes none', async () => {
    const { sim, id } = await ambush({ template: 'wolf', count: 5 });
    const { body } = await sim.staff('POST', `/fights/${id}/npcs`, { template: 'wolf', count: 5, side: 'defenders' });
    expect([body.error, (await sim.get(`/fights/${id}`)).fighters.length]).toEqual(['side-full', 7]);
    expect((await sim.staff('GET', '/characters/char-8')).status).toBe(404);
  });
});

test('sparring shows what a move does to a class, and nothing for one that does nothing', async () => {
  const { catalog } = await (await started()).get('/packs/export');
  const spar = (move) =>
    [
      ...trial({
        catalog,
        id: 'new',
        move: houseMove.parse({ name: 'New', ...move }),
        build: { class: 'fighter', level: 1 },
        duels: 48,
      }),
    ].at(-1);
  const idle = spar({ kind: 'passive' });
  expect(idle.with).toBe(idle.without);
  expect(spar({ hit: { effects: [{ type: 'damage', dice: '100' }] } }).with).toBeGreaterThan(0.9);
  expect(spar({ kind: 'passive', modifiers: [{ on: 'damage', amount: '-10' }] }).with).toBeLessThan(0.1);
});
