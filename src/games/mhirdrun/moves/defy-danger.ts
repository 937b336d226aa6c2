/** A roll with whichever stat fits the danger. A 7-9 has one cost, and a miss two. */

import { optionsIn } from '../../../rules/combat/chat/standing-questions.ts';
import { statName } from '../../../rules/combat/definition/in-words.ts';
import type { Outcome } from '../../../rules/combat/definition/move.ts';
import { checkSentPicks, picksField, resolve } from '../../../rules/combat/moves/choosing.ts';
import { declare } from '../../../rules/combat/moves/playing.ts';
import { type Attempt, oddsOf, rollFor } from '../../../rules/combat/moves/rolling.ts';
import type { Aim } from '../../../rules/combat/state/action.ts';
import { checkAtPeace, checkInterrupt, spendInterrupt } from '../../../rules/combat/state/allowed.ts';
import { fightOf } from '../../../rules/combat/state/fight.ts';
import { command, type Extension, step } from '../../../rules/combat/state/game.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { OWN_SETTINGS } from '../basics/settings.ts';
import { debilityOptions, STATS, type Stat, stat, vulnerable } from '../basics/stats.ts';

const NAME = 'Defy Danger';

const WAYS: Record<Stat, string> = {
  str: 'force',
  dex: 'speed or stealth',
  con: 'toughness',
  int: 'wits',
  wis: 'will or experience',
  cha: 'charm or presence',
};

export const DANGER: Omit<Outcome, 'pick' | 'text'> = {
  effects: [],
  ask: 'what does it cost you?',
  options: [
    { id: 'drop-weapon', label: 'Drop weapon', effects: [{ type: 'drop-weapon', to: 'self' }] },
    { id: 'vulnerable', label: 'Be vulnerable', effects: [vulnerable('self')] },
    ...debilityOptions('self'),
    {
      id: 'long-drop',
      label: 'Long Drop',
      note: 'if there is a way to fall',
      effects: [{ type: 'forced-roll', to: 'self', roll: 'Long Drop' }],
    },
  ],
};

const LINES = phrases('defy-danger', {
  name: NAME,
  hit: 'They do it, unharmed.',
  partial: 'They do it, at a cost.',
  miss: 'They fail, and badly.',
});

const attempt = (by: string, using: Stat): Attempt => ({ by, name: LINES.name, stat: using });

const roll = step<{ by: string; using: Stat } & Aim>('defy-danger', (play, { by, using, picks }) => {
  const { tier } = rollFor(play, attempt(by, using), LINES);
  if (tier === 'hit') return;
  resolve(play, { by, target: by, name: LINES.name, picks }, { ...DANGER, pick: tier === 'partial' ? 1 : 2 });
});

const defy = command({
  id: 'defy-danger',
  label: NAME,
  menu: 'Daring',
  aliases: ['defy'],
  fields: {
    stat: {
      schema: stat,
      ask: 'How do you meet the danger?',
      choices: () => STATS.map((value) => ({ value, label: statName(value), note: WAYS[value] })),
    },
    picks: picksField,
  },
  check: (view, { picks }) =>
    (fightOf(view) && view.settings.defyDangerInFights ? checkInterrupt(view) : checkAtPeace(view, NAME)) ??
    checkSentPicks(DANGER.options, picks),
  odds: (view, args) => args.stat && oddsOf(view, attempt(view.me, args.stat)),
  play(play, args) {
    const by = play.me;
    spendInterrupt(play, by);
    declare(
      play,
      { id: 'defy-danger', name: LINES.name, by, kind: 'interrupt' },
      roll({ by, using: args.stat, picks: args.picks }),
    );
  },
});

export const defyDanger: Extension = {
  questions: [{ move: 'defy-danger', name: NAME, options: optionsIn(DANGER.options) }],
  commands: [defy],
  settings: { defyDangerInFights: OWN_SETTINGS.defyDangerInFights },
};
