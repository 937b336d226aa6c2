/** What is wrong with a game's sheet, beyond its shape. Each refusal names the part at fault. */

import { nameOf } from '../../../dice/formula.ts';
import { readFormula } from '../../../dice/read.ts';
import { tangleIn } from '../../../dice/tangle.ts';
import { invalid, type Refusal } from '../../../shared/refusal.ts';
import { idFor } from '../../../shared/spelling.ts';
import { idOf, namesUsed, OWN_DICE } from './names.ts';
import { isForNewcomers, type SheetParts, UNBOUGHT } from './sheet.ts';
import { namesReached, poolsOf } from './stats.ts';

/** Words that mean something else in a formula or a move. */
const IN_FORMULAS = [...OWN_DICE, ...'stat step none level amount margin target is armor temp-hp'.split(' ')];

/** A stat, a list, a text or a bar is a field of a character and a column of the roster, beside these. */
const FIELDS = `id avatar username name namesake ruleset npc active summary definitions derived coins items approval xp
  stats picks texts bars tags shield weapons ammo quiver faction moves used condition statuses bonuses lasting resting
  overrides holding sustains template fled beaten victories bound captives worn carried bought`.split(/\s+/);

const NAMED = ['stats', 'figures', 'tables', 'bars', 'picks', 'texts'] as const;

function isReadable(part: (typeof NAMED)[number], key: string): boolean {
  const name = nameOf(key);
  if (part === 'tables')
    return typeof readFormula(`${name}(1)`, { names: [] }) === 'string' && isReadable('stats', key);
  return typeof readFormula(name, { names: [name] }) !== 'string' && namesUsed(name).length > 0;
}

/** The id for a new stat, or the like, of this name: one that a formula can read, and that means nothing else. */
export function freeId(name: string, taken: string[]): string {
  const others = [...taken, ...IN_FORMULAS, ...FIELDS, 'hp', 'mana', 'max-hp', 'max-mana'];
  const wanted = idFor(name, others, 'own');
  return isReadable('stats', wanted) ? wanted : idFor(`own ${name}`, others);
}

function checkIds(parts: SheetParts): Refusal | undefined {
  const taken = new Map(['hp', 'mana', ...Object.keys(parts.bars)].map((bar) => [`max-${bar}`, 'bars']));
  for (const part of NAMED)
    for (const key of Object.keys(parts[part])) {
      const [path, other] = [`${part}.${key}`, taken.get(key)];
      if (IN_FORMULAS.includes(key) || !isReadable(part, key))
        return invalid(path, 'that id means something else in a formula. Choose another');
      if (other) return invalid(path, `that id is taken by one of the ${other}. Choose another`);
      const isField = part !== 'figures' && part !== 'tables';
      if ((isField && FIELDS.includes(key)) || (part !== 'bars' && ['hp', 'mana'].includes(key)))
        return invalid(path, 'a character has a field of that id already. Choose another');
      taken.set(key, part);
    }
  const pool = Object.keys(parts.pools).find((key) => key === 'points' || UNBOUGHT.includes(key));
  return pool
    ? invalid(`pools.${pool}`, 'that id means something else in a stat\'s "from". Choose another')
    : undefined;
}

function checkPools(parts: SheetParts): Refusal | undefined {
  for (const [pool, { points }] of Object.entries(poolsOf(parts))) {
    const path = pool === 'points' ? pool : `pools.${pool}.points`;
    const stats = Object.values(parts.stats).filter(({ from }) => from === pool);
    const room = stats.reduce((sum, { least, most, price }) => sum + (most - least) * price, 0);
    const lists = Object.values(parts.picks).filter(({ from }) => from === pool);
    const prices = lists.map(({ entries }) =>
      Object.values(entries).flatMap((one) => (isForNewcomers(one) ? one.price : [])),
    );
    const needed = lists.flatMap(({ least }, at) => prices[at]?.toSorted((a, b) => a - b).slice(0, least) ?? []);
    const cheapest = needed.reduce((sum, price) => sum + price, 0);
    if (cheapest > points) return invalid(path, `the picks that a new character must take cost at least ${cheapest}`);
    if (points > room && !prices.flat().some(Boolean)) return invalid(path, `the stats have room for only ${room}`);
  }
  return undefined;
}

function checkArray({ stats, array }: SheetParts): Refusal | undefined {
  const takers = Object.values(stats).filter(({ from }) => from === 'array');
  if (takers.length !== array.length)
    return invalid('array', `must have one number for each stat that is from the array, which is ${takers.length}`);
  const narrow = takers.find(({ least, most }) => array.some((one) => one < least || one > most));
  return narrow && invalid('array', `${narrow.name} takes only ${narrow.least} to ${narrow.most}`);
}

function checkLists({ picks }: SheetParts): Refusal | undefined {
  for (const [key, { least, entries }] of Object.entries(picks)) {
    const open = Object.values(entries).filter(isForNewcomers).length;
    if (least > 0 && Object.keys(entries).length === 0) return invalid(`picks.${key}.entries`, 'add the first one');
    if (open < least) return invalid(`picks.${key}.least`, `players can take only ${open} of its entries`);
  }
  return undefined;
}

function checkFormulas(parts: SheetParts): Refusal | undefined {
  const { figures, bars } = parts;
  if (bars.hp?.starts === 'empty') return invalid('bars.hp.starts', 'HP starts full');
  const formulas = Object.fromEntries(Object.entries(figures).map(([key, { formula }]) => [nameOf(key), formula]));
  const tangle = tangleIn(formulas);
  if (tangle) return invalid(`figures.${idOf(tangle.name)}.formula`, tangle.problem);
  const changing = ['armor', 'temp_hp', ...Object.keys(bars).flatMap((key) => [nameOf(key), `max_${nameOf(key)}`])];
  for (const [key, { max }] of Object.entries(bars)) {
    const name = namesReached(parts, max).find((one) => changing.includes(one) || one.startsWith('weapon.'));
    if (name) return invalid(`bars.${key}.max`, `cannot depend on "${name}": only on the level, stats, picks and tags`);
  }
  return undefined;
}

export const checkSheetParts = (parts: SheetParts): Refusal | undefined =>
  checkIds(parts) ?? checkPools(parts) ?? checkArray(parts) ?? checkLists(parts) ?? checkFormulas(parts);
