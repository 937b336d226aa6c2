/** Classes, weapons and house moves: every catalog that the server has a schema for. */
import { useEffect, useState } from 'preact/hooks';
import type { Item } from '../api/client.ts';
import { useList, useRead } from '../api/queries.ts';
import { nameOfItem } from '../form/references.ts';
import { isValues } from '../form/schema.ts';
import { NotFound } from '../shell/outside.tsx';
import { useSim } from '../shell/sim-context.ts';
import { Card, Page, Tabs } from '../ui/page.tsx';
import { Search } from '../ui/search.tsx';
import { Empty, Listed, Loaded } from '../ui/states.tsx';
import { inWords, plain } from '../ui/words.ts';
import { type Catalog, ItemEditor } from './item-editor.tsx';
import { Packs } from './packs.tsx';
import { Remove, Removed, Retired } from './removing.tsx';

type Entry = Item<'GET ~/catalog/:kind'>;

/** Its own description, or else its reading, or else its simple fields that are set. */
function gistOf(item: unknown, reading?: string | null): string {
  const { name: _name, text, ...others } = isValues(item) ? item : ({} as Record<string, unknown>);
  if (text || reading) return String(text || reading);
  return Object.entries(others)
    .filter(([, value]) => value && typeof value !== 'object')
    .map(([name, value]) => (value === true ? plain(name) : `${plain(name)} ${inWords(value)}`))
    .join(' · ');
}

function Entries({ kind, entries }: { kind: string; entries: Entry[] }) {
  const { api, href, may } = useSim();
  const named = entries.map((entry) => ({ ...entry, name: nameOfItem(entry.id, entry.item) }));
  return (
    <ul class="rows">
      {named.map(({ id, name, item, odds, reading }) => (
        <li key={id}>
          <div>
            <strong>{name}</strong>
            <p class="quiet">{gistOf(item, kind === 'house-moves' ? reading : undefined)}</p>
            {(reading || odds.length > 0) && (
              <details>
                <summary>{odds.length > 0 ? 'Rules and odds' : 'Rules'}</summary>
                <p class="lines quiet">{[reading, ...odds].filter(Boolean).join('\n')}</p>
              </details>
            )}
          </div>
          {may('admin') && (
            <div class="buttons">
              <a class="button small" href={href('rules', kind, 'edit', id)} aria-label={`Edit ${name}`}>
                Edit
              </a>
              <Remove
                kind={kind}
                id={id}
                name={name}
                onRemove={() => api.call('DELETE ~/catalog/:kind/:id', { kind, id, basedOn: { item } })}
              />
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

function Examples({ catalog: { kind, examples } }: { catalog: Catalog }) {
  const { href } = useSim();
  if (Object.keys(examples).length === 0) return null;
  return (
    <Card title="Start from an example">
      <ul class="tiles">
        {Object.entries(examples).map(([id, item]) => (
          <li key={id}>
            <a href={href('rules', kind, 'new', id)}>
              <strong>{nameOfItem(id, item)}</strong>
              <small>{gistOf(item)}</small>
            </a>
          </li>
        ))}
      </ul>
    </Card>
  );
}

const PAGE_SIZE = 50;

/** By sim and kind, so that whoever edits one of those found comes back to the others. */
const lastSearches = new Map<string, string>();
const searchKey = (sim: string, kind: string): string => `${sim} ${kind}`;

/** A new item may start from the example of that `id`. */
function NewItem({ catalog, id = '' }: { catalog: Catalog; id: string | undefined }) {
  const { api } = useSim();
  // The last search could hide it.
  useEffect(() => void lastSearches.delete(searchKey(api.sim, catalog.kind)), []);
  return <ItemEditor catalog={catalog} id={undefined} from={catalog.examples[id]} />;
}

function EditItem({ catalog, id }: { catalog: Catalog; id: string }) {
  const { api, href } = useSim();
  const load = useRead(api, 'GET ~/catalog/:kind/:id', { kind: catalog.kind, id });
  const removed = load.failure?.status === 404 && <Removed kind={catalog.kind} id={id} />;
  if (removed && !load.data)
    return (
      <Page title={catalog.label} back={[catalog.label, href('rules', catalog.kind)]}>
        {removed}
      </Page>
    );
  return (
    <Loaded load={removed ? { data: load.data } : load}>
      {({ item }) => <ItemEditor catalog={catalog} id={id} from={item} warning={removed} />}
    </Loaded>
  );
}

function Browse({ kind }: { kind: string }) {
  const { api } = useSim();
  const [q, setQ] = useState(lastSearches.get(searchKey(api.sim, kind)) ?? '');
  useEffect(() => void lastSearches.set(searchKey(api.sim, kind), q), [q]);
  const pages = useList(api, 'GET ~/catalog/:kind', { kind, query: { q, limit: PAGE_SIZE } });
  const none = <Empty title="None yet">An admin writes them in a form. No scripting is needed.</Empty>;
  return (
    <>
      <Search label="Search by name, description or class" initial={q} onSearch={setQ} />
      <Listed pages={pages} empty={q ? <Empty title="Nothing on offer matches" /> : none}>
        {(entries) => <Entries kind={kind} entries={entries} />}
      </Listed>
    </>
  );
}

function CatalogPage({ catalog }: { catalog: Catalog }) {
  const { schemas, href, may } = useSim();
  const { kind, label } = catalog;
  const add = (
    <a class="button primary" href={href('rules', kind, 'new')}>
      Add one
    </a>
  );
  return (
    <Page
      title="House rules"
      lead="Your own classes, weapons and moves. They reach every HUD at once, with no change in-world."
    >
      <Tabs
        label="Kinds of rule"
        tabs={schemas.catalog.map((one) => ({
          label: one.label,
          href: href('rules', one.kind),
          current: one === catalog,
        }))}
      />
      <Card title={label} actions={may('admin') && add}>
        <Browse key={kind} kind={kind} />
        <Retired kind={kind} />
      </Card>
      {may('admin') && <Examples catalog={catalog} />}
      {may('admin') && <Packs />}
    </Page>
  );
}

export function Rules({ path: [kind, action, id] }: { path: string[] }) {
  const { schemas, may } = useSim();
  const catalog = schemas.catalog.find((one) => !kind || one.kind === kind);
  if (!catalog) return <NotFound />;
  if (!action || !may('admin')) return <CatalogPage catalog={catalog} />;
  if (action === 'new') return <NewItem catalog={catalog} id={id} />;
  return id ? <EditItem key={`${kind} ${id}`} catalog={catalog} id={id} /> : <NotFound />;
}
