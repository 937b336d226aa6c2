/** The dice of damage and healing. */
import { showTerms } from '../../core/move-roll.ts';
import { type Phrase, phrases, type Wording, worded } from '../../core/phrase.ts';
import { rollShown, type ShownRoll } from '../../core/shown-roll.ts';
import { inHand } from '../character/weapons.ts';
import type { Play } from '../game.ts';

const LINES = phrases('amount', {
  half: (shown: Wording) => `half of ${worded(shown)}`,
  withWeapon: (shown: Phrase, weapon: string, bonus: number) => worded(shown) + showTerms([[weapon, bonus]]),
});

export function rollAmount(play: Play, by: string, dice: string): ShownRoll {
  const sheet = play.sheet(by);
  if (dice !== 'grit' && dice !== 'half-grit' && dice !== 'weapon') return rollShown(dice, play.dice.roll);
  const { total, shown } = rollShown(sheet.grit, play.dice.roll);
  if (dice === 'half-grit') return { total: Math.floor(total / 2), shown: LINES.half(shown) };
  const weapon = dice === 'weapon' ? inHand(play, sheet) : null;
  if (!weapon?.bonus) return { total, shown };
  return { total: total + weapon.bonus, shown: LINES.withWeapon(shown, weapon.name, weapon.bonus) };
}
