/** One effect, other than damage, taking hold of one character. */
import { signed } from '../../../dice/roll.ts';
import { phrases, type Wording, worded } from '../../core/phrase.ts';
import { who } from '../../core/text.ts';
import type { Bonus } from '../character/sheet.ts';
import { weaponOf } from '../character/weapons.ts';
import { fightOf } from '../fight/fight.ts';
import { type Play, step } from '../game.ts';
import type { Action } from './action.ts';
import { rollAmount } from './amounts.ts';
import { debilitate, takeDebility } from './debilities.ts';
import type { Effect } from './effects.ts';
import { rollLongDrop } from './forced-rolls.ts';
import { cancelInterrupted } from './interrupting.ts';
import { afflict } from './lasting.ts';
import { setVulnerable } from './rolling.ts';

const ROLLS = { any: '', attack: ' to attack', 'saving-throw': ' to Saving Throws', damage: ' to damage' };

const LINES = phrases('effect', {
  beyondHealing: (on: string, condition: string) => `${who(on)} is ${condition}, and cannot be healed.`,
  noSelfHealing: 'Nobody heals themselves in a fight.',
  healed: (shown: Wording, total: number, on: string, healed: number, hp: number, maxHp: number) =>
    `Healing: ${worded(shown)} = ${total}. ${who(on)} regains ${healed} HP (${hp}/${maxHp}).`,
  bonus: (on: string, bonus: Bonus) => {
    const against = bonus.against ? ` against ${who(bonus.against)}` : '';
    return `${who(on)} gets ${bonus.edge ?? signed(bonus.value)} ${bonus.lasts}${ROLLS[bonus.on]}${against}.`;
  },
  dropsWeapon: (on: string, weapon: string) => `${who(on)} drops their ${weapon}.`,
  dropsShield: (on: string) => `${who(on)} drops their shield.`,
  ammo: (on: string, left: number) => `${who(on)} spends 1 ammo (${left} left).`,
  vulnerable: (on: string, still: boolean) => `${who(on)} is ${still ? 'still ' : ''}vulnerable.`,
  noise: (by: string, move: Wording) => `${who(by)} makes a great noise (${worded(move)})!`,
});

function heal(play: Play, action: Action, on: string, dice: string): void {
  const sheet = play.sheet(on);
  if (sheet.condition !== 'well') {
    play.say(LINES.beyondHealing(on, sheet.condition));
    return;
  }
  if (on === action.by && fightOf(play) && !action.healsSelf) {
    play.say(LINES.noSelfHealing);
    return;
  }
  const { total, shown } = rollAmount(play, action.by, dice);
  const healed = Math.max(0, Math.min(total, sheet.maxHp - sheet.hp));
  sheet.hp += healed;
  play.say(LINES.healed(shown, total, on, healed, sheet.hp, sheet.maxHp));
}

function grant(play: Play, on: string, bonus: Bonus): void {
  const sheet = play.sheet(on);
  const isSame = (other: Bonus): boolean =>
    (['name', 'on', 'edge', 'against', 'lasts'] as const).every((key) => other[key] === bonus[key]);
  sheet.bonuses = [...sheet.bonuses.filter((other) => !isSame(other)), bonus];
  play.say(LINES.bonus(on, bonus));
}

function loseGear(play: Play, on: string, what: 'drop-weapon' | 'drop-shield' | 'spend-ammo'): void {
  const sheet = play.sheet(on);
  if (what === 'drop-weapon' && sheet.weapon) {
    play.say(LINES.dropsWeapon(on, weaponOf(play, sheet.weapon).name));
    sheet.weapon = null;
  } else if (what === 'drop-shield' && sheet.shield) {
    play.say(LINES.dropsShield(on));
    Object.assign(sheet, { shield: false, shieldDropped: true });
  } else if (what === 'spend-ammo' && sheet.ammo > 0) {
    sheet.ammo -= 1;
    play.say(LINES.ammo(on, sheet.ammo));
  }
}

/** Its stored name is from the first release. */
export const applyEffect = step<{ action: Action; on: string; effect: Effect }>(
  'befall',
  (play, { action, on, effect }) => {
    const { by } = action;
    // A bonus is known on the sheet by the name of the move that gave it.
    const name = worded(action.name);
    switch (effect.type) {
      case 'heal':
        return heal(play, action, on, effect.dice);
      case 'debility':
        return effect.debility ? debilitate(play, on, effect.debility) : play.push(takeDebility(on));
      case 'vulnerable':
        play.say(LINES.vulnerable(on, play.sheet(on).vulnerable));
        return setVulnerable(play, on, true);
      case 'bonus': {
        const against = effect.againstMover ? { against: by } : {};
        return grant(play, on, { name, value: effect.value, on: effect.on, lasts: effect.lasts, ...against });
      }
      case 'advantage':
      case 'disadvantage':
        return grant(play, on, { name, value: 0, edge: effect.type, on: effect.on, lasts: effect.lasts });
      case 'lasting':
        return afflict(play, on, { name: effect.name, by, holds: effect.holds, save: action.save ?? null });
      case 'drop-weapon':
      case 'drop-shield':
      case 'spend-ammo':
        return loseGear(play, on, effect.type);
      case 'long-drop':
        return play.push(rollLongDrop({ by: on, blame: on === by ? undefined : by }));
      case 'noise':
        return play.shout(LINES.noise(by, action.name));
      case 'cancel':
        return cancelInterrupted(play);
    }
  },
);
