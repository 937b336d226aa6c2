import { useEffect } from 'preact/hooks';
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
import { SignedOut } from './signed-out.tsx';

/** A token that the server no longer knows, or whose sim has gone, is forgotten. */
async function simsOf(sim: string, token: string): Promise<About[]> {
  try {
    return sim === SERVER ? await server.sims(token) : [await clientOf(sim, token).call('GET ~')];
  } catch (error) {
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
  const load = useLoad(['sims', ...tokens.values()], async () => {
    const lists = await Promise.all([...tokens].map(([sim, token]) => simsOf(sim, token)));
    return [...new Map(lists.flat().map((sim) => [sim.id, sim])).values()].sort((a, b) => +a.practice - +b.practice);
  });
  const runsServer = tokens.has(SERVER);
  return (
    <Loaded load={load}>
      {(sims) => {
        const [first, second] = sims.filter(({ practice }) => !practice);
        if (!choose && first && !second) return <Redirect to={hrefOf('sims', first.id)} />;
        if (!choose && !first && runsServer) return <Redirect to="#/new-sim" />;
        return (
          <Page
            title="Your sims"
            actions={
              runsServer && (
                <a class="button" href="#/new-sim">
                  Add or restore a sim
                </a>
              )
            }
          >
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
