/** Marking XP and spending it on a level. */

import { type Phrase, phrases, type Wording, worded } from '../../rules/core/phrase.ts';
import { sentences, who } from '../../rules/core/text.ts';
import { gmIsWith, isGm, tableName, tableOf } from '../../rules/table/table.ts';
import { words } from '../../shared/input.ts';
import { refuse } from '../../shared/refusal.ts';
import { mustBeSettled, mustLive } from './able.ts';
import type { View } from './game.ts';
import { command, type Play } from './game.ts';
import { MOST, xpToLevel } from './sheet.ts';

const LINES = phrases('st.xp', {
  reason: (reason: Wording, gm: string) => `${worded(reason)}, at ${tableName({ gm })}`,
  enough: 'You have XP enough to Level Up, or to Burn Brightly.',
  spent: (level: number) => `Level Up to ${level}`,
  levelled: (by: string, cost: number, left: number, level: number, move?: string) =>
    sentences(`${who(by)} spends ${cost} XP (${left} left) and reaches level ${level}`, move && `New move: ${move}`),
});

/** XP is earned at someone else's table, while that GM is there to see it. A linked alt of the GM counts as the GM. */
export function barToXp(view: View, character: string): 'own-table' | 'gm-away' | undefined {
  if (isGm(view, character)) return 'own-table';
  return gmIsWith(view, character) ? undefined : 'gm-away';
}

/** The ledger says under whom it was earned. Returns whether any was. */
export function markXp(play: Play, character: string, reason: Phrase): boolean {
  if (!play.exists(character) || barToXp(play, character)) return false;
  play.markXp(character, 1, LINES.reason(reason, tableOf(play).gm));
  const sheet = play.sheet(character);
  if (sheet.xp === xpToLevel(sheet)) play.tell(character, LINES.enough);
  return true;
}

const SESSIONS_APART_MS = 12 * 3600_000;

/** End of Session pays a character once in twelve hours, at whatever table. */
export function paidForAnotherSession(view: View, character: string): boolean {
  const [paid, ended] = [view.sheet(character).paidSessionAt, tableOf(view).ending?.at];
  return paid !== undefined && ended !== undefined && paid !== ended && ended - paid < SESSIONS_APART_MS;
}

export function markSessionXp(play: Play, character: string, reason: Phrase): boolean {
  if (!play.exists(character) || paidForAnotherSession(play, character) || !markXp(play, character, reason))
    return false;
  play.sheet(character).paidSessionAt = tableOf(play).ending?.at;
  return true;
}

export const levelUp = command({
  id: 'level-up',
  label: 'Level Up',
  menu: '',
  fields: {
    move: { schema: words(MOST.moveName, 0).optional(), ask: 'Which move do you take? You may leave it empty.' },
  },
  check(view) {
    const sheet = view.sheet(view.me);
    if (sheet.level >= MOST.level) return refuse('top-level', `Level ${MOST.level} is the highest.`);
    const short = refuse('not-enough-xp', `Level Up takes ${xpToLevel(sheet)} XP, and you have ${sheet.xp}.`);
    return mustLive(view) ?? mustBeSettled(view) ?? (sheet.xp < xpToLevel(sheet) ? short : undefined);
  },
  play(play, { move }) {
    const sheet = play.sheet(play.me);
    const cost = xpToLevel(sheet);
    sheet.level += 1;
    play.markXp(play.me, -cost, LINES.spent(sheet.level));
    if (move) sheet.moves = [...sheet.moves, move].slice(-MOST.level);
    play.say(LINES.levelled(play.me, cost, sheet.xp, sheet.level, move));
  },
});
