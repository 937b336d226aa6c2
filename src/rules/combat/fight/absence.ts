/** Fighters whose HUDs have gone silent: they are waited for once, and then not at all. Also those whom the clock lets out. */

import { DAY_MS } from '../../../shared/calendar.ts';
import { type AbsenceRules, attendanceFields } from '../../core/absence.ts';
import { checkClock, pauseClocks, resumeClocks } from '../../core/clocks.ts';
import { phrases } from '../../core/phrase.ts';
import { duration, who } from '../../core/text.ts';
import { dropFromInterrupts } from '../state/allowed.ts';
import { bondsOf } from '../state/bonds.ts';
import {
  everyone,
  type Fight,
  type Fighter,
  fightOf,
  idsOf,
  isHurried,
  isNpc,
  isPresent,
  standing,
} from '../state/fight.ts';
import { type Combat, command, type Play, type View } from '../state/game.ts';
import { dropFightEffects } from '../state/leaving.ts';
import { pauseIfAgreed } from './agreeing.ts';

const HELD_MS = 30 * 60_000;
const NEVER = Number.POSITIVE_INFINITY;

const LINES = phrases('dismissal', {
  released:
    'You have been out of the fight for 30 minutes, so you may rest or play another character. Your fate and a search still await you.',
});

export function boundDuring(view: View, fight: Fight, character: string): boolean {
  const sheet = view.sheet(character);
  return (sheet.boundAt ?? 0) > fight.openedAt && bondsOf(view, sheet) !== null;
}

function dueAt(view: View, fight: Fight, fighter: Fighter): number {
  const { character, out, outAt = fight.openedAt } = fighter;
  if (!isPresent(fighter) || !view.exists(character)) return NEVER;
  if (out) return isNpc(view, character) ? NEVER : outAt + HELD_MS;
  return boundDuring(view, fight, character) && !fight.expelled.includes(character) ? 0 : NEVER;
}

function dismissalAt(view: View): number {
  const fight = fightOf(view);
  return fight ? Math.min(...everyone(fight).map((fighter) => dueAt(view, fight, fighter))) : NEVER;
}

export const dismissal = command({
  id: 'dismissal',
  label: 'Dismissal',
  sentBy: 'server',
  by: 'either',
  undo: 'never',
  check: checkClock,
  play(play) {
    const fight = fightOf(play);
    if (!fight) return;
    for (const fighter of everyone(fight).filter((one) => dueAt(play, fight, one) <= play.now)) {
      if (fighter.out) {
        fighter.released = true;
        dropFightEffects(play, fight, fighter);
        play.sheet(fighter.character).awaitsEndUntil = play.now + DAY_MS;
        play.tell(fighter.character, LINES.released);
      } else {
        fight.expelled.push(fighter.character);
        dropFromInterrupts(play, fighter.character);
      }
    }
  },
});

const ABSENCE_LINES = phrases('absence', {
  gone: (character: string, seconds: number) =>
    `${who(character)} is absent: they have left, or their HUD is silent. One turn waits up to ${duration(seconds)} for them, and nothing else does.`,
  back: (character: string) => `${who(character)} is back.`,
  deserted: 'No player is here, so the fight waits until one is back.',
});

function noteAbsences(play: Play, fight: Fight, absent: Record<string, number>, back: string[]): void {
  for (const character of Object.keys(fight.absent).filter((id) => !(id in absent))) {
    delete fight.absent[character];
    if (back.includes(character)) play.say(ABSENCE_LINES.back(character));
  }
  const gone = Object.entries(absent).filter(([id]) => !(id in fight.absent));
  for (const [character, since] of gone) {
    fight.absent[character] = { since, waited: false };
    play.say(ABSENCE_LINES.gone(character, play.settings.absentSeconds));
  }
}

/** NPCs do not play on against players who are all absent. */
export function waitIfDeserted(play: Play, fight: Fight): void {
  const absences = idsOf(standing(fight)).flatMap((id) => fight.absent[id]?.since ?? []);
  const present = idsOf(standing(fight)).filter((id) => !(id in fight.absent));
  const deserted = absences.length > 0 && present.length > 0 && present.every((id) => isNpc(play, id));
  if (deserted === (fight.deserted ?? false)) return;
  fight.deserted = deserted;
  if (!deserted && play.scene.pause?.by === 'absence') resumeClocks(play);
  // Only on its first day, or a player who looked in daily could keep it open for ever.
  if (!deserted || play.scene.pause || play.now > fight.openedAt + DAY_MS) return;
  play.say(ABSENCE_LINES.deserted);
  // From their last request, since a quiet sim may notice long after it.
  pauseClocks(play, 'absence', Math.max(...absences));
}

export const attendance = command({
  id: 'attendance',
  label: 'Attendance',
  sentBy: 'server',
  by: 'either',
  undo: 'part',
  fields: attendanceFields,
  check: checkClock,
  play(play, { absent, back, expelled }) {
    const fight = fightOf(play);
    if (!fight) return;
    noteAbsences(play, fight, absent, back);
    fight.expelled.push(...expelled);
    pauseIfAgreed(play, fight);
    waitIfDeserted(play, fight);
    for (const character of [...(fight.deserted ? [] : Object.keys(absent)), ...expelled])
      dropFromInterrupts(play, character);
  },
});

export const absenceRules: AbsenceRules<Combat> = {
  command: attendance,
  dismissal,
  dismissalAt,
  watched(fight) {
    const fighting = fight.phase === 'ended' ? [] : idsOf(standing(fight));
    const watched: Record<string, number | null> = {};
    for (const id of fighting) if (!fight.expelled.includes(id)) watched[id] = fight.absent[id]?.since ?? null;
    return watched;
  },
  // Nothing waits for a fate, so that stays open for a storyteller who comes back.
  lapses: (view, { waits, kind, to }) => (waits || kind === 'yield') && to.every((id) => isHurried(view, id)),
  turnOf: ({ turn }) => (turn?.stage === 'open' ? turn.of : undefined),
};
