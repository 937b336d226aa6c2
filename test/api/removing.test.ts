/** What becomes of each reference when its object goes, and what a new thing of its name inherits. */
import { describe, expect, test } from 'vitest';
import { newId } from '../../src/shared/spelling.ts';
import { arena } from '../mhirdrun/arena.ts';
import { practiceSim } from '../support/sim.ts';

const INN = { name: 'The Inn', region: 'Mhirdrun', min: [120, 120, 0], max: [135, 135, 40], strongbox: true };
const replace = (sim, path, other) => sim.must('POST', `/references/${path}/replace`, { with: other });
const movesOf = async (player) => (await player.sheet()).summary.find((line) => line.startsWith('Moves: '))?.slice(7);

async function classes() {
  const sim = await practiceSim();
  for (const [name, owner] of [
    ['Song', 'bard'],
    ['Cleave', 'fighter'],
  ])
    await sim.must('PUT', `/catalog/house-moves/${name.toLowerCase()}`, {
      name,
      stat: null,
      classes: [owner],
      hit: { text: 'So.' },
    });
  return { sim, ann: await sim.player('Ann', { class: 'bard' }), bo: await sim.player('Bo', { class: 'fighter' }) };
}

describe('a move that a whole class has', () => {
  test('is in use, stays with those who have it when it is retired, and can come back', async () => {
    const { sim, ann } = await classes();
    expect((await sim.get('/references/house-moves/song')).uses.map(({ name }) => name)).toEqual(['Bard', 'Ann']);
    expect(await sim.must('DELETE', '/catalog/house-moves/song')).toMatchObject({ retired: true });
    const cy = await sim.player('Cy', { class: 'bard' });
    expect([await movesOf(ann), await movesOf(cy)]).toEqual(['Song', undefined]);
    await sim.must('POST', '/references/house-moves/song/restore');
    await ann.set({ class: 'thief' });
    expect([await movesOf(ann), await movesOf(cy)]).toEqual([undefined, 'Song']);
  });

  test('gives way to its replacement, for the class', async () => {
    const { sim, ann, bo } = await classes();
    await replace(sim, 'house-moves/song', 'cleave');
    const cy = await sim.player('Cy', { class: 'bard' });
    expect([await movesOf(ann), await movesOf(bo), await movesOf(cy)]).toEqual(['Cleave', 'Cleave', 'Cleave']);
  });

  test('does not go to the class that replaces its own', async () => {
    const { sim, ann, bo } = await classes();
    await replace(sim, 'classes/bard', 'fighter');
    expect([await movesOf(ann), await movesOf(bo)]).toEqual(['Cleave', 'Cleave']);
    await sim.must('POST', '/references/classes/bard/restore');
    expect(await movesOf(await sim.player('Cy', { class: 'bard' }))).toBe('Song');
  });
});

describe('gear', () => {
  async function wearing(item) {
    const sim = await practiceSim();
    await sim.must('PUT', '/catalog/items/old', { name: 'Old thing', ...item });
    const ann = await sim.player('Ann', { weapons: ['dagger'], items: { old: 1 } });
    await ann.type('equip old thing');
    return { sim, ann };
  }

  test.each(['weapons/bow', 'items/old'])('the dagger comes to hand when %s is lost', async (lost) => {
    const { sim, ann } = await wearing({ weapon: lost === 'items/old' ? 'bow' : null });
    if (lost === 'weapons/bow') await ann.set({ weapon: 'bow' });
    expect((await ann.sheet()).weapon).toBe('bow');
    await replace(sim, lost, null);
    expect(await ann.sheet()).toMatchObject({ weapon: 'dagger', weapons: ['dagger'] });
  });

  test.each([
    [3, 'armor from 2 to 3'],
    [0, 'armor from 2 to 0'],
  ])('worn armor is replaced by an item of armor %i, and its wearer is told', async (armor, told) => {
    const { sim, ann } = await wearing({ armor: 2 });
    await sim.must('PUT', '/catalog/items/new', { name: 'New thing', armor });
    await replace(sim, 'items/old', 'new');
    expect(await ann.sheet()).toMatchObject({ armor, items: { new: 1 } });
    expect(ann.told.slice(-2)).toEqual([
      "Staff change Ann's pack: -1 Old thing, +1 New thing. The item was replaced.",
      `Ann's gear changes with their pack: ${told}.`,
    ]);
    await ann.set({ items: {} });
    expect((await ann.sheet()).armor).toBe(0);
  });

  test('a replaced weapon still leaves with its item', async () => {
    const { sim, ann } = await wearing({ weapon: 'bow' });
    await replace(sim, 'weapons/bow', 'crossbow');
    await ann.set({ items: {} });
    expect((await ann.sheet()).weapons).toEqual(['dagger']);
  });
});

