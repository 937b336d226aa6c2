import { describe, expect, test } from 'vitest';
import { compile, MODES } from '../../simulated-region/index.ts';
import { onStart } from './sandbox.ts';

describe.each(MODES)('the compiler, in %s', (mode) => {
  test.each([
    ['llFly();', 'unknown function llFly'],
    ['llSay("0", "hi");', 'argument 1 of llSay must be integer, not string'],
    ['llSay(0);', 'llSay takes 2 arguments, not 1'],
    ['integer i = 1.5;', 'i must be integer, not float'],
    ['string s = 1;', 's must be string, not integer'],
    ['string s = "a" + 1;', 'string + integer'],
    ['string s = "a" + llGetKey();', 'string + key'],
    ['integer i = !"a";', '! string'],
    ['integer i = "a" < "b";', 'string < string'],
    ['integer i = 1.0 && 1;', 'float && integer'],
    ['float f = 1.0 % 2.0;', 'float % float'],
    ['integer i; i += 1.0;', 'i must be integer, not float'],
    ['string s; s++;', '++ on a string'],
    ['integer i = (integer)[1];', 'list cannot be cast to integer'],
    ['integer i = (integer)llGetKey();', 'key cannot be cast to integer'],
    ['string s = (string)(integer)"1";', 'syntax error'],
    ['list l = [[1]];', 'a list cannot hold a list'],
    ['integer i = llDie();', 'returns nothing'],
    ['vector v; v.s = 1;', 'v has no component s'],
    ['TRUE = 2;', 'TRUE is not a variable'],
    ['i = 1; integer i;', 'i is not a variable'],
    ['{ integer i; } i = 1;', 'i is not a variable'],
    ['integer i; integer i;', 'already declared'],
    ['if (TRUE) integer i;', 'needs braces'],
    ['for (integer i = 0; i < 2; ++i);', 'syntax error'],
    ['string key;', 'syntax error'],
    ['integer timer;', 'LSL already uses'],
    ['integer money;', 'LSL already uses'],
    ['return 1;', 'cannot return a value'],
    ['state nowhere;', 'unknown state nowhere'],
    ['jump inside; { @inside; }', 'unknown label inside'],
    ['while (TRUE) break;', 'break is not a variable'],
    ['while (TRUE) continue;', 'continue is not a variable'],
    ['switch (1) { case 1: llDie(); }', 'syntax error'],
    ['integer i = TRUE ? 1 : 2;', 'syntax error'],
    ['integer i; i |= 1;', 'syntax error'],
    ['constructor();', 'unknown function constructor'],
  ])('rejects %s', (body, why) => {
    expect(() => compile(onStart(body), mode)).toThrow(why);
  });

  test.each([
    ['', 'syntax error'],
    ['default {}', 'syntax error'],
    [`state other { timer() {} } ${onStart('')}`, 'syntax error'],
    ['default { arrive() {} }', 'unknown event arrive'],
    ['default { touch_start() {} }', 'touch_start takes (integer)'],
    ['default { timer() {} timer() {} }', 'already handles timer'],
    [`integer i = 1 + 1; ${onStart('')}`, 'can only start as a literal'],
    [`key k = llGetOwner(); ${onStart('')}`, 'can only start as a literal'],
    [`integer f() { if (TRUE) return 1; } ${onStart('')}`, 'not every path'],
    [`integer f() { return; } ${onStart('')}`, 'must return integer'],
    [`integer f; f() {} ${onStart('')}`, 'already declared'],
    [`f() { state default; } ${onStart('')}`, 'a function cannot change state'],
    ['local n = 0 -- SLua', 'syntax error'],
  ])('rejects the script "%s"', (source, why) => {
    expect(() => compile(source, mode)).toThrow(why);
  });

  test('names the line', () => {
    expect(() => compile('default {\n timer() {\n  llFly();\n }\n}', mode)).toThrow('line 3: ');
    expect(() => compile('default {\n timer() {\n\n  llDie()\n }\n}', mode)).toThrow('line 5: ');
  });

  test.each(['llList2Json("", [])', 'llJsonSetValue("", [], "")'])('does not offer %s, which guesses types', (call) => {
    expect(() => compile(onStart(`${call};`), mode)).toThrow('unknown function');
  });
});

test.each(['HTTP_ACCEPT', 'HTTP_USER_AGENT', 'HTTP_EXTENDED_ERROR'])('%s does not compile on OpenSim', (name) => {
  const source = onStart(`integer flag = ${name};`);
  expect(() => compile(source, 'second-life')).not.toThrow();
  expect(() => compile(source, 'opensim')).toThrow(name);
});
