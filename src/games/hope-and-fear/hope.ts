/** Spending Hope. It is paid before the roll that it helps. */

import { phrases } from '../../rules/core/phrase.ts';
import { who } from '../../rules/core/text.ts';
import { mustBeSeated, mustSit, playerField } from '../../rules/table/gm.ts';
import { tableOf } from '../../rules/table/table.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { command, type View } from './game.ts';

export function mustHaveHope(view: View, cost: number): Refusal | undefined {
  const { hope } = view.sheet(view.me);
  return hope < cost ? refuse('no-hope', `That costs ${cost} Hope, and you have ${hope}.`) : undefined;
}

const LINES = phrases('hf.hope', {
  helps: (by: string, left: number, target: string) =>
    `${who(by)} spends 1 Hope (${left} left) to help ${who(target)}'s next action roll with a d6.`,
});

export const helpAlly = command({
  id: 'help-ally',
  label: 'Help an ally',
  menu: '',
  fields: { target: playerField('Spend 1 Hope to add a d6 to whose next action roll?') },
  check(view, { target }) {
    const refusal = mustSit(view) ?? mustHaveHope(view, 1) ?? mustBeSeated(view, target);
    if (refusal || !target) return refusal;
    if (target === view.me)
      return refuse('self-target', 'You cannot help yourself. Spend Hope on an Experience instead.');
    if (!tableOf(view).helpers[target]?.includes(view.me)) return undefined;
    return refuse('already-helping', `You are already helping ${who(target)}'s next action roll.`);
  },
  play(play, { target }) {
    const { helpers } = tableOf(play);
    const sheet = play.sheet(play.me);
    sheet.hope -= 1;
    helpers[target] = [...(helpers[target] ?? []), play.me];
    play.say(LINES.helps(play.me, sheet.hope, target));
  },
});
