import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MODES } from '../../simulated-region/index.ts';
import { bodyOf, commands, gaps, menu, sent, stage } from './stage.ts';

const STILL_TRYING = 'The server is slow to answer. Still trying.';

describe.each(MODES)('when a request fails, in %s', (mode) => {
  const MISHAPS = {
    'a lost reply': ({ region }) => region.http.loseReply(),
    'a lost request': ({ region }) => region.http.loseRequest(),
    'a doubled request': ({ region }) => region.http.doubleRequest(),
    'a reply that comes after the resend': ({ region }) => region.http.delayReply(15),
    'a 499': ({ region }) => region.http.failWith(499),
    'a 408': ({ region }) => region.http.failWith(408),
    'a 502': ({ region }) => region.http.failWith(502),
    "a proxy's page with status 200": ({ region }) => region.http.failWith(200),
    "a proxy's 429": ({ region }) => region.http.failWith(429),
    throttling: ({ region }) => region.http.throttle(2),
    'a teleport': ({ region, ann }) => region.after(0.15, () => ann.teleport([101, 100, 20])),
    'a re-attach': ({ region, ann }) => {
      const { hud } = ann;
      region.after(0.15, () => ann.take(hud));
      region.after(20, () => ann.wear(hud));
    },
    'a revoked key': ({ server }) => Object.assign(server.keys.get('key-1'), { revoked: true }),
    'a forgotten key': ({ server }) => server.keys.delete('key-1'),
  };

  test.each(Object.keys(MISHAPS))('a click is played once and said once through %s', async (mishap) => {
    const world = await stage(mode);
    const { ann, bob, region, server, reply } = world;
    await reply({ ...menu('t', 'Attack'), cursor: '4' });
    server.next('click', { say: 'Ann rolls 9.', cursor: '5' });
    MISHAPS[mishap](world);
    await ann.click('Attack');
    await region.run(120);
    expect(server.got('click')).toEqual([{ command: 'click', token: 't', pick: 'pick:Attack', cursor: '4' }]);
    expect([ann.heard(), bob.heard()]).toEqual([['Ann rolls 9.'], ['Ann rolls 9.']]);
    expect(server.got('sync').at(-1).cursor).toBe('5');
  });

  test('a resend has the same id and body and a new signature, and the next request waits for it', async () => {
    const { ann, region } = await stage(mode);
    region.http.loseReply();
    await ann.say('/7 attack');
    await ann.say('Ann posts meanwhile.');
    await ann.say('/7 pass');
    await region.run(10);
    const [first, again, next] = sent(ann.hud, 'type');
    expect([again.body, again.headers['X-Obelisk-Request']]).toEqual([first.body, first.headers['X-Obelisk-Request']]);
    expect(again.headers['X-Obelisk-Signature']).not.toBe(first.headers['X-Obelisk-Signature']);
    expect(bodyOf(next)).toEqual({ command: 'type', text: 'pass', posted: true });
  });

  test('a server slower than the resend is still heard', async () => {
    const { ann, region, reply } = await stage(mode);
    region.http.delayReply(25, { times: 99 });
    await reply({ tell: 'At last.' });
    await region.run(25);
    expect(ann.heard()).toEqual([STILL_TRYING, 'At last.']);
  });

  test('a lost enrollment makes one key', async () => {
    const { ann, region, server, objects } = await stage(mode, { wear: false });
    region.http.loseReply({ command: 'claim' });
    await ann.wear(objects.hud);
    await region.run(15);
    expect(commands(ann.hud)).toEqual(['claim', 'claim', 'sync']);
    expect([...server.keys.keys()]).toEqual(['enroll-1', 'key-1']);
  });

  test('it waits longer each time, and never earns the block for five 5xx', async () => {
    const { ann, region, server } = await stage(mode);
    region.http.goDown();
    await ann.say('/7 attack');
    await region.run(200);
    region.http.comeUp();
    await region.run(60);
    const waits = gaps(sent(ann.hud, 'type')).map(Math.floor);
    expect(waits).toEqual([3, 6, 12, 41, 48, 60, 60]);
    expect(server.got('type')).toHaveLength(1);
    expect(ann.heard()).toEqual([STILL_TRYING]);
  });

  test('nor does an impatient player earn it', async () => {
    const { ann, region } = await stage(mode);
    region.http.goDown();
    for (let i = 0; i < 40; i++) await ann.touch();
    expect(new Set(ann.hud.requests.map(({ fate }) => fate))).toEqual(new Set(['answered']));
  });

  test('a click does not wait out the backoff of a failing poll', async () => {
    const { ann, region, reply } = await stage(mode);
    region.http.goDown(499);
    await region.run(600);
    region.http.comeUp();
    await reply({ tell: 'Back.' });
    expect(ann.heard()).toEqual(['Back.']);
  });

  test('clicks that could not be sent in five minutes are dropped, and the player is told', async () => {
    const { ann, region, server } = await stage(mode);
    region.http.goDown();
    await ann.say('/7 attack');
    await ann.say('/7 pass');
    await region.run(290);
    expect(ann.heard()).not.toContainEqual(expect.stringContaining('dropped'));
    await region.run(15);
    expect(ann.heard().filter((line) => line.includes('dropped'))).toHaveLength(2);
    region.http.comeUp();
    await region.run(120);
    expect(server.got('type')).toEqual([]);
    expect(server.got('sync').length).toBeGreaterThan(1);
  });

  test("yesterday's click is not played at the next log-in", async () => {
    const { ann, region, server } = await stage(mode);
    region.http.loseRequest();
    await ann.say('/7 attack');
    const hud = await ann.take();
    await region.run(86400);
    await ann.wear(hud);
    expect(server.got('type')).toEqual([]);
    expect(ann.heard()).toEqual([expect.stringContaining('dropped')]);
  });

  test('a 429 is sent again after `retry` seconds, whatever the player clicks', async () => {
    const { ann, region, server } = await stage(mode);
    server.gate = () => ({ status: 429, error: 'too-fast', message: 'Slow down.', retry: 20 });
    await ann.say('/7 attack');
    server.gate = () => undefined;
    await ann.touch();
    await region.run(20);
    expect(gaps(sent(ann.hud, 'type')).map(Math.floor)).toEqual([20]);
    expect([server.got('type').length, server.got('menu').length, ann.heard()]).toEqual([1, 1, [STILL_TRYING]]);
  });

  test('a sim that has moved is followed', async () => {
    const { ann, server, reply } = await stage(mode);
    const moved = { status: 409, error: 'moved', message: 'Moved.', address: 'https://new.obelisk.test' };
    server.gate = ({ host }) => (host === 'obelisk.test' ? moved : undefined);
    await reply({ tell: 'Here.' });
    expect(ann.heard()).toEqual(['Here.']);
    expect(sent(ann.hud, 'type').map(({ url }) => new URL(url).host)).toEqual(['obelisk.test', 'new.obelisk.test']);
  });

  test('a Stone learns from its HUD where the sim has moved, and believes no other object', async () => {
    const { ann, region, server, reply, objects } = await stage(mode);
    await reply({ address: 'https://new.obelisk.test' });
    server.gate = ({ host }) => (host === 'obelisk.test' ? { status: 503 } : undefined);
    await reply({ rez: 'Obelisk Stone' });
    await region.run(10);
    expect(server.got('place-stone')).toHaveLength(1);

    // With no HUD to answer it, a Stone hears out a stranger's object and then asks the giver.
    const rogue = `default { state_entry() { llListen(-9, "", "", ""); llSetTimerEvent(0.5); }
      timer() { llSay(-9, "https://elsewhere.test"); llSetTimerEvent(0.0); } }`;
    const rezzer =
      'default { touch_start(integer n) { llRezAtRoot("Obelisk Stone", llGetPos(), ZERO_VECTOR, ZERO_ROTATION, -9); } }';
    await ann.touch(await ann.rez({ name: 'Rezzer', scripts: { rezzer }, inventory: [objects.stone] }));
    const stone = region.find('Obelisk Stone');
    await region.addAvatar('Eve', [105, 100, 20]).rez({ name: 'Rogue', scripts: { rogue } });
    await region.run(30);
    expect(new Set(stone.requests.map(({ url }) => new URL(url).host))).toEqual(new Set(['obelisk.test']));
    expect(ann.heard()).toEqual([]);
  });

  test('a sim that has moved to where it is, is not chased at full speed', async () => {
    const { ann, region, server } = await stage(mode);
    server.gate = () => ({ status: 409, error: 'moved', message: 'Moved.', address: 'https://obelisk.test' });
    await ann.touch();
    await region.run(120);
    expect(sent(ann.hud, 'menu').length).toBeLessThan(10);
  });

  test('any other 4xx is shown, and the next request goes on', async () => {
    const { ann, server } = await stage(mode);
    server.next('type', { status: 400, error: 'malformed', message: 'No such die.' });
    server.next('type', { tell: 'Rolled.' });
    await Promise.all([ann.say('/7 roll 2d0'), ann.say('/7 roll 2d6')]);
    expect(ann.heard()).toEqual(['No such die.', 'Rolled.']);
  });

  test("a firewall's 403 is explained, and only once while polling", async () => {
    const { ann, region } = await stage(mode);
    region.http.goDown(403);
    await region.run(600);
    expect(ann.heard()).toEqual([expect.stringContaining('status 403')]);
    await ann.touch();
    expect(ann.heard()).toEqual([expect.stringContaining('status 403')]);
  });

  test('a HUD that is refused a key says why, and rests until it is touched', async () => {
    const { ann, region, server, objects } = await stage(mode, { wear: false });
    server.gate = () => ({ status: 403, error: 'not-allowed', message: 'Go to the giver.' });
    await ann.wear(objects.hud);
    await region.run(3600);
    expect([commands(ann.hud), ann.heard()]).toEqual([['claim'], ['Go to the giver.']]);
    server.gate = () => undefined;
    await ann.touch();
    await region.run(60);
    expect(commands(ann.hud)).toEqual(['claim', 'claim', 'menu', 'sync']);
  });

  test('whatever goes wrong, in whatever order, each command is played once, in order, and told once', async () => {
    const steps = fc.array(fc.tuple(fc.subarray(Object.keys(MISHAPS).slice(0, 11), { maxLength: 2 }), fc.nat(20)), {
      maxLength: 5,
    });
    const property = fc.asyncProperty(steps, async (plan) => {
      const world = await stage(mode);
      const { ann, region, server } = world;
      server.usual = ({ body }) => ({ tell: body.text });
      for (const [index, [mishaps, pause]] of plan.entries()) {
        for (const mishap of mishaps) MISHAPS[mishap](world);
        await ann.say(`/7 ${index}`);
        await region.run(pause);
      }
      await region.run(300);
      const typed = plan.map((_, index) => `${index}`);
      expect(server.got('type').map(({ text }) => text)).toEqual(typed);
      expect(ann.heard().filter((line) => line !== STILL_TRYING)).toEqual(typed);
    });
    await fc.assert(property, { seed: 2, numRuns: 60 });
  });
});
