/** XP, coins and items move by signed amounts with a reason. A transfer is made, and reversed, whole or not at all. */

import { signed } from '../../dice/roll.ts';
import { sheetChanges } from '../../rules/core/commands.ts';
import type { BaseSheet } from '../../rules/core/play.ts';
import type { SheetRules } from '../../rules/core/ruleset.ts';
import { who, withLinks } from '../../rules/core/text.ts';
import { type Holder, itemIdOf, type Leg, MOST_HELD, type Thing } from '../../shared/counted.ts';
import type { CharacterId, SceneId } from '../../shared/ids.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { writeSheet } from '../../store/characters.ts';
import { emptyBalances, forgetReasons, insertTransfer, rewordReason, storedBalance } from '../../store/ledger.ts';
import { find, select, textsIn } from '../../store/query.ts';
import type { Row } from '../../store/tables.ts';
import { catalog } from '../content/catalog.ts';
import { findContent, nameOf } from '../content/names.ts';
import { tellPlayer } from '../listeners.ts';
import type { Sim } from '../sim.ts';
import type { Work } from '../work.ts';
import { personalData } from './personal-data.ts';

export interface Cause {
  /** May mention characters, and never holds their names. */
  reason: string;
  scene?: SceneId;
  /** The scene's entry that made the transfer, so that taking the entry back can find it. */
  seq?: number;
}

export interface SheetCause extends Omit<Cause, 'seq'> {
  /** Parts of the change in XP that have reasons of their own. `reason` is for the rest. */
  marks?: { amount: number; reason: string }[];
}

/** For XP that is already on the sheet. */
export function enterXp(sim: Sim, holder: Holder, change: number, { reason, marks = [], scene }: SheetCause): void {
  const rest = { amount: marks.reduce((left, mark) => left - mark.amount, change), reason };
  for (const { amount, reason } of [...marks, rest].filter((mark) => mark.amount !== 0)) {
    const about = { reason, scene: scene ?? null, seq: null, reverses: null, at: sim.now() };
    insertTransfer(sim.sql, [{ holder, thing: 'xp', amount }], about);
  }
}

/** Every sheet is written here, so no change of XP can miss the ledger. */
export function saveSheet(sim: Sim, id: string, before: BaseSheet, after: BaseSheet, cause: SheetCause): void {
  writeSheet(sim.sql, id, after, sim.documents.textOf(id, after));
  enterXp(sim, id, after.xp - before.xp, cause);
}

export function balanceOf(work: Work, holder: Holder, thing: Thing): number {
  if (thing !== 'xp') return storedBalance(work.sim.sql, holder, thing);
  const character = work.character(holder);
  return character ? work.sheet(character).xp : 0;
}

export function holderName(work: Work, holder: Holder): string {
  const [kind, id] = holder.split(':');
  return id === undefined ? (work.character(holder)?.name ?? holder) : nameOf(work, `${kind}s`, id);
}

export function thingName(sim: Sim, thing: Thing): string {
  if (thing === 'xp') return 'XP';
  if (thing === 'coins') return sim.settings.coinName;
  const id = thing.replace(/^item:/, '');
  return (catalog(sim, 'items')[id] as { name: string } | undefined)?.name ?? id;
}

/** Each holder's part: "+2 XP, -1 Rope". */
export function changesByHolder(sim: Sim, legs: readonly Leg[]): Map<Holder, string> {
  const parts = new Map<Holder, string>();
  for (const { holder, thing, amount } of legs)
    parts.set(holder, [parts.get(holder) ?? [], `${signed(amount)} ${thingName(sim, thing)}`].flat().join(', '));
  return parts;
}

/** Tells each character's player their own part. */
export function tellHolders(work: Work, legs: readonly Leg[], line: (name: string, changes: string) => string): void {
  for (const [holder, changes] of changesByHolder(work.sim, legs))
    if (work.character(holder)) tellPlayer(work, holder, [line(who(holder), changes)]);
}

/** One leg for each holder and thing, and none that comes to nothing. */
function netted(legs: readonly Leg[]): Leg[] {
  const net = new Map<string, Leg>();
  for (const { holder, thing, amount } of legs) {
    const key = `${holder} ${thing}`;
    net.set(key, { holder, thing, amount: amount + (net.get(key)?.amount ?? 0) });
  }
  return [...net.values()].filter(({ amount }) => amount !== 0);
}

const oppositeOf = ({ holder, thing, amount }: Leg): Leg => ({ holder, thing, amount: -amount });

function checkLeg(work: Work, { holder, thing, amount }: Leg): Refusal | undefined {
  if (!work.character(holder) && (thing === 'xp' || !holder.includes(':')))
    return refuse('not-found', `There is no character "${holder.slice(0, 64)}".`);
  if (amount > 0 && thing !== 'xp' && work.character(holder)?.deletedAt)
    return refuse('deleted', `${holderName(work, holder)} has been deleted, and can be given nothing.`);
  const [kind, id] = holder.split(':');
  if (amount > 0 && id !== undefined && !findContent(work.sim, `${kind}s`, id))
    return refuse('deleted', `That ${kind} has been removed, and can be given nothing.`);
  const item = thing.startsWith('item:') && itemIdOf(thing);
  if (amount > 0 && item && !findContent(work.sim, 'items', item))
    return refuse('deleted', 'That item has been removed, and can be given to nobody.');
  const held = balanceOf(work, holder, thing);
  const has = (): string => `${holderName(work, holder)} has ${held} ${thingName(work.sim, thing)}`;
  if (held + amount < 0) return refuse('not-enough', `${has()}, and ${-amount} would be needed.`);
  if (amount > 0 && held + amount > MOST_HELD)
    return refuse('too-much', `${has()}, and may have ${MOST_HELD} at most.`);
  return undefined;
}

