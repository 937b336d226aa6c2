/** Ending a fight against a side that can no longer fight, but will not yield. */

import { refuse } from '../../../shared/refusal.ts';
import { phrases } from '../../core/phrase.ts';
import { listed, who } from '../../core/text.ts';
import { checkStandard, spendStandard } from '../state/allowed.ts';
import { type Fighter, fighterOf, fightOf, idsOf, otherSide, standing } from '../state/fight.ts';
import { command, type Extension, type View } from '../state/game.ts';
import { takeOut } from '../state/leaving.ts';
import { checkEnemy, checkMelee, checkReach } from '../state/targets.ts';
import { checkUnbarred } from '../state/traits.ts';

const LINES = phrases('subdue', {
  done: (by: string, helpless: string[]) =>
    `${who(by)} subdues ${listed(helpless.map(who))}: out of the fight, and helpless until rested.`,
});

export const isHelpless = (view: View, { character }: Fighter): boolean =>
  view.sheet(character).condition === 'helpless';

function enemiesLeft(view: View): Fighter[] {
  const [fight, me] = [fightOf(view), fighterOf(view, view.me)];
  return fight && me ? standing(fight, otherSide(me.side)) : [];
}

const checkStriking = (view: View, { character }: Fighter) =>
  checkEnemy(view, character) ?? checkMelee(view, character) ?? checkReach(view, character);

export const subdue = command({
  id: 'subdue',
  label: 'Subdue',
  menu: '',
  help: 'When every enemy left is helpless and has had a turn to flee, puts them out of the fight with no roll. It takes your turn.',
  check(view) {
    const refusal = checkStandard(view) ?? checkUnbarred(view, view.me, 'attacks');
    if (refusal) return refusal;
    const enemies = enemiesLeft(view);
    const able = enemies.find((one) => !isHelpless(view, one));
    if (able) return refuse('not-helpless', `${who(able.character)} can still fight. Only a helpless side is subdued.`);
    const owed = enemies.find(({ hadTurnToFlee }) => !hadTurnToFlee);
    if (owed) return refuse('not-yet', `${who(owed.character)} has yet to have a turn to flee.`);
    const barred = enemies.map((one) => checkStriking(view, one));
    return barred.every(Boolean) ? barred[0] : undefined;
  },
  play(play) {
    const subdued = enemiesLeft(play).filter((one) => !checkStriking(play, one));
    spendStandard(play);
    play.say(LINES.done(play.me, idsOf(subdued)));
    for (const fighter of subdued) {
      play.sheet(fighter.character).restingSince = null;
      takeOut(play, fighter, 'yielded');
    }
  },
});

export const subduing: Extension = {
  commands: [subdue],
  before: 'let-go',
  turnStarts(play, fighter) {
    if (isHelpless(play, fighter)) fighter.hadTurnToFlee = true;
    else delete fighter.hadTurnToFlee;
  },
};
