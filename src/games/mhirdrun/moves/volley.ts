/** A ranged attack with DEX. */

import type { Effect } from '../../../rules/combat/definition/effect.ts';
import type { WrittenMove } from '../../../rules/combat/definition/move.ts';
import { vulnerable } from '../basics/stats.ts';

const DAMAGE: Effect = { type: 'damage', to: 'target', dice: 'weapon' };
const AMMO: Effect = { type: 'spend-ammo', to: 'self' };

export const volley: WrittenMove = {
  name: 'Volley',
  text: 'Attacks with a ranged weapon: 2d6 and DEX. On 10+ you deal your damage. On 7-9 you deal it at a cost that you choose.',
  button: { aliases: ['shoot'] },
  needs: [
    {
      if: [{ type: 'state', is: 'ranged-weapon' }],
      code: 'no-weapon',
      otherwise: 'You have no ranged weapon in hand. Switch It Up first.',
    },
    {
      if: [{ type: 'state', is: 'with-ammo' }],
      code: 'no-ammo',
      otherwise: 'You have no ammo until you rest. You can Switch It Up.',
    },
  ],
  stat: 'dex',
  hit: { verdict: 'A strong hit!', effects: [DAMAGE] },
  partial: {
    verdict: 'A hit, at a cost.',
    effects: [DAMAGE],
    ask: 'you deal your damage, but at what cost?',
    pick: 1,
    options: [
      { id: 'vulnerable', label: 'Be vulnerable', effects: [vulnerable('self')] },
      { id: 'less-damage', label: '-1d6 damage', effects: [{ type: 'damage', to: 'target', dice: '-1d6' }] },
      { id: 'ammo', label: 'Spend 1 ammo', effects: [AMMO] },
    ],
  },
  miss: { effects: [AMMO] },
};
