/** The moves that a game rolls for people as a fight ends, such as a wound. */

import type { AFTERWARDS } from '../definition/fight.ts';
import { meets } from '../state/conditions.ts';
import { everyone, type Fighter, isPresent, type Side } from '../state/fight.ts';
import { definitionOf, type Extension } from '../state/game.ts';
import { rollTheMove } from './playing.ts';

const IS: Record<keyof typeof AFTERWARDS, (fighter: Fighter, winners: Side | undefined) => boolean> = {
  fallen: ({ out }) => out === 'fallen',
  losers: ({ side }, winners) => winners !== undefined && side !== winners,
  winners: ({ side }, winners) => side === winners,
  everyone: () => true,
};

/** Those who got away, or were let go, may by now be in another fight. */
export const afterwards: Extension = {
  fightEnds(play, fight, winners) {
    if (fight.bout) return;
    const { moves, fight: rules } = definitionOf(play);
    const rolls = rules.afterwards.flatMap(({ move: id, for: whom, if: conditions }) =>
      everyone(fight).flatMap((fighter) => {
        const [by, move] = [fighter.character, moves[id]];
        const isThere = isPresent(fighter) && play.exists(by) && play.sheet(by).condition !== 'dead';
        const isDue = isThere && IS[whom](fighter, winners) && meets(play, conditions, { self: by });
        return move && isDue ? rollTheMove({ by, target: by, id, move }) : [];
      }),
    );
    play.push(...rolls);
  },
};
