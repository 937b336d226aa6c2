import type { Edge } from '../../dice/roll.ts';
import type * as core from '../core/play.ts';
import { kit } from '../core/ruleset.ts';
import type { Table } from '../core/table/table.ts';

export const TRAITS = {
  agility: 'Agility',
  strength: 'Strength',
  finesse: 'Finesse',
  instinct: 'Instinct',
  presence: 'Presence',
  knowledge: 'Knowledge',
};
export type Trait = keyof typeof TRAITS;

export interface Experience {
  name: string;
  bonus: number;
}

export interface Sheet {
  stats: Record<Trait, number>;
  hope: number;
  /** What is left, as in the other games. */
  hp: number;
  maxHp: number;
  /** What is marked. */
  stress: number;
  maxStress: number;
  evasion: number;
  experiences: Experience[];
  level: number;
  xp: number;
}

export interface Feature {
  name: string;
  text: string;
  fear: number;
}

/** An adversary or an environment. */
export interface Threat {
  kind: 'adversary' | 'environment';
  name: string;
  features: Feature[];
}

export const ROLL_KINDS = { action: 'an action roll', reaction: 'a reaction roll' };
export type RollKind = keyof typeof ROLL_KINDS;

/** A roll that the GM has asked a player for. It stands for that evening. */
export interface Request {
  evening: number;
  kind: RollKind;
  trait: Trait;
  difficulty?: number;
  edge: Edge;
}

export interface State extends Table {
  fear: number;
  tokens: number;
  trackerOut: boolean;
  threats: Record<string, Threat>;
  /** How many threats have ever been written, so that no id comes twice. */
  written: number;
  /** Who has paid to help each character's next action roll. */
  helpers: Record<string, string[]>;
  requests: Record<string, Request>;
}

export interface HopeAndFear {
  sheet: Sheet;
  state: State;
  settings: { maxHope: number; maxFear: number; choiceSeconds: number };
}

export type World = core.World<HopeAndFear>;
export type View = core.View<HopeAndFear>;
export type Play = core.Play<HopeAndFear>;

export const tools = kit<HopeAndFear>();
export const { step, command, ruleset } = tools;
