/** On an enemy's turn, a defender who is at home sets one of the place's guards on a vulnerable enemy. */

import { averageOf } from '../../../dice/odds.ts';
import { strike } from '../../../rules/combat/moves/blow.ts';
import { declare } from '../../../rules/combat/moves/playing.ts';
import { checkAble, checkInterrupt, hasInterrupt, spendInterrupt } from '../../../rules/combat/state/allowed.ts';
import { checkUnbound } from '../../../rules/combat/state/bonds.ts';
import {
  everyone,
  fighterOf,
  fightOf,
  idsOf,
  isAbsent,
  otherSide,
  type Side,
  standing,
} from '../../../rules/combat/state/fight.ts';
import { command, definitionOf, type Extension, type Play, step, type View } from '../../../rules/combat/state/game.ts';
import { hasStatus } from '../../../rules/combat/state/sheet.ts';
import { checkEnemy, checkReach, isInReach, targetField } from '../../../rules/combat/state/targets.ts';
import { checkUnbarred } from '../../../rules/combat/state/traits.ts';
import { TIES } from '../../../rules/core/facts.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import type { Prompt } from '../../../rules/core/scene.ts';
import { wantsOffer } from '../../../rules/core/standing-answers.ts';
import { listed, who } from '../../../rules/core/text.ts';
import { words } from '../../../shared/input.ts';
import { refuse } from '../../../shared/refusal.ts';

const NAME = 'Call Guard';

interface Guard {
  name: string;
  damage: string;
}

/** The statted NPCs of the places that the fight opened in, where only the caller's side is at home, and was attacked. */
function guardsFor(view: View, by = view.me): Guard[] {
  const [fight, caller] = [fightOf(view), fighterOf(view, by)];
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
  may: (callers: string[]) => `${listed(callers.map(who), 'or')} may Call Guard.`,
  ask: (target: string, guard: Guard) => ({
    text: `${who(target)} is vulnerable. Do you call the guard?`,
    options: {
      call: { label: NAME, note: `${guard.name} deals them ${guard.damage}, ignoring armor; uses your Interrupt` },
    },
  }),
});

const guardStrikes = step<{ by: string; target: string; guard: Guard }>('call-guard', (play, { by, target, guard }) => {
  const caller = fighterOf(play, by);
  if (caller) caller.hasRolled = true;
  play.say(LINES.strikes(by, guard.name, target));
  // With no roll to hit, the target's vulnerability is not used up.
  const action = { by, target, name: LINES.name, exposed: true, undefendable: true, plain: true };
  play.push(strike({ action, effects: [{ type: 'damage', to: 'target', dice: guard.damage }] }));
});

function setOn(play: Play, by: string, target: string, guard: Guard): void {
  spendInterrupt(play, by);
  declare(
    play,
    { id: 'call-guard', name: LINES.name, by, target, kind: 'interrupt' },
    guardStrikes({ by, target, guard }),
  );
}

const answered = step<{ target: string; guard: Guard }>(
  'call-guard-answered',
  (play, { target, guard }, { by, picks }) => {
    if (by && picks.includes('call') && !fighterOf(play, target)?.out) setOn(play, by, target, guard);
  },
);

/** Without it the turn would pass at once, and in a duel the next is the caller's own. */
const offerCall = step<string>('offer-call-guard', (play, target) => {
  const [fight, mover] = [fightOf(play), fighterOf(play, target)];
  if (!fight || fight.interrupted || fight.ending || !mover || mover.out) return;
  const enemies = idsOf(standing(fight, otherSide(mover.side)));
  const [guard] = guardsFor(play, enemies[0]).toSorted((a, b) => averageOf(b.damage) - averageOf(a.damage));
  if (!guard || !hasStatus(play.sheet(target), 'vulnerable') || checkUnbarred(play, target, 'being-targeted')) return;
  const callers = enemies.filter(
    (one) =>
      !isAbsent(fight, one) &&
      !fighterOf(play, one)?.auto &&
      hasInterrupt(play, one) &&
      !(checkAble(play, one) ?? checkUnbound(play, play.sheet(one))) &&
      isInReach(play, one, [target]) &&
      wantsOffer(play, one, { move: 'call-guard' }),
  );
  if (callers.length === 0) return;
  play.say(LINES.may(callers));
  play.ask({
    kind: 'call-guard',
    to: callers,
    text: LINES.ask(target, guard),
    options: [{ id: 'call' }, { id: 'decline' }],
    offers: ['call-guard'],
    decline: 'decline',
    fallback: ['decline'],
    seconds: play.settings.defendSeconds,
    next: answered({ target, guard }),
  });
});

const offerTo = ({ scene, me }: View): Prompt | undefined =>
  scene.prompts.find(({ kind, to }) => kind === 'call-guard' && to.includes(me));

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
    const refusal = offerTo(view) ? undefined : (checkInterrupt(view) ?? checkUnbound(view, view.sheet(view.me)));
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
    play.withdraw(({ kind }) => kind === 'call-guard');
    setOn(play, by, target, guard);
  },
});

export const callGuard: Extension = {
  commands: [call],
  offers: ['call-guard'],
  questions: [{ move: 'call-guard', name: NAME, whens: ['always', 'never'] }],
  fightOpens(play, { inside }) {
    if (inside.length > 0 && definitionOf(play).fight.opening !== 'none') play.push(offerCall(play.me));
  },
  turnEnds(play, { character, side }, passed) {
    if (!passed && side === 'attackers' && fightOf(play)?.inside.length) play.push(offerCall(character));
  },
};
