/** Reaching 0 HP: Skin of the Teeth for those who have not yet moved, and Last Gasp for the rest. */

import { answerCommand } from '../../../rules/core/answering.ts';
import { type MoveRoll, showOdds } from '../../../rules/core/move-roll.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';
import { refuse } from '../../../shared/refusal.ts';
import { type Fall, fighterOf, fightOf, isAbsent, isNpc } from '../fight/fight.ts';
import { type Play, step, type View } from '../game.ts';
import { checkUnheld } from '../resolving/allowed.ts';
import { takeDebility } from '../resolving/debilities.ts';
import { rollRunAway } from '../resolving/forced-rolls.ts';
import { letGo } from '../resolving/lasting.ts';
import { breakRest } from '../resolving/resting.ts';
import { type Attempt, gather, oddsOf, rollFor } from '../resolving/rolling.ts';
import { checkUnbarred } from '../resolving/traits.ts';
import { sealFate } from './fate.ts';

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
  ask: (roll: MoveRoll) => `You are at 0 HP. Roll Last Gasp: ${showOdds(roll)}.`,
  clings: (victim: string) => `Skin of the Teeth: ${who(victim)} has yet to make a move, and hangs on with 1 HP.`,
});

const attempt = (by: string): Attempt => ({ by, name: LINES.name, stat: 'con' });

const runAnswered = step<{ by: string; secondWind: boolean }>('free-run-answered', (play, run, { picks }) => {
  if (picks.includes('run')) play.push(rollRunAway(run));
  else play.say(LINES.stays(run.by));
});

const offerRun = step<{ by: string; secondWind: boolean }>('offer-free-run', (play, run) => {
  const fight = fightOf(play);
  if (!fight || fight.ending || checkUnheld(play, run.by) || checkUnbarred(play, run.by, 'running')) return;
  play.ask({
    kind: 'free-run',
    to: [run.by],
    text: LINES.askRun(run.secondWind),
    options: [{ id: 'run' }, { id: 'stay' }],
    fallback: ['stay'],
    seconds: play.settings.choiceSeconds,
    next: runAnswered(run),
  });
});

export const rollLastGasp = step<Fallen>('last-gasp', (play, { victim, ...how }, { by }) => {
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
  const { tier } = rollFor(play, attempt(victim), LINES);
  if (tier === 'miss') return sealFate(play, victim, how, { rolledForThem });
  sheet.hp = Math.max(1, sheet.hp);
  if (tier === 'hit') return play.push(takeDebility(victim), offerRun({ by: victim, secondWind: true }));
  sheet.condition = 'helpless';
  letGo(play, victim);
  play.push(offerRun({ by: victim, secondWind: false }));
});

const askLastGasp = step<Fallen>('ask-last-gasp', (play, fallen) => {
  const { victim } = fallen;
  if (fighterOf(play, victim)?.spent.includes('last-gasp')) return play.push(rollLastGasp(fallen));
  play.say(LINES.dying(victim));
  play.ask({
    kind: 'last-gasp',
    to: [victim],
    text: LINES.ask(gather(play, attempt(victim))),
    options: [{ id: 'roll' }],
    seconds: play.settings.choiceSeconds,
    next: rollLastGasp(fallen),
  });
});

export function fall(play: Play, victim: string, how: Fall): void {
  play.sheet(victim).hp = 0;
  breakRest(play, victim);
  const fighter = fighterOf(play, victim);
  if (fighter) Object.assign(fighter, { dying: how, clinging: null, hasMoved: true });
  play.push(askLastGasp({ victim, ...how }));
}

export function dropToZero(play: Play, victim: string, how: Fall): void {
  const fighter = fighterOf(play, victim);
  const { condition } = play.sheet(victim);
  if (fighter?.dying || fighter?.out || condition === 'dead' || condition === 'unconscious') return;
  if (!fighter || fighter.hasMoved) {
    fall(play, victim, how);
    return;
  }
  play.sheet(victim).hp = 1;
  fighter.clinging = how;
  play.say(LINES.clings(victim));
}

export const lastGasp = {
  ...answerCommand({
    id: 'last-gasp',
    label: 'Last Gasp',
    kind: 'last-gasp',
    pick: 'roll',
    whyNot: () => refuse('not-dying', 'You are not dying. You are asked for Last Gasp when you reach 0 HP.'),
  }),
  odds: (view: View) => oddsOf(view, attempt(view.me)),
};
