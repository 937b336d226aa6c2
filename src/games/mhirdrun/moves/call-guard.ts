/** On an enemy's turn, a defender who is at home sets one of the place's guards on a vulnerable enemy. */

import { strike } from '../../../rules/combat/moves/blow.ts';
import { declare } from '../../../rules/combat/moves/playing.ts';
import { checkInterrupt, spendInterrupt } from '../../../rules/combat/state/allowed.ts';
import { checkUnbound } from '../../../rules/combat/state/bonds.ts';
import { everyone, fighterOf, fightOf, idsOf, otherSide, type Side } from '../../../rules/combat/state/fight.ts';
import { command, type Extension, step, type View } from '../../../rules/combat/state/game.ts';
import { hasStatus } from '../../../rules/combat/state/sheet.ts';
import { checkEnemy, checkReach, targetField } from '../../../rules/combat/state/targets.ts';
import { TIES } from '../../../rules/core/facts.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';
import { words } from '../../../shared/input.ts';
import { refuse } from '../../../shared/refusal.ts';

const NAME = 'Call Guard';

interface Guard {
  name: string;
  damage: string;
}

/** The statted NPCs of the places that the fight opened in, where only the caller's side is at home, and was attacked. */
function guardsFor(view: View): Guard[] {
  const [fight, caller] = [fightOf(view), fighterOf(view, view.me)];
  if (!fight || caller?.side !== 'defenders') return [];
  const atHome = (place: string, side: Side): boolean => view.facts.isTied(idsOf(everyone(fight, side)), [place], TIES);
  return fight.inside
    .filter((place) => atHome(place, caller.side) && !atHome(place, otherSide(caller.side)))
    .flatMap((place) => view.facts.place(place) ?? [])
    .flatMap(({ npcs }) => npcs.flatMap(({ name, damage }) => (damage ? [{ name, damage }] : [])));
}

const guardNamed = (view: View, name: string | undefined): Guard | undefined =>
  guardsFor(view).find((guard) => name === undefined || guard.name === name);

const LINES = phrases('call-guard', {
  name: NAME,
  strikes: (by: string, guard: string, target: string) =>
    `${who(by)} calls the guard: ${guard} strikes at ${who(target)}.`,
});

const guardStrikes = step<{ by: string; target: string; guard: Guard }>('call-guard', (play, { by, target, guard }) => {
  const caller = fighterOf(play, by);
  if (caller) caller.hasRolled = true;
  play.say(LINES.strikes(by, guard.name, target));
  // With no roll to hit, the target's vulnerability is not used up.
  const action = { by, target, name: LINES.name, exposed: true, undefendable: true, plain: true };
  play.push(strike({ action, effects: [{ type: 'damage', to: 'target', dice: guard.damage }] }));
});

const call = command({
  id: 'call-guard',
  label: NAME,
  menu: '',
  fields: {
    target: targetField,
    guard: {
      schema: words(64).optional(),
      ask: 'Which guard?',
      choices: (view) => guardsFor(view).map(({ name, damage }) => ({ value: name, label: name, note: damage })),
      skipIfAlone: true,
    },
  },
  check(view, { target, guard }) {
    const refusal = checkInterrupt(view) ?? checkUnbound(view, view.sheet(view.me));
    if (refusal) return refusal;
    if (!guardNamed(view, guard)) {
      return refuse(
        'no-guard',
        'No such guard fights for you: your side must have been attacked inside a guarded place of its own.',
      );
    }
    if (fighterOf(view, fightOf(view)?.turn?.of ?? '')?.side === fighterOf(view, view.me)?.side) {
      return refuse('not-enemy-turn', "You can call the guard only on an enemy's turn.");
    }
    if (!target) return undefined;
    if (fighterOf(view, target)?.out) return refuse('target-down', `${who(target)} is out of the fight.`);
    const wary = refuse('not-vulnerable', `${who(target)} is not vulnerable. A guard strikes only someone who is.`);
    return (
      checkEnemy(view, target) ??
      checkReach(view, target) ??
      (hasStatus(view.sheet(target), 'vulnerable') ? undefined : wary)
    );
  },
  play(play, args) {
    const [by, target, guard] = [play.me, args.target, guardNamed(play, args.guard)];
    if (!guard) return;
    spendInterrupt(play, by);
    declare(
      play,
      { id: 'call-guard', name: LINES.name, by, target, kind: 'interrupt' },
      guardStrikes({ by, target, guard }),
    );
  },
});

export const callGuard: Extension = { commands: [call] };
