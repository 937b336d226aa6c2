/** Calls for staff. The caller is always told what has become of theirs. */

import { withLinks } from '../../rules/core/text.ts';
import type { CharacterId } from '../../shared/ids.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { pairedKeys } from '../../store/keys.ts';
import { openCalls } from '../../store/lists.ts';
import { textsIn } from '../../store/query.ts';
import { ownTable } from '../../store/table.ts';
import type { Row } from '../../store/tables.ts';
import { atlas, metresToBox, zoneAt } from '../content/atlas.ts';
import { tellPlayer } from '../listeners.ts';
import { playerMention } from '../people/names.ts';
import { personalData } from '../people/personal-data.ts';
import { readPlace, writePlace } from '../places.ts';
import type { Sim } from '../sim.ts';
import type { Work } from '../work.ts';

const calls = ownTable('calls');

/** From one avatar, whichever of its characters made them. */
const MOST_OPEN_CALLS = 3;
const ALREADY_CALLED = refuse('already-called', 'Staff have your calls, and will come when they can.');

export interface Call {
  character: CharacterId;
  scene: string | null;
  /** May mention characters. */
  text: string;
}

export function openCallsOf(work: Work, avatar: string | null | undefined): Row<'calls'>[] {
  const isTheirs = ({ character }: Row<'calls'>): boolean => work.character(character ?? '')?.avatar === avatar;
  return avatar ? openCalls.all(work.sim.sql, {}).filter(isTheirs) : [];
}

export const checkMayCall = (work: Work, avatar: string): Refusal | undefined =>
  openCallsOf(work, avatar).length < MOST_OPEN_CALLS ? undefined : ALREADY_CALLED;

function isAnyoneListening(work: Work): boolean {
  return pairedKeys(work.sim.sql).some(({ owner }) => {
    const person = owner ? work.person(owner) : undefined;
    return person !== undefined && !work.sim.lastSeen.isSilent(person, work.now);
  });
}

export function callStaff(work: Work, call: Call): void {
  const { character, text } = call;
  const caller = work.playerOf(character);
  const open = openCallsOf(work, caller?.avatar);
  // A move that calls staff can be made again and again.
  if (open.length >= MOST_OPEN_CALLS || open.some((other) => other.text === text)) {
    tellPlayer(work, character, [ALREADY_CALLED.message]);
    return;
  }
  const place = caller?.region ? writePlace(caller) : null;
  calls.insert(work.sim.sql, { ...call, place, at: work.now, closedAt: null });
  work.outgoing.changed = true;
  const from = [playerMention(character), ...(place ? [placeInWords(work.sim, place)] : [])];
  work.emit({ type: 'call', text: `${text} (${from.join(', ')})` });
  tellPlayer(work, character, [
    isAnyoneListening(work)
      ? 'Staff have been called.'
      : 'No staff are in-world to hear your call. It is in their queue, and you will be told when they see to it.',
  ]);
}

export const closeCall = ({ sim, now }: Work, n: number): void => calls.update(sim.sql, { n }, { closedAt: now });

export function answerCall(work: Work, { n, character }: Row<'calls'>, answer: string | undefined): void {
  closeCall(work, n);
  const line = answer ? `Staff answer your call: ${withLinks(answer)}` : 'Staff have seen your call, and closed it.';
  if (character) tellPlayer(work, character, [line]);
}

personalData({
  forget({ sim }, { characters }) {
    for (const character of characters) calls.remove(sim.sql, { character });
  },
  texts: {
    where: 'A call for staff',
    all: ({ sim }) => textsIn(sim.sql, 'calls', 'text'),
    rewrite: ({ sim }, from, to) => calls.update(sim.sql, { text: from }, { text: to }),
  },
});

export const dropClosedCalls = calls.deleting((deletion, p: { before: number }) =>
  deletion.where('closedAt', '<', p.before),
);

const rounded = (place: string): number[] => {
  const { x, y, z } = readPlace(place);
  return [x, y, z].map((axis) => Math.round(axis ?? 0));
};

/** `The Inn, Mhirdrun 128/128/20` */
export function placeInWords(sim: Sim, place: string): string {
  const position = readPlace(place);
  const zone = zoneAt(sim, position);
  const around =
    atlas(sim, 'places').find((box) => metresToBox(position, box) === 0) ??
    atlas(sim, 'zones').find(({ id }) => id === zone);
  return `${around ? `${around.name}, ` : ''}${position.region} ${rounded(place).join('/')}`;
}

/** A viewer opens this as a teleport, on whichever grid it is logged in to. */
export const teleportUrl = (place: string): string =>
  `secondlife:///app/teleport/${encodeURIComponent(readPlace(place).region ?? '')}/${rounded(place).join('/')}`;
