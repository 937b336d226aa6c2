/** A summoned ally attacks at the end of each of its summoner's turns. */

import { rollCheck, showCheck } from '../../../dice/check.ts';
import { scopeOf } from '../../../dice/formula.ts';
import type { Tier } from '../../core/move-roll.ts';
import { phrases, type Wording, worded } from '../../core/phrase.ts';
import { who } from '../../core/text.ts';
import { tierOf } from '../definition/checks.ts';
import { checkOf } from '../definition/definition.ts';
import { fighterOf } from '../state/fight.ts';
import { definitionOf, type Extension, step } from '../state/game.ts';
import { candidatesFor, checkMelee, isInReach } from '../state/targets.ts';
import { barredBy } from '../state/traits.ts';
import { rollAmount } from './amounts.ts';
import { strike } from './blow.ts';
import { summonsOf, woundSummons } from './casting.ts';

const LINES = phrases('summons', {
  attacks: (by: string, name: string, target: string, dice: Wording, tier: Tier) =>
    `${who(by)}'s ${name} attacks ${who(target)}: ${worded(dice)}. ${tier === 'miss' ? 'A miss, and it is struck in return.' : 'A hit.'}`,

  returned: (dice: Wording, total: number) => `Damage: ${worded(dice)} = ${total}.`,
});

/** It goes for whomever its summoner last aimed at, or else for the weakest enemy. */
const summonsAttacks = step<string>('summons-attacks', (play, by) => {
  const summons = summonsOf(play, by);
  const open = candidatesFor(play, by, 'enemies').filter(
    (one) => !checkMelee(play, one) && !barredBy(play, one, 'being-targeted') && isInReach(play, by, [one]),
  );
  const [weakest] = open.toSorted((a, b) => play.sheet(a).hp - play.sheet(b).hp);
  const target = open.find((one) => one === summons?.ally.target) ?? weakest;
  if (!summons || !target || fighterOf(play, by)?.out) return;
  const { name, ally } = summons;
  const check = checkOf(definitionOf(play));
  const rolled = rollCheck(check, play.dice.roll, {
    scope: scopeOf({ stat: { value: ally.skill, label: 'skill' }, 'target.stat': { total: 0, shown: '0' } }),
  });
  const [tier, shown] = [tierOf(check, rolled.outcome), showCheck(rolled)];
  play.say(LINES.attacks(by, name, target, shown, tier));
  if (tier !== 'miss') {
    const action = { by, target, name, id: summons.move, plain: true, triggered: true, undefendable: true };
    return play.push(strike({ action, effects: [{ type: 'damage', to: 'target', dice: ally.dice }] }));
  }
  const back = rollAmount(play, { by: target }, 'grit');
  play.say(LINES.returned(back.shown, back.total));
  woundSummons(play, by, { total: back.total, piercing: 0, ignoresArmor: false });
});

export const summons: Extension = {
  turnEnds(play, { character }) {
    if (summonsOf(play, character)) play.push(summonsAttacks(character));
  },
};
