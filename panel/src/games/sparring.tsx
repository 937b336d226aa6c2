/** How a game plays: a hit's odds, a duel's length, and which builds win. */
import { useMemo, useState } from 'preact/hooks';
import { percent } from '../../../src/dice/distribution.ts';
import { MOST_ROUNDS, tournament, usualChance, usualLengths } from '../../../src/rules/combat/npcs/tournament.ts';
import type { CombatRuleset } from '../../../src/rules/combat/state/game.ts';
import { Card } from '../ui/page.tsx';
import { counted } from '../ui/words.ts';
import { usePlayed } from './trying.ts';

const DUELS = 600;
/** Each is a post by both players, so this many take an evening. */
const LONG_DUEL = 12;

export function Pace({ ruleset }: { ruleset: CombatRuleset }) {
  const chance = useMemo(() => usualChance(ruleset), [ruleset]);
  const { moves, fight, extensions } = ruleset.game.definition;
  const hurts = fight.attacks.some((key) => moves[key]?.hit.effects.length || moves[key]?.hit.options.length);
  const { latest = [], done } = usePlayed(() => (hurts ? usualLengths(ruleset) : []), [ruleset]);
  const usual = latest[Math.floor(latest.length / 2)];
  const length = usual === Infinity ? `over ${MOST_ROUNDS} rounds` : usual && counted(usual, 'round');
  return (
    <div class="pace" role="status" aria-busy={!done}>
      <p>
        An attack hits <strong>{chance === undefined ? '?' : percent(chance)}</strong>
      </p>
      <p>
        A duel lasts <strong>{hurts ? (length ?? '…') : 'as you write it'}</strong>
      </p>
      <small>
        Between two middling characters{extensions.gear && ', with no weapons'}.{' '}
        {(usual ?? 0) > LONG_DUEL && 'That is a lot of posts: fewer HP or more damage would shorten it.'}
      </small>
    </div>
  );
}

function Standings({ ruleset, list }: { ruleset: CombatRuleset; list: string }) {
  const { latest = [], done } = usePlayed(() => tournament(ruleset, DUELS, list), [ruleset, list]);
  return (
    <ul class="standings" aria-label="Standings">
      {latest.map(({ build, duels, wins }) => (
        <li key={build}>
          <span>{build}</span>
          <span>
            Wins <strong>{Math.round((100 * wins) / Math.max(1, duels))}%</strong> of {duels}
          </span>
          <meter aria-hidden value={wins / Math.max(1, duels)} />
        </li>
      ))}
      <li class="quiet" aria-live="polite">
        {done ? 'Done. A gap of under ten points may be luck.' : 'Playing…'}
      </li>
    </ul>
  );
}

export function Sparring({ ruleset }: { ruleset: CombatRuleset }) {
  const [asked, setAsked] = useState<string>();
  const lists = Object.entries(ruleset.game.definition.picks).map(([key, { name }]) => [key, `Spar each ${name}`]);
  return (
    <Card title="Does one kind always win?">
      <p class="quiet">
        Your browser makes characters as a player could, and has each duel the others, again after each edit.
      </p>
      <div class="buttons">
        {[['', 'Spar builds'], ...lists].map(([list = '', label]) => (
          <button
            key={list}
            type="button"
            aria-pressed={asked === list}
            onClick={() => setAsked(asked === list ? undefined : list)}
          >
            {label}
          </button>
        ))}
      </div>
      {asked !== undefined && <Standings ruleset={ruleset} list={asked} />}
    </Card>
  );
}
