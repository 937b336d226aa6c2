/** The parsers that are ours. Each takes its input or refuses it in words; none may throw anything else. */
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CompileError, compile } from '../../simulated-region/index.ts';
import { rollFormula } from '../../src/dice/evaluate.ts';
import { LIMITS } from '../../src/dice/limits.ts';
import { readFormula } from '../../src/dice/read.ts';
import { readPrize } from '../../src/features/community/prize.ts';
import { RULESETS } from '../../src/games/rulesets.ts';
import { readScripts } from '../../src/hosts/node/scripts.ts';
import { readPick, readToken, writePick, writeToken } from '../../src/hud/token.ts';
import { amountOver, sheetWords } from '../../src/rules/combat/definition/names.ts';
import { verifyRecord } from '../../src/rules/core/verify.ts';
import { hashes } from '../../src/sim/crypto.ts';
import { STARTER_MOVES } from '../mhirdrun/school.ts';
import { signedRequest, staffRequest } from '../support/client.ts';
import { testServer } from '../support/sim.ts';
import { BUSY, busySim, runs, whims } from './fuzz/busy-sim.ts';
import { mangled, nastyText, spoiled } from './fuzz/nasty.ts';
import { checkSim } from './play/invariants.ts';

const anyText = fc.string({ unit: 'binary' });
const madeOf = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 });

test('dice notation is refused in words, or rolls a whole number within the limits', () => {
  const nearly = madeOf(
    'd',
    'd6',
    '2',
    '0',
    '50',
    '1000',
    '9'.repeat(25),
    '+',
    '-',
    '−',
    'kh',
    'kl',
    'k',
    '%',
    ' ',
    '.',
  );
  const property = fc.property(fc.oneof(anyText, nearly, nearly), (text) => {
    const expression = readFormula(text, { names: [] });
    if (typeof expression === 'string') return void expect(expression).toMatch(/\w \w/);
    const sides = [];
    const { total } = rollFormula(expression, (most) => sides.push(most) && most);
    expect(Number.isSafeInteger(total)).toBe(true);
    expect(sides.length).toBeLessThanOrEqual(LIMITS.dice + LIMITS.extraThrows);
    expect(Math.max(2, ...sides)).toBeLessThanOrEqual(LIMITS.sides);
  });
  fc.assert(property, runs(3000));
});

test("a move's amount is refused in words, or its dice can be rolled", () => {
  const nearly = madeOf('d6', '2', '+', '-', '−', '*', ' ', 'half ', 'level', 'grit', 'int', 'amount', 'constructor');
  const property = fc.property(fc.oneof(anyText, nearly, nearly), (text) => {
    const { data, error } = amountOver(sheetWords({ stats: { int: {} } })).safeParse(text);
    if (error) expect(error.issues[0].message).toMatch(/\w \w/);
    else expect(Number.isInteger(rollFormula(data, () => 1).total)).toBe(true);
  });
  fc.assert(property, runs(2000));
});

test('a typed prize is refused in words, or is whole numbers of things that exist', async () => {
  const { sim } = await busySim();
  const nearly = madeOf('2', '0', '999999999', '-', '.', ',', ' ', ' and ', 'xp', 'coins', 'constructor', '__proto__');
  const property = fc.property(fc.oneof(anyText, nearly, nearly), (text) => {
    const prize = readPrize(sim, text);
    if (prize.ok === false) return void expect(prize.message).toMatch(/\w \w/);
    for (const count of [prize.xp, prize.coins, ...Object.values(prize.items)])
      expect(Number.isInteger(count) && count >= 0 && count <= 1_000_000).toBe(true);
  });
  fc.assert(property, runs(2000));
});

test('a pack of rules is imported whole or not at all', async () => {
  const { server, sim, send } = await busySim();
  const statuses = new Set();
  const property = fc.asyncProperty(whims, async (whim) => {
    const moves = Object.entries(STARTER_MOVES).filter(() => whim.odds(0.03));
    const pack = { format: 'obelisk-pack', version: 1, catalog: { 'house-moves': Object.fromEntries(moves) } };
    const file = spoiled(whim, pack, whim.oneOf([0, 0.01, 0.05]));
    statuses.add(
      (await send(staffRequest(server.token, 'POST', '/api/sims/test/packs/import?replace=true', file))).status,
    );
  });
  await fc.assert(property, runs(60));
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400]));
  checkSim(sim);
});

test("a staff write's Based-On and Idempotency-Key", async () => {
  const { server, send } = await busySim();
  const scraps = [',', '=', '.', ' ', 'nothing', 'constructor', '__proto__', 'a'.repeat(300), 'é'];
  const property = fc.asyncProperty(whims, async (whim) => {
    const request = staffRequest(server.token, 'PATCH', '/api/sims/test/settings', { maxSide: 4 });
    request.headers.set('based-on', mangled(whim, 'maxSide=ef2d127de37b, regions.0=74234e98afe7', scraps));
    request.headers.set('idempotency-key', mangled(whim, 'a key', scraps));
    await send(request);
  });
  await fc.assert(property, runs(150));
});

