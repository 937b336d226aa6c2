/** Reaching 0 HP: Skin of the Teeth for those who have not yet moved, and Last Gasp for the rest. */

import { type Attempt, oddsOf, rollFor } from '../../../rules/combat/moves/rolling.ts';
import { checkUnheld } from '../../../rules/combat/state/allowed.ts';
import { everyone, type Fall, fighterOf, fightOf, isAbsent, isNpc } from '../../../rules/combat/state/fight.ts';
import {
  type Combat,
  definitionOf,
  type Extension,
  type Play,
  statFor,
  step,
  type View,
} from '../../../rules/combat/state/game.ts';
import { breakRest } from '../../../rules/combat/state/resting.ts';
import { letGo } from '../../../rules/combat/state/statuses.ts';
import { checkUnbarred, pinnedBy } from '../../../rules/combat/state/traits.ts';
import { takeStatus } from '../../../rules/combat/state/troubles.ts';
import { answerCommand } from '../../../rules/core/answering.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import type { Command } from '../../../rules/core/ruleset.ts';
import { askUnlessUsual } from '../../../rules/core/standing-answers.ts';
import { who } from '../../../rules/core/text.ts';
import { refuse } from '../../../shared/refusal.ts';
import { fates, sealFate } from './fate.ts';
import { rollRunAway } from './run-away.ts';

type Fallen = Fall & { victim: string };

const LINES = phrases('last-gasp', {
  name: 'Last Gasp',
  hit: 'They rise with 1 HP and a debility.',
  partial: 'They live, with 1 HP, but are helpless until rested.',
  miss: 'They are down, and their fate is out of their hands.',
  stays: (by: string) => `${who(by)} does not run.`,
  askRun: (secondWind: boolean) => `You may try to Run Away now, as a Free Move${secondWind ? ' with +2' : ''}.`,
  second: (victim: string) => `${who(victim)} falls a second time, and there is no second Last Gasp.`,
  rolledFor: (victim: string) => `Last Gasp is rolled for ${who(victim)}.`,
  dying: (victim: string) => `${who(victim)} is dying, and must roll Last Gasp.`,
  offer: (odds: string) => `You are at 0 HP. Roll Last Gasp: ${odds}.`,
  rises: 'They rise with 1 HP.',
  clings: (victim: string) => `Skin of the Teeth: ${who(victim)} has yet to make a move, and hangs on with 1 HP.`,
});

const attempt = (view: View, by: string): Attempt => ({ by, name: LINES.name, stat: statFor(view, 'last-gasp') });

const runAnswered = step<{ by: string; secondWind: boolean }>('free-run-answered', (play, run, { picks }) => {
  if (picks.includes('run')) play.push(rollRunAway(run));
  else play.say(LINES.stays(run.by));
});

const offerRun = step<{ by: string; secondWind: boolean }>('offer-free-run', (play, run) => {
  const fight = fightOf(play);
  if (!fight || fight.ending || !definitionOf(play).extensions['run-away']) return;
  if (checkUnheld(play, run.by) || checkUnbarred(play, run.by, 'running')) return;
  askUnlessUsual(play, {
    kind: 'free-run',
    picksFor: 'last-gasp',
    to: [run.by],
    text: LINES.askRun(run.secondWind),
    options: [{ id: 'run' }, { id: 'stay' }],
    fallback: ['stay'],
    seconds: play.settings.choiceSeconds,
    next: runAnswered(run),
  });
});

