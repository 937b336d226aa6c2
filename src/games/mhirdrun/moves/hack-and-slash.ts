/** A melee attack with STR, or with DEX for a precise weapon. */

import type { WrittenMove } from '../../../rules/combat/definition/move.ts';
import { debilityOptions, vulnerable } from '../basics/stats.ts';

const ATTACK = {
  ask: 'what does your attack do?',
  options: [
    { id: 'damage', label: 'Deal damage', effects: [{ type: 'damage', to: 'target', dice: 'weapon' }] },
    {
      id: 'guard',
      label: 'Keep guard',
      note: 'this attack does not make you vulnerable',
      otherwise: [vulnerable('self')],
    },
    { id: 'expose', label: 'Expose them', note: 'they become vulnerable', effects: [vulnerable('target')] },
    ...debilityOptions('target'),
  ],
} satisfies WrittenMove['hit'];

export const hackAndSlash: WrittenMove = {
  name: 'Hack and Slash',
  text: 'Attacks with a melee weapon: 2d6 and STR, or DEX with a precise one. On 10+ choose two, and on 7-9 one: deal damage, keep your guard, expose them, or give a debility. Unless you keep your guard you are left vulnerable, as you are on a miss.',
  button: { aliases: ['hack', 'hit', 'slash'] },
  melee: true,
  needs: [
    {
      if: [{ type: 'state', is: 'melee-weapon' }],
      code: 'no-weapon',
      otherwise: 'You have no melee weapon in hand. Volley or Brawl, or Switch It Up.',
    },
  ],
  stat: 'str',
  or: { stat: 'dex', if: [{ type: 'state', is: 'precise-weapon' }] },
  hit: { verdict: 'A strong hit!', ...ATTACK, pick: 2 },
  partial: { verdict: 'A hit, at a cost.', ...ATTACK, pick: 1 },
  miss: { effects: [vulnerable('self')] },
};
