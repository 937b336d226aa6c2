import { useEffect, useState } from 'preact/hooks';
import type { Imported } from '../../../src/sim/restore/take-in.ts';
import type { About } from '../../../src/sim/sim.ts';
import { clientOf } from '../api/client.ts';
import { useLoad } from '../api/queries.ts';
import { failureOf } from '../api/request.ts';
import { server } from '../api/server.ts';
import { forgetToken, SERVER, useTokens } from '../api/session.ts';
import { go, hrefOf } from '../shell/address.ts';
import { Outside } from '../shell/outside.tsx';
import { Badge, Page } from '../ui/page.tsx';
import { Loaded, Loading } from '../ui/states.tsx';
import { DamagedSim } from './damaged.tsx';
import { Restored } from './restored.tsx';
import { SignedOut } from './signed-out.tsx';

/** A token that the server no longer knows, or whose sim has gone, is forgotten. */
async function simsOf(sim: string, token: string): Promise<About[]> {
  try {
    return sim === SERVER ? await server.sims(token) : [await clientOf(sim, token).call('GET ~')];
  } catch (error) {
    // Its own page says what is wrong.
    if (failureOf(error).code === 'sim-damaged') return [{ id: sim, name: sim, practice: false }];
    if (![401, 404].includes(failureOf(error).status)) throw error;
    forgetToken(token);
    return [];
  }
}

function Redirect({ to }: { to: string }) {
  useEffect(() => go(to, 'replace'), [to]);
  return <Loading />;
}

function Chooser({ tokens, choose }: { tokens: Map<string, string>; choose: boolean | undefined }) {
  const ownerToken = tokens.get(SERVER);
  const [restored, setRestored] = useState<Imported>();
  const load = useLoad(['sims', ...tokens.values()], async () => {
    const lists = await Promise.all([...tokens].map(([sim, token]) => simsOf(sim, token)));
    const sims = [...new Map(lists.flat().map((sim) => [sim.id, sim])).values()].sort(
      (a, b) => +a.practice - +b.practice,
    );
    return { sims, damaged: ownerToken ? (await server.health(ownerToken)).damaged : [] };
  });

  return (
    <Loaded load={load}>
      {({ sims, damaged }) => {
        const stays = choose || damaged.length > 0 || restored;
        const [first, second] = sims.filter(({ practice }) => !practice);
        if (!stays && first && !second) return <Redirect to={hrefOf('sims', first.id)} />;
        if (!stays && !first && ownerToken) return <Redirect to="#/new-sim" />;
        return (
          <Page
            title="Your sims"
            actions={
              ownerToken && (
                <a class="button" href="#/new-sim">
                  Add or restore a sim
                </a>
              )
            }
          >
            {restored && <Restored {...restored} />}
            {ownerToken &&
              damaged.map((damage) => (
                <DamagedSim key={damage.id} {...damage} token={ownerToken} onRestored={setRestored} />
              ))}
            <ul class="tiles">
              {sims.map(({ id, name, practice }) => (
                <li key={id}>
                  <a href={hrefOf('sims', id)}>
                    <strong>{name}</strong> {practice && <Badge tone="warn">Practice</Badge>}
                  </a>
                </li>
              ))}
            </ul>
          </Page>
        );
      }}
    </Loaded>
  );
}

/** Goes straight to the only sim, or to making the first, unless told to let you choose. */
export function Home({ choose }: { choose?: boolean }) {
  const tokens = useTokens();
  if (tokens.size === 0) return <SignedOut />;
  return (
    <Outside>
      <Chooser key={[...tokens.values()].join()} tokens={tokens} choose={choose} />
    </Outside>
  );
}
