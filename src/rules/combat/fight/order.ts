/** The order of turns. Whoever opened the fight has had a blow already, and goes last. */

import type { Die } from '../../../dice/roll.ts';
import { everyone, type Fight, idsOf, type Side } from '../state/fight.ts';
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

export function orderOf(play: Play, fight: Fight): string[] {
  const { initiator } = fight;
  const others = (of?: Side): string[] => idsOf(everyone(fight, of)).filter((other) => other !== initiator);
  if (definitionOf(play).fight.order === 'arrival') return [...others(), initiator];
  return shuffled(initiator, others('attackers'), others('defenders'), play.dice.draw);
}
