/** A summoned ally in a fight: its attack, and an enemy's attack on it. */

import type { Tier } from '../../../rules/core/move-roll.ts';
import { rollMove } from '../../../rules/core/move-roll.ts';
import type { Phrase } from '../../../rules/core/phrase.ts';
import { phrases, worded } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';
import { id } from '../../../shared/input.ts';
import { refuse } from '../../../shared/refusal.ts';
import { inHand } from '../character/weapons.ts';
import { fighterOf } from '../fight/fight.ts';
import { command, type Play, step, type View } from '../game.ts';
import { volley } from '../moves/volley.ts';
import { candidatesFor } from '../resolving/aiming.ts';
import { checkStandard, spendStandard } from '../resolving/allowed.ts';
import { rollAmount } from '../resolving/amounts.ts';
import { applyEffect } from '../resolving/apply-effect.ts';
import { declare } from '../resolving/interrupting.ts';
import { checkReach, isInReach } from '../resolving/reach.ts';
import type { Attempt } from '../resolving/rolling.ts';
import { betterStat, oddsOf, rollFor } from '../resolving/rolling.ts';
import { rollDamage, strike } from '../resolving/strike.ts';
import { summonsOf, woundSummons } from '../resolving/summons.ts';
import { checkMelee, targetChoices } from '../resolving/targets.ts';
import { barredBy, checkUnbarred } from '../resolving/traits.ts';

const LINES = phrases('summons', {
  attacks: (by: string, name: string, target: string, dice: Phrase, tier: Tier) =>
    `${who(by)}'s ${name} attacks ${who(target)}: ${worded(dice)}. ${tier === 'miss' ? 'A miss, and it is struck in return.' : 'A hit.'}`,
  skill: 'skill',
  returned: (dice: Phrase, total: number) => `Damage: ${worded(dice)} = ${total}.`,
  strike: 'an attack on a summoned ally',
  hit: 'A hit!',
  partial: 'A hit, but it leaves them open.',
  miss: 'A miss.',
});

/** It goes for whomever its summoner last aimed at, or else for the weakest enemy. */
export const summonsAttacks = step<string>('summons-attacks', (play, by) => {
  const summons = summonsOf(play, by);
  const open = candidatesFor(play, by, 'enemies').filter(
    (one) => !checkMelee(play, one) && !barredBy(play, one, 'being-targeted') && isInReach(play, by, [one]),
  );
  const [weakest] = open.toSorted((a, b) => play.sheet(a).hp - play.sheet(b).hp);
  const target = open.find((one) => one === summons?.ally.target) ?? weakest;
  if (!summons || !target || fighterOf(play, by)?.out) return;
  const { name, ally } = summons;
  const { tier, shown } = rollMove({ modifiers: [{ name: LINES.skill, value: ally.skill }] }, play.dice.roll);
  play.say(LINES.attacks(by, name, target, shown, tier));
  if (tier !== 'miss') {
    const action = { by, target, name, id: summons.move, plain: true, triggered: true, undefendable: true };
    return play.push(strike({ action, effects: [{ type: 'damage', to: 'target', dice: ally.dice }] }));
  }
  const back = rollAmount(play, target, 'grit');
  play.say(LINES.returned(back.shown, back.total));
  woundSummons(play, by, { total: back.total, piercing: 0, ignoresArmor: false });
});

function attempt(view: View, by: string): Attempt {
  const sheet = view.sheet(by);
  const weapon = inHand(view, sheet);
  const either = !weapon || weapon.precise ? betterStat(sheet, 'str', 'dex') : 'str';
  return { by, name: LINES.strike, kind: 'attack', stat: weapon?.range === 'ranged' ? 'dex' : either };
}

function strikeAt(play: Play, { by, target }: { by: string; target: string }): void {
  const { tier } = rollFor(play, attempt(play, by), LINES);
  const action = { by, target, name: LINES.strike, attack: true };
  const damage = tier === 'miss' ? null : rollDamage(play, action, [{ type: 'damage', to: 'target', dice: 'weapon' }]);
  if (damage) woundSummons(play, target, damage);
  if (tier !== 'hit') play.push(applyEffect({ action, on: by, effect: { type: 'vulnerable', to: 'self' } }));
}

const rollStrike = step('strike-summons', strikeAt);

export const strikeSummons = command({
  id: 'strike-summons',
  label: 'Hit summons',
  menu: '',
  fields: { target: { schema: id, ask: 'Whose summoned ally?', choices: targetChoices, skipIfAlone: true } },
  check(view, { target }) {
    const refusal = checkStandard(view) ?? checkUnbarred(view, view.me, 'attacks');
    if (refusal) return refusal;
    const summoners = candidatesFor(view, view.me, 'enemies').filter((one) => summonsOf(view, one));
    if (target ? !summoners.includes(target) : summoners.length === 0)
      return refuse('no-summons', 'No such enemy has a summoned ally.');
    const ranged = inHand(view, view.sheet(view.me))?.range === 'ranged';
    return (ranged ? volley.check(view, {}) : undefined) ?? (target ? checkReach(view, target, ranged) : undefined);
  },
  odds: (view) => oddsOf(view, attempt(view, view.me)),
  play(play, { target }) {
    const by = play.me;
    spendStandard(play);
    declare(
      play,
      { id: 'strike-summons', name: LINES.strike, by, kind: 'standard', attack: true },
      rollStrike({ by, target }),
    );
  },
});
