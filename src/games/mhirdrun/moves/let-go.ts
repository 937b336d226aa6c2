/** A caster ends a hold, a spell that they keep up, or their summoned ally. */

import { phrases } from '../../../rules/core/phrase.ts';
import { capitalized, who } from '../../../rules/core/text.ts';
import { words } from '../../../shared/input.ts';
import { refuse } from '../../../shared/refusal.ts';
import { command, type View } from '../game.ts';
import { endCastBy, isDismissible, letGo, victimOf } from '../resolving/lasting.ts';
import { sustainedBy } from '../resolving/traits.ts';

const LINES = phrases('lasting', { letsGo: (by: string) => `${who(by)} lets go.` });

const dismissible = (view: View): string[] => [
  ...new Set(sustainedBy(view, view.me).flatMap(({ lasting }) => (isDismissible(lasting) ? lasting.name : []))),
];

export const letGoCommand = command({
  id: 'let-go',
  label: 'Let go',
  menu: '',
  fields: {
    effect: {
      schema: words(30).optional(),
      ask: (view) => (dismissible(view).length > 1 ? 'Of what?' : undefined),
      choices: (view) => [
        ...dismissible(view).map((name) => ({ value: name, label: capitalized(name) })),
        { value: undefined, label: 'Everything' },
      ],
    },
  },
  check(view, { effect }) {
    const names = dismissible(view);
    const some = effect ? names.includes(effect) : names.length > 0 || victimOf(view, view.me);
    return some ? undefined : refuse('not-holding', 'You are holding nobody, and keeping up no such spell.');
  },
  play(play, { effect }) {
    play.say(LINES.letsGo(play.me));
    if (!effect) letGo(play, play.me);
    endCastBy(play, play.me, (lasting) => isDismissible(lasting) && (!effect || lasting.name === effect));
  },
});
