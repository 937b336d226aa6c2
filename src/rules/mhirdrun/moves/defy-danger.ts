import { STATS, type Stat, stat, statName } from '../character/stats.ts';
import { fightOf } from '../fight/fight.ts';
import { command, step } from '../game.ts';
import { checkAtPeace, checkInterrupt, spendInterrupt } from '../resolving/allowed.ts';
import { declare } from '../resolving/interrupting.ts';
import { debilityOptions, resolve } from '../resolving/outcome.ts';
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

const attempt = (by: string, using: Stat): Attempt => ({ by, name: NAME, stat: using });

const roll = step<{ by: string; using: Stat }>('defy-danger', (play, { by, using }) => {
  const verdicts = { hit: 'They do it, unharmed.', partial: 'They do it, at a cost.', miss: 'They fail, and badly.' };
  const { tier } = rollFor(play, attempt(by, using), verdicts);
  if (tier === 'hit') return;
  resolve(
    play,
    { by, target: by, name: NAME },
    {
      question: 'what does it cost you?',
      pick: tier === 'partial' ? 1 : 2,
      options: [
        { id: 'drop-weapon', label: 'Drop weapon', effects: [{ type: 'drop-weapon', to: 'self' }] },
        { id: 'vulnerable', label: 'Be vulnerable', effects: [{ type: 'vulnerable', to: 'self' }] },
        ...debilityOptions(play, by, 'self'),
        {
          id: 'long-drop',
          label: 'Long Drop',
          note: 'if there is a way to fall',
          effects: [{ type: 'long-drop', to: 'self' }],
        },
      ],
    },
  );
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
    declare(play, { id: 'defy-danger', name: NAME, by, kind: 'interrupt' }, roll({ by, using: args.stat }));
  },
});
