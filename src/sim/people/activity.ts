import { openingsSince, xpOfAvatarSince, xpSince } from '../../store/activity.ts';
import type { Sim } from '../sim.ts';

const DAY_MS = 86_400_000;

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
