import { type ComponentChildren, Fragment } from 'preact';
import type { WatchedFighter } from '../../../src/sim/commands/player-view.ts';
import { Countdown } from '../ui/countdown.tsx';
import { Badge } from '../ui/page.tsx';
import { capitalized } from '../ui/words.ts';
import { type Fight, type Fighter, nameIn } from './scene.ts';

/** What staff and a fight's own players are both shown. */
type Lineup = Pick<Fight, 'order' | 'turn' | 'names' | 'turnEndsAt'> & {
  fighters: (WatchedFighter & Partial<Fighter>)[];
};

interface FightersProps {
  fight: Lineup;
  now(): number;
  /** The reader's own character. */
  you?: string | undefined;
  actions?(fighter: WatchedFighter): ComponentChildren;
}

export function Fighters({ fight, now, you, actions }: FightersProps) {
  const place = ({ character }: WatchedFighter): number => fight.order.indexOf(character) + 1 || fight.order.length + 1;
  const turnEnds = fight.turnEndsAt;
  return (
    <ol class="fighters">
      {fight.fighters
        .toSorted((a, b) => place(a) - place(b))
        .map((fighter) => {
          const { character, side, out, badges, note, npc, hp, maxHp, summary } = fighter;
          const name = nameIn(fight, character);
          const acting = fight.turn === character;
          return (
            <li key={character} class={`${side} ${out ? 'out' : ''}`} aria-current={acting ? 'step' : undefined}>
              <div class="spread">
                <span>
                  <strong>{name}</strong> {npc && <Badge>NPC</Badge>}{' '}
                  {badges.map(({ text, tone }) => (
                    <Fragment key={text}>
                      {' '}
                      <Badge tone={tone}>{text}</Badge>
                    </Fragment>
                  ))}
                </span>
                {acting && (
                  <span class="badge turn">
                    {character === you ? 'Your turn' : 'Their turn'}
                    {turnEnds && (
                      <>
                        , <Countdown until={turnEnds} now={now} /> left
                      </>
                    )}
                  </span>
                )}
              </div>
              {maxHp > 0 && (
                <div class="health">
                  <meter
                    aria-label={`${name}'s HP`}
                    value={hp}
                    max={maxHp}
                    low={maxHp / 4}
                    high={maxHp / 2}
                    optimum={maxHp}
                  />
                  <span>
                    {hp}/{maxHp} HP
                  </span>
                </div>
              )}
              <div class="spread">
                <small>{[capitalized(side), summary, note].filter(Boolean).join(' · ')}</small>
                {actions?.(fighter)}
              </div>
            </li>
          );
        })}
    </ol>
  );
}