describe('something new', () => {
  test("at a retired place's id has neither its strongbox nor its past", async () => {
    const sim = await practiceSim();
    await sim.must('PUT', '/places/inn', INN);
    const { transfer } = await sim.must('POST', '/transfers', { holder: 'place:inn', coins: 500, reason: 'Takings' });
    await sim.must('DELETE', '/places/inn');
    await sim.must('PUT', '/places/inn', INN);
    expect((await sim.get('/holdings/place:inn')).coins).toBe(0);
    expect((await sim.get('/holdings')).items).toMatchObject([{ name: 'The Inn', coins: 500 }]);
    await sim.must('POST', '/transfers', { holder: 'place:inn', coins: 600, reason: 'New takings' });
    await sim.must('POST', `/transfers/${transfer}/reverse`, { reason: 'A slip' });
    expect((await sim.get('/holdings')).items).toMatchObject([{ holder: 'place:inn', coins: 600 }]);
  });

  test.each(['weapons', 'items', 'classes'])('among the %s cannot have the name of another', async (kind) => {
    const sim = await practiceSim();
    await sim.must('PUT', `/catalog/${kind}/a`, { name: 'Pike' });
    const { status, body } = await sim.staff('PUT', `/catalog/${kind}/b`, { name: ' pike' });
    expect([status, body.message]).toEqual([400, expect.stringContaining('called "Pike"')]);
  });

  test("from a pack counts as the sim's own of that name", async () => {
    const sim = await practiceSim();
    await sim.must('PUT', '/catalog/weapons/ours', { name: 'Pike' });
    const catalog = { weapons: { theirs: { name: 'Pike' } }, items: { pike: { name: 'Pike', weapon: 'theirs' } } };
    await sim.must('POST', '/packs/import', { format: 'obelisk-pack', version: 1, catalog });
    expect((await sim.get('/catalog/items/pike')).item.weapon).toBe('ours');
    expect((await sim.staff('GET', '/catalog/weapons/theirs')).status).toBe(404);
  });

  test('gets an id that does not follow from its name', () => {
    const ids = ['Персонал', 'Персонал', 'Игроки'].map((name) => newId(name));
    expect(new Set(ids).size).toBe(3);
  });
});

test('a retired move that is put again comes with its class again', async () => {
  const { sim, ann } = await classes();
  const { item } = await sim.get('/catalog/house-moves/song');
  await sim.must('DELETE', '/catalog/house-moves/song');
  await sim.must('PUT', '/catalog/house-moves/song', item);
  await ann.set({ class: 'thief' });
  expect(await movesOf(ann)).toBe(undefined);
});

test('a race that is renamed is renamed on sheets and in moves, but not during a fight', async () => {
  const sim = await practiceSim();
  await sim.must('PUT', '/catalog/races/elf', { name: 'Elf' });
  await sim.must('PUT', '/catalog/house-moves/song', {
    name: 'Song',
    stat: null,
    races: ['elf'],
    hit: { text: 'So.' },
  });
  const [ann, bo] = [await sim.player('Ann', { race: 'ELF' }), await sim.player('Bo', { race: 'Orc' })];
  const cy = await sim.player('Cy', { race: 'Elf' });
  await sim.must('DELETE', `/characters/${cy.id}`);
  await ann.do('attack', { target: bo.id });
  expect((await sim.staff('PUT', '/catalog/races/elf', { name: 'Sidhe' })).body.error).toBe('in-fight');
  await sim.must('POST', `/fights/${(await sim.fight()).id}/commands`, { command: 'void', reason: 'A slip' });

  await sim.must('PUT', '/catalog/races/elf', { name: 'Sidhe' });
  await sim.must('POST', `/characters/${cy.id}/restore`, { reason: 'A slip' });
  const dee = await sim.player('Dee', { race: 'Sidhe' });
  for (const elf of [ann, cy, dee]) expect([(await elf.sheet()).race, await movesOf(elf)]).toEqual(['Sidhe', 'Song']);
  expect((await bo.sheet()).race).toBe('Orc');
});

test('a void brings back no faction or weapon that has been removed since', async () => {
  const sim = await arena();
  for (const name of ['Red', 'Blue']) await sim.must('PUT', `/factions/${name.toLowerCase()}`, { name });
  await sim.must('PUT', '/catalog/weapons/pike', { name: 'Pike' });
  const { ann, bo } = await sim.cast({ Ann: { weapons: ['pike', 'axe'], weapon: 'axe' }, Bo: { faction: 'red' } });
  await sim.start([ann], [bo]);
  await ann.set({ weapons: ['sword'], weapon: 'sword', hp: 5 });
  await sim.must('DELETE', '/catalog/weapons/pike');
  await replace(sim, 'factions/red', 'blue');
  await sim.command('void');
  const { weapons, weapon, hp } = await ann.sheet();
  expect([weapons, weapon, hp, (await bo.sheet()).faction]).toEqual([['sword'], 'sword', 20, 'blue']);
  expect(await sim.verify('fights', (await sim.fight()).id)).toMatchObject({ holds: true });
});
