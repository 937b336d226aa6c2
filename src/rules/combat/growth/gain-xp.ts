/** The daily claim of XP, and the stipend that comes with it. */

import { figureOf } from '../../../dice/evaluate.ts';
import { type Dated, dayOf, isEarlierDay } from '../../../shared/calendar.ts';
import { MOST_HELD } from '../../../shared/counted.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { type Earning, isCapped, roomUnder, thisWeek, withEarning } from '../../core/earnings.ts';
import { coinLot, legsFor } from '../../core/goods/purse.ts';
import { phrases } from '../../core/phrase.ts';
import { personalKey } from '../../core/stand-ins.ts';
import { counted, who } from '../../core/text.ts';
import { lastingScope, nextLevelCost } from '../sheets/prices.ts';
import { command, definitionOf, type Play, type View } from '../state/game.ts';
import type { Sheet } from '../state/sheet.ts';
import { dailyRate, stipendRate } from './rates.ts';

const dated = ({ now, settings }: View): Dated => ({ at: now, timeZone: settings.timeZone });

const isNewDay = (view: View, { xpDay, xpClaim }: Sheet): boolean =>
  xpClaim ? isEarlierDay(xpClaim, dated(view)) : xpDay !== dayOf(view.now, view.settings.timeZone);

/** One claim for each character that the person has been paid for, whether or not it has been deleted since. */
const claimsOf = (view: View): { claims?: Dated[] } => view.shared(personalKey(view.me, 'daily-xp'));

/** Only a game with caps or a weekly stipend keeps these, since each claim's entry in the journal holds them. */
const weekOf = (view: View): { earnings?: Earning[] } => view.shared(personalKey(view.me, 'claimed'));

const claimedToday = (view: View): Dated[] =>
  claimsOf(view).claims?.filter((claim) => !isEarlierDay(claim, dated(view))) ?? [];

const mostClaims = ({ facts }: View): number => Number(facts.setting('maxCharacters'));

const daily = (view: View) => dailyRate(definitionOf(view).advancement, view.settings);
const stipend = (view: View) => stipendRate(definitionOf(view).advancement, view.settings);

function xpDue(view: View): number {
  const rate = daily(view);
  if (!isCapped(rate)) return rate.xp;
  return Math.min(rate.xp, roomUnder(rate, weekOf(view).earnings ?? [], 'daily', dated(view)));
}

function coinsDue(view: View, id: string): number {
  const { coins, every } = stipend(view);
  const week = every === 'week' ? thisWeek(weekOf(view).earnings ?? [], dated(view)) : [];
  const paid = week.flatMap(({ source, about = [] }) => (source === 'stipend' ? about : []));
  if (paid.includes(id) || paid.length >= mostClaims(view)) return 0;
  return Math.max(0, figureOf(coins, lastingScope(view, view.sheet(id))));
}

/** The one who claims comes first, in case a cap leaves too little for all. */
const unclaimed = (view: View): string[] =>
  view.facts
    .ownCharacters(view.me)
    .filter((id) => view.sheet(id).condition !== 'dead' && isNewDay(view, view.sheet(id)))
    .sort((a, b) => (isCapped(daily(view)) ? Number(b === view.me) - Number(a === view.me) : 0));

const isOwed = (view: View, id: string): boolean =>
  claimedToday(view).length < mostClaims(view) && (xpDue(view) > 0 || coinsDue(view, id) > 0);

const LINES = phrases('xp', {
  daily: 'Daily XP',
  stipend: 'Daily stipend',
  weekly: 'Weekly stipend',
  paid: (character: string, coins: string) => `${who(character)} gets ${coins}.`,
  gains: (character: string, amount: number, xp: number, cost: number | undefined) =>
    `${who(character)} gains ${amount} XP (${xp}${cost === undefined ? '' : `/${cost}`}).${xp >= (cost ?? Infinity) ? ' That is enough to Level Up.' : ''}`,
});

function note(play: Play, earning: Omit<Earning, keyof Dated>): void {
  const week = weekOf(play);
  week.earnings = withEarning(week.earnings ?? [], { ...earning, ...dated(play) });
}

function payXp(play: Play, to: string): void {
  const [xp, sheet] = [Math.min(xpDue(play), MOST_HELD - play.sheet(to).xp), play.sheet(to)];
  if (xp <= 0) return;
  if (isCapped(daily(play))) note(play, { source: 'daily', xp });
  play.markXp(to, xp, LINES.daily);
  play.tell(play.me, LINES.gains(to, xp, sheet.xp, nextLevelCost(play, sheet)));
}

function payStipend(play: Play, to: string): void {
  const [due, isWeekly] = [coinsDue(play, to), stipend(play).every === 'week'];
  const amount = due > 0 ? Math.min(due, MOST_HELD - play.facts.purse(to).coins) : 0;
  if (amount === 0) return;
  const coins = coinLot(play.settings, amount);
  if (isWeekly) note(play, { source: 'stipend', xp: 0, about: [to] });
  play.transfer(legsFor([coins], { to }), isWeekly ? LINES.weekly : LINES.stipend);
  play.tell(play.me, LINES.paid(to, coins.words));
}

function whyNothing(view: View): Refusal {
  const { timeZone } = view.settings;
  if (daily(view).xp === 0 && stipend(view).coins === '0') return refuse('turned-off', 'This game has no daily XP.');
  const had = (why: string): Refusal =>
    refuse('already-claimed', `${why} The day turns at midnight, ${timeZone} time.`);
  if (unclaimed(view).length === 0) return had("Your living characters have had today's XP.");
  if (claimedToday(view).length >= mostClaims(view))
    return had(
      `You have had today's XP for ${counted(mostClaims(view), 'character', 'characters')}, which is the most.`,
    );
  return had('You have had all that can be claimed for now. A week begins on Monday.');
}

export const gainXp = command({
  id: 'gain-xp',
  label: 'Gain XP',
  inCharacter: false,
  menu: 'Cog',
  aliases: ['xp', 'stipend'],
  // A scene of its own: it costs no turn, no undo in a fight takes it back, and no fight's record shows whom it paid.
  scene: () => null,
  check: (view) => (unclaimed(view).some((id) => isOwed(view, id)) ? undefined : whyNothing(view)),
  play(play) {
    for (const id of unclaimed(play)) {
      if (!isOwed(play, id)) continue;
      play.sheet(id).xpClaim = dated(play);
      claimsOf(play).claims = [...claimedToday(play), dated(play)];
      payXp(play, id);
      payStipend(play, id);
    }
  },
});
