// Installs the last commit as a newcomer would, in each of three ways, and uses it. It takes whichever Node runs it.
// `npm run try-install -- [clone] [pack] [git] [--npm 10]` chooses. By default it tries each way with the newest npm
// that supports this Node.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { duel } from './try-duel.js';

const { values, positionals } = parseArgs({
  options: { npm: { type: 'string', default: process.version.startsWith('v20.') ? '11' : '12' } },
  allowPositionals: true,
});
const checkout = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'obelisk-install-'));
const clone = join(scratch, 'clone');

// A newcomer has none of the settings that `npm run` passes down.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|OBELISK_)/.test(name)));
env.PATH = [
  join(scratch, 'npm', 'bin'),
  ...env.PATH.split(delimiter).filter((dir) => !dir.includes('node_modules')),
].join(delimiter);

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

function cloned() {
  if (!existsSync(clone)) run(scratch, 'git', 'clone', '--quiet', checkout, clone);
  return clone;
}

function installed(way, ...args) {
  const prefix = join(scratch, way);
  mkdirSync(prefix);
  run(prefix, 'npm', 'install', '--global', '--prefix', prefix, '--no-audit', '--no-fund', ...args);
  const program = join(prefix, 'bin', 'obelisk');
  const root = join(prefix, 'lib', 'node_modules', 'obelisk-hud');
  return { cwd: prefix, root, obelisk: [program], serve: [program, 'serve'] };
}

/** The commands are those of the README and docs/hosting.md. */
const WAYS = {
  clone: () => ({
    cwd: cloned(),
    root: clone,
    obelisk: ['npm', 'run', '-s', 'obelisk', '--'],
    serve: ['npm', 'start', '--'],
  }),
  pack: () => installed('pack', join(clone, run(cloned(), 'npm', 'pack', '--silent').trim().split('\n').at(-1))),
  git: () => installed('git', '--install-links', '--allow-git=all', `git+${pathToFileURL(checkout)}`),
};

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const url = /running at (\S+),/.exec(line)?.[1];
    if (url) return url;
  }
  throw new Error('The server did not start');
}

async function use({ cwd, root, serve: [program, ...args], ...commands }) {
  const obelisk = (...words) => run(cwd, ...commands.obelisk, ...words);
  // In a group of its own, so that it can be stopped as Ctrl+C would, through npm and its shell.
  const options = { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] };
  const server = spawn(program, [...args, '--port', '0'], options);
  const ended = once(server, 'close');
  try {
    const url = await addressOf(server);
    const [, script] = /src="\.?(\/assets\/[^"]+\.js)"/.exec(await (await fetch(url)).text()) ?? [];
    assert.ok(script, 'The panel is not served');
    assert.match((await fetch(url + script)).headers.get('content-type'), /javascript/);
    await duel(root, url, obelisk('token').trim());
    obelisk('scripts', 'duel', '--public-url', 'https://obelisk.example.org');
    assert.match(readFileSync(join(cwd, 'duel-scripts', 'obelisk-link.lsl'), 'utf8'), /string SIM = "duel";/);
    assert.match(obelisk('doctor'), /arrived whole/);
    obelisk('export', 'duel');
  } finally {
    server.stdout.resume();
    if (server.exitCode === null) process.kill(-server.pid, 'SIGINT');
    await ended;
  }
  assert.ok(!existsSync(join(cwd, 'data', 'server.json')), 'The server did not stop cleanly');
}

try {
  run(scratch, 'npm', 'install', '--global', '--silent', '--prefix', join(scratch, 'npm'), `npm@${values.npm}`);
  const versions = `Node ${process.version} and npm ${run(scratch, 'npm', '--version').trim()}`;
  for (const way of positionals.length > 0 ? positionals : Object.keys(WAYS)) {
    assert.ok(Object.hasOwn(WAYS, way), `The ways are: ${Object.keys(WAYS).join(', ')}`);
    await use(WAYS[way]());
    console.log(`${way}: with ${versions} it installed, served the panel, and refereed a fight by the real scripts.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
