import { describe, expect, test } from 'vitest';
import { MODES } from '../../simulated-region/index.ts';
import { box, json, onStart, sandbox } from './sandbox.ts';

const URL = '"https://obelisk.test/"';
const REPORT = `http_response(key id, integer status, list meta, string body) {
  llOwnerSay((string)status + " " + (string)llStringLength(body) + " " + llGetSubString(body, -12, -1));
}`;
/** Makes a request at each touch, and reports the status, the body's length and its end. */
const caller = (options = '') =>
  box(`default { touch_start(integer n) {
    if (llHTTPRequest(${URL}, [HTTP_METHOD, "POST"${options}], "hi") == NULL_KEY) llOwnerSay("refused");
  } ${REPORT} }`);

async function ask(mode, answer, options = '') {
  const world = sandbox(mode, answer);
  await world.ann.touch(await world.ann.wear(caller(options)));
  return { ...world, heard: world.ann.heard() };
}

const fates = (thing) => thing.requests.map(({ fate }) => fate);
const flood = (count, pause = 0) =>
  box(onStart(`integer i; for (; i < ${count}; ++i) { llHTTPRequest(${URL}, [], ""); llSleep(${pause}); }`));

describe.each(MODES)('a request from a script, in %s', (mode) => {
  test('gets 2,048 bytes of the reply, even if that splits a character', async () => {
    const { heard } = await ask(mode, () => json(`${'x'.repeat(2047)}⚔`));
    expect(heard).toEqual([`200 2048 ${'x'.repeat(11)}\ufffd`]);
  });

  test('may ask for up to 16,384', async () => {
    const long = () => json('x'.repeat(20000));
    expect((await ask(mode, long, ', HTTP_BODY_MAXLENGTH, 16384')).heard[0]).toMatch(/^200 16384 /);
    expect((await ask(mode, long, ', HTTP_BODY_MAXLENGTH, 16385')).errors[0]).toContain('at most 16384');
  });

  test('is garbled without charset=utf-8', async () => {
    expect((await ask(mode, () => json('Zoë'))).heard).toEqual(['200 3 Zoë']);
    expect((await ask(mode, () => json('Zoë', 200, 'application/json'))).heard).toEqual(['200 4 ZoÃ«']);
  });

  test('gets 415 for a type that is not listed', async () => {
    expect((await ask(mode, () => json('{}', 409, 'application/problem+json'))).heard[0]).toMatch(/^415 /);
  });

  test('gets the body of a 4xx', async () => {
    expect((await ask(mode, () => json('Not yet', 409))).heard).toEqual(['409 7 Not yet']);
  });

  test('is not redirected, and cannot read headers or keep cookies', async () => {
    const headers = { location: 'https://obelisk.test/new', 'set-cookie': 'a=b' };
    const { ann, requests } = sandbox(mode, () => new Response('', { status: 307, headers }));
    const report = 'http_response(key k, integer s, list meta, string b) { llOwnerSay((string)([s] + meta)); }';
    const thing = await ann.rez(box(`default { touch_start(integer n) { llHTTPRequest(${URL}, [], ""); } ${report} }`));
    await ann.touch(thing);
    await ann.touch(thing);
    expect(ann.heard()).toEqual(['307', '307']);
    expect(requests.map((request) => [request.redirect, request.headers.get('cookie')])).toEqual([
      ['manual', null],
      ['manual', null],
    ]);
  });

  test('is blocked after five 5xx in a minute, until they age', async () => {
    const { ann, region } = await ask(mode, () => json('', 500));
    for (let i = 0; i < 5; i++) await ann.touch();
    expect(ann.heard()).toEqual(['500 0 ', '500 0 ', '500 0 ', '500 0 ', 'refused']);
    await region.run(60);
    await ann.touch();
    expect(ann.heard()).toEqual(['500 0 ']);
  });

  test('times out with 499', async () => {
    const { ann, region } = await ask(mode, () => json(''));
    const start = region.now();
    region.http.loseRequest();
    await ann.touch();
    await region.run(90);
    expect(ann.heard()).toEqual(['499 0 ']);
    expect(Math.round((ann.chat.at(-1).at - start) / 1000)).toBe(mode === 'opensim' ? 30 : 60);
  });

  test('loses its reply in a teleport, without a word', async () => {
    const { ann, region, requests } = await ask(mode, () => json(''));
    region.after(0.05, () => ann.teleport([10, 10, 20]));
    await ann.touch();
    await region.run(90);
    expect(requests).toHaveLength(2);
    expect(ann.heard()).toEqual([]);
    expect(fates(ann.hud)).toEqual(['answered', 'lost']);
  });

  test('can arrive twice, and is answered once', async () => {
    const { ann, region, requests } = await ask(mode, () => json(''));
    region.http.doubleRequest();
    await ann.touch();
    expect(requests).toHaveLength(3);
    expect(ann.heard()).toHaveLength(1);
  });

  test('has at most 8 custom headers, of 253 characters', async () => {
    const headers = (count, value = 'v') =>
      Array.from({ length: count }, (_, i) => `, HTTP_CUSTOM_HEADER, "X-${i}", "${value}"`).join('');
    const ok = () => json('');
    expect((await ask(mode, ok, headers(8, 'v'.repeat(250)))).requests[0].headers.get('x-7')).toHaveLength(250);
    expect((await ask(mode, ok, headers(9))).errors[0]).toContain('at most 8');
    expect((await ask(mode, ok, headers(1, 'v'.repeat(251)))).errors[0]).toContain('over 253');
  });

  test('is answered to every script in the prim', async () => {
    const { ann } = sandbox(mode, () => json(''));
    const thing = caller();
    thing.scripts['other.lsl'] = `default { ${REPORT} }`;
    await ann.touch(await ann.rez(thing));
    expect(ann.heard()).toEqual(['200 0 ', '200 0 ']);
  });

  test("carries the simulator's headers, with a new object key at each attach", async () => {
    const { ann, requests } = await ask(mode, () => json(''));
    await ann.moveTo([128, 64.5, 22.25]);
    await ann.relog();
    ann.name = '(Loading...)';
    await ann.touch();
    const [first, second] = requests.map(({ headers }) => Object.fromEntries(headers));
    expect(first['x-secondlife-owner-name']).toBe('Ann Resident');
    expect(second).toMatchObject({
      'x-secondlife-owner-key': ann.key,
      'x-secondlife-owner-name': '(Loading...)',
      'x-secondlife-object-key': ann.hud.key,
      'x-secondlife-region': 'Mhirdrun (256000, 256512)',
      'x-secondlife-local-position': '(128.000000, 64.500000, 22.250000)',
      'x-secondlife-shard': mode === 'opensim' ? 'OpenSim' : 'Production',
    });
    expect(first['x-secondlife-object-key']).not.toBe(ann.hud.key);
  });
});

