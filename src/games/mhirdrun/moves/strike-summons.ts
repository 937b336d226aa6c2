/** An attack on an enemy's summoned ally, with whatever is in hand. Anything short of 10+ leaves the attacker vulnerable. */

import { rollDamage } from '../../../rules/combat/moves/blow.ts';
import { summonsOf, woundSummons } from '../../../rules/combat/moves/casting.ts';
import { attackFor } from '../../../rules/combat/moves/commands.ts';
import { applyEffect } from '../../../rules/combat/moves/effects.ts';
import { checkNeeds } from '../../../rules/combat/moves/permitting.ts';
import { declare, statsFor } from '../../../rules/combat/moves/playing.ts';
import { type Attempt, bestStat, oddsOf, rollFor } from '../../../rules/combat/moves/rolling.ts';
import { checkStandard, spendStandard } from '../../../rules/combat/state/allowed.ts';
import { command, type Extension, type Play, step, type View } from '../../../rules/combat/state/game.ts';
import { candidatesFor, checkReach, targetChoices } from '../../../rules/combat/state/targets.ts';
import { checkUnbarred } from '../../../rules/combat/state/traits.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { id } from '../../../shared/input.ts';
import { refuse } from '../../../shared/refusal.ts';
import { vulnerable } from '../basics/stats.ts';

const LINES = phrases('summons', {
  strike: 'an attack on a summoned ally',
  hit: 'A hit!',
  partial: 'A hit, but it leaves them open.',
  miss: 'A miss.',
});

function attempt(view: View, by: string): Attempt {
  const [, move] = attackFor(view, by);
  return { by, name: LINES.strike, kind: 'attack', stat: bestStat(view, by, statsFor(view, by, move)) };
}

function strikeAt(play: Play, { by, target }: { by: string; target: string }): void {
  const { tier } = rollFor(play, attempt(play, by), LINES);
  const action = { by, target, name: LINES.strike, attack: true };
  const damage = tier === 'miss' ? null : rollDamage(play, action, [{ type: 'damage', to: 'target', dice: 'weapon' }]);
  if (damage) woundSummons(play, target, damage);
  if (tier !== 'hit') play.push(applyEffect({ action, on: by, effect: vulnerable('self') }));
}

const rollStrike = step('strike-summons', strikeAt);

const strikeCommand = command({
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
    const [key, move] = attackFor(view, view.me);
    return (
      checkNeeds(view, view.me, key, move, undefined) ?? (target ? checkReach(view, target, !move.melee) : undefined)
    );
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

export const strikeSummons: Extension = { commands: [strikeCommand], before: 'let-go' };
