/** One effect, other than damage, taking hold of one character. */
import { signed } from '../../../dice/roll.ts';
import { who } from '../../core/text.ts';
import type { Bonus } from '../character/sheet.ts';
import { DEBILITIES, type Debility, penaltyOf } from '../character/stats.ts';
import { inHand } from '../character/weapons.ts';
import { fightOf } from '../fight/fight.ts';
import { type Play, step } from '../game.ts';
import { rollLongDrop } from '../moves/long-drop.ts';
import { rollAmount } from './blow.ts';
import type { Effect } from './effects.ts';
import { cancelInterrupted } from './interrupting.ts';
import { afflict } from './lasting.ts';
import { type Action, debilityOptions } from './outcome.ts';
import { setVulnerable } from './rolling.ts';

function debilitate(play: Play, on: string, debility: Debility | undefined): void {
  const { debilities } = play.sheet(on);
  if (!debility) return;
  if (debilities.includes(debility)) {
    play.say(`${who(on)} is ${debility} already.`);
    return;
  }
  debilities.push(debility);
  play.say(`${who(on)} is ${debility} (${penaltyOf(debility)}).`);
}

const debilityPicked = step<string>('debility-picked', (play, on, { picks }) =>
  debilitate(
    play,
    on,
    DEBILITIES.find((debility) => picks.includes(`debility:${debility}`)),
  ),
);

export const takeDebility = step<string>('take-debility', (play, on) => {
  const options = debilityOptions(play, on, 'self').map(({ effects: _, ...option }) => option);
  play.offerChoice({
    kind: 'debility',
    to: [on],
    text: 'You take a debility. Which one?',
    // A fight that is being ended by force waits for nobody.
    options: fightOf(play)?.ending ? options.slice(0, 1) : options,
    seconds: play.settings.choiceSeconds,
    next: debilityPicked(on),
  });
});

function heal(play: Play, action: Action, on: string, dice: string): void {
  const sheet = play.sheet(on);
  if (sheet.condition !== 'well') {
    play.say(`${who(on)} is ${sheet.condition}, and cannot be healed.`);
    return;
  }
  if (on === action.by && fightOf(play) && !action.healsSelf) {
    play.say('Nobody heals themselves in a fight.');
    return;
  }
  const { total, shown } = rollAmount(play, action.by, dice);
  const healed = Math.max(0, Math.min(total, sheet.maxHp - sheet.hp));
  sheet.hp += healed;
  play.say(`Healing: ${shown} = ${total}. ${who(on)} regains ${healed} HP (${sheet.hp}/${sheet.maxHp}).`);
}

const ROLLS = { any: '', attack: ' to attack', 'saving-throw': ' to Saving Throws', damage: ' to damage' };

function grant(play: Play, on: string, bonus: Bonus): void {
  const sheet = play.sheet(on);
  const isSame = (other: Bonus): boolean =>
    (['name', 'on', 'edge', 'against', 'lasts'] as const).every((key) => other[key] === bonus[key]);
  sheet.bonuses = [...sheet.bonuses.filter((other) => !isSame(other)), bonus];
  const against = bonus.against ? ` against ${who(bonus.against)}` : '';
  play.say(`${who(on)} gets ${bonus.edge ?? signed(bonus.value)} ${bonus.lasts}${ROLLS[bonus.on]}${against}.`);
}

function loseGear(play: Play, on: string, what: 'drop-weapon' | 'drop-shield' | 'spend-ammo'): void {
  const sheet = play.sheet(on);
  if (what === 'drop-weapon' && sheet.weapon) {
    play.say(`${who(on)} drops their ${inHand(play, sheet)?.name}.`);
    sheet.weapon = null;
  } else if (what === 'drop-shield' && sheet.shield) {
    play.say(`${who(on)} drops their shield.`);
    Object.assign(sheet, { shield: false, shieldDropped: true });
  } else if (what === 'spend-ammo' && sheet.ammo > 0) {
    sheet.ammo -= 1;
    play.say(`${who(on)} spends 1 ammo (${sheet.ammo} left).`);
  }
}

export const befall = step<{ action: Action; on: string; effect: Effect }>('befall', (play, { action, on, effect }) => {
  const { name, by } = action;
  switch (effect.type) {
    case 'heal':
      return heal(play, action, on, effect.dice);
    case 'debility':
      return effect.debility ? debilitate(play, on, effect.debility) : play.push(takeDebility(on));
    case 'vulnerable':
      play.say(`${who(on)} is ${play.sheet(on).vulnerable ? 'still ' : ''}vulnerable.`);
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
      return play.shout(`${who(by)} makes a great noise (${name})!`);
    case 'cancel':
      return cancelInterrupted(play);
  }
});
