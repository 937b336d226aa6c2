/** The made-up characters of the practice table. */
import type { Args } from '../../rules/core/form.ts';
import type { World } from '../../rules/core/play.ts';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import { sampleFields } from '../../rules/core/sample.ts';

interface Part {
  name: string;
  about: string;
  sheet: Args;
}

const spread = (...stats: number[]): Args =>
  Object.fromEntries(['str', 'dex', 'con', 'int', 'wis', 'cha'].map((stat, at) => [stat, stats[at]]));

/** Few HP, so that a whole fight fits in a minute. */
const FIGHTERS: Part[] = [
  {
    name: 'Brenna',
    about: 'Fighter',
    sheet: { class: 'fighter', weapon: 'sword', maxHp: 12, armor: 1, stats: spread(3, 2, 2, 0, 1, 1) },
  },
  {
    name: 'Corvin',
    about: 'Thief',
    sheet: { class: 'thief', weapon: 'dagger', maxHp: 10, stats: spread(1, 3, 1, 2, 0, 2) },
  },
  {
    name: 'Isolde',
    about: 'Ranger',
    sheet: { class: 'ranger', weapon: 'bow', maxHp: 10, stats: spread(1, 3, 2, 0, 2, 1) },
  },
  {
    name: 'Tormod',
    about: 'Paladin',
    sheet: { class: 'paladin', weapon: 'mace', maxHp: 12, armor: 1, stats: spread(2, 0, 3, 1, 1, 2) },
  },
];

const atTable = (stats: Args): Part[] => [
  { name: 'Maren', about: 'the GM', sheet: {} },
  ...['Wren', 'Osric', 'Sable'].map((name) => ({ name, about: 'a player', sheet: { stats } })),
];

const CASTS: Record<string, Part[]> = {
  mhirdrun: FIGHTERS,
  stonetop: atTable(spread(2, 1, 1, 0, 0, -1)),
  'hope-and-fear': atTable({ agility: 2, strength: 1, finesse: 1, knowledge: -1 }),
};

const LEANINGS = [0.6, 0.4, 0.8, 0.2];

export const castOf = (ruleset: Ruleset, world: World): Part[] =>
  CASTS[ruleset.id] ??
  FIGHTERS.map(({ name }, at) => ({
    name,
    about: 'a fighter',
    sheet: sampleFields(ruleset, world, LEANINGS[at] ?? 0),
  }));
