/** Those whom the clock lets out of a fight: whoever has long been down, and whoever is bound by an earlier winner. */
import { checkClock } from '../../../rules/core/clocks.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { command, type View } from '../game.ts';
import { dropFromOffers } from '../resolving/offers.ts';
import { bondsOf, DAY_MS } from '../spoils/bonds.ts';
import { everyone, type Fight, type Fighter, fightOf, isNpc, isPresent } from './fight.ts';
import { dropFightEffects } from './leaving.ts';

const HELD_MS = 30 * 60_000;
const NEVER = Number.POSITIVE_INFINITY;

const LINES = phrases('dismissal', {
  released:
    'You have been out of the fight for 30 minutes, so you may rest or play another character. Your fate and a search still await you.',
});

export function boundDuring(view: View, fight: Fight, character: string): boolean {
  const sheet = view.sheet(character);
  return (sheet.boundAt ?? 0) > fight.openedAt && bondsOf(view, sheet) !== null;
}

function dueAt(view: View, fight: Fight, fighter: Fighter): number {
  const { character, out, outAt = fight.openedAt } = fighter;
  if (!isPresent(fighter) || !view.exists(character)) return NEVER;
  if (out) return isNpc(view, character) ? NEVER : outAt + HELD_MS;
  return boundDuring(view, fight, character) && !fight.expelled.includes(character) ? 0 : NEVER;
}

export function dismissalAt(view: View): number {
  const fight = fightOf(view);
  return fight ? Math.min(...everyone(fight).map((fighter) => dueAt(view, fight, fighter))) : NEVER;
}

export const dismissal = command({
  id: 'dismissal',
  label: 'Dismissal',
  sentBy: 'server',
  by: 'either',
  undo: 'never',
  check: checkClock,
  play(play) {
    const fight = fightOf(play);
    if (!fight) return;
    for (const fighter of everyone(fight).filter((one) => dueAt(play, fight, one) <= play.now)) {
      if (fighter.out) {
        fighter.released = true;
        dropFightEffects(play, fight, fighter);
        play.sheet(fighter.character).awaitsEndUntil = play.now + DAY_MS;
        play.tell(fighter.character, LINES.released);
      } else {
        fight.expelled.push(fighter.character);
        dropFromOffers(play, fighter.character, ['defend', 'interrupt']);
      }
    }
  },
});
