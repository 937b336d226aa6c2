import type * as core from '../core/play.ts';
import { kit } from '../core/ruleset.ts';
import type { Table } from '../core/table/table.ts';
import type { CustomMove, Visibility } from './custom-move.ts';

export const STATS = { str: 'STR', dex: 'DEX', con: 'CON', int: 'INT', wis: 'WIS', cha: 'CHA' };
export type Stat = keyof typeof STATS;

/** Each gives disadvantage on two stats. */
export const DEBILITIES: Record<'weakened' | 'dazed' | 'miserable', Stat[]> = {
  weakened: ['str', 'dex'],
  dazed: ['int', 'wis'],
  miserable: ['con', 'cha'],
};
export type Debility = keyof typeof DEBILITIES;

export const DAMAGE_DICE = ['d4', 'd6', 'd8', 'd10', 'd12'] as const;
export type DamageDie = (typeof DAMAGE_DICE)[number];

export const INSERTS = ['revenant', 'ghost', 'thrall'] as const;

export interface Follower {
  name: string;
  tags: string[];
  exceptional: boolean;
}

export interface Sheet {
  stats: Record<Stat, number>;
  hp: number;
  maxHp: number;
  armor: number;
  damage: DamageDie;
  level: number;
  xp: number;
  /** Someone `living` at 0 HP is dying. */
  life: 'living' | 'out' | 'last-move' | 'dead';
  debilities: Debility[];
  /** Taken on levelling up, in the player's words. */
  moves: string[];
  /** Left by Death's Door, in the player's words. */
  marks: string[];
  inserts: (typeof INSERTS)[number][];
  /** Whom a Thrall called on. */
  patron: string;
  followers: Follower[];
}

export type Claim = 'instinct' | 'relationship' | 'praise' | 'wish';

/** The latest End of Session. */
export interface Ending {
  evening: number;
  at: number;
  /** The players who were there, and what each has claimed or offered. */
  players: Record<string, Partial<Record<Claim, true>>>;
  /** For each question, the votes by character; the GM's is under `gm`. `away` is a player who left without voting. */
  votes: Record<string, Record<string, 'yes' | 'no' | 'away'>>;
}

export interface Note {
  kind: 'praise' | 'wish';
  from: string;
  text: string;
}

export interface State extends Table {
  /** The GM's own custom moves. */
  moves: Record<string, CustomMove>;
  /** How many have ever been written, so that no id comes twice. */
  written: number;
  /** What the GM has shown of a move, where that differs from how it was written. */
  shown: Record<string, Visibility>;
  /** Staff have trusted this GM with those of their moves that are not revealed. */
  lent: boolean;
  ending: Ending | null;
  notes: Note[];
}

export interface Stonetop {
  sheet: Sheet;
  state: State;
  settings: { town: string; choiceSeconds: number };
}

export type View = core.View<Stonetop>;
export type Play = core.Play<Stonetop>;

export const tools = kit<Stonetop>();
export const { step, command, ruleset } = tools;
