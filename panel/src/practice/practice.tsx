import { clientOf } from '../api/client.ts';
import { useLoad, useRead } from '../api/queries.ts';
import { server } from '../api/server.ts';
import { keepToken, SERVER, useTokens } from '../api/session.ts';
import { NotFound } from '../shell/outside.tsx';
import { useSim } from '../shell/sim-context.ts';
import { Page, Tabs } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Playing } from './playing.tsx';
import { Sharing } from './sharing.tsx';

export function Practice({ ruleset }: { ruleset: string | undefined }) {
  const { api, about, token, schemas, href, may } = useSim();
  const games = useRead(api, 'GET ~/games').data?.items;
  const runsServer = useTokens().get(SERVER) === token;
  const twin = useLoad(
    [token, about.id, 'twin', about.schemasTag],
    async () => {
      if (about.practice) return api;
      const given = await server.practiceSim(token, about.id);
      if (!runsServer) keepToken(given.id, given.token);
      return clientOf(given.id, given.token);
    },
    { once: true },
  );
  const wanted = ruleset ?? schemas.usualGame;
  const game = schemas.rulesets.find(({ id }) => id === wanted) ?? (ruleset ? undefined : schemas.rulesets[0]);
  if (!game) return <NotFound />;
  const actions = may('admin') && games?.some(({ id, version }) => id === game.id && version) && (
    <>
      <a class="button" href={href('games', game.id, 'edit')}>
        Edit the rules
      </a>
      <a class="button" href={href('scripts')}>
        Put it in-world
      </a>
    </>
  );
  return (
    <Page
      actions={actions}
      title="Practice table"
      lead="The same menus and chat that players get in-world, with made-up characters."
    >
      <Tabs
        label="Games"
        tabs={schemas.rulesets.map((one) => ({
          label: one.name,
          href: href('practice', one.id),
          current: one === game,
        }))}
      />
      <Loaded load={twin}>
        {(client) => (
          <>
            <Playing api={client} door="/practice" game={game} />
            <Sharing twin={client} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
