/** One effect on one character, and what follows from losing HP. Damage itself lands with the rest of its blow. */

import { showTerms, sumModifiers, type Term, termsOf } from '../../core/move-roll.ts';
import { phrases, type Wording, worded } from '../../core/phrase.ts';
import { who, withLinks } from '../../core/text.ts';
import type { Effect, EffectOf } from '../definition/effect.ts';
import { hasDice } from '../definition/names.ts';
import { barName } from '../definition/sheet.ts';
import { type Landing, type MoveInPlay, occasionOf } from '../state/action.ts';
import { changeBar } from '../state/bars.ts';
import { weaponOf } from '../state/catalog.ts';
import { fighterOf, fightOf } from '../state/fight.ts';
import { definitionOf, fromExtensions, type Play, step, type View } from '../state/game.ts';
import { dropToZero, getAway } from '../state/leaving.ts';
import { breakRest } from '../state/resting.ts';
import { barOf } from '../state/sheet.ts';
import { afflict, endCastBy, endOn, endSustained, grant, spendStacks } from '../state/statuses.ts';
import { barredBy, reactionsTo, setOff } from '../state/traits.ts';
import { giveStatus, takeStatus } from '../state/troubles.ts';
import { additionsTo, rollAdditions, rollAmount } from './amounts.ts';
import { bonusFrom, empower, lastingFrom, summon } from './casting.ts';
import { cureOf } from './curing.ts';

const LINES = phrases('effect', {
  beyondHealing: (on: string, condition: string) => `${who(on)} is ${condition}, and cannot be healed.`,
  noSelfHealing: 'Nobody heals themselves in a fight.',
  healed: (
    shown: Wording,
    total: number,
    on: string,
    healed: number,
    hp: number,
    maxHp: number,
    terms?: Term[],
    bar = 'HP',
  ) => {
    const sum = `${worded(shown)}${showTerms(terms ?? [])}`;
    return `Healing: ${sum === `${total}` ? sum : `${sum} = ${total}`}. ${who(on)} regains ${healed} ${bar} (${hp}/${maxHp}).`;
  },
  transferred: (by: string, lost: number, hp: number, maxHp: number, bar = 'HP') =>
    `${who(by)} takes the wound on themselves, and loses ${lost} ${bar} (${hp}/${maxHp}).`,
  mana: (on: string, change: number, mana: number, most: number, dice: Wording | undefined, bar = 'mana') =>
    `${who(on)} ${change < 0 ? 'loses' : 'regains'} ${Math.abs(change)} ${bar}${dice ? ` on ${worded(dice)}` : ''} (${mana}/${most}).`,
  noneLeft: (on: string, bar: string) => `${who(on)} has no ${bar} left to lose.`,
  tempHp: (on: string, hp: number, dice: Wording | undefined) =>
    `${who(on)} has ${hp} temporary HP${dice ? `, on ${worded(dice)}` : ''}.`,
  says: (move: Wording, text: string, total: number | undefined, dice: Wording | undefined) =>
    `${worded(move)}: ${withLinks(text)}${total === undefined ? '' : ` ${dice ? `${worded(dice)} = ` : ''}${total}.`}`,
  leaves: (on: string) => `${who(on)} leaves the fight.`,
  dropsWeapon: (on: string, weapon: string) => `${who(on)} drops their ${weapon}.`,
  dropsShield: (on: string) => `${who(on)} drops their shield.`,
  ammo: (on: string, left: number) => `${who(on)} spends 1 ammo (${left} left).`,

  noise: (by: string, move: Wording) => `${who(by)} makes a great noise (${worded(move)})!`,
});

/** What follows from damage. `taken` is the HP that were really lost, which the caller has taken off the sheet. */
export function suffer(play: Play, action: MoveInPlay, on: string, taken: number, lethal: boolean): void {
  const { by } = action;
  const felled = play.sheet(on).hp === 0;
  breakRest(play, on);
  endOn(play, on, 'takes-damage');
  endSustained(play, on, 'caster-takes-damage');
  // Pushed before the fall, they run after any roll at 0 HP.
  setOff(play, action, 'takes-damage', on, by, taken);
  if (on !== by && felled) setOff(play, action, 'fells', by, on, taken);
  if (on !== by) setOff(play, action, 'deals-damage', by, on, taken);
  if (felled) dropToZero(play, on, { storyteller: on === by ? (action.blame ?? null) : by, lethal });
}

function takeOn(play: Play, action: MoveInPlay, wound: number): void {
  const sheet = play.sheet(action.by);
  const lost = 0 - changeBar(definitionOf(play), sheet, 'hp', -wound);
  play.say(LINES.transferred(action.by, lost, sheet.hp, sheet.maxHp, definitionOf(play).bars.hp?.name));
  suffer(play, action, action.by, lost, false);
}

