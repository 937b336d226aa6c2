import { phrases } from '../../../rules/core/phrase.ts';
import { id } from '../../../shared/input.ts';
import { refuse } from '../../../shared/refusal.ts';
import { fighterOf, fightOf } from '../fight/fight.ts';
import { command, defineStep } from '../game.ts';
import type { Effect } from '../language/effect.ts';
import { checkForced } from '../resolving/allowed.ts';
import { rollLongDrop } from '../resolving/forced-rolls.ts';
import { type Attempt, oddsOf, rollFor } from '../resolving/rolling.ts';
import { strike } from '../resolving/strike.ts';
import { targetChoices } from '../resolving/targets.ts';

const NAME = 'Long Drop';

const LINES = phrases('long-drop', {
  name: NAME,
  hit: 'They land unhurt.',
  partial: 'A hard landing.',
  miss: 'A bad fall.',
});

const attempt = (by: string): Attempt => ({ by, name: LINES.name, stat: null, kind: 'bare' });

const EFFECTS: Record<'partial' | 'miss', Effect[]> = {
  partial: [{ type: 'damage', to: 'self', dice: 'half-grit', ignoresArmor: true, nonLethal: true }],
  miss: [
    { type: 'damage', to: 'self', dice: 'grit', ignoresArmor: true },
    { type: 'debility', to: 'self' },
  ],
};

defineStep(rollLongDrop, (play, { by, blame }) => {
  const { tier } = rollFor(play, attempt(by), LINES);
  if (tier !== 'hit')
    play.push(strike({ action: { by, target: by, name: LINES.name, blame }, effects: EFFECTS[tier] }));
});

export const longDrop = command({
  id: 'long-drop',
  label: NAME,
  menu: 'Daring',
  aliases: ['fall'],
  fields: {
    blame: {
      schema: id.optional(),
      ask: (view) => (fightOf(view) ? 'Who made you fall?' : undefined),
      choices: (view) => [{ value: undefined, label: 'Nobody' }, ...targetChoices(view)],
    },
  },
  check(view, { blame }) {
    const me = fighterOf(view, view.me);
    const culprit = blame ? fighterOf(view, blame) : undefined;
    if (blame && (!culprit || culprit.side === me?.side)) {
      return refuse('bad-target', 'Only an enemy in your fight can be blamed for a fall.');
    }
    return checkForced(view);
  },
  odds: (view) => oddsOf(view, attempt(view.me)),
  play: (play, { blame }) => play.push(rollLongDrop({ by: play.me, blame })),
});
