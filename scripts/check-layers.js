// Holds the arrows between folders, for types too. Biome sees cycles between files, but not between folders.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

/** What each folder stands on. It may import those, and whatever they stand on. */
const STANDS_ON = {
  dice: [],
  shared: ['dice'],
  rules: ['shared'],
  games: ['rules'],
  store: ['shared'],
  hud: ['rules'],
  kit: ['hud'],
  sim: ['store', 'kit'],
  http: ['sim'],
  features: ['http', 'games'],
  app: ['features'],
  hosts: ['app'],
  cli: ['hosts'],
  'simulated-region': ['kit'],
};

/** No game imports another, and no feature does. */
const KEPT_APART = ['games', 'features'];

/** The panel runs the first four too, and only the hosts know where the server runs. */
const PACKAGES_BARRED = [
  [/^(dice|shared|rules|games)$/, /^node:/],
  [/^(?!hosts|cli|simulated-region)/, /^(node:fs|better-sqlite3)/],
];

const below = (layer) => STANDS_ON[layer].flatMap((lower) => [lower, ...below(lower)]);
const layerOf = (path) => path.replace(/^src\//, '').split('/')[0];

function importsIn(root) {
  const files = ['src', 'simulated-region'].flatMap((top) =>
    readdirSync(join(root, top), { recursive: true }).map((name) => `${top}/${name.replaceAll('\\', '/')}`),
  );
  return files
    .filter((file) => file.endsWith('.ts'))
    .flatMap((from) =>
      [
        ...readFileSync(join(root, from), 'utf8').matchAll(/(?:\bfrom |\bimport\(?\s*|declare module )'([^'\s]+)'/g),
      ].map(([, name]) => ({ from, to: name.startsWith('.') ? posix.join(posix.dirname(from), name) : name })),
    );
}

/** The two neighbouring folders that an import runs between. A folder's own files count as one beside its subfolders. */
function foldersOf({ from, to }) {
  const [a, b] = [from, to].map((file) => posix.dirname(file).split('/'));
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return [a, b].map((parts) => parts.slice(0, shared + 1).join('/'));
}

function whyBarred({ from, to }) {
  const [own, other] = [layerOf(from), layerOf(to)];
  if (!STANDS_ON[own]) return `${own} is not among the layers`;
  if (PACKAGES_BARRED.some(([layers, names]) => layers.test(own) && names.test(to))) return `${own} may not use it`;
  if (to.startsWith('demo/') && own !== 'cli') return `${own} does not stand on demo`;
  if (!STANDS_ON[other]) return undefined;
  if (own !== other) return below(own).includes(other) ? undefined : `${own} does not stand on ${other}`;
  const apart = KEPT_APART.includes(own) && from.split('/').length > 3 && from.split('/')[2] !== to.split('/')[2];
  return apart ? `${own} do not import each other` : undefined;
}

function cyclesIn(imports) {
  const arrows = new Map();
  for (const one of imports) {
    const [from, to] = foldersOf(one);
    if (from !== to) arrows.set(from, (arrows.get(from) ?? new Map()).set(to, one));
  }
  const [cycles, done] = [[], new Set()];
  function walk(path) {
    const folder = path.at(-1);
    if (done.has(folder)) return;
    for (const next of arrows.get(folder)?.keys() ?? []) {
      if (!path.includes(next)) walk([...path, next]);
      else cycles.push(path.slice(path.indexOf(next)).map((one, at, all) => arrows.get(one).get(all[at + 1] ?? next)));
    }
    done.add(folder);
  }
  for (const folder of arrows.keys()) walk([folder]);
  return cycles;
}

const inWords = ({ from, to }) => `${from} imports ${to}`;
const imports = importsIn(process.argv[2] ?? '.');
const allowed = imports.filter((one) => one.to.startsWith('src/') && !whyBarred(one));
const problems = [
  ...imports.filter(whyBarred).map((one) => `${inWords(one)}, but ${whyBarred(one)}.`),
  ...cyclesIn(allowed).map((cycle) => `These folders import each other:\n  ${cycle.map(inWords).join('\n  ')}`),
];
if (problems.length > 0) {
  console.error(`${problems.join('\n')}\nSee "Layers" in docs/architecture.md.`);
  process.exitCode = 1;
}
