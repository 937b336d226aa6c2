/** Rolls that an effect or a fall leads to, and that lead to effects again. Each is defined beside its move. */
import { declareStep } from '../game.ts';

export interface Run {
  by: string;
  /** From a 10+ on Last Gasp. */
  secondWind?: boolean;
}

export const rollRunAway = declareStep<Run>('run-away');
export const rollLongDrop = declareStep<{ by: string; blame?: string | undefined }>('long-drop');