describe('the throttle', () => {
  test('in Second Life allows an object 25 in 20 s, and raises no event for the rest', async () => {
    const { ann, requests } = sandbox('second-life');
    const thing = await ann.rez(flood(30));
    expect(fates(thing)).toEqual([...Array(25).fill('answered'), ...Array(5).fill('throttled')]);
    expect(requests).toHaveLength(25);
  });

  test('in Second Life counts refused calls, so a script that keeps trying stays refused', async () => {
    const { ann, region, requests } = sandbox('second-life');
    await ann.rez(flood(120, 0.5));
    await region.run(60);
    expect(requests).toHaveLength(25);
  });

  test('in Second Life allows an owner 1,000 in 20 s', async () => {
    const { ann, region, requests } = sandbox('second-life');
    await region.together(() => {
      for (let i = 0; i < 41; i++) ann.rez(flood(25));
    });
    expect(requests).toHaveLength(1000);
  });

  test('in OpenSim allows a burst of 3, and then 1 a second', async () => {
    const { ann, region } = sandbox('opensim');
    const burst = await ann.rez(flood(5));
    expect(fates(burst)).toEqual(['answered', 'answered', 'answered', 'throttled', 'throttled']);
    const steady = await ann.rez(flood(41, 0.25));
    await region.run(10);
    expect(fates(steady).filter((fate) => fate === 'answered')).toHaveLength(3 + 10);
  });
});