const rollLastGasp = step<Fallen>('last-gasp', (play, { victim, ...how }, { by }) => {
  const [sheet, fighter] = [play.sheet(victim), fighterOf(play, victim)];
  if (fighter) fighter.dying = null;
  if (fighter?.spent.includes('last-gasp')) {
    play.say(LINES.second(victim));
    const fight = fightOf(play);
    return sealFate(play, victim, how, { rolledForThem: fight !== null && isAbsent(fight, victim) });
  }
  fighter?.spent.push('last-gasp');
  const rolledForThem = by === null || (play.actor.kind === 'staff' && !isNpc(play, victim));
  if (rolledForThem) play.say(LINES.rolledFor(victim));
  const hasDebilities = Object.values(definitionOf(play).statuses).some(({ tag }) => tag === 'debility');
  const { tier } = rollFor(play, attempt(play, victim), hasDebilities ? LINES : { ...LINES, hit: LINES.rises });
  if (tier === 'miss') return sealFate(play, victim, how, { rolledForThem });
  sheet.hp = Math.max(1, sheet.hp);
  if (tier === 'hit')
    return play.push(takeStatus({ on: victim, tag: 'debility' }), offerRun({ by: victim, secondWind: true }));
  sheet.condition = 'helpless';
  letGo(play, victim);
  play.push(offerRun({ by: victim, secondWind: false }));
});

const askLastGasp = step<Fallen>('ask-last-gasp', (play, fallen) => {
  const { victim } = fallen;
  if (fighterOf(play, victim)?.spent.includes('last-gasp')) return play.push(rollLastGasp(fallen));
  play.say(LINES.dying(victim));
  const fight = fightOf(play);
  askUnlessUsual(play, {
    kind: 'last-gasp',
    // The death of someone who is absent needs staff, whatever they said beforehand.
    picksFor: fight && isAbsent(fight, victim) ? undefined : 'last-gasp',
    to: [victim],
    text: LINES.offer(oddsOf(play, attempt(play, victim))),
    options: [{ id: 'roll' }],
    seconds: play.settings.choiceSeconds,
    next: rollLastGasp(fallen),
  });
});

function fall(play: Play, victim: string, how: Fall): void {
  play.sheet(victim).hp = 0;
  breakRest(play, victim);
  const fighter = fighterOf(play, victim);
  if (fighter) Object.assign(fighter, { dying: how, clinging: null, hasMoved: true });
  play.push(askLastGasp({ victim, ...how }));
}

function atZero(play: Play, victim: string, how: Fall): void {
  const fighter = fighterOf(play, victim);

  if (!fighter || fighter.hasMoved) {
    fall(play, victim, how);
    return;
  }
  play.sheet(victim).hp = 1;
  fighter.clinging = how;
  play.say(LINES.clings(victim));
}

const gasp = {
  ...answerCommand({
    id: 'last-gasp',
    label: 'Last Gasp',
    kind: 'last-gasp',
    pick: 'roll',
    whyNot: () => refuse('not-dying', 'You are not dying. You are asked for Last Gasp when you reach 0 HP.'),
  }),
  odds: (view: View) => oddsOf(view, attempt(view, view.me)),
};

const TURN_LINES = phrases('turn', {
  clinging: 'You are hanging on by the skin of your teeth: make a move this turn, or you fall.',
  gaveUp: (character: string) => `${who(character)} made no move, and can hang on no longer.`,
});

export const lastGasp: Extension = {
  ...fates,
  commands: [gasp as Command<Combat>, ...fates.commands],
  before: 'recover',
  atZero,
  questions: [
    {
      move: 'last-gasp',
      name: 'Last Gasp',
      options: [
        { id: 'roll', label: 'Roll at once' },
        { id: 'stay', label: 'Stay', note: 'if you live' },
        { id: 'run', label: 'Run', note: 'if you live' },
      ],
    },
  ],
  turnStarts(play, { character, clinging }) {
    if (clinging && !pinnedBy(play, character)) play.tell(character, TURN_LINES.clinging);
  },
  turnEnds(play, { character, clinging }, passed) {
    if (!passed || !clinging || pinnedBy(play, character)) return;
    play.say(TURN_LINES.gaveUp(character));
    fall(play, character, clinging);
  },
  // Nobody is left dying.
  fightCutShort(play, fight) {
    for (const { character, dying } of everyone(fight))
      if (dying) play.push(rollLastGasp({ victim: character, ...dying }));
  },
};
