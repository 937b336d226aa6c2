import { refuse } from '../../../shared/refusal.ts';
import type { Effect } from '../language/effect.ts';
import { attackMove } from '../resolving/attacking.ts';

const punch = (dice: string): Effect => ({ type: 'damage', to: 'target', dice, nonLethal: true });

const OVERREACH: Effect[] = [
  { type: 'vulnerable', to: 'self' },
  { type: 'bonus', to: 'target', value: 1, lasts: 'forward', on: 'any', againstMover: true },
];

const EFFECTS = { hit: [punch('1d8')], partial: [punch('1d6'), ...OVERREACH], miss: OVERREACH };

export const brawl = attackMove({
  id: 'brawl',
  name: 'Brawl',
  aliases: ['punch'],
  melee: true,
  plain: true,
  checkArms: (_, weapon) =>
    weapon
      ? refuse('armed', `You have your ${weapon.name} in hand. Use it, or Switch It Up to empty hands.`)
      : undefined,
  stats: () => ['str', 'dex'],
  outcome: (tier) => ({ effects: EFFECTS[tier] }),
});
