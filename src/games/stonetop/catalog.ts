/** The custom moves that staff write for the whole sim, with a worked example of each kind. */
import type { z } from 'zod';
import { showOdds } from '../../rules/core/move-roll.ts';
import type { CatalogKind } from '../../rules/core/ruleset.ts';
import { type CustomMove, customMove } from './custom-move.ts';
import { STATS } from './stats.ts';

const EXAMPLES: Record<string, z.input<typeof customMove>> = {
  'ferry-truce': {
    kind: 'standing',
    name: 'The Ferry Truce',
    text: 'No blade can be drawn aboard the ferry while it is off the bank.',
    visibility: 'revealed',
  },
  'cross-the-scree': {
    kind: 'roll',
    name: 'Cross the Scree',
    text: 'When you pick your way over the loose slope.',
    stat: 'dex',
    hit: { text: 'You are across, and quietly.' },
    partial: {
      text: 'You are across, at a price.',
      pick: 1,
      options: [
        { id: 'fall', label: 'Take a tumble', effects: [{ kind: 'damage', amount: '1d4' }] },
        { id: 'noise', label: 'Start a noisy slide' },
      ],
    },
  },
  'warm-spring': {
    kind: 'no-roll',
    name: 'The Warm Spring',
    text: 'When you soak for an hour.',
    hit: { text: 'The ache lets go.', effects: [{ kind: 'clear-debility', debility: 'miserable' }] },
  },
  'marsh-lights': {
    kind: 'reactive',
    name: 'Marsh Lights',
    text: 'When the lights first notice you.',
    stat: 'wis',
    hit: { text: 'You look away in time.' },
    partial: { text: 'You lose a few minutes.', effects: [{ kind: 'debility', debility: 'dazed' }] },
  },
};

export const customMoves: CatalogKind<CustomMove> = {
  label: 'Stonetop custom moves',
  schema: customMove,
  examples: Object.fromEntries(Object.entries(EXAMPLES).map(([id, move]) => [id, customMove.parse(move)])),
  odds({ stat }) {
    if (stat === null) return [];
    if (stat === 'none') return [showOdds({ modifiers: [] })];
    return [-1, 0, 1, 2, 3].map((value) => showOdds({ modifiers: [{ name: STATS[stat], value }] }));
  },
};
