import type { Debility, Stat } from './stats.ts';

export const CONDITIONS = ['well', 'helpless', 'unconscious', 'dead'] as const;
export type Condition = (typeof CONDITIONS)[number];

export const MOST_WEAPONS = 3;

export interface Bonus {
  /** The move that gave it. */
  name: string;
  value: number;
  edge?: 'advantage' | 'disadvantage';
  on: 'any' | 'attack' | 'saving-throw' | 'damage';
  /** A forward bonus is spent by the first roll it fits. An ongoing one ends with the fight, or at Recover. */
  lasts: 'forward' | 'ongoing';
  /** It counts only against this character, and ends when their next turn starts. */
  against?: string;
}

export interface Save {
  stat: Stat;
  retake: boolean;
}

export interface Lasting {
  name: string;
  by: string;
  /** While it lasts, neither victim nor caster can act. */
  holds: boolean;
  save: Save | null;
}

export interface Sheet {
  class: string;
  race: string;
  level: number;
  xp: number;
  stats: Record<Stat, number>;
  maxHp: number;
  hp: number;
  maxMana: number;
  mana: number;
  grit: string;
  armor: number;
  /** Held now. */
  shield: boolean;
  shieldDropped: boolean;
  /** In hand. A dropped weapon stays among `weapons`. */
  weapon: string | null;
  weapons: string[];
  ammo: number;
  /** The ammo handed out since the last rest, so that swapping bows refills nothing. */
  quiver: number;
  faction: string | null;
  guardOf: string | null;
  rulerOf: string | null;
  /** House moves learned or granted. */
  moves: string[];
  /** Moves named in a player's own words. Apart from `moves`, or naming one would grant it. */
  namedMoves: string[];
  /** How often each limited house move has been used. */
  used: Record<string, number>;
  condition: Condition;
  debilities: Debility[];
  vulnerable: boolean;
  bonuses: Bonus[];
  lasting: Lasting[];
  /** The victim of the last holding spell that they cast. It may since have ended. */
  holding: string | null;
  /** What 7-9s on Run Away have stacked up. */
  headStart: number;
  /** The Free Moves spent in the fight that they last fled. */
  fled: { at: number; spent: string[] } | null;
  /** The last day on which XP was gained, in the sim's time zone. */
  xpDay: string | null;
  foughtAt: number | null;
  /** The last Run Away rolled outside a fight. */
  ranAt: number | null;
  escapingUntil: number | null;
  /** Only outside a fight, where there is no next turn to wait for. */
  outOfReachUntil: number | null;
  restingSince: number | null;
}

export const armorOf = (sheet: Sheet): number => sheet.armor + (sheet.shield ? 1 : 0);

/** At 0 HP and helpless, they are waiting to hear their fate. */
export const isDown = ({ condition, hp }: Sheet): boolean =>
  condition === 'unconscious' || condition === 'dead' || (condition === 'helpless' && hp === 0);

/** What a player should know at a glance, besides HP. */
export function troubles(sheet: Sheet): string[] {
  return [
    ...(sheet.condition === 'well' ? [] : [sheet.condition]),
    ...(sheet.vulnerable ? ['vulnerable'] : []),
    ...sheet.debilities,
    ...sheet.lasting.map(({ name }) => name),
  ];
}