/** Why the transfer cannot be made now. */
function checkTransfer(work: Work, legs: readonly Leg[]): Refusal | undefined {
  if (!legs.every(({ amount }) => Number.isSafeInteger(amount))) return invalid('amount', 'must be a whole number');
  const net = netted(legs);
  if (net.length === 0) return refuse('no-change', 'That would change nothing.');
  return net.map((leg) => checkLeg(work, leg)).find(isRefusal);
}

function move(work: Work, legs: readonly Leg[], cause: Cause, reverses: number | null): { transfer: number } | Refusal {
  const refusal = checkTransfer(work, legs);
  if (refusal) return refusal;
  const { sim, now } = work;
  const net = netted(legs);
  for (const { holder, thing, amount } of net) {
    const character = thing === 'xp' ? work.character(holder) : undefined;
    if (!character) continue;
    const sheet = work.sheet(character);
    writeSheet(sim.sql, character.id, { ...sheet, xp: sheet.xp + amount });
  }
  const { reason, scene = null, seq = null } = cause;
  const made = insertTransfer(sim.sql, net, { reason, scene, seq, reverses, at: now });
  for (const { holder, thing, amount } of net) if (amount < 0 && thing.startsWith('item:')) dropLostGear(work, holder);
  return { transfer: made };
}

/** Makes every leg, or none if any would leave its holder with less than nothing. */
export function transfer(work: Work, legs: readonly Leg[], cause: Cause): { transfer: number } | Refusal {
  return move(work, legs, cause, null);
}

export const legsOf = (sim: Sim, transfer: number): Row<'ledger'>[] => select(sim.sql, 'ledger', { transfer });

/** The number of the transfer that reversed this one. */
export const reversalOf = (sim: Sim, transfer: number): number | null =>
  find(sim.sql, 'ledger', { reverses: transfer })?.transfer ?? null;

/** Makes the opposite transfer, once. The first stays in the ledger. Outside a scene, which says so itself, all are told. */
export function reverse(work: Work, transfer: number, cause: Cause): { transfer: number } | Refusal {
  const legs = legsOf(work.sim, transfer);
  const [first] = legs;
  if (!first) return refuse('not-found', 'There is no such transfer.');
  if (first.reverses !== null) return refuse('is-reversal', 'That is itself a reversal. Make a new transfer instead.');
  if (reversalOf(work.sim, transfer) !== null) return refuse('already-reversed', 'That has already been reversed.');
  // Undo and Void put XP back with the rest of the sheet, and would return it a second time.
  if (first.thing === 'xp' && first.scene !== null && first.seq === null)
    return refuse('from-play', 'That XP came from a move. Undo the move, or correct the sheet.');
  const opposite = legs.map(oppositeOf);
  if (!cause.scene && !checkTransfer(work, opposite))
    tellHolders(
      work,
      opposite,
      (name, changes) => `Staff reverse a transfer for ${name}: ${changes}. ${withLinks(cause.reason)}`,
    );
  return move(work, opposite, cause, transfer);
}

/** Whether all of these could be reversed now. */
export function canReverse(work: Work, transfers: number[]): boolean {
  const opposite = transfers.flatMap((one) => legsOf(work.sim, one)).map(oppositeOf);
  return netted(opposite).every((leg) => !checkLeg(work, leg));
}

/** The transfers that these entries of a scene made and that still stand, newest first. */
export function transfersOfEntries(sim: Sim, scene: SceneId, seqs: readonly number[]): number[] {
  const made = seqs.flatMap((seq) => select(sim.sql, 'ledger', { scene, seq })).filter((row) => row.reverses === null);
  return [...new Set(made.map((row) => row.transfer))]
    .filter((transfer) => reversalOf(sim, transfer) === null)
    .sort((a, b) => b - a);
}

personalData({
  forget({ sim, now }, { characters }) {
    for (const id of characters) {
      emptyBalances(sim.sql, id, '', now);
      forgetReasons(sim.sql, id);
    }
  },
  texts: {
    where: 'The ledger',
    all: ({ sim }) => textsIn(sim.sql, 'ledger', 'reason'),
    rewrite: ({ sim }, from, to) => rewordReason(sim.sql, from, to),
  },
});

type Change = (rules: SheetRules, sheet: BaseSheet) => BaseSheet | undefined;

function changeGear(work: Work, id: CharacterId, change: Change): void {
  const { sim } = work;
  const character = work.character(id);
  if (!character) return;
  const [game, before] = [work.gameOf(character), work.sheet(character)];
  const after = change(game.sheet, before) ?? before;
  if (after === before) return;
  writeSheet(sim.sql, id, after, sim.documents.textOf(id, after));
  const changes = sheetChanges(game, work.world, before, after);
  if (changes.length > 0) tellPlayer(work, id, [`${who(id)}'s gear changes with their pack: ${changes.join('; ')}.`]);
}

/** Takes off the sheet whatever gear the character no longer owns, however it left them. */
export const dropLostGear = (work: Work, id: CharacterId): void =>
  changeGear(work, id, (rules, sheet) =>
    rules.withoutLostGear?.(sheet, (item) => storedBalance(work.sim.sql, id, `item:${item}`) > 0),
  );

export const replaceGear = (work: Work, id: CharacterId, from: string, to: string): void =>
  changeGear(work, id, (rules, sheet) => rules.withItemReplaced?.(work.world, sheet, from, to));
