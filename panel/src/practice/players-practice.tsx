import { useState } from 'preact/hooks';
import type { Client } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { DeadLink } from '../links/kept-link.tsx';
import { Outside } from '../shell/outside.tsx';
import { Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Playing } from './playing.tsx';

/** The practice table, for a player whom staff gave its link. */
export function PlayersPractice({ api }: { api: Client }) {
  const load = useRead(api, 'GET ~/practice-link/games');
  const [chosen, setChosen] = useState(0);
  if (load.failure?.status === 401) return <DeadLink>It lasts 30 days. Ask the sim's staff for a new one.</DeadLink>;
  return (
    <Outside wide sim={load.data?.sim.name}>
      <Loaded load={load}>
        {({ games }) => {
          const game = games[chosen];
          const others = games.map(
            ({ id, name }, at) =>
              at !== chosen && (
                <button key={id} type="button" onClick={() => setChosen(at)}>
                  Try {name}
                </button>
              ),
          );
          return (
            <Page
              title={`Practise ${game?.name}`}
              lead="The same menus and chat as on your HUD, with made-up characters. Your own are not touched."
              actions={others}
            >
              {game && <Playing key={game.id} api={api} door="/practice-link" game={game} />}
            </Page>
          );
        }}
      </Loaded>
    </Outside>
  );
}
