/** `npm run classes -- [DUELS FOR EACH PAIR]`: how often each class of the starter pack wins a duel against the others. */

import { playableClasses, series } from '../src/games/mhirdrun/sparring/spar.ts';
import { capitalized } from '../src/rules/core/text.ts';
import { STARTER_CATALOG as catalog } from './speed/sparring.ts';

const LEVELS = [1, 5, 10];
const duels = Number(process.argv[2] ?? 20);

const classes = playableClasses(catalog);

/** Each pair meets once, and its duels count for both. */
function winRates(level: number): Map<string, number> {
  const wins = new Map(classes.map((own) => [own, 0]));
  for (const [at, own] of classes.entries())
    for (const other of classes.slice(at + 1))
      for (const score of series({
        catalog,
        build: { class: own, level },
        opponents: [other],
        duels,
        seed: at * 1000 + classes.indexOf(other),
      })) {
        wins.set(own, (wins.get(own) ?? 0) + score);
        wins.set(other, (wins.get(other) ?? 0) + 1 - score);
      }
  return new Map([...wins].map(([own, won]) => [own, Math.round((100 * won) / (duels * (classes.length - 1)))]));
}

const rates = LEVELS.map(winRates);
console.log(`| Class | ${LEVELS.map((level) => `Level ${level}`).join(' | ')} |
|---|${'---|'.repeat(LEVELS.length)}`);
for (const own of classes)
  console.log(`| ${capitalized(own)} | ${rates.map((rate) => `${rate.get(own)}%`).join(' | ')} |`);
