/** What earns XP in a game: its own rates, and the sim's where it gives none. */

import type { Advancement } from '../definition/advancement.ts';
import type { Settings } from '../state/settings.ts';

const UNCAPPED = { perDay: 0, perWeek: 0 };

type Rate<Source extends keyof Advancement> = NonNullable<Advancement[Source]>;

export const dailyRate = ({ daily }: Advancement, settings: Settings): Rate<'daily'> =>
  daily ?? { xp: settings.dailyXp, ...UNCAPPED };

export const timeRate = ({ time }: Advancement, settings: Settings): Rate<'time'> =>
  time ?? { minutes: settings.xpMinutes, perDay: 0, perWeek: settings.xpPerWeek };

export const stipendRate = ({ stipend }: Advancement, settings: Settings): Rate<'stipend'> =>
  stipend ?? { coins: `${settings.dailyCoins}`, every: 'day' };

export const ratesOf = (advancement: Advancement, settings: Settings): Advancement => ({
  ...advancement,
  daily: dailyRate(advancement, settings),
  time: timeRate(advancement, settings),
  stipend: stipendRate(advancement, settings),
});
