import { describe, expect, test } from 'vitest';
import { rulesetsFor } from '../../src/games/rulesets.ts';
import { verifyRecord } from '../../src/rules/core/verify.ts';
import { hashes } from '../../src/sim/crypto.ts';
import { lesson } from '../mhirdrun/school.ts';
import { practiceSim } from '../support/sim.ts';

const said = (sim) => sim.chat.join('\n');

async function publicRecord(sim, id) {
  const { url } = await sim.must('POST', `/fights/${id}/proof`);
  const { status, body } = await sim.staff('GET', '/proof', undefined, url.split('/').at(-1));
  expect(status).toBe(200);
  return JSON.stringify(body);
}

/** Ann has missed Bo, and it is his turn. */
async function duel(ann = {}, bo = {}) {
  const sim = await practiceSim();
  const [a, b] = [await sim.player('Ann', ann), await sim.player('Bo', bo)];
  await sim.dice(1, 1);
  await a.do('attack', { target: b.id });
  for (const prompt of await sim.prompts()) await a.choose(prompt.options[0].id);
  await b.do('ready');
  await a.do('start');
  return { sim, ann: a, bo: b };
}

describe('other-move', () => {
  test('takes the turn or the Interrupt, rolls the check, and changes nothing', async () => {
    const { sim, ann, bo } = await duel({}, { stats: { int: 2 } });
    await ann.do('other-move', { name: 'Hex "of" doom' });
    expect(said(sim)).toContain(`Ann uses "Hex 'of' doom" (by hand).`);
    expect(await ann.refused('other-move', { name: 'Again' })).toBe('interrupt-spent');
    expect(await bo.refused('other-move', { name: 'Zap', stat: 'luck' })).toBe('wrong-stat');
    await sim.dice(4, 5);
    await bo.type('other int ann Fire ball');
    expect(said(sim)).toMatch(/Bo rolls "Fire ball" \(by hand\) on Ann: 2d6 \[4, 5\] \+2 INT = 11\. A success!/);
    expect(said(sim)).toContain("it is Ann's turn");
    expect((await ann.sheet()).hp).toBe((await ann.sheet()).maxHp);
  });

  test('Undo names the move, and not its button', async () => {
    const { sim, ann, bo } = await duel({}, { namedMoves: ['Bear hug'] });
    const { id } = await sim.fight();
    const undo = () => sim.must('POST', `/fights/${id}/undo`, { reason: 'A slip' });
    await ann.do('other-move', { name: 'Hex' });
    await undo();
    await bo.do('house-move', { move: 'named-1', target: ann.id });
    await undo();
    await bo.do('pass');
    await ann.do('again');
    await undo();
    expect(said(sim).match(/\S+'s [^.\n]+(?= is taken back)/g)).toEqual([
      `Ann's "Hex" (by hand)`,
      `Bo's "Bear hug" (by hand)`,
      "Ann's Hack and Slash",
    ]);
    await sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'Done' });
    const records = [await sim.get(`/fights/${id}/record`), JSON.parse(await publicRecord(sim, id)).record];
    for (const record of records) expect(verifyRecord(record, rulesetsFor(record), hashes).problem).toBeUndefined();
  });

  test('a move named at Level Up is among their moves, and no record shows the others', async () => {
    const { sim, bo } = await duel({}, { namedMoves: ['Secret art', 'Bear hug'] });
    await bo.menu();
    await bo.click('Moves');
    await bo.click('Bear hug');
    await bo.click('STR');
    await bo.click('Ann');
    expect(said(sim)).toContain('Bo rolls "Bear hug" (by hand) on Ann');
    const { id } = await sim.fight();
    await sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'Done' });
    expect(await publicRecord(sim, id)).not.toContain('Secret art');
    expect((await sim.verify('fights', id)).holds).toBe(true);
  });
});

