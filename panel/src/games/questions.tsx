/** Six plain questions, whose answers make a playable game. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Answers, CHOICES, EVEN, gameFrom } from '../../../src/games/from-answers.ts';
import { chaptersOf } from '../../../src/rules/combat/definition/chapters.ts';
import { nameKey } from '../../../src/shared/spelling.ts';
import { Field } from '../form/field.tsx';
import { ProblemContext } from '../form/problem.ts';
import type { Schema } from '../form/schema.ts';
import { Pace } from './sparring.tsx';
import { useTried } from './trying.ts';

const MOST = { stats: 12, name: 20, hp: 1000 };

const USUAL = {
  stats: 'Attack, Defense',
  dice: '1d20',
  against: 'roll',
  damage: 'one',
  hp: 5,
  order: 'arrival',
  attackWith: 0,
  defendWith: 1,
  hpFrom: -1,
} as const;

type Typed = Omit<Answers, 'stats'> & { stats: string };

/** Where no commas part them, spaces do. */
function namesIn(typed = ''): string[] {
  const parted = typed.split(/[,;，、]/.test(typed) ? /[,;，、]|\s(?:and|&)\s/i : /\s+/);
  return parted.map((one) => one.trim()).filter((one) => one && !/^(none|and|&)$/i.test(one));
}

function faultIn(names: string[]): string | undefined {
  const long = names.find((one) => one.length > MOST.name);
  const twice = names.find((one, at) => names.findIndex((other) => nameKey(other) === nameKey(one)) !== at);
  if (long) return `"${long}" is over ${MOST.name} characters long. Put a comma between two stats`;
  if (twice) return `"${twice}" is there twice`;
  return names.length > MOST.stats ? `name ${MOST.stats} at most here. The editor takes more` : undefined;
}

function Question({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <li>
      <fieldset>
        <legend>{title}</legend>
        <div class="fields">{children}</div>
      </fieldset>
    </li>
  );
}

/** Makes the game of the answers so far, under a name, or throws what is wrong with them. */
export type GameMaker = (name: string) => object;

export function Questions({ onAnswer }: { onAnswer(make: GameMaker): void }) {
  const [typed, setTyped] = useState<Typed>(USUAL);
  const stats = namesIn(typed.stats);
  const fault = faultIn(stats);
  const answers = { ...typed, stats };
  const { ruleset } = useTried(gameFrom('Trial', answers));
  const chapters = useMemo(() => ruleset && chaptersOf(ruleset.game.definition), [ruleset]);
  const attack = chapters?.find(({ id }) => id === 'rolling')?.articles?.[0];
  function make(name: string): object {
    if (fault) throw new Error(`Stats: ${fault}.`);
    return gameFrom(name, answers);
  }
  useLayoutEffect(() => void onAnswer(make), [typed]);

  function note(name: keyof Typed, answer: unknown): void {
    // A number that suited other dice would be out of reach, or never missed.
    const { reach: _, ...others } = typed;
    setTyped({ ...(name === 'dice' ? others : typed), [name]: answer });
  }
  const ask = (name: keyof Typed, label: string, schema: Schema, value: unknown = typed[name]) => (
    <Field
      {...{ schema, label, value, path: [name], required: name !== 'stats' }}
      onChange={(answer) => note(name, answer)}
    />
  );
  const choose = (name: keyof typeof CHOICES, label: string) =>
    ask(name, label, { options: Object.entries(CHOICES[name]).map(([value, label]) => ({ value, label })) });
  const options = [...stats.map((label, value) => ({ value, label })), { value: -1, label: 'Nothing' }];
  const stat = (name: 'attackWith' | 'defendWith' | 'hpFrom', label: string) =>
    stats.length > 0 && ask(name, label, { options }, stats[typed[name] ?? -1] ? typed[name] : -1);
  const hint = 'With commas between, or empty for none. Each goes from 0 to 5, and players share out points.';
  return (
    <ProblemContext.Provider value={fault ? { path: 'stats', text: fault, whole: fault } : undefined}>
      <ol class="questions">
        <Question title="What stats does a character have?">
          {ask('stats', 'Stats', { type: 'string', maxLength: 300, description: hint })}
        </Question>
        <Question title="What does an attacker roll?">
          {choose('dice', 'Dice')}
          {stat('attackWith', 'The attacker adds')}
        </Question>
        <Question title="What must that roll beat?">
          {choose('against', 'Against')}
          {typed.against === 'number' &&
            ask(
              'reach',
              'The number',
              { type: 'integer', minimum: 1, maximum: 1000 },
              'reach' in typed ? typed.reach : EVEN[typed.dice],
            )}
          {stat('defendWith', 'The defender adds')}
        </Question>
        <Question title="What does a hit take?">{choose('damage', 'Damage')}</Question>
        <Question title="How much can a character take?">
          {ask('hp', 'HP', { type: 'integer', minimum: 1, maximum: MOST.hp })}
          {stat('hpFrom', 'Added to HP')}
        </Question>
        <Question title="Who goes when?">{choose('order', 'Order')}</Question>
      </ol>
      {ruleset && <Pace ruleset={ruleset} />}
      <p>{attack?.rules.join(' ')}</p>
      <p class="quiet">
        Everyone can also Heal and Flee. You can change all of this later, and add races, classes and moves.
      </p>
    </ProblemContext.Provider>
  );
}
