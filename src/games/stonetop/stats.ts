/** The six stats, and the debilities that hinder them. */

export const STATS = { str: 'STR', dex: 'DEX', con: 'CON', int: 'INT', wis: 'WIS', cha: 'CHA' };
export type Stat = keyof typeof STATS;

/** Each gives disadvantage on two stats. */
export const DEBILITIES: Record<'weakened' | 'dazed' | 'miserable', Stat[]> = {
  weakened: ['str', 'dex'],
  dazed: ['int', 'wis'],
  miserable: ['con', 'cha'],
};
export type Debility = keyof typeof DEBILITIES;
