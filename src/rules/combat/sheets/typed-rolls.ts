/** Typed dice in a sim's own game, where a stat is more than the sheet stores and the usual dice are the game's. */

import { nameOf, namesIn } from '../../../dice/formula.ts';
import { parseFormula } from '../../../dice/read.ts';
import { plainRolls, type StatsOf } from '../../core/plain-roll.ts';
import type { Command } from '../../core/ruleset.ts';
import type { Definition } from '../definition/definition.ts';
import { figureOn } from '../state/figures.ts';
import type { View } from '../state/game.ts';

export function typedRolls({ checks, stats, figures }: Definition): Command[] {
  const ofStatAlone = Object.values(checks).find(({ roll }) => namesIn(parseFormula(roll)).join() === 'stat');
  const statsOf: StatsOf = (anyView) => {
    const view = anyView as View;
    return Object.keys({ ...stats, ...figures }).flatMap((key) => {
      const figure = figureOn(view, view.sheet(view.me), nameOf(key));
      return figure ? [[key, figure]] : [];
    });
  };
  return plainRolls(ofStatAlone?.roll ?? '', statsOf);
}
