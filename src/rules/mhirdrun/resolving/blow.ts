/** A blow is all that a move does to its target. Damage is rolled first, so that allies know what they would take. */
import { parseNotation } from '../../../dice/notation.ts';
import { type Rolled, roll } from '../../../dice/roll.ts';
import { showModifiers, sumModifiers } from '../../core/move-roll.ts';
import { who } from '../../core/text.ts';
import { armorOf } from '../character/sheet.ts';
import { inHand } from '../character/weapons.ts';
import { type Play, step, type View } from '../game.ts';
import { offerDefend } from '../moves/defend.ts';
import { dropToZero } from '../moves/last-gasp.ts';
import { befall } from './befall.ts';
import type { Damage, Effect } from './effects.ts';
import type { Action } from './outcome.ts';
import { asModifier } from './rolling.ts';

export interface Blow {
  action: Action;
  damage: { total: number; piercing: number; ignoresArmor: boolean; lethal: boolean } | null;
  /** Its other effects. */
  riders: Effect[];
}

export function rollAmount(play: Play, by: string, dice: string): Rolled {
  const sheet = play.sheet(by);
  if (dice !== 'grit' && dice !== 'half-grit' && dice !== 'weapon') return roll(parseNotation(dice), play.dice.roll);
  const { total, shown } = roll(parseNotation(sheet.grit), play.dice.roll);
  if (dice === 'half-grit') return { total: Math.floor(total / 2), shown: `half of ${shown}` };
  const weapon = dice === 'weapon' ? inHand(play, sheet) : null;
  if (!weapon?.bonus) return { total, shown };
  return { total: total + weapon.bonus, shown: shown + showModifiers([{ name: weapon.name, value: weapon.bonus }]) };
}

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
  const shown = rolls.map((one, at) => (at === 0 || one.shown.startsWith('-') ? one.shown : `+${one.shown}`)).join(' ');
  const sum = `${shown}${showModifiers(bonuses.map(asModifier))}`;
  play.say(`Damage: ${sum === `${total}` ? sum : `${sum} = ${total}`}${lethal ? '' : ', non-lethal'}.`);
  const piercing = parts.some(({ dice }) => dice === 'weapon') ? (inHand(play, sheet)?.piercing ?? 0) : 0;
  return { total, piercing, ignoresArmor: parts.some(({ ignoresArmor }) => ignoresArmor), lethal };
}

/** `bare` is for someone caught with their guard down. */
export function damageTo(view: View, { damage }: Blow, on: string, bare: boolean): number {
  if (!damage) return 0;
  const armor = bare || damage.ignoresArmor ? 0 : Math.max(0, armorOf(view.sheet(on)) - damage.piercing);
  return Math.max(0, damage.total - armor);
}

function wound(play: Play, blow: Blow, on: string, bare: boolean): void {
  const { action, damage } = blow;
  if (!damage) return;
  const sheet = play.sheet(on);
  const taken = damageTo(play, blow, on, bare);
  const armor = armorOf(sheet);
  const pierced = damage.piercing > 0 ? `, ${Math.min(armor, damage.piercing)} of it pierced` : '';
  const why = bare || damage.ignoresArmor ? ', ignoring armor' : ` after ${armor} armor${pierced}`;
  sheet.hp = Math.max(0, sheet.hp - taken);
  play.say(`${who(on)} takes ${taken} damage${armor > 0 ? why : ''} (${sheet.hp}/${sheet.maxHp} HP).`);
  if (taken === 0) return;
  sheet.restingSince = null;
  const storyteller = on === action.by ? (action.blame ?? null) : action.by;
  if (sheet.hp === 0) dropToZero(play, on, { storyteller, lethal: damage.lethal });
}

export const land = step<{ blow: Blow; on: string; bare: boolean }>('land', (play, { blow, on, bare }) => {
  wound(play, blow, on, bare);
  // Pushed last, they run first: a debility that came with the blow counts in the Last Gasp.
  play.push(...blow.riders.map((effect) => befall({ action: blow.action, on, effect })));
});

export const strike = step<{ action: Action; effects: Effect[] }>('strike', (play, { action, effects }) => {
  const parts = effects.filter((one) => one.type === 'damage');
  const riders = effects.filter((one) => one.type !== 'damage');
  offerDefend(play, { action, damage: rollDamage(play, action, parts), riders });
});
