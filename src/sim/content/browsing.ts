/** A catalog as staff look through it. What is worked out here lasts until any catalog changes, which makes them all anew. */
import { referencesIn } from '../../shared/references.ts';
import { TextIndex } from '../../shared/text-index.ts';
import type { Work } from '../work.ts';
import { CATALOG_KINDS } from './catalog.ts';
import { type Content, contentOf, nameOf, schemaOf } from './names.ts';

interface Listed {
  id: string;
  item: Content & { text?: string };
}

type Order = 'newest' | 'name';
type Listing = { all: Listed[]; index?: TextIndex<Listed> };

const listings: Record<Order, WeakMap<object, Listing>> = { newest: new WeakMap(), name: new WeakMap() };
const { compare } = new Intl.Collator('en', { numeric: true });

function listed(items: Record<string, Content>, order: Order): Listed[] {
  const live = Object.entries(items).flatMap(([id, item]) => (item.retired ? [] : { id, item }));
  return order === 'name' ? live.sort((a, b) => compare(a.item.name, b.item.name)) : live.reverse();
}

function textsOf(work: Work, kind: string, { id, item }: Listed): (string | undefined)[] {
  const schema = schemaOf(kind);
  const referred = schema ? referencesIn(schema, item).filter((other) => CATALOG_KINDS.has(other.kind)) : [];
  return [id, item.name, item.text, ...referred.map((other) => nameOf(work, other.kind, other.id))];
}

/** Those that are not retired, and that match `q`. */
export function onOffer(work: Work, kind: string, { q, order }: { q: string; order: Order }): Listed[] {
  const items = contentOf(work.sim, kind);
  const listing: Listing = listings[order].get(items) ?? { all: listed(items, order) };
  listings[order].set(items, listing);
  if (q === '') return listing.all;
  listing.index ??= new TextIndex(listing.all, (one) => textsOf(work, kind, one));
  return listing.index.find(q);
}