describe('adjust', () => {
  test('a cost is done at once, and stops at 1 outside a fight; help there is for staff', async () => {
    const sim = await practiceSim();
    const ann = await sim.player('Ann', { maxHp: 10, armor: 3 });
    await ann.type('adjust hp -3');
    expect(said(sim)).toContain('By hand (Ann): Ann loses 3 HP (7/10).');
    expect(await ann.refused('adjust', { bar: 'hp', by: 1 })).toBe('not-staff');
    await ann.do('adjust', { bar: 'hp', by: -50 });
    expect(await ann.sheet()).toMatchObject({ hp: 1, condition: 'well' });
    expect(await ann.refused('adjust', { bar: 'hp', by: -1 })).toBe('no-change');
    expect(await ann.refused('adjust', { bar: 'luck', by: -1 })).toBe('invalid');
  });

  test('harm needs a yes, play does not wait, silence is no, and Undo takes it back', async () => {
    const { sim, ann, bo } = await duel({ maxHp: 10 }, { maxHp: 10 });
    await ann.do('adjust', { target: bo.id, bar: 'hp', by: -4 });
    expect(await ann.refused('adjust', { target: bo.id, bar: 'hp', by: -4 })).toBe('answer-first');
    await bo.do('pass');
    await sim.wait(400);
    expect(said(sim)).toContain('no answer, which counts as a no');
    await ann.type('adjust bo hp -4');
    await bo.type('accept');
    expect((await bo.sheet()).hp).toBe(6);
    await sim.must('POST', `/fights/${(await sim.fight()).id}/undo`, { reason: 'A slip' });
    expect((await bo.sheet()).hp).toBe(10);
  });

  test("help needs an enemy's yes, and leaves nobody better off than they came", async () => {
    const { sim, ann, bo } = await duel({ maxHp: 20, hp: 12 }, { maxHp: 20, debilities: ['weak'] });
    await ann.do('adjust', { bar: 'hp', by: -4 });
    await ann.do('adjust', { bar: 'hp', by: 10 });
    expect((await ann.sheet()).hp).toBe(8);
    await bo.choose('accept');
    await bo.do('adjust', { bar: 'weak', by: -1 });
    await ann.choose('accept');
    expect([(await ann.sheet()).hp, (await bo.sheet()).debilities]).toEqual([18, []]);
    for (const one of [ann, bo]) await one.do('agree-end');
    expect([(await ann.sheet()).hp, (await bo.sheet()).debilities]).toEqual([12, ['weak']]);
    expect((await sim.verify('fights', (await sim.fight()).id)).holds).toBe(true);
  });

  test("0 HP is an offer to yield by one's own hand, and a fall by another's or by a correction", async () => {
    const { sim, ann, bo } = await duel();
    await bo.do('adjust', { bar: 'hp', by: -99 });
    expect(said(sim)).toContain('Bo offers to yield');
    await ann.choose('refuse');
    await bo.do('adjust', { target: ann.id, bar: 'hp', by: -99 });
    await ann.choose('accept');
    expect((await ann.prompt()).kind).toBe('last-gasp');

    const other = await duel();
    await other.ann.set({ hp: 0 });
    expect((await other.ann.prompt()).kind).toBe('last-gasp');
    const cid = await other.sim.player('Cid');
    await cid.set({ hp: 0 });
    expect((await cid.prompt()).kind).toBe('last-gasp');
    const entries = () => other.sim.server.host.sim(other.sim.id).sql.all('SELECT count(*) AS n FROM entries');
    const before = entries();
    await cid.do('sync');
    expect(entries()).toEqual(before);
  });

  test('it is how a narrated fight is lost', async () => {
    const sim = await practiceSim();
    await sim.must('POST', '/games', { id: 'tale', name: 'Tale', template: 'narrated' });
    const [ann, bo] = [await sim.player('Ann', { ruleset: 'tale' }), await sim.player('Bo', { ruleset: 'tale' })];
    await ann.do('attack', { target: bo.id });
    await ann.do('adjust', { target: bo.id, bar: 'hp', by: -10 });
    await bo.choose('accept');
    expect(await bo.sheet()).toMatchObject({ hp: 0, condition: 'unconscious' });
    expect((await sim.fight()).phase).toBe('ended');
  });
});

describe('nothing is gained by hand', () => {
  test('a sleeper is not woken by a scratch from their own side, unless an enemy says yes', async () => {
    const dozing = { type: 'lasting', name: 'dozing', rounds: 2, prevents: ['moves'], until: ['takes-damage'] };
    const lull = { name: 'Lull', stat: 'cha', hit: { effects: [dozing] } };
    const { ann, bo, cy, use, lasting } = await lesson({ lull }, { Ann: { moves: ['lull'] } }, { Bo: {}, Cy: {} });
    await use(ann, 'lull', bo);
    await cy.choose('decline');
    await bo.do('adjust', { bar: 'hp', by: -1 });
    await ann.choose('refuse');
    await cy.do('adjust', { target: bo.id, bar: 'hp', by: -1 });
    await bo.choose('accept');
    expect(await lasting(bo)).toEqual(['dozing']);
    await ann.choose('accept');
    expect(await lasting(bo)).toEqual([]);
  });

  async function ownGame(fields) {
    const sim = await practiceSim({ gatherSeconds: 0 });
    const bars = { hp: { max: '10' }, mana: { max: '4' }, stress: { max: '6', starts: 'empty' } };
    const statuses = { raging: { stats: { attack: 2 } }, lame: { stats: { defense: -1 } } };
    await sim.must('POST', '/games', { id: 'own', name: 'Own', template: 'opposed', only: true, bars, statuses });
    const [ann, bo] = [await sim.player('Ann', fields), await sim.player('Bo')];
    const fight = async () => {
      await sim.dice(1, 20);
      await bo.do('attack', { target: ann.id });
      await ann.do('ready');
      await bo.do('start');
    };
    const end = async () =>
      sim.must('POST', `/fights/${(await sim.fight()).id}/commands`, { command: 'end', reason: 'Done' });
    return { sim, ann, bo, fight, end };
  }

  test('a status that helps, and less of a bar that starts empty, are help, and last only for the fight', async () => {
    const { sim, ann, bo, fight, end } = await ownGame({ stress: 4 });
    const help = [
      { bar: 'raging', by: 1 },
      { bar: 'stress', by: -3 },
    ];
    for (const change of help) expect(await ann.refused('adjust', change)).toBe('not-staff');
    await ann.do('adjust', { bar: 'lame', by: 1 });
    const before = await ann.sheet();
    await fight();
    for (const change of help) {
      await ann.do('adjust', change);
      await bo.choose('accept');
    }
    expect([(await ann.sheet()).stress, said(sim)]).toEqual([1, expect.stringContaining('(Ann): Ann is raging.')]);
    await end();
    expect(await ann.sheet()).toEqual(before);
    await ann.do('sync');
    expect(ann.hover).not.toContain('raging');
    expect((await sim.verify('fights', (await sim.fight()).id)).holds).toBe(true);
  });

  test('mana by hand heals nobody for longer than the fight', async () => {
    const { sim, ann, bo, fight, end } = await ownGame({ hp: 3, mana: 0 });
    await fight();
    await ann.do('adjust', { bar: 'mana', by: 4 });
    await bo.choose('accept');
    await sim.dice(20);
    await ann.do('heal', { target: ann.id });
    expect((await ann.sheet()).hp).toBe(5);
    await end();
    expect(await ann.sheet()).toMatchObject({ hp: 3, mana: 0 });
  });
});

