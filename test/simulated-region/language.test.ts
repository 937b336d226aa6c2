import { describe, expect, test } from 'vitest';
import { MEMORY_LIMIT } from '../../simulated-region/index.ts';
import { box, evaluate, onStart, output, sandbox } from './sandbox.ts';

test.each([
  ['2147483647 + 1', '-2147483648'],
  ['65536 * 65537', '65536'],
  ['0xFFFFFFFF', '-1'],
  ['-7 / 2', '-3'],
  ['-7 % 2', '-1'],
  ['1 + 2 * 3 << 1', '14'],
  ['10 - 3 - 2', '5'],
  ['(integer)1893456001.0', '1893456000'],
  ['(integer)(16777216.0 + 1)', '16777216'],
  ['(integer)1e10', '-2147483648'],
  ['(integer)" 12 goblins"', '12'],
  ['(integer)"1893456001000"', '-1'],
  ['1 / 3.0', '0.333333'],
  ['1 || 1 && 0', '0'],
  ['6 & 2 == 2', '0'],
  ['[1, 2] == ["a", "b"]', '1'],
  ['[1, 2, 3] != [1]', '2'],
  ['1 + [2.0] + <1, 2, 3>', '12.000000<1.000000, 2.000000, 3.000000>'],
  ['(vector)"<1, 2, 3>" * 2 - <1, 1, 1>', '<1.00000, 3.00000, 5.00000>'],
  ['llVecDist(<1, 0, 0> * <0, 0, 0.7071068, 0.7071068>, <0, 1, 0>) < 0.001', '1'],
  ['"a\\tb\\q\\"" /* why */', 'a    bq"'],
  ['llGetSubString("abcdef", 4, 1)', 'abef'],
  ['llGetSubString("abcdef", -2, 99)', 'ef'],
  ['llDeleteSubList([1, 2, 3, 4], -3, -2)', '14'],
  ['llListFindList([1.0, "1", 1], [1])', '2'],
  ['llListFindList([NULL_KEY], [(key)NULL_KEY])', '-1'],
  ['llDumpList2String(llParseStringKeepNulls(",a+b,", [","], ["+"]), "|")', '|a|+|b|'],
  ['llDumpList2String(llParseString2List(",a,,b,", [","], []), "|")', 'a|b'],
  ['1 / 0', 'Box, box.lsl: Math Error'],
])('%s is %s', async (expression, value) => {
  expect(await evaluate(expression)).toBe(value);
});

test('&& and || evaluate both sides, the right one first', async () => {
  const source = `integer say(integer n) { llOwnerSay((string)n); return n; } ${onStart('say(0) && say(1); say(2) || say(3);')}`;
  expect(await output(source)).toEqual(['1', '0', '3', '2']);
});

test('a key is true only if it is a real one', async () => {
  const source = `show(key k) { if (k) llOwnerSay("yes"); else llOwnerSay("no"); }
    ${onStart('show(llGetKey()); show(NULL_KEY); show("Ann");')}`;
  expect(await output(source)).toEqual(['yes', 'no', 'no']);
});

test('values are copied, and an inner name hides an outer one only once it is declared', async () => {
  const body = `vector a = <1, 2, 3>; vector b = a; b.x += 4; integer i = 5; i *= 0.5;
    { integer i = i + 1; llOwnerSay((string)[i++, i]); } llOwnerSay((string)[i, " ", a.x, " ", b.x]);`;
  expect(await output(onStart(body))).toEqual(['34', '2 1.000000 5.000000']);
});

test('a jump goes back, and out of a loop', async () => {
  const body = 'integer i; @again; if (++i < 3) jump again; while (TRUE) jump out; i = 0; @out; llOwnerSay((string)i);';
  expect(await output(onStart(body))).toEqual(['3']);
});

test('a change of state ends the event and drops the listens', async () => {
  const { ann } = sandbox('second-life');
  await ann.rez(
    box(`${onStart('llListen(1, "", "", ""); state two; llOwnerSay("never");')}
      state two { state_entry() { llOwnerSay("two"); } listen(integer c, string n, key k, string t) { llOwnerSay(t); } }`),
  );
  await ann.say('/1 hello');
  expect(ann.heard()).toEqual(['two']);
});

