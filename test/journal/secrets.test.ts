/** Secrets are planted in a sim, and looked for in everything that each audience can fetch. */
import { beforeAll, describe, expect, test } from 'vitest';
import { RULESETS } from '../../src/games/rulesets.ts';
import { verifyRecord } from '../../src/rules/core/verify.ts';
import { hashes } from '../../src/sim/crypto.ts';
import { beaten } from '../spoils/market.ts';
import { rechained } from '../support/forging.ts';
import { practiceSim } from '../support/sim.ts';
import { duel, FIGHTER, inside } from './duel.ts';

const ANSWERS = {
  struckFirst: true,
  couldFlee: false,
  hadTerms: true,
  wasWarned: false,
  soughtHarm: true,
  oldWrong: false,
};
const codeIn = (url) => url.split('\n')[0].split('/').at(-1);
const verdictOn = (record) => verifyRecord(record, RULESETS, hashes);

/** Bo kills Ann at an inn. Ann has a second character and a linked alt, and both fighters have things to hide. */
async function plant() {
  const sim = await practiceSim();
  await sim.must('PUT', '/factions/black-lotus', { name: 'Black Lotus' });
  await sim.must('PUT', '/domains/underhill', { name: 'Underhill' });
  const ann = await sim.player('Ann', { ...FIGHTER, faction: 'black-lotus', xp: 424_242, namedMoves: ['Poisoncraft'] });
  const [bo, cy] = [await sim.player('Bo', FIGHTER), await sim.player('Cy', { ...FIGHTER, faction: 'black-lotus' })];
  const [alt, watcher] = [await sim.player('Quillon', {}, [9, 9, 20]), await sim.player('Wat')];
  const gm = await sim.player('Gil', { ruleset: 'stonetop' });
  const second = await sim.must('POST', '/characters', { avatar: ann.avatar, name: 'Nightshade' });
  const lodger = await sim.must('POST', '/characters', { avatar: sim.newAvatar(), name: 'Lodgerly' });
  await sim.must('POST', `/people/${alt.avatar}/alts`, { avatar: ann.avatar });
  const box = { region: 'Mhirdrun', min: [120, 120, 0], max: [140, 140, 50] };
  await sim.must('PUT', '/places/inn', { name: 'Inn', ...box, residents: [lodger.id], faction: 'black-lotus' });
  await gm.do('open-table');
  const guest = await sim.player('Pip', { ruleset: 'stonetop', coins: 919_191 });
  await guest.do('join-table', { table: (await sim.table()).id });

  const { id, command } = await duel(sim, ann, bo);
  await cy.do('join-the-fray', { side: 'attackers' });
  await sim.must('PATCH', `/characters/${ann.id}`, { hp: 1, rulerOf: 'underhill', reason: 'A test' });
  const fetched = { player: [], gm: [] };
  const pages = { player: codeIn((await watcher.do('my-page')).url), gm: codeIn((await gm.do('gm-page')).url) };
  const foe = codeIn((await cy.do('my-page')).url);
  const routes = Object.keys((await (await sim.fetch(new Request('http://test/api/openapi.json'))).json()).paths)
    .filter((path) => path.startsWith('/api/sims/{sim}/') && !path.endsWith('/live'))
    .map((path) => path.slice('/api/sims/{sim}'.length).replace(/\{\w+\}/g, id));
  const fetchAll = async (code) => {
    const replies = [];
    for (const path of routes) replies.push((await sim.staff('GET', path, undefined, code)).body);
    return replies;
  };

  while ((await sim.fight()).turn !== bo.id) await command('skip');
  await sim.dice(6, 6, 8, 1, 1);
  await bo.do('hack-and-slash', { target: ann.id });
  await bo.choose('damage', 'guard');
  if (await cy.prompt()) await cy.choose('decline');
  await ann.do('last-gasp');
  await bo.do('six-questions', ANSWERS);
  // An undo takes back the whole fate, answers and all.
  await command('undo');
  await sim.dice(6, 6, 8, 1, 1);
  await bo.do('hack-and-slash', { target: ann.id });
  await bo.choose('damage', 'guard');
  if (await cy.prompt()) await cy.choose('decline');
  await ann.do('last-gasp');
  await bo.do('six-questions', ANSWERS);
  const foesPage = await fetchAll(foe);
  await command('end');
  await bo.do('choose', { prompt: (await bo.prompt()).id, picks: ['dead'], text: 'Mulberry' });
  await sim.sync();
  await watcher.menu();

  const link = codeIn((await sim.must('POST', `/fights/${id}/proof`)).url);
  for (const audience of ['player', 'gm']) fetched[audience] = await fetchAll(pages[audience]);
  const [{ person }] = inside(sim).sql.all('SELECT person FROM people WHERE avatar = ?', [ann.avatar]);
  return {
    sim,
    ann,
    seen: { ...fetched, public: await fetchAll(link), foe: foesPage, hud: [watcher.replies, cy.replies, sim.chat] },
    shown: (await sim.staff('GET', '/proof', undefined, link)).body.record,
    whole: await sim.get(`/fights/${id}/record`),
    ofStaff: ['struckFirst', 'Mulberry', 'Poisoncraft', '424242', 'underhill', 'black-lotus'],
    ofNobody: [
      '919191 coins',
      'Nightshade',
      `"${second.id}"`,
      'Lodgerly',
      `"${lodger.id}"`,
      `"${alt.id}"`,
      person,
      alt.avatar,
    ],
  };
}

