/** Whose turn it is, and for how long. */
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { duration, listed, who } from '../../core/text.ts';
import { command, type Play, step, type View } from '../game.ts';
import { fall } from '../moves/last-gasp.ts';
import { offerRetake } from '../moves/saving-throw.ts';
import { finishSwitch } from '../moves/switch-it-up.ts';
import { checkTurn } from '../resolving/allowed.ts';
import { heldBy } from '../resolving/lasting.ts';
import { everyone, type Fight, type Fighter, fighterOf, fightOf, idsOf, isOverwhelming, standing } from './fight.ts';

const WARNING_SECONDS = 120;

function passTurn(play: Play, line: (name: string) => string): void {
  const turn = fightOf(play)?.turn;
  if (turn?.stage !== 'open') return;
  turn.stage = 'passed';
  play.stopClock('turn', 'warning');
  play.say(line(who(turn.of)));
}

export const skipTurn = (play: Play): void => passTurn(play, (name) => `${name}'s turn is skipped.`);

const turnTimedOut = step('turn-timed-out', (play) => passTurn(play, (name) => `${name}'s time is up: they pass.`));

const warn = step('warn-of-timeout', (play) => {
  const turn = fightOf(play)?.turn;
  const seconds = ((play.scene.clocks.turn?.at ?? 0) - play.now) / 1000;
  if (!turn || seconds <= 0) return;
  const more = turn.extended ? '' : ' Press Still writing for more time.';
  play.tell(turn.of, `Your turn passes in ${duration(seconds)}.${more}`);
});

function startWarning(play: Play, secondsLeft: number): void {
  const notice = Math.min(WARNING_SECONDS, play.settings.turnSeconds / 4);
  play.startClock('warning', secondsLeft - notice, warn());
}

/** What lasted "until your next turn". */
export function expire(play: Play, fight: Fight, fighter: Fighter): void {
  if (fighter.brieflyVulnerable) play.sheet(fighter.character).vulnerable = false;
  fighter.brieflyVulnerable = false;
  fighter.outOfReach = false;
  finishSwitch(play, fighter);
  for (const other of idsOf(standing(fight)).filter((id) => play.exists(id))) {
    const sheet = play.sheet(other);
    sheet.bonuses = sheet.bonuses.filter(({ against }) => against !== fighter.character);
  }
}

/** Turns go by who has had one this round, not by position, so no change of order gives or takes one. */
function nextTurn(play: Play, fight: Fight): void {
  const left = fight.order.flatMap((id) => fighterOf(play, id) ?? []).filter(({ out }) => !out);
  if (left.every(({ turnRound }) => turnRound >= fight.round)) fight.round += 1;
  const fighter = left.find(({ turnRound }) => turnRound < fight.round);
  if (!fighter) return;
  const { character } = fighter;
  const retakes = play.sheet(character).lasting.flatMap(({ name, save }) => (save?.retake ? [name] : []));
  fight.turn = { of: character, stage: 'open', extended: false, retakes };
  fight.interrupted = false;
  play.newMoment();
  play.say(`Round ${fight.round}: it is ${who(character)}'s turn.`);
  expire(play, fight, fighter);
  if (fighter.clinging && !heldBy(play, character)) {
    play.tell(character, 'You are hanging on by the skin of your teeth: make a move this turn, or you fall.');
  }
  play.openMenu(character);
  play.stopClock('turn', 'warning');
  if (play.settings.turnSeconds === 0) return;
  play.startClock('turn', play.settings.turnSeconds, turnTimedOut());
  startWarning(play, play.settings.turnSeconds);
}

export function beginFight(play: Play, fight: Fight): void {
  fight.phase = 'running';
  play.stopClock('gathering');
  const [attackers, defenders] = [everyone(fight, 'attackers'), everyone(fight, 'defenders')];
  const names = (fighters: Fighter[]): string => listed(idsOf(fighters).map(who));
  play.say(`The fight is on: ${names(attackers)} against ${names(defenders)}.`);
  if (!fight.hasRun && isOverwhelming(fight)) {
    for (const defender of defenders) defender.freeRun = true;
    play.say('It is more than 2 to 1: on their first turn, each defender may Run Away without dice.');
  }
  fight.hasRun = true;
}

/** Takes the turn as far as it goes without a player: to a fall, to a retaken save, or on to the next fighter. */
export function advanceTurn(play: Play, fight: Fight): void {
  const { turn } = fight;
  const fighter = turn && fighterOf(play, turn.of);
  if (turn && fighter && !fighter.out) {
    if (turn.stage === 'open') return;
    const gaveUp = turn.stage === 'passed' && !heldBy(play, turn.of) ? fighter.clinging : null;
    turn.stage = 'closing';
    if (gaveUp) {
      play.say(`${who(turn.of)} made no move, and can hang on no longer.`);
      fall(play, turn.of, gaveUp);
      return;
    }
    const name = turn.retakes.shift();
    if (name !== undefined) {
      play.push(offerRetake({ victim: turn.of, name }));
      return;
    }
  }
  if (fighter) Object.assign(fighter, { turnRound: fight.round, freeRun: false });
  nextTurn(play, fight);
}

export const pass = command({
  id: 'pass',
  label: 'Pass',
  menu: '',
  check: checkTurn,
  play: (play) => passTurn(play, (name) => `${name} passes.`),
});

function checkExtension(view: View): Refusal | undefined {
  if (!view.scene.clocks.turn) return refuse('no-clock', 'Turns have no time limit here. Take your time.');
  const again = refuse('already-extended', 'You have had your extra time this turn.');
  return fightOf(view)?.turn?.extended ? again : undefined;
}

export const stillWriting = command({
  id: 'still-writing',
  label: 'Still writing',
  menu: '',
  undo: 'part',
  check: (view) => checkTurn(view) ?? checkExtension(view),
  play(play) {
    const [turn, clock] = [fightOf(play)?.turn, play.scene.clocks.turn];
    if (!turn || !clock?.at || !clock.seconds) return;
    turn.extended = true;
    clock.at += (clock.seconds / 2) * 1000;
    startWarning(play, (clock.at - play.after(0)) / 1000);
    play.say(`${who(play.me)} is still writing, and has ${duration(clock.seconds / 2)} more.`);
  },
});
