/** A sim with something going on in every game, and a copy of it for each test to spoil. */

import fc from 'fast-check';
import { expect } from 'vitest';
import { BUILT_IN } from '../../../src/app/built-in.ts';
import { HIT, INN, outnumbered } from '../../mhirdrun/arena.ts';
import { staffRequest } from '../../support/client.ts';
import { testServer } from '../../support/sim.ts';
import { watchChanges } from '../changes.ts';
import { Whim } from '../whim.ts';
import { MENTION } from './nasty.ts';

/** `FUZZ=20 SEED=7 npm run test:fuzz` tries twenty times as much, and other things. */
export const runs = (usual) => ({
  numRuns: usual * Number(process.env.FUZZ ?? 1),
  seed: Number(process.env.SEED ?? 1),
});

export const whims = fc.noShrink(fc.noBias(fc.nat())).map((seed) => new Whim(seed));

const UNNAMED = 'Zebediah';

const codeIn = (url) => url.split('/').at(-1);

async function build() {
  const { sim, ann, bo, cy } = await outnumbered();
  await sim.must('PUT', '/places/inn', INN);
  for (const [kind, { examples = {} }] of BUILT_IN.games.catalogs)
    for (const [id, item] of Object.entries(examples)) await sim.staff('PUT', `/catalog/${kind}/${id}`, item);
  await sim.roll(ann, [...HIT, 4], 'hack-and-slash', { target: bo.id });
  await ann.choose('damage', 'guard');
  const stone = await ann.stone();
  await stone.do('place-stone');
  await cy.pair();
  await bo.do('call-staff', { text: 'Help' });

  const [eve, fay] = [await sim.fighter('Eve'), await sim.fighter('Fay')];
  await sim.start([eve], [fay]);
  await sim.command('end');
  const ended = (await sim.fight()).id;
  const players = { mhirdrun: [ann, bo, cy, eve] };
  for (const ruleset of ['stonetop', 'hope-and-fear']) {
    const [gm, player] = [await sim.player('Gail', { ruleset }), await sim.player('Hal', { ruleset, xp: 20 })];
    await gm.do('open-table');
    await player.do('join-table', { table: (await sim.table()).id });
    players[ruleset] = [gm, player];
  }
  await sim.must('POST', '/characters', { npc: true, name: 'Ogre' });
  const member = await sim.must('POST', '/staff', { name: 'Dee', role: 'dm' });

  const ids = async (path) => (await sim.get(path)).items.map(({ id }) => id);
  const [characters, prompts] = [await ids('/characters'), await sim.prompts()];
  const names = {
    characters,
    target: characters,
    as: characters,
    avatar: sim.devices.map(({ avatar }) => avatar),
    fights: await ids('/fights'),
    tables: await ids('/tables'),
    prompts: prompts.map(({ id }) => id),
    prompt: prompts.map(({ id }) => id),
    picks: prompts.flatMap(({ options }) => options),
    keys: await ids('/keys'),
    staff: [member.id],
    calls: ['1'],
    kind: [...BUILT_IN.games.catalogs.keys()],
    places: ['inn'],
    address: ['https://obelisk.example'],
  };
  // Nothing has cause to name it, so its name in a refusal or in chat means that a forged mention was filled in.
  const unnamed = await sim.must('POST', '/characters', { npc: true, name: UNNAMED });
  expect(MENTION).toContain(`⟦${unnamed.id}⟧`);
  await sim.must('DELETE', `/characters/${unnamed.id}`);
  const codes = {
    invitation: member.code,
    proof: codeIn((await sim.must('POST', `/fights/${ended}/proof`)).url),
    'practice-link': codeIn((await sim.must('POST', '/practice/links')).url),
    'player-page': codeIn((await ann.do('my-page')).url),
    'gm-page': codeIn((await players.stonetop[0].do('gm-page')).url),
  };
  const record = await sim.get(`/fights/${ended}/record`);
  const [file, roster] = [await sim.get('/export'), await sim.get('/characters/export')];
  return { players, stone, names, codes, record, file, roster, enrollKey: sim.enrollKey, now: sim.server.clock.now };
}

export const BUSY = await build();

/**
 * `send` takes a request, and fails on a 5xx, on a refusal that is not well formed, and on one that changed anything.
 */
export async function busySim() {
  const server = await testServer({ clock: { now: BUSY.now } });
  const imported = await server.fetch(staffRequest(server.token, 'POST', '/api/sims/import', BUSY.file));
  expect(imported.status, await imported.text()).toBe(201);
  const sim = server.host.sim('test');
  // The first HUD to call would make the copy live, even with a request that is refused.
  sim.setMeta('copy', null);
  const changes = watchChanges(sim.sql);
  async function send(request) {
    const before = changes();
    const due = sim.sql.all('SELECT 1 FROM scenes WHERE dueAt <= ?', [sim.now()]).length > 0;
    const sent = `${request.method} ${request.url} ${(await request.clone().text()).slice(0, 600)}`;
    const response = await server.fetch(request).catch((cause) => {
      throw new Error(`${cause.message}, on ${sent}`, { cause });
    });
    const text = await response.text();
    const about = `${sent} gave ${response.status} ${text.slice(0, 300)}`;
    expect(response.status, about).toBeLessThan(500);
    if (request.url.includes('/v1/')) expect(Buffer.byteLength(text), about).toBeLessThanOrEqual(2048);
    if (response.status >= 400 || request.url.includes('/v1/')) expect(text, about).not.toContain(UNNAMED);
    if (response.status >= 400) {
      // No sender's own object may come back as the server's refusal.
      const refusal = {
        ok: false,
        error: expect.stringMatching(/^[a-z-]{3,}$/),
        message: expect.stringMatching(/\w \w/),
      };
      expect(JSON.parse(text), about).toMatchObject(refusal);
      if (!due) expect(changes(), about).toBe(before);
    }
    return { status: response.status, text };
  }
  return { server, sim, send };
}
