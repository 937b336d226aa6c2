/** A monster's end: it dies at 0 HP, and the winners share what it carried. */

import { rollFormula } from '../../../dice/evaluate.ts';
import { MOST_HELD } from '../../../shared/counted.ts';
import { findItem } from '../../core/goods/items.ts';
import { coinLot, heldIn, itemLot, type Lot, legsFor } from '../../core/goods/purse.ts';
import { drawFrom } from '../../core/goods/weighted-table.ts';
import { phrases } from '../../core/phrase.ts';
import { listed, who } from '../../core/text.ts';
import type { Creature } from '../state/creature.ts';
import { everyone, type Fight, fighterOf, isNpc, otherSide, type Side } from '../state/fight.ts';
import type { Extension, Play } from '../state/game.ts';
import { takeOut } from '../state/leaving.ts';
import { letGo } from '../state/statuses.ts';

const LINES = phrases('monster', {
  dead: (monster: string) => `${who(monster)} is dead.`,
  spoils: (found: string[]) => `The spoils: ${listed(found)}.`,
  gets: (taker: string, share: string[]) => `${who(taker)} gets ${listed(share)}.`,
  reason: 'The spoils of a fight',
});

/** The players on the winning side who made a move and stayed, one character for each person. */
function takersIn(play: Play, fight: Fight, winners: Side): string[] {
  const earned = everyone(fight, winners).flatMap(({ character, hasMoved, out }) => {
    const isThere = out !== 'fled' && out !== 'removed' && play.exists(character);
    return hasMoved && isThere && !isNpc(play, character) && play.sheet(character).condition !== 'dead'
      ? character
      : [];
  });
  return earned.filter((one, at) => at === 0 || !play.facts.samePerson(one, earned.slice(0, at)));
}

/** Takes it from the beaten, so that an NPC who lives to be beaten again pays only once. */
function carriedBy(play: Play, fight: Fight, losers: Side): Creature[] {
  return everyone(fight, losers).flatMap(({ character, out }) => {
    const isBeaten = (out === 'fallen' || out === 'yielded') && play.exists(character);
    const sheet = isBeaten ? play.sheet(character) : undefined;
    if (!sheet?.creature) return [];
    const { creature } = sheet;
    sheet.creature = { ...creature, coins: 0, xp: 0, loot: [] };
    return creature;
  });
}

const byLot = (play: Play, among: number): number => (among > 1 ? play.dice.draw(among) - 1 : 0);

/** Equal shares. What is left over goes one each, starting by lot. */
function split(play: Play, total: number, among: number): number[] {
  const over = total % among;
  const first = over > 0 ? byLot(play, among) : 0;
  return Array.from({ length: among }, (_, at) => (total - over) / among + Number((at + among - first) % among < over));
}

interface Drawn {
  item: string;
  name: string;
  count: number;
  to: number;
}

/** One lot for each kind of item. */
function asLots(drawn: Drawn[]): Lot[] {
  const countOf = (item: string): number => drawn.reduce((sum, one) => sum + (one.item === item ? one.count : 0), 0);
  return [...new Map(drawn.map(({ item, name }) => [item, itemLot(item, name, countOf(item))])).values()];
}

function drawItems(play: Play, carried: Creature[], among: number): Drawn[] {
  return carried.flatMap(({ loot }) => {
    const drawn = drawFrom(loot, play.dice.roll);
    const name = drawn && findItem(play, drawn.item)?.name;
    return drawn && name ? { item: drawn.item, name, count: drawn.count, to: byLot(play, among) } : [];
  });
}

/**
 * What they have no room for is left, or the blow that won the fight would be refused. Each lot is a transfer of its own,
 * so that Void takes back one though another is spent.
 */
function pay(play: Play, to: string, lots: Lot[]): void {
  const purse = play.facts.purse(to);
  for (const lot of lots) {
    const amount = Math.min(lot.amount, MOST_HELD - heldIn(purse, lot.thing));
    if (amount > 0) play.transfer(legsFor([{ ...lot, amount }], { to }), LINES.reason);
  }
}

const inWords = (lots: Lot[], xp: number): string[] => [
  ...(xp > 0 ? [`${xp} XP`] : []),
  ...lots.flatMap(({ amount, words }) => (amount > 0 ? words : [])),
];

function shareSpoils(play: Play, fight: Fight, winners: Side | undefined): void {
  const carried = winners && !fight.bout ? carriedBy(play, fight, otherSide(winners)) : [];
  const takers = winners && carried.length > 0 ? takersIn(play, fight, winners) : [];
  if (takers.length === 0) return;
  const sum = (part: (one: Creature) => number): number => carried.reduce((all, one) => all + part(one), 0);
  const [xp, coins] = [
    sum((one) => one.xp),
    sum((one) => Math.max(0, rollFormula(`${one.coins}`, play.dice.roll).total)),
  ];
  const items = drawItems(play, carried, takers.length);
  const found = inWords([coinLot(play.settings, coins), ...asLots(items)], xp);
  if (found.length === 0) return;
  if (takers.length > 1) play.say(LINES.spoils(found));
  const [xpShares, coinShares] = [split(play, xp, takers.length), split(play, coins, takers.length)];
  for (const [at, taker] of takers.entries()) {
    const lots = [coinLot(play.settings, coinShares[at] ?? 0), ...asLots(items.filter(({ to }) => to === at))];
    const ownXp = xpShares[at] ?? 0;
    if (ownXp > 0) play.markXp(taker, ownXp, LINES.reason);
    pay(play, taker, lots);
    const share = inWords(lots, ownXp);
    if (share.length > 0) play.say(LINES.gets(taker, share));
  }
}

export const monsters: Extension = {
  fallsAtOnce(play, victim) {
    const [sheet, fighter] = [play.sheet(victim), fighterOf(play, victim)];
    if (!sheet.creature?.monster) return false;
    sheet.condition = 'dead';
    play.say(LINES.dead(victim));
    letGo(play, victim);
    if (fighter) takeOut(play, fighter, 'fallen');
    return true;
  },
  fightEnds: shareSpoils,
};
