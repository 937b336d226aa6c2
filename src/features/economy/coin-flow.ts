import type { Work } from '../../sim/work.ts';
import { coinsByDay, coinsHeld } from '../../store/ledger.ts';

const DAYS = 30;
const DAY_MS = 24 * 3600_000;

export interface CoinFlow {
  held: number;
  /** `at` is the day's start. A transfer between holders neither makes nor spends. */
  days: { at: number; made: number; spent: number }[];
}

export function coinFlow({ sim: { sql }, now }: Work): CoinFlow {
  const first = Math.floor(now / DAY_MS) - DAYS + 1;
  const sums = coinsByDay.all(sql, { since: first * DAY_MS });
  const days = Array.from({ length: DAYS }, (_, after) => {
    const { made = 0, spent = 0 } = sums.find(({ day }) => day === first + after) ?? {};
    return { at: (first + after) * DAY_MS, made, spent };
  });
  return { held: coinsHeld(sql), days };
}
