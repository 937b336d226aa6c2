/** An ally spends their Interrupt to step in before a blow lands. */

import { type Effect, isHarm } from '../../../rules/combat/definition/effect.ts';
import { damageTo, land, landOnTarget } from '../../../rules/combat/moves/blow.ts';
import { declare } from '../../../rules/combat/moves/playing.ts';
import { type Attempt, oddsOf, rollFor } from '../../../rules/combat/moves/rolling.ts';
import type { Blow } from '../../../rules/combat/state/action.ts';
import {
  ALREADY_INTERRUPTED,
  checkAble,
  checkInterrupt,
  checkUnoccupied,
  hasInterrupt,
  INTERRUPT_SPENT,
  spendInterrupt,
} from '../../../rules/combat/state/allowed.ts';
import { fighterOf, fightOf, idsOf, isAbsent, standing } from '../../../rules/combat/state/fight.ts';
import {
  type Combat,
  command,
  type Extension,
  nameOfStat,
  type Play,
  statFor,
  step,
  type View,
} from '../../../rules/combat/state/game.ts';
import { hasStatus } from '../../../rules/combat/state/sheet.ts';
import { isInReach } from '../../../rules/combat/state/targets.ts';
import { clearStatus, setStatus } from '../../../rules/combat/state/troubles.ts';
import { answerCommand } from '../../../rules/core/answering.ts';
import { type Phrase, phrases, type Wording, worded } from '../../../rules/core/phrase.ts';
import type { Command } from '../../../rules/core/ruleset.ts';
import { BY_DAMAGE, wantsOffer } from '../../../rules/core/standing-answers.ts';
import { listed, who } from '../../../rules/core/text.ts';
import { words } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { understood } from '../basics/spelling.ts';
import { VULNERABLE } from '../basics/stats.ts';

const LINES = phrases('defend', {
  name: 'Defend',
  hit: (ward: string) => `They take the blow meant for ${who(ward)}.`,
  partial: (ward: string) => `They take the blow meant for ${who(ward)}, with no help from armor.`,
  miss: 'Too late, and they are vulnerable until their next turn.',
  may: (allies: string[], target: string) => `${listed(allies.map(who), 'or')} may Defend ${who(target)}.`,
  ask: (by: string, name: Wording, target: string, riders: Effect[], damage?: number, stat = 'CON', hp?: number) => ({
    text: `${who(by)}'s ${worded(name)} is about to land on ${who(target)}${hp ? ` (${hp} HP)` : ''}: ${threat(damage, riders)}. Do you step in?`,
    options: { defend: { note: `roll ${stat && `+${stat} `}to take it yourself; uses your Interrupt` } },
  }),
  thing: (what: string) => `Defend for "${what}"`,
  thingHit: 'They take what was meant for it.',
  thingPartial: 'They take what was meant for it, with no help from armor.',
  thingMiss: 'They fail to shield it.',
});

const attempt = (view: View, by: string, name: Phrase = LINES.name): Attempt => ({
  by,
  name,
  stat: statFor(view, 'defend'),
});

const TOO_OPEN = refuse('vulnerable', 'You cannot Defend while you are vulnerable.');

function checkDefender(view: View, character: string): Refusal | undefined {
  if (fighterOf(view, character) && !hasInterrupt(view, character)) return INTERRUPT_SPENT;
  return checkAble(view, character) ?? (hasStatus(view.sheet(character), 'vulnerable') ? TOO_OPEN : undefined);
}

const rollDefend = step<{ by: string; blow: Blow }>('defend', (play, { by, blow }) => {
  const ward = blow.action.target;
  const { tier } = rollFor(play, attempt(play, by), {
    hit: LINES.hit(ward),
    partial: LINES.partial(ward),
    miss: LINES.miss,
  });
  if (tier === 'hit') return play.push(land({ blow, on: by, bare: false }));
  if (tier === 'partial') {
    const riders = blow.riders.filter((one) => one.type !== 'status' || one.name !== 'vulnerable');
    clearStatus(play, by, 'vulnerable');
    return play.push(land({ blow: { ...blow, riders }, on: by, bare: true }));
  }
  setStatus(play, by, 'vulnerable');
  fighterOf(play, by)?.briefStatuses.push('vulnerable');
  play.push(landOnTarget(blow));
});

