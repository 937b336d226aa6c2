/** What the fighters can do if all who are there agree. A vote lapses when someone makes a Standard Move. */

import { pauseClocks } from '../../../rules/core/clocks.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { listed, who } from '../../../rules/core/text.ts';
import { refuse } from '../../../shared/refusal.ts';
import { command, type Play, type View } from '../game.ts';
import { checkFighting } from '../resolving/allowed.ts';
import {
  everyone,
  type Fight,
  type Fighter,
  fighterOf,
  fightOf,
  idsOf,
  isAbsent,
  isNpc,
  SIDES,
  standing,
} from './fight.ts';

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

/** An NPC has a say in a truce, but not in a pause. */
const votersOn = (view: View, fight: Fight, wish: Wish): Fighter[] =>
  standing(fight).filter(({ character }) => wish === 'wantsEnd' || !isNpc(view, character));

/** Whose yes is still needed: all who are there, and on a side where all are absent, theirs until one has given it. */
function awaited(view: View, fight: Fight, wish: Wish): Fighter[] {
  return SIDES.flatMap((side) => {
    const voters = votersOn(view, fight, wish).filter((voter) => voter.side === side);
    const silent = voters.filter((voter) => !voter[wish]);
    const here = silent.filter(({ character }) => !isAbsent(fight, character));
    return here.length === 0 && silent.length === voters.length ? silent : here;
  });
}

export const isAgreed = (view: View, fight: Fight, wish: Wish): boolean =>
  standing(fight).some((fighter) => fighter[wish]) && awaited(view, fight, wish).length === 0;

function vote(play: Play, fight: Fight, wish: Wish): void {
  const seconded = votersOn(play, fight, wish).some((voter) => voter[wish]);
  const fighter = fighterOf(play, play.me);
  if (fighter) fighter[wish] = true;
  play.say(LINES.cast(play.me, wish, seconded, idsOf(awaited(play, fight, wish))));
}

export function pauseIfAgreed(play: Play, fight: Fight): void {
  if (!isAgreed(play, fight, 'wantsPause')) return;
  for (const fighter of everyone(fight)) fighter.wantsPause = false;
  if (!play.scene.pause) pauseClocks(play, 'players');
}

/** No Undo takes back a vote to pause, so none brings back one that has been spent. */
export function keepPauseVotes({ scene }: Play, before: Fight): void {
  for (const fighter of scene.state ? everyone(scene.state) : [])
    fighter.wantsPause = before.fighters[fighter.character]?.wantsPause ?? false;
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
    vote(play, fight, 'wantsPause');
    pauseIfAgreed(play, fight);
  },
});

export const agreeEnd = command({
  id: 'agree-end',
  label: 'Truce',
  menu: 'More',
  check: (view) => checkFighting(view) ?? (fighterOf(view, view.me)?.wantsEnd ? VOTED : undefined),
  play(play) {
    const fight = fightOf(play);
    if (fight) vote(play, fight, 'wantsEnd');
  },
});
