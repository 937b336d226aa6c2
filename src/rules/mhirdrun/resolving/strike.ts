/** The start of a blow. Damage is rolled first, so that allies know what they would take. */
import { showTerms, sumModifiers, type Term, termsOf } from '../../core/move-roll.ts';
import { type Phrase, phrases, worded } from '../../core/phrase.ts';
import { inHand } from '../character/weapons.ts';
import { type Play, step } from '../game.ts';
import { offerDefend } from '../moves/defend.ts';
import type { Action } from './action.ts';
import { rollAmount } from './amounts.ts';
import type { Blow } from './blow.ts';
import type { Damage, Effect } from './effects.ts';
import { asModifier } from './rolling.ts';

const LINES = phrases('blow', {
  damage(dice: Phrase[], bonuses: Term[], total: number, lethal: boolean) {
    const parts = dice.map(worded).map((part, at) => (at === 0 || part.startsWith('-') ? part : `+${part}`));
    const sum = `${parts.join(' ')}${showTerms(bonuses)}`;
    return `Damage: ${sum === `${total}` ? sum : `${sum} = ${total}`}${lethal ? '' : ', non-lethal'}.`;
  },
});

function rollDamage(play: Play, { by, target, plain }: Action, parts: Damage[]): Blow['damage'] {
  if (parts.length === 0) return null;
  const sheet = play.sheet(by);
  const rolls = parts.map(({ dice }) => rollAmount(play, by, dice));
  const bonuses = sheet.bonuses.filter(
    ({ on, against }) => on === 'damage' && !plain && target !== by && (!against || against === target),
  );
  sheet.bonuses = sheet.bonuses.filter((bonus) => bonus.lasts === 'ongoing' || !bonuses.includes(bonus));
  const total = Math.max(
    0,
    rolls.reduce((sum, one) => sum + one.total, sumModifiers(bonuses)),
  );
  const lethal = parts.some(({ nonLethal }) => !nonLethal);
  const dice = rolls.map(({ shown }) => shown);
  play.say(LINES.damage(dice, termsOf(bonuses.map(asModifier)), total, lethal));
  const piercing = parts.some(({ dice }) => dice === 'weapon') ? (inHand(play, sheet)?.piercing ?? 0) : 0;
  return { total, piercing, ignoresArmor: parts.some(({ ignoresArmor }) => ignoresArmor), lethal };
}

export const strike = step<{ action: Action; effects: Effect[] }>('strike', (play, { action, effects }) => {
  const parts = effects.filter((one) => one.type === 'damage');
  const riders = effects.filter((one) => one.type !== 'damage');
  offerDefend(play, { action, damage: rollDamage(play, action, parts), riders });
});
