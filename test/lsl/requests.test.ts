import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { blueprints, MODES } from '../../simulated-region/index.ts';
import { bodyOf, commands, filled, gaps, menu, SOURCES, sent, stage, ZOE } from './stage.ts';

describe.each(MODES)('what the HUD sends, in %s', (mode) => {
  test('it enrolls and syncs when first worn, with its version, and says nothing', async () => {
    const { ann, region } = await stage(mode);
    await region.run(60);
    expect(ann.hud.requests.map((request) => [bodyOf(request), request.response.status])).toEqual([
      [{ kind: 'hud', proof: expect.stringMatching(/^[0-9a-f]{64}$/) }, 200],
      [{ command: 'sync', version: 3 }, 200],
      [{ command: 'sync' }, 200],
    ]);
    expect(ann.heard()).toEqual([]);
  });

  test('it keeps its key and cursor through a re-attach and a reset, and syncs after each', async () => {
    const { ann, server, reply } = await stage(mode);
    await reply({ cursor: 'c"1\\' });
    await ann.wear(await ann.take());
    await ann.hud.resetScripts();
    expect(commands(ann.hud)).toEqual(['claim', 'sync', 'type', 'sync', 'sync']);
    expect(server.got('sync').slice(1)).toEqual(Array(2).fill({ command: 'sync', version: 3, cursor: 'c"1\\' }));
  });

  test('a touch asks for the menu, and a named child prim types its name', async () => {
    const { ann, server, objects } = await stage(mode, { wear: false });
    const hud = await ann.wear({ ...objects.hud, prims: ['cog', 'Object', 'Primitive'] });
    for (const prim of [undefined, 'cog', 'Object', 'Primitive']) await ann.touch(hud, prim);
    const wanted = [{ command: 'menu' }, { command: 'type', text: 'cog' }, { command: 'menu' }, { command: 'menu' }];
    expect(server.applied.slice(1).map(({ body }) => body)).toEqual(wanted);
  });

  test('a double touch asks for one menu', async () => {
    const { ann, server } = await stage(mode);
    await Promise.all([ann.touch(), ann.touch(), ann.touch()]);
    expect(server.got('menu')).toHaveLength(1);
  });

  test('only the wearer is obeyed', async () => {
    const { ann, bob } = await stage(mode);
    await bob.say('/7 yield');
    await bob.say('hello');
    await bob.touch(ann.hud);
    await ann.touch();
    expect(ann.hud.requests.slice(2).map(bodyOf)).toEqual([{ command: 'menu' }]);
  });

  const TEXTS = [
    ZOE,
    '[OOC] hi]',
    'true',
    '12',
    '{"a":1}',
    '","command":"yield',
    'a\\',
    '\\u00eb $1 (',
    '🎲',
    'a\ntext\nb',
    '',
  ];
  test.each(TEXTS)('the text %j arrives as it was typed, and comes back unharmed', async (text) => {
    const { ann, server } = await stage(mode);
    server.next('type', { textbox: 'Name?', token: 't' });
    server.next('click', { tell: `<${text}>` });
    await ann.say(`/7 ${text}`);
    await ann.answer(text);
    expect(server.got('type')).toEqual([{ command: 'type', text }]);
    expect(server.got('click')).toEqual([{ command: 'click', token: 't', text }]);
    expect(ann.heard()).toEqual([`<${text}>`]);
  });

  test('control characters become spaces', async () => {
    const { ann, server } = await stage(mode);
    await ann.say('/7 a\tb\x01c');
    expect(server.got('type')[0].text).toBe('a b c');
  });

  test('chatting costs no request: `posted` rides on the next one, once, without the words', async () => {
    const { ann, region, server } = await stage(mode);
    for (let i = 0; i < 5; i++) await ann.say('Ann draws her sword.');
    expect(commands(ann.hud)).toEqual(['claim', 'sync']);
    await ann.say('/7 attack');
    await ann.say('/7 pass');
    await ann.say('Ann sighs.');
    await region.run(60);
    expect(server.applied.slice(1).map(({ body }) => body)).toEqual([
      { command: 'type', text: 'attack', posted: true },
      { command: 'type', text: 'pass' },
      { command: 'sync', posted: true },
    ]);
  });

  test('a post does not follow its writer through a teleport, or to the next log-in', async () => {
    const { ann, server } = await stage(mode);
    await ann.say('Ann shops.');
    await ann.teleport([10, 10, 20]);
    await ann.say('Ann sleeps.');
    await ann.relog();
    expect(server.got('sync').slice(1)).toEqual([{ command: 'sync' }, { command: 'sync', version: 3 }]);
  });

  test('it syncs after a teleport or a long walk, but not a short one', async () => {
    const { ann, region } = await stage(mode);
    await ann.moveTo([104, 100, 20]);
    await region.run(20);
    await ann.moveTo([130, 100, 20]);
    await region.run(5);
    await ann.teleport([10, 10, 20], 'Elsewhere');
    await region.run(30);
    expect(sent(ann.hud, 'sync').map(({ headers }) => headers['X-SecondLife-Local-Position'].slice(0, 4))).toEqual([
      '(100',
      '(130',
      '(10.',
    ]);
  });

  test('a flood of commands is paced, in order, and never throttled', async () => {
    const { ann, region, server } = await stage(mode);
    const texts = Array.from({ length: 25 }, (_, i) => `roll ${i}`);
    await Promise.all(texts.map((text) => ann.say(`/7 ${text}`)));
    await region.run(35);
    expect(server.got('type').map(({ text }) => text)).toEqual(texts);
    expect(new Set(ann.hud.requests.map(({ fate }) => fate))).toEqual(new Set(['answered']));
  });

  test("a HUD handed to someone else keeps nothing of its first owner's", async () => {
    const { ann, bob, region, server, reply } = await stage(mode);
    await reply({ cursor: 'ann-9', hover: 'Ann: 3 HP', title: 'Ann', ...menu('t', 'Yes') });
    region.http.loseRequest();
    await ann.say('/7 yield');
    const copy = await bob.wear(ann.give(await ann.take(), bob));
    await bob.say('/7 sheet');
    await ann.say('/7 pass');
    await region.run(30);
    expect(copy.requests.map((request) => [bodyOf(request), request.response.status])).toEqual([
      [{ kind: 'hud', proof: expect.stringMatching(/^[0-9a-f]{64}$/) }, 200],
      [{ command: 'sync', version: 3 }, 200],
      [{ command: 'type', text: 'sheet' }, 200],
    ]);
    expect(server.applied.at(-1).owner).toBe(bob.key);
    expect(JSON.stringify(copy.linksetData.peek())).not.toMatch(/secret-1|ann-9/);
    expect(copy.hover).toBe('');
  });

  test('its secret is in nothing that it says', async () => {
    const { ann, bob, objects } = await stage(mode, { wear: false });
    const spy = `default { state_entry() { llListen(-71000703, "", "", ""); }
      listen(integer c, string n, key k, string text) { llOwnerSay(text); } }`;
    await bob.rez({ name: 'Spy', scripts: { spy } });
    const hud = await ann.wear(objects.hud);
    const ticket = createHash('sha256').update(hud.requests[0].json.proof).digest('hex').slice(0, 32);
    expect(bob.heard()).toEqual([`vale hud ${ticket}`]);
  });

  test('on the ground it sends nothing, and says to wear it', async () => {
    const { ann, region, objects } = await stage(mode, { wear: false });
    const hud = await ann.rez(objects.hud);
    await ann.touch(hud);
    await region.run(300);
    expect([commands(hud), ann.heard()]).toEqual([[], [expect.stringContaining('wear it')]]);
    await ann.wear(await ann.take(hud));
    expect(commands(hud)).toEqual(['claim', 'sync']);
  });

  test('unfilled, it says where to get filled scripts', async () => {
    const { ann } = await stage(mode, { wear: false });
    const hud = await ann.wear(blueprints(SOURCES).hud);
    expect(ann.heard()[0]).toContain('obelisk scripts SIM');
    await ann.wear(await ann.take());
    expect(ann.heard()).toEqual([expect.stringContaining('obelisk scripts SIM')]);
    expect(hud.requests).toEqual([]);
  });

  test('an address may have a path, and end in a slash', async () => {
    const { ann } = await stage(mode, { wear: false });
    const hud = await ann.wear(filled({ ADDRESS: 'https://obelisk.test/game/' }).hud);
    expect(hud.requests[1]).toMatchObject({
      url: 'https://obelisk.test/game/v1/vale/command',
      response: { status: 200 },
    });
  });

  test('an hour of chat by an idle HUD costs 60 requests', async () => {
    const { ann, region } = await stage(mode);
    for (let second = 0; second < 3600; second += 20) region.after(second, () => ann.say('Ann talks.'));
    await region.run(3630);
    expect(sent(ann.hud, 'sync')).toHaveLength(1 + 60);
    expect(Math.min(...gaps(sent(ann.hud, 'sync')))).toBeGreaterThanOrEqual(59);
  });
});
