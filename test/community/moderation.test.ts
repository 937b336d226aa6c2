import { describe, expect, test } from 'vitest';
import { practiceSim } from '../support/sim.ts';

const BARD = { name: 'Cy', class: 'bard', first: 'str', second: 'dex', third: 'con', fourth: 'int', fifth: 'wis' };

async function newcomer(settings) {
  const sim = await practiceSim(settings);
  const ann = await sim.player('Ann');
  const cy = await sim.avatar();
  await cy.do('new-mhirdrun', { ...BARD, posted: true });
  cy.id = (await sim.get('/characters')).items[0].id;
  await cy.post();
  const waiting = async () =>
    (await sim.get('/queue')).items.filter(({ kind }) => kind === 'approval').map(({ id }) => id);
  const decide = (body) => sim.staff('POST', `/characters/${cy.id}/approval`, body);
  return { sim, ann, cy, waiting, decide };
}

describe('approval', () => {
  test('is not asked for by default', async () => {
    const { cy, waiting } = await newcomer();
    await cy.do('gain-xp');
    expect(await waiting()).toEqual([]);
  });

  test('keeps a new character out of play until staff approve it, with their remark', async () => {
    const { ann, cy, waiting, decide } = await newcomer({ approveCharacters: true });
    expect(await waiting()).toEqual([cy.id]);
    expect(await cy.refused('attack', { target: ann.id })).toBe('not-approved');
    expect(await cy.refused('gain-xp')).toBe('not-approved');
    expect((await ann.send('attack', { target: cy.id })).ok).toBe(false);
    await cy.do('call-staff', { text: 'How long?' });
    expect((await decide({ approved: true, remark: 'Welcome!' })).status).toBe(200);
    expect((await decide({ approved: false, remark: 'No' })).body.error).toBe('already-decided');
    await cy.do('attack', { target: ann.id });
    expect(cy.told).toContain('Staff have approved Cy. Welcome!');
    expect(await waiting()).toEqual([]);
  });

  test('can be refused with a reason, and asked for again', async () => {
    const { cy, waiting, decide } = await newcomer({ approveCharacters: true });
    expect((await decide({ approved: false })).status).toBe(400);
    await decide({ approved: false, remark: 'A longer name, please.' });
    expect(await waiting()).toEqual([]);
    expect(await cy.send('gain-xp')).toMatchObject({
      error: 'not-approved',
      message: expect.stringContaining('A longer name, please'),
    });
    await cy.do('rename-character', { name: 'Cyrus' });
    await cy.menu();
    await cy.click('Ask again');
    expect(await waiting()).toEqual([cy.id]);
  });

  test('is asked for anew when the stats that staff approved are redone', async () => {
    const { cy, waiting, decide } = await newcomer({ approveCharacters: true });
    await decide({ approved: true });
    await cy.do('remake-mhirdrun', BARD);
    expect((await cy.sheet()).approval).toBe('approved');
    await cy.do('remake-mhirdrun', { ...BARD, class: 'wizard' });
    expect([await waiting(), await cy.refused('gain-xp')]).toEqual([[cy.id], 'not-approved']);
  });

  test('is asked for anew after a rename, and leaves the race to staff', async () => {
    const { cy, waiting, decide } = await newcomer({ approveCharacters: true });
    await decide({ approved: true });
    expect((await cy.type('race dragon')).error).toBe('has-race');
    expect(await cy.refused('remake-mhirdrun', { ...BARD, race: 'dragon' })).toBe('has-race');
    await cy.do('rename-character', { name: 'Cyrus' });
    expect([await waiting(), await cy.refused('gain-xp')]).toEqual([[cy.id], 'not-approved']);
  });

  test("is not got round by a player's other character, which pays no XP to one that waits", async () => {
    const { sim, cy, decide } = await newcomer({ approveCharacters: true });
    await decide({ approved: true });
    await cy.do('new-mhirdrun', { ...BARD, name: 'Di' });
    await cy.do('switch-character', { character: cy.id });
    await cy.do('gain-xp');
    expect((await sim.get('/characters')).items.slice(0, 2).map(({ xp }) => xp)).toEqual([0, 1]);
  });
});

describe('moderation', () => {
  test('a note is for staff alone, a warning is told, and one page holds both with the rest', async () => {
    const sim = await practiceSim();
    const ann = await sim.player('Ann');
    await sim.must('POST', `/people/${ann.avatar}/notes`, { text: 'Argues about dice' });
    await sim.must('POST', `/people/${ann.avatar}/warnings`, { text: 'Keep it civil' });
    await ann.do('call-staff', { text: 'Sorry' });
    expect(ann.told).toContain('[Warning from staff] Keep it civil');
    const code = (await ann.do('my-page')).url.split('/').at(-1);
    expect(JSON.stringify([ann.replies, (await sim.staff('GET', '/player-page', undefined, code)).body])).not.toContain(
      'Argues',
    );
    const { items } = await sim.get(`/people/${ann.avatar}/history`);
    expect(items.map(({ kind }) => kind).filter((kind) => kind !== 'staff-action')).toEqual([
      'call',
      'warning',
      'note',
      'character',
    ]);
    expect((await sim.staff('DELETE', `/people/${ann.avatar}`)).status).toBe(200);
    expect(await sim.get('/export')).not.toMatch(/Argues|Keep it civil/);
  });

  test('a correction is in the history in words', async () => {
    const sim = await practiceSim();
    const ann = await sim.player('Ann');
    await ann.set({ maxHp: 30, reason: 'A boon' });
    const [latest] = (await sim.get(`/people/${ann.avatar}/history`)).items;
    expect(latest.text).toBe('Corrected a sheet: Ann. Max HP: 30: A boon');
  });

  test('a ban with an end says so and lifts itself, unless a later ban took its place', async () => {
    const sim = await practiceSim();
    const [ann, bo] = [await sim.player('Ann'), await sim.player('Bo')];
    const until = sim.server.clock.now + 3 * 3600_000;
    for (const { avatar } of [ann, bo]) await sim.must('PUT', `/people/${avatar}/ban`, { reason: 'Cool off', until });
    await sim.must('PUT', `/people/${bo.avatar}/ban`, { reason: 'For good' });
    expect(await ann.send('gain-xp')).toMatchObject({
      error: 'banned',
      message: expect.stringContaining('for 3 hours more: Cool off'),
    });
    sim.skip(3 * 3600);
    await ann.do('gain-xp');
    expect(ann.told).toContain('Your ban has ended. Welcome back.');
    expect(await bo.refused('gain-xp')).toBe('banned');
    expect((await sim.staff('PUT', `/people/${ann.avatar}/ban`, { reason: 'x', until })).status).toBe(400);
  });

  test('what is said of an imported player follows them to their first HUD', async () => {
    const sim = await practiceSim();
    await sim.must('POST', '/characters', { avatar: 'ann.smith', name: 'Ann' });
    await sim.must('POST', '/people/ann.smith/warnings', { text: 'Read the rules' });
    const ann = await sim.avatar(undefined, 'Ann Smith');
    await ann.do('sync');
    expect((await sim.get(`/people/${ann.avatar}/history`)).items[0]).toMatchObject({ kind: 'warning' });
    expect(ann.told).toContain('[Warning from staff] Read the rules');
  });
});
