/** A roll to leave the fight. A 7-9 puts the runner out of melee reach, and gives +1 to their next try. */

import { optionsIn } from '../../../rules/combat/chat/standing-questions.ts';
import type { Outcome } from '../../../rules/combat/definition/move.ts';
import { checkSentPicks, picksField, resolve } from '../../../rules/combat/moves/choosing.ts';
import { declare, sureHit } from '../../../rules/combat/moves/playing.ts';
import { type Attempt, oddsOf, rollFor } from '../../../rules/combat/moves/rolling.ts';
import {
  checkConscious,
  checkTurn,
  checkUnheld,
  checkUnoccupied,
  justFought,
  spendStandard,
} from '../../../rules/combat/state/allowed.ts';
import { fighterOf, fightOf } from '../../../rules/combat/state/fight.ts';
import { command, type Extension, statFor, step, type View } from '../../../rules/combat/state/game.ts';
import { ESCAPE_MS, getAway } from '../../../rules/combat/state/leaving.ts';
import { checkUnbarred } from '../../../rules/combat/state/traits.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { duration } from '../../../rules/core/text.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { debilityOptions } from '../basics/stats.ts';

export interface Run {
  by: string;
  /** From a 10+ on Last Gasp. */
  secondWind?: boolean;
  picks?: string[] | undefined;
}

const NAME = 'Run Away';
const UNENGAGED_EVERY_MS = 15 * 60_000;

export const FAILURE: Outcome = {
  text: '',
  effects: [],
  pick: 1,
  ask: 'what does the failure cost you?',
  options: [
    ...debilityOptions('self'),
    { id: 'drop-weapon', label: 'Drop weapon', effects: [{ type: 'drop-weapon', to: 'self' }] },
    { id: 'drop-shield', label: 'Drop shield', effects: [{ type: 'drop-shield', to: 'self' }] },
  ],
};

const LINES = phrases('run-away', {
  name: NAME,
  unengaged: 'not engaged',
  secondWind: 'Last Gasp',
  headStart: 'head start',

  hit: 'They escape!',
  partial: (inFight: boolean) =>
    `Not away yet, but only ranged attacks reach them ${inFight ? 'until their next turn' : 'for two minutes'}.`,
  miss: 'They fail to get away.',
});

function attempt(view: View, { by, secondWind }: Run): Attempt {
  const extra = [
    { name: LINES.unengaged, value: fightOf(view) || justFought(view, view.sheet(by)) ? 0 : 2 },
    { name: LINES.secondWind, value: secondWind ? 2 : 0 },
    { name: LINES.headStart, value: view.sheet(by).headStart },
  ];
  return { by, name: LINES.name, stat: statFor(view, 'run-away'), extra };
}

export const rollRunAway = step<Run>('run-away', (play, run) => {
  const { by } = run;
  const sure = sureHit(play, by, true);
  if (sure) {
    play.say(sure);
    return getAway(play, by);
  }
  const [sheet, fighter] = [play.sheet(by), fighterOf(play, by)];
  const { tier } = rollFor(play, attempt(play, run), {
    hit: LINES.hit,
    partial: LINES.partial(fighter !== undefined),
    miss: LINES.miss,
  });
  if (tier === 'hit') return getAway(play, by);
  if (tier === 'partial') {
    sheet.headStart += 1;
    if (fighter) fighter.outOfReach = true;
    else sheet.outOfReachUntil = play.now + ESCAPE_MS;
    return;
  }
  resolve(play, { by, target: by, name: LINES.name, picks: run.picks }, FAILURE);
});

/** Each success gives two safe minutes, so with no limit a character could never be attacked. */
function checkNotTooSoon(view: View): Refusal | undefined {
  const seconds = ((view.sheet(view.me).ranAt ?? -Infinity) + UNENGAGED_EVERY_MS - view.now) / 1000;
  if (seconds <= 0) return undefined;
  return refuse('too-soon', `Outside a fight you can Run Away once in 15 minutes. Wait ${duration(seconds)}.`);
}

const runCommand = command({
  id: 'run-away',
  label: NAME,
  menu: '',
  aliases: ['run', 'flee'],
  fields: { picks: picksField },
  check: (view, { picks }) =>
    checkSentPicks(FAILURE.options, picks) ??
    (fightOf(view) ? checkTurn(view) : (checkUnoccupied(view) ?? checkNotTooSoon(view))) ??
    checkConscious(view) ??
    checkUnheld(view) ??
    checkUnbarred(view, view.me, 'running'),
  odds: (view) =>
    sureHit(view, view.me, true) ? 'No roll: you are sure to escape' : oddsOf(view, attempt(view, { by: view.me })),
  play(play, { picks }) {
    const by = play.me;
    spendStandard(play, { running: true });
    if (!fightOf(play)) play.sheet(by).ranAt = play.now;
    declare(play, { id: 'run-away', name: LINES.name, by, kind: 'standard', flees: true }, rollRunAway({ by, picks }));
  },
});

export const runAway: Extension = {
  commands: [runCommand],
  turnButton: runCommand.id,
  questions: [{ move: 'run-away', name: NAME, options: optionsIn(FAILURE.options) }],
};
