/** The activity chart. Each query reads only the days that it is asked for. */

import { sql } from 'kysely';
import { DAY_MS } from '../../shared/calendar.ts';
import type { AvatarId } from '../../shared/ids.ts';
import { query } from '../../store/query.ts';
import type { Sim } from '../sim.ts';

export interface Day {
  /** `2026-03-08`, in the sim's time zone. */
  day: string;
  players: number;
  xp: number;
  fights: number;
  tables: number;
}

/** Newest first, with the empty days too. */
export function dailyActivity(sim: Sim, count: number, only?: string): Day[] {
  const format = new Intl.DateTimeFormat('en-CA', {
    timeZone: String(sim.settings.timeZone ?? 'UTC'),
    dateStyle: 'short',
  });
  const dayOf = (at: number): string => {
    const part = Object.fromEntries(format.formatToParts(at).map(({ type, value }) => [type, value]));
    return `${part.year}-${part.month}-${part.day}`;
  };
  const today = Date.parse(dayOf(sim.now()));
  const days = new Map(
    Array.from({ length: count }, (_, back) => {
      const day = new Date(today - back * DAY_MS).toISOString().slice(0, 10);
      return [day, { day, players: new Set<string>(), xp: 0, fights: 0, tables: 0 }];
    }),
  );
  const since = today - count * DAY_MS;
  const earned = only ? xpOfAvatarSince.all(sim.sql, { since, avatar: only }) : xpSince.all(sim.sql, { since });
  for (const { at, amount, avatar, holder } of earned) {
    const day = days.get(dayOf(at));
    if (!day) continue;
    day.xp += amount;
    day.players.add(avatar ?? holder);
  }
  for (const { openedAt, kind } of only ? [] : openingsSince.all(sim.sql, { since })) {
    const day = days.get(dayOf(openedAt));
    if (day) day[kind === 'fight' ? 'fights' : 'tables']++;
  }
  return [...days.values()].map((day) => ({ ...day, players: day.players.size }));
}

/** The ledger's reason for the only XP that is earned in no scene. */
export const TIME_IN_PLAY = 'Time in play';

const EARNED = sql<boolean>`thing = 'xp' AND amount > 0 AND (scene IS NOT NULL OR reason = ${sql.lit(TIME_IN_PLAY)})`;

const xpSince = query((db, p: { since: number }) =>
  db
    .selectFrom('ledger')
    .innerJoin('characters', 'characters.id', 'ledger.holder')
    .select(['at', 'amount', 'holder', 'avatar'])
    .where('at', '>=', p.since)
    .where(EARNED),
);

/** By each character's own rows, from the ledger's first row of that time on. */
const xpOfAvatarSince = query((db, p: { since: number; avatar: AvatarId }) =>
  db
    .selectFrom('characters')
    .crossJoin('ledger')
    .select(['at', 'amount', 'holder', 'avatar'])
    .where('avatar', '=', p.avatar)
    .whereRef('holder', '=', 'characters.id')
    .where(
      'ledger.n',
      '>=',
      db.selectFrom('ledger').select('n').where('at', '>=', p.since).orderBy('at').limit(sql.lit(1)),
    )
    .where(EARNED),
);

const openingsSince = query((db, p: { since: number }) =>
  db
    .selectFrom('scenes')
    .select(['openedAt', 'kind'])
    .where('kind', '!=', sql.lit('aside' as const))
    .where('openedAt', '>=', p.since),
);
