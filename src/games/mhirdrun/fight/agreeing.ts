/** What the fighters can do if all of them agree. A vote lapses when someone makes a Standard Move. */

import { pauseClocks } from '../../../rules/core/clocks.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { listed, who } from '../../../rules/core/text.ts';
import { refuse } from '../../../shared/refusal.ts';
import { command, type Play } from '../game.ts';
import { checkFighting } from '../resolving/allowed.ts';
import { everyone, type Fighter, fighterOf, fightOf, idsOf, isNpc, standing } from './fight.ts';

const VOTED = refuse('already-agreed', 'You have asked for that already. The others must agree.');

const WISHES = {
  wantsPause: { what: 'pause the clocks', button: 'Pause clocks' },
  wantsEnd: { what: 'end the fight', button: 'Truce' },
};
type Wish = keyof typeof WISHES;

const LINES = phrases('vote', {
  cast(by: string, wish: Wish, seconded: boolean, waiting: string[]) {
    const { what, button } = WISHES[wish];
    const others = waiting.length > 0 ? ` ${listed(waiting.map(who))} can agree with More > ${button}.` : '';
    return `${who(by)} ${seconded ? 'agrees' : 'asks'} to ${what}.${others}`;
  },
});

/** True once nobody is left to agree. */
function vote(play: Play, wish: Wish, voters: Fighter[]): boolean {
  const seconded = voters.some((voter) => voter[wish]);
  const fighter = fighterOf(play, play.me);
  if (fighter) fighter[wish] = true;
  const waiting = idsOf(voters.filter((voter) => !voter[wish]));
  play.say(LINES.cast(play.me, wish, seconded, waiting));
  return waiting.length === 0;
}

export const agreePause = command({
  id: 'agree-pause',
  label: 'Pause clocks',
  menu: 'More',
  undo: 'never',
  check(view) {
    if (view.scene.pause) return refuse('paused', 'The clocks are paused already.');
    return checkFighting(view) ?? (fighterOf(view, view.me)?.wantsPause ? VOTED : undefined);
  },
  play(play) {
    const fight = fightOf(play);
    if (!fight) return;
    const players = standing(fight).filter(({ character }) => !isNpc(play, character));
    if (!vote(play, 'wantsPause', players)) return;
    for (const fighter of everyone(fight)) fighter.wantsPause = false;
    pauseClocks(play, 'players');
  },
});

export const agreeEnd = command({
  id: 'agree-end',
  label: 'Truce',
  menu: 'More',
  check: (view) => checkFighting(view) ?? (fighterOf(view, view.me)?.wantsEnd ? VOTED : undefined),
  play(play) {
    const fight = fightOf(play);
    if (fight) vote(play, 'wantsEnd', standing(fight));
  },
});
