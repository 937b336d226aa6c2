/** The sim's coins and items: how they flow, who holds them, and each holder's ledger. */
import { useRead } from '../api/queries.ts';
import { useLiveList } from '../api/use-live.ts';
import { nameOfItem } from '../form/references.ts';
import { NotFound } from '../shell/outside.tsx';
import { useSim } from '../shell/sim-context.ts';
import { Card, Page } from '../ui/page.tsx';
import { Empty, Listed } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { CoinChart } from './coin-chart.tsx';
import { GrantAndTake } from './grant.tsx';
import { Transfers } from './transfers.tsx';
import { Yields } from './yields.tsx';

interface Store {
  holder: string;
  name: string;
}

/** Every strongbox and shop, the empty ones too, so that they can be stocked. */
function useStores(): Store[] | undefined {
  const { api } = useSim();
  const places = useRead(api, 'GET ~/places').data?.items;
  const shops = useRead(api, 'GET ~/catalog/:kind', { kind: 'shops' }).data?.items;
  if (!places || !shops) return undefined;
  return [
    ...places.flatMap(({ id, name, strongbox }) =>
      strongbox ? { holder: `place:${id}`, name: `${name} (strongbox)` } : [],
    ),
    ...shops.map(({ id, item }) => ({ holder: `shop:${id}`, name: `${nameOfItem(id, item)} (shop)` })),
  ];
}

function Holdings() {
  const { api, href } = useSim();
  const pages = useLiveList(api, 'GET ~/holdings', { query: { limit: 15 } });
  return (
    <Card title="Who holds what" actions={<small>Richest first</small>}>
      <Listed
        pages={pages}
        empty={
          <Empty title="Nobody holds anything yet">Grant something on a character's page, or give an award.</Empty>
        }
      >
        {(rows) => (
          <Table
            rows={rows}
            keyOf={({ holder }) => holder}
            columns={{
              Who: ({ holder, kind, name }) => (
                <a href={kind === 'characters' ? href(kind, holder) : href('coins', ...holder.split(':'))}>{name}</a>
              ),
              Holds: ({ text }) => text,
            }}
          />
        )}
      </Listed>
    </Card>
  );
}

function Stores() {
  const { href } = useSim();
  const stores = useStores();
  return (
    <Card title="Strongboxes and shops">
      {stores?.length === 0 && (
        <Empty title="None yet">Give a place a strongbox on the Map, or add a shop under House rules.</Empty>
      )}
      <ul class="rows">
        {stores?.map(({ holder, name }) => (
          <li key={holder}>
            <a href={href('coins', ...holder.split(':'))}>{name}</a>
            <div class="buttons">
              <GrantAndTake holder={holder} name={name} />
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function PackCard({ holder, name }: Store) {
  return (
    <Card title="Coins and items" actions={<GrantAndTake holder={holder} name={name} />}>
      <Transfers holder={holder} />
    </Card>
  );
}

function StorePage({ kind, id }: { kind: string; id: string }) {
  const { api, href } = useSim();
  const holder = `${kind}:${id}`;
  const { data, failure } = useRead(api, 'GET ~/holdings/:holder', { holder });
  if (!data) return failure ? <NotFound /> : null;
  return (
    <Page title={data.name} back={['Coins and items', href('coins')]} lead={`It holds ${data.text || 'nothing'}.`}>
      <PackCard holder={holder} name={data.name} />
    </Page>
  );
}

export function Treasury({ path: [kind, id] }: { path: string[] }) {
  const { href } = useSim();
  if (kind === 'recipes') return <Yields />;
  if (kind && id) return <StorePage kind={kind} id={id} />;
  return (
    <Page
      title="Coins and items"
      lead="Every coin and item moves through the ledger, with its reason."
      actions={
        <>
          <a class="button" href={href('coins', 'recipes')}>
            Recipes
          </a>
          <a class="button" href={href('rules', 'items')}>
            Write items
          </a>
        </>
      }
    >
      <CoinChart />
      <Holdings />
      <Stores />
      <Card title="The ledger" actions={<small>Newest first</small>}>
        <Transfers />
      </Card>
    </Page>
  );
}
