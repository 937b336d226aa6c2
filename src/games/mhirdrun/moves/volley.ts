import { refuse } from '../../../shared/refusal.ts';
import type { Effect } from '../language/effect.ts';
import { attackMove } from '../resolving/attacking.ts';
import { choice } from '../resolving/outcome.ts';

const DAMAGE: Effect = { type: 'damage', to: 'target', dice: 'weapon' };
const AMMO: Effect = { type: 'spend-ammo', to: 'self' };

const COST = choice('volley', {
  question: 'you deal your damage, but at what cost?',
  effects: [DAMAGE],
  options: [
    { id: 'vulnerable', label: 'Be vulnerable', effects: [{ type: 'vulnerable', to: 'self' }] },
    { id: 'less-damage', label: '-1d6 damage', effects: [{ type: 'damage', to: 'target', dice: '-1d6' }] },
    { id: 'ammo', label: 'Spend 1 ammo', effects: [AMMO] },
  ],
});

export const volley = attackMove({
  id: 'volley',
  name: 'Volley',
  aliases: ['shoot'],
  melee: false,
  checkArms(sheet, weapon) {
    if (weapon?.range !== 'ranged')
      return refuse('no-weapon', 'You have no ranged weapon in hand. Switch It Up first.');
    return sheet.ammo > 0 ? undefined : refuse('no-ammo', 'You have no ammo until you rest. You can Switch It Up.');
  },
  stats: () => ['dex'],
  outcome: (tier) => (tier === 'partial' ? { choice: COST, pick: 1 } : { effects: [tier === 'hit' ? DAMAGE : AMMO] }),
});