test('a search is in the public record, and neither purse is', async () => {
  const { sim, ann, bo, cy } = await beaten({}, { coins: 868_684, items: { rope: 737_373, locket: 1 } });
  await ann.set({ coins: 515_151 });
  await ann.do('search', { target: bo.id, item: 'rope' });
  await ann.do('bind', { target: bo.id });
  const { id } = await sim.fight();
  const link = codeIn((await sim.must('POST', `/fights/${id}/proof`)).url);
  const shown = (await sim.staff('GET', '/proof', undefined, link)).body;
  const whole = await sim.get(`/fights/${id}/record`);
  const secrets = [/\b868684\b/, /\b217171\b/, /\b737373\b/, /\b515151\b/, /\brope\b/i, /locket/i];
  const found = (seen) => secrets.filter((secret) => secret.test(JSON.stringify(seen)));
  expect([found(whole), found([shown, cy.replies, sim.chat])]).toEqual([secrets, []]);
  expect(sim.chat).toContain('Ann searches Bo.');
  for (const record of [whole, shown.record])
    expect(verdictOn(record)).toMatchObject({ holds: true, replayed: whole.entries.length });
});

test('a Void replays in public, and keeps quiet, when it comes to a sheet by a secret', async () => {
  const sim = await practiceSim();
  const [ann, bo] = [await sim.player('Ann', FIGHTER), await sim.player('Bo', FIGHTER)];
  const { id, command } = await duel(sim, ann, bo);
  await ann.set({ hp: 2 });
  await bo.set({ hp: 2 });
  await ann.set({ xp: 5 });
  await command('end');
  await ann.set({ xp: 6 });
  await command('void');
  const link = codeIn((await sim.must('POST', `/fights/${id}/proof`)).url);
  expect(verdictOn((await sim.staff('GET', '/proof', undefined, link)).body.record)).toMatchObject({ holds: true });
  expect(sim.chat.join()).not.toContain("Ann's xp");
});

describe('a fight with secrets', () => {
  let fight;
  beforeAll(async () => {
    fight = await plant();
  });

  test.for([
    ['public', '"seeds"'],
    ['player', 'Wat'],
    ['foe', '"fighters"'],
    ['gm', '"seated"'],
    ['hud', 'Ann is dead'],
  ])('shows none of them to the audience "%s"', ([audience, sign]) => {
    const seen = JSON.stringify(fight.seen[audience]);
    expect(seen).toContain(sign);
    // Cy is of the same faction, and may know her own.
    const secrets = [...fight.ofStaff, ...fight.ofNobody].filter((one) => audience !== 'foe' || one !== 'black-lotus');
    expect(secrets.filter((secret) => seen.includes(secret))).toEqual([]);
  });

  test("keeps in staff's record what is theirs to read, and nothing about alts or residents", () => {
    const whole = JSON.stringify(fight.whole);
    expect([...fight.ofStaff, ...fight.ofNobody].filter((secret) => whole.includes(secret))).toEqual(fight.ofStaff);
    expect(fight.ann.told.join('\n')).toContain('ruler of from none to Underhill');
  });

  test('replays whole from either record, and both end in the same hash', () => {
    const { shown, whole } = fight;
    const replayed = { holds: true, replayed: whole.entries.length };
    expect(verdictOn(whole)).toMatchObject({ ...replayed, withheld: 0 });
    expect(verdictOn(shown)).toMatchObject({
      ...replayed,
      withheld: whole.entries.filter((one) => one.private).length,
    });
    expect(shown.head).toBe(whole.head);
  });

  test('commits to the answers with a salt, so they can be neither guessed nor changed', () => {
    const forged = structuredClone(fight.whole);
    const [first, second] = forged.entries.filter(({ command }) => command === 'six-questions');
    expect(first.private.args).toEqual(second.private.args);
    expect(first.privateHash).not.toBe(second.privateHash);
    second.private.args.couldFlee = true;
    expect(verdictOn(rechained(forged)).problem).toContain('private part');
  });

  test('lists only the seals that were said in chat, though the fate was chosen after the fight', () => {
    const said = fight.sim.chat.flatMap((line) => /sealed: (\w+)/.exec(line)?.[1] ?? []);
    const { seals } = verdictOn(fight.shown);
    expect(seals).toHaveLength(1);
    expect(said).toContain(seals[0].slice(0, 16));
    expect(fight.shown.seeds).toHaveLength(1);
  });

  test.for([
    ['a scene of its own in an entry', (entry) => Object.assign(entry.reads, { scene: {} }), 'another scene'],
    ['other clocks to go back to', (entry) => Object.assign(entry, { pending: undefined }), 'taken back'],
  ])('does not hold with %s', ([, forge, problem]) => {
    const forged = structuredClone(fight.shown);
    forge(forged.entries.find(({ command }) => command === 'hack-and-slash'));
    expect(verdictOn(rechained(forged)).problem).toContain(problem);
  });
});
