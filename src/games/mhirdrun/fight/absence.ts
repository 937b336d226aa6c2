/** Fighters whose HUDs have gone silent: they are waited for once, and then not at all until they are back. */

import { type AbsenceRules, attendanceFields } from '../../../rules/core/absence.ts';
import { checkClock, pauseClocks, resumeClocks } from '../../../rules/core/clocks.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { duration, who } from '../../../rules/core/text.ts';
import { command, type Mhirdrun, type Play } from '../game.ts';
import { dropFromOffers } from '../resolving/offers.ts';
import { DAY_MS } from '../spoils/bonds.ts';
import { pauseIfAgreed } from './agreeing.ts';
import { dismissal, dismissalAt } from './dismissal.ts';
import { type Fight, fightOf, idsOf, isHurried, isNpc, standing } from './fight.ts';

const LINES = phrases('absence', {
  gone: (character: string, seconds: number) =>
    `${who(character)} is absent: their HUD has gone silent. One turn waits up to ${duration(seconds)} for them, and nothing else does.`,
  back: (character: string) => `${who(character)} is back.`,
  deserted: 'No player is here, so the fight waits until one is back.',
});

function noteAbsences(play: Play, fight: Fight, absent: Record<string, number>, back: string[]): void {
  for (const character of Object.keys(fight.absent).filter((id) => !(id in absent))) {
    delete fight.absent[character];
    if (back.includes(character)) play.say(LINES.back(character));
  }
  const gone = Object.entries(absent).filter(([id]) => !(id in fight.absent));
  for (const [character, since] of gone) {
    fight.absent[character] = { since, waited: false };
    play.say(LINES.gone(character, play.settings.absentSeconds));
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
  play.say(LINES.deserted);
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
      dropFromOffers(play, character, ['defend', 'interrupt']);
  },
});

export const absenceRules: AbsenceRules<Mhirdrun> = {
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
