import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { blueprints, compile, MEMORY_LIMIT, MODES } from '../../simulated-region/index.ts';
import { SIGNATURES } from '../../simulated-region/lsl/library.ts';
import { readScripts } from '../../src/hosts/node/scripts.ts';
import { bodyOf, commands, gaps, menu, SOURCES, sent, stage, ZOE } from './stage.ts';

const STONE = 'Obelisk Stone';

describe.each(MODES)('in %s', (mode) => {
  describe('the Stone', () => {
    async function placed(first = {}) {
      const world = await stage(mode);
      world.server.next('place-stone', first);
      await world.reply({ rez: STONE });
      return { ...world, stone: world.region.find(STONE) };
    }

    test('is rezzed by the HUD, enrolls, places itself, and polls as it is told', async () => {
      const { ann, region, server, stone } = await placed({ hover: 'Gathering', poll: 3 });
      await region.run(12);
      server.next('sync', { poll: 0 });
      await region.run(600);
      expect(stone.requests.slice(0, 2).map(bodyOf)).toEqual([
        { kind: 'stone', proof: expect.any(String) },
        { command: 'place-stone' },
      ]);
      expect(gaps(stone.requests.slice(1)).map(Math.floor)).toEqual([3, 3, 3, 3, 3]);
      expect(stone.hover).toBe('Gathering');
      expect(commands(ann.hud)).not.toContain('rez-failed');
    });

    test('reports each of twelve touches, and tells each toucher their own answer', async () => {
      const { region, server, stone } = await placed();
      const fighters = Array.from({ length: 12 }, (_, i) => region.addAvatar(`Fighter${i}`, [102, 100, 20]));
      server.usual = ({ body }) => ({ tell: body.actor });
      await Promise.all(fighters.map((fighter) => fighter.touch(stone)));
      expect(server.got('touch')).toEqual(fighters.map(({ key }) => ({ command: 'touch', actor: key })));
      expect(fighters.map((fighter) => fighter.heard())).toEqual(fighters.map(({ key }) => [key]));
    });

    test('syncs when it is poked', async () => {
      const { stone, reply } = await placed();
      await reply({ poke: stone.key });
      expect(commands(stone)).toEqual(['claim', 'place-stone', 'sync']);
    });

    test('sends a click again after a region restart', async () => {
      const { bob, region, server, stone } = await placed();
      server.next('touch', { tell: 'Hello.' });
      region.after(0.15, () => region.restart());
      await bob.touch(stone);
      expect([sent(stone, 'touch').length, server.got('touch').length, bob.heard()]).toEqual([2, 1, ['Hello.']]);
    });

    test('says its last lines before it deletes itself', async () => {
      const { bob, region, server, stone } = await placed();
      server.next('touch', { say: 'The last blow.', remove: 1, more: 1 });
      server.next('sync', { say: 'It is over.' });
      await bob.touch(stone);
      expect(bob.heard()).toEqual(['The last blow.', 'It is over.']);
      expect(region.find(STONE)).toBeUndefined();
    });

    test('stays for its builder, and each copy that a HUD then rezzes starts afresh', async () => {
      const { ann, bob, region, server, objects } = await stage(mode, { wear: false });
      const noFight = { status: 409, error: 'no-fight', message: 'No fight.', remove: 1, poll: 0 };
      server.next('place-stone', { ...noFight, cursor: 'old', hover: 'Idle' });
      const built = await ann.rez(objects.stone);
      await region.run(600);
      expect(region.find(STONE)).toBe(built);

      const hud = await ann.rez({ ...objects.hud, inventory: [await ann.take(built)] });
      await ann.take(hud);
      await bob.wear(ann.give(hud, bob));
      await ann.wear(hud);
      for (const player of [ann, bob, bob]) {
        server.next('type', { rez: STONE });
        await player.say('/7 stone');
        const stone = region.find(STONE);
        expect([stone.owner.name, stone.hover]).toEqual([player.name, '']);
        expect(stone.requests.map(bodyOf)).toEqual([
          { kind: 'stone', proof: expect.any(String) },
          { command: 'place-stone' },
        ]);
        server.next('touch', noFight);
        await player.touch(stone);
        expect(region.find(STONE)).toBeUndefined();
      }
    });

    test('is reported missing on a parcel that forbids rezzing', async () => {
      const { region, server, reply } = await stage(mode);
      region.forbidRezzing();
      await reply({ rez: STONE });
      await region.run(60);
      expect([region.find(STONE), server.got('rez-failed')]).toEqual([undefined, [{ command: 'rez-failed' }]]);
    });

    test('is reported missing by a HUD that was built without it', async () => {
      const { ann, server, objects, reply } = await stage(mode, { wear: false });
      await ann.wear({ ...objects.hud, inventory: [] });
      await reply({ rez: STONE });
      expect(ann.heard()).toEqual([expect.stringContaining('has no "Obelisk Stone"')]);
      expect(server.got('rez-failed')).toHaveLength(1);
    });
  });

  test('a prop calls in once, never polls, and sends its description with each touch', async () => {
    const { ann, bob, region, server, objects } = await stage(mode, { wear: false });
    const guard = await ann.rez({ ...objects.guard, description: 'north-gate ' });
    await region.run(600);
    server.next('touch', { tell: 'Guard: 12 HP' });
    await bob.touch(guard);
    await region.run(600);
    expect(guard.requests.map(bodyOf)).toEqual([
      { kind: 'prop', proof: expect.any(String) },
      { command: 'sync', text: 'north-gate' },
      { command: 'touch', text: 'north-gate', actor: bob.key },
    ]);
    expect([ann.heard(), bob.heard()]).toEqual([[], ['Guard: 12 HP']]);
  });

  test('a dialog holds up neither the next face nor a poke', async () => {
    const { ann, bob, region, server, objects } = await stage(mode, { wear: false });
    const { root, prims } = blueprints(SOURCES).hud;
    await ann.wear({ ...objects.hud, root, prims });
    await bob.wear(objects.hud);
    await region.run(5);
    const before = bob.hud.requests.length;
    server.next('type', { ...menu('t', 'Pass'), more: 1 });
    server.next('sync', { paint: 'turn|0|0|99|20|2|000000|ffffff||YOUR TURN', poke: bob.key });
    region.instantly(() => ann.say('/7 go'));
    await region.run(0.6);
    expect([ann.dialog.buttons, ann.hud.hover, bob.hud.requests.length]).toEqual([['Pass'], 'YOUR TURN', before + 1]);
  });

  describe('the titler', () => {
    test('takes a colour that comes after its title', async () => {
      const { ann, objects } = await stage(mode, { wear: false });
      const titler = await ann.wear(objects.titler);
      const say = (text) => `llRegionSayTo(llGetOwner(), -71000702, "${text}");`;
      await ann.wear({
        name: 'HUD',
        scripts: { late: `default { state_entry() { ${say('title:Ann')} ${say('ink:ff0000')} } }` },
      });
      expect([titler.hover, titler.root.ink]).toEqual(['Ann', [1, 0, 0]]);
    });

    test('shows the title, whichever is put on first, for as long as the HUD is worn', async () => {
      const { ann, server, objects, reply } = await stage(mode);
      await reply({ title: `${ZOE}\nIC` });
      const titler = await ann.wear(objects.titler);
      expect(titler.hover).toBe(`${ZOE}\nIC`);
      await reply({ title: 'Zoë\naway' });
      expect(titler.hover).toBe('Zoë\naway');
      const hud = await ann.take();
      expect(titler.hover).toBe('');
      server.next('sync', { title: 'Zoë\naway' });
      await ann.wear(hud);
      expect([titler.hover, titler.requests]).toEqual(['Zoë\naway', []]);
    });

    test("never shows the title of a HUD's last owner", async () => {
      const { ann, bob, server, objects, reply } = await stage(mode);
      await reply({ title: 'Ann' });
      const titler = await bob.wear(objects.titler);
      server.usual = () => ({ title: '' });
      await bob.wear(ann.give(await ann.take(), bob));
      expect(titler.hover).toBe('');
    });

    test("hears only its own wearer's objects", async () => {
      const { ann, bob, objects, reply } = await stage(mode);
      const titler = await ann.wear(objects.titler);
      await reply({ title: 'Ann' });
      const other = `default { state_entry() { llRegionSayTo("${ann.key}", -71000702, "title:Fool"); } }`;
      await bob.rez({ name: 'Obelisk HUD', scripts: { other } });
      await ann.say('/-71000702 title:Queen');
      expect(titler.hover).toBe('Ann');
    });
  });

  describe('the giver', () => {
    test('hands out a HUD that works, and the titler', async () => {
      const { ann, bob, server, objects } = await stage(mode, { wear: false });
      const giver = await ann.rez(objects.giver);
      await bob.touch(giver);
      await bob.click('Get a copy');
      expect(giver.hover).toBe('Touch for\nObelisk HUD\nObelisk Titler');
      expect(bob.inventory.map(({ name }) => name)).toEqual(['Obelisk HUD', 'Obelisk Titler']);
      await bob.wear(bob.inventory[0]);
      expect(server.applied).toMatchObject([{ owner: bob.key, kind: 'hud' }]);
    });

    test('keeps a no-copy object, and says that it is empty until it is stocked', async () => {
      const { ann, bob, objects } = await stage(mode, { wear: false });
      const giver = await ann.rez({ ...objects.giver, inventory: [{ ...objects.titler, noCopy: true }] });
      await bob.touch(giver);
      expect([bob.inventory, bob.heard()]).toEqual([[], [expect.stringContaining('no HUD')]]);
      expect(giver.hover).toMatch(/^Empty/);
      await giver.putIn(objects.hud);
      expect(giver.hover).toBe('Touch for\nObelisk HUD');
    });
  });

  test('a crowd of 100 HUDs all hear of a fight', async () => {
    const { region, server, objects, reply } = await stage(mode);
    const crowd = Array.from({ length: 100 }, (_, i) => region.addAvatar(`Guest${i}`, [i * 2, 50, 20]));
    await Promise.all(crowd.map((guest) => guest.wear(objects.hud)));
    server.usual = () => menu('t', 'Join');
    for (const half of [crowd.slice(0, 50), crowd.slice(50)])
      await reply({ poke: half.map(({ key }) => key).join('\n') });
    await Promise.all(crowd.map((guest) => guest.click('Join')));
    expect(server.got('click')).toHaveLength(100);
  });

  test('by estimate, each script stays under 64 KiB with the largest replies and a full queue', async () => {
    const { ann, region, server, objects, reply } = await stage(mode, { wear: false });
    const { root, prims } = blueprints(SOURCES).hud;
    await ann.wear({ ...objects.hud, root, prims });
    for (const left of [1, 2])
      await reply({
        paint: Array.from({ length: 24 }, (_, i) => `b${i}|${left}|1|1|1|1|||`.padEnd(80, 'x')).join('\n'),
      });
    const stone = await ann.rez(objects.stone);
    const labels = Array.from({ length: 12 }, (_, i) => `${i}`.padEnd(24, 'x'));
    const largest = { ...menu('t'.repeat(200), ...labels), picks: labels.map((label) => label.repeat(5)).join('\n') };
    server.usual = () => largest;
    for (let i = 0; i < 4; i++) await ann.touch(stone);
    for (let i = 0; i < 8; i++) await reply(largest);
    expect(ann.hud.requests.at(-1).response.bytes).toBeGreaterThan(2000);
    region.http.goDown();
    for (const text of ['"'.repeat(1024), `a${'\n'.repeat(1000)}b`, 'x'.repeat(1024), ...Array(150).fill('a')]) {
      region.instantly(() => ann.say(`/7 ${text}`));
      await region.run(0.1);
    }
    expect(ann.heard()).toContainEqual(expect.stringContaining('Too much is waiting'));
    for (const script of [...ann.hud.scripts, ...stone.scripts]) {
      expect(script.estimatedPeakBytes, script.name).toBeLessThan(MEMORY_LIMIT * 0.85);
    }
  });

  test.each(Object.keys(SOURCES))('%s compiles as it is', (name) => {
    expect(compile(SOURCES[name], mode).estimatedCodeBytes).toBeLessThan(38 * 1024);
  });
});

test('the scripts agree on every constant that they share', () => {
  const lines = Object.values(SOURCES).flatMap((source) => [...source.matchAll(/^integer ([A-Z_]+) = (-?\d+);/gm)]);
  const values = new Map(lines.map(([, name, value]) => [name, value]));
  expect(values.has('REPLY')).toBe(true);
  for (const [, name, value] of lines) expect(value, name).toBe(values.get(name));
});

test('the region implements the functions that the scripts call, and no others', () => {
  const released = readScripts(fileURLToPath(new URL('../fixtures/0.1.0/lsl', import.meta.url)));
  const called = [SOURCES, released].flatMap(Object.values).flatMap((source) => source.match(/\bll[A-Z]\w+(?=\()/g));
  expect([...new Set(called)].sort()).toEqual(Object.keys(SIGNATURES).sort());
});
