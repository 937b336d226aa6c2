import type { Wording } from '../../core/phrase.ts';
import type { Save } from '../character/sheet.ts';

/** One use of a move. */
export interface Action {
  by: string;
  /** The mover, for a move with no other target. */
  target: string;
  name: Wording;
  /** The target was vulnerable to it. */
  exposed?: boolean;
  /** No ally can Defend against it: a spell, or an Interrupt. */
  undefendable?: boolean;
  /** No bonus adds to its damage. */
  plain?: boolean;
  healsSelf?: boolean;
  save?: Save | null;
  /** Who answers for harm that the mover does to themselves. */
  blame?: string | undefined;
}
