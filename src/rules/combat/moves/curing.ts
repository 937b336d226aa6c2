/** Taking a status off someone. */

import { phrases, type Wording, worded } from '../../core/phrase.ts';
import { who } from '../../core/text.ts';
import { type EffectOf, natureOf } from '../definition/effect.ts';
import type { MoveInPlay } from '../state/action.ts';
import { type Play, step, type View } from '../state/game.ts';
import { isBonus, isLasting, type Status, spokenName, statusesOn } from '../state/sheet.ts';
import { afflict, endStatuses, grant } from '../state/statuses.ts';
import { isCalled, isMeant } from '../state/traits.ts';
import { clearStatus, giveStatus, statusOption } from '../state/troubles.ts';

type Cure = EffectOf<'cure'>;

const LINES = phrases('cure', {
  nothing: (on: string) => `${who(on)} has nothing of that kind to be rid of.`,

  bonusGone: (on: string, move: Wording) => `${who(on)} loses what ${worded(move)} gave.`,
  ask: (move: Wording, on: string) => `${worded(move)}: what do you rid ${who(on)} of?`,
});

function fits(status: Status, { what, name, tag }: Cure): boolean {
  if (isBonus(status)) return what === 'spell' && !name && status.spell === true;
  if (what === 'status') return isMeant(status, { name: name?.toLowerCase(), tag });
  if (status.defined || (name && !isCalled(status, name))) return false;
  if (what === 'spell') return status.spell === true;
  return what !== 'affliction' || (!status.ally && (status.holds || natureOf(status.rules ?? {}) !== 'helpful'));
}

/** Each that the cure can take, with its id among the options. */
export function ailmentsOf(view: View, on: string, cure: Cure): { id: string; status: Status }[] {
  const all = statusesOn(view.sheet(on));
  const idOf = (status: Status): string => {
    if (status.defined) return statusOption(status.name, status.rules?.tag);
    return isBonus(status)
      ? `bonus:${all.filter(isBonus).indexOf(status)}`
      : `lasting:${all.filter(isLasting).indexOf(status)}`;
  };
  return all.filter((status) => fits(status, cure)).map((status) => ({ id: idOf(status), status }));
}

/** Takes it off the sheet, and puts it on that of the `taker`, if there is one. */
function lift(play: Play, on: string, status: Status, taker: string | undefined): void {
  endStatuses(play, on, (other) => other === status);
  if (isBonus(status)) play.say(LINES.bonusGone(on, status.source ?? status.name));
  if (status.defined) clearStatus(play, on, status.name);
  if (!taker || status.holds || status.ally) return;
  if (isBonus(status)) grant(play, taker, status);
  else if (status.defined) giveStatus(play, taker, status.name);
  else afflict(play, taker, { ...status, by: status.by ?? on });
}

interface Curing {
  by: string;
  on: string;
  cure: Cure;
}

const picked = step<Curing>('cure-picked', (play, { by, on, cure }, { picks }) => {
  const taker = cure.transfer && by !== on ? by : undefined;
  for (const { id, status } of ailmentsOf(play, on, cure)) if (picks.includes(id)) lift(play, on, status, taker);
});

export function cureOf(play: Play, { by, name, triggered }: MoveInPlay, on: string, cure: Cure): void {
  const options = ailmentsOf(play, on, cure).map(({ id, status }) => ({
    id,
    label: status.source ?? spokenName(status),
  }));
  // A move that clears the mover's own state, as it sets a new one, need not say that there was none.
  if (options.length === 0 && !triggered && !(cure.to === 'self' && cure.all && cure.name)) play.say(LINES.nothing(on));
  play.offerChoice({
    kind: 'cure',
    to: [by],
    text: LINES.ask(name, on),
    options,
    pick: cure.all ? options.length : 1,
    seconds: play.settings.choiceSeconds,
    next: picked({ by, on, cure }),
  });
}
