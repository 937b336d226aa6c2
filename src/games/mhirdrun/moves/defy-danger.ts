import { phrases } from '../../../rules/core/phrase.ts';
import { STATS, type Stat, stat, statName } from '../character/stats.ts';
import { fightOf } from '../fight/fight.ts';
import { command, step } from '../game.ts';
import { checkAtPeace, checkInterrupt, spendInterrupt } from '../resolving/allowed.ts';
import { debilityOptions } from '../resolving/debilities.ts';
import { declare } from '../resolving/interrupting.ts';
import { choice, resolve } from '../resolving/outcome.ts';
import { type Attempt, oddsOf, rollFor } from '../resolving/rolling.ts';

const NAME = 'Defy Danger';

const WAYS: Record<Stat, string> = {
  str: 'force',
  dex: 'speed or stealth',
  con: 'toughness',
  int: 'wits',
  wis: 'will or experience',
  cha: 'charm or presence',
};

const COST = choice('defy-danger', {
  question: 'what does it cost you?',
  options: [
    { id: 'drop-weapon', label: 'Drop weapon', effects: [{ type: 'drop-weapon', to: 'self' }] },
    { id: 'vulnerable', label: 'Be vulnerable', effects: [{ type: 'vulnerable', to: 'self' }] },
    ...debilityOptions('self'),
    {
      id: 'long-drop',
      label: 'Long Drop',
      note: 'if there is a way to fall',
      effects: [{ type: 'long-drop', to: 'self' }],
    },
  ],
});

const LINES = phrases('defy-danger', {
  name: NAME,
  hit: 'They do it, unharmed.',
  partial: 'They do it, at a cost.',
  miss: 'They fail, and badly.',
});

const attempt = (by: string, using: Stat): Attempt => ({ by, name: LINES.name, stat: using });

const roll = step<{ by: string; using: Stat }>('defy-danger', (play, { by, using }) => {
  const { tier } = rollFor(play, attempt(by, using), LINES);
  if (tier === 'hit') return;
  resolve(play, { by, target: by, name: LINES.name }, { choice: COST, pick: tier === 'partial' ? 1 : 2 });
});

export const defyDanger = command({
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
  },
  check: (view) =>
    fightOf(view) && view.settings.defyDangerInFights ? checkInterrupt(view) : checkAtPeace(view, NAME),
  odds: (view, args) => args.stat && oddsOf(view, attempt(view.me, args.stat)),
  play(play, args) {
    const by = play.me;
    spendInterrupt(play, by);
    declare(play, { id: 'defy-danger', name: LINES.name, by, kind: 'interrupt' }, roll({ by, using: args.stat }));
  },
});
