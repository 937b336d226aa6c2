/** The two promises to every earlier release: its data opens here, and its scripts play here. */

import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { putOnHud, setOutGiver } from '../../demo/giver.ts';
import { Player as Wearer } from '../../demo/player.ts';
import { blueprints, MODES, Region } from '../../simulated-region/index.ts';
import { RULESETS } from '../../src/games/rulesets.ts';
import { readScripts } from '../../src/hosts/node/scripts.ts';
import { openDatabase } from '../../src/hosts/node/sqlite-library.ts';
import { headline } from '../../src/rules/core/verdict.ts';
import { verifyRecord } from '../../src/rules/core/verify.ts';
import { hashes } from '../../src/sim/crypto.ts';
import { checkSim } from '../reliability/play/invariants.ts';
import { staffRequest } from '../support/client.ts';
import { rechained } from '../support/forging.ts';
import { Player, TestSim, testServer } from '../support/sim.ts';
import { GONE } from './breaks.ts';
import { FIXTURES, migrationHashes, surface } from './surface.ts';

const VERSIONS = readdirSync(FIXTURES).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

test('the first release has its fixtures', () => expect(VERSIONS).toContain('0.1.0'));

test('the next release will pin the keys of its phrases, which its stored lines hold', () =>
  expect(surface()).toEqual(expect.arrayContaining(['phrase attack.hit', 'phrase undo.voided'])));

test('the changelog names all that is gone', () => {
  const changelog = readFileSync(new URL('../../CHANGELOG.md', import.meta.url), 'utf8');
  expect(Object.values(GONE).filter((words) => !changelog.includes(`\`${words}\``))).toEqual([]);
});

