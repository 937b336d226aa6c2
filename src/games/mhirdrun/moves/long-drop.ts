/** A bare roll to come through a fall. */

import type { Effect } from '../../../rules/combat/definition/effect.ts';
import { strike } from '../../../rules/combat/moves/blow.ts';
import { type Attempt, oddsOf, rollFor } from '../../../rules/combat/moves/rolling.ts';
import { checkForced } from '../../../rules/combat/state/allowed.ts';
import { fighterOf, fightOf } from '../../../rules/combat/state/fight.ts';
import { command, type Extension, step } from '../../../rules/combat/state/game.ts';
import { targetChoices } from '../../../rules/combat/state/targets.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { id } from '../../../shared/input.ts';
import { refuse } from '../../../shared/refusal.ts';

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
    { type: 'status', to: 'self', tag: 'debility' },
  ],
};

const rollLongDrop = step<{ by: string; blame?: string | undefined }>('long-drop', (play, { by, blame }) => {
  const { tier } = rollFor(play, attempt(by), LINES);
  if (tier !== 'hit')
    play.push(strike({ action: { by, target: by, name: LINES.name, blame }, effects: EFFECTS[tier] }));
});

const drop = command({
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

export const longDrop: Extension = {
  commands: [drop],
  before: 'yield',
  forcedRolls: { [NAME]: (play, { by }, on) => play.push(rollLongDrop({ by: on, blame: on === by ? undefined : by })) },
};
