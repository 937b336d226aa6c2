import { EventEmitter, once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text as bodyOf } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { COMMANDS } from '../../src/cli/commands/index.ts';
import { staffRequest } from '../support/client.ts';
import { practiceSim, simOn } from '../support/sim.ts';
import { duelIn, scratch, serverOn } from './hosts.ts';
import { listening } from './listening.ts';
import { obelisk, start } from './program.ts';

const has = (text) => expect.stringContaining(text);
const done = (text) => ({ code: 0, stdout: has(text) });
const failed = (text, code = 1) => ({ code, stderr: has(text) });

async function running() {
  const server = await listening(scratch());
  onTestFinished(server.close);
  return server;
}

/** A web server of the test's own, in place of a proxy or a firewall. */
async function standIn(answer) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

test('the help and the manual name every command', async () => {
  const { stdout } = await obelisk(['--help']);
  const manual = readFileSync('docs/command-line.md', 'utf8');
  for (const [name, { options = [] }] of COMMANDS) {
    expect([stdout, manual]).toEqual([has(`  ${name} `), has(`\`obelisk ${name}`)]);
    for (const option of options) expect(manual).toContain(`--${option}`);
  }
  expect(await obelisk(['export', '--help'])).toMatchObject(done('--out PATH'));
  expect(await obelisk(['help', '--help'])).toMatchObject({ code: 0, stdout });
  expect(await obelisk(['--version'])).toMatchObject(done(JSON.parse(readFileSync('package.json', 'utf8')).version));
});

test.each([
  ['frobnicate', 'no command "frobnicate"'],
  ['serve --prot 1', "'--prot'"],
  ['serve --port eighty', '--port must be a number'],
  ['serve --public-url example.org', 'must be an address'],
  ['verify', 'Usage: obelisk verify FILE'],
  ['demo chess', 'mhirdrun'],
  ['delete vale', '--yes'],
  ['moved vale', '--undo'],
])('"obelisk %s" is a misuse', async (line, message) => {
  expect(await obelisk(line.split(' '))).toMatchObject({ ...failed(message, 2), stdout: '' });
});

test('verify says what holds, and what does not', async () => {
  const sim = await practiceSim();
  await duelIn(sim);
  const { id } = await sim.fight();
  await sim.must('POST', `/fights/${id}/commands`, { command: 'end', reason: 'Closing time' });
  const record = JSON.stringify(await sim.get(`/fights/${id}/record`));
  const verify = (contents) => {
    const cwd = scratch();
    writeFileSync(join(cwd, 'fight.json'), contents);
    return obelisk(['verify', 'fight.json'], { cwd });
  };
  expect(await verify(record)).toMatchObject(done('Loaded dice: 2 were set by staff, as only a practice sim'));
  expect(await verify(Buffer.from(`\ufeff${record}\r\n`, 'utf16le'))).toMatchObject(done('The record holds'));
  expect(await verify(record.replace('"face":3', '"face":6'))).toMatchObject({ code: 1, stdout: has('Entry 1') });
  expect(await verify('[]')).toMatchObject({ code: 1, stdout: has('not an Obelisk record') });
  expect(await verify(record.slice(0, -9))).toMatchObject(failed('cut off'));
  expect(await obelisk(['verify', 'none.json'])).toMatchObject(failed('no such file'));
});

test('with no server running, a sim is made, written out, exported, and restored', async () => {
  const cwd = scratch();
  const run = (line) => obelisk(line.split(' '), { cwd });
  expect(await run('sims')).toMatchObject(failed('no Obelisk data'));
  expect(await run('create vale --name Vale')).toMatchObject({ ...done('vale'), stderr: has('name it with --data') });
  expect(await run('scripts vale --public-url https://vale.example/')).toMatchObject({ code: 0, stderr: '' });
  expect(readFileSync(join(cwd, 'vale-scripts', 'obelisk-link.lsl'), 'utf8')).toContain(
    'ADDRESS = "https://vale.example";',
  );
  expect(await run('export vale --out vale.gz')).toMatchObject(done('vale.gz'));
  writeFileSync(join(cwd, 'half.gz'), readFileSync(join(cwd, 'vale.gz')).subarray(0, 400));
  expect(await run('import half.gz --replace')).toMatchObject(failed('half.gz is damaged'));
  expect(await run('import vale.gz')).toMatchObject(failed('--replace'));
  expect(await run('import vale.gz --replace')).toMatchObject(done('Imported "vale"'));
  expect(await run('export dale')).toMatchObject(failed('no sim "dale"'));
  expect((await run('sims')).stdout).toBe('vale\tVale\n');
  expect(readdirSync(cwd).sort()).toEqual(['data', 'half.gz', 'vale-scripts', 'vale.gz']);
});

