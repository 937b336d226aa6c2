/** Who is here, and what staff give them and tell them. */
import { z } from 'zod';
import { DONE, numberIn, pageBefore, pageQuery, route, whole } from '../../http/route.ts';
import { counted } from '../../rules/core/text.ts';
import { id, moment, words } from '../../shared/input.ts';
import { invalid, isRefusal, refuse } from '../../shared/refusal.ts';
import { reason } from '../../sim/commands/staff.ts';
import { withIds } from '../../sim/content/names.ts';
import { reverse } from '../../sim/people/ledger.ts';
import { ownAmong } from '../../sim/staff/audit.ts';
import { find } from '../../store/query.ts';
import type { Row } from '../../store/tables.ts';
import { announcementsPage, planAnnouncement, withdrawAnnouncement } from './announcements.ts';
import { award, awardsPage, charactersHere, MOST_AWARDED, showAward } from './awards.ts';
import { peopleHere, showVisitor, zoneNamed } from './here.ts';
import { prizeFields, prizeSchema } from './prize.ts';

interface ShownAnnouncement extends Omit<Row<'announcements'>, 'n'> {
  id: number;
}

const showAnnouncement = ({ n, ...rest }: Row<'announcements'>): ShownAnnouncement => ({ id: n, ...rest });

export const communityRoutes = [
  route({
    method: 'GET',
    path: '/here',
    access: 'dm',
    summary: 'Everyone whose HUD is calling from the sim now, with where they are and their state',
    handle: ({ work }) => whole(peopleHere(work).map((person) => showVisitor(work, person))),
  }),
  route({
    method: 'GET',
    path: '/awards',
    access: 'dm',
    summary: 'The awards that staff and events have made',
    query: pageQuery,
    handle: ({ sim, work, query }) =>
      pageBefore(
        query,
        (page) => awardsPage.all(sim.sql, page),
        (row) => showAward(work, row),
      ),
  }),
  route({
    method: 'POST',
    path: '/awards',
    access: 'dm',
    summary:
      'Add XP, coins or items to each of some `characters`, of those now in a `zone`, or of `everyone` now in the sim',
    body: z.strictObject({
      characters: z.array(id).min(1).max(MOST_AWARDED).optional(),
      zone: z.string().max(100).optional(),
      everyone: z.literal(true).optional(),
      ...prizeFields,
      reason,
    }),
    status: 201,
    handle({ work, staff, body: { characters, zone: place, everyone, reason, ...named }, log }) {
      if ([characters, place, everyone].filter((whom) => whom !== undefined).length !== 1)
        return invalid('characters', 'send either this, or "zone", or "everyone"');
      const zone = place === undefined ? undefined : zoneNamed(work, place);
      if (isRefusal(zone)) return zone;
      const prize = withIds(work, prizeSchema, named);
      if (isRefusal(prize)) return prize;
      const made = award(work, { characters: characters ?? charactersHere(work, zone), prize, reason, by: staff.name });
      if (isRefusal(made)) return made;
      const shown = showAward(work, { n: made.transfer, by: staff.name });
      const own = ownAmong(
        work,
        staff,
        shown.characters.map(({ id }) => id),
      );
      log('Made an award', own ?? '', `${shown.prize} to ${counted(shown.characters.length, 'character')}: ${reason}`);
      return shown;
    },
  }),
  route({
    method: 'POST',
    path: '/awards/:id/reverse',
    access: 'dm',
    summary: 'Take an award back from all who got it, or from none if one of them has spent it',
    body: z.strictObject({ reason }),
    handle({ sim, work, params, body, log }) {
      const row = find(sim.sql, 'awards', { n: numberIn(params.id) });
      if (!row) return refuse('not-found', 'There is no such award.');
      const reversal = reverse(work, row.n, { reason: body.reason });
      if (isRefusal(reversal)) return reversal;
      const shown = showAward(work, row);
      log('Reversed an award', '', `${shown.prize}: ${body.reason}`);
      return shown;
    },
  }),
  route({
    method: 'GET',
    path: '/announcements',
    access: 'dm',
    summary: 'Announcements. `told` is how many HUDs got one, or null while it waits for its time',
    query: pageQuery,
    handle: ({ sim, query }) => pageBefore(query, (page) => announcementsPage.all(sim.sql, page), showAnnouncement),
  }),
  route({
    method: 'POST',
    path: '/announcements',
    access: 'dm',
    summary: 'Tell every HUD in the sim, now or `at` a time',
    body: z.strictObject({ text: words(800), at: moment.optional() }),
    status: 201,
    handle({ work, staff, body, log }) {
      const row = planAnnouncement(work, body.text, body.at ?? work.now, staff.name);
      if (isRefusal(row)) return row;
      log(row.told === null ? 'Planned an announcement' : 'Made an announcement', '', body.text);
      return showAnnouncement(row);
    },
  }),
  route({
    method: 'DELETE',
    path: '/announcements/:id',
    access: 'dm',
    summary: 'Withdraw an announcement that is waiting for its time',
    handle({ sim, params, log }) {
      const refusal = withdrawAnnouncement(sim, numberIn(params.id));
      if (!refusal) log('Withdrew an announcement', '');
      return refusal ?? DONE;
    },
  }),
] as const;
