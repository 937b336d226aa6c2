import { refuse } from '../../../shared/refusal.ts';
import { phrases } from '../../core/phrase.ts';
import { who } from '../../core/text.ts';
import { levelCost } from '../character/sheet-rules.ts';
import { command, type View } from '../game.ts';

/** Making a formatter is slow, and every menu asks what day it is. */
const calendars = new Map<string, Intl.DateTimeFormat>();

function today({ now, settings: { timeZone } }: View): string {
  const calendar = calendars.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone });
  calendars.set(timeZone, calendar);
  const parts = calendar.formatToParts(now);
  return ['year', 'month', 'day'].map((unit) => parts.find(({ type }) => type === unit)?.value).join('-');
}

function owed(view: View): string[] {
  const day = today(view);
  return view.facts
    .ownCharacters(view.me)
    .filter((id) => view.sheet(id).condition !== 'dead' && view.sheet(id).xpDay !== day);
}

const LINES = phrases('xp', {
  daily: 'Daily XP',
  gains: (character: string, amount: number, xp: number, cost: number) =>
    `${who(character)} gains ${amount} XP (${xp}/${cost}).${xp >= cost ? ' That is enough to Level Up.' : ''}`,
});

export const gainXp = command({
  id: 'gain-xp',
  label: 'Gain XP',
  menu: 'Cog',
  aliases: ['xp'],
  // A scene of its own: it costs no turn, no undo in a fight takes it back, and no fight's record shows whom it paid.
  scene: () => null,
  check: (view) =>
    owed(view).length > 0
      ? undefined
      : refuse(
          'already-claimed',
          `Your living characters have had today's XP. The day turns at midnight, ${view.settings.timeZone} time.`,
        ),
  play(play) {
    const { dailyXp } = play.settings;
    for (const id of owed(play)) {
      const sheet = play.sheet(id);
      sheet.xpDay = today(play);
      play.markXp(id, dailyXp, LINES.daily);
      play.tell(play.me, LINES.gains(id, dailyXp, sheet.xp, levelCost(play, sheet)));
    }
  },
});
