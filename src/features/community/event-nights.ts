/**
 * Owns `eventNights` and `attendees`. An event has a time and a zone, notes whoever plays there in character
 * meanwhile, and pays them at its end.
 */

import { z } from 'zod';
import type { CombatRuleset } from '../../rules/combat/state/game.ts';
import { same } from '../../rules/core/patch.ts';
import { who, withLinks } from '../../rules/core/text.ts';
import type { CharacterId } from '../../shared/ids.ts';
import { moment, words } from '../../shared/input.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { invalid, isRefusal, refuse } from '../../shared/refusal.ts';
import { atlas, isElsewhere } from '../../sim/content/atlas.ts';
import { withIds } from '../../sim/content/names.ts';
import type { Target, Use } from '../../sim/feature.ts';
import { tellPlayer } from '../../sim/listeners.ts';
import { heldBack } from '../../sim/people/characters.ts';
import { noteEarning, roomFor } from '../../sim/people/earnings.ts';
import { legsOf } from '../../sim/people/ledger.ts';
import { personalData } from '../../sim/people/personal-data.ts';
import type { Sim } from '../../sim/sim.ts';
import type { Person, Work } from '../../sim/work.ts';
import type { Page } from '../../store/lists.ts';
import { find, query, select, textsIn } from '../../store/query.ts';
import { cached } from '../../store/store.ts';
import { ownTable } from '../../store/table.ts';
import type { Row } from '../../store/tables.ts';
import { announceNow } from './announcements.ts';
import { award } from './awards.ts';
import { peopleHere, zoneNamed } from './here.ts';
import type { Prize } from './prize.ts';
import { inWords, prizeFields, prizeSchema, thingsIn } from './prize.ts';

export type EventNight = Row<'eventNights'>;

const MOST_AHEAD = 50;
/** A week, which is an hour longer when the clocks go back in it. */
const LONGEST_MS = (7 * 24 + 1) * 3600_000;

export const eventBody = z.strictObject({
  name: words(80),
  zone: z.string().max(100).nullable().default(null).describe('Empty for the whole sim'),
  startsAt: moment,
  endsAt: moment,
  ...prizeFields,
});

const nights = ownTable('eventNights', ['prize']);
const attendees = ownTable('attendees');

const notOver = query((db) => db.selectFrom('eventNights').selectAll().where('dueAt', 'is not', null).orderBy('dueAt'));
const newest = query((db) => db.selectFrom('eventNights').select('n').orderBy('n', 'desc').limit(1));
const openNights = cached((store) => notOver.all(store, {}));

export const eventsPage = query((db, p: Page) =>
  db.selectFrom('eventNights').selectAll().where('n', '<', p.before).orderBy('n', 'desc').limit(p.limit),
);

export const prizeOf = ({ prize }: Pick<EventNight, 'prize'>): Prize => JSON.parse(prize) as Prize;

/** Those that have yet to be paid. */
const eventsOwing = ({ sql }: Sim): EventNight[] => [
  ...openNights(sql),
  ...select(sql, 'eventNights', { state: 'unpaid' }),
];

const redirectEvent = (sim: Sim, { n }: EventNight, zone: string | null, prize: Prize): void =>
  nights.update(sim.sql, { n }, { zone, prize: JSON.stringify(prize) });