test('a loop without end is reported', async () => {
  expect(await output(onStart('while (TRUE);'))).toEqual([expect.stringContaining('a million times')]);
});

describe('llHMAC', () => {
  const VECTORS = [
    ['sha1', 'secret key', 'Hello, Avatar!', 'ffCDntkagRO5mIEtd2tYzM2Bg8I='],
    ['sha256', 'secret key', 'Hello, Avatar!', 'pFqWBpuaqltRbn8XnDOV+iIbioBKOCe1NeroR3t5Ep4='],
    ['sha256', 'clé', 'Zoë ⚔', 'Txbdr+CicFqppET2jclCg18jiTY377CSXSdpJBkixas='],
  ];
  test.each(VECTORS)('%s of %s and %s is base64, or hex on OpenSim', async (algorithm, key, message, base64) => {
    const call = `llHMAC("${key}", "${message}", "${algorithm}")`;
    expect(await evaluate(call, 'second-life')).toBe(base64);
    expect(await evaluate(call, 'opensim')).toBe(Buffer.from(base64, 'base64').toString('hex'));
  });
});

describe('llJsonGetValue', () => {
  const get = (json) => `llJsonGetValue(${JSON.stringify(json)}, ["a"])`;

  test('does not decode \\u in Second Life', async () => {
    expect(await evaluate(get('{"a":"Zo\\u00eb \\\\u"}'))).toBe('Zou00eb \\u');
    expect(await evaluate(get('{"a":"Zo\\u00eb"}'), 'opensim')).toBe('Zoë');
  });

  test.each([
    ['{"a":true}', 'JSON_TRUE'],
    ['{"a":false}', 'JSON_FALSE'],
    ['{"a":null}', 'JSON_NULL'],
    ['{"b":1}', 'JSON_INVALID'],
    ['{"a":"cut sho', 'JSON_INVALID'],
  ])('reads %s as %s', async (json, marker) => {
    expect(await evaluate(`${get(json)} == ${marker}`)).toBe('1');
  });

  test('loses its place at a bracket in a nested string, but not in a flat one', async () => {
    expect(await evaluate(`${get('{"b":["[OOC] hi]"],"a":"x"}')} == JSON_INVALID`)).toBe('1');
    expect(await evaluate(get('{"b":"[OOC] hi]","a":"x"}'))).toBe('x');
  });
});

describe('a script', () => {
  test('has 64 KiB, by estimate', async () => {
    const { ann, errors } = sandbox('second-life');
    const grow = 'touch_start(integer n) { text += text; llOwnerSay("grown"); }';
    const thing = await ann.rez(box(`string text = "${'x'.repeat(5000)}"; ${onStart('', grow)}`));
    await ann.touch(thing);
    await ann.touch(thing);
    expect(errors).toEqual([]);
    expect(thing.scripts[0].estimatedPeakBytes).toBeLessThan(MEMORY_LIMIT);
    await ann.touch(thing);
    await ann.touch(thing);
    expect(errors).toEqual([expect.stringMatching(/Stack-Heap Collision, at an estimated \d+ bytes/)]);
    expect(ann.heard()).toHaveLength(3);
  });

  test('queues 64 events and drops the rest', async () => {
    const flood = 'integer i; for (i = 1; i <= 100; ++i) llMessageLinked(LINK_THIS, i, "", "");';
    const said = await output(
      onStart(flood, 'link_message(integer s, integer n, string t, key k) { llOwnerSay((string)n); }'),
    );
    expect(said).toHaveLength(64);
    expect(said.at(-1)).toBe('64');
  });

  test('hears nothing while it sleeps, and then only one ring of its timer', async () => {
    const { ann, region } = sandbox('second-life');
    const start = region.now();
    await ann.rez(
      box(onStart('llSetTimerEvent(3); llSleep(10); llSetTimerEvent(0);', 'timer() { llOwnerSay("ring"); }')),
    );
    await region.run(20);
    expect(ann.chat.map(({ at }) => Math.round((at - start) / 1000))).toEqual([10]);
  });
});
