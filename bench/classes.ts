/** `npm run classes -- [DUELS]`: how often each class of the starter pack wins a duel against the others. */
import { mhirdrun } from '../src/rules/mhirdrun/index.ts';
import { playableClasses, series } from '../src/rules/mhirdrun/sparring/spar.ts';

const LEVELS = [1, 5];
const duels = Number(process.argv[2] ?? 440);

const catalog = Object.fromEntries(
  Object.entries(mhirdrun.catalog).map(([kind, { schema, defaults, starter }]) => [
    kind,
    Object.fromEntries(Object.entries({ ...defaults, ...starter }).map(([id, item]) => [id, schema.parse(item)])),
  ]),
);
const classes = playableClasses(catalog);

function winRate(own: string, level: number): string {
  const opponents = classes.filter((other) => other !== own);
  const scores = [...series({ catalog, build: { class: own, level }, opponents, duels })];
  return `${Math.round((100 * scores.reduce((sum, score) => sum + score, 0)) / duels)}%`;
}

console.log(`| Class | ${LEVELS.map((level) => `Level ${level}`).join(' | ')} |\n|---|---|---|`);
for (const own of classes) console.log(`| ${own} | ${LEVELS.map((level) => winRate(own, level)).join(' | ')} |`);
