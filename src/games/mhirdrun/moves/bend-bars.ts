/** A roll with STR to force a way through, outside a fight. */

import { optionsIn } from '../../../rules/combat/chat/standing-questions.ts';
import type { Effect } from '../../../rules/combat/definition/effect.ts';
import type { Outcome } from '../../../rules/combat/definition/move.ts';
import { checkSentPicks, picksField, resolve } from '../../../rules/combat/moves/choosing.ts';
import { type Attempt, oddsOf, rollFor } from '../../../rules/combat/moves/rolling.ts';
import { checkAtPeace, spendStandard } from '../../../rules/combat/state/allowed.ts';
import { command, type Extension } from '../../../rules/combat/state/game.ts';
import { hasStatus, type Sheet } from '../../../rules/combat/state/sheet.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';

const NAME = 'Bend Bars';

const STRAIN: Effect = { type: 'status', to: 'self', name: 'weak' };
const NOISE: Effect = { type: 'noise' };

export const BENDING: Omit<Outcome, 'pick' | 'text'> = {
  effects: [],
  ask: 'how do you get through?',
  options: [
    { id: 'quiet', label: 'Quietly', note: 'or the noise is shouted', effects: [], otherwise: [NOISE] },
    { id: 'no-weak', label: 'No strain', note: 'or you become weak', effects: [], otherwise: [STRAIN] },
    { id: 'quick', label: 'Quickly', note: 'in one or two posts', effects: [] },
    { id: 'fixable', label: 'Easy to mend', effects: [] },
  ],
};

const LINES = phrases('bend-bars', {
  name: NAME,
  hit: 'It gives way.',
  partial: 'It gives way, grudgingly.',
  miss: 'It holds.',
});

const attempt = (by: string): Attempt => ({ by, name: LINES.name, stat: 'str' });

function checkStrength(sheet: Sheet): Refusal | undefined {
  if (!sheet.weapon) return refuse('no-weapon', 'You need a weapon in hand to break through. Switch It Up first.');
  return hasStatus(sheet, 'weak') ? refuse('weak', 'You are too weak for that. Recover first.') : undefined;
}

const bend = command({
  id: 'bend-bars',
  label: NAME,
  menu: 'Daring',
  aliases: ['bend', 'lift gates'],
  fields: { picks: picksField },
  check: (view, { picks }) =>
    checkAtPeace(view, NAME) ?? checkSentPicks(BENDING.options, picks) ?? checkStrength(view.sheet(view.me)),
  odds: (view) => oddsOf(view, attempt(view.me)),
  play(play, { picks }) {
    spendStandard(play);
    const { tier } = rollFor(play, attempt(play.me), LINES);
    resolve(
      play,
      { by: play.me, target: play.me, name: LINES.name, picks },
      { ...BENDING, pick: { hit: 3, partial: 2, miss: 0 }[tier] },
    );
  },
});

export const bendBars: Extension = {
  commands: [bend],
  before: 'yield',
  questions: [{ move: 'bend-bars', name: NAME, options: optionsIn(BENDING.options) }],
};
