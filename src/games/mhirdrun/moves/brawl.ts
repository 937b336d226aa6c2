/** An attack with empty hands, which never kills. */

import type { Effect } from '../../../rules/combat/definition/effect.ts';
import type { WrittenMove } from '../../../rules/combat/definition/move.ts';
import { vulnerable } from '../basics/stats.ts';

const punch = (dice: string): Effect => ({ type: 'damage', to: 'target', dice, nonLethal: true });

const OVERREACH: Effect[] = [
  vulnerable('self'),
  { type: 'bonus', to: 'target', value: 1, lasts: 'forward', on: 'any', againstMover: true },
];

export const brawl: WrittenMove = {
  name: 'Brawl',
  text: 'Attacks with empty hands: 2d6 and the better of STR and DEX. On 10+ it deals 1d8, and on 7-9 1d6 and leaves you vulnerable, as a miss does. It never kills.',
  button: { aliases: ['punch'] },
  melee: true,
  plain: true,
  needs: [
    {
      if: [{ type: 'state', is: 'unarmed' }],
      code: 'armed',
      otherwise: 'You have a weapon in hand. Use it, or Switch It Up to empty hands.',
    },
  ],
  stat: 'str',
  or: { stat: 'dex' },
  hit: { verdict: 'A strong hit!', effects: [punch('1d8')] },
  partial: { verdict: 'A hit, at a cost.', effects: [punch('1d6'), ...OVERREACH] },
  miss: { effects: OVERREACH },
};
