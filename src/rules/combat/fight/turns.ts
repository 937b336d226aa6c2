/** Whose turn it is, and for how long. */

import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { type Phrase, phrases } from '../../core/phrase.ts';
import { midMove } from '../../core/scene.ts';
import { duration, listed, who } from '../../core/text.ts';
import { checkTurn } from '../state/allowed.ts';
import {
  everyone,
  type Fight,
  type Fighter,
  fighterOf,
  fightOf,
  idsOf,
  isHurried,
  standing,
  type Turn,
} from '../state/fight.ts';
import { command, type Extension, fromExtensions, type Play, step, type View } from '../state/game.ts';
import { expire } from '../state/leaving.ts';
import { type Status, statusesOn } from '../state/sheet.ts';
import { endExpired, endOn, endStatuses, letGo } from '../state/statuses.ts';

const WARNING_SECONDS = 120;

function passTurn(play: Play, line: (character: string) => Phrase): void {
  const turn = fightOf(play)?.turn;
  if (turn?.stage !== 'open') return;
  turn.stage = 'passed';
  play.stopClock('turn', 'warning', 'absent');
  play.say(line(turn.of));
}

const LINES = phrases('turn', {
  skipped: (character: string) => `${who(character)}'s turn is skipped.`,
  timeUp: (character: string) => `${who(character)}'s time is up: they pass.`,
  absent: (character: string) => `${who(character)} is absent, and passes.`,
  passes: (character: string) => `${who(character)} passes.`,
  warning: (seconds: number, extended: boolean) =>
    `Your turn passes in ${duration(seconds)}.${extended ? '' : ' Press Still writing for more time.'}`,
  starts: (round: number, character: string) => `Round ${round}: it is ${who(character)}'s turn.`,

  first: (attackers: string[], defenders: string[]) =>
    `The fight is on: ${listed(attackers.map(who))} against ${listed(defenders.map(who))}.`,

  extended: (by: string, seconds: number) => `${who(by)} is still writing, and has ${duration(seconds)} more.`,
});

export const skipTurn = (play: Play): void => passTurn(play, LINES.skipped);

const turnTimedOut = step('turn-timed-out', (play) => passTurn(play, LINES.timeUp));

const warn = step('warn-of-timeout', (play) => {
  const turn = fightOf(play)?.turn;
  const seconds = ((play.scene.clocks.turn?.at ?? 0) - play.now) / 1000;
  if (!turn || seconds <= 0) return;
  play.tell(turn.of, LINES.warning(seconds, turn.extended));
});

function startWarning(play: Play, secondsLeft: number): void {
  const notice = Math.min(WARNING_SECONDS, play.settings.turnSeconds / 4);
  play.startClock('warning', secondsLeft - notice, warn());
}

const waitedEnough = step('absent-timed-out', (play) => {
  const turn = fightOf(play)?.turn;
  if (turn?.stage !== 'open') return;
  passTurn(play, LINES.absent);
  // Their victim could do nothing but pass or yield until they were back.
  letGo(play, turn.of);
});

/** The turn's own clock runs on, so that a return gives back all the time that is left of it. */
function waitForAbsent(play: Play, { turn, absent }: Fight): void {
  const absence = turn && absent[turn.of];
  if (!turn || !absence || !isHurried(play, turn.of)) {
    play.stopClock('absent');
    return;
  }
  if (play.scene.clocks.absent) return;
  const from = Math.max(turn.startedAt ?? play.now, absence.since);
  const seconds = absence.waited ? 0 : (from - play.now) / 1000 + play.settings.absentSeconds;
  if (seconds > 0) play.startClock('absent', seconds, waitedEnough());
  else play.push(waitedEnough());
}

/** Stops the turn's clocks before someone else's command, since that may raise a question that holds the turn up. */
export function holdUpTurn(play: Play): void {
  const turn = fightOf(play)?.turn;
  if (turn?.stage !== 'open' || !play.me || turn.of === play.me || midMove(play.scene)) return;
  const left = (name: string): [string, number][] => {
    const at = play.scene.clocks[name]?.at;
    return at ? [[name, at - play.after(0)]] : [];
  };
  turn.heldUp = Object.fromEntries([...left('turn'), ...left('warning')]);
  for (const name in turn.heldUp) Object.assign(play.scene.clocks[name] ?? {}, { at: null });
}

