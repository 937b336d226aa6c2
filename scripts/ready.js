// Installs and builds if need be, so that `npm start` and `npm test` work on a fresh clone.
// All it prints goes to stderr, which leaves a command's own output alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['src', 'migrations', 'simulated-region', 'demo', 'bench', 'panel', 'package.json', 'tsconfig.json'];

function newest(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  return Math.max(
    stats.mtimeMs,
    ...(stats.isDirectory() ? readdirSync(path).map((name) => newest(join(path, name))) : []),
  );
}

function npm(what, ...args) {
  console.error(`${what}...`);
  // npm is a batch file on Windows, which only a shell can run.
  const { status } = spawnSync('npm', args, { stdio: ['ignore', 2, 2], shell: process.platform === 'win32' });
  if (status !== 0) {
    console.error(`${what} failed: see "npm ${args.join(' ')}" above.`);
    process.exit(1);
  }
}

// As `prepare`, this is run by an install, which is how a copy from a git URL comes to be built.
const installing = process.env.npm_lifecycle_event === 'prepare';
if (!installing && newest('node_modules/.package-lock.json') < newest('package-lock.json')) {
  npm('Installing', 'ci', '--include=dev');
}
if (newest('dist/.built') < Math.max(...SOURCES.map(newest))) {
  npm('Building', 'run', '--silent', 'build');
  writeFileSync('dist/.built', '');
}