const answered = step<{ blow: Blow; allies: string[] }>('defend-answered', (play, { blow, allies }, { by, picks }) => {
  const fight = fightOf(play);
  if (!fight || !by || !picks.includes('defend')) return play.push(landOnTarget(blow));
  fight.beaten = allies.filter((ally) => ally !== by);
  spendInterrupt(play, by);
  declare(
    play,
    { id: 'defend', name: LINES.name, by, kind: 'interrupt' },
    rollDefend({ by, blow }),
    landOnTarget(blow),
  );
});

function possibleDefenders(view: View, blow: Blow): string[] {
  const { by, target, exposed = false, undefendable } = blow.action;
  const [fight, side] = [fightOf(view), fighterOf(view, target)?.side];
  if (!fight || !side || fight.interrupted || undefendable || fighterOf(view, by)?.side === side) return [];
  const damage = damageTo(view, blow, target, exposed);
  if (damage === 0 && !blow.riders.some(isHarm)) return [];
  const able = (ally: string): boolean =>
    !isAbsent(fight, ally) &&
    !fighterOf(view, ally)?.auto &&
    !checkDefender(view, ally) &&
    isInReach(view, ally, [target]) &&
    wantsOffer(view, ally, { move: 'defend', damage });
  return idsOf(standing(fight, side)).filter((ally) => ally !== target && able(ally));
}

function threat(damage: number | undefined, riders: Effect[]): string {
  const harms = understood(riders).map((one) => {
    if (one.type === 'status') return one.name ?? `a ${one.tag}`;
    if (one.type === 'forced-roll') return one.roll;
    return one.type === 'lasting' ? one.name : one.type.replace('-', ' ');
  });
  return listed([...(damage === undefined ? [] : [`${damage} damage before armor`]), ...harms]);
}

/** With no ally who can step in, the blow lands without a wait. */
function offerDefend(play: Play, blow: Blow): boolean {
  const allies = possibleDefenders(play, blow);
  if (allies.length === 0) return false;
  const { by, target, name } = blow.action;
  const stat = nameOfStat(play, statFor(play, 'defend') ?? '');
  play.say(LINES.may(allies, target));
  play.ask({
    kind: 'defend',
    to: allies,
    text: LINES.ask(by, name, target, blow.riders, blow.damage?.total, stat, play.sheet(target).hp),
    options: [{ id: 'defend' }, { id: 'decline' }],
    offers: ['defend'],
    decline: 'decline',
    fallback: ['decline'],
    seconds: play.settings.defendSeconds,
    next: answered({ blow, allies }),
  });
  return true;
}

const defendAlly = {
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
  odds: (view: View) => oddsOf(view, attempt(view, view.me)),
};

const defendObject = command({
  id: 'defend-object',
  label: 'Defend a thing',
  menu: 'Daring',
  fields: { what: { schema: words(60), ask: 'Which object or place do you defend?' } },
  check: (view) => (fightOf(view) ? checkInterrupt(view) : checkUnoccupied(view)) ?? checkDefender(view, view.me),
  odds: (view) => oddsOf(view, attempt(view, view.me)),
  play(play, { what }) {
    spendInterrupt(play, play.me);
    rollFor(play, attempt(play, play.me, LINES.thing(what)), {
      hit: LINES.thingHit,
      partial: LINES.thingPartial,
      miss: LINES.thingMiss,
    });
  },
});

export const defend: Extension = {
  commands: [defendAlly as Command<Combat>, defendObject],
  before: 'yield',
  beforeBlow: offerDefend,
  offers: ['defend'],
  questions: [{ move: 'defend', name: 'Defend', whens: BY_DAMAGE }],
  statuses: VULNERABLE,
};
