import { phrases } from '../../../rules/core/phrase.ts';
import { duration, who } from '../../../rules/core/text.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { justFought } from '../character/sheet-rules.ts';
import { fighterOf, fightOf } from '../fight/fight.ts';
import { takeOut } from '../fight/leaving.ts';
import { command, defineStep, type Play, type View } from '../game.ts';
import { checkConscious, checkTurn, checkUnheld, checkUnoccupied, spendStandard } from '../resolving/allowed.ts';
import { debilityOptions } from '../resolving/debilities.ts';
import { type Run, rollRunAway } from '../resolving/forced-rolls.ts';
import { declare } from '../resolving/interrupting.ts';
import { choice, resolve } from '../resolving/outcome.ts';
import { type Attempt, oddsOf, rollFor } from '../resolving/rolling.ts';
import { checkUnbarred } from '../resolving/traits.ts';

const NAME = 'Run Away';
const ESCAPE_MS = 2 * 60_000;
const UNENGAGED_EVERY_MS = 15 * 60_000;

const COST = choice('run-away', {
  question: 'what does the failure cost you?',
  options: [
    ...debilityOptions('self'),
    { id: 'drop-weapon', label: 'Drop weapon', effects: [{ type: 'drop-weapon', to: 'self' }] },
    { id: 'drop-shield', label: 'Drop shield', effects: [{ type: 'drop-shield', to: 'self' }] },
  ],
});

const LINES = phrases('run-away', {
  name: NAME,
  unengaged: 'not engaged',
  secondWind: 'Last Gasp',
  headStart: 'head start',
  safe: 'Nobody can attack you for two minutes. Leave the zone, or you can be attacked again.',
  free: (by: string) => `${who(by)} runs from odds of more than 2 to 1, and escapes without a roll.`,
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
  return { by, name: LINES.name, stat: null, extra };
}

const runsFree = (view: View, by: string): boolean =>
  fightOf(view)?.turn?.of === by && fighterOf(view, by)?.freeRun === true;

function getAway(play: Play, by: string): void {
  const [sheet, fighter] = [play.sheet(by), fighterOf(play, by)];
  Object.assign(sheet, { headStart: 0, escapingUntil: play.now + ESCAPE_MS });
  play.tell(by, LINES.safe);
  if (!fighter) return;
  sheet.fled = { at: play.now, spent: [...fighter.spent] };
  takeOut(play, fighter, 'fled');
}

defineStep(rollRunAway, (play, run) => {
  const { by } = run;
  if (runsFree(play, by)) {
    play.say(LINES.free(by));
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
  resolve(play, { by, target: by, name: LINES.name }, { choice: COST, pick: 1 });
});

/** Each success gives two safe minutes, so with no limit a character could never be attacked. */
function checkNotTooSoon(view: View): Refusal | undefined {
  const seconds = ((view.sheet(view.me).ranAt ?? -Infinity) + UNENGAGED_EVERY_MS - view.now) / 1000;
  if (seconds <= 0) return undefined;
  return refuse('too-soon', `Outside a fight you can Run Away once in 15 minutes. Wait ${duration(seconds)}.`);
}

export const runAway = command({
  id: 'run-away',
  label: NAME,
  menu: '',
  aliases: ['run', 'flee'],
  check: (view) =>
    (fightOf(view) ? checkTurn(view) : (checkUnoccupied(view) ?? checkNotTooSoon(view))) ??
    checkConscious(view) ??
    checkUnheld(view) ??
    checkUnbarred(view, view.me, 'running'),
  odds: (view) =>
    runsFree(view, view.me) ? 'No roll: you are sure to escape' : oddsOf(view, attempt(view, { by: view.me })),
  play(play) {
    const by = play.me;
    spendStandard(play, { running: true });
    if (!fightOf(play)) play.sheet(by).ranAt = play.now;
    declare(play, { id: 'run-away', name: LINES.name, by, kind: 'standard' }, rollRunAway({ by }));
  },
});