test.each([
  [1, 'is back as it was'],
  [2, 'and kept in'],
])('a sim is not lost when a proxy refuses %i of the uploads that replace it', async (refusals, outcome) => {
  const server = await running();
  const sim = await simOn(server);
  const cwd = scratch();
  writeFileSync(join(cwd, 'old.ndjson'), await sim.get('/export'));
  await sim.player('Ann');
  let uploads = 0;
  const proxy = await standIn(async (request, response) => {
    const body = await bodyOf(request);
    if (request.url.endsWith('/import') && ++uploads <= refusals) return response.writeHead(413).end();
    const answer = await server.fetch(staffRequest(server.token, request.method, request.url, body || undefined));
    response.writeHead(answer.status, { connection: 'close' }).end(await answer.text());
  });
  const options = { cwd, env: { OBELISK_TOKEN: server.token, TMPDIR: scratch() } };
  const replacing = await obelisk(['import', 'old.ndjson', '--replace', '--url', proxy], options);
  expect(replacing).toMatchObject(failed(outcome));
  const [, kept] = /kept in (.*): import that/.exec(replacing.stderr) ?? [];
  if (kept) await obelisk(['import', kept, '--url', proxy], options);
  else expect(readdirSync(options.env.TMPDIR)).toEqual([]);
  expect((await sim.get('/characters')).items).toMatchObject([{ name: 'Ann' }]);
});

test('a change to a folder reaches the server that is running on it', async () => {
  const server = await running();
  const sim = await simOn(server);
  const gone = await standIn((_, response) => response.writeHead(502).end());
  await obelisk(['moved', 'test', gone, '--yes', '--data', server.data]);
  expect((await sim.get('')).movedTo).toBe(gone);
  const undo = await obelisk(['moved', 'test', '--undo', '--url', server.url], {
    env: { OBELISK_TOKEN: server.token },
  });
  expect(undo).toMatchObject(done(`already sent to ${gone} stay there`));
  expect((await sim.get('')).movedTo).toBe(null);
  expect(await obelisk(['sims', '--url', server.url, '--token', 'wrong'])).toMatchObject(
    failed(`${server.url} does not take that token`),
  );
});

