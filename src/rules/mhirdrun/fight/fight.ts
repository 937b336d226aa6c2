/** A fight as it is stored, and the questions that every move asks of it. */
import { z } from 'zod';
import type { Wording } from '../../core/phrase.ts';
import type { View } from '../game.ts';

export const SIDES = ['attackers', 'defenders'] as const;
export type Side = (typeof SIDES)[number];
export const side = z.enum(SIDES);

export type Out = 'fled' | 'yielded' | 'fallen' | 'removed';
export type Exception = 'guard' | 'ruler' | 'holder' | 'holding-faction' | 'resident' | 'defending-faction';

/** How someone came to 0 HP. */
export interface Fall {
  /** Whoever dealt the blow; null with no one to blame. */
  storyteller: string | null;
  lethal: boolean;
}

export interface Fighter {
  character: string;
  side: Side;
  /** Null for an NPC. */
  person: string | null;
  came: 'founder' | 'gathering' | 'fray';
  exception: Exception | null;
  out: Out | null;
  ready: boolean;
  /** The last rounds in which they had their turn, and used their Interrupt. */
  turnRound: number;
  interruptRound: number;
  hasMoved: boolean;
  hasRolled: boolean;
  /** Free Moves used, Last Gasp among them. */
  spent: string[];
  /** The fall that Skin of the Teeth put off. */
  clinging: Fall | null;
  /** At 0 HP, with Last Gasp still to roll. */
  dying: Fall | null;
  /** Outnumbered by more than 2 to 1, and yet to finish a turn. */
  freeRun: boolean;
  /** These three end, or take effect, when their next turn starts. */
  outOfReach: boolean;
  brieflyVulnerable: boolean;
  switching: { weapon: string | null } | null;
  yieldAccepted: boolean;
  wantsPause: boolean;
  wantsEnd: boolean;
}

export interface Turn {
  of: string;
  /** `closing` is after the move, while Saving Throws are retaken. */
  stage: 'open' | 'moved' | 'passed' | 'closing';
  extended: boolean;
  /** Lasting effects that were on them when the turn began. */
  retakes: string[];
}

export interface Fate {
  storyteller: string | null;
  fate: 'undecided' | 'unconscious' | 'unconfirmed' | 'dead' | 'voided';
  /** To the six questions, by their ids. */
  answers: Record<string, boolean> | null;
  note: string;
}

export interface Fight {
  phase: 'gathering' | 'running' | 'ended';
  openedAt: number;
  zone: string;
  domain: string | null;
  /** The places within 10 m of where it opened, and those that it opened in. */
  near: string[];
  inside: string[];
  catalogVersion: number;
  initiator: string;
  controller: string;
  stonePlaced: boolean;
  locked: boolean;
  hasShuffled: boolean;
  hasRun: boolean;
  /** By character, in the order they came. */
  fighters: Record<string, Fighter>;
  order: string[];
  round: number;
  turn: Turn | null;
  /** This turn's Standard Move has had its one interruption. */
  interrupted: boolean;
  /** Those who were offered the last interruption that someone else took. */
  beaten: string[];
  fates: Record<string, Fate>;
  /** Why it ended, or is about to. */
  ending: Wording | null;
}

/** Null outside a fight, and once it is over. */
export function fightOf({ scene }: View): Fight | null {
  return scene.state?.phase === 'ended' ? null : scene.state;
}

export function fighterOf(view: View, character: string): Fighter | undefined {
  const fighters = fightOf(view)?.fighters;
  return fighters && Object.hasOwn(fighters, character) ? fighters[character] : undefined;
}

export const otherSide = (of: Side): Side => (of === 'attackers' ? 'defenders' : 'attackers');

/** Everyone who has been on a side, or on either: those who are out too. */
export const everyone = (fight: Fight, of?: Side): Fighter[] =>
  Object.values(fight.fighters).filter((fighter) => !of || fighter.side === of);

export const standing = (fight: Fight, of?: Side): Fighter[] => everyone(fight, of).filter(({ out }) => !out);

export const idsOf = (fighters: readonly Fighter[]): string[] => fighters.map(({ character }) => character);

export const founderOf = (fight: Fight, of: Side): Fighter | undefined =>
  everyone(fight, of).find(({ came }) => came === 'founder');

/** The fallen and those who yielded are still there, and cannot rest or recover until it is over. */
export const isPresent = ({ out }: Fighter): boolean => out !== 'fled' && out !== 'removed';

export const isOverwhelming = (fight: Fight): boolean =>
  everyone(fight, 'attackers').length > 2 * everyone(fight, 'defenders').length;

export const isNpc = (view: View, character: string): boolean => view.facts.person(character) === null;

export function enlist(view: View, fight: Fight, character: string, on: Side, came: Fighter['came']): Fighter {
  const fighter: Fighter = {
    character,
    side: on,
    person: view.facts.person(character),
    came,
    exception: null,
    out: null,
    ready: false,
    turnRound: 0,
    interruptRound: 0,
    hasMoved: false,
    hasRolled: false,
    spent: [],
    clinging: null,
    dying: null,
    freeRun: false,
    outOfReach: false,
    brieflyVulnerable: false,
    switching: null,
    yieldAccepted: false,
    wantsPause: false,
    wantsEnd: false,
  };
  fight.fighters[character] = fighter;
  return fighter;
}
