/** The first release, built from this clone's history. It runs on today's libraries, so only our own code differs. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseTar } from 'nanotar';
import { sqliteLibrary } from '../../src/hosts/node/sqlite-library.ts';
import { ROOT } from './server.ts';

const COMMIT = '4e24dfe';
const SERVER = ['src', 'migrations', 'lsl', 'package.json', 'tsconfig.json'];

/** It knows only the better-sqlite3 that must be compiled, so under that name it is given the one that this Node runs. */
function lendSqlite(folder: string): void {
  const standIn = join(folder, 'node_modules', 'better-sqlite3');
  mkdirSync(standIn, { recursive: true });
  writeFileSync(join(standIn, 'index.js'), `module.exports = require(${JSON.stringify(sqliteLibrary().path)});\n`);
}

/** Returns its folder. It is built once, and kept in `dist`. */
export function firstRelease(): string {
  const folder = join(ROOT, 'dist', 'first-release');
  lendSqlite(folder);
  const built = join(folder, '.built');
  if (existsSync(built)) return folder;
  console.log(`Building the first release, ${COMMIT}. That takes a clone with its whole history.`);
  const archive = execFileSync('git', ['archive', COMMIT, ...SERVER], { cwd: ROOT, maxBuffer: 2 ** 26 });
  for (const { name, type, data = '' } of parseTar(archive)) {
    if (type !== 'file') continue;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', folder, '--noCheck'], { stdio: 'inherit' });
  writeFileSync(built, '');
  return folder;
}