describe('move', () => {
  test('takes a sim from Node to workerd, where the doctor finds it', async () => {
    const [from, to] = [await running(), await serverOn('workerd')];
    const sim = await simOn(from);
    const { ann, zoe } = await duelIn(sim);
    const env = { OBELISK_NEW_TOKEN: to.token, OBELISK_TOKEN: to.token };
    expect(await obelisk(['move', 'test', to.url, '--data', from.data], { env })).toMatchObject(done(to.url));
    expect(await zoe.send('pass')).toMatchObject({ error: 'moved', address: to.url });
    sim.server = to;
    expect((await sim.get('')).live).toBe(true);
    await zoe.do('pass');
    expect((await sim.fight()).turn).toBe(ann.id);
    expect(await obelisk(['doctor', '--url', to.url], { env })).toMatchObject(done('arrived whole'));
    expect(await obelisk(['doctor', '--data', from.data])).toMatchObject(failed('has moved'));
  });

  test('sends no script to where the sim does not answer', async () => {
    const [from, other] = [await running(), await running()];
    const sim = await simOn(from);
    for (const address of [other.url, from.url]) {
      expect(await obelisk(['moved', 'test', address, '--data', from.data])).toMatchObject(failed('does not answer'));
      expect((await sim.get('')).movedTo).toBe(null);
    }
    await other.close();
    expect(await sim.must('POST', '/address-check', { address: other.url })).toMatchObject({
      answers: false,
      problem: has('Cannot reach'),
    });
    expect(await sim.must('POST', '/address-check', { address: from.url })).toMatchObject({ answers: true });
  });

  test('sends no script to a trial copy, and never leaves two copies live', async () => {
    const [from, to] = [await running(), await running()];
    const sim = await simOn(from);
    const ann = await sim.player('Ann');
    const there = (method, path, body) => to.fetch(staffRequest(to.token, method, `/api/sims${path}`, body));
    const moved = (...words) => obelisk(['moved', 'test', ...words, '--data', from.data]);
    await there('POST', '/import', await sim.get('/export'));
    await ann.type('d20');
    expect(await moved(to.url)).toMatchObject(failed('lacks what has been done here since'));
    await sim.must('PUT', '/moved', { address: to.url, hold: true });
    expect((await sim.must('POST', '/address-check', { address: to.url })).problem).toContain('delete that copy');
    expect((await sim.staff('PUT', '/moved', { address: to.url })).body.message).toContain('lacks what has been done');
    await sim.must('DELETE', '/moved');
    expect((await sim.staff('PUT', '/moved', { address: from.url })).body.error).toBe('not-answering');

    await there('DELETE', '/test?confirm=test');
    await there('POST', '/import', await sim.get('/export'));
    expect((await sim.must('POST', '/address-check', { address: to.url })).answers).toBe(true);
    await there('PATCH', `/test/characters/${ann.id}`, { xp: 99, reason: 'Trying it out' });
    expect(await moved(to.url)).toMatchObject(failed('has been changed there since'));
    await sim.must('PUT', '/moved', { address: to.url, hold: true });

    await there('DELETE', '/test?confirm=test');
    await there('POST', '/import', await sim.get('/export'));
    await there('PATCH', '/test/settings', { publicUrl: to.url });
    expect((await sim.must('POST', '/address-check', { address: to.url })).answers).toBe(true);
    expect(await moved(to.url)).toMatchObject(done('now sent'));
    expect(await moved('--undo')).toMatchObject(failed(`is in use at ${to.url}`));
    expect((await sim.staff('PUT', '/moved', { address: to.url, hold: true })).body.error).toBe('moved');
    await there('DELETE', '/test?confirm=test');
    expect(await moved('--undo')).toMatchObject(done('takes changes here again'));
    expect((await sim.get('')).live).toBe(false);
  });

  test('says what a large sim costs on Cloudflare, and Ctrl+C calls it off and leaves no file', async () => {
    const from = await running();
    const sim = await simOn(from);
    const uploading = new EventEmitter();
    const slow = await standIn((request, response) =>
      request.method === 'POST' ? uploading.emit('begun') : response.end('{"items":[],"freeRowsADay":10}'),
    );
    const env = { TMPDIR: scratch() };
    const moving = start(['move', 'test', slow, '--data', from.data, '--new-token', 'any'], { env });
    await once(uploading, 'begun');
    expect((await sim.get('')).moveHeld).toBe(true);
    expect(await moving.stop('SIGINT')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/free plan allows 10 a day.*\nInterrupted.\nThe move is called off/),
    });
    expect([(await sim.get('')).movedTo, readdirSync(env.TMPDIR)]).toEqual([null, []]);
  });

  test('that was killed leaves a hold, which the doctor and the next try explain', async () => {
    const [from, to] = [await running(), await running()];
    await simOn(from, { id: 'other' });
    const sim = await simOn(from);
    await sim.must('PUT', '/moved', { address: to.url, hold: true });
    await to.fetch(staffRequest(to.token, 'POST', '/api/sims/import', await sim.get('/export')));
    const run = (...words) => obelisk([...words, '--data', from.data], { env: { OBELISK_NEW_TOKEN: to.token } });
    const advice = failed(`finish with "obelisk moved test ${to.url}"`);
    expect([await run('doctor'), await run('move', 'test', to.url)]).toMatchObject([advice, advice]);
    expect(await run('moved', 'test', to.url)).toMatchObject(done('now sent'));
  });

  test('is called off if the new server fails', async () => {
    const from = await running();
    const sim = await simOn(from);
    const full = await standIn((request, response) =>
      request.resume().on('end', () => response.writeHead(request.method === 'GET' ? 200 : 413).end('{"items":[]}')),
    );
    const moving = await obelisk(['move', 'test', full, '--data', from.data, '--new-token', 'any']);
    expect([moving, (await sim.get('')).movedTo]).toMatchObject([failed('called off'), null]);
  });
});

describe('the doctor', () => {
  test.each([
    [403, {}, 'Bot Fight Mode'],
    [502, {}, 'cannot reach the server behind it'],
    [200, {}, 'Something other than Obelisk'],
    [308, { location: 'https://elsewhere.example/' }, 'scripts do not follow'],
  ])('explains a page with status %i', async (status, headers, advice) => {
    const address = await standIn((_, response) => response.writeHead(status, headers).end('<html></html>'));
    expect(await obelisk(['doctor', address])).toMatchObject(failed(advice));
  });

  test('tells another Obelisk from this one, and leaves no key behind', async () => {
    const [ours, theirs] = [await running(), await running()];
    const sim = await simOn(ours);
    await simOn(theirs);
    expect(await obelisk(['doctor', theirs.url, '--data', ours.data])).toMatchObject(failed('with other keys'));
    expect(await obelisk(['doctor', '--data', ours.data])).toMatchObject(done('private address'));
    expect((await sim.get('/keys')).items).toHaveLength(1);
  });
});