/** Makes an event, or changes `old`. Returns its number. */
export function planEvent(
  work: Work,
  body: z.output<typeof eventBody>,
  by: string,
  old?: EventNight,
): number | Refusal {
  const { sim, now } = work;
  const { name, zone: place, startsAt, endsAt, ...named } = body;
  if (old?.dueAt === null) return EVENT_OVER;
  if (endsAt <= Math.max(startsAt, now)) return invalid('endsAt', 'must be after the start, and not in the past');
  if (endsAt - startsAt > LONGEST_MS) return invalid('endsAt', 'may be a week after the start at most');
  const zone = place === null ? null : zoneNamed(work, place);
  if (isRefusal(zone)) return zone;
  const prize = withIds(work, prizeSchema, named, old && prizeOf(old));
  if (isRefusal(prize)) return prize;
  if (!old && openNights(sim.sql).length >= MOST_AHEAD)
    return refuse('too-many', `A sim may plan ${MOST_AHEAD} events at most.`);
  const n = old?.n ?? (newest.one(sim.sql, {})?.n ?? 0) + 1;
  const running = old?.state === 'running' && startsAt <= now;
  const state = running ? 'running' : 'planned';
  const row = { n, name, zone, startsAt, endsAt, by, prize: JSON.stringify(prize), award: null, problem: null };
  nights.replace(sim.sql, { ...row, state, dueAt: running ? endsAt : startsAt });
  if (running && (zone !== old.zone || !same(prize, prizeOf(old)))) announce(work, row, 'has changed, and goes on');
  if (old?.state === 'running' && !running) announceNow(work, `${old.name} is put off.`);
  settleEvents(work);
  return n;
}

/** An avatar takes part with the first character that it plays there. */
export function noteAttendee({ sim }: Work, person: Person): void {
  const { avatar, active, zone, status } = person;
  for (const night of openNights(sim.sql)) {
    if (night.state !== 'running' || !active || status !== 'ic' || (night.zone ?? zone) !== zone) continue;
    const noted = find(sim.sql, 'attendees', { event: night.n, avatar });
    if (noted || isElsewhere(sim, person) || heldBack(sim, active)) continue;
    attendees.insert(sim.sql, { event: night.n, avatar, character: active, struck: 0 });
  }
}

/** One character for each person, and nobody banned or deleted. Striking one off strikes off their alts too. */
function attending(work: Work, { n }: EventNight): { character: CharacterId; struck: number }[] {
  const byPerson = new Map<string, { character: CharacterId; struck: number }>();
  for (const row of select(work.sim.sql, 'attendees', { event: n })) {
    const person = work.person(row.avatar);
    if (person?.banned !== null || !work.undeleted(row.character)) continue;
    if (!byPerson.get(person.person)?.struck) byPerson.set(person.person, row);
  }
  return [...byPerson.values()];
}

/** Those who are to be paid. */
export const takingPart = (work: Work, night: EventNight): CharacterId[] =>
  attending(work, night).flatMap(({ character, struck }) => (struck ? [] : character));

export const struckOff = (work: Work, night: EventNight): CharacterId[] =>
  attending(work, night).flatMap(({ character, struck }) => (struck ? character : []));

export const setStruck = (sim: Sim, { n }: EventNight, character: CharacterId, struck: boolean): void =>
  attendees.update(sim.sql, { event: n, character }, { struck: struck ? 1 : 0 });

function announce(work: Work, night: Pick<EventNight, 'name' | 'zone' | 'prize'>, news: string): void {
  const place = atlas(work.sim, 'zones').find(({ id }) => id === night.zone)?.name;
  const things = thingsIn(prizeOf(night));
  const pay = things.length > 0 ? ` Whoever takes part in character gets ${inWords(work.sim, things)}.` : '';
  announceNow(work, `${night.name} ${news}${place ? ` at ${place}` : ''}.${pay}`);
}

function begin(work: Work, night: EventNight): void {
  nights.update(work.sim.sql, { n: night.n }, { state: 'running', dueAt: night.endsAt });
  if (night.endsAt <= work.now) return;
  for (const person of peopleHere(work)) noteAttendee(work, person);
  announce(work, night, 'begins');
}

function tellUnpaid(work: Work, night: EventNight, characters: CharacterId[], why: string): void {
  const things = thingsIn(prizeOf(night));
  for (const id of things.length > 0 ? characters : [])
    tellPlayer(work, id, [
      `${who(id)} does not get ${inWords(work.sim, things)} for ${withLinks(night.name)}: ${why}.`,
    ]);
}

export const EVENT_OVER = refuse('event-over', 'That event is over.');

/** At the rate of the character's game, and under its caps. */
function xpFromEvent(work: Work, id: CharacterId, xp: number): number {
  const character = work.character(id);
  const rate = character && (work.gameOf(character) as Partial<CombatRuleset>).game?.definition.advancement.events;
  return rate ? Math.min(Math.floor((xp * rate.percent) / 100), roomFor(work, id, 'events', rate)) : xp;
}

