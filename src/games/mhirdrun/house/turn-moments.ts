/** What house moves do as a fight begins, and as a turn starts and ends. */

import type { Lasting } from '../character/sheet.ts';
import { type Play, step } from '../game.ts';
import { endLasting, endOn } from '../resolving/lasting.ts';
import { summonsOf } from '../resolving/summons.ts';
import { reactionsTo } from '../resolving/triggering.ts';
import { summonsAttacks } from './summoned.ts';

export function atFightStart(play: Play, fighters: string[]): void {
  play.push(...fighters.flatMap((self) => reactionsTo(play, 'fight-starts', { self })));
}

/** Rounds are counted down here and run out at the turn's end, so an effect always covers whole turns. */
export function atTurnStart(play: Play, self: string): void {
  endOn(play, self, 'turn-starts');
  for (const lasting of play.sheet(self).lasting) if (lasting.rounds) lasting.rounds -= 1;
  play.push(...reactionsTo(play, 'turn-starts', { self }));
}

const isOut = ({ rounds }: Lasting): boolean => rounds === 0;

const runOut = step<string>('run-out', (play, on) => endLasting(play, on, isOut));

export function atTurnEnd(play: Play, self: string): void {
  play.push(
    ...reactionsTo(play, 'turn-ends', { self }),
    ...(summonsOf(play, self) ? [summonsAttacks(self)] : []),
    ...(play.sheet(self).lasting.some(isOut) ? [runOut(self)] : []),
  );
}
