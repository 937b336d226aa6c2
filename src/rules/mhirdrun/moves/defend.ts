import { words } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { answerCommand } from '../../core/answering.ts';
import { listed, who } from '../../core/text.ts';
import { fighterOf, fightOf, idsOf, standing } from '../fight/fight.ts';
import { command, type Play, step, type View } from '../game.ts';
import {
  ALREADY_INTERRUPTED,
  checkAble,
  checkInterrupt,
  checkUnoccupied,
  hasInterrupt,
  INTERRUPT_SPENT,
  spendInterrupt,
} from '../resolving/allowed.ts';
import { type Blow, damageTo, land } from '../resolving/blow.ts';
import { isHarm } from '../resolving/effects.ts';
import { declare } from '../resolving/interrupting.ts';
import { type Attempt, oddsOf, rollFor, setVulnerable } from '../resolving/rolling.ts';

const attempt = (by: string, name = 'Defend'): Attempt => ({ by, name, stat: 'con' });

const VULNERABLE = refuse('vulnerable', 'You cannot Defend while you are vulnerable.');

function checkDefender(view: View, character: string): Refusal | undefined {
  if (fighterOf(view, character) && !hasInterrupt(view, character)) return INTERRUPT_SPENT;
  return checkAble(view, character) ?? (view.sheet(character).vulnerable ? VULNERABLE : undefined);
}

const onTarget = (blow: Blow) => land({ blow, on: blow.action.target, bare: blow.action.exposed ?? false });

const rollDefend = step<{ by: string; blow: Blow }>('defend', (play, { by, blow }) => {
  const ward = who(blow.action.target);
  const { tier } = rollFor(play, attempt(by), {
    hit: `They take the blow meant for ${ward}.`,
    partial: `They take the blow meant for ${ward}, with no help from armor.`,
    miss: 'Too late, and they are vulnerable until their next turn.',
  });
  if (tier === 'hit') return play.push(land({ blow, on: by, bare: false }));
  if (tier === 'partial') {
    const riders = blow.riders.filter(({ type }) => type !== 'vulnerable');
    setVulnerable(play, by, false);
    return play.push(land({ blow: { ...blow, riders }, on: by, bare: true }));
  }
  setVulnerable(play, by, true);
  const fighter = fighterOf(play, by);
  if (fighter) fighter.brieflyVulnerable = true;
  play.push(onTarget(blow));
});

const answered = step<{ blow: Blow; allies: string[] }>('defend-answered', (play, { blow, allies }, { by, picks }) => {
  const fight = fightOf(play);
  if (!fight || !by || !picks.includes('defend')) return play.push(onTarget(blow));
  fight.beaten = allies.filter((ally) => ally !== by);
  spendInterrupt(play, by);
  declare(play, { id: 'defend', name: 'Defend', by, kind: 'interrupt' }, rollDefend({ by, blow }), onTarget(blow));
});

function possibleDefenders(view: View, blow: Blow): string[] {
  const { by, target, exposed = false, undefendable } = blow.action;
  const [fight, side] = [fightOf(view), fighterOf(view, target)?.side];
  if (!fight || !side || fight.interrupted || undefendable || fighterOf(view, by)?.side === side) return [];
  if (damageTo(view, blow, target, exposed) === 0 && !blow.riders.some(isHarm)) return [];
  return idsOf(standing(fight, side)).filter((ally) => ally !== target && !checkDefender(view, ally));
}

function threat({ damage, riders }: Blow): string {
  const harms = riders.map((one) => {
    if (one.type === 'debility') return one.debility ?? 'a debility';
    return one.type === 'lasting' ? one.name : one.type.replace('-', ' ');
  });
  return listed([...(damage ? [`${damage.total} damage before armor`] : []), ...harms]);
}

/** With no ally who can step in, the blow lands without a wait. */
export function offerDefend(play: Play, blow: Blow): void {
  const allies = possibleDefenders(play, blow);
  if (allies.length === 0) {
    play.push(onTarget(blow));
    return;
  }
  const { by, target, name } = blow.action;
  play.say(`${listed(allies.map(who), 'or')} may Defend ${who(target)}.`);
  play.ask({
    kind: 'defend',
    to: allies,
    text: `${who(by)}'s ${name} is about to land on ${who(target)}: ${threat(blow)}. Do you step in?`,
    options: [
      { id: 'defend', label: 'Defend', note: 'roll +CON to take it yourself; uses your Interrupt' },
      { id: 'decline', label: 'Decline' },
    ],
    decline: 'decline',
    fallback: ['decline'],
    seconds: play.settings.defendSeconds,
    next: answered({ blow, allies }),
  });
}

export const defend = {
  ...answerCommand({
    id: 'defend',
    label: 'Defend',
    kind: 'defend',
    pick: 'defend',
    whyNot(anyView) {
      const view = anyView as View;
      if (fightOf(view)?.beaten.includes(view.me)) return ALREADY_INTERRUPTED;
      const none = refuse(
        'nothing-to-defend',
        'No blow is about to land on an ally. You are asked when you can Defend.',
      );
      return checkDefender(view, view.me) ?? none;
    },
  }),
  odds: (view: View) => oddsOf(view, attempt(view.me)),
};

export const defendObject = command({
  id: 'defend-object',
  label: 'Defend a thing',
  menu: 'Daring',
  fields: { what: { schema: words(60), ask: 'Which object or place do you defend?' } },
  check: (view) => (fightOf(view) ? checkInterrupt(view) : checkUnoccupied(view)) ?? checkDefender(view, view.me),
  odds: (view) => oddsOf(view, attempt(view.me)),
  play(play, { what }) {
    spendInterrupt(play, play.me);
    rollFor(play, attempt(play.me, `Defend for "${what}"`), {
      hit: 'They take what was meant for it.',
      partial: 'They take what was meant for it, with no help from armor.',
      miss: 'They fail to shield it.',
    });
  },
});
