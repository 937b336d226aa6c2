/** Taking a debility, and choosing which. */
import { phrases } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';
import { DEBILITIES, type Debility, penaltyOf } from '../character/stats.ts';
import { fightOf } from '../fight/fight.ts';
import { type Play, step } from '../game.ts';
import { type Option, wordsOfOptions } from './option.ts';
import { noteTrouble } from './troubles.ts';

/** One option for each debility, of which one may be picked. */
export const debilityOptions = (to: 'self' | 'target'): Option[] =>
  DEBILITIES.map((debility) => ({
    id: `debility:${debility}`,
    label: `${to === 'self' ? 'Be' : 'Make'} ${debility}`,
    note: penaltyOf(debility),
    group: 'debility',
    effects: [{ type: 'debility', to, debility }],
  }));

const LINES = phrases('debility', {
  already: (on: string, debility: Debility) => `${who(on)} is ${debility} already.`,
  taken: (on: string, debility: Debility) => `${who(on)} is ${debility} (${penaltyOf(debility)}).`,
  ask: { text: 'You take a debility. Which one?', options: wordsOfOptions(debilityOptions('self')) },
});

export function debilitate(play: Play, on: string, debility: Debility | undefined): void {
  const { debilities } = play.sheet(on);
  if (!debility) return;
  if (debilities.includes(debility)) {
    play.say(LINES.already(on, debility));
    return;
  }
  debilities.push(debility);
  noteTrouble(play, on, debility);
  play.say(LINES.taken(on, debility));
}

const debilityPicked = step<string>('debility-picked', (play, on, { picks }) =>
  debilitate(
    play,
    on,
    DEBILITIES.find((debility) => picks.includes(`debility:${debility}`)),
  ),
);

export const takeDebility = step<string>('take-debility', (play, on) => {
  const lacking = DEBILITIES.filter((debility) => !play.sheet(on).debilities.includes(debility));
  const options = lacking.map((debility) => ({ id: `debility:${debility}` }));
  play.offerChoice({
    kind: 'debility',
    to: [on],
    text: LINES.ask,
    // A fight that is being ended by force waits for nobody.
    options: fightOf(play)?.ending ? options.slice(0, 1) : options,
    seconds: play.settings.choiceSeconds,
    next: debilityPicked(on),
  });
});
