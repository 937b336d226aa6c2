/** Release 0.2.0, built from this clone's history. It runs on today's libraries, so only our own code differs. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseTar } from 'nanotar';
import { ROOT } from './server.ts';

const COMMIT = '9d525ed';
const SERVER = ['src', 'migrations', 'lsl', 'package.json', 'package-lock.json', 'tsconfig.json'];

/** Those of its libraries that we no longer use go in the folder above it, at the versions that it had. */
function installDropped(folder: string): void {
  const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
  const dropped = Object.keys(packages[''].dependencies)
    .filter((name) => !existsSync(join(ROOT, 'node_modules', name)))
    .map((name) => `${name}@${packages[`node_modules/${name}`].version}`);
  if (dropped.length > 0)
    execFileSync('npm', ['install', '--ignore-scripts', '--prefix', dirname(folder), ...dropped], { stdio: 'inherit' });
}

/** Returns its folder. It is built once, and kept in `dist`. */
export function lastRelease(): string {
  const folder = join(ROOT, 'dist', 'release-0.2.0', 'checkout');
  const built = join(folder, '.built');
  if (existsSync(built)) return folder;
  console.log(`Building 0.2.0, ${COMMIT}. That takes a clone with its whole history.`);
  const archive = execFileSync('git', ['archive', COMMIT, ...SERVER], { cwd: ROOT, maxBuffer: 2 ** 26 });
  for (const { name, type, data = '' } of parseTar(archive)) {
    if (type !== 'file') continue;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
  installDropped(folder);
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', folder, '--noCheck'], { stdio: 'inherit' });
  writeFileSync(built, '');
  return folder;
}
