// Installs and builds if need be, so that `npm start` and `npm test` work on a fresh clone.
// All it prints goes to stderr, which leaves a command's own output alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = [
  'src',
  'migrations',
  'simulated-region',
  'demo',
  'bench',
  'panel',
  'packs',
  'package.json',
  'tsconfig.json',
];

/** src/hosts/node/sqlite-library.ts says why. */
const COMPILES_SQLITE = Number(process.versions.napi) < 10;
const COMPILED_SQLITE = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';
const COMPILER = `On Node ${process.version} that takes python3, make and g++. Install them, or use Node 24, which needs none.`;

function newest(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  return Math.max(
    stats.mtimeMs,
    ...(stats.isDirectory() ? readdirSync(path).map((name) => newest(join(path, name))) : []),
  );
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

function npm(what, args, advice = '') {
  console.error(`${what}...`);
  // npm is a batch file on Windows, which only a shell can run.
  const { status } = spawnSync('npm', args, { stdio: ['ignore', 2, 2], shell: process.platform === 'win32' });
  if (status !== 0) fail(`${what} failed: see "npm ${args.join(' ')}" above. ${advice}`);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19))
  fail(`Obelisk needs Node 20.19 or later, and this is ${process.version}. Install Node 24.`);

// As `prepare`, this is run by an install, which is how a copy from a git URL comes to be built. A global install
// leaves out the tools that build it.
const installing = process.env.npm_lifecycle_event === 'prepare';
const stale = installing
  ? !existsSync('node_modules/typescript')
  : newest('node_modules/.package-lock.json') < newest('package-lock.json');
// npm drops an optional package that fails to compile.
const dropped = COMPILES_SQLITE && !installing && !existsSync('node_modules/better-sqlite3');
if (stale || dropped)
  npm('Installing', ['ci', '--include=dev', '--include=optional', '--ignore-scripts', '--global=false']);
if (COMPILES_SQLITE && !installing && !existsSync(COMPILED_SQLITE))
  npm(
    'Compiling SQLite, which takes a few minutes',
    ['rebuild', 'better-sqlite3@12', '--ignore-scripts=false'],
    COMPILER,
  );
if (newest('dist/.built') < Math.max(...SOURCES.map(newest))) {
  npm('Building', ['run', '--silent', 'build']);
  writeFileSync('dist/.built', '');
}
