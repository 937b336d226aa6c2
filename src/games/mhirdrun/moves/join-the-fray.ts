/** Once a fight runs, only an outnumbered side may be joined, and not at exactly 2 to 1. A tie to the place lifts any bar. */

import { joinCommand } from '../../../rules/combat/fight/joining.ts';
import { barred, usualBars } from '../../../rules/combat/fight/who-may-join.ts';
import { everyone, type Fight, otherSide, type Side } from '../../../rules/combat/state/fight.ts';
import type { Extension, View } from '../../../rules/combat/state/game.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { OWN_SETTINGS } from '../basics/settings.ts';

const LABEL = 'Join The Fray';

function barToFray(view: View, fight: Fight, side: Side): Refusal | undefined {
  const { maxSide, joinTwoToOne } = view.settings;
  const [allies, enemies] = [everyone(fight, side).length, everyone(fight, otherSide(side)).length];
  if (enemies >= maxSide) return barred('enemy-side-full', `The ${otherSide(side)} have ${enemies} already.`);
  if (allies >= enemies) return barred('not-outnumbered', `The ${side} are not outnumbered: ${allies} to ${enemies}.`);
  if (enemies === 2 * allies && !joinTwoToOne)
    return barred('two-to-one', 'Nobody may join a fight of exactly 2 to 1.');
  return undefined;
}

export const joinTheFray: Extension = {
  commands: [joinCommand('join-the-fray', LABEL, 'running', (...asked) => usualBars(...asked) ?? barToFray(...asked))],
  before: 'ready',
  lateEntry: LABEL,
  settings: { joinTwoToOne: OWN_SETTINGS.joinTwoToOne },
};
