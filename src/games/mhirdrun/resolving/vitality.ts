/** Regaining HP and mana, and what follows from losing HP. */
import { showTerms, sumModifiers, type Term, termsOf } from '../../../rules/core/move-roll.ts';
import type { Phrase, Wording } from '../../../rules/core/phrase.ts';
import { phrases, worded } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';
import { fightOf } from '../fight/fight.ts';
import type { Play } from '../game.ts';
import { hasDice } from '../language/amount.ts';
import type { EffectOf } from '../language/effect.ts';
import { dropToZero } from '../moves/last-gasp.ts';
import type { Action } from './action.ts';
import { rollAmount } from './amounts.ts';
import { endOn, endSustained } from './lasting.ts';
import { additionsTo, rollAdditions } from './modifying.ts';
import { occasionOf } from './occasion.ts';
import { breakRest } from './resting.ts';
import { barredBy } from './traits.ts';
import { setOff } from './triggering.ts';

const LINES = phrases('effect', {
  beyondHealing: (on: string, condition: string) => `${who(on)} is ${condition}, and cannot be healed.`,
  noSelfHealing: 'Nobody heals themselves in a fight.',
  healed: (shown: Wording, total: number, on: string, healed: number, hp: number, maxHp: number, terms?: Term[]) => {
    const sum = `${worded(shown)}${showTerms(terms ?? [])}`;
    return `Healing: ${sum === `${total}` ? sum : `${sum} = ${total}`}. ${who(on)} regains ${healed} HP (${hp}/${maxHp}).`;
  },
  transferred: (by: string, lost: number, hp: number, maxHp: number) =>
    `${who(by)} takes the wound on themselves, and loses ${lost} HP (${hp}/${maxHp}).`,
  mana: (on: string, change: number, mana: number, most: number, dice: Phrase | undefined) =>
    `${who(on)} ${change < 0 ? 'loses' : 'regains'} ${Math.abs(change)} mana${dice ? ` on ${worded(dice)}` : ''} (${mana}/${most}).`,
});

/** What follows from damage. The caller has already taken the HP off the sheet. */
export function suffer(play: Play, action: Action, on: string, taken: number, lethal: boolean): void {
  const { by } = action;
  const felled = play.sheet(on).hp === 0;
  breakRest(play, on);
  endOn(play, on, 'takes-damage');
  endSustained(play, on, 'caster-takes-damage');
  // Pushed before the fall, they run after the Last Gasp.
  setOff(play, action, 'takes-damage', on, by, taken);
  if (on !== by && felled) setOff(play, action, 'fells', by, on, taken);
  if (on !== by) setOff(play, action, 'deals-damage', by, on, taken);
  if (felled) dropToZero(play, on, { storyteller: on === by ? (action.blame ?? null) : by, lethal });
}

function takeOn(play: Play, action: Action, lost: number): void {
  const sheet = play.sheet(action.by);
  sheet.hp = Math.max(0, sheet.hp - lost);
  play.say(LINES.transferred(action.by, lost, sheet.hp, sheet.maxHp));
  suffer(play, action, action.by, lost, false);
}

export function heal(play: Play, action: Action, on: string, { dice, transfer }: EffectOf<'heal'>): void {
  const { by, triggered } = action;
  const sheet = play.sheet(on);
  const beyond = sheet.condition === 'well' ? barredBy(play, on, 'being-healed') : sheet.condition;
  if (beyond || (on === by && fightOf(play) && !action.healsSelf)) {
    play.say(beyond ? LINES.beyondHealing(on, beyond) : LINES.noSelfHealing);
    return;
  }
  const rolled = rollAmount(play, by, dice, action.cause);
  const added = rollAdditions(play, [
    ...(triggered ? [] : additionsTo(play, occasionOf(action, by, on), ['healing'])),
    ...additionsTo(play, occasionOf(action, on, by), ['healing-taken']),
  ]);
  const total = rolled.total + sumModifiers(added);
  const healed = Math.max(0, Math.min(total, sheet.maxHp - sheet.hp));
  sheet.hp += healed;
  play.say(
    LINES.healed(rolled.shown, total, on, healed, sheet.hp, sheet.maxHp, added.length > 0 ? termsOf(added) : undefined),
  );
  if (healed === 0) return;
  setOff(play, action, 'is-healed', on, by, healed);
  setOff(play, action, 'heals', by, on, healed);
  if (transfer) takeOn(play, action, healed);
}

export function changeMana(play: Play, action: Action, on: string, dice: string): void {
  const sheet = play.sheet(on);
  const { total, shown } = rollAmount(play, action.by, dice, action.cause);
  const change = Math.max(-sheet.mana, Math.min(total, sheet.maxMana - sheet.mana));
  sheet.mana += change;
  play.say(LINES.mana(on, change, sheet.mana, sheet.maxMana, hasDice(dice) ? shown : undefined));
}