describe.for(VERSIONS)('release %s', (version) => {
  const pathOf = (name) => fileURLToPath(new URL(`${version}/${name}`, FIXTURES));
  const read = (name) => readFileSync(pathOf(name), 'utf8');
  const release = JSON.parse(read('release.json'));
  const isFirst = version === '0.1.0';
  /** The fight that the fixtures stop in has 11 entries, which are replayed only while the rules are of that version. */
  const sameRules =
    JSON.parse(read('records/mhirdrun.json')).entries[0].version ===
    RULESETS.find(({ id }) => id === 'mhirdrun').version;
  const withMore = (added) => ({ holds: true, entries: 11 + added, replayed: (sameRules ? 11 : 0) + added });

  async function fromDatabase(clock = { now: release.now }) {
    const data = mkdtempSync(join(tmpdir(), 'obelisk-release-'));
    mkdirSync(join(data, 'sims'));
    openDatabase(join(data, 'sims', 'test.sqlite'))
      .exec(`BEGIN; ${read('sim.sql')} COMMIT;`)
      .close();
    const server = await testServer({ data, clock });
    onTestFinished(() => {
      server.host.close();
      rmSync(data, { recursive: true });
    });
    return new TestSim(server, 'test');
  }

  async function imported(file) {
    const server = await testServer({ clock: { now: release.now } });
    const response = await server.fetch(staffRequest(server.token, 'POST', '/api/sims/import', file));
    expect(response.status, await response.text()).toBe(201);
    return new TestSim(server, 'test');
  }

  const fromExport = () => imported(read('sim.ndjson'));

  /** With the key, the cursor and the dialog that the HUD held then. */
  function wearing(sim, avatar) {
    const player = Object.assign(
      new Player(sim),
      release.players.find((one) => one.avatar === avatar),
    );
    sim.devices.push(player);
    return player;
  }

  test.runIf(isFirst)('its sims have no gifts, searching, captives or alarms until staff choose them', async () => {
    const off = { gifts: false, searching: false, captiveHours: 0, alarms: false };
    for (const open of [fromDatabase, fromExport]) expect(await (await open()).get('/settings')).toMatchObject(off);
  });

  test("today's starter pack changes nothing that its staff or players have", async () => {
    const sim = await fromDatabase();
    const all = () =>
      Promise.all(['/packs/export', '/characters', '/holdings', '/settings'].map((path) => sim.get(path)));
    const [pack, ...before] = await all();
    const { added } = await sim.must('POST', '/packs/starter');
    if (!release.own) expect(added).toBeGreaterThan(60);
    const [after, ...others] = await all();
    expect(after).toMatchObject(pack);
    // The first release had no starter pack, so its characters gain their first moves.
    if (!isFirst) expect(others).toEqual(before);
  });

  test('no migration of it has been edited', () => {
    expect(migrationHashes().slice(0, release.migrations.length)).toEqual(release.migrations);
  });

  test('no command, step, route, phrase, setting or catalog of it is gone, but those that the changelog names', () => {
    const now = new Set(surface());
    expect(release.surface.filter((name) => !now.has(name))).toEqual(release.surface.filter((name) => name in GONE));
  });

  describe.for(readdirSync(pathOf('records')))('its record %s', (name) => {
    const record = () => JSON.parse(read(`records/${name}`));
    const { entries, ruleset } = record();

    test('holds, and is replayed exactly as far as the rules are the same', () => {
      const current = RULESETS.find(({ id }) => id === ruleset).version;
      expect(verifyRecord(record(), RULESETS, hashes)).toMatchObject({
        holds: true,
        entries: entries.length,
        replayed: entries.filter((entry) => entry.version === current).length,
        dice: entries.flatMap(({ dice }) => dice).length,
      });
    });

    test('is not said to have been replayed further than it was', () => {
      const verdict = verifyRecord(record(), RULESETS, hashes);
      const partly = `The record holds as far as it can be checked: ${verdict.replayed} of ${entries.length} entries were replayed`;
      expect(headline(verdict)).toBe(verdict.replayed === entries.length ? 'The record holds' : partly);
    });

    test('does not hold once any entry is changed or dropped', () => {
      for (const at of entries.keys()) {
        const [changed, shortened] = [record(), record()];
        changed.entries[at].at++;
        shortened.entries.splice(at, 1);
        for (const forged of [changed, shortened]) expect(verifyRecord(forged, RULESETS, hashes).holds).toBe(false);
      }
    });

    const firstDie = (forged) => forged.entries.flatMap(({ dice }) => dice).find((die) => !die.loaded);
    test.for([
      ['another seed', (forged) => forged.seeds.fill('00'), 'seed'],
      [
        'an old value that never was',
        (forged) => Object.assign(forged.entries.at(-1).patches[0], { from: 'never' }),
        'Entry',
      ],
      [
        'a die that the seed did not give',
        (forged) => {
          const die = firstDie(forged) ?? forged.entries.flatMap(({ dice }) => dice)[0];
          Object.assign(die, {
            loaded: undefined,
            n: die.n ?? 0,
            face: die.loaded ? die.sides + 1 : (die.face % die.sides) + 1,
          });
        },
        'not what the seed gives',
      ],
      [
        'loaded dice outside practice',
        (forged) => {
          forged.entries[0].dice.push({ sides: 6, face: 6, loaded: true });
          forged.practice = false;
          for (const entry of forged.entries) delete entry.practice;
        },
        'not a practice sim',
      ],
    ])('does not hold with %s, though every hash is made to fit', ([, forge, problem]) => {
      const forged = record();
      forge(forged);
      expect(verifyRecord(rechained(forged), RULESETS, hashes)).toMatchObject({
        holds: false,
        problem: expect.stringContaining(problem),
      });
    });
  });

  describe.for([
    ['database', fromDatabase],
    ['export', fromExport],
  ])('its %s', ([, open]) => {
    test('opens whole', async () => {
      const sim = await open();
      for (const [path, { refuseStoneClaims: _gone, ...shown }] of Object.entries(release.shown))
        expect(await sim.get(`/${path}`), path).toMatchObject(shown);
      checkSim(sim.server.host.sim('test'));
    });

    test('lets the fight that it stopped in be finished, with the keys and the dialog of the time', async () => {
      const sim = await open();
      const { id, avatars, lastRequest } = release.fight;
      const [ann, bo, cy] = avatars.map((avatar) => wearing(sim, avatar));
      expect(await ann.raw(lastRequest.body, { id: lastRequest.id })).toEqual(lastRequest.reply);
      await sim.dice(6, 6);
      expect(await cy.click('Defend')).toMatchObject({ ok: true });
      expect([(await bo.sheet()).hp, (await cy.sheet()).hp]).toEqual([20, 15]);
      await ann.do('yield');
      await bo.choose('accept');
      expect(await sim.verify('fights', id)).toMatchObject({ holds: true });
    });

    test('takes back its moves, old and new alike, and asks again what was being asked', async () => {
      const sim = await open();
      const { id, avatars } = release.fight;
      const [ann, bo, cy] = avatars.map((avatar) => wearing(sim, avatar));
      const undo = () => sim.must('POST', `/fights/${id}/undo`, { reason: 'A test' });
      await sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'A test' });
      expect((await undo()).prompts).toMatchObject([{ character: cy.id, options: ['defend', 'decline'] }]);
      await cy.choose('decline');
      expect((await bo.sheet()).hp).toBe(15);
      const fight = await undo();
      expect(fight).toMatchObject({ turn: ann.id, prompts: [], clocks: { turn: expect.any(Number) } });
      expect((await bo.sheet()).hp).toBe(20);
      expect((await undo()).turn).not.toBe(ann.id);
      await sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'A test' });
      expect(await sim.verify('fights', id)).toMatchObject(withMore(6));
    });

    test('voids a fight of old and new entries, which then moves to another server whole', async () => {
      const sim = await open();
      const { id, avatars } = release.fight;
      const [ann, bo, cy] = avatars.map((avatar) => wearing(sim, avatar));
      await cy.choose('decline');
      await sim.must('POST', `/fights/${id}/commands`, { command: 'void', reason: 'A test' });
      for (const one of [ann, bo]) expect(await one.sheet()).toMatchObject({ hp: 20, vulnerable: false });
      const moved = await imported(await sim.get('/export'));
      expect(await moved.get(`/fights/${id}/record`)).toEqual(await sim.get(`/fights/${id}/record`));
      expect(await moved.verify('fights', id)).toMatchObject(withMore(2));
    });

    test('gives staff its records byte for byte', async () => {
      const sim = await open();
      const released = JSON.parse(read('records/mhirdrun.json'));
      expect(JSON.stringify(await sim.get(`/fights/${released.scene}/record`))).toBe(JSON.stringify(released));
    });

    test.runIf(isFirst)('gives the public only the dice of its records, and what was said', async () => {
      const sim = await open();
      const released = JSON.parse(read('records/mhirdrun.json'));
      const code = (await sim.must('POST', `/fights/${released.scene}/proof`)).url.split('/').at(-1);
      const { record } = (await sim.staff('GET', '/proof', undefined, code)).body;
      const shown = JSON.stringify(record);
      for (const leak of [
        released.entries[0].reads['person char-2'],
        'Doorman',
        'wardens',
        'ask yourself',
        released.head,
      ]) {
        expect(JSON.stringify(released)).toContain(leak);
        expect(shown).not.toContain(leak);
      }
      expect(shown).toContain('rolls Hack and Slash');
      const verdict = verifyRecord(record, RULESETS, hashes);
      expect(verdict).toMatchObject({ holds: true, excerpt: true, entries: 17, replayed: 0 });
      expect(headline(verdict)).toBe('The dice hold, and nothing else can be checked from this copy');
      record.seeds.fill('00');
      expect(verifyRecord(record, RULESETS, hashes).holds).toBe(false);
    });

    test.runIf(release.own)('lets the fight in its own game be finished, by the rules that it began with', async () => {
      const sim = await open();
      const [mia, ned] = release.own.avatars.map((avatar) => wearing(sim, avatar));
      await sim.dice(20, 1);
      await ned.do('attack', { target: mia.id });
      expect(await mia.sheet()).toMatchObject({ hp: 9, maxHp: 10 });
      await mia.do('yield');
      await ned.choose('accept');
      expect((await ned.sheet()).maxHp).toBe(20);
      expect(await sim.verify('fights', release.own.fight)).toMatchObject({ holds: true });
    });

    test('lets its tables play on', async () => {
      const sim = await open();
      for (const { id, player, roll } of release.tables) {
        const hud = wearing(sim, player);
        await hud.do('join-table', { table: id });
        await hud.do(...roll);
        await sim.wait(3 * 3600);
        expect(await sim.verify('tables', id)).toMatchObject({ holds: true });
      }
    });
  });

  test.for(MODES)('its scripts play a fight, in %s', async (mode) => {
    let sim;
    const region = new Region({ mode, start: release.now, name: 'The Vale', fetch: (request) => sim.fetch(request) });
    // The sim's clock is the region's, which a request must not move.
    sim = await fromDatabase(Object.defineProperty({}, 'now', { get: region.now, set() {} }));
    const { hud, giver } = blueprints(readScripts(pathOf('lsl')));
    const vouched = !['0.1.0', '0.2.0'].includes(version);
    if (vouched) await setOutGiver(region, giver);
    const arrive = async (name) => {
      const avatar = region.addAvatar(name, [128, 128, 22]);
      await sim.must('POST', '/characters', { avatar: avatar.key, name, maxHp: 9, grit: '4' });
      await (vouched ? putOnHud(avatar, hud) : avatar.wear(hud));
      return new Wearer(name, avatar);
    };
    const [ida, jo] = [await arrive('Ida'), await arrive('Jo')];
    await ida.post('draws her sword.');
    await sim.dice(1, 1);
    await ida.type('attack jo');
    await jo.type('ready');
    await ida.menu('Cog', 'Place Stone');
    await ida.type('shuffle');
    await ida.type('lock');
    await sim.dice(6, 6, 1, 1);
    const hasFace = jo.avatar.hud.prims.some(({ text }) => text.startsWith('Hack and Slash'));
    expect(hasFace).toBe(version !== '0.1.0');
    await (hasFace ? jo.avatar.press('Hack and Slash') : jo.menu('Hack and Slash'));
    if (jo.buttons.includes('Ida')) await jo.click('Ida');
    for (const pick of ['Deal damage', 'Keep guard']) await (hasFace ? jo.avatar.press(pick) : jo.click(pick));
    await ida.type('yield');
    await jo.click('Accept');
    const fight = await sim.fight();
    expect(fight.fighters.map(({ hp }) => hp)).toEqual([5, 9]);
    expect(fight.phase).toBe('ended');
    expect(await sim.verify('fights', fight.id)).toMatchObject({ holds: true });
    expect(ida.avatar.heard().join('\n')).toContain('The fight is over');
  });
});
