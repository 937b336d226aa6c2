/** Events: a time and a zone, and a prize for those who take part. */

import type { RouteCall } from '../../http/route.ts';
import { numberIn, pageBefore, pageQuery, route } from '../../http/route.ts';
import { who } from '../../rules/core/text.ts';
import type { CharacterId } from '../../shared/ids.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { isRefusal, refuse } from '../../shared/refusal.ts';
import { nameOf } from '../../sim/content/names.ts';
import type { Work } from '../../sim/work.ts';
import { find } from '../../store/query.ts';
import type { EventNight } from './event-nights.ts';
import {
  callOff,
  EVENT_OVER,
  endEvent,
  eventBody,
  eventsPage,
  planEvent,
  prizeOf,
  setStruck,
  struckOff,
  takingPart,
} from './event-nights.ts';
import type { Prize } from './prize.ts';
import { inWords, thingsIn } from './prize.ts';

interface ShownEvent extends Prize, Omit<EventNight, 'n' | 'prize' | 'dueAt'> {
  id: number;
  zoneName: string | null;
  /** The prize in words. */
  prize: string;
  takingPart: { id: CharacterId; name: string }[];
  struckOff: { id: CharacterId; name: string }[];
}

function showEvent(work: Work, night: EventNight): ShownEvent {
  const { n, dueAt: _, ...rest } = night;
  const prize = prizeOf(night);
  const named = (id: CharacterId): { id: CharacterId; name: string } => ({ id, name: work.named(who(id)) });
  return {
    ...rest,
    ...prize,
    id: n,
    zoneName: night.zone && nameOf(work, 'zones', night.zone),
    prize: inWords(work.sim, thingsIn(prize)),
    takingPart: takingPart(work, night).map(named),
    struckOff: struckOff(work, night).map(named),
  };
}

const eventNumbered = ({ sim }: Work, n: number): EventNight | Refusal =>
  find(sim.sql, 'eventNights', { n }) ?? refuse('not-found', 'There is no such event.');

/** `change` is given an event that has been neither paid nor called off. */
function changeEvent(
  { work, params, log }: Pick<RouteCall<'/:id'>, 'work' | 'params' | 'log'>,
  action: string,
  change: (night: EventNight) => unknown,
): ShownEvent | Refusal {
  const night = eventNumbered(work, numberIn(params.id));
  if (isRefusal(night)) return night;
  const outcome = night.state === 'ended' || night.state === 'called-off' ? EVENT_OVER : change(night);
  if (isRefusal(outcome)) return outcome;
  log(action, '', night.name);
  return showEvent(work, eventNumbered(work, night.n) as EventNight);
}

export const eventRoutes = [
  route({
    method: 'GET',
    path: '/events',
    access: 'dm',
    summary: 'Events, each with those who have taken part',
    query: pageQuery,
    handle: ({ sim, work, query }) =>
      pageBefore(
        query,
        (page) => eventsPage.all(sim.sql, page),
        (night) => showEvent(work, night),
      ),
  }),
  route({
    method: 'POST',
    path: '/events',
    access: 'dm',
    summary: 'Plan an event. Its start is announced, and at its end it pays whoever was in its zone in character',
    body: eventBody,
    status: 201,
    handle({ work, staff, body, log }) {
      const n = planEvent(work, body, staff.name);
      if (isRefusal(n)) return n;
      log('Planned an event', '', body.name);
      return showEvent(work, eventNumbered(work, n) as EventNight);
    },
  }),
  route({
    method: 'PUT',
    path: '/events/:id',
    access: 'dm',
    summary: 'Change an event that is not over',
    body: eventBody,
    handle: (call) =>
      changeEvent(call, 'Changed an event', (night) => planEvent(call.work, call.body, call.staff.name, night)),
  }),
  route({
    method: 'POST',
    path: '/events/:id/end',
    access: 'dm',
    summary: 'End an event now and pay it, or try again to pay one that could not be paid',
    handle: (call) =>
      changeEvent(call, 'Ended an event', (night) =>
        night.state === 'planned'
          ? refuse('not-begun', 'That event has not begun. Call it off instead.')
          : endEvent(call.work, night),
      ),
  }),
  route({
    method: 'DELETE',
    path: '/events/:id/characters/:character',
    access: 'dm',
    summary: 'Strike a character off those who will be paid',
    handle: (call) =>
      changeEvent(call, 'Struck a character off an event', (night) =>
        takingPart(call.work, night).includes(call.params.character)
          ? setStruck(call.sim, night, call.params.character, true)
          : refuse('not-found', 'That character is not taking part.'),
      ),
  }),
  route({
    method: 'PUT',
    path: '/events/:id/characters/:character',
    access: 'dm',
    summary: 'Put back a character who was struck off',
    handle: (call) =>
      changeEvent(call, 'Put a character back on an event', (night) =>
        struckOff(call.work, night).includes(call.params.character)
          ? setStruck(call.sim, night, call.params.character, false)
          : refuse('not-found', 'That character has not been struck off.'),
      ),
  }),
  route({
    method: 'DELETE',
    path: '/events/:id',
    access: 'dm',
    summary: 'Call an event off, and pay nobody',
    handle: (call) => changeEvent(call, 'Called off an event', (night) => callOff(call.work, night)),
  }),
] as const;
