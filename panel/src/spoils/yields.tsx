/** Every recipe with what it yields, for whoever sets a sim's prices. */
import { useRead } from '../api/queries.ts';
import { useSim } from '../shell/sim-context.ts';
import { Card, Note, Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';

export function Yields() {
  const { api, href, may } = useSim();
  const load = useRead(api, 'GET ~/yields');
  const add = (
    <a class="button primary" href={href('rules', 'recipes', 'new')}>
      Write a recipe
    </a>
  );
  return (
    <Page
      title="Recipes"
      back={['Coins and items', href('coins')]}
      lead="What one player can gather and make. For a herb patch or a forge, put a recipe's name in a prop's description."
      actions={may('admin') && add}
    >
      <Loaded load={load}>
        {({ items, warnings }) => (
          <>
            {warnings.map((warning) => (
              <Note key={warning} tone="bad">
                {warning}
              </Note>
            ))}
            <Card>
              {items.length === 0 ? (
                <Empty title="None yet">An admin writes them under House rules.</Empty>
              ) : (
                <Table
                  rows={items}
                  keyOf={({ id }) => id}
                  columns={{
                    Recipe: ({ id, name }) =>
                      may('admin') ? <a href={href('rules', 'recipes', 'edit', id)}>{name}</a> : name,
                    Rules: ({ reading }) => reading,
                    Yield: ({ yields }) => yields.join(' '),
                  }}
                />
              )}
            </Card>
          </>
        )}
      </Loaded>
    </Page>
  );
}
