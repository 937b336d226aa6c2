import { refuse } from '../../../shared/refusal.ts';
import type { Effect } from '../language/effect.ts';
import { attackMove } from '../resolving/attacking.ts';
import { debilityOptions } from '../resolving/debilities.ts';
import { choice } from '../resolving/outcome.ts';

const LEFT_OPEN: Effect[] = [{ type: 'vulnerable', to: 'self' }];

const ATTACK = choice('hack', {
  question: 'what does your attack do?',
  options: [
    { id: 'damage', label: 'Deal damage', effects: [{ type: 'damage', to: 'target', dice: 'weapon' }] },
    { id: 'guard', label: 'Keep guard', note: 'this attack does not make you vulnerable', effects: [] },
    {
      id: 'expose',
      label: 'Expose them',
      note: 'they become vulnerable',
      effects: [{ type: 'vulnerable', to: 'target' }],
    },
    ...debilityOptions('target'),
  ],
  unless: { guard: LEFT_OPEN },
});

export const hackAndSlash = attackMove({
  id: 'hack-and-slash',
  name: 'Hack and Slash',
  aliases: ['hack', 'hit', 'slash'],
  melee: true,
  checkArms: (_, weapon) =>
    weapon?.range === 'melee'
      ? undefined
      : refuse('no-weapon', `You have no melee weapon in hand. ${weapon ? 'Volley' : 'Brawl'}, or Switch It Up.`),
  stats: (weapon) => (weapon?.precise ? ['str', 'dex'] : ['str']),
  outcome: (tier) => (tier === 'miss' ? { effects: LEFT_OPEN } : { choice: ATTACK, pick: tier === 'hit' ? 2 : 1 }),
});
