/** The daily claim of XP and coins. */

import { MOST_HELD } from '../../../shared/counted.ts';
import { refuse } from '../../../shared/refusal.ts';
import { coinLot, legsFor } from '../../core/goods/purse.ts';
import { phrases } from '../../core/phrase.ts';
import { personalKey } from '../../core/stand-ins.ts';
import { counted, who } from '../../core/text.ts';
import { command, fromExtensions, type Play, type View } from '../state/game.ts';
import type { Sheet } from '../state/sheet.ts';

/** Making a formatter is slow, and every menu asks what day it is. */
const calendars = new Map<string, Intl.DateTimeFormat>();

function dayOf(time: number, timeZone: string): string {
  const calendar = calendars.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone });
  calendars.set(timeZone, calendar);
  const parts = calendar.formatToParts(time);
  return ['year', 'month', 'day'].map((unit) => parts.find(({ type }) => type === unit)?.value).join('-');
}

type Claim = NonNullable<Sheet['xpClaim']>;

/** After a change of time zone, midnight must have come in both the old and the new. */
const isOld = ({ now, settings }: View, { at, timeZone }: Claim): boolean =>
  [settings.timeZone, timeZone].every((zone) => dayOf(at, zone) !== dayOf(now, zone));

const isNewDay = (view: View, { xpDay, xpClaim }: Sheet): boolean =>
  xpClaim ? isOld(view, xpClaim) : xpDay !== dayOf(view.now, view.settings.timeZone);

/** One claim for each character that the person has been paid for, whether or not it has been deleted since. */
const claimsOf = (view: View): { claims?: Claim[] } => view.shared(personalKey(view.me, 'daily-xp'));

const claimedToday = (view: View): Claim[] => claimsOf(view).claims?.filter((claim) => !isOld(view, claim)) ?? [];

const mostClaims = ({ facts }: View): number => Number(facts.setting('maxCharacters'));

const unpaid = (view: View): string[] =>
  view.facts
    .ownCharacters(view.me)
    .filter((id) => view.sheet(id).condition !== 'dead' && isNewDay(view, view.sheet(id)));

const owed = (view: View): string[] => unpaid(view).slice(0, Math.max(0, mostClaims(view) - claimedToday(view).length));

const LINES = phrases('xp', {
  daily: 'Daily XP',
  stipend: 'Daily stipend',
  paid: (character: string, coins: string) => `${who(character)} gets ${coins}.`,
  gains: (character: string, amount: number, xp: number, cost: number | undefined) =>
    `${who(character)} gains ${amount} XP (${xp}${cost === undefined ? '' : `/${cost}`}).${xp >= (cost ?? Infinity) ? ' That is enough to Level Up.' : ''}`,
});

function payStipend(play: Play, to: string): void {
  const coins = coinLot(play.settings, Math.min(play.settings.dailyCoins, MOST_HELD - play.facts.purse(to).coins));
  if (coins.amount === 0) return;
  play.transfer(legsFor([coins], { to }), LINES.stipend);
  play.tell(play.me, LINES.paid(to, coins.words));
}

export const gainXp = command({
  id: 'gain-xp',
  label: 'Gain XP',
  inCharacter: false,
  menu: 'Cog',
  aliases: ['xp'],
  // A scene of its own: it costs no turn, no undo in a fight takes it back, and no fight's record shows whom it paid.
  scene: () => null,
  check(view) {
    if (owed(view).length > 0) return undefined;
    const why =
      unpaid(view).length > 0
        ? `You have had today's XP for ${counted(mostClaims(view), 'character', 'characters')}, which is the most.`
        : "Your living characters have had today's XP.";
    return refuse('already-claimed', `${why} The day turns at midnight, ${view.settings.timeZone} time.`);
  },
  play(play) {
    const { dailyXp, timeZone } = play.settings;
    for (const id of owed(play)) {
      const sheet = play.sheet(id);
      sheet.xpClaim = { at: play.now, timeZone };
      claimsOf(play).claims = [...claimedToday(play), { ...sheet.xpClaim }];
      play.markXp(id, dailyXp, LINES.daily);
      play.tell(play.me, LINES.gains(id, dailyXp, sheet.xp, fromExtensions(play, 'xpNeeded')[0]?.(play, sheet)));
      if (play.settings.dailyCoins > 0) payStipend(play, id);
    }
  },
});
