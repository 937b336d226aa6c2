import { phrases } from '../../../rules/core/phrase.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import type { Sheet } from '../character/sheet.ts';
import { command } from '../game.ts';
import type { Effect } from '../language/effect.ts';
import { checkAtPeace, spendStandard } from '../resolving/allowed.ts';
import { choice, resolve } from '../resolving/outcome.ts';
import { type Attempt, oddsOf, rollFor } from '../resolving/rolling.ts';

const NAME = 'Bend Bars';

const STRAIN: Effect = { type: 'debility', to: 'self', debility: 'weak' };
const NOISE: Effect = { type: 'noise' };

const HOW = choice('bend-bars', {
  question: 'how do you get through?',
  options: [
    { id: 'quiet', label: 'Quietly', note: 'or the noise is shouted', effects: [] },
    { id: 'no-weak', label: 'No strain', note: 'or you become weak', effects: [] },
    { id: 'quick', label: 'Quickly', note: 'in one or two posts', effects: [] },
    { id: 'fixable', label: 'Easy to mend', effects: [] },
  ],
  unless: { quiet: [NOISE], 'no-weak': [STRAIN] },
});

const LINES = phrases('bend-bars', {
  name: NAME,
  hit: 'It gives way.',
  partial: 'It gives way, grudgingly.',
  miss: 'It holds.',
});

const attempt = (by: string): Attempt => ({ by, name: LINES.name, stat: 'str' });

function checkStrength({ weapon, debilities }: Sheet): Refusal | undefined {
  if (!weapon) return refuse('no-weapon', 'You need a weapon in hand to break through. Switch It Up first.');
  return debilities.includes('weak') ? refuse('weak', 'You are too weak for that. Recover first.') : undefined;
}

export const bendBars = command({
  id: 'bend-bars',
  label: NAME,
  menu: 'Daring',
  aliases: ['bend', 'lift gates'],
  check: (view) => checkAtPeace(view, NAME) ?? checkStrength(view.sheet(view.me)),
  odds: (view) => oddsOf(view, attempt(view.me)),
  play(play) {
    spendStandard(play);
    const { tier } = rollFor(play, attempt(play.me), LINES);
    resolve(
      play,
      { by: play.me, target: play.me, name: LINES.name },
      tier === 'miss' ? { effects: [NOISE, STRAIN] } : { choice: HOW, pick: tier === 'hit' ? 3 : 2 },
    );
  },
});
