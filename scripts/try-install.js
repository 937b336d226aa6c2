// Installs the last commit into empty folders, from `npm pack` and from a git URL, and uses it as a newcomer would.
// `npm run try-install -- pack` (or `git`) tries one way. It uses whichever Node runs it.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';

const checkout = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'obelisk-install-'));

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

const WAYS = {
  pack() {
    const clone = join(scratch, 'clone');
    run(scratch, 'git', 'clone', '--quiet', checkout, clone);
    run(clone, 'npm', 'ci', '--ignore-scripts');
    return join(clone, run(clone, 'npm', 'pack', '--silent').trim().split('\n').at(-1));
  },
  git: () => `git+${pathToFileURL(checkout)}`,
};

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const url = /running at (\S+),/.exec(line)?.[1];
    if (url) return url;
  }
  throw new Error('The server did not start');
}

async function use(folder) {
  const program = join(folder, 'node_modules', '.bin', 'obelisk');
  const obelisk = (...args) => run(folder, program, ...args);
  assert.match(obelisk('demo'), /Hack and Slash/);

  const server = spawn(program, ['serve', '--port', '0'], { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'exit');
  try {
    const url = await addressOf(server);
    const [, script] = /src="\.?(\/assets\/[^"]+\.js)"/.exec(await (await fetch(url)).text()) ?? [];
    assert.ok(script, 'The panel is not served');
    assert.match((await fetch(url + script)).headers.get('content-type'), /javascript/);
    obelisk('create', 'vale');
    obelisk('scripts', 'vale', '--public-url', 'https://obelisk.example.org');
    assert.match(readFileSync(join(folder, 'vale-scripts', 'obelisk-link.lsl'), 'utf8'), /string SIM = "vale";/);
    assert.match(obelisk('doctor'), /arrived whole/);
    obelisk('export', 'vale');
  } finally {
    server.kill();
  }
  assert.deepEqual(await ended, [0, null]);
}

try {
  for (const way of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS)) {
    assert.ok(Object.hasOwn(WAYS, way), `The ways are: ${Object.keys(WAYS).join(', ')}`);
    const folder = join(scratch, way);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', '--no-audit', '--no-fund', WAYS[way]());
    await use(folder);
    console.log(
      `${way}: on Node ${process.version} it installed, played the demo, and served the panel and the scripts.`,
    );
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
