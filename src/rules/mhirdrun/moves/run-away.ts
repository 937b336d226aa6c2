import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { duration, who } from '../../core/text.ts';
import { takeOut } from '../fight/ending.ts';
import { fighterOf, fightOf } from '../fight/fight.ts';
import { command, type Play, step, type View } from '../game.ts';
import { checkConscious, checkTurn, checkUnheld, checkUnoccupied, spendStandard } from '../resolving/allowed.ts';
import { declare } from '../resolving/interrupting.ts';
import { debilityOptions, resolve } from '../resolving/outcome.ts';
import { type Attempt, oddsOf, rollFor } from '../resolving/rolling.ts';

const NAME = 'Run Away';
const ESCAPE_MS = 2 * 60_000;
const UNENGAGED_EVERY_MS = 15 * 60_000;

interface Run {
  by: string;
  /** From a 10+ on Last Gasp. */
  secondWind?: boolean;
}

function attempt(view: View, { by, secondWind }: Run): Attempt {
  const extra = [
    { name: 'not engaged', value: fightOf(view) ? 0 : 2 },
    { name: 'Last Gasp', value: secondWind ? 2 : 0 },
    { name: 'head start', value: view.sheet(by).headStart },
  ];
  return { by, name: NAME, stat: null, extra };
}

const runsFree = (view: View, by: string): boolean =>
  fightOf(view)?.turn?.of === by && fighterOf(view, by)?.freeRun === true;

function getAway(play: Play, by: string): void {
  const [sheet, fighter] = [play.sheet(by), fighterOf(play, by)];
  Object.assign(sheet, { headStart: 0, escapingUntil: play.now + ESCAPE_MS });
  play.tell(by, 'Nobody can attack you for two minutes. Leave the zone, or you can be attacked again.');
  if (!fighter) return;
  sheet.fled = { at: play.now, spent: [...fighter.spent] };
  takeOut(play, fighter, 'fled');
}

export const rollRunAway = step<Run>('run-away', (play, run) => {
  const { by } = run;
  if (runsFree(play, by)) {
    play.say(`${who(by)} runs from odds of more than 2 to 1, and escapes without a roll.`);
    return getAway(play, by);
  }
  const [sheet, fighter] = [play.sheet(by), fighterOf(play, by)];
  const until = fighter ? 'until their next turn' : 'for two minutes';
  const { tier } = rollFor(play, attempt(play, run), {
    hit: 'They escape!',
    partial: `Not away yet, but only ranged attacks reach them ${until}.`,
    miss: 'They fail to get away.',
  });
  if (tier === 'hit') return getAway(play, by);
  if (tier === 'partial') {
    sheet.headStart += 1;
    if (fighter) fighter.outOfReach = true;
    else sheet.outOfReachUntil = play.now + ESCAPE_MS;
    return;
  }
  resolve(
    play,
    { by, target: by, name: NAME },
    {
      question: 'what does the failure cost you?',
      pick: 1,
      options: [
        ...debilityOptions(play, by, 'self'),
        { id: 'drop-weapon', label: 'Drop weapon', effects: [{ type: 'drop-weapon', to: 'self' }] },
        { id: 'drop-shield', label: 'Drop shield', effects: [{ type: 'drop-shield', to: 'self' }] },
      ],
    },
  );
});

/** Rolled at will, it would keep a character out of every fight for good. */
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
    checkUnheld(view),
  odds: (view) =>
    runsFree(view, view.me) ? 'No roll: you are sure to escape' : oddsOf(view, attempt(view, { by: view.me })),
  play(play) {
    const by = play.me;
    spendStandard(play, { running: true });
    if (!fightOf(play)) play.sheet(by).ranAt = play.now;
    declare(play, { id: 'run-away', name: NAME, by, kind: 'standard' }, rollRunAway({ by }));
  },
});
