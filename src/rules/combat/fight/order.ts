/** The order of turns. Unless it is rolled, whoever opened the fight goes last if they had a free blow, and otherwise first. */

import { rollFormula } from '../../../dice/evaluate.ts';
import type { Die } from '../../../dice/roll.ts';
import { phrases } from '../../core/phrase.ts';
import { who } from '../../core/text.ts';
import { scopeAt } from '../state/conditions.ts';
import { everyone, type Fight, idsOf, SIDES, type Side } from '../state/fight.ts';
import { definitionOf, type Play } from '../state/game.ts';

/** Each arrangement is equally likely. */
function mixed<Item>(items: readonly Item[], draw: Die): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(left.length > 1 ? draw(left.length) - 1 : 0, 1));
}

/** Every way to seat the sides with an attacker (`a`) last. Ten a side make under 100,000. */
function seatings(attackers: number, defenders: number, doubles: number, before = ''): string[] {
  if (doubles < 0) return [];
  if (attackers === 0) return defenders === 0 ? [before] : [];
  const seat = (next: 'a' | 'd'): string[] => {
    const left = doubles - (before.endsWith(next) ? 1 : 0);
    return seatings(attackers - (next === 'a' ? 1 : 0), defenders - (next === 'd' ? 1 : 0), left, before + next);
  };
  return [...seat('a'), ...(defenders > 0 ? seat('d') : [])];
}

/** The fewest doubles there can be, with every such order equally likely. `allies` leaves out the initiator. */
export function shuffled(initiator: string, allies: string[], defenders: string[], draw: Die): string[] {
  const [a, d] = [allies.length + 1, defenders.length];
  const ways = seatings(a, d, Math.max(0, a - d - 1) + Math.max(0, d - a));
  const seats = ways[ways.length > 1 ? draw(ways.length) - 1 : 0] ?? '';
  const queues = { a: [...mixed(allies, draw), initiator], d: mixed(defenders, draw) };
  return [...seats].flatMap((seat) => queues[seat === 'a' ? 'a' : 'd'].splice(0, 1));
}

const LINES = phrases('order', {
  rolls: (character: string, dice: string, total: number) =>
    `${who(character)} rolls initiative: ${dice === `${total}` ? dice : `${dice} = ${total}`}.`,
});

/** Each rolls once. Of two who tie, the one who came first goes first. */
function rolled(play: Play, fight: Fight): string[] {
  for (const fighter of everyone(fight).filter(({ initiative }) => initiative === undefined)) {
    const scope = scopeAt(play, { self: fighter.character });
    const { total, shown } = rollFormula(definitionOf(play).fight.initiative, play.dice.roll, scope);
    fighter.initiative = total;
    play.say(LINES.rolls(fighter.character, shown, total));
  }
  return idsOf(everyone(fight).toSorted((a, b) => (b.initiative ?? 0) - (a.initiative ?? 0)));
}

export function orderOf(play: Play, fight: Fight): string[] {
  const [{ initiator }, { order, opening }] = [fight, definitionOf(play).fight];
  if (fight.encounter) return SIDES.flatMap((side) => idsOf(everyone(fight, side)));
  if (order === 'rolled') return rolled(play, fight);
  const others = (of?: Side): string[] => idsOf(everyone(fight, of)).filter((other) => other !== initiator);
  const rest =
    order === 'arrival'
      ? others()
      : shuffled(initiator, others('attackers'), others('defenders'), play.dice.draw).slice(0, -1);
  return opening === 'blow' ? [...rest, initiator] : [initiator, ...rest];
}
