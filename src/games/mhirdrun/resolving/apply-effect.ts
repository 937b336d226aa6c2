import { phrases, type Wording, worded } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';
import { weaponOf } from '../character/weapons.ts';
import { type Play, step } from '../game.ts';
import type { Effect } from '../language/effect.ts';
import type { Action } from './action.ts';
import { bonusFrom, grant } from './bonuses.ts';
import { cureOf } from './curing.ts';
import { debilitate, takeDebility } from './debilities.ts';
import { rollLongDrop } from './forced-rolls.ts';
import { cancelInterrupted } from './interrupting.ts';
import { afflict } from './lasting.ts';
import { lastingFrom } from './lasting-from.ts';
import { empower, summon } from './summons.ts';
import { cancelBlow, setOff } from './triggering.ts';
import { setVulnerable } from './troubles.ts';
import { changeMana, heal } from './vitality.ts';

const LINES = phrases('effect', {
  dropsWeapon: (on: string, weapon: string) => `${who(on)} drops their ${weapon}.`,
  dropsShield: (on: string) => `${who(on)} drops their shield.`,
  ammo: (on: string, left: number) => `${who(on)} spends 1 ammo (${left} left).`,
  vulnerable: (on: string, still: boolean) => `${who(on)} is ${still ? 'still ' : ''}vulnerable.`,
  noise: (by: string, move: Wording) => `${who(by)} makes a great noise (${worded(move)})!`,
});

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
    switch (effect.type) {
      case 'heal':
        return heal(play, action, on, effect);
      case 'mana':
        return changeMana(play, action, on, effect.dice);
      case 'cure':
        return cureOf(play, action, on, effect);
      case 'debility':
        if (on !== by) setOff(play, action, 'takes-debility', on, by);
        return effect.debility ? debilitate(play, on, effect.debility) : play.push(takeDebility(on));
      case 'vulnerable':
        play.say(LINES.vulnerable(on, play.sheet(on).vulnerable));
        return setVulnerable(play, on, true);
      case 'bonus':
      case 'advantage':
      case 'disadvantage':
      case 'reroll':
        return grant(play, on, bonusFrom(play, action, effect), effect.type === 'bonus' && effect.stacks);
      case 'lasting':
        return afflict(play, on, lastingFrom(play, action, on, effect));
      case 'summon':
        return summon(play, action, effect);
      case 'empower':
        return empower(play, by, effect);
      case 'drop-weapon':
      case 'drop-shield':
      case 'spend-ammo':
        return loseGear(play, on, effect.type);
      case 'long-drop':
        return play.push(rollLongDrop({ by: on, blame: on === by ? undefined : by }));
      case 'noise':
        return play.shout(LINES.noise(by, action.name));
      case 'cancel':
        return action.triggered ? cancelBlow(play) : cancelInterrupted(play);
    }
  },
);
