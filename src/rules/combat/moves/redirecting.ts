/** A status can send an attack to someone other than whom it was aimed at. */

import { phrases, type Wording, worded } from '../../core/phrase.ts';
import { who } from '../../core/text.ts';
import type { MoveInPlay } from '../state/action.ts';
import { fighterOf } from '../state/fight.ts';
import type { Play } from '../state/game.ts';
import { type Status, statusesOn } from '../state/sheet.ts';
import { noteUsed } from '../state/statuses.ts';
import { candidatesFor } from '../state/targets.ts';

const LINES = phrases('redirect', {
  goes: (move: Wording, to: string, bearer: string, status: string) =>
    `${worded(move)} goes to ${who(to)} instead, since ${who(bearer)} is ${status}.`,
});

/** Whom the attack is rolled against. The attacker's own statuses count first, and then those of whom it now goes at. */
export function redirected(play: Play, { by, target, name }: MoveInPlay): string {
  function divert(bearer: string, aim: string, towards: (status: Status) => string[]): string {
    for (const status of statusesOn(play.sheet(bearer))) {
      const open = towards(status).filter((one) => one !== by && fighterOf(play, one)?.out === null);
      const to = open[open.length > 1 ? play.dice.draw(open.length) - 1 : 0];
      if (!to) continue;
      if (to !== aim) play.say(LINES.goes(name, to, bearer, status.name));
      noteUsed(play, bearer, status);
      return to;
    }
    return aim;
  }
  const aim = divert(by, target, ({ rules, by: giver = '' }) => {
    if (rules?.redirects === 'at-ally') return candidatesFor(play, by, 'allies');
    return rules?.redirects === 'at-giver' ? [giver] : [];
  });
  return divert(aim, aim, ({ rules, by: giver = '' }) => (rules?.redirects === 'to-giver' ? [giver] : []));
}
