/** The live part of a player's page. */
import type { PlayerView, WatchedFight } from '../../../src/sim/commands/player-view.ts';
import { Fighters } from '../scenes/fighters.tsx';
import { Countdown } from '../ui/countdown.tsx';
import { Badge, Card, Note } from '../ui/page.tsx';

interface NowProps {
  view: PlayerView;
  now(): number;
}

function OwnFight({ fight, you, now }: { fight: WatchedFight; you: string | undefined; now(): number }) {
  const { phase, round, paused, locksAt } = fight;
  return (
    <Card
      title={phase === 'running' ? `Your fight: round ${round}` : 'Your fight is gathering'}
      actions={paused && <Badge tone="warn">Paused</Badge>}
    >
      {locksAt && (
        <p class="quiet">
          The sides lock by themselves in <Countdown until={locksAt} now={now} />.
        </p>
      )}
      <Fighters fight={fight} now={now} you={you} />
    </Card>
  );
}

export function PlayerNow({ view: { character, heldBack, fight, prompts }, now }: NowProps) {
  return (
    <>
      <div role="status">
        {heldBack && <Note tone="warn">{heldBack}</Note>}
        {prompts.map(({ id, text, deadline }) => (
          <Note key={id} tone="warn">
            <p class="lines">{text}</p>
            <strong>
              Answer on your HUD
              {deadline && !fight?.paused && (
                <>
                  {' '}
                  within <Countdown until={deadline} now={now} />
                </>
              )}
            </strong>
          </Note>
        ))}
      </div>
      {fight && <OwnFight fight={fight} you={character?.id} now={now} />}
    </>
  );
}

export function OwnMoves({ view: { character, moves } }: Pick<NowProps, 'view'>) {
  if (!character || moves.length === 0) return null;
  return (
    <Card title={`${character.name}'s moves and odds`}>
      <ul class="rows">
        {moves.map(({ label, help, odds }) => (
          <li key={label}>
            <div>
              <strong>{label}</strong> <small>{help}</small>
              <p class="lines">{odds}</p>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