function heal(play: Play, action: MoveInPlay, on: string, { dice, transfer }: EffectOf<'heal'>): void {
  const { by, triggered } = action;
  const sheet = play.sheet(on);
  const beyond = sheet.condition === 'well' ? barredBy(play, on, 'being-healed') : sheet.condition;
  if (beyond || (on === by && fightOf(play) && !action.healsSelf)) {
    play.say(beyond ? LINES.beyondHealing(on, beyond) : LINES.noSelfHealing);
    return;
  }
  const rolled = rollAmount(play, action, dice);
  const added = rollAdditions(play, [
    ...(triggered ? [] : additionsTo(play, occasionOf(action, by, on), ['healing'])),
    ...additionsTo(play, occasionOf(action, on, by), ['healing-taken']),
  ]);
  const total = rolled.total + sumModifiers(added);
  const healed = Math.max(0, Math.min(total, sheet.maxHp - sheet.hp));
  changeBar(definitionOf(play), sheet, 'hp', healed);
  play.say(
    LINES.healed(
      rolled.shown,
      total,
      on,
      healed,
      sheet.hp,
      sheet.maxHp,
      added.length > 0 ? termsOf(added) : undefined,
      definitionOf(play).bars.hp?.name,
    ),
  );
  if (healed === 0) return;
  setOff(play, action, 'is-healed', on, by, healed);
  setOff(play, action, 'heals', by, on, healed);
  if (transfer) takeOn(play, action, healed);
}

/** HP that are lost so are lost as to damage, and those gained go to nobody who is beyond healing. */
function moveBar(play: Play, action: MoveInPlay, on: string, key: string, dice: string): void {
  const [definition, sheet] = [definitionOf(play), play.sheet(on)];
  const bar = definition.bars[key];
  if (!bar) return;
  const { total, shown } = rollAmount(play, action, dice);
  if (key === 'hp' && total > 0 && sheet.condition !== 'well') {
    play.say(LINES.beyondHealing(on, sheet.condition));
    return;
  }
  const change = changeBar(definition, sheet, key, total);
  const { value, max } = barOf(sheet, key);
  if (total < 0 && change === 0) play.say(LINES.noneLeft(on, barName(key, bar)));
  else play.say(LINES.mana(on, change, value, max, hasDice(dice) ? shown : undefined, barName(key, bar)));
  if (key === 'hp' && total < 0) suffer(play, action, on, -change, true);
  else if (change < 0 && value === 0)
    dropToZero(play, on, { storyteller: on === action.by ? null : action.by, lethal: false }, key);
}

function giveTempHp(play: Play, action: MoveInPlay, on: string, dice: string): void {
  const [sheet, { total, shown }] = [play.sheet(on), rollAmount(play, action, dice)];
  sheet.tempHp = Math.max(sheet.tempHp, total);
  play.say(LINES.tempHp(on, sheet.tempHp, hasDice(dice) ? shown : undefined));
}

function sayFor(play: Play, action: MoveInPlay, { text, dice }: EffectOf<'say'>): void {
  const rolled = dice ? rollAmount(play, action, dice) : undefined;
  play.say(LINES.says(action.name, text, rolled?.total, dice && hasDice(dice) ? rolled?.shown : undefined));
}

/** The blow whose "attacked" triggers are going off. */
export const blowFaced = ({ scene }: View): Landing | undefined =>
  scene.steps.map(({ kind, data }) => (kind === 'land' ? (data as Landing) : undefined)).findLast((one) => one?.faced);

/** Stops the blow whose triggers are going off, or else the nearest move down the stack that has yet to be rolled. */
function cancel(play: Play, { triggered }: MoveInPlay): void {
  const stopped = triggered ? blowFaced(play) : play.scene.steps.findLast(({ kind }) => kind === 'proceed')?.data;
  if (stopped) Object.assign(stopped, { cancelled: true });
}

function inflict(play: Play, action: MoveInPlay, on: string, { name, tag }: EffectOf<'status'>): void {
  const occasion = { ...occasionOf(action, on, action.by), tag: name ? definitionOf(play).statuses[name]?.tag : tag };
  if (on !== action.by && !action.triggered) play.push(...reactionsTo(play, 'takes-status', occasion));
  if (name) giveStatus(play, on, name);
  else play.push(takeStatus({ on, tag }));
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
export const applyEffect = step<{ action: MoveInPlay; on: string; effect: Effect }>(
  'befall',
  (play, { action, on, effect }) => {
    const { by } = action;
    switch (effect.type) {
      case 'heal':
        return heal(play, action, on, effect);
      case 'mana':
        return moveBar(play, action, on, 'mana', effect.dice);
      case 'bar':
        return moveBar(play, action, on, effect.bar, effect.dice);
      case 'temp-hp':
        return giveTempHp(play, action, on, effect.dice);
      case 'spend':
        return spendStacks(play, on, effect.name, rollAmount(play, action, effect.count).total);
      case 'let-go':
        return endCastBy(play, by, ({ move }) => move === action.id);
      case 'say':
        return sayFor(play, action, effect);
      case 'cure':
        return cureOf(play, action, on, effect);
      case 'status':
        return inflict(play, action, on, effect);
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
      case 'flee':
        if (fighterOf(play, on)?.out !== null || fighterOf(play, on)?.dying) return;
        if (on !== by) play.say(LINES.leaves(on));
        return getAway(play, on);
      case 'forced-roll':
        for (const rolls of fromExtensions(play, 'forcedRolls')) rolls[effect.roll]?.(play, action, on);
        return;
      case 'noise':
        return play.shout(LINES.noise(by, action.name));
      case 'cancel':
        return cancel(play, action);
    }
  },
);