function resumeTurn(play: Play, turn: Turn): void {
  for (const [name, left] of Object.entries(turn.heldUp ?? {}))
    Object.assign(play.scene.clocks[name] ?? {}, { at: play.after(0) + left });
  delete turn.heldUp;
}

/** Turns go by who has had one this round, not by position, so no change of order gives or takes one. */
function nextTurn(play: Play, fight: Fight): void {
  const left = fight.order
    .map((id) => fighterOf(play, id))
    .filter((one): one is Fighter => one !== undefined && !one.out);
  if (left.every(({ turnRound }) => turnRound >= fight.round)) fight.round += 1;
  const fighter = left.find(({ turnRound }) => turnRound < fight.round);
  if (!fighter) return;
  const { character } = fighter;
  const retakes = statusesOn(play.sheet(character)).flatMap(({ name, save }) => (save?.retake ? [name] : []));
  fight.turn = { of: character, stage: 'open', extended: false, retakes, startedAt: play.now };
  fight.interrupted = false;
  play.newMoment();
  play.say(LINES.starts(fight.round, character));
  if (fighter.turnCutShort) delete fighter.turnCutShort;
  else {
    expire(play, fight, fighter);
    for (const turnStarts of fromExtensions(play, 'turnStarts')) turnStarts(play, fighter);
  }
  play.openMenu(character);
  play.stopClock('turn', 'warning', 'absent');
  waitForAbsent(play, fight);
  if (play.settings.turnSeconds === 0) return;
  play.startClock('turn', play.settings.turnSeconds, turnTimedOut());
  startWarning(play, play.settings.turnSeconds);
}

export function beginFight(play: Play, fight: Fight): void {
  fight.phase = 'running';
  play.stopClock('gathering');
  const [attackers, defenders] = [everyone(fight, 'attackers'), everyone(fight, 'defenders')];
  play.say(LINES.first(idsOf(attackers), idsOf(defenders)));
  if (!fight.hasRun) for (const fightStarts of fromExtensions(play, 'fightStarts')) fightStarts(play, fight);
  fight.hasRun = true;
}

/** Takes the turn as far as it goes without a player. */
export function advanceTurn(play: Play, fight: Fight): void {
  const { turn } = fight;
  const fighter = turn && fighterOf(play, turn.of);
  if (turn && fighter && !fighter.out) {
    resumeTurn(play, turn);
    if (turn.stage === 'open') {
      waitForAbsent(play, fight);
      return;
    }
    const absence = fight.absent[turn.of];
    if (absence && turn.stage === 'passed') absence.waited = true;
    if (turn.stage !== 'closing')
      for (const turnEnds of fromExtensions(play, 'turnEnds')) turnEnds(play, fighter, turn.stage === 'passed');
    turn.stage = 'closing';
    for (const turnCloses of fromExtensions(play, 'turnCloses')) if (!midMove(play.scene)) turnCloses(play, turn);
    if (midMove(play.scene)) return;
  }
  if (fighter) Object.assign(fighter, { turnRound: fight.round, freeRun: false });
  nextTurn(play, fight);
}

export const pass = command({
  id: 'pass',
  label: 'Pass',
  menu: '',
  aliases: ['end turn'],
  check: checkTurn,
  play: (play) => passTurn(play, LINES.passes),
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
    play.say(LINES.extended(play.me, clock.seconds / 2));
  },
});

const isOut = ({ rounds }: Status): boolean => rounds === 0;

const runOut = step<string>('run-out', (play, on) => endStatuses(play, on, isOut));

/** Rounds are counted down as a turn starts and run out at its end, so a status always covers whole turns. */
export const countingRounds: Extension = {
  turnStarts(play, { character }) {
    for (const one of standing(fightOf(play) as Fight)) endExpired(play, one.character);
    endOn(play, character, 'turn-starts');
    for (const status of statusesOn(play.sheet(character))) if (status.rounds) status.rounds -= 1;
  },
  turnEnds(play, { character }) {
    if (statusesOn(play.sheet(character)).some(isOut)) play.push(runOut(character));
  },
};
