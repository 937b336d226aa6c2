import type { Wording } from '../../../rules/core/phrase.ts';
import type { Save } from '../character/sheet.ts';
import type { RollResult } from '../language/condition.ts';
import type { Spread } from '../language/spread.ts';

/** One use of a move. */
export interface Action {
  by: string;
  /** The mover, for a move with no other target. */
  target: string;
  /** The move's own target, where `target` is someone else whom it reached. */
  about?: string;
  name: Wording;
  /** Of a house move. */
  id?: string | undefined;
  attack?: boolean | undefined;
  spell?: boolean | undefined;
  result?: RollResult | undefined;
  /** The others whom it reaches besides its target. */
  spread?: Spread | undefined;
  /** The target was vulnerable to it. */
  exposed?: boolean;
  /** No ally can Defend against it: a spell, or an Interrupt. */
  undefendable?: boolean;
  /** No bonus adds to its damage. */
  plain?: boolean;
  /** A trigger or a summoned ally did it, so it sets off no trigger, and nothing can loop. */
  triggered?: boolean;
  /** The damage or healing that set the trigger off. */
  cause?: number | undefined;
  healsSelf?: boolean;
  save?: Save | null;
  /** Who answers for harm that the mover does to themselves. */
  blame?: string | undefined;
}

/** What stays the same when a move is renamed. A basic move's is the group of its name's phrase. */
export function moveIdOf({ id, name }: Pick<Action, 'id' | 'name'>): string {
  return id ?? (typeof name === 'string' ? name : name[0].slice(0, name[0].indexOf('.')));
}