test('a token or a pick that is read reads the same when written again', () => {
  const token = { stamp: '1.2', action: 'attack', args: { target: 'char-1', count: 2 }, picks: ['guard'] };
  const property = fc.property(whims, anyText, (whim, garbage) => {
    const read = readToken(whim.odds(0.2) ? garbage : Buffer.from(spoiled(whim, token, 0.2)).toString('base64url'));
    if (read) expect(JSON.stringify(readToken(writeToken(read)))).toBe(JSON.stringify(read));
    const pick = readPick(whim.oneOf([...'/!?>=#', '']) + whim.oneOf([garbage, nastyText(whim), '12', 'true']));
    if (pick) expect(readPick(writePick(pick))).toEqual(pick);
  });
  fc.assert(property, runs(1000));
});

test("the simulator's headers", async () => {
  const { server, sim, send } = await busySim();
  const [{ key, avatar: owner }] = BUSY.players.mhirdrun;
  const scraps = ['(', ')', ',', '1e999', 'NaN', '-', ' '.repeat(300), '0x10', 'é', '%', 'constructor', '__proto__'];
  const property = fc.asyncProperty(whims, async (whim) => {
    const request = signedRequest({ sim: 'test', key, owner, body: { command: 'menu' }, now: server.clock.now });
    const [name, value] = whim.oneOf([...request.headers].filter(([one]) => one.startsWith('x-')));
    request.headers.set(name, mangled(whim, value, scraps));
    await send(request);
    const [{ x, y, z }] = sim.sql.all('SELECT x, y, z FROM people WHERE avatar = ?', [owner]);
    expect([x, y, z].every(Number.isFinite)).toBe(true);
  });
  await fc.assert(property, runs(300));
});

test('a roster is imported whole or not at all', async () => {
  const { server, sim, send } = await busySim();
  const scraps = [
    '"',
    ',',
    '\n',
    '\r',
    ';',
    '\t',
    '\0',
    '\ufeff',
    '1e999',
    '-1',
    '{',
    '[{"error":1,"message":1}]',
    '__proto__',
  ];
  const property = fc.asyncProperty(whims, fc.uint8Array(), async (whim, bytes) => {
    const cells = BUSY.roster.split(',').map((cell) => (whim.odds(0.003) ? whim.oneOf(scraps) : cell));
    const file = whim.oneOf([bytes, cells.join(), cells.join(), mangled(whim, BUSY.roster, scraps)]);
    await send(staffRequest(server.token, 'POST', '/api/sims/test/characters/import', file));
  });
  await fc.assert(property, runs(100));
  checkSim(sim);
});

test('a record holds only if all that its hashes cover is as it was', () => {
  // A private part may be left out, as it is from a public record, but never changed.
  const whole = (entry, at) => ({ ...entry, private: entry.private || BUSY.record.entries[at]?.private });
  const covered = ({ entries, head }) => JSON.stringify([entries.map(whole), head]);
  const property = fc.property(whims, fc.jsonValue(), (whim, garbage) => {
    const text = spoiled(whim, BUSY.record, whim.oneOf([0.001, 0.005, 0.05]));
    const record = whim.odds(0.1) ? garbage : JSON.parse(text);
    const { holds, problem } = verifyRecord(record, RULESETS, hashes);
    if (holds) expect(covered(record)).toBe(covered(BUSY.record));
    else expect(problem).toMatch(/\w \w/);
  });
  fc.assert(property, runs(400));
});

test('an export that was changed is refused, or with a new checksum makes a sim or none', async () => {
  const lines = BUSY.file.trimEnd().split('\n').slice(0, -1);
  const summed = (text) => `${text}${JSON.stringify({ sha256: createHash('sha256').update(text).digest('hex') })}\n`;
  const property = fc.asyncProperty(whims, async (whim) => {
    const at = whim.odds(0.2) ? 0 : whim.between(0, lines.length - 1);
    const resummed = summed(`${lines.with(at, spoiled(whim, JSON.parse(lines[at]), 0.3)).join('\n')}\n`);
    const file = whim.odds(0.5) ? resummed : mangled(whim, BUSY.file, ['\n', '{', '"', '\0', '{"sha256":""}\n']);
    const { host, token } = await testServer();
    const { status } = await host.fetch(staffRequest(token, 'POST', '/api/sims/import', file));
    const same = file.replace(/\s*\n/g, '\n').trim() === BUSY.file.trim();
    expect(status).toBeOneOf(file === resummed ? [201, 400] : [same ? 201 : 400]);
    expect(host.everySim()).toHaveLength(status === 201 ? 1 : 0);
    host.close();
  });
  await fc.assert(property, runs(60));
});

test('a script compiles, or is refused with its line', () => {
  const scraps = [
    '{',
    '}',
    '(',
    ')',
    ';',
    '"',
    '<',
    '>',
    '[',
    '/*',
    '\\',
    '`',
    '@a;',
    'jump a;',
    'state ',
    'return',
    '0x',
    '.x',
    '++',
    'constructor',
    '\u2028',
  ];
  const sources = Object.values(readScripts()).filter(({ length }) => length < 8000);
  const property = fc.property(whims, anyText, (whim, garbage) => {
    try {
      compile(whim.odds(0.1) ? garbage : mangled(whim, whim.oneOf(sources), scraps), 'second-life');
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      expect(error.message).toMatch(/\d/);
    }
  });
  fc.assert(property, runs(300));
});