describe('a bout', () => {
  async function bout() {
    const sim = await practiceSim();
    const ann = await sim.player('Ann', { maxHp: 10, hp: 7, namedMoves: ['Secret art'] });
    const bo = await sim.player('Bo', { maxHp: 3, items: {} });
    const before = [await ann.sheet(), await bo.sheet()];
    await ann.do('bout', { target: bo.id });
    await bo.choose('accept');
    return { sim, ann, bo, before };
  }

  test('runs at once with the challenger last, ends at 0 HP, and is put back', async () => {
    const { sim, ann, bo, before } = await bout();
    const { id, phase, order } = await sim.fight();
    expect([phase, order]).toEqual(['running', [bo.id, ann.id]]);
    expect(said(sim)).toContain('The dice are sealed');
    await bo.do('pass');
    await sim.dice(6, 6, 6);
    await ann.do('hack-and-slash', { target: bo.id, picks: ['damage', 'guard'] });
    expect(said(sim)).toContain('Bo is beaten');
    expect([await ann.sheet(), await bo.sheet()]).toEqual(before);
    expect(await ann.refused('search', { target: bo.id })).toBe('no-spoils');
    expect((await sim.verify('fights', id)).holds).toBe(true);
    expect(await publicRecord(sim, id)).not.toContain('Secret art');
  });

  test('an attack on a fighter ends it first, and a correction outlasts it', async () => {
    const { sim, ann, bo } = await bout();
    const { id } = await sim.fight();
    await ann.do('adjust', { bar: 'hp', by: -5 });
    await bo.set({ hp: 2 });
    const cid = await sim.player('Cid');
    expect(await cid.refused('join-the-fray', { side: 'attackers' })).toBe('locked');
    await sim.dice(1, 1);
    await cid.do('attack', { target: ann.id });
    expect((await sim.get(`/fights/${id}`)).phase).toBe('ended');
    expect([(await ann.sheet()).hp, (await bo.sheet()).hp]).toEqual([7, 2]);
    expect(said(sim)).toContain('Cid rolls Hack and Slash against Ann: 2d6 [1, 1]');
  });

  test('takes no NPC, and is no shield against a trap', async () => {
    const { sim, ann, bo } = await bout();
    const { id } = await sim.fight();
    await sim.must('PUT', '/catalog/npcs/imp', { name: 'Imp', hp: 2 });
    const dm = await sim.avatar();
    await dm.pair();
    expect((await dm.type('add npcs imp 1')).error).toBe('no-fight');
    const tom = await sim.must('POST', '/characters', { name: 'Tom', npc: true });
    const adding = { command: 'add-npc', target: tom.id, side: 'attackers', reason: 'More' };
    expect((await sim.staff('POST', `/fights/${id}/commands`, adding)).body.error).toBe('locked');
    await bo.do('adjust', { bar: 'hp', by: -1 });
    await dm.type('trap everyone 2 Darts');
    expect([(await sim.fight()).phase, (await ann.sheet()).hp, (await bo.sheet()).hp]).toEqual(['ended', 5, 1]);
  });

  test('silence is no', async () => {
    const sim = await practiceSim();
    const [ann, bo] = [await sim.player('Ann'), await sim.player('Bo')];
    await ann.do('bout', { target: bo.id });
    expect(await ann.refused('bout', { target: bo.id })).toBe('answer-first');
    await sim.wait(400);
    expect([await sim.fight(), await sim.prompts()]).toEqual([undefined, []]);
  });
});