/** Where the award is refused, as when its item is gone, the event is left unpaid and says why. */
export function endEvent(work: Work, night: EventNight): void {
  const [characters, prize] = [takingPart(work, night), prizeOf(night)];
  const owed = characters.length > 0 && thingsIn(prize).length > 0;
  const xpOf = (id: CharacterId): number => xpFromEvent(work, id, prize.xp);
  const made = owed && award(work, { characters, prize, reason: night.name, by: night.by, whatFits: true, xpOf });
  for (const { holder, thing, amount } of made && !isRefusal(made) ? legsOf(work.sim, made.transfer) : [])
    if (thing === 'xp') noteEarning(work, holder, { source: 'events', xp: amount });
  const nobodyHasRoom = isRefusal(made) && made.error === 'no-change';
  const paid = made && !nobodyHasRoom ? made : { transfer: null };
  if (nobodyHasRoom)
    tellUnpaid(
      work,
      night,
      characters,
      'they can hold no more, or have had the most XP that their game gives for events',
    );
  if (!isRefusal(paid)) tellUnpaid(work, night, struckOff(work, night), 'staff struck them off');
  const outcome = isRefusal(paid)
    ? ({ state: 'unpaid', problem: paid.message } as const)
    : ({ state: 'ended', problem: null, award: paid.transfer } as const);
  nights.update(work.sim.sql, { n: night.n }, { ...outcome, dueAt: null, endsAt: Math.min(night.endsAt, work.now) });
  if (isRefusal(paid))
    work.outgoing.tellStaff([`${withLinks(night.name)} has ended, and could not be paid. See Events in the panel.`]);
}

/** Players have heard only of an event that has begun. */
export function callOff(work: Work, night: EventNight): void {
  nights.update(work.sim.sql, { n: night.n }, { state: 'called-off', dueAt: null, problem: null });
  if (night.state === 'running') announceNow(work, `${night.name} is called off.`);
  else work.outgoing.tellStaff([`${withLinks(night.name)} is called off.`]);
  tellUnpaid(work, night, takingPart(work, night), 'it is called off');
}

export const nextEventChange = (sim: Sim): number | undefined => openNights(sim.sql)[0]?.dueAt ?? undefined;

export function settleEvents(work: Work): void {
  for (;;) {
    const [night] = openNights(work.sim.sql);
    if (!night || (night.dueAt ?? 0) > work.now) return;
    if (night.state === 'planned') begin(work, night);
    else endEvent(work, night);
  }
}

personalData({
  forget({ sim }, { avatars }) {
    for (const avatar of avatars) attendees.remove(sim.sql, { avatar });
  },
  texts: {
    where: 'The name of an event',
    all: ({ sim }) => textsIn(sim.sql, 'eventNights', 'name'),
    rewrite: ({ sim }, from, to) => nights.update(sim.sql, { name: from }, { name: to }),
  },
});

/** With no zone it would pay the whole sim. */
const NEEDS_A_ZONE = refuse('in-use', 'Change the event, or call it off.');

/** Until it is paid, an event uses its zone and the items of its prize. */
export function inEvents({ sim }: Work, { kind, id }: Target): Use[] {
  return eventsOwing(sim).flatMap((night): Use[] => {
    const about = { kind: 'events', id: `${night.n}`, name: night.name };
    const prize = prizeOf(night);
    if (kind === 'zones' && night.zone === id)
      return [
        { ...about, fields: ['zone'], change: (to) => (to ? void redirectEvent(sim, night, to, prize) : NEEDS_A_ZONE) },
      ];
    if (kind !== 'items' || !Object.hasOwn(prize.items, id)) return [];
    const { [id]: count = 0, ...others } = prize.items;
    function change(to: string | null): undefined {
      const items = to ? { ...others, [to]: count + (others[to] ?? 0) } : others;
      redirectEvent(sim, night, night.zone, { ...prize, items });
    }
    return [{ ...about, fields: ['prize'], change }];
  });
}
