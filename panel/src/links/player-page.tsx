import { useMemo, useState } from 'preact/hooks';
import type { Client, Reply } from '../api/client.ts';
import { useLoad } from '../api/queries.ts';
import { useLive } from '../api/use-live.ts';
import { Ledger } from '../people/ledger.tsx';
import { Summary } from '../people/sheet.tsx';
import { Outside } from '../shell/outside.tsx';
import { Badge, Card, Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { dateAndTime, listed } from '../ui/words.ts';
import { Growing } from './growing.tsx';
import { DeadLink } from './kept-link.tsx';
import { NewCharacter } from './new-character.tsx';
import { OwnMoves, PlayerNow } from './player-now.tsx';
import { StandingAnswers } from './standing-answers.tsx';

function Character({ character }: { character: Reply<'GET ~/player-page'>['characters'][number] }) {
  const { name, active, summary, fights, ledger } = character;
  return (
    <Card title={name} actions={active && <Badge tone="good">Active</Badge>}>
      <Summary lines={summary} />
      {fights.length > 0 && (
        <Table
          rows={fights}
          keyOf={({ id }) => id}
          columns={{
            'Latest fights': ({ fighters, proof }) =>
              proof ? <a href={proof}>{listed(fighters)}</a> : `${listed(fighters)} (under way)`,
            'Won by': ({ winners, proof }) => listed(winners) || (proof ? 'Nobody' : ''),
            When: ({ openedAt }) => dateAndTime(openedAt),
          }}
        />
      )}
      {ledger.length > 0 && (
        <details>
          <summary>XP history</summary>
          <Ledger rows={ledger} />
        </details>
      )}
    </Card>
  );
}

export function PlayerPage({ api }: { api: Client }) {
  const live = useLive(api, 'GET ~/player-page/now');
  const view = live.data;
  const [making, setMaking] = useState(false);
  const ahead = useMemo(() => (view ? view.now - Date.now() : 0), [view?.now]);
  // The history is the heavier read, so it is made again only when a fight begins or ends, or a sheet changes outside one.
  const version = view && (view.fight?.id ?? view.character);
  const load = useLoad([api.token, 'history', version], () => api.call('GET ~/player-page'));
  if (live.failure?.status === 401)
    return (
      <DeadLink>
        It lasts half an hour, or as long as you follow a fight on it. For a new one, touch your HUD and choose Cog,
        then My page.
      </DeadLink>
    );
  return (
    <Outside sim={load.data?.sim.name}>
      <Loaded load={{ data: view && load.data, failure: live.failure ?? load.failure }}>
        {({ characters, games }) => (
          <Page
            title="Your characters"
            lead="To change one, use your HUD or ask the staff."
            actions={
              characters.length > 0 && (
                <button type="button" onClick={() => setMaking(!making)}>
                  {making ? 'Cancel' : 'New character'}
                </button>
              )
            }
          >
            {(characters.length === 0 || making) && (
              <NewCharacter
                api={api}
                games={games}
                title={making ? 'A new character' : 'Make your first character'}
                onDone={() => setMaking(false)}
              />
            )}
            {view && <PlayerNow view={view} now={() => Date.now() + ahead} />}
            {view?.character && <Growing api={api} character={view.character.id} version={version} />}
            {view && <OwnMoves view={view} />}
            <StandingAnswers api={api} version={[version, view?.prompts.length]} />
            {characters.map((character) => (
              <Character
                key={character.id}
                character={character.id === view?.character?.id ? { ...character, ...view.character } : character}
              />
            ))}
          </Page>
        )}
      </Loaded>
    </Outside>
  );
}
