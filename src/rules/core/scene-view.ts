/**
 * A scene as staff and its GM are shown it, in terms that no game owns, so that the panel can draw any game's. Texts may
 * mention characters. A game may add fields of its own, for programs that know it.
 */

import type { Args } from './form.ts';

export interface Section {
  title: string;
  items: { name: string; text: string }[];
}

export interface FighterView extends Args {
  character: string;
  side: string;
  out: boolean;
  npc: boolean;
  hp: number;
  maxHp: number;
  /** Their weapon and their troubles, in a line. */
  summary: string;
  /** A word or two each, beside the name. */
  badges: { text: string; tone: 'warn' | 'bad' }[];
  /** How they came to be in it, where that is unusual. */
  note: string | null;
}

export interface FightView extends Args {
  kind: 'fight';
  phase: 'gathering' | 'running' | 'ended';
  round: number;
  turn: string | null;
  order: string[];
  fighters: FighterView[];
  /** When the sides lock by themselves, and when the turn runs out. */
  locksAt: number | null;
  turnEndsAt: number | null;
  warnings: string[];
  /** Why it ended. */
  ending: string | null;
  voided: boolean;
  sections: Section[];
}

export interface TableView extends Args {
  kind: 'table';
  /** What its GM has called it. */
  name: string | null;
  gm: string;
  open: boolean;
  seated: string[];
  /** The GM's counters; 0 in a game that has none. */
  fear: number;
  tokens: number;
  sections: Section[];
}

export type SceneView = FightView | TableView;

/** For a scene whose state cannot be read. */
export function emptyView(kind: SceneView['kind'], over: boolean): SceneView {
  if (kind === 'table') return { kind, name: null, gm: '', open: false, seated: [], fear: 0, tokens: 0, sections: [] };
  const idle = { round: 1, turn: null, locksAt: null, turnEndsAt: null, ending: null, voided: false };
  return { kind, phase: over ? 'ended' : 'running', ...idle, order: [], fighters: [], warnings: [], sections: [] };
}
